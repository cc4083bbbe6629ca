package cpu

import "arcade.host/arcade/games/herochess/internal/rules"

// A selective level judges by fitted weights, and passes over lines in which one side is safely ahead.
// The released levels do neither, so that their boards keep their meaning.

func (s *searcher) evaluate(p *rules.Position) int {
	if s.level.selective {
		return fitted.evaluate(p)
	}
	return evaluate(p)
}

// safelyAhead reports whether the side to move stands so far above beta that its turns need no search.
func (s *searcher) safelyAhead(ply, depth, beta int) bool {
	n, next := &s.line[ply], &s.line[ply+1]
	if beta > decided || beta < -decided || n.Besieged() {
		return false
	}
	standing := s.evaluate(&n.Position)
	if depth <= 2 && standing-quietSwing*depth >= beta {
		return true
	}
	// If passing would hold beta, some turn will. That fails with few heroes, where having to move can lose.
	if depth < 2 || standing < beta || n.Count(n.Mover) < 3 {
		return false
	}
	next.Position, next.quiet = n.Position, 0
	next.Mover = n.Mover.Other()
	return -s.search(ply+1, depth-3-depth/4, -beta, 1-beta) >= beta
}
