package lobby

import (
	"maps"
	"slices"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/stars"
)

const (
	// rewardStays is how long the card covers the foot of the game's own last screen, if no key comes.
	rewardStays  = 3 * time.Second
	starInterval = 220 * time.Millisecond
	rewardGoals  = 3 // the most that the card lists
)

// reward is the stars that a match added, and what they unlocked.
type reward struct {
	goals        []stars.Goal
	added, total int
	unlocked     []stars.Unlock
}

func (a *app) rewardOf(s match.Snapshot) (r reward) {
	recap := s.Seats[s.Seat].Recap
	if recap.Total == 0 {
		return r
	}
	for _, id := range slices.Sorted(maps.Keys(recap.NewStars)) {
		goal := stars.Goal{Earned: recap.Stars[id]}
		if declared := s.Game.Goal(id); declared != nil {
			goal.Goal = *declared
		} else {
			goal.Name, goal.Stars = say.T("Daily done", "오늘의 도전 완료"), 1
		}
		r.goals, r.added = append(r.goals, goal), r.added+recap.NewStars[id]
	}
	r.total, r.unlocked = recap.Total, a.Stars.Unlocked(recap.Total-r.added, recap.Total)
	return r
}

// drawEnding follows the game's own drawing, and waits until that has shown the outcome.
func (p *playPage) drawEnding(c ui.Canvas) {
	e := p.end
	if e.seen = e.loaded && !c.InSuspense(); !e.seen || e.reward.added == 0 || e.rewardGone {
		return
	}
	if e.rewardSince.IsZero() {
		e.rewardSince = c.Now
	}
	if left := rewardStays - c.Now.Sub(e.rewardSince); left > 0 {
		c.RedrawIn(left)
		p.drawReward(c, e.reward, e.rewardSince)
	}
}

// drawReward lights the new stars one by one.
func (a *app) drawReward(c ui.Canvas, r reward, since time.Time) {
	goals, count := r.goals[:min(len(r.goals), rewardGoals)], 0
	for _, goal := range goals {
		count += goal.Earned
	}
	news, newsStyle := a.nextUnlock(r.total), ui.Muted.Ink()
	if n := len(r.unlocked); n > 0 {
		news, newsStyle = say.T("Unlocked: %s!", "%s 획득!").F(r.unlocked[n-1].Name), ui.Green.Bold()
	}
	width, height := min(c.W-2, 46), len(goals)+3
	area := ui.Rect{X: (c.W - width) / 2, Y: c.H - height, W: width, H: height}
	c.Clear(area)
	c.Zone(area, rewardZone)
	c = c.Box(area, c.In(starsGained(r.added)), ui.Gold.Ink())
	lit := c.Animate(since, starInterval, count)
	for y, goal := range goals {
		name := ui.Fit(c.In(goal.Name), c.W-goal.Stars-3)
		x := drawStars(c, (c.W-goal.Stars-1-ui.Width(name))/2, y, max(min(lit, goal.Earned), 0), goal.Stars)
		c.Put(x+1, y, name, ui.Plain.Bold())
		lit -= goal.Earned
	}
	if lit >= 0 {
		c.Center(len(goals), ui.Fit(c.In(news), c.W), newsStyle)
	}
}

// rewardZone is an id that no game's screen gives a zone.
const rewardZone = -1 << 20
