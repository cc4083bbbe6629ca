package term

import (
	"sync"
	"sync/atomic"
	"time"
)

// Frames that queue for their turns come at odd moments, and leave no CPU for a burst of keys. So while
// turns come late, all animations ask for fewer frames. Those that are left are on time again.

const (
	lateTurn    = 5 * time.Millisecond
	turnsJudged = 200                    // at least, together
	judgedFor   = 100 * time.Millisecond // at least, so that the rush after one stall decides nothing
	calmFor     = 2 * time.Second        // before more frames are tried
	mostSkipped = 2
	skipGap     = 100 * time.Millisecond // added between frames for each that is skipped, outside a game in real time
)

// load is how short of CPU the server is.
type load struct {
	skipped atomic.Int32 // frames left out after each one drawn

	mu          sync.Mutex
	turns, late int
	began       time.Time // when the first of those turns came
	calmSince   time.Time
}

var serverLoad load

// note takes in that a frame has got the turn that it asked for.
func (l *load) note(asked, now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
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

// frameGap is the least time between a frame and the next that it asks for. A game in real time picks its own frames to skip.
func (l *load) frameGap(realtime bool) time.Duration {
	if realtime {
		return leastFrameGap
	}
	return max(time.Duration(l.skipped.Load())*skipGap, leastFrameGap)
}
