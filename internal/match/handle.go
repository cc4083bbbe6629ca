package match

import (
	"slices"
	"sync/atomic"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
)

// Caller is who opens a match.
type Caller struct {
	Account store.AccountID
	// Program marks the play protocol. What it plays goes on the bots' boards.
	Program bool
	// Wake is called when the match changes. It must not block: the caller fetches the newest snapshot in its own time.
	Wake func()

	// following marks a Follower. It holds only what its player has open and pays for, so it is charged no memory.
	following bool
}

// Handle is a match held open by one terminal or program.
type Handle struct {
	live     *live
	account  store.AccountID
	program  bool
	watching bool
	wake     func()
	leave    func()
	dirty    atomic.Bool

	// Guarded by the live match's lock.
	hold    *budget.Hold // of the match's memory
	askedAt time.Time    // when the move in hand was asked for
	paused  bool
	moving  bool // Play is running and will return a snapshot, so this handle needs no wake-up
}

// AnySeq lets a move be made whatever has happened since its player looked.
const AnySeq = -1

var (
	errStale   = say.No("The match has moved on since you looked. Nothing was changed.", "그 사이에 게임이 진행되었습니다. 아무것도 바뀌지 않았습니다.")
	errWaiting = say.No("The table is still waiting for players.", "아직 플레이어를 기다리는 중입니다.")
	errNoSeat  = say.No("You have no seat in that match.", "그 게임에는 내 자리가 없습니다.")
)

// Sit opens a match in which the caller has a seat.
func (h *Host) Sit(caller Caller, id string) (*Handle, error) {
	m, err := h.match(id)
	if err != nil {
		return nil, err
	}
	return h.sit(caller, m.ID)
}

// OwnMatch finds a match in which an account has a seat or an invitation, by its ID as typed.
func (h *Host) OwnMatch(account store.AccountID, id string) (store.Match, error) {
	m, err := h.match(id)
	if _, seated := m.SeatOf(account); err == nil && !seated {
		return store.Match{}, errNoSeat
	}
	return m, err
}

func (h *Host) sit(caller Caller, id string) (handle *Handle, err error) {
	err = h.withLiveFor(h.Budgets.Of(caller.Account), id, func(l *live) error {
		// This copy may not know yet of a seat that has just been taken.
		if _, seated := l.seatOf(caller.Account); !seated {
			l.stale = true
			if err := l.freshen(); err != nil {
				return err
			}
		}
		if _, seated := l.seatOf(caller.Account); !seated {
			return errNoSeat
		}
		if caller.Program && l.mode.RealTime() {
			return errRealTime(l.mode)
		}
		if handle, err = l.attach(caller, false); err == nil {
			l.attend()
		}
		return err
	})
	if err != nil && handle != nil {
		handle.Close()
		return nil, err
	}
	return handle, h.setAsideIfUnloadable(caller.Account, id, err)
}

func (l *live) attach(caller Caller, watching bool) (*Handle, error) {
	var payer budget.Payer
	if !caller.following {
		payer = l.host.Budgets.Of(caller.Account)
	}
	hold, err := payer.Hold(l.size())
	if err != nil {
		return nil, err
	}
	h := &Handle{live: l, hold: hold, account: caller.Account, program: caller.Program, watching: watching, wake: caller.Wake, leave: func() {}}
	presence := store.Presence{Account: caller.Account, Match: l.id, Watching: watching}
	if !watching {
		l.players, h.leave = append(l.players, h), l.host.store.Arrive(presence)
	} else if !caller.Program {
		leave := l.host.store.Arrive(presence)
		l.watchers++
		h.leave = func() { l.watchers--; leave() }
	}
	if l.handles == nil {
		l.handles = map[*Handle]struct{}{}
	}
	l.handles[h] = struct{}{}
	l.wakeOnArrival(h)
	return h, nil
}

// wakeOnArrival shows that someone came or went. A crowd of watchers is not woken for each other.
func (l *live) wakeOnArrival(h *Handle) {
	if !h.watching {
		l.wakeAll()
		return
	}
	for _, player := range l.players {
		player.changed()
	}
}

