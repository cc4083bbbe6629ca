package account

import (
	"context"
	"sync"
)

// turnsAtOnce is how much heavy work one address may have under way.
const turnsAtOnce = 4

// queues holds a queue for each origin that has work under way or waiting.
type queues struct {
	mu       sync.Mutex
	byOrigin map[any]*queue
}

type queue struct {
	working chan struct{}
	members int // working or waiting
}

// InTurn runs work that may hold megabytes for as long as the client dawdles. A visitor waits only
// for others at the same address, or where nothing is limited by address, on the same connection.
func (v *Visitor) InTurn(ctx context.Context, work func() error) error {
	var origin any = v
	if v.service.limitAddresses {
		origin = Network(v.Address)
	}
	q := v.service.queues.join(origin)
	defer v.service.queues.leave(origin)
	select {
	case q.working <- struct{}{}:
		defer func() { <-q.working }()
		return work()
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (all *queues) join(origin any) *queue {
	all.mu.Lock()
	defer all.mu.Unlock()
	q := all.byOrigin[origin]
	if q == nil {
		q = &queue{working: make(chan struct{}, turnsAtOnce)}
		all.byOrigin[origin] = q
	}
	q.members++
	return q
}

func (all *queues) leave(origin any) {
	all.mu.Lock()
	defer all.mu.Unlock()
	q := all.byOrigin[origin]
	if q.members--; q.members == 0 {
		delete(all.byOrigin, origin)
	}
}
