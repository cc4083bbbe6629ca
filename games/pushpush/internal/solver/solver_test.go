package solver

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"arcade.host/arcade/games/pushpush/internal/level"
	"arcade.host/arcade/games/pushpush/internal/levelfile"
	"arcade.host/arcade/games/pushpush/internal/leveltest"
)

func levelsOf(t testing.TB, text string) (levels []*level.Position) {
	pack, _, err := levelfile.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, item := range pack.Items {
		start, err := level.Parse(item.Data)
		if err != nil {
			t.Fatal(err)
		}
		levels = append(levels, start)
	}
	return levels
}

func solves(start *level.Position, steps string) bool {
	path, err := level.ParsePath(steps)
	p := start.Clone()
	return err == nil && string(p.Follow(path)) == steps && p.Solved()
}

// The budget is memory alone, so that the count is the same on any machine.
func TestMicroban(t *testing.T) {
	solved := 0
	for i, start := range levelsOf(t, leveltest.Text(t, "microban.txt")) {
		switch answer := Solve(t.Context(), start, 1<<20); {
		case answer.Verdict == Solved && solves(start, answer.Steps):
			solved++
		case answer.Verdict != GaveUp:
			t.Errorf("level %d: %+v", i+1, answer)
		}
	}
	if solved < 145 {
		t.Errorf("solved %d of 155 in 1 MiB each", solved)
	}
}

func TestStages(t *testing.T) {
	for name, want := range map[string]Verdict{"stage-a.txt": Solved, "stage-b.txt": Solved, "stage-c.txt": Solved, "stage-d.txt": Unsolvable} {
		if answer := Solve(t.Context(), levelsOf(t, leveltest.Text(t, name))[0], 8<<20); answer.Verdict != want {
			t.Errorf("%s: got %+v, want verdict %d", name, answer, want)
		}
	}
}

// solvable tries every step, and prunes nothing but balls in corners.
func solvable(start *level.Position) bool {
	seen := map[string]bool{}
	for queue := []*level.Position{start}; len(queue) > 0; queue = queue[1:] {
		for d := range level.Dirs {
			next := queue[0].Clone()
			step, ok := next.Move(d)
			if next.Solved() {
				return true
			}
			ball := next.Player + next.Step[d]
			if !ok || step.Pushed() && !next.House[ball] &&
				(next.Wall[ball-1] || next.Wall[ball+1]) && (next.Wall[ball-next.W] || next.Wall[ball+next.W]) {
				continue
			}
			if key := next.String(); !seen[key] {
				seen[key], queue = true, append(queue, next)
			}
		}
	}
	return false
}

// Positions come from wandering about solvable levels, which gives both verdicts and subtle deadlocks.
func TestVerdictsAgreeWithTryingEverything(t *testing.T) {
	levels := levelsOf(t, `
-4#|-#-.3#|-#2-$@#|3#$.$#|#.3-2#|#2-3#|4#

5#|#3-2#|#2-$-2#|#-#$..#|#2-$.2#|3#-@#|2-4#

7#|#..$..#|#3-$-#|#-$#$-#|2#2-@2#|-5#

2-5#|3#3-#|#-$@#-2#|#3-$..#|3#$.2-#|2-#2-3#|2-4#`)
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.SampledFrom(levels).Draw(t, "level").Clone()
		for range rapid.IntRange(0, 12).Draw(t, "pushes") {
			next := p.Clone()
			ball := rapid.SampledFrom(level.Marked(p.Ball)).Draw(t, "ball")
			if path, ok := p.Approach(level.Push{Ball: ball, Dir: level.Dir(rapid.Uint8Max(3).Draw(t, "dir"))}); ok {
				if next.Follow(path); len(new(level.Lookout).Dead(next)) == 0 && !next.Solved() {
					p = next
				}
			}
		}
		answer := Solve(context.Background(), p, 8<<20)
		if answer.Verdict == GaveUp || solvable(p) != (answer.Verdict == Solved) || answer.Verdict == Solved && !solves(p, answer.Steps) {
			t.Fatalf("got %+v for\n%s", answer, p)
		}
	})
}

func TestOddLevels(t *testing.T) {
	for text, want := range map[string]Verdict{
		"7#|#@$.#*#|7#":                      Solved,     // an ornament
		"7#|#@$.$.#|7#":                      Unsolvable, // no way past the first ball
		"8#|#@$$.#.#|#4-3#|6#":               Unsolvable, // a house walled off
		"62#|#@59-#|#60$#|#60.#|62#":         Solved,     // too many balls to match
		"100#|#@$95-.#|97(#98-#|)100#":       Solved,
		"6#|#@3-#|#-$$-#|#-$$-#|#4.#|6#":     Unsolvable,
		"7#|#.3-.#|#-$-$-#|#2-@2-#|#5-#|7#|": Solved,
	} {
		if answer := Solve(t.Context(), levelsOf(t, text)[0], 8<<20); answer.Verdict != want {
			t.Errorf("%s: got %+v, want verdict %d", text, answer, want)
		}
	}
}

func TestGivesUpWhenTheBudgetIsGone(t *testing.T) {
	start := levelsOf(t, "7#|#..$..#|#3-$-#|#-$#$-#|2#2-@2#|-5#")[0]
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if verdicts := []Verdict{Solve(ended, start, 8<<20).Verdict, Solve(t.Context(), start, 100).Verdict}; !slices.Equal(verdicts, []Verdict{GaveUp, GaveUp}) {
		t.Errorf("got %v", verdicts)
	}
}

// BenchmarkSolve gives each level of a collection 2 seconds. Its tables get 96 MiB, which keeps the process under 256.
func BenchmarkSolve(b *testing.B) {
	for _, name := range []string{"microban.txt", "microban2.txt", "sokevo.sok"} {
		b.Run(strings.Split(name, ".")[0], func(b *testing.B) {
			levels, solved, positions := levelsOf(b, leveltest.Text(b, name)), 0, 0
			for b.Loop() {
				for _, start := range levels {
					ctx, cancel := context.WithTimeout(b.Context(), 2*time.Second)
					answer := Solve(ctx, start, 96<<20)
					cancel()
					if positions += answer.Positions; answer.Verdict == Solved && solves(start, answer.Steps) {
						solved++
					}
				}
			}
			b.ReportMetric(float64(solved)/float64(b.N), "solved")
			b.ReportMetric(float64(positions)/b.Elapsed().Seconds(), "positions/s")
		})
	}
}
