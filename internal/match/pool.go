package match

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"arcade.host/arcade/internal/budget"
)

const (
	thinkingTime  = 2 * time.Second
	quickTime     = 60 * time.Millisecond
	preparingTime = time.Minute
	mostThinkers  = 4
)

// thinkers is how many may think at length at once, which leaves the players a core if there are two.
var thinkers = min(max(runtime.GOMAXPROCS(0)-1, 1), mostThinkers)

// ThinkingThreads is how many threads the pool takes: those, and one for quick tries.
func ThinkingThreads() int { return thinkers + 1 }

// pool is where CPU players, hints and level generators run, on threads that yield to the players'.
// Since each thinker bounds its memory, the pool's size bounds their total.
type pool struct {
	long, quick *lane
	trying      atomic.Pointer[quickTry] // the latest in the quick lane
}

type quickTry struct {
	payer budget.Payer
	stop  func()
}

// newPool starts threads that last as long as ctx.
func newPool(ctx context.Context, size int) *pool {
	return &pool{long: newLane(ctx, size), quick: newLane(ctx, 1)}
}

func (p *pool) busy() int { return p.long.busy() + p.quick.busy() }

// run waits for a place, and then gives work up to a limit of time.
func (p *pool) run(ctx context.Context, payer budget.Payer, limit time.Duration, work func(context.Context) error) error {
	return p.long.run(ctx, payer, limit, work)
}

// runQuickFirst is run for work that may be done twice. While the pool is full, the work gets a short try on a thread of its own,
// so that an easy question never waits behind hard ones. A try that runs out of time counts for nothing,
// and nor does one that is stopped for someone who has thought less.
func (p *pool) runQuickFirst(ctx context.Context, payer budget.Payer, work func(context.Context) error) error {
	if p.long.busy() >= p.long.size && payer.Credit().Spare {
		if try := p.trying.Load(); try != nil && goesBefore(payer.Credit(), try.payer.Credit()) {
			try.stop()
		}
		finished := false
		err := p.quick.run(ctx, payer, thinkingTime, func(ctx context.Context) error {
			// The work sees its full limit as the deadline, or it might plan for less and answer worse.
			ctx, cancel := context.WithCancel(ctx)
			defer cancel()
			defer time.AfterFunc(quickTime, cancel).Stop()
			p.trying.Store(&quickTry{payer, cancel})
			err := work(ctx)
			finished = ctx.Err() == nil
			return err
		})
		if finished {
			return err
		}
	}
	return p.run(ctx, payer, thinkingTime, work)
}

// lane is some threads and a queue. Whoever has thought least lately goes next.
type lane struct {
	size    int
	threads chan func()
	closed  <-chan struct{}

	mu      sync.Mutex
	running int
	waiting []*waiter // the oldest first
}

type waiter struct {
	payer budget.Payer
	turn  chan struct{}
}

func newLane(ctx context.Context, size int) *lane {
	l := &lane{size: size, threads: make(chan func()), closed: ctx.Done()}
	for range size {
		go l.serve()
	}
	return l
}

func (l *lane) serve() {
	lowerPriority()
	for {
		select {
		case work := <-l.threads:
			work()
		case <-l.closed:
			return
		}
	}
}

func (l *lane) busy() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.running + len(l.waiting)
}

func (l *lane) run(ctx context.Context, payer budget.Payer, limit time.Duration, work func(context.Context) error) error {
	w := l.enqueue(payer)
	select {
	case <-w.turn:
	case <-ctx.Done():
		if l.withdraw(w) {
			return ctx.Err()
		}
	}
	defer l.release()
	began := time.Now()
	defer func() { payer.Spend(budget.Thought, int64(time.Since(began))) }()
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	done := make(chan error)
	select {
	case l.threads <- func() { done <- guard(func() error { return work(ctx) }) }:
		return <-done
	case <-l.closed:
		return context.Canceled
	}
}

func (l *lane) enqueue(payer budget.Payer) *waiter {
	l.mu.Lock()
	defer l.mu.Unlock()
	w := &waiter{payer, make(chan struct{})}
	if l.running < l.size {
		l.running++
		close(w.turn)
	} else {
		l.waiting = append(l.waiting, w)
	}
	return w
}

// withdraw leaves the queue, and reports false if the turn has come already.
func (l *lane) withdraw(w *waiter) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	i := slices.Index(l.waiting, w)
	if i >= 0 {
		l.waiting = slices.Delete(l.waiting, i, i+1)
	}
	return i >= 0
}

func (l *lane) release() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.waiting) == 0 {
		l.running--
		return
	}
	next, best := 0, l.waiting[0].payer.Credit()
	for i, w := range l.waiting {
		if c := w.payer.Credit(); goesBefore(c, best) {
			next, best = i, c
		}
	}
	close(l.waiting[next].turn)
	l.waiting = slices.Delete(l.waiting, next, next+1)
}

// goesBefore compares credit in coarse steps, so that those who have used about as much go in the order of their coming.
func goesBefore(a, b budget.Credit) bool {
	step := func(credit float64) int { return int(credit / float64(quickTime)) }
	return cmp.Or(step(a.Address)-step(b.Address), step(a.Own)-step(b.Own)) > 0
}
