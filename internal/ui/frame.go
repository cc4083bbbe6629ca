package ui

import (
	"slices"
	"strings"
	"sync"
	"time"
)

// Point is a cell's place, from 0.
type Point struct{ X, Y int }

// Frame is one finished picture. It is never changed, so terminals may share it.
type Frame struct {
	// A row holds text, SGR and cursor-forward sequences, starts and ends unstyled, and is drawn on an erased line.
	Rows     []string
	Cursor   *Point    // nil hides the cursor
	Next     time.Time // when to draw again; zero for never
	Bell     time.Time // the latest moment that asked for the bell
	Suspense bool
	Faults   []string // what was cut off or has no ASCII form; tests want none

	zones  []zone
	look   Look
	prints []uint64 // of the rows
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

// Sheets are pooled, so an idle player holds none.
var sheets = sync.Pool{New: func() any { return new(sheet) }}

// Draw makes a frame of w by h cells.
func Draw(w, h int, look Look, now time.Time, draw func(Canvas)) Frame {
	return Frame{}.Redraw(w, h, look, now, draw)
}

// Redraw is Draw for the frame that follows f. The two share what has not changed.
func (f Frame) Redraw(w, h int, look Look, now time.Time, draw func(Canvas)) Frame {
	s := sheets.Get().(*sheet)
	defer sheets.Put(s)
	s.Look, s.Now, s.width, s.zones, s.frame = look, now, w, s.zones[:0], Frame{}
	s.cells = slices.Grow(s.cells[:0], w*h)[:w*h]
	clear(s.cells)
	draw(Canvas{W: w, H: h, sheet: s, clip: Rect{0, 0, w, h}})

	next := s.frame
	next.Rows, next.prints, next.look, next.zones = make([]string, h), make([]uint64, h), look, f.zones
	for y := range h {
		next.prints[y] = fingerprint(s.row(y))
		if look == f.look && y < len(f.prints) && next.prints[y] == f.prints[y] {
			next.Rows[y] = f.Rows[y]
		} else {
			next.Rows[y] = string(s.spell(s.row(y)))
		}
	}
	if !slices.Equal(s.zones, f.zones) {
		next.zones = slices.Clone(s.zones)
	}
	return next
}

// String is the rows, joined by newlines.
func (f Frame) String() string { return strings.Join(f.Rows, "\n") }
