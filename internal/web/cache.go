package web

import (
	"sync"
	"time"
)

const (
	cacheFor   = 5 * time.Second
	cacheBytes = 4 << 20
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
