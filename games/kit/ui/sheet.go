package ui

import (
	"iter"
	"math/bits"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"
)

type cell struct {
	r     rune // 0 for a blank
	style Style
}

// wideTail fills the second cell of a wide character.
const wideTail = -1

// sheet is the scratch space of one Draw.
type sheet struct {
	Look
	Now   time.Time
	width int
	cells []cell
	out   []byte
	frame Frame
}

func (s *sheet) row(y int) []cell { return s.cells[y*s.width : (y+1)*s.width] }

// showing returns the part of a style that the terminal can show.
func (s *sheet) showing(style Style) Style {
	if s.Depth == NoColor {
		style.FG, style.BG = 0, 0
	}
	return style
}

// makeRoom blanks the halves of wide characters that covering from..to would leave behind.
func makeRoom(row []cell, from, to int) {
	if row[from].r == wideTail {
		row[from-1].r = 0
	}
	if to < len(row) && row[to].r == wideTail {
		row[to].r = 0
	}
}

// uncover yields an area's rows, each ready to be overwritten.
func (s *sheet) uncover(area Rect) iter.Seq[[]cell] {
	return func(yield func([]cell) bool) {
		for y := area.Y; y < area.Y+area.H && area.W > 0; y++ {
			row := s.row(y)
			if makeRoom(row, area.X, area.X+area.W); !yield(row[area.X : area.X+area.W]) {
				return
			}
		}
	}
}

// newCell drops what a space would not show, so that cells which look alike are equal.
func newCell(r rune, style Style) cell {
	switch {
	case r != ' ':
		return cell{r, style}
	case style.attrs&(underline|reverse) != 0:
		return cell{0, style}
	}
	return cell{0, Style{BG: style.BG}}
}

// cover keeps the old ground, unless the new cell has its own.
func (old *cell) cover(with cell) {
	if with.style.BG == 0 {
		with.style.BG = old.style.BG
	}
	*old = with
}

func (s *sheet) fault(kind, what string) {
	const most = 8
	if len(s.frame.Faults) < most && !slices.Contains(s.frame.Faults, kind+what) {
		s.frame.Faults = append(s.frame.Faults, kind+what)
	}
}

// spell returns a row as a terminal takes it, valid until the next call.
func (s *sheet) spell(y int) []byte {
	out, pen, gap := s.out[:0], Plain, 0
	for _, c := range s.row(y) {
		switch {
		case c == cell{}:
			gap++
			continue
		case c.r == wideTail:
			continue
		case gap > 0:
			out, gap = appendGap(out, gap, pen), 0
		}
		if c.style != pen && (c.r != 0 || c.style != Style{BG: pen.BG} || pen.attrs&^bold != 0) {
			out, pen = c.style.appendSGR(out, s.Look), c.style
		}
		out = utf8.AppendRune(out, max(c.r, ' '))
	}
	if pen != Plain {
		out = append(out, "\x1b[m"...)
	}
	s.out = out
	return out
}

// appendGap steps over blank cells: with spaces where they are short and would not show the pen.
func appendGap(out []byte, cells int, pen Style) []byte {
	const spaces = "    "
	if cells <= len(spaces) && pen.BG == 0 && pen.attrs&^bold == 0 {
		return append(out, spaces[:cells]...)
	}
	return append(strconv.AppendInt(append(out, "\x1b["...), int64(cells), 10), 'C')
}

// fingerprint tells whether a row has changed, far sooner than spelling it would.
func (s *sheet) fingerprint(y int) (sum uint64) {
	const odd, runeBits = 0x9e3779b97f4a7c15, 1<<21 - 1
	shades := uint64(s.Theme)<<56 | uint64(s.Depth)<<60
	for x, c := range s.row(y) {
		if c != (cell{}) {
			packed := uint64(c.r&runeBits) | uint64(c.style.FG)<<21 | uint64(c.style.BG)<<29 | uint64(c.style.attrs)<<37 | uint64(x)<<40 | shades
			high, low := bits.Mul64(sum^packed, odd)
			sum = high ^ low
		}
	}
	return sum
}
