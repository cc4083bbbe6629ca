package bingo

import "arcade.host/arcade/games/kit/ui"

// drawCards shows a party's boards as fully as the area allows: with their words, as marks alone,
// or as a row each. It returns the row after them.
func (s *screen) drawCards(c ui.Canvas, boards []board) int {
	const margin = 2
	size, count := s.view.Size, len(boards)
	draw := func(card ui.Canvas, b board) { s.drawBoard(card.Middle(card.W-margin, card.H), b) }
	t, ok := fitCards(c, count, max(9*size, 28)+margin, 2*size+1)
	if !ok {
		draw, t.columns = s.drawMarks, min(count, c.W/(2*size+2))
		t.w, t.h = min(c.W/t.columns, 20), min(c.H/t.rows(count), size+3)
	}
	if !ok && t.h <= size {
		draw = s.drawRow
		t, _ = fitCards(c, count, 16, 1)
		t.h = min(t.h, 2)
	}
	for i, b := range boards {
		draw(t.card(c, i), b)
	}
	return t.rows(count) * t.h
}

// drawHistory lists as many calls as fit, the latest first, each with those who had the word.
func (s *screen) drawHistory(c ui.Canvas, frame int) {
	calls := s.view.Calls
	if frame < pointFrames {
		calls = calls[:len(calls)-1]
	}
	for y := range min(len(calls), c.H) {
		made, style := calls[len(calls)-1-y], ui.Plain
		if made.Seat == s.scene.Seat {
			style = ui.Accent.Ink()
		}
		x := c.Put(0, y, ui.Fit(s.view.spell(made.Word).in(c.Lang), c.W/2), style) + 1
		if who, count := s.whoHad(made); count > 0 {
			c.Put(x, y, ui.Fit("✓"+c.In(who), c.W-x), ui.Muted.Ink())
		}
	}
}

// drawMarks draws a board with one character to a cell. Its stars go under it, which keeps it apart
// from the next board, or down its side if the card is too low.
func (s *screen) drawMarks(c ui.Canvas, b board) {
	size := s.view.Size
	s.drawName(c.Sub(ui.Rect{W: c.W - 1, H: 1}), b)
	for cell := range size * size {
		sign, style := markSign(size, b.marked, cell), ui.Muted.Ink()
		switch {
		case b.blinking(cell):
			sign, style = '■', ui.Green.Bold()
		case linesThrough(size, b.marked, cell) != 0:
			style = ui.Red.Bold()
		case b.marked.has(cell):
			style = ui.Blue.Ink()
		}
		c.Set(cell%size*2, 1+cell/size, sign, style)
	}
	for i := range size {
		x, y := 2*size, 1+i
		if c.H > size+1 {
			x, y = 2*i, 1+size
		}
		sign, style := s.lineStar(b, i)
		c.Set(x, y, sign, style)
	}
}

func (s *screen) drawRow(c ui.Canvas, b board) {
	size := s.view.Size
	for i := range size {
		sign, style := s.lineStar(b, i)
		c.Set(i, 0, sign, style)
	}
	s.drawName(c.Sub(ui.Rect{X: size + 1, W: c.W - size - 2, H: 1}), b)
}

// lineStar stands for one of the lines that a bingo needs, counted from 0.
func (s *screen) lineStar(b board, line int) (rune, ui.Style) {
	switch {
	case line < fullLines(s.view.Size, b.marked):
		return '★', ui.Gold.Bold()
	case s.oneAway(b):
		return '!', ui.Orange.Bold()
	}
	return '☆', ui.Muted.Ink()
}
