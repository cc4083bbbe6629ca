package generator

import (
	"context"
	"time"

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

// week holds each day's recipe, from a gentle Monday to a hard weekend. Twins come in pairs,
// so a day with an odd number of balls has no style with twins.
var week = [...]Recipe{
	time.Monday:    {W: 5, H: 5, Balls: 2, Lines: 8, Effort: 60_000},
	time.Tuesday:   {W: 6, H: 5, Balls: 3, Lines: 11, Effort: 150_000},
	time.Wednesday: {W: 6, H: 5, Balls: 3, Lines: 14, Effort: 300_000},
	time.Thursday:  {W: 6, H: 6, Balls: 3, Lines: 17, Effort: 400_000},
	time.Friday:    {W: 7, H: 5, Balls: 4, Lines: 20, Effort: 500_000},
	time.Saturday:  {W: 7, H: 6, Balls: 4, Lines: 25, Effort: 600_000},
	time.Sunday:    {W: 7, H: 6, Balls: 4, Lines: 32, Effort: 1_500_000},
}

// Daily chooses the recipe for a day of the week.
func Daily(day time.Weekday, chance *games.Rand) Recipe {
	recipe, styles := week[day], Styles
	if recipe.Balls%2 == 1 {
		styles = Mirrored
	}
	recipe.Style = Style(chance.IntN(int(styles)))
	return recipe
}
