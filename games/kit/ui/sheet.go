package ui

import (
	"iter"
	"math/bits"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"
)

// sheet is the scratch space of one Draw.
type sheet struct {
	Look
	Now      time.Time
	width    int
	cells    []cell
	clusters []cluster
	out      []byte
	frame    Frame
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
	if row[from].glyph() == wideTail {
		row[from-1] = row[from-1].withGlyph(0)
	}
	if to < len(row) && row[to].glyph() == wideTail {
		row[to] = row[to].withGlyph(0)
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

// addMark puts a mark on the letter in a cell.
func (s *sheet) addMark(at *cell, mark rune) {
	if at.glyph() < firstCluster {
		s.clusters = append(s.clusters, cluster{at.glyph()})
		*at = at.withGlyph(firstCluster + rune(len(s.clusters)-1))
	}
	runes := s.clusters[at.glyph()-firstCluster][:]
	if free := slices.Index(runes, 0); free >= 0 {
		runes[free] = mark
	}
}

func (s *sheet) fault(kind, what string) {
	const most = 8
	if len(s.frame.Faults) < most && !slices.Contains(s.frame.Faults, kind+what) {
		s.frame.Faults = append(s.frame.Faults, kind+what)
	}
}

// encode returns a row as a terminal takes it, valid until the next call.
func (s *sheet) encode(y int) []byte {
	out, pen, gap, adrift := s.out[:0], Plain, 0, false
	for x, c := range s.row(y) {
		r, style := c.glyph(), c.style()
		switch {
		case c == 0:
			gap++
			continue
		case r == wideTail:
			continue
		case gap > 0:
			out, gap = appendGap(out, gap, pen), 0
		}
		var itsMarks []rune
		if r >= firstCluster {
			runes := s.clusters[r-firstCluster][:]
			r, itsMarks = runes[0], runes[1:]
		}
		if adrift && !widthVaries(r) {
			out = appendCSI(out, x+1, 'G') // the rest of the row stays in its columns
		}
		adrift = widthVaries(r)
		if style != pen && (r != 0 || style != Style{BG: pen.BG} || pen.attrs&^bold != 0) {
			out, pen = style.appendSGR(out, s.Look), style
		}
		out = utf8.AppendRune(out, max(r, ' '))
		for _, mark := range itsMarks {
			if mark != 0 {
				out = utf8.AppendRune(out, mark)
			}
		}
	}
	if pen != Plain {
		out = append(out, "\x1b[m"...)
	}
	s.out = out
	return out
}

// widthVaries reports whether r is of the scripts of South and South-East Asia, whose syllables terminals measure differently.
func widthVaries(r rune) bool { return r >= '\u0900' && r < '\u1d00' }

// appendGap steps over blank cells: with spaces where they are short and would not show the pen.
func appendGap(out []byte, cells int, pen Style) []byte {
	const spaces = "    "
	if cells <= len(spaces) && pen.BG == 0 && pen.attrs&^bold == 0 {
		return append(out, spaces[:cells]...)
	}
	return appendCSI(out, cells, 'C')
}

func appendCSI(out []byte, n int, final byte) []byte {
	return append(strconv.AppendInt(append(out, "\x1b["...), int64(n), 10), final)
}

// fingerprint tells whether a row has changed, far sooner than encoding it would.
func (s *sheet) fingerprint(y int) (sum uint64) {
	shades := uint64(s.Theme)<<16 | uint64(s.Depth)<<24
	for x, c := range s.row(y) {
		if c != 0 {
			sum = mix(sum, uint64(c)^(uint64(x+1)|shades)*scatter)
		}
	}
	if len(s.clusters) == 0 {
		return sum
	}
	for _, c := range s.row(y) {
		if c.glyph() >= firstCluster {
			for _, r := range s.clusters[c.glyph()-firstCluster] {
				sum = mix(sum, uint64(r))
			}
		}
	}
	return sum
}

// scatter is 2⁶⁴ over the golden ratio. Multiplying by it spreads a small number over all the bits.
const scatter = 0x9e3779b97f4a7c15

func mix(sum, next uint64) uint64 {
	high, low := bits.Mul64(sum^next, scatter)
	return high ^ low
}
