package bingo

import (
	"slices"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// layout places the two sides, each a heading over a board, and the rows of text under them.
type layout struct {
	grid    grid
	origins [2]ui.Point
	heading int // rows
	story   int // the row; the calls come under it
}

// The full layout has the boards side by side. The compact one stacks them, to keep the words readable.
var (
	fullLayouts = [maxSize + 1]layout{
		3: {grid{3, 11, 3, 1}, [2]ui.Point{{X: 2, Y: 1}, {X: 43, Y: 1}}, 2, 16},
		4: {grid{4, 8, 2, 1}, [2]ui.Point{{X: 2, Y: 1}, {X: 43, Y: 1}}, 2, 16},
		5: {grid{5, 7, 2, 1}, [2]ui.Point{{}, {X: 41}}, 1, 16},
	}
	compactLayouts = [maxSize + 1]layout{
		3: {grid{3, 15, 1, 1}, [2]ui.Point{{X: 1}, {X: 1, Y: 7}}, 1, 14},
		4: {grid{4, 11, 1, 0}, [2]ui.Point{{X: 1}, {X: 1, Y: 6}}, 1, 14},
		5: {grid{5, 9, 1, 0}, [2]ui.Point{{}, {Y: 7}}, 1, 14},
	}
)

func (l layout) side(i int) ui.Rect {
	return ui.Rect{X: l.origins[i].X, Y: l.origins[i].Y, W: l.grid.width(), H: l.heading + l.grid.height()}
}

func (l layout) board(side ui.Canvas) ui.Canvas {
	return side.Sub(ui.Rect{Y: l.heading, W: side.W, H: l.grid.height()})
}

// The show of a call, in frames: the pointer rests, then a check mark blinks three times.
const (
	frameTime   = 130 * time.Millisecond
	pointFrames = 4
	showFrames  = pointFrames + 3*2
)

// board is one side as the show has it so far.
type board struct {
	seat   games.Seat
	words  []string
	marked cells
	due    int // the cell that the call being shown is about to mark, or -1
}

func (s *screen) Draw(c ui.Canvas) {
	l := compactLayouts[s.view.Size]
	if c.W >= 80 && c.H >= 20 {
		c, l = c.Middle(80, 20), fullLayouts[s.view.Size]
	} else {
		c = c.Middle(50, 17)
	}
	if s.editor != nil {
		s.editor.draw(c, l, &s.view)
		clock, style := s.countdown(c)
		c.Right(c.W-l.origins[0].X, l.story+1, clock, style)
		return
	}
	frame, speed := showFrames, max(s.scene.Rate, 1)
	tick := time.Duration(float64(frameTime) / speed)
	if !s.called.IsZero() {
		const alike = pointFrames - 1 // frames that need no drawing of their own
		frame = alike + c.Animate(s.called.Add(alike*tick), tick, showFrames-alike)
	}
	showing := frame < showFrames
	if showing {
		c.Suspense()
	}
	for i, b := range s.boards(showing) {
		s.drawSide(c.Sub(l.side(i)), l, b, frame)
	}
	if !s.called.IsZero() && s.lastCallMadeLine() {
		if c.Still {
			tick = 0
		}
		c.Bell(s.called.Add(tick * showFrames))
	}
	s.drawStory(c, l, showing)
	s.drawCalls(c.Sub(ui.Rect{X: l.origins[0].X, Y: c.H - 1, W: c.W - 2*l.origins[0].X, H: 1}))
}

// boards gives the near side and the far one, as they are or as they were before the last call.
func (s *screen) boards(beforeCall bool) [2]board {
	near := max(s.scene.Seat, 0)
	boards := [2]board{
		{near, s.view.Board, cellsOf(s.view.Marked), -1},
		{1 - near, s.view.Theirs, cellsOf(s.view.TheirMarked), -1},
	}
	for i := range boards {
		if b := &boards[i]; beforeCall {
			if b.due = s.lastCall().Cells[b.seat] - 1; b.due >= 0 {
				b.marked &^= 1 << b.due
			}
		}
	}
	return boards
}

func (s *screen) lastCall() call { return s.view.Calls[len(s.view.Calls)-1] }

func (s *screen) lastCallMadeLine() bool {
	for i, b := range s.boards(true) {
		if lines, _ := fullLines(s.view.Size, b.marked); lines < s.view.Lines[i] {
			return true
		}
	}
	return false
}

func (s *screen) drawSide(c ui.Canvas, l layout, b board, frame int) {
	lines, lit := fullLines(s.view.Size, b.marked)
	own, showing := b.seat == s.scene.Seat, frame < showFrames
	s.drawHeading(c, b.seat, lines, showing)
	l.grid.draw(l.board(c), own, func(cell int) tile {
		t := tile{text: s.view.spell(b.words[cell]).within(c.Lang, l.grid.room()), chosen: own && s.calling() && cell == s.cursor}
		caller := showing && s.lastCall().Seat == b.seat
		switch {
		case lit.has(cell):
			t.shade = onLine
		case b.marked.has(cell):
			t.shade = marked
		case cell == b.due && frame >= pointFrames:
			if t.chosen = false; (frame-pointFrames)%2 == 0 {
				t.shade = marked
			}
		case cell == b.due && caller:
			t.sign, t.chosen = "▼", true
		case !own && (showing || !s.scene.Over()):
			t.text, t.shade = "?", hidden
		}
		if caller && frame < pointFrames && cell != b.due {
			t.chosen = false // one pointer at a time
		}
		return t
	})
}

func (s *screen) drawHeading(c ui.Canvas, seat games.Seat, lines int, showing bool) {
	x := c.Right(c.W, 0, strings.Repeat(" ☆", max(s.view.Size-lines, 0)), ui.Muted.Ink())
	x = c.Right(x, 0, strings.Repeat(" ★", min(lines, s.view.Size)), ui.Red.Bold())
	x = c.Right(x, 0, c.In(say.Count(lines, "line", "lines", "줄")), ui.Muted.Ink())
	name, style := c.In(s.name(seat)), ui.Plain.Bold()
	if seat == s.scene.Seat {
		style = ui.Accent.Bold()
	}
	if seat == s.view.Turn && !s.scene.Over() && !showing {
		name = "▸ " + name
	}
	c.Put(0, 0, ui.Fit(name, x-1), style)
}

func (s *screen) name(seat games.Seat) say.Text {
	player := s.scene.Players[seat]
	if i := slices.IndexFunc(cpuChoices, func(c games.Choice) bool { return c.ID == player.CPU }); i >= 0 {
		return say.Raw("CPU (%s)").F(cpuChoices[i].Name)
	}
	return say.Raw(player.Name)
}

// drawCalls lists as many calls as fit, the latest first.
func (s *screen) drawCalls(c ui.Canvas) {
	if len(s.view.Calls) == 0 {
		return
	}
	x := c.Say(0, 0, say.T("Calls", "부른 낱말"), ui.Muted.Ink()) + 2
	for i, made := range slices.Backward(s.view.Calls) {
		text, style := s.view.spell(made.Word).in(c.Lang), ui.Plain
		if made.Seat == s.scene.Seat {
			style = ui.Accent.Ink()
		}
		if i < len(s.view.Calls)-1 {
			text = "‹ " + text
		}
		if x+ui.Width(text) >= c.W {
			c.Put(min(x, c.W-1), 0, "…", ui.Muted.Ink())
			return
		}
		x = c.Put(x, 0, text, style) + 1
	}
}
