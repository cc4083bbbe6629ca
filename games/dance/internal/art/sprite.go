// Package art holds Dance Dance's pictures: arrows, a dancer and big letters. They are written
// as pixels and turned once into half blocks, two pixels to a cell.
package art

import (
	"slices"
	"strings"
	"unicode/utf8"

	"arcade.host/arcade/games/kit/ui"
)

// Sprite is a picture as lines of text, all of one width.
type Sprite []string

// Width is in cells.
func (s Sprite) Width() int { return utf8.RuneCountInString(s[0]) }

// Draw puts the picture's top left corner at (x, y). What is under its blanks shows through.
func (s Sprite) Draw(c ui.Canvas, x, y int, style ui.Style) {
	for at, r := range s.cells {
		c.Set(x+at.X, y+at.Y, r, style)
	}
}

// Shade draws only the picture's shape, in one character.
func (s Sprite) Shade(c ui.Canvas, x, y int, shading rune) {
	for at := range s.cells {
		c.Set(x+at.X, y+at.Y, shading, ui.Plain)
	}
}

// cells yields all but the blanks.
func (s Sprite) cells(yield func(ui.Point, rune) bool) {
	for y, line := range s {
		x := 0
		for _, r := range line {
			if r != ' ' && !yield(ui.Point{X: x, Y: y}, r) {
				return
			}
			x++
		}
	}
}

// bitmap is rows of pixels, '#' for ink.
type bitmap [][]byte

// pixels reads rows that white space separates.
func pixels(rows string) (b bitmap) {
	for row := range strings.FieldsSeq(rows) {
		b = append(b, []byte(row))
	}
	return b
}

func (b bitmap) mirrored() (m bitmap) {
	for _, row := range b {
		row = slices.Clone(row)
		slices.Reverse(row)
		m = append(m, row)
	}
	return m
}

// turned is the bitmap after a quarter turn clockwise.
func (b bitmap) turned() bitmap {
	t := make(bitmap, len(b[0]))
	for _, row := range slices.Backward(b) {
		for x, pixel := range row {
			t[x] = append(t[x], pixel)
		}
	}
	return t
}

// doubled is the bitmap at twice the size.
func (b bitmap) doubled() (d bitmap) {
	for _, row := range b {
		var wide []byte
		for _, pixel := range row {
			wide = append(wide, pixel, pixel)
		}
		d = append(d, wide, wide)
	}
	return d
}

func (b bitmap) sprite() (s Sprite) {
	blocks := []rune(" ▀▄█")
	for pair := range slices.Chunk(b, 2) {
		line := make([]rune, len(pair[0]))
		for x := range line {
			halves := 0
			for y, row := range pair {
				if row[x] == '#' {
					halves |= 1 << y
				}
			}
			line[x] = blocks[halves]
		}
		s = append(s, string(line))
	}
	return s
}
