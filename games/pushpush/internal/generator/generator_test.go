package generator

import (
	"context"
	"slices"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/pushpush/internal/level"
	"arcade.host/arcade/games/pushpush/internal/solver"
)

func TestEveryStyleGivesTheSameSolvableLevelForASeed(t *testing.T) {
	for style := range Styles {
		recipe := Recipe{W: 8 - int(style), H: 5 + int(style), Balls: 2, Style: style, Lines: 8, Effort: 30_000}
		made, ok := Generate(recipe, games.Seed{1}.Rand())
		again, _ := Generate(recipe, games.Seed{1}.Rand())
		other, _ := Generate(recipe, games.Seed{2}.Rand())
		if !ok || !slices.Equal(made.Rows, again.Rows) || slices.Equal(made.Rows, other.Rows) {
			t.Fatalf("style %d: %q, then %q, and from another seed %q", style, made.Rows, again.Rows, other.Rows)
		}
		start, fault := level.FromRows(made.Rows)
		if fault != nil {
			t.Fatal(fault)
		}
		answer := solver.Solve(t.Context(), start, 8<<20)
		pushes := len(slices.DeleteFunc([]level.Letter(answer.Steps), func(step level.Letter) bool { return !step.Pushed() }))
		if answer.Verdict != solver.Solved || pushes < made.Lines || made.Lines < 6 {
			t.Errorf("%d lines, but %+v for\n%s", made.Lines, answer, start)
		}
	}
}

func TestProvenSettlesForLessThanTheImpossible(t *testing.T) {
	// Twins on a grid of even width never come to three, and no such room is 40 lines deep.
	recipe := Recipe{W: 4, H: 4, Balls: 3, Style: Mirrored, Lines: 40, Effort: 10_000}
	if start, lines, err := Proven(t.Context(), recipe, games.Seed{}.Rand()); err != nil || lines == 0 || len(level.Marked(start.Ball)) != 3 {
		t.Errorf("got %d lines, %v", lines, err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := Proven(ended, recipe, games.Seed{}.Rand()); err == nil {
		t.Error("an ended context is no error")
	}
}

// BenchmarkDaily makes each weekday's level and finds its par.
func BenchmarkDaily(b *testing.B) {
	for day := range time.Weekday(len(week)) {
		b.Run(day.String(), func(b *testing.B) {
			var made, lines, par, proven float64
			for b.Loop() {
				made++
				chance := games.Seed{byte(day), byte(made)}.Rand()
				start, n, err := Proven(b.Context(), Daily(day, chance), chance)
				if err != nil {
					b.Fatal(err)
				}
				answer := solver.Best(b.Context(), start, 32<<20)
				if lines, par = lines+float64(n), par+float64(len(answer.Steps)); answer.Fewest {
					proven++
				}
			}
			b.ReportMetric(lines/made, "mean-lines")
			b.ReportMetric(par/made, "mean-par")
			b.ReportMetric(proven/made, "proven")
		})
	}
}
