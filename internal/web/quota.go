package web

import (
	"context"
	"time"

	"golang.org/x/time/rate"
)

const (
	// A quota's jobs run one at a time and, after a burst, for a quarter of the time at most.
	workPerSecond = 250 * time.Millisecond
	workBurst     = 5 * time.Second
	longestWait   = 5 * time.Second
)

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

// work runs a job within the visitor's budget and one of the site's quotas. If the wait is too long, it returns errBusy.
func (r *request) work(q *quota, job func() error) (err error) {
	ctx, cancel := context.WithTimeout(r.Context(), longestWait)
	defer cancel()
	charged := func() {
		defer r.payer.SpendTime(time.Now())
		err = job()
	}
	if r.payer.Wait(ctx) != nil || !q.spend(ctx, charged) {
		return errBusy
	}
	return err
}
