package ui

import (
	"slices"
	"strconv"
	"sync"
	"time"
	"unicode/utf8"
)

// Point is a cell's place, from 0.
type Point struct{ X, Y int }

// Frame is one finished picture. It is never changed, so terminals may share it.
type Frame struct {
	// Content is one line for each row, joined by newlines. A line holds text, SGR and
	// cursor-forward sequences, starts and ends unstyled, and is drawn on an erased row.
	Content  string
	Cursor   *Point    // nil hides the cursor
	Next     time.Time // when to draw again; zero for never
	Bell     time.Time // the latest moment that asked for the bell
	Suspense bool
	Faults   []string // what was cut off or has no ASCII form; tests want none
	zones    []zone
}

type zone struct {
	area Rect
	x, y int
	id   int
	key  Key
}

// Aim turns a click on the terminal into a click on a zone, or into a button's key.
func (f Frame) Aim(click Input) (aimed Input, hit bool) {
	for _, z := range slices.Backward(f.zones) {
		switch {
		case !z.area.has(click.X, click.Y):
		case z.key != "":
			return Input{Key: z.key, At: click.At}, true
		default:
			return Input{Key: Click, Zone: z.id, X: click.X - z.x, Y: click.Y - z.y, At: click.At}, true
		}
	}
	return Input{}, false
}

type cell struct {
	r     rune // 0 for a blank
	style Style
}

// wideTail fills the second cell of a wide character.
const wideTail = -1

// sheet is the scratch space of one Draw. Sheets are pooled, so an idle player holds none.
type sheet struct {
	Look
	Now   time.Time
	width int
	cells []cell
	out   []byte
	frame Frame
}

var sheets = sync.Pool{New: func() any { return new(sheet) }}

// Draw makes a frame of w by h cells.
func Draw(w, h int, look Look, now time.Time, draw func(Canvas)) Frame {
	s := sheets.Get().(*sheet)
	defer sheets.Put(s)
	s.Look, s.Now, s.width, s.frame = look, now, w, Frame{}
	s.cells = slices.Grow(s.cells[:0], w*h)[:w*h]
	clear(s.cells)
	draw(Canvas{W: w, H: h, sheet: s, clip: Rect{0, 0, w, h}})

	s.out = s.out[:0]
	for y := range h {
		if y > 0 {
			s.out = append(s.out, '\n')
		}
		s.appendRow(s.cells[y*w : (y+1)*w])
	}
	s.frame.Content = string(s.out)
	return s.frame
}

func (s *sheet) store(x, y int, r rune, width int, style Style) {
	row := s.cells[y*s.width : (y+1)*s.width]
	// Half of a wide character cannot stay behind.
	if row[x].r == wideTail {
		row[x-1].r = 0
	}
	if end := x + width; end < len(row) && row[end].r == wideTail {
		row[end].r = 0
	}
	if style.BG == 0 {
		style.BG = row[x].style.BG
	}
	if s.Depth == NoColor {
		style.FG, style.BG = 0, 0
	}
	if r == ' ' {
		r = 0
		if style.attrs&(underline|reverse) == 0 {
			style = Style{BG: style.BG}
		}
	}
	row[x] = cell{r, style}
	if width == 2 {
		row[x+1] = cell{wideTail, style}
	}
}

func (s *sheet) fault(kind, what string) {
	const most = 8
	if len(s.frame.Faults) < most && !slices.Contains(s.frame.Faults, kind+what) {
		s.frame.Faults = append(s.frame.Faults, kind+what)
	}
}

func (s *sheet) appendRow(row []cell) {
	out, pen, gap := s.out, Plain, 0
	for _, c := range row {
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
}

// appendGap steps over blank cells: with spaces where they are short and would not show the pen.
func appendGap(out []byte, cells int, pen Style) []byte {
	const spaces = "    "
	if cells <= len(spaces) && pen.BG == 0 && pen.attrs&^bold == 0 {
		return append(out, spaces[:cells]...)
	}
	return append(strconv.AppendInt(append(out, "\x1b["...), int64(cells), 10), 'C')
}
