package app

import (
	"context"
	"log/slog"
	"runtime"
	"runtime/metrics"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// limitMemory has Go collect harder as it nears the container's memory, or else the machine's. GOMEMLIMIT overrides it.
func limitMemory(log *slog.Logger) {
	const share = 0.85 // the rest is for SQLite, the sockets and the system
	if _, err := memlimit.Set(memlimit.WithRatio(share), memlimit.WithProvider(memlimit.ApplyFallback(memlimit.FromCgroup, memlimit.FromSystem))); err != nil {
		log.Warn("the size of the memory is not known: set GOMEMLIMIT", "error", err)
	}
}

// collectEarly starts each collection well before Go would. Go waits until the heap is nearly at its goal, and
// must then make every goroutine that allocates help, so in a full house all keys wait for the collection.
func collectEarly(ctx context.Context) {
	const share, glance = 0.7, 250 * time.Millisecond // of the way from the live heap to the goal
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/goal:bytes"}}
	for tick := time.Tick(glance); ctx.Err() == nil; <-tick {
		metrics.Read(samples)
		live, used, goal := float64(samples[0].Value.Uint64()), float64(samples[1].Value.Uint64()), float64(samples[2].Value.Uint64())
		if used > live+share*(goal-live) && used < goal {
			runtime.GC()
		}
	}
}
