package ui

import (
	"slices"
	"strings"
	"sync"
	"time"
)

// Point is a cell's place, from 0.
type Point struct{ X, Y int }

// Row is one line of a frame, as the server sends it to a terminal.
type Row struct {
	// Text holds text, SGR and moves along the row, starts and ends unstyled, and is drawn on an erased line.
	Text []byte
	// Fingerprint is the same only for rows that look the same, and 0 for a blank one.
	Fingerprint uint64
}

// Frame is one finished picture. A game meets it only in its tests. Terminals may share one that is never redrawn.
type Frame struct {
	Rows     []Row
	Cursor   *Point    // nil hides the cursor
	Next     time.Time // when to draw again; zero for never
	Bell     time.Time // the latest moment that asked for the bell
	Suspense bool
	Faults   []string // what was cut off or has no ASCII form; tests want none
	zones    []zone
}

// zone is small, since each terminal keeps dozens.
type zone struct {
	left, top, right, bottom int16 // of the part that shows
	x, y                     int32 // of its origin
	id                       int
	key                      Key
}

// Aim turns a click on the terminal into a click on a zone, or into a button's key.
func (f Frame) Aim(click Input) (aimed Input, hit bool) {
	for _, z := range slices.Backward(f.zones) {
		switch {
		case click.X < int(z.left), click.X >= int(z.right), click.Y < int(z.top), click.Y >= int(z.bottom):
		case z.key != "":
			return Input{Key: z.key, At: click.At}, true
		default:
			return Input{Key: Click, Zone: z.id, X: click.X - int(z.x), Y: click.Y - int(z.y), At: click.At}, true
		}
	}
	return Input{}, false
}

// Sheets are pooled, so an idle player holds none.
var sheets = sync.Pool{New: func() any { return new(sheet) }}

// Draw makes a frame of w by h cells.
func Draw(w, h int, look Look, now time.Time, draw func(Canvas)) (f Frame) {
	f.Redraw(w, h, look, now, draw)
	return f
}

// Redraw is Draw into the memory of an old frame, which spoils any copy of that.
// With thousands connected, each garbage collection delays keys, so frames make no garbage.
func (f *Frame) Redraw(w, h int, look Look, now time.Time, draw func(Canvas)) {
	s := sheets.Get().(*sheet)
	defer sheets.Put(s)
	s.Look, s.Now, s.width, s.frame = look, now, w, Frame{zones: f.zones[:0]}
	s.cells = slices.Grow(s.cells[:0], w*h)[:w*h]
	clear(s.cells)
	s.clusters = s.clusters[:0]
	draw(Canvas{W: w, H: h, sheet: s, clip: Rect{0, 0, w, h}})

	rows := f.Rows
	if len(rows) != h {
		rows = make([]Row, h)
	}
	for y := range rows {
		if sum := s.fingerprint(y); sum != rows[y].Fingerprint {
			rows[y] = Row{append(rows[y].Text[:0], s.encode(y)...), sum}
		}
	}
	*f, s.frame = s.frame, Frame{}
	f.Rows = rows
}

// String is the rows, joined by newlines.
func (f Frame) String() string {
	rows := make([]string, len(f.Rows))
	for y, row := range f.Rows {
		rows[y] = string(row.Text)
	}
	return strings.Join(rows, "\n")
}
