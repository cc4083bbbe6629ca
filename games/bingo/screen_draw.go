package bingo

import (
	"slices"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// The show of a call, in frames: the pointer rests, then a check mark blinks three times.
const (
	frameTime   = 130 * time.Millisecond
	pointFrames = 4
	showFrames  = pointFrames + 3*2
)

// board is one side as the show of the last call has it so far.
type board struct {
	seat   games.Seat
	frame  int
	marked cells
	due    int // the cell that the call is about to mark, or -1
}

func (b board) showing() bool { return b.frame < showFrames }

// blinking reports whether a cell's new mark is lit in this frame.
func (b board) blinking(cell int) bool {
	return cell == b.due && b.frame >= pointFrames && (b.frame-pointFrames)%2 == 0
}

func (s *screen) Draw(c ui.Canvas) {
	l := arrange(c.W, c.H, s.view.Size, s.view.party())
	if s.editor != nil {
		s.drawEditor(c, l)
		return
	}
	frame := s.animate(c)
	boards := s.boards(frame)
	switch {
	case s.view.party() && s.scene.Over() && frame == showFrames:
		s.drawGallery(c)
		return
	case !s.view.party():
		s.drawBoard(c.Sub(l.own), boards[0])
		s.drawBoard(c.Sub(l.others), boards[1])
	case s.scene.Seat == games.Watcher || s.sides[s.scene.Seat].Out:
		l.story = ui.Rect{Y: c.H - storyRows, W: c.W, H: storyRows}
		s.drawCards(c.Sub(ui.Rect{W: c.W, H: l.story.Y}), boards)
	default:
		s.drawBoard(c.Sub(l.own), boards[0])
		others := c.Sub(l.others)
		if y := s.drawCards(others, boards[1:]); others.H-y >= storyRows {
			s.drawHistory(others.Sub(ui.Rect{Y: y, W: others.W, H: others.H - y}), frame)
			l.story.H-- // which leaves no row to list the calls again
		}
	}
	s.drawStory(c.Sub(l.story), frame)
}

// animate runs the show of the last call, and returns its frame.
func (s *screen) animate(c ui.Canvas) int {
	if s.called.IsZero() {
		return showFrames
	}
	const alike = pointFrames - 1 // frames that need no drawing of their own
	tick := time.Duration(float64(frameTime) / max(s.scene.Rate, 1))
	frame := alike + c.Animate(s.called.Add(alike*tick), tick, showFrames-alike)
	if frame < showFrames {
		c.Suspense()
	}
	if c.Still {
		tick = 0
	}
	if s.lastCallMadeLine() {
		c.Bell(s.called.Add(tick * showFrames))
	}
	return frame
}

// boards gives the near side and then the others, in the order of their turns.
func (s *screen) boards(frame int) []board {
	boards := make([]board, len(s.sides))
	for i := range boards {
		seat := (max(s.scene.Seat, 0) + games.Seat(i)) % games.Seat(len(boards))
		b := board{seat: seat, frame: frame, marked: cellsOf(s.sides[seat].Marked), due: -1}
		if b.showing() {
			if b.due = s.lastCall().Cells[seat] - 1; b.due >= 0 {
				b.marked &^= 1 << b.due
			}
		}
		boards[i] = b
	}
	return boards
}

func (s *screen) lastCall() call { return s.view.Calls[len(s.view.Calls)-1] }

// lastCallMadeLine looks only at the player's own board at a party, where lines are many.
func (s *screen) lastCallMadeLine() bool {
	return slices.ContainsFunc(s.boards(0), func(b board) bool {
		return b.due >= 0 && linesFinishedBy(s.view.Size, b.marked, b.due) > 0 && (!s.view.party() || b.seat == s.scene.Seat)
	})
}

// drawBoard draws a board with its words, under its heading.
func (s *screen) drawBoard(c ui.Canvas, b board) {
	g, heading, area := underHeading(c, s.view.Size)
	s.drawHeading(heading, b)
	own, caller := b.seat == s.scene.Seat, b.showing() && s.lastCall().Seat == b.seat
	g.draw(area, own, func(cell int) tile {
		t := tile{text: s.view.spell(s.sides[b.seat].Board[cell]).within(c.Lang, g.room()), chosen: own && s.calling() && cell == s.cursor}
		switch {
		case b.marked.has(cell):
			t.shade, t.lines = marked, linesThrough(g.size, b.marked, cell)
		case cell == b.due && b.frame >= pointFrames:
			if t.chosen = false; b.blinking(cell) {
				t.shade = marked
			}
		case cell == b.due && caller:
			t.sign, t.chosen = "▼", true
		case !own && (b.showing() || !s.scene.Over()):
			t.text, t.shade = "?", hidden
		}
		if caller && b.frame < pointFrames && cell != b.due {
			t.chosen = false // one pointer at a time
		}
		return t
	})
}

func (s *screen) drawHeading(c ui.Canvas, b board) {
	lines := fullLines(s.view.Size, b.marked)
	x := c.Right(c.W, 0, strings.Repeat(" ☆", max(s.view.Size-lines, 0)), ui.Muted.Ink())
	x = c.Right(x, 0, strings.Repeat(" ★", min(lines, s.view.Size)), ui.Red.Bold())
	note := say.Count(lines, "line", "lines", "줄")
	if s.view.party() {
		note = s.partyNote(b)
	}
	x = c.Right(x, 0, c.In(note), ui.Muted.Ink())
	s.drawName(c.Sub(ui.Rect{W: x - 1, H: 1}), b)
}

// partyNote is what a heading says beside the stars.
func (s *screen) partyNote(b board) say.Text {
	switch {
	case s.sides[b.seat].Out:
		return say.T("out", "기권")
	case s.scene.Over() && !b.showing():
		score, place := s.scene.Result[b.seat].Score, 1
		for seat, other := range s.scene.Result {
			place += star(other.Score > score && !s.sides[seat].Out)
		}
		return say.Join(" · ", say.Place(place), say.Count(score, "point", "points", "점"))
	case s.oneAway(b):
		return say.T("one away!", "하나 남음!")
	}
	return say.Text{}
}

// oneAway reports whether one more mark could give a board its bingo.
func (s *screen) oneAway(b board) bool {
	for cell := range s.view.Marked {
		if fullLines(s.view.Size, b.marked|1<<cell) >= s.view.Size {
			return !s.sides[b.seat].Out
		}
	}
	return false
}

// drawName points at the seat in turn. At a party it ticks those who had the word that another has just called.
func (s *screen) drawName(c ui.Canvas, b board) {
	name, style := c.In(s.name(b.seat)), ui.Plain.Bold()
	switch {
	case s.sides[b.seat].Out:
		style = ui.Muted.Ink()
	case s.view.party() && !s.scene.Over() && b.frame >= pointFrames && len(s.view.Calls) > 0 && s.lastCall().helped(b.seat):
		name, style = "✓"+name, ui.Green.Bold()
	case b.seat == s.scene.Seat:
		style = ui.Accent.Bold()
	}
	if b.seat == s.view.Turn && !s.scene.Over() && !b.showing() {
		name, style = "▸"+name, style.Underline()
	}
	c.Put(0, 0, ui.Fit(name, c.W), style)
}

func (s *screen) name(seat games.Seat) say.Text {
	player := s.scene.Players[seat]
	if t := temperamentOf(player.CPU); t != nil {
		return t.name
	}
	if i := slices.IndexFunc(cpuChoices, func(c games.Choice) bool { return c.ID == player.CPU }); i >= 0 {
		return say.Raw("CPU (%s)").F(cpuChoices[i].Name)
	}
	return say.Raw(player.Name)
}
