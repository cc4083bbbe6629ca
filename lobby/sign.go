package lobby

import (
	"cmp"
	"strings"

	"arcade.host/arcade/games/kit/ui"
)

// The arcade's name, in two sizes.

const (
	smallSignWidth      = 23
	signWidth, signRows = 57, 7
)

var signColors = [...]ui.Color{ui.Accent, ui.Orange, ui.Gold, ui.Green, ui.Cyan, ui.Purple}

var (
	smallSign = [...]string{
		"▄▀█ █▀█ █▀▀ ▄▀█ █▀▄ █▀▀",
		"█▀█ █▀▄ █▄▄ █▀█ █▄▀ ██▄",
	}
	smallPlainSign = [...]string{
		" A   R   C   A   D   E ",
		"=== === === === === ===",
	}
	largeSign = [...]string{
		" ▄███▄  ██▀▀█▄  ▄█▀▀▀█▄  ▄███▄  ██▀▀█▄  ██▀▀▀▀▀",
		"██   ██ ██  ▄█▀ ██      ██   ██ ██   ██ ██▄▄▄▄ ",
		"██▀▀▀██ ██▀▀█▄  ██   ▄▄ ██▀▀▀██ ██  ▄██ ██     ",
		"▀▀   ▀▀ ▀▀   ▀▀  ▀▀▀▀▀  ▀▀   ▀▀ ▀▀▀▀▀   ▀▀▀▀▀▀▀",
	}
)

// drawLetters gives each of the six letters its colour.
func drawLetters(c ui.Canvas, rows []string) {
	for y, text := range rows {
		letterWidth, x := (ui.Width(text)+1)/len(signColors), 0
		for _, r := range text {
			c.Set(x, y, r, signColors[x/letterWidth].Ink())
			x++
		}
	}
}

// drawSmallSign takes two rows. An arcade with a name of its own shows that.
func drawSmallSign(c ui.Canvas, name string) {
	switch {
	case name != "":
		lines := ui.Wrap(name, c.W)
		if len(lines) == 1 {
			lines = append(lines, strings.Repeat("━", ui.Width(name)))
		}
		c.Put(0, 0, lines[0], ui.Accent.Bold())
		c.Put(0, 1, ui.Fit(strings.Join(lines[1:], " "), c.W), ui.Accent.Bold())
	case c.ASCII:
		drawLetters(c, smallPlainSign[:])
	default:
		drawLetters(c, smallSign[:])
	}
}

var bulbs = strings.Repeat("• ", signWidth/2) + "•"

// drawSign centres the largest sign that fits, and returns how many rows it took.
func drawSign(c ui.Canvas, name string) int {
	if c.W < signWidth || c.H < signRows || c.ASCII {
		drawSmallSign(c.Middle(cmp.Or(ui.Width(name), smallSignWidth), c.H), name)
		return len(smallSign)
	}
	c = c.Middle(signWidth, c.H)
	for y := range signRows {
		if y == 0 || y == signRows-1 {
			c.Put(0, y, bulbs, ui.Gold.Ink())
		} else {
			c.Set(0, y, '•', ui.Gold.Ink())
			c.Set(signWidth-1, y, '•', ui.Gold.Ink())
		}
	}
	if name == "" {
		drawLetters(c.Sub(ui.Rect{X: 5, Y: 2, W: c.W - 10, H: len(largeSign)}), largeSign[:])
	} else {
		c.Center(signRows/2, name, ui.Accent.Bold())
	}
	return signRows
}
