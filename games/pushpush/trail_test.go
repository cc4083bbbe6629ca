package pushpush

import (
	"runtime"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/pushpush/internal/level"
)

func TestATrailIsAStackWhoseCopiesKeepTheirSteps(t *testing.T) {
	chance := games.Seed{}.Rand()
	var steps trail
	var want []level.Letter
	copies := map[string]trail{}
	for range 200 {
		for range chance.IntN(2 * blockSteps) {
			step := level.Letter(stepLetters[chance.IntN(len(stepLetters))])
			steps.push(step)
			want = append(want, step)
		}
		for range min(chance.IntN(2*blockSteps), len(want)) {
			if got := steps.pop(); got != want[len(want)-1] {
				t.Fatalf("step %d is %c", len(want), got)
			}
			want = want[:len(want)-1]
		}
		copies[string(want)] = steps
	}
	for want, kept := range copies {
		if kept.String() != want {
			t.Fatalf("a copy of %d steps changed", len(want))
		}
	}
}

// held is the bytes of heap that stay in use for what build returns.
func held(build func() any) int {
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	kept := build()
	runtime.GC()
	runtime.ReadMemStats(&after)
	runtime.KeepAlive(kept)
	return int(after.HeapAlloc) - int(before.HeapAlloc)
}

func TestTheLongestRunOnTheLargestLevelStaysSmall(t *testing.T) {
	setup := setupOf(parse(t, hall)[0])
	builtInLevels()
	var s games.State
	fresh := held(func() any { s, _ = newState(setup, games.Seed{}); return s.View(0) })
	history := held(func() any {
		for range 10 {
			if _, err := s.Apply(0, "path 25000(rl)", 0); err != nil {
				t.Fatal(err)
			}
		}
		return s
	})
	views := make([]any, 100)
	view := held(func() any {
		for i := range views {
			views[i] = s.View(0)
		}
		return views
	}) / len(views)
	runtime.KeepAlive(s)
	t.Logf("the level takes %d bytes, 500,000 steps %d, and a view %d", fresh, history, view)
	if fresh > 100<<10 || history > 250<<10 || view > 1<<10 {
		t.Error("the limits are 100 KiB, 250 KiB and 1 KiB")
	}
}
