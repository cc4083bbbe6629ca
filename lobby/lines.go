package lobby

import (
	"strings"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// Wrapped text, as every page draws it.

// aboutRowsFor is the room that a page keeps for a sentence about the chosen row.
func aboutRowsFor(c ui.Canvas) int {
	if c.W < twoPanelWidth {
		return 3
	}
	return 2
}

func drawAbout(c ui.Canvas, text say.Text) {
	drawCentered(c.Middle(c.W-2*margin, c.H), text, ui.Muted.Ink())
}

// fitLines wraps a text to a canvas, and shortens it if it must.
func fitLines(c ui.Canvas, text say.Text) []string {
	lines := ui.Wrap(c.In(text), c.W)
	if len(lines) > c.H && c.H > 0 {
		lines[c.H-1] = ui.Fit(strings.Join(lines[c.H-1:], " "), c.W)
	}
	return lines[:min(len(lines), c.H)]
}

// drawLines draws a text as fitLines has it, and returns how many rows it took.
func drawLines(c ui.Canvas, text say.Text, style ui.Style) int {
	lines := fitLines(c, text)
	for y, line := range lines {
		c.Put(0, y, line, style)
	}
	return len(lines)
}

// drawCentered is drawLines with each line centred.
func drawCentered(c ui.Canvas, text say.Text, style ui.Style) int {
	lines := fitLines(c, text)
	for y, line := range lines {
		c.Center(y, line, style)
	}
	return len(lines)
}

// drawEmpty says how to fill a list that has nothing in it.
func drawEmpty(c ui.Canvas, text say.Text) {
	width := min(c.W-2, 44)
	drawCentered(c.Middle(width, len(ui.Wrap(c.In(text), width))), text, ui.Muted.Ink())
}
