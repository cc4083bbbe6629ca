package herochess

import (
	"context"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/cpu"
)

// levels holds every CPU that can take a seat.
var levels = func() map[string]cpu.Level {
	all := map[string]cpu.Level{"easy": cpu.Easy, "normal": cpu.Normal, "hard": cpu.Hard}
	for rung, r := range rivals {
		all[r.id] = cpu.Ladder[rung]
	}
	return all
}()

var adviser = cpu.Tuned(60_000, 0)

// think answers for a CPU's seat, or for the Clock, which gives hints and defends puzzles.
func think(ctx context.Context, q games.Question) games.Move {
	ctx, cancel := context.WithTimeout(ctx, cpu.Patience)
	defer cancel()
	switch v := q.View.(view); {
	case q.Seat != games.Clock:
		return games.Move(levels[q.Level].Choose(ctx, &v.game, q.Rand).Turn.String())
	case v.puzzleView == nil:
		return games.Move(hintPrefix + adviser.Choose(ctx, &v.game, q.Rand).Turn.String())
	case v.Turn == v.Side:
		return games.Move(hintPrefix + solve(v).String())
	default:
		return defend(ctx, v)
	}
}

func newStandIn(_ games.Setup, skill games.Skill) games.StandIn {
	level := [...]cpu.Level{cpu.Ladder[2], cpu.Normal, cpu.Tuned(3_000, 8)}[skill]
	return func(ctx context.Context, q games.Question, now time.Duration) (games.Move, time.Duration) {
		if len(q.Moves) == 0 {
			return "", 0
		}
		v := q.View.(view)
		return games.Move(level.Choose(ctx, &v.game, q.Rand).Turn.String()), now + time.Duration(3+q.Rand.IntN(4))*time.Second
	}
}
