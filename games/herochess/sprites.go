package herochess

import (
	"strings"

	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/ui"
)

// drawLand adds ripples to the river. With few colours or none, every square needs a sign to be counted by.
func drawLand(c ui.Canvas, land byte, s rules.Square) {
	switch plain := c.Depth <= ui.Colors16; {
	case land == river && plain:
		c.Center(c.H-1, "~~", ripple.Ink())
	case land == river:
		c.Put(1+int(s)%2*(c.W-4), int(s)/2%c.H, "~~", ripple.Ink())
	case land == earth && plain:
		c.Center(c.H-1, "::", litYellow.Ink())
	case plain:
		c.Center(c.H-1, "· ", litGreen.Ink())
	}
}

// drawHero stands a figure on a name plate, or shows the plate alone in a single row.
func drawHero(c ui.Canvas, h rules.Hero, stunned, onYellow bool) {
	art, style := heroes[h.Kind()], plateStyle(c, h.Side())
	figure := art.figure
	if stunned {
		figure, style.FG, style.BG = "zZzZ", greyPlates[h.Side()].FG, greyPlates[h.Side()].BG
	}
	plate := c.In(art.plate)
	if c.Depth == ui.NoColor || c.W < wideSquare {
		plate = " " + sideLetters(c, h) + " "
	}
	if c.W < wideSquare {
		plate = plate[1:3]
	}
	c.Center(c.H-1, plate, style)
	if c.H > 1 {
		ink := plates[h.Side()].BG
		if onYellow {
			ink = ebony
		}
		c.Center(0, figure, heavy(c, ink.Ink()))
	}
}

func plateStyle(c ui.Canvas, side rules.Side) ui.Style {
	if c.Depth == ui.NoColor && side == rules.White {
		return ui.Plain.Bold().Reverse()
	}
	return heavy(c, plates[side])
}

// heavy is bold, but not with 16 colours, where many terminals would turn black into grey.
func heavy(c ui.Canvas, style ui.Style) ui.Style {
	if c.Depth == ui.Colors16 {
		return style
	}
	return style.Bold()
}

// sideLetters tells the sides apart without colour as chess diagrams do: White is in capitals.
func sideLetters(c ui.Canvas, h rules.Hero) string {
	switch name := letters(h.Kind()); {
	case c.Depth != ui.NoColor:
		return name
	case h.Side() == rules.White:
		return strings.ToUpper(name)
	default:
		return strings.ToLower(name)
	}
}

func hearts(c ui.Canvas, lives uint8) string {
	if c.ASCII {
		return [...]string{"--", "*-", "**"}[lives]
	}
	return [...]string{"♡♡", "♥♡", "♥♥"}[lives]
}

func drawCastle(c ui.Canvas, side rules.Side, lives uint8, frame int) {
	stone, foot := plates[side].BG.Ink(), c.H-1
	if lives == 0 {
		c.Fill(c.Bounds(), ' ', ui.Plain.On(ember))
		c.Center(foot, "▂▆▃▅", stone)
	} else {
		c.Center(foot, "▐"+strings.Repeat(" ", c.W-2)+"▌", stone)
		c.Fill(ui.Rect{X: 1, Y: foot, W: c.W - 2, H: 1}, ' ', plateStyle(c, side))
		life := plateStyle(c, side)
		life.FG = heartRed
		c.Center(foot, hearts(c, lives), life)
	}
	switch {
	case lives == rules.CastleLives && c.H > 1:
		c.Center(0, "▐▙▟▙▟▌", stone)
	case lives == rules.CastleLives:
	case c.H > 1:
		for x := range c.W {
			drawFlame(c, x, frame)
		}
	default:
		drawFlame(c, 0, frame)
		drawFlame(c, c.W-1, frame)
	}
}

func drawFlame(c ui.Canvas, x, frame int) {
	c.Set(x, 0, [...]rune{'▴', '▲', '▲'}[(x+frame)%3], flames[(x+frame)%2].Bold().On(ember))
}

// drawSparks bursts over a square, or beside the hero who has taken it.
func drawSparks(c ui.Canvas, frame int, taken bool) {
	for y := range c.H {
		for x := range c.W {
			if x == 0 || x == c.W-1 || !taken {
				c.Set(x, y, [...]rune{'✦', '·'}[(x+y+frame)%2], flames[(x+frame)%2].Bold().On(ember))
			}
		}
	}
}

func drawCursor(c ui.Canvas) {
	style, brackets := ebony.Ink().On(pointer), "┏┓┗┛"
	if c.H == 1 || c.ASCII {
		brackets = "[][]"
	}
	for i, r := range []rune(brackets)[:2*c.H] {
		c.Set(i%2*(c.W-1), i/2, r, style)
	}
}

func drawPoster(c ui.Canvas) {
	const columns = 7
	field := c.Middle(min(c.W/wideSquare, columns)*wideSquare, 4)
	cast := [2][columns]rules.Hero{
		{rules.Black.Hero(rules.Reaper), rules.Nobody, rules.Nobody, rules.Black.Hero(rules.Knight), rules.Nobody, rules.Black.Hero(rules.Ninja), rules.Nobody},
		{rules.Nobody, rules.White.Hero(rules.Warrior), rules.White.Hero(rules.Magician), rules.Nobody, rules.White.Hero(rules.Ghost), rules.Nobody, rules.White.Hero(rules.Defender)},
	}
	for y, row := range cast {
		for x, h := range row[:field.W/wideSquare] {
			square := field.Sub(ui.Rect{X: x * wideSquare, Y: 2 * y, W: wideSquare, H: 2})
			square.Fill(square.Bounds(), ' ', ui.Plain.On(groundOf(c, grass, (x+y)%2)))
			if h != rules.Nobody {
				drawHero(square, h, false, false)
			} else if x == 1 {
				drawCastle(square, rules.Black, 1, 0)
			}
		}
	}
}
