package bingo

import (
	"strings"

	"arcade.host/arcade/games/kit/ui"
)

// drawCards shows a party's boards as fully as the area allows: with their words, as marks alone, or as a row each.
func (s *screen) drawCards(c ui.Canvas, boards []board) {
	const margin = 2
	size := s.view.Size
	draw := func(card ui.Canvas, b board) {
		s.drawBoard(card.Sub(ui.Rect{X: margin, W: card.W - margin, H: card.H}), b)
	}
	t, ok := fitCards(c, len(boards), max(8*size, 28)+margin, 2*size+1)
	if !ok {
		draw = s.drawMarks
		t, ok = fitCards(c, len(boards), max(2*size+2, 10), size+1)
		t.w, t.h = min(t.w, 20), min(t.h, size+2)
	}
	if !ok {
		draw = s.drawRow
		t, _ = fitCards(c, len(boards), 16, 1)
		t.h = min(t.h, 2)
	}
	c = c.Sub(ui.Rect{X: (c.W - t.columns*t.w) / 2, W: t.columns * t.w, H: c.H})
	for i, b := range boards {
		draw(t.card(c, i), b)
	}
}

// drawMarks draws a board with one character to a cell, and its stars down the side.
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
	lines, _ := fullLines(size, b.marked)
	for i := range s.view.Size {
		switch {
		case i < lines:
			c.Set(2*size, 1+i, '★', ui.Gold.Bold())
		case s.oneAway(b):
			c.Set(2*size, 1+i, '!', ui.Orange.Bold())
		default:
			c.Set(2*size, 1+i, '☆', ui.Muted.Ink())
		}
	}
}

func (s *screen) drawRow(c ui.Canvas, b board) {
	lines, _ := fullLines(s.view.Size, b.marked)
	lines = min(lines, s.view.Size)
	lacking, style := "☆", ui.Muted.Ink()
	if s.oneAway(b) {
		lacking, style = "!", ui.Orange.Bold()
	}
	x := c.Put(0, 0, strings.Repeat("★", lines), ui.Gold.Bold())
	x = c.Put(x, 0, strings.Repeat(lacking, s.view.Size-lines), style) + 1
	s.drawName(c.Sub(ui.Rect{X: x, W: c.W - x - 1, H: 1}), b)
}
