package inbetween

import (
	"strings"

	"arcade.host/arcade/games/kit/ui"
)

// sprite is a picture with one byte for each pixel, and two pixels to a cell. A dot is transparent.
type sprite []string

// newSprite reads rows that stand apart by white space.
func newSprite(rows string) sprite { return strings.Fields(rows) }

func (s sprite) width(scale int) int { return len(s[0]) * scale }
func (s sprite) rows(scale int) int  { return (len(s)*scale + 1) / 2 }

func (s sprite) draw(c ui.Canvas, left, top, scale int, colorOf func(pixel byte) ui.Color) {
	at := func(x, y int) ui.Color {
		if y /= scale; y >= len(s) || s[y][x/scale] == '.' {
			return 0
		}
		return colorOf(s[y][x/scale])
	}
	for y := range s.rows(scale) {
		for x := range s.width(scale) {
			switch upper, lower := at(x, 2*y), at(x, 2*y+1); {
			case upper == 0 && lower == 0:
			case upper == lower:
				c.Set(left+x, top+y, '█', upper.Ink().On(upper))
			case upper == 0:
				c.Set(left+x, top+y, '▄', lower.Ink())
			default:
				c.Set(left+x, top+y, '▀', upper.Ink().On(lower))
			}
		}
	}
}

// largeFont holds what ranks and amounts are written with.
var largeFont = map[rune]sprite{
	'0': newSprite("### #.# #.# #.# ###"), '1': newSprite(".# ## .# .# .#"), '2': newSprite("### ..# ### #.. ###"),
	'3': newSprite("### ..# .## ..# ###"), '4': newSprite("#.# #.# ### ..# ..#"), '5': newSprite("### #.. ### ..# ###"),
	'6': newSprite("### #.. ### #.# ###"), '7': newSprite("### ..# ..# .#. .#."), '8': newSprite("### #.# ### #.# ###"),
	'9': newSprite("### #.# ### ..# ###"), 'A': newSprite(".#. #.# ### #.# #.#"), 'J': newSprite("..# ..# ..# #.# ###"),
	'Q': newSprite(".##. #..# #..# #.#. .#.#"), 'K': newSprite("#..# #.#. ##.. #.#. #..#"),
	'+': newSprite("... .#. ### .#. ..."), ',': newSprite(". . . . # #"),
}

func largeTextWidth(text string, scale int) int {
	width := -scale
	for _, r := range text {
		width += largeFont[r].width(scale) + scale
	}
	return width
}

// drawLargeText centres a text from row y. It is 3 rows high at scale 1, and 5 at scale 2, where a comma hangs into a sixth.
func drawLargeText(c ui.Canvas, y int, text string, scale int, color ui.Color) {
	x := (c.W - largeTextWidth(text, scale)) / 2
	for _, r := range text {
		largeFont[r].draw(c, x, y, scale, func(byte) ui.Color { return color })
		x += largeFont[r].width(scale) + scale
	}
}
