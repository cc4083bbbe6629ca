package inbetween

import (
	"strconv"

	"arcade.host/arcade/games/inbetween/internal/card"
	"arcade.host/arcade/games/inbetween/internal/tour"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// drawControls shows the odds, the deck and the choice at hand. Rows that are spare stand between them.
func (s *tourScreen) drawControls(c ui.Canvas, step int, m *tourMoment) {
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
	chance := ""
	if outs < left {
		chance = strconv.Itoa(percent(outs, left)) + "%"
	}
	drawSpans(c, 0, 1, span{c.In(where.F(gap)), ui.Plain}, span{c.In(say.T("pays ×%s", "배당 ×%s").F(m.surePay())), ui.Gold.Bold()},
		span{"·", ui.Faint.Ink()}, span{c.In(say.T("%d of %d win", "%[2]d장 중 %[1]d장").F(outs, left)), style}, span{chance, style})
}

// surePay is the least that a win pays for each chip staked. It counts the charms and the host, so that it agrees with the sum below it.
func (m *tourMoment) surePay() string {
	least, _ := m.PayRange(m.stake, m.side)
	if least == 0 {
		return strconv.Itoa(m.BasePay(m.Gap(m.side)))
	}
	if tenths := 10 * least / m.stake; tenths < 100 {
		return strconv.FormatFloat(float64(tenths)/10, 'f', -1, 64)
	}
	return short(least / m.stake)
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
	switch {
	case m.Outs(s.side) == m.Next:
		risk = span{c.In(say.T("for sure", "확실")), ui.Green.Bold()}
	case loss == m.Chips:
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
