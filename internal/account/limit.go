package account

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Limit is a rate limit for each of many keys. It forgets a key whose allowance is whole again.
type Limit[K comparable] struct {
	every time.Duration
	burst int

	mu       sync.Mutex
	limiters map[K]*rate.Limiter
	sweepAt  int
}

// NewLimit allows each key a burst, and then one more each time every passes.
func NewLimit[K comparable](burst int, every time.Duration) *Limit[K] {
	return &Limit[K]{every: every, burst: burst, limiters: map[K]*rate.Limiter{}}
}

// Allow spends one of a key's allowance, if it has any.
func (l *Limit[K]) Allow(key K) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.limiters) >= l.sweepAt {
		maps.DeleteFunc(l.limiters, func(_ K, r *rate.Limiter) bool { return r.Tokens() >= float64(l.burst) })
		l.sweepAt = 2*len(l.limiters) + 64
	}
	if l.limiters[key] == nil {
		l.limiters[key] = rate.NewLimiter(rate.Every(l.every), l.burst)
	}
	return l.limiters[key].Allow()
}

// Spent reports whether a key has no allowance left, and spends none.
func (l *Limit[K]) Spent(key K) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.limiters[key] != nil && l.limiters[key].Tokens() < 1
}
