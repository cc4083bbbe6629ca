package match

import (
	"time"
)

// runDeadlines wakes the tables whose deadline is near, whether or not anyone has them open.
func (h *Host) runDeadlines() {
	ticker := time.NewTicker(deadlineCheck)
	defer ticker.Stop()
	for {
		h.wakeDueTables()
		select {
		case <-ticker.C:
		case <-h.ctx.Done():
			return
		}
	}
}

func (h *Host) wakeDueTables() {
	due, _ := h.store.DueMatches(h.store.ArcadeTime() + deadlineCheck) // the store reports its own failure
	for _, id := range due {
		if _, resting := h.resting.Load(id); !resting && h.ctx.Err() == nil {
			_ = h.withLive(id, (*live).wakeTable) // tried again at the next check
		}
	}
}

// rest keeps a table that hit a fault, and so stays due, from hitting it again at every check.
func (h *Host) rest(id string) {
	if _, already := h.resting.LoadOrStore(id, true); !already {
		time.AfterFunc(restAfterFault, func() { h.resting.Delete(id) })
	}
}

// wakeTable makes a table's due moves. A table that has just filled gets its first deadline stored.
func (l *live) wakeTable() error {
	return l.retrying(func() error {
		if err := l.makeDueMoves(); err != nil || len(l.log) > 0 {
			return err
		}
		return l.saveNow()
	})
}
