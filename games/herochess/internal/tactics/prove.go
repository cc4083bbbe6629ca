// Package tactics proves short forced wins by trying every turn, and finds puzzles in CPU matches.
package tactics

import (
	"slices"

	"arcade.host/arcade/games/herochess/internal/rules"
)

// Longest is the most turns that a puzzle takes to win. A proof of that length takes some milliseconds.
const Longest = 3

// prover holds the memory of a proof, for each number of turns left.
type prover [Longest + 1]struct {
	attacks, defences [rules.MostTurns]rules.Turn
	// The turns that worked last are tried first, since they mostly work again.
	attack, defence rules.Turn
}

// Winners lists the turns with which the side to move forces a win in at most so many turns of its own.
func Winners(p rules.Position, turns int) []rules.Turn {
	pr := new(prover)
	return slices.DeleteFunc(p.Turns(nil), func(t rules.Turn) bool { return !pr.loses(p.After(t), turns-1) })
}

// Defences lists the best turns of the side to move, against an enemy who must win in so many more turns.
// They are those that escape if there are any, and otherwise those that hold out longest.
func Defences(p rules.Position, turns int) (best []rules.Turn, escapes bool) {
	pr := new(prover)
	for holdsFor := turns; ; holdsFor-- {
		best = slices.DeleteFunc(p.Turns(nil), func(t rules.Turn) bool { return pr.wins(p.After(t), holdsFor) })
		if len(best) > 0 || holdsFor == 0 {
			return best, holdsFor == turns
		}
	}
}

// wins reports whether the side to move forces a win in at most so many turns.
func (pr *prover) wins(p rules.Position, turns int) bool {
	if turns == 0 {
		return false
	}
	level := &pr[turns]
	for _, t := range first(level.attack, p.Turns(level.attacks[:0])) {
		if pr.loses(p.After(t), turns-1) {
			level.attack = t
			return true
		}
	}
	return false
}

// loses reports whether the side to move has lost, or will within so many turns of the enemy's.
func (pr *prover) loses(p rules.Position, turns int) bool {
	if lost := p.Lost(); lost || turns == 0 {
		return lost
	}
	level := &pr[turns]
	for _, t := range first(level.defence, p.Turns(level.defences[:0])) {
		if !pr.wins(p.After(t), turns) {
			level.defence = t
			return false
		}
	}
	return true
}

// first brings a turn to the front of a list that holds it.
func first(t rules.Turn, list []rules.Turn) []rules.Turn {
	if i := slices.Index(list, t); i > 0 {
		list[0], list[i] = list[i], list[0]
	}
	return list
}
