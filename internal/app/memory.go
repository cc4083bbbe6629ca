package app

import (
	"log/slog"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// limitMemory has Go collect harder as it nears the container's memory, or else the machine's. GOMEMLIMIT overrides it.
func limitMemory(log *slog.Logger) {
	const share = 0.85 // the rest is for SQLite, the sockets and the system
	if _, err := memlimit.Set(memlimit.WithRatio(share), memlimit.WithProvider(memlimit.ApplyFallback(memlimit.FromCgroup, memlimit.FromSystem))); err != nil {
		log.Warn("the size of the memory is not known: set GOMEMLIMIT", "error", err)
	}
}

const scanCreditBytes = 256 << 20

// scanCredit keeps garbage collections from holding up keys. During one, Go makes each goroutine that allocates
// scan at least 64 KiB first, unless the collector is that far ahead. A thousand players would so do a whole
// collection at once, with every key waiting. But Go begins with the global variables, and counts all of this one
// as scanned though it only skips over it. That puts it ahead almost at once. The padding is never touched, so it takes no memory.
var scanCredit struct {
	pointer *byte // without one, Go would not look at the variable at all
	_       [scanCreditBytes]byte
}

// discountScanCredit takes over from GOGC, since Go would count scanCredit as memory in use and leave as much room for garbage.
func discountScanCredit() {
	scanCredit.pointer = new(byte) // or the linker would drop the variable
	percent := debug.SetGCPercent(100)
	if debug.SetGCPercent(percent); percent > 0 {
		setRoomForGarbage(percent)
	}
}

// countMatches is set once a server is running.
var countMatches atomic.Pointer[func() int]

// setRoomForGarbage runs again after each collection. People in the lobby make little garbage and have no notes
// to miss, so the room is half of what GOGC gives, and grows to all of it with the matches in memory.
func setRoomForGarbage(percent int) {
	const (
		least    = 24 << 20 // so that a small server does not collect all the time
		perMatch = 192 << 10
	)
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	metrics.Read(samples)
	inUse := samples[0].Value.Uint64() + samples[1].Value.Uint64()
	room := inUse
	if count := countMatches.Load(); count != nil {
		room = min(inUse/2+uint64((*count)())*perMatch, inUse)
	}
	debug.SetGCPercent(max(int(uint64(percent)*max(room, least)/(inUse+scanCreditBytes)), 1))
	runtime.AddCleanup(new(*byte), setRoomForGarbage, percent)
}
