package herochess

import (
	"cmp"
	"context"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/cpu"
	"arcade.host/arcade/games/herochess/internal/rules"
)

const (
	// A review looks at so many positions for each turn, and fewer in a long match.
	reviewPerTurn = 25_000
	reviewInAll   = 3_000_000
	reviewPiece   = 4 // turns for each job in the thinking pool
	keyTurns      = 3
)

// appraisal is what the search makes of a position.
type appraisal struct {
	white float64    // White's prospects, from 0 to 1
	best  rules.Turn // noTurn if the game is over
}

// analysis appraises every position of a match, from the start.
type analysis struct {
	turns      []rules.Turn
	appraisals []appraisal // one more than turns, once it is done
}

func (a *analysis) done() bool { return len(a.appraisals) > len(a.turns) }

// appraise does a piece of an analysis, from the position after so many turns. It ends early with the context.
func appraise(ctx context.Context, turns []rules.Turn, from int) (piece []appraisal) {
	level, g := cpu.Tuned(min(reviewPerTurn, reviewInAll/len(turns)), 0), rules.GameAfter(turns[:from])
	for at := from; at <= len(turns) && len(piece) < reviewPiece; at++ {
		prospects, best := 0.5, noTurn
		if ending := g.Ending(); ending == "" {
			choice := level.Choose(ctx, g, games.Seed{}.Rand())
			if ctx.Err() != nil && len(piece) > 0 {
				break
			}
			prospects, best = choice.Prospects(), choice.Turn
		} else if ending.Loses() {
			prospects = 0
		}
		if g.Mover == rules.Black {
			prospects = 1 - prospects
		}
		if piece = append(piece, appraisal{prospects, best}); at < len(turns) {
			g.Play(turns[at])
		}
	}
	return piece
}

// cost is how much of its prospects a side gave up with a turn. The search's own choice costs nothing.
func (a *analysis) cost(turn int) float64 {
	before, after := a.appraisals[turn], a.appraisals[turn+1]
	switch {
	case a.turns[turn] == before.best:
		return 0
	case turn%2 == int(rules.White):
		return before.white - after.white
	}
	return after.white - before.white
}

// costliest lists the turns that mattered most, in the order in which they were made.
func (a *analysis) costliest() (turns []int) {
	for turn := range a.turns {
		if a.cost(turn) > 0 {
			turns = append(turns, turn)
		}
	}
	slices.SortStableFunc(turns, func(x, y int) int { return cmp.Compare(a.cost(y), a.cost(x)) })
	turns = turns[:min(len(turns), keyTurns)]
	slices.Sort(turns)
	return turns
}
