package web

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	cacheFor   = 5 * time.Second
	cacheBytes = 4 << 20

	// A quota's jobs run one at a time and, after a burst, for a quarter of the time at most.
	workPerSecond = 250 * time.Millisecond
	workBurst     = 5 * time.Second
	longestWait   = 5 * time.Second
)

// cache holds the answers of the last few seconds. They all expire together, so it needs no sweeping.
type cache struct {
	mu      sync.Mutex
	since   time.Time
	size    int
	answers map[string]answer
}

func (c *cache) get(key string, now time.Time) (answer, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if now.Sub(c.since).Abs() >= cacheFor {
		c.since, c.size, c.answers = now, 0, map[string]answer{}
	}
	a, ok := c.answers[key]
	return a, ok
}

// put follows a get that missed.
func (c *cache) put(key string, a answer) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if size := c.size + len(key) + len(a.body); size <= cacheBytes {
		c.size, c.answers[key] = size, a
	}
}

// quota shares the machine with the games, however many addresses the visitors come from. It counts time
// rather than requests, since a page of a large pack costs a hundred times what a board does.
type quota struct {
	turn   chan struct{}
	micros *rate.Limiter
}

func newQuota() *quota {
	return &quota{make(chan struct{}, 1), rate.NewLimiter(rate.Limit(workPerSecond.Microseconds()), int(workBurst.Microseconds()))}
}

// spend runs work when its turn comes, or reports that the wait was too long.
func (q *quota) spend(ctx context.Context, work func()) bool {
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	select {
	case q.turn <- struct{}{}:
		defer func() { <-q.turn }()
	case <-ctx.Done():
		return false
	}
	if q.micros.Wait(ctx) != nil {
		return false
	}
	began := time.Now()
	work()
	q.micros.ReserveN(time.Now(), int(min(time.Since(began), workBurst).Microseconds()))
	return true
}
