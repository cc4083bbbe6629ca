package cpu

import "arcade.host/arcade/games/herochess/internal/rules"

// Alpha-beta is fast when the best turn comes first. Turns are tried by these ranks,
// and the rest by their merit: how often the like of them has refuted a line.
const (
	hintRank   = 1 << 30 // the best turn when the position was last searched
	gainRank   = 1 << 29
	killerRank = 1 << 28
)

func (s *searcher) rankTurns(n *node, hint rules.Turn) []rules.Turn {
	turns := n.Turns(n.turns[:0])
	for i, t := range turns {
		switch gained := s.gain(&n.Position, t); {
		case t == hint:
			n.ranks[i] = hintRank
		case gained > 0:
			n.ranks[i] = gainRank + gained
		case t == n.killer:
			n.ranks[i] = killerRank
		default:
			n.ranks[i] = int(s.merit[n.Mover][t.To][t.Target])
		}
	}
	return turns
}

// reward remembers a quiet turn that refuted a line.
func (s *searcher) reward(n *node, t rules.Turn, depth int) {
	if s.gain(&n.Position, t) <= 0 {
		n.killer = t
		s.merit[n.Mover][t.To][t.Target] += int32(depth * depth)
	}
}

// takeBest brings the best of the turns from i to end to place i. Most nodes need
// only their first turn or two, so this beats sorting.
func (n *node) takeBest(i, end int) (t rules.Turn, rank int) {
	best := i
	for j := i + 1; j < end; j++ {
		if n.ranks[j] > n.ranks[best] {
			best = j
		}
	}
	n.turns[i], n.turns[best] = n.turns[best], n.turns[i]
	n.ranks[i], n.ranks[best] = n.ranks[best], n.ranks[i]
	return n.turns[i], n.ranks[i]
}
