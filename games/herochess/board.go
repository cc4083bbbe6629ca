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
	markHint    = mark{litYellow, '▸', '◂', "▸◂"}
	markTouched = mark{trail, '•', 0, "••"}
	markFallen  = mark{trail, '•', 0, "××"}
)

// board is the playing field, as a match, its review and the guide all show it.
type board struct {
	picker
	terrain  terrain
	last     *playedTurn
	lastAt   time.Time // when the last turn arrived; zero if it is old news
	phased   bool      // it is shown phase by phase, because it was not picked here
	speed    float64   // of a fast replay
	hint     rules.Turn
	plan     *rules.Turn // a turn to show as if it were being picked
	threats  bool        // what the enemy could remove or hit is marked
	noCursor bool
}

// picture is the board in one frame.
type picture struct {
	rules.Position
	marks      [rules.Squares + 1]mark
	threatened [rules.Squares + 1]bool
	sparks     []rules.Square
	frame      int
}

// compose fills in a blank picture.
func (b *board) compose(c ui.Canvas, pic *picture) {
	position, stand := b.preview()
	pic.Position = position
	if b.plan != nil {
		markPlan(pic, *b.plan)
		return
	}
	if now, showing := b.shownPhase(c); showing {
		b.markPhase(pic, now)
		return
	}
	if b.last != nil {
		b.markLast(pic)
		b.addEffects(c, pic)
	}
	for _, s := range b.options() {
		pic.marks[s] = [...]mark{markHero, markStep, markCopy, markTarget}[b.phase()]
		if b.phase() == stepping && b.attacks(s) {
			pic.marks[s] = markAttack
		}
	}
	pic.marks[stand] = markChosen
	if s, following := b.hinted(); following {
		pic.marks[s] = markHint
	}
	if b.threats {
		pic.threatened = threats(position, b.defender())
	}
}

// defender is the side that threats are shown against: the one that is being played here.
func (b *board) defender() rules.Side {
	if b.active {
		return b.game.Mover
	}
	return b.bottom
}

// hinted is the hint's choice for the present phase, if the choices so far have followed it.
func (b *board) hinted() (s rules.Square, following bool) {
	now := b.phase()
	return *now.choice(&b.hint), b.active && b.hint != noTurn && b.fits(b.hint)
}

// markPlan lights every choice of a turn that has not been made.
func markPlan(pic *picture, t rules.Turn) {
	pic.marks[t.To] = markStep
	if pic.On(t.To) != rules.Nobody || t.To == pic.Mover.Other().Castle() {
		pic.marks[t.To] = markAttack
	}
	pic.marks[t.Copy] = markCopy
	pic.marks[t.Target] = markTarget
	pic.marks[t.From] = markChosen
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
	from, to := place(t.From, b.bottom), place(t.To, b.bottom)
	arrows := [3][3]string{{1: "↑↑"}, {"←←", "", "→→"}, {1: "↓↓"}}
	pic.marks[t.From] = markTouched
	pic.marks[t.From].middle = arrows[to.Y-from.Y+1][to.X-from.X+1]
}

// place is a square's column and row on the screen.
func place(s rules.Square, bottom rules.Side) ui.Point {
	if bottom == rules.White {
		return ui.Point{X: s.File(), Y: rules.Ranks - 1 - s.Rank()}
	}
	return ui.Point{X: rules.Files - 1 - s.File(), Y: s.Rank()}
}

// draw fills the canvas: a row for the files, which keeps the squares clear of the frame, a margin for the ranks, and the squares.
func (b *board) draw(c ui.Canvas) {
	w, h := (c.W-rankMargin)/rules.Files, (c.H-1)/rules.Ranks
	pic := new(picture)
	b.compose(c, pic)
	for s := range rules.Nowhere {
		at := place(s, b.bottom)
		area := ui.Rect{X: rankMargin + at.X*w, Y: 1 + at.Y*h, W: w, H: h}
		c.Zone(area, int(s))
		b.drawSquare(c.Sub(area), pic, s)
		if at.X == 0 {
			c.Right(rankMargin-1, area.Y+h/2, strconv.Itoa(s.Rank()+1), b.labelStyle(s.Rank() == b.cursor.Rank()))
		}
		if at.Y == 0 {
			c.Set(area.X+w/2-1, 0, rune('a'+s.File()), b.labelStyle(s.File() == b.cursor.File()))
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
	if pic.threatened[s] && b.phase() == selecting && m != markHint {
		ground = litRed
	} else if ground == 0 {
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
		drawHero(c, h, pic.Stunned(h))
	case m.ground != 0:
		c.Center(c.H/2, m.middle, ebony.Ink())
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
	if pic.threatened[s] {
		c.Set(c.W-1, foot, '!', heavy(c, ebony.Ink().On(litRed)))
	}
}
