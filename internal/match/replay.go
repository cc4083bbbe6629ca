package match

import (
	"runtime"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
)

// ErrUnfinished refuses what only a finished match has.
var ErrUnfinished = say.No("That match has not finished yet.", "아직 끝나지 않은 게임입니다.")

// Replay is a finished match that can be shown at any of its moves. It is for one goroutine.
type Replay struct {
	Match store.Match
	Moves []store.Move

	shared *sharedLog // keeps Moves in the cache
	payer  budget.Payer
	hold   *budget.Hold // of the state

	last  Snapshot
	state games.State
	at    int // how many moves state has had
}

// Replay loads a finished match, if the viewer may see it.
func (h *Host) Replay(viewer store.AccountID, id string) (*Replay, error) {
	return h.replay(h.Budgets.Of(viewer), viewer, id)
}

// PublicReplay is Replay for a stranger, who has a budget but no account.
func (h *Host) PublicReplay(payer budget.Payer, id string) (*Replay, error) {
	return h.replay(payer, 0, id)
}

func (h *Host) replay(payer budget.Payer, viewer store.AccountID, id string) (*Replay, error) {
	m, err := h.Find(viewer, id)
	if err != nil {
		return nil, err
	}
	if m.Status != store.Over {
		return nil, ErrUnfinished
	}
	return h.load(payer, m)
}

func (h *Host) load(payer budget.Payer, m store.Match) (*Replay, error) {
	g, mode, err := h.GameOf(&m)
	if err != nil {
		return nil, err
	}
	if m.SetAside {
		return nil, errUnloadable
	}
	shared, err := h.logs.load(h, payer, &m)
	if err != nil {
		return nil, err
	}
	r := &Replay{Match: m, Moves: shared.moves, shared: shared, payer: payer, last: describe(g, mode, &m, h.store.Now())}
	if r.hold, err = payer.Hold(0); err == nil {
		runtime.AddCleanup(r, (*budget.Hold).Release, r.hold)
	}
	return r, err
}

// At returns the match after its first n moves, as a watcher sees it.
func (r *Replay) At(n int) (Snapshot, error) {
	s := r.last
	defer r.payer.SpendTime(time.Now())
	err := guard(func() (err error) {
		if r.state == nil || n < r.at {
			if r.state, err = rebuild(s.Game, &r.Match, nil); err != nil {
				return err
			}
			r.at = 0
		}
		if err := applyAll(r.state, r.Moves[r.at:n]); err != nil {
			return err
		}
		r.at, s.View = n, r.state.View(games.Watcher)
		if size := stateSize(r.Match.Setup, r.state); size > budget.SmallHold {
			return r.hold.Resize(size)
		}
		return nil
	})
	if err != nil {
		r.state = nil
		r.hold.Release()
	}
	s.Seat, s.Seq, s.At, s.Elapsed = games.Watcher, n, time.Now(), r.Time(n)
	if n < len(r.Moves) {
		s.Result, s.Seed = nil, ""
	}
	return s, err
}

// Time is the match time of move n, or 0 before the first.
func (r *Replay) Time(n int) time.Duration {
	if n == 0 {
		return 0
	}
	return r.Moves[n-1].At
}

// Pause is how long to show the match after n moves before the next. Long thoughts are cut short, and
// a program's haste is slowed to be seen, except where the timing is the game.
func (r *Replay) Pause(n int) time.Duration {
	pause := r.Time(n+1) - r.Time(n)
	if r.last.GameMode.RealTime() {
		return pause
	}
	shortest := 60 * time.Millisecond
	if len(r.Moves) < 200 && slices.ContainsFunc(r.Match.Seats, func(s store.Seat) bool { return s.Bot }) {
		shortest = 600 * time.Millisecond
	}
	return min(max(pause, shortest), 3*time.Second)
}
