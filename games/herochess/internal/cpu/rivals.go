package cpu

import "arcade.host/arcade/games/herochess/internal/rules"

// Tuned is a tuned level that looks at so many positions.
func Tuned(positions, whim int) Level {
	return Level{depth: maxDepth, exchanges: maxExchanges, positions: positions, whim: whim, tuned: true}
}

// Ladder holds the rivals' levels, from the weakest.
var Ladder = [...]Level{
	{depth: 1, positions: 1_000, whim: 40, glance: 5, style: favours(rules.Knight, 30)},
	{depth: 1, positions: 1_000, whim: 30, glance: 14, style: charges(12)},
	{depth: 1, exchanges: 1, positions: 3_000, whim: 30, glance: 24, style: favours(rules.Defender, 25)},
	{depth: 2, exchanges: 2, positions: 30_000, whim: 30, style: favours(rules.Warrior, 20)},
	{depth: maxDepth, exchanges: maxExchanges, positions: 2_500, whim: 12, style: favours(rules.Ghost, 15)},
	Tuned(2_500, 10).with(favours(rules.Ninja, 15)),
	Tuned(15_000, 6).with(favours(rules.Reaper, 12)),
	Tuned(120_000, 4).with(favours(rules.Magician, 5)),
}

// style is what a rival adds to the score of a turn that it likes.
type style func(*rules.Position, rules.Turn) int

func (l Level) with(s style) Level { l.style = s; return l }

// favours likes to move one kind of hero.
func favours(kind rules.Kind, bonus int) style {
	return func(p *rules.Position, t rules.Turn) int {
		if p.On(t.From).Kind() == kind {
			return bonus
		}
		return 0
	}
}

// charges likes each step towards the enemy castle.
func charges(bonus int) style {
	return func(p *rules.Position, t rules.Turn) int {
		if castle := p.Mover.Other().Castle(); t.To.Distance(castle) < t.From.Distance(castle) {
			return bonus
		}
		return 0
	}
}
