package ui

import (
	"unicode"

	"arcade.host/arcade/games/kit/internal/marks"
)

// cell packs a glyph and its style into one word, so that cells are cheap to clear, compare and hash.
// From the lowest bit, it holds 24 bits of glyph, 8 of attributes, 16 of ink and 16 of ground.
type cell uint64

const (
	glyphBits  cell = 1<<24 - 1
	groundBits cell = 0xffff << 48
)

// A glyph is a character, 0 for a blank, or one of these.
const (
	wideTail     = unicode.MaxRune + 1 // the second cell of a wide character
	firstCluster = wideTail + 1        // and upwards: a place in the sheet's clusters
)

// cluster is a letter and the marks that share its cell, followed by zeros.
type cluster [1 + marks.Most]rune

func pack(glyph rune, style Style) cell {
	return cell(glyph)&glyphBits | cell(style.attrs)<<24 | cell(style.FG)<<32 | cell(style.BG)<<48
}

// newCell drops what a space would not show, so that cells which look alike are equal.
func newCell(r rune, style Style) cell {
	switch {
	case r != ' ':
		return pack(r, style)
	case style.attrs&(underline|reverse) != 0:
		return pack(0, style)
	}
	return pack(0, Style{BG: style.BG})
}

func (c cell) glyph() rune { return rune(c & glyphBits) }

func (c cell) style() Style {
	return Style{FG: Color(c >> 32), BG: Color(c >> 48), attrs: uint8(c >> 24)}
}

func (c cell) withGlyph(glyph rune) cell { return c&^glyphBits | cell(glyph) }

// over keeps the old cell's ground, unless this one has its own.
func (c cell) over(old cell) cell {
	if c&groundBits == 0 {
		return c | old&groundBits
	}
	return c
}
