package match

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/store"
)

const (
	// deadlineCheck is how often the stored deadlines are read. A table with one
	// nearer than deadlineHorizon stays in memory, on a timer of its own.
	deadlineCheck   = 2 * time.Second
	deadlineHorizon = 2 * deadlineCheck
	// saveWithin is how long a light move may wait to be saved. The promise is one second.
	saveWithin = 800 * time.Millisecond
	// saveTogether is the grid on which such writes fall, so that they share commits.
	saveTogether = 25 * time.Millisecond
	// mostUnsaved keeps a program's write-behind from being long enough to hold up other players' bets.
	mostUnsaved    = 128
	retryAfter     = 500 * time.Millisecond
	restAfterFault = 10 * time.Minute
)

// schedule is what a live match is waiting to do by itself.
type schedule struct {
	timer   *time.Timer
	wakeAt  time.Time // zero if the timer is not set
	saveAt  time.Time // when the oldest unsaved move must be written
	thought *thought
}

// thought is a question put to the game's thinker about one position.
type thought struct {
	seq    int
	cancel context.CancelFunc
	answer games.Move // empty until it is known
}

// due is the move that the host is to make next, if the match's clock is running.
func (l *live) due() (games.Due, bool) {
	if l.stored.Status != store.Running || !l.stored.IsTable() && !l.clock.running() {
		return games.Due{}, false
	}
	due, ok := l.state.Due()
	onlyPrograms := len(l.players) > 0 && len(l.elsewhere.Players) == 0 &&
		!slices.ContainsFunc(l.players, func(h *Handle) bool { return !h.program })
	if due.Move == "" && onlyPrograms {
		due.At = 0
	}
	return due, ok
}

// makeDueMoves makes every move whose time has come and whose answer is known.
func (l *live) makeDueMoves() error {
	for {
		due, ok := l.due()
		if !ok || due.At > l.now() {
			return nil
		}
		if due.Move == "" {
			t := l.schedule.thought
			if t == nil || t.seq != l.seq() || t.answer == "" {
				return nil
			}
			due.Move = t.answer
		}
		err := l.move(due.Seat, due.Move, nil)
		if errors.Is(err, errTooLong) {
			err = l.move(0, games.Resign, nil)
		}
		if say.IsRefusal(err) && !isUnsaved(err) {
			l.breakDown(fmt.Errorf("the game refused its own move %q: %w", due.Move, err))
		}
		if err != nil {
			return err
		}
	}
}

// plan sets the timer, and starts the thinking that the position calls for.
func (l *live) plan() error {
	if l.fault != nil || l.state == nil || l.host.ctx.Err() != nil {
		return errUnloaded
	}
	s, now := &l.schedule, time.Now()
	var wakeAt time.Time
	wakeBy := func(at time.Time) {
		if wakeAt.IsZero() || at.Before(wakeAt) {
			wakeAt = at
		}
	}
	due, isDue := l.due()
	if s.thought != nil && (s.thought.seq != l.seq() || !isDue) {
		l.stopThinking()
	}
	if isDue && due.Move == "" && s.thought == nil {
		l.think(due.Seat)
	}

	if wait := due.At - l.now(); isDue && l.healthy() && (due.Move != "" || s.thought.answer != "") && (len(l.handles) > 0 || wait < deadlineHorizon) {
		// Arcade time can stand still, so a table's timer may find that it is early.
		wakeBy(now.Add(max(wait, time.Millisecond)))
	}
	if at := l.planDatabase(now); !at.IsZero() {
		wakeBy(at)
	}
	l.setTimer(wakeAt)
	return nil
}

// planDatabase starts the read or write that is due, in the background and one at a time. It returns when to look again, if ever.
func (l *live) planDatabase(now time.Time) time.Time {
	s, unsaved := &l.schedule, len(l.log)-l.saved
	if l.writing != nil {
		unsaved -= l.writing.moves
	}
	switch {
	case unsaved >= mostUnsaved || unsaved > 0 && len(l.elsewhere.Players) > 0:
		s.saveAt = now
	case unsaved > 0 && s.saveAt.IsZero():
		s.saveAt = now.Add(saveWithin).Truncate(saveTogether)
	}
	if len(l.handles) == 0 && s.saveAt.IsZero() && !l.healthy() {
		return time.Time{} // with nobody to tell and nothing to lose, the match may leave memory
	}
	switch {
	case l.writing != nil || l.reading: // when that ends, plan runs again
	case now.Before(l.retryAt):
		return l.retryAt
	case l.stale || l.outdated:
		l.startRead()
	case l.failing || !s.saveAt.IsZero() && !s.saveAt.After(now):
		l.startWrite(0, 0)
	default:
		return s.saveAt
	}
	return time.Time{}
}

func (l *live) setTimer(at time.Time) {
	s := &l.schedule
	switch s.wakeAt = at; {
	case at.IsZero() && s.timer != nil:
		s.timer.Stop()
	case at.IsZero():
	case s.timer == nil:
		s.timer = time.AfterFunc(time.Until(at), l.tick)
	default:
		s.timer.Reset(time.Until(at))
	}
}

func (l *live) tick() {
	l.update(func() {
		if l.host.ctx.Err() == nil && l.healthy() {
			_ = l.retrying(l.makeDueMoves) // plan tries again after a failure
		}
	})
}

func (l *live) isIdle() bool {
	s := &l.schedule
	return len(l.handles) == 0 && s.wakeAt.IsZero() && s.saveAt.IsZero() && s.thought == nil && l.writing == nil && !l.reading
}

func (l *live) stopPlans() {
	l.setTimer(time.Time{})
	l.stopThinking()
}

func (l *live) stopThinking() {
	if t := l.schedule.thought; t != nil {
		t.cancel()
		l.schedule.thought = nil
	}
}

// think asks the game for a seat's move, outside the lock and with only what that seat may know.
func (l *live) think(seat games.Seat) {
	question := games.Question{Seat: seat, View: l.state.View(seat), Rand: games.NewSeed().Rand()}
	if seat >= 0 {
		question.Level, question.Moves = l.stored.Setup.Seats[seat], l.state.Moves(seat)
	}
	ctx, cancel := context.WithCancel(l.host.ctx)
	t, game, payer := &thought{seq: l.seq(), cancel: cancel}, l.game, l.payer(seat)
	l.schedule.thought = t
	go func() {
		var answer games.Move
		err := l.host.pool.runQuickFirst(ctx, payer, func(ctx context.Context) error {
			if answer = game.Think(ctx, question); answer == "" {
				return errors.New("the game's thinker gave no move")
			}
			return nil
		})
		if ctx.Err() != nil || l.host.ctx.Err() != nil { // at shutdown, the host's context ends a moment before this one
			return
		}
		_ = l.do(func() error { // plan tries again after a failure
			if t.answer = answer; err != nil {
				l.breakDown(err)
			}
			if !l.healthy() {
				return nil
			}
			return l.retrying(l.makeDueMoves)
		})
	}()
}
