package herochess

import (
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/herochess/internal/tactics"
	"arcade.host/arcade/games/kit/ui"
)

// drawLand adds ripples to the river. With few colours or none, every square needs a sign to be counted by.
func drawLand(c ui.Canvas, land byte, s rules.Square) {
	switch plain := c.Depth <= ui.Colors16; {
	case land == river && plain:
		c.Center(c.H/2, "~~", ripple.Ink())
	case land == river:
		c.Put(1+int(s)%2*(c.W-4), int(s)/2%c.H, "~~", ripple.Ink())
	case plain:
		c.Center(c.H/2, "· ", ripple.Ink())
	}
}

// drawHero stands a figure on a name plate. The figure is painted where there is room, a sign on a
// solid tile in two rows, and left out in one.
func drawHero(c ui.Canvas, h rules.Hero, stunned bool) {
	art, style := heroes[h.Kind()], plateStyle(c, h.Side())
	sign := art.figure
	if stunned {
		sign, style.FG, style.BG = "zZzZ", greyPlates[h.Side()].FG, greyPlates[h.Side()].BG
	}
	plate := c.In(art.plate)
	if c.Depth == ui.NoColor || c.W < wideSquare {
		plate = " " + sideLetters(c, h) + " "
	}
	if c.W < wideSquare && c.H == 1 {
		plate = plate[1:3]
	}
	switch {
	case painted(c):
		c.Fill(ui.Rect{X: 1, Y: c.H - 1, W: c.W - 2, H: 1}, ' ', style)
		if name := c.In(art.name); ui.Width(name) <= c.W-2 && c.H > 3 {
			plate = name
		}
		figures[h.Kind()].draw(c, style)
		if stunned {
			c.Put(c.W-2, 0, "zZ", ivory.Bold())
		}
	case c.H > 1:
		c.Center(c.H-2, sign, style)
	}
	c.Center(c.H-1, plate, style)
}

// painted reports whether a square has the room and the colours for a painted figure.
func painted(square ui.Canvas) bool { return square.H > 2 && square.Painted() }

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
	if lives > 0 && painted(c) {
		castleFigure.draw(c, plates[side])
	}
	switch {
	case lives == rules.CastleLives && (c.H == 1 || painted(c)):
	case lives == rules.CastleLives:
		c.Center(foot-1, "▐"+strings.Repeat("▙▟", c.W/2-1)+"▌", stone)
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
	for y := 1; y < c.H-1; y++ {
		c.Set(0, y, '┃', style)
		c.Set(c.W-1, y, '┃', style)
	}
	for i, r := range []rune(brackets)[:2*min(c.H, 2)] {
		c.Set(i%2*(c.W-1), i/2*(c.H-1), r, style)
	}
}

// drawPreview shows a puzzle in the picker, in two cells to a square if that is all the room there is.
func drawPreview(c ui.Canvas, item games.Item) {
	p, err := tactics.Parse(item.Data)
	square := ui.Point{X: min(c.W/rules.Files/2*2, wideSquare), Y: min(c.H/rules.Ranks, 2)}
	if err != nil || square.X == 0 || square.Y == 0 {
		return
	}
	position := p.Position()
	field := c.Middle(square.X*rules.Files, square.Y*rules.Ranks)
	for s := range rules.Nowhere {
		at := place(s, position.Mover)
		cell := field.Sub(ui.Rect{X: at.X * square.X, Y: at.Y * square.Y, W: square.X, H: square.Y})
		cell.Fill(cell.Bounds(), ' ', ui.Plain.On(groundOf(c, grass, (s.File()+s.Rank())%2)))
		if square.X < narrowSquare {
			cell = rows(cell, 0, 1)
		}
		switch h, owner := position.On(s), rules.Side(s.Rank()/(rules.Ranks/2)); {
		case h != rules.Nobody:
			drawHero(cell, h, position.Stunned(h))
		case s == owner.Castle():
			cell.Center(cell.H-1, hearts(c, position.Lives[owner]), heartRed.Ink().On(plates[owner].BG))
		default:
			drawLand(cell, grass, s)
		}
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
				drawHero(square, h, false)
			} else if x == 1 {
				drawCastle(square, rules.Black, 1, 0)
			}
		}
	}
}
