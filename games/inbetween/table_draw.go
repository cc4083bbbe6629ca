package inbetween

import (
	"strconv"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// tableLayout places the parts of the table's screen.
type tableLayout struct {
	felt, chart          ui.Rect
	card                 ui.Point
	space                int
	story, ranks, prompt int // rows
	left                 int // the margin under the table
}

var (
	fullTable = tableLayout{
		felt: ui.Rect{X: 19, Y: 1, W: 43, H: 11}, chart: ui.Rect{X: 52, Y: 15, W: 24, H: 3},
		card: ui.Point{X: 11, Y: 7}, space: 3, story: 13, ranks: 15, prompt: 17, left: 3,
	}
	compactTable = tableLayout{
		felt: ui.Rect{W: 25, H: 9}, chart: ui.Rect{X: 28, Y: 7, W: 22, H: 2},
		card: ui.Point{X: 7, Y: 5}, space: 1, story: 9, ranks: 11, prompt: 13,
	}
)

func (s *tableScreen) Draw(c ui.Canvas) {
	c, full := stage(c)
	m, layout := s.now(c), &compactTable
	s.behind, s.still = m.beat < asking, c.Still
	if m.beat == staked || m.beat == settled && s.scene.Over() {
		c.Suspense()
	}
	if full {
		layout = &fullTable
		s.drawSeatsAround(c, m)
	} else {
		s.drawSeatList(c.Sub(ui.Rect{X: 26, Y: 1, W: 24, H: maxSeats}), m)
	}
	story, style := s.story(m, full)
	c.Center(layout.story, ui.Fit(c.In(story), c.W), style)
	c.Sub(layout.chart).Chart(m.view.History)

	felt, ink := drawFelt(c, layout.felt)
	if m.beat == ended {
		s.drawStandings(felt, ink)
		s.drawSummary(c, layout)
		drawSeed(c, s.scene.SeedHash, s.scene.Seed)
		return
	}
	drawPot(felt, ink, m.view.Pot)
	m.cards.draw(felt, ink, 1, layout.card, layout.space)
	caption, style := s.caption(m, ink)
	felt.Center(felt.H-1, c.In(caption), style)
	drawUnseen(c, layout, m)
	if me := s.scene.Seat; me != games.Watcher && m.view.Seats[me].Status != playing {
		c.Say(layout.left, layout.prompt, say.Join(" ", s.exit(), say.T("You may stay to watch.", "구경은 할 수 있습니다.")), ui.Orange.Bold())
	} else if m.beat == asking {
		s.drawPrompt(c, layout)
	}
	drawSeed(c, s.scene.SeedHash, "")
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
	gone, x := m.view.Gone, layout.left+6
	if m.beat == dealing {
		for _, dealt := range m.view.Cards {
			gone[dealt.rank()]--
		}
	}
	drawRanks(c, onGround, x, layout.ranks, step, m.cards)
	c.Say(layout.left, layout.ranks, say.T("Rank", "숫자"), ui.Muted.Ink())
	c.Say(layout.left, layout.ranks+1, say.T("Left", "남음"), ui.Muted.Ink())
	for rank, n := range gone {
		mark, style := rune('0'+suits-n), ui.Plain
		if n == suits {
			mark, style = '·', ui.Muted.Ink()
		}
		c.Set(rankColumn(x, step, rank), layout.ranks+1, mark, style)
	}
}

func (s *tableScreen) drawPrompt(c ui.Canvas, layout *tableLayout) {
	if s.myTurn() && s.view.MaxBet > 0 {
		x := s.stake.draw(c, layout.left, layout.prompt)
		c.Say(x+1, layout.prompt, upTo(s.view.MaxBet), ui.Muted.Ink())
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
