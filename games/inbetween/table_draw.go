package inbetween

import (
	"strconv"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/card"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// tableLayout places the parts of the table's screen.
type tableLayout struct {
	stage, card          ui.Point
	felt, chart          ui.Rect
	space                int
	story, ranks, prompt int // rows
	left                 int // the margin under the table
}

var tableLayouts = [...]tableLayout{
	compact: {
		stage: ui.Point{X: 40, Y: 17}, felt: ui.Rect{Y: 3, W: 40, H: 9},
		card: ui.Point{X: 7, Y: 5}, space: 5, story: 12, ranks: 14, prompt: 16,
	},
	full: {
		stage: ui.Point{X: 80, Y: 19}, felt: ui.Rect{X: 19, Y: 1, W: 43, H: 11}, chart: ui.Rect{X: 52, Y: 15, W: 24, H: 3},
		card: ui.Point{X: 11, Y: 7}, space: 3, story: 13, ranks: 15, prompt: 18, left: 3,
	},
	large: {
		stage: ui.Point{X: 102, Y: 26}, felt: ui.Rect{X: 19, Y: 1, W: 65, H: 17}, chart: ui.Rect{X: 68, Y: 22, W: 24, H: 4},
		card: ui.Point{X: 17, Y: 13}, space: 3, story: 20, ranks: 22, prompt: 25, left: 12,
	},
}

func (s *tableScreen) Draw(c ui.Canvas) {
	size := sizeOf(c)
	if c.W < tableLayouts[size].stage.X {
		size-- // the seats at the sides need more room than the cards alone
	}
	layout := &tableLayouts[size]
	c = c.Middle(layout.stage.X, layout.stage.Y)
	m := s.now(c)
	m.cards.skin = skinOf(s.scene)
	s.behind, s.still = m.beat < asking, c.Still
	if m.beat == staked || m.beat == settled && s.scene.Over() {
		c.Suspense()
	}
	if size == compact {
		s.drawSeatList(c.Sub(ui.Rect{W: c.W, H: layout.felt.Y}), m)
	} else {
		s.drawSeatsAround(c, layout.felt, m)
		c.Sub(layout.chart).Chart(m.view.History)
	}
	story, style := s.story(m, size != compact)
	c.CenterParagraph(layout.story, c.In(story), style)

	felt, ink := drawFelt(c, layout.felt)
	if m.beat == ended {
		s.drawStandings(felt, ink)
		s.drawSummary(c, layout)
		return
	}
	drawPot(felt, ink, m.view.Pot)
	m.cards.draw(felt, ink, 1, layout.card, layout.space)
	caption, style := s.caption(m, ink)
	felt.Center(felt.H-1, c.In(caption), style)
	drawUnseen(c, layout, m)
	if me := s.scene.Seat; me != games.Watcher && m.view.Seats[me].Status != playing {
		c.Say(layout.left, layout.prompt, s.exit(), ui.Orange.Bold())
	} else if m.beat == asking {
		s.drawPrompt(c, layout)
	}
}

// drawPot shows the pot between two rows of chips that grow with it.
func drawPot(c ui.Canvas, ink inks, pot int64) {
	label := c.In(say.T("Pot %s", "판돈 %s").F(brief(pot)))
	room := (c.W - ui.Width(label) - 4) / 2
	pile := strings.Repeat("●", int(min((pot+minStake)/(2*minStake), int64(room))))
	c.Center(0, pile+" "+label+" "+pile, ink.gold.Bold())
}

// drawUnseen shows how many cards of each rank have yet to be seen.
func drawUnseen(c ui.Canvas, layout *tableLayout, m moment) {
	const step = 3
	gone, x := m.view.Gone, layout.left
	if c.W > ranksWidth(step) {
		c.Say(x, layout.ranks, say.T("Rank", "숫자"), ui.Muted.Ink())
		c.Say(x, layout.ranks+1, say.T("Left", "남음"), ui.Muted.Ink())
		x += 6
	}
	if m.beat == dealing {
		for _, dealt := range m.view.Cards {
			gone[dealt.Rank()]--
		}
	}
	drawRanks(c, onGround, x, layout.ranks, step, m.cards)
	for rank, n := range gone {
		mark, style := rune('0'+card.Suits-n), ui.Plain
		if n == card.Suits {
			mark, style = '·', ui.Muted.Ink()
		}
		c.Set(rankColumn(x, step, rank), layout.ranks+1, mark, style)
	}
}

func (s *tableScreen) drawPrompt(c ui.Canvas, layout *tableLayout) {
	if s.myTurn() && s.view.MaxBet > 0 {
		x := s.stake.draw(c, layout.left, layout.prompt)
		if limit := c.In(upTo(s.view.MaxBet)); x+ui.Width(limit) <= c.W {
			c.Put(x, layout.prompt, limit, ui.Muted.Ink())
		}
	}
}

// countdown is the seconds left to answer.
func (s *tableScreen) countdown(c ui.Canvas) (text string, style ui.Style) {
	left := s.scene.Countdown(c, time.Duration(s.view.Deadline)*time.Millisecond)
	style = ui.Gold.Bold()
	if left <= 5*time.Second {
		style = ui.Red.Bold()
	}
	return strconv.Itoa(int(left/time.Second)) + c.In(say.T("s", "초")), style
}

// drawStandings lists the seats on the felt, with the winners starred.
func (s *tableScreen) drawStandings(c ui.Canvas, ink inks) {
	seats := s.ranking()
	c = c.Middle(min(c.W, 32), len(seats))
	for row, seat := range seats {
		standing, style := s.scene.Result[seat], ink.text.Ink()
		if standing.Outcome != games.Loss {
			style = ink.gold.Bold()
			c.Set(0, row, '★', style)
		}
		x := c.Right(c.W, row, c.In(briefGain(standing.Score)), style)
		c.Put(2, row, ui.Fit(c.In(s.names[seat]), x-3), style)
	}
}

func (s *tableScreen) drawSummary(c ui.Canvas, layout *tableLayout) {
	verdict, style := s.outcome()
	c.Say(layout.left, layout.ranks, verdict, style)
	if me := s.scene.Seat; me >= 0 && s.view.Seats[me].Share > 0 {
		share := say.T("Your share of the pot: %s", "판돈에서 받은 몫: %s").F(brief(s.view.Seats[me].Share))
		c.Say(layout.left, layout.ranks+1, share, ui.Muted.Ink())
	}
}
