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

func TestScanCreditCountsAsScannedButMakesNoRoomForGarbage(t *testing.T) {
	debug.SetGCPercent(100)
	held := make([]byte, 64<<20)
	runtime.GC()
	discountScanCredit()
	if scanned := readMetric("/gc/scan/globals:bytes"); scanned < scanCreditBytes {
		t.Errorf("Go counts only %d bytes of variables", scanned)
	}
	if live, goal := readMetric("/gc/heap/live:bytes"), readMetric("/gc/heap/goal:bytes"); goal < live*19/10 || goal > live*21/10 {
		t.Errorf("with %d bytes in use, Go collects at %d", live, goal)
	}
	runtime.KeepAlive(held)
}
