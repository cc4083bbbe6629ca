package lobby

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/race"
	"arcade.host/arcade/internal/store"
)

// How the page of a race is drawn.

var laneColors = [race.MostRacers]ui.Color{ui.Accent, ui.Green, ui.Orange, ui.Purple, ui.Blue, ui.Red, ui.Gold, ui.Muted}

// countDigits are 1, 2 and 3.
var countDigits = [...][5]string{
	{"  ████  ", "██████  ", "  ████  ", "  ████  ", "████████"},
	{"███████ ", "    ████", " ██████ ", "████    ", "████████"},
	{"███████ ", "    ████", "  █████ ", "    ████", "███████ "},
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
