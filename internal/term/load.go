package term

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// Frames that queue for their turns come at odd moments, and leave no CPU for a burst of keys. So while
// turns come late, all animations ask for fewer frames. Those that are left are on time again.
// A garbage collection takes a quarter of the processors, so a busy server asks for fewer from its start, before any are late.

const (
	lateTurn    = 5 * time.Millisecond
	turnsJudged = 200                    // at least, together
	judgedFor   = 100 * time.Millisecond // at least, so that the rush after one stall decides nothing
	calmFor     = 2 * time.Second        // before more frames are tried
	mostSkipped = 2
	skipGap     = 100 * time.Millisecond // added between frames for each that is skipped, outside a game in real time

	collectorCheck = 10 * time.Millisecond
	busyTurns      = 5 // for each processor, between two such checks
)

// load is how short of CPU the server is.
type load struct {
	skipped    atomic.Int32 // frames left out after each one drawn, because turns came late
	collecting atomic.Bool  // garbage is being collected on a busy server

	mu          sync.Mutex
	turns, late int
	began       time.Time // when the first of those turns came
	calmSince   time.Time

	collectorRuns func() bool
	checkedAt     time.Time
	sinceCheck    int // turns
}

var serverLoad = load{collectorRuns: new(collector).running}

// note takes in that a frame has got the turn that it asked for.
func (l *load) note(asked, now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.checkCollector(now)
	if now.Sub(l.began) > time.Second { // so few frames are not what keeps a server busy
		l.turns, l.late, l.began = 0, 0, now
	}
	if l.turns++; now.Sub(asked) > lateTurn {
		l.late++
	}
	if l.turns >= turnsJudged && now.Sub(l.began) >= judgedFor {
		if l.late > l.turns/2 {
			l.skipped.Store(min(l.skipped.Load()+1, mostSkipped))
		}
		if l.late > l.turns/10 {
			l.calmSince = now
		}
		l.began = time.Time{}
	}
	if calm := now.Sub(l.calmSince) / calmFor; calm > 0 {
		l.skipped.Store(int32(max(time.Duration(l.skipped.Load())-calm, 0)))
		l.calmSince = now
	}
}

func (l *load) checkCollector(now time.Time) {
	if l.sinceCheck++; now.Sub(l.checkedAt) >= collectorCheck {
		busy := l.collecting.Load() || l.sinceCheck >= busyTurns*runtime.GOMAXPROCS(0)
		l.collecting.Store(busy && l.collectorRuns())
		l.checkedAt, l.sinceCheck = now, 0
	}
}

// skip is how many frames to leave out after each one drawn.
func (l *load) skip() int {
	if l.collecting.Load() {
		return mostSkipped
	}
	return int(l.skipped.Load())
}

// frameGap is the least time between a frame and the next that it asks for. A game in real time picks its own frames to skip.
func (l *load) frameGap(realtime bool) time.Duration {
	if realtime {
		return leastFrameGap
	}
	return max(time.Duration(l.skip())*skipGap, leastFrameGap)
}
