package budget

import (
	"context"
	"time"

	"arcade.host/arcade/games/kit/say"
)

const (
	// mostHeld is the memory that one account or address may hold. The collector lets the heap grow to twice that.
	mostHeld = 24 << 20
	// SmallHold is never refused, so that ordinary play goes on beside a neighbour who has used everything up.
	// The limit on sessions bounds how many of these there are.
	SmallHold = 64 << 10
)

// ErrMemory refuses what would take a payer past its memory.
var ErrMemory = say.No("You, or others at your address, have too many large matches or replays open. Close some, and try again in a minute.",
	"본인 또는 같은 주소의 다른 사람이 큰 게임이나 다시 보기를 너무 많이 열어 두었습니다. 몇 개를 닫고 잠시 후 다시 시도하세요.")

// Hold is memory that a payer is charged for until Release. It is for one goroutine at a time.
type Hold struct {
	payer Payer
	bytes int64
}

// Hold charges for memory that is about to be used, or returns ErrMemory.
func (p Payer) Hold(bytes int) (*Hold, error) {
	h := &Hold{payer: p}
	if err := h.Resize(bytes); err != nil {
		h.Release()
		return nil, err
	}
	return h, nil
}

// Resize charges for what is held now. It returns ErrMemory if that should grow no further.
func (h *Hold) Resize(bytes int) (err error) {
	change := int64(bytes) - h.bytes
	h.bytes += change
	h.payer.with(func(own, address *meter) {
		if own.held += change; address != own {
			address.held += change
		}
		if bytes > SmallHold && max(own.held, address.held) > mostHeld {
			err = ErrMemory
		}
	})
	return err
}

// Release ends the charge.
func (h *Hold) Release() { _ = h.Resize(0) } // nothing is refused

// Turn is a kind of job that holds megabytes while it lasts. Each kind has its own queue, so
// that a client that is slow to send a file holds up nobody who only wants to read.
type Turn int

// The kinds of turn.
const (
	Upload Turn = iota
	Download
	Load // of a long match from the database
	turnKinds
)

// turnsAtOnce is how many jobs of a kind one address may have under way.
const turnsAtOnce = 2

// InTurn runs a job once fewer than two of its kind are under way at the payer's address. If that takes over a second, it calls waiting.
func (p Payer) InTurn(ctx context.Context, kind Turn, waiting func(), job func() error) error {
	var queue *meter
	p.with(func(_, address *meter) {
		if queue = address; queue.turns[kind] == nil {
			queue.turns[kind] = make(chan struct{}, turnsAtOnce)
		}
		queue.waiting++
	})
	if queue == nil {
		return job()
	}
	defer p.with(func(_, _ *meter) { queue.waiting-- })
	for tell := time.After(time.Second); ; {
		select {
		case queue.turns[kind] <- struct{}{}:
			defer func() { <-queue.turns[kind] }()
			return job()
		case <-tell:
			waiting()
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}
