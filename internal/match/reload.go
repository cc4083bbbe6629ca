package match

import (
	"errors"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
)

// reading is what the database said of a match.
type reading struct {
	match     store.Match
	elsewhere store.Elsewhere
	news      []store.Move // that the live copy had not seen saved
	err       error
}

// read takes no lock, so that it can run in the background.
func (l *live) read(payer budget.Payer, after int) (r reading) {
	if r.match, r.err = l.host.store.Match(l.id); r.err == nil {
		r.elsewhere, r.err = l.host.store.Elsewhere(l.id)
	}
	if r.err == nil && r.match.Seq > after {
		r.news, r.err = l.host.readMoves(payer, &r.match, after)
	}
	return r
}

// hint is called when someone else may have written to the match.
func (l *live) hint() {
	if !l.hinted.Swap(true) {
		go l.update(func() {
			l.hinted.Store(false)
			l.outdated = true
		})
	}
}

// startRead catches up with the database in the background.
func (l *live) startRead() {
	l.reading, l.outdated = true, false
	go func(after, changes int) {
		r := l.read(budget.Payer{}, after)
		l.update(func() {
			if l.reading = false; l.changes != changes {
				l.outdated = true
			} else if l.fault == nil {
				_ = l.takeIn(r) // plan tries again after a failure
			}
		})
	}(l.stored.Seq, l.changes)
}

// freshen catches up with the database if the copy is stale, and waits for that.
func (l *live) freshen() error {
	if l.fault != nil || !l.stale {
		return l.fault
	}
	deadline := time.Now().Add(patience)
	if l.writeIsLate() || errors.Is(l.awaitWrite(deadline), errSlow) {
		return errSlow
	}
	var r reading
	done := make(chan struct{})
	go func(after int) {
		r = l.read(budget.Payer{}, after)
		close(done)
	}(l.stored.Seq)
	if !await(done, deadline) {
		return l.takeIn(reading{err: errSlow})
	}
	return l.takeIn(r)
}

// takeIn makes the live copy agree with a reading.
func (l *live) takeIn(r reading) error {
	l.changes++
	switch {
	case errors.Is(r.err, store.ErrNotFound):
		if l.fault = errNoSuchMatch; l.stored.IsTable() {
			l.fault = ErrTableClosed
		}
		l.wakeAll()
		return l.fault
	case r.err != nil:
		l.clock.stop()
		if l.outdated, l.retryAt = true, time.Now().Add(retryAfter); !l.cutOff {
			l.cutOff = true
			l.wakeAll()
		}
		return r.err
	case l.state == nil || r.match.Seq != l.stored.Seq || r.match.SetAside:
		if err := l.catchUp(&r.match, r.news); err != nil {
			return err
		}
	}
	if r.match.Elapsed > l.clock.read() { // the player may have only thought, on another server
		l.clock.set(r.match.Elapsed)
	}
	l.stored, l.elsewhere, l.stale, l.cutOff = r.match, r.elsewhere, false, false
	l.wakeAll()
	return nil
}

// catchUp applies the moves that the database has and this copy had not seen saved.
func (l *live) catchUp(m *store.Match, news []store.Move) (err error) {
	if l.game, l.mode, err = l.host.GameOf(m); err != nil || m.SetAside {
		return l.giveUpLoading(err)
	}
	shown := slices.Clone(l.log[l.saved:])
	if err := guard(func() (err error) {
		if l.state == nil || len(shown) > 0 {
			if l.state, err = rebuild(l.game, m, l.log[:l.saved]); err != nil {
				return err
			}
		}
		return applyAll(l.state, news)
	}); err != nil {
		return l.giveUpLoading(err)
	}
	l.log = append(l.log[:l.saved], news...)
	l.saved, l.views = len(l.log), nil
	l.stopThinking() // the same sequence number may now be another position
	for _, move := range news {
		l.logBytes += len(move.Move)
	}
	l.settleDoubt(news)
	l.clock.set(m.Elapsed)
	l.playAgain(m, slices.DeleteFunc(shown, func(move store.Move) bool { return slices.Contains(news, move) }))
	return nil
}

// playAgain puts key presses that were shown, but lost the race for their numbers, after the moves that won it.
func (l *live) playAgain(m *store.Match, shown []store.Move) {
	for _, move := range shown {
		// The clock's moves fall due again by themselves, and a move made twice must never move money.
		if _, over := l.state.Result(); over || move.Seat == games.Clock || l.mode.Bankroll {
			continue
		}
		move.Seq, move.At = m.Seq+len(l.log)-l.saved+1, max(move.At, l.lastMoveAt())
		if _, err := l.state.Apply(move.Seat, move.Move, move.At); err == nil {
			l.log, l.schedule.saveAt = append(l.log, move), time.Now()
		}
	}
}
