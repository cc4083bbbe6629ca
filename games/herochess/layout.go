package herochess

import (
	"strconv"

	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

const (
	rankMargin   = 3
	wideSquare   = 6
	narrowSquare = 4
)

// layout divides a canvas. At full size everything stands in a column beside a board of tall squares.
// Otherwise a rank is one row, and the words go under the board.
type layout struct {
	full   bool
	board  ui.Canvas
	column ui.Canvas // all that is beside the board
	phases ui.Canvas
	prompt ui.Canvas
	card   ui.Canvas // a hero's ability, or the end of the match
}

func newLayout(c ui.Canvas) layout {
	const fullWidth, fullHeight, leastColumn, lowBoard = 78, 2*rules.Ranks + 1, 19, rules.Ranks + 1
	part := func(x, y, w, h int) ui.Canvas { return c.Sub(ui.Rect{X: x, Y: y, W: w, H: h}) }
	boardWidth := rankMargin + rules.Files*wideSquare
	if c.W >= fullWidth && c.H >= fullHeight {
		c = c.Middle(ui.FullWidth, fullHeight)
		x := boardWidth + 2
		w := c.W - x
		return layout{true, part(0, 0, boardWidth, c.H), part(x, 0, w, c.H), part(x, 3, w, 1), part(x, 4, w, 2), part(x, 6, w, 7)}
	}
	if c.W < boardWidth+leastColumn {
		boardWidth = rankMargin + rules.Files*narrowSquare
	}
	c = c.Middle(boardWidth+leastColumn+8, lowBoard+6)
	return layout{
		false, part(0, 0, boardWidth, lowBoard), part(boardWidth+1, 0, c.W-boardWidth-1, lowBoard),
		part(0, lowBoard, c.W, 1), part(0, lowBoard+1, c.W, 2), part(0, lowBoard+3, c.W, 3),
	}
}

// drawCard shows a titled text: in a box where there is room.
func (l layout) drawCard(title, text string, color ui.Color) {
	if l.full {
		inside := l.card.Box(l.card.Bounds(), "", color.Ink())
		l.card.Put(2, 0, " "+title+" ", color.Bold())
		inside.Sub(ui.Rect{X: 1, W: inside.W - 2, H: inside.H}).Paragraph(0, text, ui.Plain)
		return
	}
	l.card.Paragraph(0, title+": "+text, ui.Muted.Ink())
	l.card.Put(0, 0, title+":", color.Bold())
}

// drawPhases shows the three phases of a turn, with the present one lit in its squares' colour.
func (b *board) drawPhases(c ui.Canvas) {
	now, x := b.phase(), 0
	for i, name := range [...]say.Text{say.T("Select", "선택"), say.T("Step", "이동"), say.T("Ability", "능력")} {
		label := strconv.Itoa(i+1) + " " + c.In(name)
		if b.active && i == int(min(now, copying)) {
			x = c.Put(x, 0, "▸"+label+" ", ebony.Ink().On([...]ui.Color{litBlue, litGreen, litPurple, litYellow}[now]))
		} else {
			x = c.Put(x, 0, " "+label+" ", ui.Faint.Ink())
		}
		x++
	}
}

// prompt says what the present phase asks for.
func (b *board) prompt() say.Text {
	switch b.phase() {
	case selecting:
		return say.T("Select one of the lit heroes.", "밝게 표시된 영웅을 고르세요.")
	case stepping:
		return say.T("Point the way with an arrow, then press Enter.", "방향키로 갈 곳을 가리키고 Enter를 누르세요.")
	}
	ability := b.game.Ability(b.partial)
	if position, _ := b.preview(); ability == rules.Ghost {
		if h := position.On(position.Mover.Haunt()); h.Side() == position.Mover {
			return say.T("Pick any enemy, but your %s on %s is lost too!", "없앨 적을 고르세요. %[2]s의 내 %[1]s도 사라집니다!").
				F(heroes[h.Kind()].name, position.Mover.Haunt())
		}
	}
	return say.Join(" ", heroes[ability].aim, say.T("To skip, pick your own hero.", "내 영웅을 고르면 건너뜁니다."))
}

// drawSubject explains the ability in use, or else whatever the cursor or the last turn points at.
func (b *board) drawSubject(l layout) {
	c, h := l.card, b.game.On(b.cursor)
	switch {
	case b.phase() == copying && b.cursor != b.partial.To && h != rules.Nobody:
	case b.phase() == aiming && b.partial.Copy != rules.Nowhere:
		h = b.game.On(b.partial.Copy)
	case b.phase() != selecting:
		h = b.game.On(b.partial.From)
	case b.noCursor && b.last != nil:
		h = b.last.before.On(b.last.From)
	case b.noCursor || h == rules.Nobody:
		l.drawCard(c.In(say.T("The castles", "성")), c.In(say.T(
			"Step at the enemy castle to hit it. One hit sets it on fire, and the second wins.",
			"적의 성 쪽으로 움직이면 성을 공격합니다. 한 번이면 불타고, 두 번이면 이깁니다.")), ui.Muted)
		return
	}
	art := heroes[h.Kind()]
	title, text := c.In(art.name), art.ability
	if l.full {
		title = art.figure + " " + c.In(sideNames[h.Side()]) + " " + title
	} else if c.Lang == say.Korean {
		title += "(" + letters(h.Kind()) + ")" // a narrow square has only these
	}
	if by := stunners(&b.game.Position, h); len(by) > 0 && b.phase() == selecting {
		var names say.Text
		for _, stunner := range by {
			names = say.Join(", ", names, heroes[stunner.Kind()].name)
		}
		text = say.T("Stunned. It cannot be selected until whoever stunned it (%s) steps again or falls.",
			"기절했습니다. 기절시킨 적(%s)이 다시 움직이거나 잡혀야 풀립니다.").F(names)
	}
	l.drawCard(title, c.In(text), ui.Cyan)
}
