package pushpush

import (
	"context"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/pushpush/internal/level"
	"arcade.host/arcade/games/pushpush/internal/solver"
)

// manner is how a stand-in of one skill falls short of the best solution, and how fast it plays.
type manner struct {
	waste int           // the moves that it takes beyond the solution's, in percent
	step  time.Duration // the least time between two keys
	think time.Duration // the longest pause before it walks away from a push
}

var manners = [...]manner{
	games.Beginner: {60, 380 * time.Millisecond, 9 * time.Second},
	games.Regular:  {25, 280 * time.Millisecond, 5 * time.Second},
	games.Expert:   {6, 200 * time.Millisecond, 2500 * time.Millisecond},
}

// longestStandInRun keeps a stand-in within the moves that Autoplay allows.
const longestStandInRun = 3000

// newStandIn plays a good solution with a few steps to and fro, and gives up a level that it cannot solve.
// Even an expert wastes two moves, so that par always beats the house.
func newStandIn(setup games.Setup, skill games.Skill) games.StandIn {
	m := manners[skill]
	var route []level.Letter
	planned := false
	return func(ctx context.Context, q games.Question, now time.Duration) (games.Move, time.Duration) {
		v := q.View.(view)
		if !planned {
			route, planned = m.wander(solutionFor(ctx, setup.Items[0], v.position), q.Rand), true
		}
		if v.Moves >= len(route) {
			return games.Resign, now + m.think
		}
		step, pause := route[v.Moves], m.step+m.step*time.Duration(q.Rand.IntN(50))/100
		if v.Moves == 0 || route[v.Moves-1].Pushed() && !step.Pushed() {
			pause += m.think * time.Duration(20+q.Rand.IntN(81)) / 100
		}
		return stepMove(step.Dir()), now + pause
	}
}

func solutionFor(ctx context.Context, item games.Item, start *level.Position) string {
	if known, ok := builtInLevels()[item.Data]; ok {
		return known.solution
	}
	// A position costs more to look at on a larger level, so fewer are allowed there.
	steps := solver.Best(ctx, start, min(12<<20, (1<<30)/len(start.Floor))).Steps
	if len(steps) > longestStandInRun {
		return ""
	}
	return steps
}

// wander follows some of a solution's steps with one back and one forth. There is always room for
// that, and it moves no ball, because the player has just left that square.
func (m manner) wander(solution string, chance *games.Rand) []level.Letter {
	route := []level.Letter(solution)
	if len(route) < 2 {
		return route
	}
	for range max(len(solution)*m.waste/200, 1) {
		at := 1 + chance.IntN(len(route)-1)
		came := route[at-1].Dir()
		route = slices.Insert(route, at, came.Back().Letter(), came.Letter())
	}
	return route
}
