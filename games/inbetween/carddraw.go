package inbetween

import (
	"strings"

	"arcade.host/arcade/games/inbetween/internal/card"
	"arcade.host/arcade/games/kit/ui"
)

var suitMarks = [card.Suits]rune{'♠', '♥', '♦', '♣'}

func cardName(c card.Card) string { return card.RankNames[c.Rank()] + string(suitMarks[c.Suit()]) }

func drawCard(c ui.Canvas, ink inks, r ui.Rect, face card.Card, p pose, skin string) {
	switch p {
	case undealt:
		c.Box(r, "", ink.dim.Ink()).Center(r.H/2-1, "?", ink.dim.Ink())
	case onEdge:
		c.Fill(ui.Rect{X: r.X + r.W/2, Y: r.Y + 1, W: 1, H: r.H - 2}, '┃', ink.text.Ink())
	case tiltedDown, tiltedUp:
		r.X, r.W = r.X+r.W/4, r.W-r.W/4*2
		if inside := drawBlank(c, r); p == tiltedDown {
			backOf(skin).draw(inside)
		}
	case faceDown:
		backOf(skin).draw(drawBlank(c, r))
	case faceUp:
		drawFace(drawBlank(c, r), face)
	}
}

// drawBlank draws a card with nothing on it, and returns its inside.
func drawBlank(c ui.Canvas, r ui.Rect) ui.Canvas {
	if !c.Painted() {
		return c.Box(r, "", ui.Plain)
	}
	c.Fill(ui.Rect{X: r.X, Y: r.Y, W: r.W, H: 1}, '▄', cardWhite.Ink())
	c.Fill(ui.Rect{X: r.X, Y: r.Y + 1, W: r.W, H: r.H - 2}, ' ', ui.Plain.On(cardWhite))
	c.Fill(ui.Rect{X: r.X, Y: r.Y + r.H - 1, W: r.W, H: 1}, '▀', cardWhite.Ink())
	return c.Sub(ui.Rect{X: r.X + 1, Y: r.Y + 1, W: r.W - 2, H: r.H - 2})
}

// pips lays out each rank in five rows of three places: s is the suit, and the rest stand for themselves.
var pips = func() (layouts [card.Ranks][]string) {
	for rank, rows := range [card.Ranks]string{
		"   |   | s |   |   ", " s |   |   |   | s ", " s |   | s |   | s ", "s s|   |   |   |s s",
		"s s|   | s |   |s s", "s s|   |s s|   |s s", "s s| s |s s|   |s s", "s s| s |s s| s |s s",
		"s s|s s| s |s s|s s", "s s|s s|s s|s s|s s",
	} {
		layouts[rank] = strings.Split(rows, "|")
	}
	return layouts
}()

// courts are the pictures of the jack, the queen and the king.
var courts = [...][5]string{
	{" ▄▄▄╱", " ███ ", " •‿• ", "╱ s ╲", "▀▀▀▀▀"},
	{" ▴▴▴ ", " ███ ", "(•‿•)", "╱ s ╲", "▀▀▀▀▀"},
	{"▲ ▲ ▲", "█████", " •‿• ", "╱ s ╲", "▀▀▀▀▀"},
}

func drawFace(c ui.Canvas, face card.Card) {
	suit, red := suitMarks[face.Suit()], face.Red()
	var color ui.Color
	switch {
	case c.Painted() && red:
		color = cardRed
	case c.Painted():
		color = cardBlack
	case red:
		color = ui.Red
	}
	name := card.RankNames[face.Rank()]
	c.Put(0, 0, name, color.Bold())
	c.Right(c.W, c.H-1, name, color.Bold())

	if c.H >= 11 && c.Painted() {
		drawLargeFace(c, face, color)
		return
	}
	const pipRows = 5
	x, top := c.W/2, (c.H-pipRows)/2
	if c.H < pipRows || c.ASCII {
		c.Set(x, c.H/2, suit, color.Ink())
		return
	}
	for y := range pipRows {
		if face.Rank() >= card.Jack {
			c.Put(x-2, top+y, strings.ReplaceAll(courts[face.Rank()-card.Jack][y], "s", string(suit)), color.Ink())
			continue
		}
		for i, mark := range pips[face.Rank()][y] {
			if mark == 's' {
				c.Set(x+(i-1)*2, top+y, suit, color.Ink())
			}
		}
	}
}

var suitSprites = [card.Suits]sprite{
	newSprite("...#... ..###.. .#####. ####### ##.#.## ..###.."),
	newSprite(".##.##. ####### ####### .#####. ..###.. ...#..."),
	newSprite("...#... ..###.. .#####. .#####. ..###.. ...#..."),
	newSprite("..###.. ..###.. ##.#.## ####### ##.#.## ..###.."),
}

// drawLargeFace shows the rank and the suit in blocks, since single pips get lost on a large card.
func drawLargeFace(c ui.Canvas, face card.Card, color ui.Color) {
	const rankRows = 5
	name, suit, scale := card.RankNames[face.Rank()], suitSprites[face.Suit()], 1
	if c.H >= 15 {
		scale = 2
	}
	top := (c.H - rankRows - 1 - suit.rows(scale)) / 2
	drawLargeText(c, top, name, 2, color)
	suit.draw(c, (c.W-suit.width(scale))/2, top+rankRows+1, scale, func(byte) ui.Color { return color })
}
