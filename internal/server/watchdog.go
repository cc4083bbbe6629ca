package server

import (
	"sync"
	"time"
)

// watchdog calls stalled if a write takes longer than a timeout. Moving a timer for each frame
// would cost a third as much as sending it, so the timer stays set and looks when it fires.
type watchdog struct {
	timeout time.Duration
	stalled func()

	mu    sync.Mutex
	began time.Time   // of the write under way; zero between writes
	timer *time.Timer // nil once it has found no write, so that an idle connection wakes nothing
}

func (w *watchdog) begin() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.began = time.Now(); w.timer == nil {
		// A little early is harmless, and on a grid many connections share one waking of the server.
		w.timer = time.AfterFunc(time.Until(w.began.Add(w.timeout).Truncate(w.timeout/8)), w.check)
	}
}

func (w *watchdog) end() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.began = time.Time{}
}

// stop lets go of the connection, which the timer would keep in memory.
func (w *watchdog) stop() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.timer != nil {
		w.timer.Stop()
	}
}

func (w *watchdog) check() {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch left := w.timeout - time.Since(w.began); {
	case w.began.IsZero():
		w.timer = nil
	case left > 0:
		w.timer.Reset(left)
	default:
		go w.stalled()
	}
}
