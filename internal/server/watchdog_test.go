package server

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyOneLongWriteIsAStall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var stalls atomic.Int32
		w := &watchdog{timeout: 15 * time.Second, stalled: func() { stalls.Add(1) }}
		for i, c := range []struct {
			write, rest time.Duration
			stalls      int32
		}{{14 * time.Second, 0, 0}, {14 * time.Second, 0, 0}, {0, time.Hour, 0}, {16 * time.Second, 0, 1}} {
			w.begin()
			time.Sleep(c.write)
			w.end()
			time.Sleep(c.rest)
			if synctest.Wait(); stalls.Load() != c.stalls {
				t.Errorf("after write %d there are %d stalls", i, stalls.Load())
			}
		}
	})
}
