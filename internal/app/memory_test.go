package app

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"testing"
)

func readMetric(name string) uint64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func TestRoomForGarbageFollowsTheMatchesAndNotTheScanCredit(t *testing.T) {
	debug.SetGCPercent(100)
	held := make([]byte, 64<<20)
	runtime.GC()
	discountScanCredit()
	if scanned := readMetric("/gc/scan/globals:bytes"); scanned < scanCreditBytes {
		t.Errorf("Go counts only %d bytes of variables", scanned)
	}
	defer countMatches.Store(nil)
	for matches, tenths := range map[int]uint64{0: 15, 100: 18, 1000: 20} {
		countMatches.Store(new(func() int { return matches }))
		setRoomForGarbage(100)
		if live, goal := readMetric("/gc/heap/live:bytes"), readMetric("/gc/heap/goal:bytes"); goal < live*(tenths-1)/10 || goal > live*(tenths+1)/10 {
			t.Errorf("with %d bytes in use and %d matches, Go collects at %d", live, matches, goal)
		}
	}
	runtime.KeepAlive(held)
}
