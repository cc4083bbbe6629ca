package cpu

import (
	"math/bits"
	"slices"

	"arcade.host/arcade/games/herochess/internal/rules"
)

// table remembers positions already searched, which other orders of the same turns reach again.
// A newer entry always takes the slot: a search is too short to fill it many times over.
type table []entry

const mostEntries = 1 << 16

type entry struct {
	key   uint64
	best  rules.Turn
	score int16
	depth int8
	bound bound
}

// bound is how an entry's score relates to the true one.
type bound uint8

const (
	exact bound = iota
	atLeast
	atMost
)

// emptied is a table for a search of so many positions. Clearing the largest takes longer than a small search does.
func (t table) emptied(positions int) table {
	size := min(4<<bits.Len(uint(min(positions, mostEntries))), mostEntries)
	t = slices.Grow(t[:0], size)[:size]
	clear(t)
	return t
}

func (t table) slot(key uint64) *entry { return &t[key&uint64(len(t)-1)] }

// settles reports whether a score of this bound makes a search between alpha and beta needless.
func (b bound) settles(score, alpha, beta int) bool {
	return b == exact || b == atLeast && score >= beta || b == atMost && score <= alpha
}

// shiftDecided moves a won or lost score by some turns. The search counts them from its
// root, and the table from the position, which may come up again at another distance.
func shiftDecided(score, turns int) int {
	switch {
	case score > decided:
		return score + turns
	case score < -decided:
		return score - turns
	}
	return score
}
