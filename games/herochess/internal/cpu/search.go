package cpu

import "arcade.host/arcade/games/herochess/internal/rules"

const (
	maxDepth     = 16
	maxExchanges = 6
	maxPly       = maxDepth + maxExchanges + 1
	infinite     = 32_000

	// A draw counts as a small loss to the CPU, so that it plays on from a level position.
	contempt = 20
	// A turn that removes nothing seldom changes the score by more than this.
	quietSwing = 90
)

// searcher holds all the memory of one search, which therefore allocates nothing.
type searcher struct {
	level     Level
	done      <-chan struct{}
	positions int
	stopped   bool

	candidates [rules.MostTurns]candidate
	line       [maxPly]node
	keys       [rules.QuietLimit + maxPly]uint64 // of the game's past, and then of the line
	past       int                               // how many keys stand before the root's
	merit      [2][rules.Squares][rules.Squares + 1]int32
	table      table
}

// node is one position on the line being searched.
type node struct {
	rules.Position
	quiet  int        // turns since a removal or a castle hit
	killer rules.Turn // the last quiet turn that refuted a line at this ply
	turns  [rules.MostTurns]rules.Turn
	ranks  [rules.MostTurns]int
}

func (s *searcher) reset(l Level, g *rules.Game, done <-chan struct{}) {
	*s = searcher{table: s.table.emptied(l.positions)}
	s.level, s.done, s.past = l, done, len(g.Past)
	for i := range g.Past {
		s.keys[i] = g.Past[i].Key()
	}
	s.keys[s.past] = g.Key()
	s.line[0].Position, s.line[0].quiet = g.Position, s.past
}

// play sets up the next ply, and stops the search when its budget or its time is spent.
func (s *searcher) play(ply int, t rules.Turn) {
	from, next := &s.line[ply], &s.line[ply+1]
	next.Position, next.quiet = from.Position, from.quiet+1
	if stepped, struck, _ := from.Victims(t); stepped != rules.Nobody || struck != rules.Nobody || t.To == from.Mover.Other().Castle() {
		next.quiet = 0
	}
	next.Play(t)

	s.positions++
	if s.positions >= s.level.positions {
		s.stopped = true
	} else if s.positions%512 == 0 {
		select {
		case <-s.done:
			s.stopped = true
		default:
		}
	}
}

// searchChild scores the position at ply for the side that just moved. Any turn but the first is
// expected to be no better than alpha, which is cheap to prove, and is searched in full only if it is.
func (s *searcher) searchChild(ply, depth, reduction, alpha, beta int, first bool) int {
	if !first {
		score := -s.search(ply, depth-reduction, -alpha-1, -alpha)
		if s.stopped || score <= alpha || reduction == 0 && score >= beta {
			return score
		}
	}
	return -s.search(ply, depth, -beta, -alpha)
}

func (s *searcher) search(ply, depth, alpha, beta int) int {
	n := &s.line[ply]
	if n.Lives[n.Mover] == 0 {
		return ply - won
	}
	key := n.Key()
	if s.drawn(ply, key) {
		return [...]int{-contempt, contempt}[ply%2]
	}
	if depth <= 0 && s.level.tuned && ply < maxDepth && n.Lives[n.Mover] == 1 && n.Besieged() {
		depth = 1 // the castle is about to fall, so the position cannot be judged as it stands
	}
	if depth <= 0 {
		return s.settle(ply, s.level.exchanges, alpha, beta)
	}
	slot, hint := s.table.slot(key), rules.Turn{}
	if slot.key == key {
		hint = slot.best
		if score := shiftDecided(int(slot.score), -ply); int(slot.depth) >= depth && slot.bound.settles(score, alpha, beta) {
			return score
		}
	}

	// So far behind and so near the horizon, only a removal or a hit can catch up.
	if depth <= 2 && alpha < decided && s.evaluate(&n.Position)+quietSwing*depth <= alpha {
		if score := s.settle(ply, s.level.exchanges, alpha, beta); s.stopped || score <= alpha {
			return alpha
		}
	}

	best, bestTurn, kind := ply-won, hint, atMost
	turns := s.rankTurns(n, hint)
	for i := range turns {
		t, rank := n.takeBest(i, len(turns))
		reduction := 0
		if rank < killerRank && depth >= 3 && i >= 6 {
			reduction = 1 + min(i/24, 1) // a turn ranked this late is seldom the best
		}
		s.play(ply, t)
		score := s.searchChild(ply+1, depth-1, reduction, alpha, beta, i == 0)
		if s.stopped {
			return 0
		}
		best = max(best, score)
		if score > alpha {
			alpha, bestTurn, kind = score, t, exact
		}
		if score >= beta {
			kind = atLeast
			s.reward(n, t, depth)
			break
		}
	}
	*slot = entry{key, bestTurn, int16(shiftDecided(best, ply)), int8(depth), kind}
	return best
}

// drawn notes the position's key, and takes its first return as a draw: what was worth repeating once will be again.
func (s *searcher) drawn(ply int, key uint64) bool {
	at, quiet := s.past+ply, s.line[ply].quiet
	s.keys[at] = key
	for back := 2; back <= quiet; back += 2 {
		if s.keys[at-back] == key {
			return true
		}
	}
	return quiet >= rules.QuietLimit
}

// settle follows removals and castle hits, so that no position is judged in the middle of an exchange.
func (s *searcher) settle(ply, exchanges, alpha, beta int) int {
	n := &s.line[ply]
	if n.Lives[n.Mover] == 0 {
		return ply - won
	}
	standing := s.evaluate(&n.Position)
	if standing >= beta || exchanges == 0 {
		return standing
	}
	if n.Lost() {
		return ply - won
	}
	best, count := standing, 0
	for _, t := range n.Attacks(n.turns[:0]) {
		switch gained := s.gain(&n.Position, t); {
		case gained <= 0:
		case standing+gained+quietSwing <= alpha:
			best = max(best, standing+gained+quietSwing)
		default:
			n.turns[count], n.ranks[count] = t, gained
			count++
		}
	}
	for i := 0; i < count && best < beta && !s.stopped; i++ {
		t, _ := n.takeBest(i, count)
		s.play(ply, t)
		best = max(best, -s.settle(ply+1, exchanges-1, -beta, -max(alpha, best)))
	}
	return best
}
