package inbetween

import (
	"math"
	"strings"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// tourLayout sizes the table's screen. The host and the charms stand in columns at the sides, or with no side, above.
type tourLayout struct {
	stage, card ui.Point
	side        int
	space       int // between the cards
	step        int // between the ranks of the deck
	scale       int // of the pictures
}

// tourLayouts runs from the largest to the smallest.
var tourLayouts = []tourLayout{
	{stage: ui.Point{X: 160, Y: 38}, side: 36, card: ui.Point{X: 23, Y: 17}, space: 3, step: 6, scale: 2},
	{stage: ui.Point{X: 116, Y: 30}, side: 27, card: ui.Point{X: 17, Y: 13}, space: 2, step: 4, scale: 1},
	{stage: ui.Point{X: 90, Y: 28}, side: 19, card: ui.Point{X: 15, Y: 13}, space: 1, step: 3, scale: 1},
	{stage: ui.Point{X: 80, Y: 20}, side: 19, card: ui.Point{X: 11, Y: 7}, space: 2, step: 3, scale: 1},
	{stage: ui.Point{X: 40, Y: 26}, card: ui.Point{X: 11, Y: 7}, space: 2, step: 3, scale: 1},
	{stage: ui.Point{X: 40, Y: 17}, card: ui.Point{X: 7, Y: 5}, space: 4, step: 3, scale: 1},
}

func tourLayoutFor(c ui.Canvas) *tourLayout {
	i := 0
	for i < len(tourLayouts)-1 && (c.W < tourLayouts[i].stage.X || c.H < tourLayouts[i].stage.Y) {
		i++
	}
	return &tourLayouts[i]
}

// rowsFrom is the part of a canvas from a row down, and at most so high.
func rowsFrom(c ui.Canvas, y, rows int) ui.Canvas {
	return c.Sub(ui.Rect{Y: y, W: c.W, H: min(rows, c.H-y)})
}

func (s *tourScreen) Draw(c ui.Canvas) {
	layout := tourLayoutFor(c)
	c = c.Middle(layout.stage.X, layout.stage.Y)
	m := s.now(c)
	if s.behind = m.hand != nil; s.behind {
		c.Suspense()
		c.Button(c.Bounds(), ui.Space)
	}
	switch {
	case s.behind:
		s.drawTable(c, layout, &m)
	case s.sheet:
		s.drawSheet(c)
	case s.page == offering:
		s.drawOffer(c, layout)
	case s.page == dropping:
		s.drawDrop(c)
	case s.page == finished:
		s.drawEnd(c, layout)
	default:
		s.drawTable(c, layout, &m)
	}
}

func (s *tourScreen) drawTable(c ui.Canvas, layout *tourLayout, m *tourMoment) {
	news, style := s.news(m, c.Still)
	if m.paid && m.hand.cheer() > 0 { // without a shower, its frames would all be the same
		drawShower(c, s.cheerFrame(c, m.hand), m.hand.cheer())
	}
	column := c
	switch {
	case layout.side > 0:
		s.drawHostColumn(c.Sub(ui.Rect{W: layout.side, H: c.H}), layout.scale, m)
		s.drawCharmColumn(c.Sub(ui.Rect{X: c.W - layout.side, W: layout.side, H: c.H}), m)
		column = c.Sub(ui.Rect{X: layout.side + 1, W: c.W - 2*layout.side - 2, H: c.H})
	case c.H > 20:
		beside := drawPortraitBeside(rowsFrom(c, 0, portraitRows), m.Host, m.mood())
		drawCounters(beside, 0, beside.H-1, m)
		beside.Say(0, 0, m.Host.Name, ui.Accent.Bold())
		beside.Paragraph(beside.Paragraph(1, c.In(m.Host.Rule), ui.Orange.Ink()), c.In(s.talk(m)), ui.Muted.Ink())
		column = rowsFrom(column, portraitRows, c.H)
	default:
		drawCounters(c, c.Say(0, 0, m.Host.Name, ui.Accent.Bold())+2, 0, m)
		c.Say(0, 1, m.Host.Rule, ui.Orange.Ink())
		if column = rowsFrom(column, 2, c.H); style == ui.Muted.Ink() && (s.behind || m.Bets == 0) {
			news = s.talk(m)
		}
	}
	column.Center(column.H-1, ui.Fit(c.In(news), column.W), style)
	column = rowsFrom(column, 0, column.H-1)

	s.drawGauge(column, m)
	if layout.side > 0 {
		drawCounters(column, (column.W-countersWidth)/2, 1, m)
	} else {
		drawCharmRow(rowsFrom(column, 1, 1), m)
	}
	felt, ink := drawFelt(column, ui.Rect{Y: 2, W: column.W, H: layout.card.Y + 2})
	m.cards.draw(felt, ink, 0, layout.card, layout.space)
	controls := rowsFrom(column, layout.card.Y+4, c.H)
	switch m.beat {
	case staked, settled:
		s.drawOutcome(controls, m)
	case asking:
		drawGlimpse(felt.Middle(layout.card.X, layout.card.Y), ink, s.view.Next)
		fallthrough
	default:
		s.drawControls(controls, layout.step, m)
	}
}

// drawGauge shows the chips on their way to the target, and faintly, where a win would take them.
// Its scale is logarithmic, since chips multiply: on a linear one, a late table would look empty until its last win.
func (s *tourScreen) drawGauge(c ui.Canvas, m *tourMoment) {
	const empty = 10.0 // the chips at the left end
	style, hoped := ui.Gold.Bold(), m.chips
	if m.chips >= m.Target {
		style = ui.Green.Bold()
	}
	if m.stake > 0 && len(s.scene.Moves) > 0 {
		pay, _ := m.PayRange(m.stake, m.side)
		hoped += pay
	}
	from := c.Put(c.Put(0, 0, "● ", style), 0, say.Number(m.chips), style) + 1
	end := c.Right(c.W, 0, say.Number(m.Target), ui.Plain.Bold())
	width := c.Right(end-1, 0, c.In(say.T("target", "목표")), ui.Muted.Ink()) - 1 - from
	for x := range width {
		switch at := int64(math.Round(empty * math.Pow(float64(m.Target)/empty, float64(x+1)/float64(width)))); {
		case at <= m.chips:
			c.Set(from+x, 0, '█', style)
		case at <= hoped:
			c.Set(from+x, 0, '▒', ui.Green.Ink())
		default:
			c.Set(from+x, 0, '·', ui.Faint.Ink())
		}
	}
}

const countersWidth = 24

func drawCounters(c ui.Canvas, x, y int, m *tourMoment) {
	hands, style := say.Count(m.Hands, "hand", "hands", "판 남음"), ui.Plain.Bold()
	if m.Hands == 1 {
		hands, style = say.T("LAST HAND", "마지막 판"), ui.Red.Bold()
	}
	x = c.Say(x, y, hands, style) + 2
	if m.Folds == 0 {
		c.Say(x, y, say.T("no free fold", "공짜 패스 0"), ui.Orange.Ink())
		return
	}
	c.Say(x, y, say.T("free folds %d", "공짜 패스 %d").F(m.Folds), ui.Muted.Ink())
}

// drawGlimpse shows on the middle card what the charms have revealed of it.
func drawGlimpse(c ui.Canvas, ink inks, g glimpse) {
	if g.Card != nil {
		c.Clear(ui.Rect{Y: 1, W: c.W, H: c.H - 2})
		if c.Painted() {
			c.Fill(c.Bounds(), ' ', ui.Plain.On(feltGreen))
		}
		drawCard(c, ink, c.Bounds(), *g.Card, faceUp, "")
		return
	}
	label := ""
	if g.Above7 != nil {
		if label = "A-7"; *g.Above7 {
			label = "8-K"
		}
	}
	if g.Suit != "" {
		label += string(suitMarks[strings.Index("SHDC", g.Suit)])
	}
	if label != "" {
		c.Center(c.H/2, " "+label+" ", ui.Paper.Bold().On(ui.Gold))
	}
}
