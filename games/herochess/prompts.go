package herochess

import (
	"strconv"

	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// drawPhases shows the three phases of a turn, with the present one lit in its squares' colour.
func (b *board) drawPhases(c ui.Canvas) {
	now, lit, x := b.phase(), b.active, 0
	if shown, showing := b.shownPhase(c); showing {
		now, lit = shown, true
	}
	for i, name := range [...]say.Text{say.T("Select", "선택"), say.T("Step", "이동"), say.T("Ability", "능력")} {
		label := strconv.Itoa(i+1) + " " + c.In(name)
		if lit && i == int(min(now, copying)) {
			x = c.Put(x, 0, "▸"+label+" ", ebony.Ink().On([...]ui.Color{litBlue, litGreen, litPurple, litYellow}[now]))
		} else {
			x = c.Put(x, 0, " "+label+" ", ui.Faint.Ink())
		}
		if c.W > 31 {
			x++
		}
	}
}

// advice is the prompt, or the next square of a hint while the player follows it.
func (b *board) advice() say.Text {
	switch s, following := b.hinted(); {
	case !following:
		return b.prompt()
	case s == rules.Nowhere:
		return say.T("Hint: pick your own hero, to skip its ability.", "힌트: 내 영웅을 골라 능력을 건너뛰세요.")
	default:
		return say.T("Hint: pick %s.", "힌트: %s 칸을 고르세요.").F(s)
	}
}

// prompt says what the present phase asks for.
func (b *board) prompt() say.Text {
	switch b.phase() {
	case selecting:
		return say.T("Select one of the lit heroes.", "밝게 표시된 영웅을 고르세요.")
	case stepping:
		return say.T("Click a lit square, or point with an arrow and press Enter.", "갈 곳을 클릭하거나, 방향키로 가리키고 Enter를 누르세요.")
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
