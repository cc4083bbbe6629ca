package lobby

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/race"
	"arcade.host/arcade/internal/store"
)

// How a race is drawn: its own page, and the row and the column beside a match.

var laneColors = [race.MostRacers]ui.Color{ui.Accent, ui.Green, ui.Orange, ui.Purple, ui.Blue, ui.Red, ui.Gold, ui.Muted}

// countDigits are 1, 2 and 3.
var countDigits = [...][5]string{
	{"  ████  ", "██████  ", "  ████  ", "  ████  ", "████████"},
	{"███████ ", "    ████", " ██████ ", "████    ", "████████"},
	{"███████ ", "    ████", "  █████ ", "    ████", "███████ "},
}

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
	place := say.T("%s of %d", "%[2]d명 중 %[1]s").F(ordinal(order[i].Place), len(order))
	if slices.ContainsFunc(order, func(s race.Standing) bool { return s.Racer != order[i].Racer && s.Place == order[i].Place }) {
		place = say.T("joint %s of %d", "%[2]d명 중 공동 %[1]s").F(ordinal(order[i].Place), len(order))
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

func ordinal(place int) say.Text {
	return say.T(strconv.Itoa(place)+[...]string{"st", "nd", "rd", "th"}[min(place, 4)-1], strconv.Itoa(place)+"위")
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

func (p *racePage) draw(c ui.Canvas) {
	p.chatShown = false
	page := c.Middle(c.W-2*margin, c.H)
	page.Center(0, ui.Fit(c.In(p.describeCourse(&p.Race)), page.W), ui.Plain.Bold())
	switch rest := below(page, 1); {
	case !p.Started && race.GhostOf(&p.Race) != nil:
		p.drawGhost(rest, race.GhostOf(&p.Race))
	case !p.Started:
		p.drawLineup(rest)
	case p.running() && !p.entered || p.running() && p.run == nil && p.awaited.task != nil:
		p.drawCount(rest)
	default:
		p.drawResults(rest)
	}
	p.talk.drawOver(c)
}

func (p *racePage) drawStatus(c ui.Canvas) {
	if p.chatShown || !p.talk.drawNews(c) {
		c.Center(0, ui.Fit(c.In(p.series()), c.W), ui.Gold.Ink())
	}
}

func (p *racePage) drawLineup(c ui.Canvas) {
	items, aboutRows := p.lineupItems(), 2
	lanes := ui.Rect{W: c.W, H: len(p.Racers) + 2}
	choices := ui.Rect{Y: lanes.H, W: c.W, H: min(len(items), c.H-lanes.H-aboutRows)}
	if c.W >= twoPanelWidth-2*margin {
		lanes = ui.Rect{Y: 1, W: c.W / 2, H: race.MostRacers + 2}
		choices = ui.Rect{X: lanes.W + 1, Y: 2, W: c.W - lanes.W - 1, H: race.MostRacers}
	}
	inside := panel(c.Sub(lanes), say.T("Racers", "참가자"))
	for y := range inside.H {
		if y >= len(p.Racers) {
			inside.Put(0, y, "·", ui.Faint.Ink())
			continue
		}
		racer := &p.Racers[y]
		mark, state, style := "○ ", say.Text{}, ui.Muted.Ink()
		switch {
		case racer.State == store.RacerReady:
			mark, state, style = "● ", say.T("ready", "준비 완료"), ui.Green.Bold()
		case racer.State == store.RacerInvited:
			state = say.T("invited", "초대함")
		case !racer.Here && !p.isViewer(racer):
			state = say.T("away", "자리 비움")
		}
		end := inside.Right(inside.W, y, c.In(state), style)
		inside.Put(0, y, ui.Fit(mark+c.In(p.nameOf(racer)), end-1), p.inkOf(racer))
	}
	p.menu.draw(c.Sub(choices), items)
	y := max(lanes.Y+lanes.H, choices.Y+choices.H)
	drawAbout(c.Sub(ui.Rect{Y: y, W: c.W, H: min(aboutRows+1, c.H-y)}), p.current(items).about)
	rest := below(c, y+aboutRows)
	if p.drawChat(rest); !p.chatShown && rest.H >= 4 {
		rest.Center(1, c.In(say.T("Invite a friend with this line:", "친구에게 이 명령을 보내세요:")), ui.Plain)
		drawCentered(below(rest, 2), say.Raw(p.SSHTerminal("race", p.ID)), ui.Cyan.Bold())
	}
}

// drawGhost may be the first screen of someone who was sent a share card, so it says what the game is.
func (p *racePage) drawGhost(c ui.Canvas, ghost *store.Racer) {
	c = c.Middle(c.W, posterRows+12)
	p.game.Poster(c.Sub(ui.Rect{W: c.W, H: posterRows}).Middle(40, posterRows))
	y := posterRows + 1
	c.Center(y, ui.Fit(c.In(say.T("Beat %s", "목표: %s").F(p.nameOf(ghost))), c.W), ui.Gold.Bold())
	c.Center(y+1, ui.Fit(c.In(say.Join(" · ", ghost.Position.Label, say.Raw(raceTime(ghost.Took)))), c.W), ui.Plain.Bold())
	drawButton(c, y+3, p.readyItem().label, ui.Enter)
	drawAbout(below(c, y+5), say.Join("\n", p.game.Tagline, p.stakes()))
}

// drawChat shows the chat if there is someone to talk to, and room for it.
func (p *racePage) drawChat(c ui.Canvas) {
	if p.chatShown = p.talk.on() && race.People(&p.Race) > 1 && c.H >= 4; p.chatShown && !p.talk.open {
		p.talk.drawPanel(c)
	}
}

func (p *racePage) drawCount(c ui.Canvas) {
	left := max(p.untilStart(), 1)
	c.RedrawIn(max((left-1)%time.Second+1, 25*time.Millisecond))
	digit := min(int((left-1)/time.Second), len(countDigits)-1)
	c = c.Middle(c.W, 12)
	for y, line := range countDigits[digit] {
		c.Center(y, line, [...]ui.Color{ui.Green, ui.Gold, ui.Red}[digit].Bold())
	}
	c.Center(6, c.In(say.T("Starting in %d", "%d초 뒤 출발").F(digit+1)), ui.Plain.Bold())
	var names say.Text
	for i := range p.Racers {
		names = say.Join(" · ", names, p.nameOf(&p.Racers[i]))
	}
	drawAbout(below(c, 8), names)
}

func (p *racePage) drawResults(c ui.Canvas) {
	order, wide := p.standingsNow(c), c.W >= twoPanelWidth-2*margin
	rowsEach := 1
	if 2*len(order)+10 <= c.H {
		rowsEach = 2
	}
	drawCentered(c.Sub(ui.Rect{Y: 1, W: c.W, H: 2}), p.verdict(), ui.Gold.Bold())
	timed := !p.mode.RealTime() && slices.ContainsFunc(order, race.Standing.Arrived) // against the clock, everyone takes as long
	height := rowsEach*(len(order)-1) + 3
	inside := panel(c.Sub(ui.Rect{Y: 3, W: c.W, H: height}), say.Text{})
	for i, s := range order {
		y, ink, end := i*rowsEach, p.inkOf(s.Racer), inside.W
		if timed {
			if s.Arrived() {
				inside.Right(end, y, raceTime(s.Took), ui.Muted.Ink())
			}
			end -= 8
		}
		labelAt := inside.Right(end, y, c.In(p.labelOf(s)), ui.Plain.Bold())
		if wide {
			labelAt = 24
			drawRaceBar(inside, labelAt, y, end-labelAt-13, s, ink)
		}
		inside.Put(0, y, ui.Fit(strconv.Itoa(s.Place)+" "+c.In(p.nameOf(s.Racer)), labelAt-1), ink)
	}
	y := 3 + height
	if i := slices.IndexFunc(p.races, func(r store.Race) bool { return r.ID == p.Next }); i >= 0 {
		next := say.T("Next: %s", "다음 경주: %s").F(say.Join(" · ", p.describeRace(&p.races[i]), p.describeCourse(&p.races[i])))
		y += drawCentered(c.Sub(ui.Rect{Y: y, W: c.W, H: 2}), next, ui.Green.Bold())
	}
	p.drawChat(below(c, y))
}

// raceTime has tenths, which close finishes need.
func raceTime(d time.Duration) string {
	return fmt.Sprintf("%d:%02d.%d", d/time.Minute, d/time.Second%60, d/(100*time.Millisecond)%10)
}
