package match

import (
	"slices"
	"time"

	"arcade.host/arcade/internal/store"
)

// attended reports whether a player has the match open here and has not paused it.
func (l *live) attended() bool {
	return slices.ContainsFunc(l.players, func(h *Handle) bool { return !h.paused })
}

// now is the match time. It never goes back, even if another server's clock is ahead.
func (l *live) now() time.Duration {
	var now time.Duration
	switch {
	case l.stored.Status != store.Running:
		return l.stored.Elapsed
	case l.stored.IsTable():
		now = l.host.store.ArcadeTime() - l.stored.Origin
	default:
		now = l.clock.read()
	}
	return max(now, l.lastMoveAt()).Truncate(time.Millisecond)
}

func (l *live) lastMoveAt() time.Duration {
	if len(l.log) == 0 {
		return 0
	}
	return l.log[len(l.log)-1].At
}

// soloClock runs only while the player is there, and the database works.
type soloClock struct {
	base  time.Duration
	since time.Time // zero while stopped
}

func (c *soloClock) running() bool { return !c.since.IsZero() }

func (c *soloClock) read() time.Duration {
	if !c.running() {
		return c.base
	}
	return c.base + time.Since(c.since)
}

func (c *soloClock) set(elapsed time.Duration) {
	if c.base = elapsed; c.running() {
		c.since = time.Now()
	}
}

func (c *soloClock) start() { c.since = time.Now() }

func (c *soloClock) stop() { c.base, c.since = c.read(), time.Time{} }
