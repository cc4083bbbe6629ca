package solver

import (
	"strings"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/pushpush/internal/level"
	"arcade.host/arcade/games/pushpush/internal/leveltest"
)

// fewestMoves tries every step from every position, with no pruning. It returns 0 if there is no solution.
func fewestMoves(start *level.Position) int {
	seen, layer := map[string]bool{}, []*level.Position{start}
	for moves := 1; len(layer) > 0; moves++ {
		var next []*level.Position
		for _, from := range layer {
			for d := range level.Dirs {
				p := from.Clone()
				if p.Move(d); p.Solved() {
					return moves
				}
				if key := p.String(); !seen[key] {
					seen[key], next = true, append(next, p)
				}
			}
		}
		layer = next
	}
	return 0
}

func TestShortestAgreesWithTryingEveryStep(t *testing.T) {
	chance, solved := games.Seed{}.Rand(), 0
	for i := range 300 {
		inside := []byte([...]string{"@$.##", "@$$..#", "@$*.#", "@**#"}[i%4] + strings.Repeat(" ", 16))[:16]
		games.Shuffle(chance, inside)
		rows := []string{"######"}
		for y := range 4 {
			rows = append(rows, "#"+string(inside[4*y:][:4])+"#")
		}
		start, fault := level.FromRows(append(rows, "######"))
		if fault != nil {
			continue
		}
		want, got, hinted := fewestMoves(start), Shortest(t.Context(), start, 8<<20), Solve(t.Context(), start, 8<<20)
		if len(got.Steps) != want || got.Fewest != (want > 0) || got.Verdict == GaveUp || got.Verdict != hinted.Verdict {
			t.Fatalf("got %+v and %+v, want %d moves for\n%s", got, hinted, want, start)
		}
		solved += min(want, 1)
	}
	if solved < 30 {
		t.Errorf("only %d of the levels had a solution", solved)
	}
}

func TestShortestFindsThePublishedCounts(t *testing.T) {
	for name, want := range map[string]int{"stage-a.txt": 10, "stage-b.txt": 114, "stage-c.txt": 33} {
		if got := Shortest(t.Context(), levelsOf(t, leveltest.Text(t, name))[0], 32<<20); len(got.Steps) != want || !got.Fewest {
			t.Errorf("%s: got %+v, want %d moves", name, got, want)
		}
	}
}
