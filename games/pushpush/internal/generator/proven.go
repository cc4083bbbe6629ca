package generator

import (
	"context"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/pushpush/internal/level"
	"arcade.host/arcade/games/pushpush/internal/solver"
)

// Proven generates levels until one is at least two thirds as hard as the recipe asks and the solver
// has solved it afresh. It asks less of each try than of the last, so it fails only if the context ends.
func Proven(ctx context.Context, recipe Recipe, chance *games.Rand) (*level.Position, int, error) {
	const memory = 32 << 20
	for least := recipe.Lines * 2 / 3; ctx.Err() == nil; least -= 2 {
		made, ok := Generate(recipe, chance)
		if !ok || made.Lines < least {
			recipe.Style = Style(chance.IntN(int(Styles))) // not every style suits every size
			continue
		}
		if start, fault := level.FromRows(made.Rows); fault == nil && solver.Solve(ctx, start, memory).Verdict == solver.Solved {
			return start, made.Lines, nil
		}
	}
	return nil, 0, ctx.Err()
}

// Daily chooses a recipe for a level that takes a few minutes of thought.
func Daily(chance *games.Rand) Recipe {
	recipe := Recipe{
		W: 6 + chance.IntN(2), H: 5 + chance.IntN(2), Balls: 3 + chance.IntN(2),
		Style: Style(chance.IntN(int(Styles))), Lines: 16 + chance.IntN(7), Effort: 600_000,
	}
	if recipe.Style >= Mirrored {
		recipe.Balls = 4 // twins come in pairs
	}
	return recipe
}
