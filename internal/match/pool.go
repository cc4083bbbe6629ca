package match

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"
)

const (
	thinkingTime  = 2 * time.Second
	preparingTime = time.Minute
	mostThinkers  = 4
)

// Thinkers is how many may think at once, which leaves the players a core if there are two.
var Thinkers = min(max(runtime.GOMAXPROCS(0)-1, 1), mostThinkers)

// pool is where CPU players, hints and level generators run, on threads that yield to the players'.
// Since each thinker bounds its memory, the pool's size bounds their total.
//
// Games take turns at it, so that a queue of slow hints does not hold up a card game's quick CPU.
type pool struct {
	size    int
	threads chan func()
	closed  <-chan struct{}

	mu      sync.Mutex
	running int
	queues  []*queue // in the order in which they are served
}

type queue struct {
	game    string
	waiting []chan struct{}
}

// newPool starts threads that last as long as ctx.
func newPool(ctx context.Context, size int) *pool {
	p := &pool{size: size, threads: make(chan func()), closed: ctx.Done()}
	for range p.size {
		go p.serve()
	}
	return p
}

func (p *pool) serve() {
	lowerPriority()
	for {
		select {
		case work := <-p.threads:
			work()
		case <-p.closed:
			return
		}
	}
}

func (p *pool) busy() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	busy := p.running
	for _, q := range p.queues {
		busy += len(q.waiting)
	}
	return busy
}

// run waits for a place, and then gives work its budget of time.
func (p *pool) run(ctx context.Context, game string, budget time.Duration, work func(context.Context) error) error {
	turn := p.enqueue(game)
	select {
	case <-turn:
	case <-ctx.Done():
		if p.withdraw(turn) {
			return ctx.Err()
		}
	}
	defer p.release()
	ctx, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	done := make(chan error)
	select {
	case p.threads <- func() { done <- guard(func() error { return work(ctx) }) }:
		return <-done
	case <-p.closed:
		return context.Canceled
	}
}

func (p *pool) enqueue(game string) chan struct{} {
	p.mu.Lock()
	defer p.mu.Unlock()
	turn := make(chan struct{})
	if p.running < p.size {
		p.running++
		close(turn)
		return turn
	}
	i := slices.IndexFunc(p.queues, func(q *queue) bool { return q.game == game })
	if i < 0 {
		i, p.queues = len(p.queues), append(p.queues, &queue{game: game})
	}
	p.queues[i].waiting = append(p.queues[i].waiting, turn)
	return turn
}

// withdraw leaves the queue, and reports false if the turn has come already.
func (p *pool) withdraw(turn chan struct{}) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, q := range p.queues {
		if i := slices.Index(q.waiting, turn); i >= 0 {
			q.waiting = slices.Delete(q.waiting, i, i+1)
			return true
		}
	}
	return false
}

func (p *pool) release() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i, q := range p.queues {
		if len(q.waiting) > 0 {
			close(q.waiting[0])
			q.waiting = q.waiting[1:]
			p.queues = append(slices.Delete(p.queues, i, i+1), q)
			return
		}
	}
	p.running--
}
