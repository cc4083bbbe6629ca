package bingo

import (
	"context"
	"time"

	"arcade.host/arcade/games"
)

// A stand-in's pace.
const (
	writingTime  = 20 * time.Second
	choosingTime = 3 * time.Second
)

// standIns are by skill. In a duel there is no topic to know, so they differ only in their calls.
var standIns = [...]temperament{
	games.Beginner: {odds: [maxWeight]int{1, 1, 1, 1, 1}, choose: anyCell},
	games.Regular:  {odds: usualOdds, choose: fullestLineCell},
	games.Expert:   {odds: usualOdds, plans: true, choose: shortestWayCell},
}

func newStandIn(_ games.Setup, skill games.Skill) games.StandIn {
	t := &standIns[skill]
	return func(_ context.Context, q games.Question, now time.Duration) (games.Move, time.Duration) {
		switch v := q.View.(view); {
		case len(q.Moves) == 0:
			return "", 0
		case v.Filled[0]:
			return callMove(t.choose(&v, q.Rand)), now + choosingTime
		case v.party():
			return fillMove(t.fill(v.topic(), v.Size, q.Rand)), now + writingTime
		default:
			games.Shuffle(q.Rand, v.Pool)
			return fillMove(v.Pool[:len(v.Board)]), now + writingTime
		}
	}
}
