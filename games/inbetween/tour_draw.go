package inbetween

import (
	"math"
	"strconv"
	"strings"

	"arcade.host/arcade/games/inbetween/internal/card"
	"arcade.host/arcade/games/inbetween/internal/tour"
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
	news, style := s.news(m)
	if m.paid {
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
	desk := rowsFrom(column, layout.card.Y+4, c.H)
	switch m.beat {
	case staked, settled:
		s.drawOutcome(desk, m)
	case asking:
		drawGlimpse(felt.Middle(layout.card.X, layout.card.Y), ink, s.view.Next)
		fallthrough
	default:
		s.drawDesk(desk, layout.step, m)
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

// drawDesk shows the odds, the deck and the choice at hand. Rows that are spare stand between them.
func (s *tourScreen) drawDesk(c ui.Canvas, step int, m *tourMoment) {
	const least = 5 // the odds, two rows of the deck, and two of the choice
	deckRows := 2
	if c.H >= least+5 {
		deckRows = 1 + card.Suits
	} else if c.H > least {
		deckRows = 3
	}
	spare := c.H - 3 - deckRows
	deck := rowsFrom(c, 1+spare/3, deckRows).Middle(step*card.Ranks, deckRows)
	if m.beat == dealing {
		drawDeck(deck, step, m.Deck, 0, 0)
		return
	}
	drawOdds(c, m)
	drawDeck(deck, step, m.Deck, m.Next, m.Winners(m.side))
	choice := rowsFrom(c, 1+spare/3+deckRows+(spare+2)/3, c.H)
	switch {
	case len(s.scene.Moves) == 0:
	case s.page == picking:
		s.drawPicks(choice)
	default:
		s.drawStakes(choice, m)
	}
}

func drawOdds(c ui.Canvas, m *tourMoment) {
	outs, left, gap := m.Outs(m.side).Len(), m.Next.Len(), m.Gap(m.side)
	where := say.T("Gap %d", "틈 %d")
	if m.side == tour.Outside {
		where = say.T("Outside %d", "바깥 %d")
	}
	style := ui.Green.Bold()
	if 3*outs < left {
		style = ui.Orange.Bold()
	}
	drawSpans(c, 0, 1, span{c.In(where.F(gap)), ui.Plain}, span{c.In(say.T("pays ×%d", "배당 ×%d").F(m.BasePay(gap))), ui.Gold.Bold()},
		span{"·", ui.Faint.Ink()}, span{c.In(say.T("%d of %d win", "%[2]d장 중 %[1]d장").F(outs, left)), style},
		span{strconv.Itoa((200*outs+left)/(2*left)) + "%", style})
}

// drawDeck shows the cards that are left under their ranks, and lights those that would win.
// With two rows it gives only a count for each rank, and with three it sets the suits in squares.
func drawDeck(c ui.Canvas, step int, deck, next, winners card.Set) {
	styleOf := func(cards card.Set) ui.Style {
		switch {
		case cards&next&winners != 0:
			return ui.Green.Bold()
		case cards&next != 0:
			return ui.Muted.Ink()
		}
		return ui.Faint.Ink()
	}
	for rank, name := range card.RankNames {
		x, cards := rank*step+(step-2)/2, card.OfRank(rank)
		if cards&^winners == 0 {
			c.Fill(ui.Rect{X: rank * step, W: step, H: 1}, ' ', ui.Green.Ink().Reverse())
			c.Right(x+2, 0, name, ui.Green.Bold().Reverse())
		} else {
			c.Right(x+2, 0, name, ui.Plain)
		}
		if c.H == 2 {
			c.Set(x+1, 1, []rune("·1234")[(cards&deck).Len()], styleOf(cards))
			continue
		}
		for suit, mark := range suitMarks {
			at := ui.Point{X: x + 1, Y: 1 + suit}
			if c.H == 3 {
				at = ui.Point{X: x + suit%2, Y: 1 + suit/2}
			}
			one := card.New(rank, suit)
			if !deck.Has(one) {
				mark = '·'
			}
			c.Set(at.X, at.Y, mark, styleOf(card.Only(one)))
		}
	}
}

// drawButtons spreads labels over a row, each a zone for its place, and marks the one at the cursor.
func drawButtons(c ui.Canvas, cursor int, labels []span) {
	width := min(c.W/len(labels), 10)
	for i, label := range labels {
		r := ui.Rect{X: (c.W-width*len(labels))/2 + i*width, W: width, H: 1}
		if c.Zone(r, i); i == cursor {
			label.style = label.style.Bold().Reverse()
			c.Fill(r, ' ', label.style)
		}
		c.Sub(r).Center(0, label.text, label.style)
	}
}

// reachMark says whether so many chips would clear the table, or double its target.
func reachMark(chips, target int64) span {
	switch {
	case chips >= 2*target:
		return span{"★", ui.Accent.Ink()}
	case chips >= target:
		return span{"✓", ui.Green.Ink()}
	}
	return span{"", ui.Gold.Ink()}
}

func (s *tourScreen) drawStakes(c ui.Canvas, m *tourMoment) {
	var room [6]span
	labels := room[:0]
	for _, stake := range s.stakes {
		pay, _ := m.PayRange(stake, s.side)
		label := reachMark(m.Chips+pay, m.Target)
		if stake == m.Chips {
			label.text = c.In(say.T("all", "올인")) + label.text
		} else {
			label.text = short(stake) + label.text
		}
		labels = append(labels, label)
	}
	if s.typed > 0 {
		drawSpans(c, 0, 1, span{c.In(say.T("Stake", "걸 칩")), ui.Plain}, span{say.Number(s.typed), ui.Gold.Bold().Underline()})
	} else {
		drawButtons(c, s.cursor, labels)
	}

	y := min(c.H-1, 2)
	fold := c.Say(0, y, say.T(" Fold ", " 패스 "), ui.Muted.Bold().Reverse())
	bet := c.Right(c.W, y, c.In(say.T(" Bet ", " 걸기 ")), ui.Gold.Bold().Reverse())
	c.Button(ui.Rect{Y: y, W: fold, H: 1}, foldKey)
	c.Button(ui.Rect{X: bet, Y: y, W: c.W - bet, H: 1}, ui.Enter)
	least, most := m.PayRange(s.stake(), s.side)
	loss, _ := m.Loss(s.stake())
	win := short(least)
	if most > least {
		win += "~" + short(most)
	}
	risk := span{c.In(say.T(" lose %s", " 패 %s").F(short(loss))), ui.Red.Ink()}
	if loss == m.Chips {
		risk = span{c.In(say.T(" or go bust", " 패 탈락")), ui.Red.Bold()}
	}
	drawSpans(c, y, 1, span{c.In(say.T("win +%s", "승 +%s").F(win)), ui.Green.Ink()}, risk)
}

func (s *tourScreen) drawPicks(c ui.Canvas) {
	question := say.T("Burn which rank?", "어느 숫자를 태울까요?")
	var labels []span
	for _, pick := range s.picks {
		label := card.RankNames[pick.N]
		if pick.Verb == tour.Redraw {
			question = say.T("Redraw which post?", "어느 기둥을 다시 뽑을까요?")
			label = cardName([...]card.Card{tour.LowPost: s.view.known.Low, tour.HighPost: s.view.known.High}[pick.N])
		}
		labels = append(labels, span{label, ui.Cyan.Ink()})
	}
	drawButtons(c, s.cursor, labels)
	c.Center(1, c.In(question), ui.Plain.Bold())
}

// news is the bottom line: a lesson while a tour of the first venue is young, and otherwise the last hand.
func (s *tourScreen) news(m *tourMoment) (say.Text, ui.Style) {
	last := s.view.last
	switch {
	case m.beat != asking:
	case (m.Number <= 2 || s.view.Played <= len(lessons)) && m.Venue == tour.Venues[0] && len(s.scene.Moves) > 0:
		return s.lesson(m), ui.Cyan.Bold()
	case last != nil && last.before.Number == m.Number && last.Tax > 0:
		return say.Join(" ", last.tell(), say.T("Tax: %s.", "세금 %s.").F(short(last.Tax))), ui.Muted.Ink()
	case last != nil && last.before.Number == m.Number:
		return last.tell(), ui.Muted.Ink()
	}
	return say.Text{}, ui.Muted.Ink()
}

var lessons = []say.Text{
	say.T("←→ set the stake. ✓ reaches the target.", "←→로 걸 칩 선택. ✓는 이기면 목표 달성."),
	say.T("★ doubles the target, for a rare charm.", "★는 목표의 두 배. 희귀 부적이 나옵니다."),
	say.T("Reach the target before hands run out.", "판이 다하기 전에 목표를 채우세요."),
	say.T("Every win earns one more free fold.", "이길 때마다 공짜 패스가 하나 늘어요."),
	say.T("The narrower the gap, the more it pays.", "틈이 좁을수록 배당이 큽니다."),
	say.T("Of the cards left, the lit ones win.", "남은 카드 중 밝은 것이 이깁니다."),
}

func (s *tourScreen) lesson(m *tourMoment) say.Text {
	switch {
	case s.view.Played == 0:
		return say.T("Will a card fall between? Enter bets.", "사이에 들어올까요? Enter로 겁니다.")
	case m.Folds > 0 && 3*m.Outs(m.side).Len() < m.Next.Len():
		return say.T("Few cards win here. f folds for free.", "이길 카드가 적네요. f는 공짜 패스.")
	}
	return lessons[(s.view.Played-1)%len(lessons)]
}

// short is a number of chips in at most four cells, rounded down, up to the trillions.
func short(n int64) string {
	if n < 10_000 {
		return strconv.FormatInt(n, 10)
	}
	units := "KMBT"
	for n /= 100; n >= 10_000 && len(units) > 1; n /= 1000 {
		units = units[1:]
	}
	if n < 100 {
		return strconv.FormatFloat(float64(n)/10, 'f', 1, 64) + units[:1]
	}
	return strconv.FormatInt(n/10, 10) + units[:1]
}
