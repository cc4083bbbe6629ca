package herochess

import (
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
)

// threats marks the squares of a side's heroes, and of its castle, that the enemy could remove or hit if it moved now.
func threats(p rules.Position, side rules.Side) (marked [rules.Squares + 1]bool) {
	var room [rules.MostTurns]rules.Turn
	p.Mover = side.Other()
	for _, t := range p.Attacks(room[:0]) {
		marked[side.Castle()] = marked[side.Castle()] || t.To == side.Castle()
		stepped, struck, crushed := p.Victims(t)
		for _, h := range [...]rules.Hero{stepped, struck, crushed} {
			if h.Side() == side {
				marked[p.At(h)] = true
			}
		}
	}
	return marked
}

// threatWords names what threats marks.
func threatWords(p rules.Position, side rules.Side) say.Text {
	const mostNamed = 3
	marked := threats(p, side)
	var names []say.Text
	for kind := range rules.Kinds {
		if marked[p.At(side.Hero(kind))] {
			names = append(names, heroes[kind].name)
		}
	}
	if len(names) > mostNamed {
		names = []say.Text{say.T("%d heroes", "영웅 %d명").F(len(names))}
	}
	if marked[side.Castle()] {
		names = append(names, say.T("the castle", "성"))
	}
	if len(names) == 0 {
		return say.T("Nothing can be removed or hit next turn.", "다음 수에 잡히거나 공격받을 것이 없습니다.")
	}
	return say.T("In danger next turn: %s.", "다음 수에 위험: %s.").F(say.Join(", ", names...))
}
