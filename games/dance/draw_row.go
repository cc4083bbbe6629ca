package dance

import (
	"strconv"

	"arcade.host/arcade/games/dance/internal/art"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

var glyphs = map[arrow]string{up: "↑", down: "↓", left: "←", right: "→"}

// glyph is arrow i in small, in brackets if it is marked.
func (r row) glyph(i int) string {
	if r.isMarked(i) {
		return "[" + glyphs[r.Arrows[i]] + "]"
	}
	return glyphs[r.Arrows[i]]
}

// fitArrows picks the largest arrows of which n fit, and the distance from one to the next.
func fitArrows(c ui.Canvas, n, height int) (set art.Arrows, pitch int) {
	sets := art.Blocks
	if c.ASCII {
		sets = art.Strokes
	}
	room := (c.W - 1) / n
	for _, set := range sets {
		if width := set[ui.Up].Width(); width < room && set.Height() <= height {
			return set, min(room, width+3)
		}
	}
	return art.Caps, min(room, art.Caps[ui.Up].Width()+1)
}

// drawRow draws the big arrows, the same in small, and under those the answer so far.
func drawRow(c ui.Canvas, m moment) {
	if len(m.Arrows) == 0 {
		c.Center(c.H/2-1, c.In(say.T("Get ready", "준비")), ui.Accent.Bold())
		return
	}
	smallY, answerY := c.H-2, c.H-1
	tallest := smallY
	if m.slow {
		tallest = 0
	}
	set, pitch := fitArrows(c, len(m.Arrows), tallest)
	width := set[ui.Up].Width()
	x := (c.W - (len(m.Arrows)-1)*pitch - width) / 2
	for i, a := range m.Arrows {
		slot := c.Sub(ui.Rect{X: x + i*pitch, W: width, H: c.H})
		big, small := ui.Plain, ui.Muted.Ink()
		if m.isMarked(i) {
			big, small = ui.Accent.Ink(), ui.Accent.Bold().Reverse()
		}
		switch {
		case i < len(m.Typed) && m.Typed[i] != m.wants(i):
			big = ui.Red.Ink()
			slot.Center(answerY, "×"+glyphs[m.Typed[i]]+"×", ui.Red.Bold())
		case i < len(m.Typed):
			if !m.reached(franticTempo) && !m.slow {
				big = ui.Green.Ink()
			}
			slot.Center(answerY, glyphs[m.Typed[i]], ui.Green.Bold())
		case m.lost:
			big = ui.Faint.Ink()
		case i == len(m.Typed):
			slot.Center(answerY, "▔▔▔", ui.Plain)
		}
		set[a.dir()].Draw(slot, 0, smallY-set.Height(), big)
		slot.Center(smallY, m.glyph(i), small)
	}
	if extra := len(m.Typed) - len(m.Arrows); extra > 0 {
		text := "+" + strconv.Itoa(extra)
		c.Put(min(x+len(m.Arrows)*pitch, c.W-len(text)), answerY, text, ui.Red.Bold())
	}
}

// drawNext previews the coming row, so that a distant player need not wait for a verdict to read it.
func drawNext(c ui.Canvas, y int, next row) {
	text := c.In(say.T("next", "다음"))
	for i := range next.Arrows {
		text += " " + next.glyph(i)
	}
	c.Center(y, ui.Fit(text, c.W), ui.Muted.Ink())
}
