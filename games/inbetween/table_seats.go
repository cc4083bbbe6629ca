package inbetween

import (
	"cmp"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

const plateWidth = 18

// places lists where the seats stand around the felt, clockwise from the viewer.
// A place beside the felt holds three rows. One above or below it holds one row, centred.
func places(felt ui.Rect, stageWidth, seats int) [maxSeats]ui.Rect {
	below, above := ui.Rect{Y: felt.Y + felt.H, W: stageWidth, H: 1}, ui.Rect{W: stageWidth, H: 1}
	middle := felt.Y + felt.H/2 - 1
	left := func(down int) ui.Rect { return ui.Rect{Y: middle + down, W: plateWidth, H: 3} }
	right := func(down int) ui.Rect { return ui.Rect{X: felt.X + felt.W, Y: middle + down, W: plateWidth, H: 3} }
	return [...][maxSeats]ui.Rect{
		2: {below, above},
		3: {below, left(0), right(0)},
		4: {below, left(0), above, right(0)},
		5: {below, left(2), left(-2), right(-2), right(2)},
		6: {below, left(2), left(-2), above, right(-2), right(2)},
	}[seats]
}

func (s *tableScreen) drawSeatsAround(c ui.Canvas, felt ui.Rect, m moment) {
	const left, centre, right = 0, 1, 2
	count := len(s.names)
	around := places(felt, c.W, count)
	for i, place := range around[:count] {
		seat := (max(s.scene.Seat, 0) + games.Seat(i)) % games.Seat(count)
		plate := c.Sub(place)
		money, news := s.moneySpan(c, m, seat), s.newsSpan(c, m, seat)
		trait := span{c.In(s.trait(seat)), ui.Muted.Ink()}
		if place.H == 1 {
			drawSpans(plate, 0, centre, s.nameSpan(c, m, seat, plateWidth), trait, money, news)
			continue
		}
		align := right
		if plate = plate.Sub(ui.Rect{X: 1, W: plate.W - 1, H: plate.H}); place.X > 0 {
			align = left
		}
		if ui.Width(money.text+trait.text) >= plate.W {
			trait.text = ""
		}
		drawSpans(plate, 0, align, s.nameSpan(c, m, seat, plate.W-2))
		drawSpans(plate, 1, align, money, trait)
		drawSpans(plate, 2, align, news)
	}
}

// drawSeatList fills the rows of the list, and goes on in a second column if they are too few.
func (s *tableScreen) drawSeatList(list ui.Canvas, m moment) {
	width := list.W / ((len(s.names) + list.H - 1) / list.H)
	for seat := range games.Seat(len(s.names)) {
		c := list.Sub(ui.Rect{X: int(seat) / list.H * width, Y: int(seat) % list.H, W: width - 1, H: 1})
		money := s.moneySpan(c, m, seat)
		if m.view.Seats[seat].Status != playing || m.beat == asking && seat == m.view.Turn && m.view.Deadline > 0 {
			news := s.newsSpan(c, m, seat)
			if m.view.Seats[seat].Status == playing {
				news.text += " " + money.text
			}
			money = news
		}
		x := c.Right(c.W, 0, money.text, money.style)
		name := s.nameSpan(c, m, seat, x-3)
		c.Put(0, 0, name.text, name.style)
	}
}

// nameSpan is a name of at most width cells, with a cell on each side that marks the turn.
func (s *tableScreen) nameSpan(c ui.Canvas, m moment, seat games.Seat, width int) span {
	name := ui.Fit(c.In(s.names[seat]), width)
	switch {
	case m.beat != ended && seat == m.view.Turn:
		return span{"▸" + name + " ", ui.Gold.Bold().Reverse()}
	case m.view.Seats[seat].Status != playing:
		return span{" " + name + " ", ui.Muted.Ink()}
	case seat == s.scene.Seat:
		return span{" " + name + " ", ui.Accent.Bold()}
	}
	return span{" " + name + " ", ui.Plain.Bold()}
}

func (s *tableScreen) moneySpan(c ui.Canvas, m moment, seat games.Seat) span {
	style := ui.Gold.Ink()
	if m.view.Seats[seat].Status != playing {
		style = ui.Muted.Ink()
	}
	return span{c.In(brief(m.view.Money[seat])), style}
}

func (s *tableScreen) trait(seat games.Seat) say.Text {
	p := s.scene.Players[seat]
	if t := temperamentOf(p.CPU); t != nil {
		return t.trait
	}
	if p.Away && !s.scene.Over() {
		return say.T("away", "자리 비움")
	}
	return say.Text{}
}

// newsSpan is what a seat is doing, or last did.
func (s *tableScreen) newsSpan(c ui.Canvas, m moment, seat games.Seat) span {
	place, inTurn := m.view.Seats[seat], seat == m.view.Turn
	text, style := say.Text{}, ui.Muted.Ink()
	switch {
	case place.Status == broke:
		text = say.T("broke", "탈락")
	case place.Status == resigned:
		text = say.T("resigned", "기권")
	case m.beat == ended:
	case inTurn && m.beat == staked:
		text, style = say.T("bets %s", "%s 걸기").F(brief(s.view.Last.Stake)), ui.Gold.Bold()
	case inTurn && m.beat == asking && m.view.Deadline > 0:
		seconds, urgency := s.countdown(c)
		return span{seconds, urgency}
	case inTurn && m.beat != settled, place.Last == nil:
	case place.Last.Stake == 0:
		text = say.T("folded", "패스")
	default:
		text, style = briefGain(place.Last.gain()), ui.GainColor(place.Last.gain()).Bold()
	}
	return span{c.In(text), style}
}

// ranking orders the seats of a finished match: those still in first, then by gain.
func (s *tableScreen) ranking() []games.Seat {
	var in, out []games.Seat
	for seat, place := range s.view.Seats {
		if place.Status == playing {
			in = append(in, games.Seat(seat))
		} else {
			out = append(out, games.Seat(seat))
		}
	}
	byGain := func(a, b games.Seat) int { return cmp.Compare(s.scene.Result[b].Score, s.scene.Result[a].Score) }
	slices.SortStableFunc(in, byGain)
	slices.SortStableFunc(out, byGain)
	return append(in, out...)
}
