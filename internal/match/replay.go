package match

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/stars"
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

// RecordView returns the last view of the match that tops the board that a snapshot's match plays for, if the viewer may see it.
func (h *Host) RecordView(viewer store.AccountID, s Snapshot) (view any, ok bool) {
	return h.lastView(viewer, s, func(key store.BoardKey) (store.Line, error) {
		top, err := h.store.Top(key, false, 1)
		if len(top) == 0 {
			return store.Line{}, err
		}
		return top[0], nil
	})
}

// BestView is RecordView for the viewer's own line.
func (h *Host) BestView(viewer store.AccountID, s Snapshot) (view any, ok bool) {
	return h.lastView(viewer, s, func(key store.BoardKey) (store.Line, error) { return h.store.BestLine(key, false, viewer) })
}

func (h *Host) lastView(viewer store.AccountID, s Snapshot, find func(store.BoardKey) (store.Line, error)) (view any, ok bool) {
	board := s.Game.Board(s.GameMode.Board)
	if board == nil {
		return nil, false
	}
	line, err := find(boards.MatchKey(s.Game, board, s.Setup))
	if err != nil || line.Match == "" {
		return nil, false
	}
	replay, err := h.Replay(viewer, line.Match)
	if err != nil || replay.Match.Setup.Mode != s.Setup.Mode { // a board may be shared by modes whose views differ
		return nil, false
	}
	end, err := replay.At(len(replay.Moves))
	return end.View, err == nil
}

// Finished replays a finished match for its record. It is a stars.Replayer.
func (h *Host) Finished(id string) (f store.Finished, err error) {
	m, err := h.match(id)
	var replay *Replay
	if err == nil {
		replay, err = h.load(budget.Payer{}, m)
	}
	if err != nil && !say.IsRefusal(err) {
		return f, err
	}
	if err != nil || m.Status != store.Over || guard(func() error {
		if _, err := replay.At(len(replay.Moves)); err != nil {
			return err
		}
		result, _ := replay.state.Result()
		f = store.Finished{Game: replay.last.Game, Mode: replay.last.GameMode, Match: &m, Entries: result.Entries, Recaps: recaps(replay.state, m.Setup)}
		return nil
	}) != nil {
		return f, stars.ErrNoReplay
	}
	return f, nil
}

// Verify replays a stored match, and reports where it differs from what the database says of it.
func (h *Host) Verify(id string) error {
	m, err := h.store.Match(id)
	if errors.Is(err, store.ErrNotFound) || m.SetAside {
		return nil // it expired meanwhile, or is known not to replay
	}
	if err != nil {
		return err
	}
	replay, err := h.load(budget.Payer{}, m)
	if err != nil {
		return err
	}
	// A table's first sequence numbers go to its seats filling.
	if n := len(replay.Moves); n > 0 && (replay.Moves[n-1].Seq != m.Seq || replay.Moves[0].Seq != m.Seq-n+1) || !m.IsTable() && n != m.Seq {
		return fmt.Errorf("its log has %d moves, and does not run unbroken to move %d", n, m.Seq)
	}
	if _, err := replay.At(len(replay.Moves)); err != nil {
		return err
	}
	if result, over := replay.state.Result(); over != (m.Status == store.Over) || over && !slices.Equal(result.Seats, m.Result) {
		return fmt.Errorf("its log ends in %v, but it is stored as %s with %v", result.Seats, m.Status, m.Result)
	}
	return nil
}
