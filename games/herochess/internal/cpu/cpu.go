// Package cpu chooses turns by iterative alpha-beta search with a transposition table.
package cpu

import (
	"context"
	"math"
	"sync"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
)

// Level is how well the CPU plays. It is bounded by work and not by time, so a level
// is equally strong on any machine that keeps up, and its games can be repeated.
type Level struct {
	depth     int // turns looked ahead in full
	exchanges int // removals and castle hits followed beyond that
	positions int // looked at in all
	whim      int // the most that chance adds to a turn's score
	glance    int // if not 0, how many of the legal turns it notices, drawn at random

	tuned bool  // see tuned.go
	style style // may be nil
}

// The levels.
var (
	Easy   = Level{depth: 1, positions: 1_000, whim: 30, glance: 12}
	Normal = Level{depth: 2, exchanges: 2, positions: 30_000, whim: 16}
	Hard   = Level{depth: maxDepth, exchanges: maxExchanges, positions: 130_000, whim: 4}
)

// Patience is when a search gives its best answer so far, on a machine too slow or busy to finish.
const Patience = 800 * time.Millisecond

// Choice is a turn, and the work that went into it.
type Choice struct {
	Turn      rules.Turn
	Score     int // for the side to move, in hundredths of a hero
	Depth     int // of the last search that finished
	Positions int
}

// oddsScale is the score at which the odds of winning are e to one.
const oddsScale = 170

// Prospects is the share of a win that the side to move can expect, from 0 to 1.
func (c Choice) Prospects() float64 { return 1 / (1 + math.Exp(-float64(c.Score)/oddsScale)) }

// A searcher takes up to a little over 1 MiB, and an idle server holds none.
var searchers = sync.Pool{New: func() any { return new(searcher) }}

// Choose picks a turn in a game that is not over. It answers at once when the context ends.
func (l Level) Choose(ctx context.Context, g *rules.Game, chance *games.Rand) Choice {
	s := searchers.Get().(*searcher)
	defer searchers.Put(s)
	s.reset(l, g, ctx.Done())

	candidates := s.candidates[:0]
	for _, t := range g.Legal {
		c := candidate{t, chance.IntN(l.whim + 1)}
		if l.style != nil {
			c.whim += l.style(&g.Position, t)
		}
		candidates = append(candidates, c)
	}
	games.Shuffle(chance, candidates)
	if l.glance > 0 {
		candidates = candidates[:min(l.glance, len(candidates))]
	}

	var choice Choice
	for depth := 1; depth <= l.depth; depth++ {
		score := s.searchRoot(candidates, depth)
		if s.stopped {
			break
		}
		choice.Depth, choice.Score = depth, score
		if score > decided || score < -decided || len(candidates) == 1 {
			break
		}
	}
	choice.Turn, choice.Positions = candidates[0].turn, s.positions
	return choice
}

// candidate is a turn at the root, with the whim that it keeps at every depth.
type candidate struct {
	turn rules.Turn
	whim int
}

// searchRoot moves each new best candidate to the front. The best of the last depth is searched
// first, so a search that is stopped halfway has still only improved on it.
func (s *searcher) searchRoot(candidates []candidate, depth int) int {
	best := -infinite
	for i, c := range candidates {
		s.play(0, c.turn)
		score := s.searchChild(1, depth-1, 0, best-c.whim, infinite, i == 0)
		if s.stopped {
			break
		}
		if score < decided && score > -decided {
			score += c.whim // chance never picks a slower win or a quicker loss
		}
		if score > best {
			best = score
			copy(candidates[1:i+1], candidates[:i])
			candidates[0] = c
		}
	}
	return best
}
