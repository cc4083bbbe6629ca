package herochess

import (
	"slices"
	"strconv"
	"time"

	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/ui"
)

// mark is what a square means now. It shows as a ground, and as signs that need no colour.
type mark struct {
	ground      ui.Color
	left, right rune   // beside whoever stands there
	middle      string // on an empty square
}

var (
	markHero    = mark{litBlue, '‹', '›', ""}
	markChosen  = mark{litBlue, '»', '«', ""}
	markStep    = mark{litGreen, 0, 0, "()"}
	markAttack  = mark{litRed, '×', '×', ""}
	markTarget  = mark{litYellow, '◆', '◆', "◆◆"}
	markCopy    = mark{litPurple, '?', '?', ""}
	markTouched = mark{trail, '•', 0, "••"}
	markFallen  = mark{trail, '•', 0, "××"}
)

// An animation of a turn shows the step, then the ability with its sparks, and lets a hit castle blaze a while.
const (
	frameTime   = 110 * time.Millisecond
	stepFrames  = 3
	sparkFrames = stepFrames + 4
	blazeFrames = 20
)

// board is the playing field, as a match and the guide both show it.
type board struct {
	picker
	terrain  terrain
	last     *playedTurn
	lastAt   time.Time // when the last turn arrived; zero if it is old news
	ownTurn  bool      // it was picked here, so its step has been seen already
	noCursor bool
}

// picture is the board in one frame.
type picture struct {
	rules.Position
	marks  [rules.Squares + 1]mark
	sparks []rules.Square
	frame  int
}

// compose fills in a blank picture.
func (b *board) compose(c ui.Canvas, pic *picture) {
	position, stand := b.preview()
	pic.Position = position
	if b.last != nil {
		b.markLast(pic)
		if !b.lastAt.IsZero() && b.phase() == selecting && b.animate(c, pic) {
			return
		}
	}
	for _, s := range b.options() {
		pic.marks[s] = [...]mark{markHero, markStep, markCopy, markTarget}[b.phase()]
		if b.phase() == stepping && b.attacks(s) {
			pic.marks[s] = markAttack
		}
	}
	pic.marks[stand] = markChosen
}

// markLast marks every square that the last turn changed, and points the way of its step.
func (b *board) markLast(pic *picture) {
	t := b.last
	for s := range rules.Nowhere {
		if was := t.before.On(s); was != rules.Nobody && b.game.At(was) == rules.Nowhere {
			pic.marks[s] = markFallen
		} else if was != b.game.On(s) || s == t.To {
			pic.marks[s] = markTouched
		}
	}
	from, to := b.place(t.From), b.place(t.To)
	arrows := [3][3]string{{1: "↑↑"}, {"←←", "", "→→"}, {1: "↓↓"}}
	pic.marks[t.From] = markTouched
	pic.marks[t.From].middle = arrows[to.Y-from.Y+1][to.X-from.X+1]
}

// animate turns the picture into a frame of the last turn, and reports whether that is still unfinished.
func (b *board) animate(c ui.Canvas, pic *picture) (midTurn bool) {
	t, start, frames := b.last, b.lastAt, stepFrames
	if b.ownTurn || t.Turn == rules.Step(t.From, t.To) {
		start = start.Add(-stepFrames * frameTime)
	}
	fallen := t.fallen(&b.game.Position)
	if t.hitsCastle() {
		frames = blazeFrames
	} else if len(fallen) > 0 {
		frames = sparkFrames
	}
	switch frame := c.Animate(start, frameTime, frames); {
	case frame == frames:
	case frame < stepFrames:
		pic.Position = t.before
		pic.marks[pic.Step(t.From, t.To)], pic.marks[t.Copy], pic.marks[t.Target] = markChosen, markCopy, markTarget
		return true
	case frame < sparkFrames:
		for _, h := range fallen {
			pic.sparks = append(pic.sparks, t.before.At(h))
		}
		fallthrough
	default:
		pic.frame = frame
	}
	return false
}

func (t *playedTurn) hitsCastle() bool { return t.To == t.before.Mover.Other().Castle() }

// fallen lists the heroes that the turn removed.
func (t *playedTurn) fallen(after *rules.Position) (gone []rules.Hero) {
	for s := range rules.Nowhere {
		if h := t.before.On(s); h != rules.Nobody && after.At(h) == rules.Nowhere {
			gone = append(gone, h)
		}
	}
	return gone
}

// place is a square's column and row on the screen.
func (b *board) place(s rules.Square) ui.Point {
	if b.bottom == rules.White {
		return ui.Point{X: s.File(), Y: rules.Ranks - 1 - s.Rank()}
	}
	return ui.Point{X: rules.Files - 1 - s.File(), Y: s.Rank()}
}

// draw fills the canvas: a margin for the ranks, the squares, and a row for the files.
func (b *board) draw(c ui.Canvas) {
	w, h := (c.W-rankMargin)/rules.Files, (c.H-1)/rules.Ranks
	pic := new(picture)
	b.compose(c, pic)
	for s := range rules.Nowhere {
		at := b.place(s)
		area := ui.Rect{X: rankMargin + at.X*w, Y: at.Y * h, W: w, H: h}
		c.Zone(area, int(s))
		b.drawSquare(c.Sub(area), pic, s)
		if at.X == 0 {
			c.Right(rankMargin-1, area.Y+h-1, strconv.Itoa(s.Rank()+1), b.labelStyle(s.Rank() == b.cursor.Rank()))
		}
		if at.Y == 0 {
			c.Set(area.X+w/2-1, c.H-1, rune('a'+s.File()), b.labelStyle(s.File() == b.cursor.File()))
		}
	}
}

func (b *board) labelStyle(atCursor bool) ui.Style {
	if atCursor && !b.noCursor {
		return ui.Accent.Bold()
	}
	return ui.Muted.Ink()
}

func (b *board) drawSquare(c ui.Canvas, pic *picture, s rules.Square) {
	m, land, h := pic.marks[s], b.terrain[s.Rank()][s.File()], pic.On(s)
	ground := m.ground
	if ground == 0 {
		ground = groundOf(c, land, (s.File()+s.Rank())%2)
	}
	c.Fill(c.Bounds(), ' ', ui.Plain.On(ground))

	foot, occupied := c.H-1, true
	switch {
	case s == rules.White.Castle():
		drawCastle(c, rules.White, pic.Lives[rules.White], pic.frame)
	case s == rules.Black.Castle():
		drawCastle(c, rules.Black, pic.Lives[rules.Black], pic.frame)
	case h != rules.Nobody:
		drawHero(c, h, pic.Stunned(h), m == markTarget)
	case m.ground != 0:
		c.Center(foot, m.middle, ebony.Ink())
		occupied = false
	default:
		drawLand(c, land, s)
	}
	if sign := ebony.Ink().On(ground); occupied && m.left != 0 {
		c.Set(0, foot, m.left, sign)
		if m.right != 0 {
			c.Set(c.W-1, foot, m.right, sign)
		}
	}
	if c.H == 1 && h != rules.Nobody && pic.Stunned(h) {
		c.Set(c.W-1, 0, 'z', ebony.Ink())
	}
	if slices.Contains(pic.sparks, s) {
		drawSparks(c, pic.frame, h != rules.Nobody)
	}
	if s == b.cursor && !b.noCursor {
		drawCursor(c)
	}
}
