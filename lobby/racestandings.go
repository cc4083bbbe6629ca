package lobby

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/race"
	"arcade.host/arcade/internal/store"
)

// How standings are drawn: on the page of a race, and in the row and the column beside a match.

func (v *raceView) isViewer(r *store.Racer) bool {
	return r.Kind == store.PersonRacer && r.Account == v.viewer
}

func (v *raceView) nameOf(r *store.Racer) say.Text {
	name := say.Raw(cmp.Or(r.Name, "?"))
	switch {
	case r.Kind == store.CPURacer:
		return match.HouseLabel(r.Skill)
	case r.Kind == store.GhostRacer && r.Account == 0:
		return say.T("the ghost", "고스트")
	case r.Kind == store.GhostRacer:
		name = say.T("%s's ghost", "%s 고스트").F(name)
	}
	if r.Bot {
		return say.Join(" ", name, botTag)
	}
	return name
}

func (v *raceView) inkOf(r *store.Racer) ui.Style {
	if v.isViewer(r) {
		return ui.Cyan.Bold()
	}
	for lane := range v.Racers {
		if r == &v.Racers[lane] {
			return laneColors[lane].Ink()
		}
	}
	return ui.Plain
}

// standingsNow is standings, and asks for a frame when they next change by themselves.
func (v *raceView) standingsNow(c ui.Canvas) []race.Standing {
	order := v.standings()
	for _, s := range order {
		if s.Changes > 0 {
			c.RedrawIn(max(s.Changes, 100*time.Millisecond))
		}
	}
	if left := v.ClosesAt - v.service.Now(); left > 0 {
		c.RedrawIn(left)
	}
	return order
}

func (v *raceView) labelOf(s race.Standing) say.Text {
	if s.Kind == store.PersonRacer && !s.Finished && !s.Here && !v.isViewer(s.Racer) {
		return say.T("away", "자리 비움")
	}
	return s.Position.Label
}

func drawRaceBar(c ui.Canvas, x, y, width int, s race.Standing, ink ui.Style) {
	done := int(s.Position.Done * float64(width-1))
	c.Fill(ui.Rect{X: x, Y: y, W: width, H: 1}, '·', ui.Faint.Ink())
	c.Fill(ui.Rect{X: x, Y: y, W: done, H: 1}, '━', ink)
	head := '▶'
	if s.Arrived() {
		head = '★'
	} else if s.Finished {
		head = '×'
	}
	c.Set(x+done, y, head, ink)
}

// drawStrip puts the standings on one row. If not all fit, it keeps the viewer, the leader and those nearest to the viewer.
func (v *raceView) drawStrip(c ui.Canvas) {
	const gap, longestName, leastBar, longestBar = 2, 14, 5, 14
	order := v.standingsNow(c)
	own := max(slices.IndexFunc(order, func(s race.Standing) bool { return v.isViewer(s.Racer) }), 0)
	nameWidth := min(longestName, c.W/5)
	texts := func(s race.Standing) (name, label string) {
		who := v.nameOf(s.Racer)
		if v.isViewer(s.Racer) {
			who = say.T("you", "나")
		} else if s.Kind == store.CPURacer && (len(order) > 2 || nameWidth < longestName) {
			who = cpuLevels[s.Skill+1]
		}
		return strconv.Itoa(s.Place) + " " + ui.Fit(c.In(who), nameWidth), c.In(v.labelOf(s))
	}
	var shown []int
	width := -gap
	for _, i := range [...]int{own, 0, own - 1, own + 1, 1, 2, 3, 4, 5, 6, 7} {
		if i < 0 || i >= len(order) || slices.Contains(shown, i) {
			continue
		}
		name, label := texts(order[i])
		more := gap + ui.Width(name) + 1 + ui.Width(label)
		if width+more > c.W {
			break
		}
		shown, width = append(shown, i), width+more
	}
	slices.Sort(shown)
	bar := min((c.W-width)/max(len(shown), 1), longestBar)
	if bar < leastBar || v.mode.RealTime() { // against the clock, everyone is equally far
		bar = 0
	}
	x := (c.W - width - bar*len(shown)) / 2
	for _, i := range shown {
		s, ink := order[i], v.inkOf(order[i].Racer)
		name, label := texts(s)
		if v.isViewer(s.Racer) {
			x = c.Put(x, 0, name, ink.Reverse()) + 1
		} else {
			x = c.Put(x, 0, name, ink) + 1
		}
		if bar > 0 {
			drawRaceBar(c, x, 0, bar-1, s, ink)
		}
		x = c.Put(x+bar, 0, label, ui.Plain.Bold()) + gap
	}
}

// drawColumn is the standings over the chat, beside a match.
func (v *raceView) drawColumn(c ui.Canvas) {
	order := v.standingsNow(c)
	height := 2*len(order) + 2
	inside := panel(c.Sub(ui.Rect{W: c.W, H: height}), say.T("Race", "경주"))
	for i, s := range order {
		ink := v.inkOf(s.Racer)
		end := inside.Right(inside.W, 2*i, c.In(v.labelOf(s)), ui.Plain.Bold())
		inside.Put(0, 2*i, ui.Fit(strconv.Itoa(s.Place)+" "+c.In(v.nameOf(s.Racer)), end-1), ink)
		drawRaceBar(inside, 2, 2*i+1, inside.W-2, s, ink)
	}
	if v.talk.on() && race.People(&v.Race) > 1 {
		v.talk.drawPanel(below(c, height))
	}
}

// verdict is how the viewer has done, or is doing.
func (v *raceView) verdict() say.Text {
	order, over := v.standings(), v.Over(v.service.Now())
	i := slices.IndexFunc(order, func(s race.Standing) bool { return v.isViewer(s.Racer) })
	if i < 0 || len(order) < 2 {
		return say.Text{}
	}
	place := say.T("%s of %d", "%[2]d명 중 %[1]s").F(say.Place(order[i].Place), len(order))
	if slices.ContainsFunc(order, func(s race.Standing) bool { return s.Racer != order[i].Racer && s.Place == order[i].Place }) {
		place = say.T("joint %s of %d", "%[2]d명 중 공동 %[1]s").F(say.Place(order[i].Place), len(order))
	}
	switch {
	case !over:
		return say.T("%s so far", "현재 %s").F(place)
	case order[i].Place > 1 && order[1].Place == 1:
		return say.T("You came %s.", "나는 %s").F(place)
	case order[i].Place > 1:
		return say.T("%s wins. You came %s.", "%s 승리. 나는 %s").F(v.nameOf(order[0].Racer), place)
	case order[1].Place == 1:
		return say.T("A dead heat.", "공동 1위입니다.")
	}
	return say.T("★ You win the race! ★", "★ 경주 우승! ★")
}

// series is the score of the race and its rematches, once there has been a rematch.
func (v *raceView) series() say.Text {
	if v.RematchOf == "" || v.Score.Played == 0 {
		return say.Text{}
	}
	var wins []nameAndWins
	for _, racer := range v.Racers {
		if racer.Kind == store.PersonRacer && racer.Account != 0 {
			wins = append(wins, nameAndWins{say.Raw(racer.Name), v.Score.Wins[racer.Account]})
		}
	}
	if len(wins) < len(v.Racers) {
		wins = append(wins, nameAndWins{say.Raw("CPU"), v.Score.Wins[0]})
	}
	return describeSeries(wins)
}