// attend starts or stops a solo clock as the player comes and goes. What fails here, plan tries again.
func (l *live) attend() {
	if l.stored.Status != store.Running || l.fault != nil {
		return
	}
	_ = l.startClock()
	if !l.attended() && l.clock.running() {
		l.clock.stop()
		l.schedule.saveAt = time.Now() // so that the time on the clock is saved too
		l.wakeAll()
	}
	if l.healthy() {
		_ = l.retrying(l.makeDueMoves)
	}
}

func (l *live) healthy() bool {
	return l.fault == nil && !l.stale && !l.cutOff && !l.failing && l.fate != Unknown
}

// startClock starts a solo clock that has no reason left to stand still.
func (l *live) startClock() error {
	if !l.healthy() || l.stored.Status != store.Running || l.stored.IsTable() || l.clock.running() || !l.attended() {
		return nil
	}
	l.clock.start()
	l.wakeAll()
	if !l.mode.RealTime() {
		return nil
	}
	return l.retrying(func() error { return l.move(games.Clock, l.mode.Resume, nil) })
}

// seatOf finds the seat that an account plays now.
func (l *live) seatOf(account store.AccountID) (games.Seat, bool) {
	seat, ok := l.stored.SeatOf(account)
	if !ok || l.stored.Seats[seat].State == store.Invited {
		return games.Watcher, false
	}
	if l.mode.Hotseat && l.stored.Status == store.Running {
		for s := range games.Seat(len(l.stored.Seats)) {
			if len(l.view(s).moves) > 0 {
				return s, true
			}
		}
	}
	return seat, true
}

func (h *Handle) changed() {
	h.dirty.Store(true)
	if h.wake != nil && (!h.moving || h.live.fault != nil) {
		h.wake()
	}
}

// Changed reports whether there is a newer snapshot than the last one taken.
func (h *Handle) Changed() bool { return h.dirty.Load() }

// Play makes a move, if the match is still at seq, and returns the match just after it or its refusal.
func (h *Handle) Play(move games.Move, seq int) (snapshot Snapshot, err error) {
	l, askedAt, move := h.live, time.Now(), clean(move)
	err = l.do(func() error {
		h.moving, h.askedAt = true, askedAt
		defer func() { h.moving = false }()
		err := l.retrying(func() error { return h.play(move, seq) })
		if l.fault == nil {
			snapshot = h.snapshot()
		}
		return err
	})
	return snapshot, err
}

func (h *Handle) play(move games.Move, seq int) error {
	l := h.live
	// A deadline that has passed comes first, even if its timer is late.
	if due, ok := l.due(); ok && due.Move != "" {
		if err := l.makeDueMoves(); err != nil {
			return err
		}
	}
	// The mover may have heard of another server's move before this copy has.
	if seq > l.seq() || len(l.elsewhere.Players) > 0 || l.stored.Status == store.Waiting {
		l.stale = true
		if err := l.retrying(func() error { return nil }); err != nil {
			return err
		}
	}
	seat, seated := l.seatOf(h.account)
	switch {
	case h.watching || !seated:
		return errNoSeat
	case seq != AnySeq && seq != l.seq():
		return errStale
	case l.stored.Status == store.Waiting:
		return errWaiting
	}
	// A move at a table is never refused for memory: the rules bound its log, and a refusal would hold up the others.
	if err := h.hold.Resize(l.size()); err != nil && move != games.Resign && !l.stored.IsTable() {
		return err
	}
	return l.move(seat, move, h)
}

// Pause stops a solo clock while the player looks at something else, or starts it again.
func (h *Handle) Pause(paused bool) {
	h.live.update(func() {
		h.paused = paused
		h.live.attend()
	})
}

// Close puts the match aside. It forfeits nothing.
func (h *Handle) Close() {
	l := h.live
	l.update(func() {
		delete(l.handles, h)
		l.players = slices.DeleteFunc(l.players, func(p *Handle) bool { return p == h })
		h.leave()
		h.hold.Release()
		l.wakeOnArrival(h)
		if !h.watching {
			l.attend()
		}
	})
	// Whatever the player does next should find the match saved, but a menu must not freeze for a slow database.
	if h.program {
		l.awaitSaved(patience)
	} else if !h.watching {
		l.awaitSaved(patience / 20)
	}
}
