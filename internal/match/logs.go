package match

import (
	"runtime"
	"sync"
	"time"
	"weak"

	"golang.org/x/sync/singleflight"

	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
)

// longLog is the number of moves from which reading a log is a job to be queued and charged for.
const longLog = budget.SmallHold / moveBytes

// readMoves reads a match's log after a sequence number.
func (h *Host) readMoves(payer budget.Payer, m *store.Match, after int) (moves []store.Move, err error) {
	read := func() error {
		hold, err := payer.Hold(moveBytes * (m.Seq - after))
		if err != nil {
			return err
		}
		defer hold.Release()
		defer payer.SpendTime(time.Now())
		moves, err = h.store.Moves(m.ID, after, m.Seq)
		return err
	}
	if m.Seq-after < longLog {
		err = read()
	} else {
		err = payer.InTurn(h.ctx, budget.Load, func() {}, read)
	}
	return moves, err
}

// sharedLog is a match's log as all its replays share it. Whoever read it first pays for it until the last of them is collected.
type sharedLog struct{ moves []store.Move }

// logCache finds the long logs that some replay still holds.
type logCache struct {
	reading singleflight.Group
	logs    sync.Map // a match's ID → weak.Pointer[sharedLog]
}

func (c *logCache) load(h *Host, payer budget.Payer, m *store.Match) (*sharedLog, error) {
	if m.Seq < longLog || m.Status != store.Over {
		moves, err := h.readMoves(payer, m, 0)
		return &sharedLog{moves}, err
	}
	shared, err, _ := c.reading.Do(m.ID, func() (any, error) {
		if known, ok := c.logs.Load(m.ID); ok {
			if log := known.(weak.Pointer[sharedLog]).Value(); log != nil {
				return log, nil
			}
		}
		moves, err := h.readMoves(payer, m, 0)
		if err != nil {
			return nil, err
		}
		size := moveBytes * len(moves)
		for _, move := range moves {
			size += len(move.Move)
		}
		hold, err := payer.Hold(size)
		if err != nil {
			return nil, err
		}
		log := &sharedLog{moves}
		pointer := weak.Make(log)
		c.logs.Store(m.ID, pointer)
		runtime.AddCleanup(log, func(id string) {
			c.logs.CompareAndDelete(id, pointer)
			hold.Release()
		}, m.ID)
		return log, nil
	})
	if err != nil {
		return nil, err
	}
	return shared.(*sharedLog), nil
}
