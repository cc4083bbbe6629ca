package match

import (
	"database/sql"
	"errors"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/results"
	"arcade.host/arcade/internal/store"
)

// A match has at most one write under way, on a goroutine of its own, so that a slow database holds up no key press.
// A move that must be saved before it is shown waits for its write, but only for so long.

// patience is the longest that a player waits for the database.
const patience = 3 * time.Second

// Fate is what became of a move whose write gave no clear answer.
type Fate uint8

// The fates. Saved and Lost last until the next move.
const (
	Certain Fate = iota // no move is in doubt
	Unknown             // and until it is known, the match takes no other move
	Saved
	Lost
)

var (
	errUnknown = say.No("The database has not answered, so it is not known yet whether that move counts. Do not repeat it: you will see what happened.",
		"데이터베이스가 응답하지 않아 그 수가 반영되었는지 아직 알 수 없습니다. 다시 두지 마세요. 결과는 곧 보여 드립니다.")
	errStillUnknown = say.No("That was not played: it is not known yet whether the move before it counts.",
		"두지 않았습니다. 바로 앞의 수가 반영되었는지 아직 알 수 없습니다.")
)

// Text tells a player of a move's fate, or is empty if there is nothing to tell.
func (f Fate) Text() say.Text {
	return [...]say.Text{
		Unknown: say.T("Waiting to learn whether the last move counts…", "마지막 수가 반영되었는지 확인하는 중…"),
		Saved:   say.T("The last move was saved after all.", "마지막 수는 저장되었습니다."),
		Lost:    say.T("The last move was not saved. Make it again.", "마지막 수는 저장되지 않았습니다. 다시 두세요."),
	}[f]
}

// isUnsaved reports whether a move was refused for the database's sake rather than by the rules.
func isUnsaved(err error) bool {
	return errors.Is(err, errNotSaved) || errors.Is(err, errUnknown) || errors.Is(err, errStillUnknown)
}

// write is one write of a match. Its outcome may be read once done is closed.
type write struct {
	moves     int // how many it appends
	began     time.Time
	abandoned bool // its last move was taken back when patience ran out

	done   chan struct{}
	stored store.Match // as it was before the write, until that ends
	err    error
}

// startWrite writes the unsaved moves and the time on the clock. Bot, unless 0, is an account whose seats become a program's.
func (l *live) startWrite(bot store.AccountID, money int64) {
	if l.schedule.saveAt = (time.Time{}); l.stored.Status != store.Running {
		l.failing = false // a match that is not running has nothing to save
		return
	}
	w := &write{moves: len(l.log) - l.saved, began: time.Now(), done: make(chan struct{}), stored: l.stored}
	before, seats := &w.stored, slices.Clone(l.stored.Seats)
	for i := range seats {
		seats[i].Bot = seats[i].Bot || bot != 0 && seats[i].Account == bot
	}
	step := results.Step{Game: l.game, Money: money, Played: l.mode.Bankroll && slices.ContainsFunc(l.log, isPlay)}
	advance := store.Advance{Match: before, Moves: slices.Clone(l.log[l.saved:]), Elapsed: l.now(), Progress: progress(l.game, l.state), Seats: seats}
	if result, over := l.state.Result(); over {
		advance.Result, step.Entries, step.Recaps = result.Seats, result.Entries, recaps(l.state, before.Setup)
	} else if before.IsTable() {
		markTurns(seats, l.state)
		if due, ok := l.state.Due(); ok {
			advance.Due = sql.Null[int64]{V: (before.Origin + due.At).Milliseconds(), Valid: true}
		}
	}
	advance.Then = l.withRace(step.Write)
	l.writing = w
	l.changes++
	go func() {
		w.stored, w.err = l.host.store.Advance(advance)
		close(w.done)
		l.update(func() {})
	}()
}

// collectWrite takes in the outcome of the write, if that has ended.
func (l *live) collectWrite() {
	w := l.writing
	if w == nil || !isClosed(w.done) {
		return
	}
	l.writing = nil
	wasTroubled := l.failing || time.Since(w.began) > patience
	switch {
	case w.err == nil && w.abandoned, errors.Is(w.err, store.ErrConflict):
		l.stale, l.failing = true, false // reading finds the moves, and so settles any doubt
	case w.err == nil:
		l.stored, l.saved, l.failing = w.stored, l.saved+w.moves, false
		// This write waited for the doubtful one to let go of the match, and found no trace of it.
		l.settleDoubt(nil)
	default:
		l.noteFailure(w.err)
		if w.abandoned && !errors.Is(w.err, store.ErrUncertain) {
			l.settleDoubt(nil)
		}
	}
	if wasTroubled || l.failing || l.stored.Status == store.Over {
		l.wakeAll()
	}
}

func (l *live) noteFailure(err error) {
	if !l.failing {
		l.host.log.Error("a move was not saved", "match", l.id, "error", err)
	}
	l.host.unsaved.Add(1)
	l.failing, l.outdated, l.retryAt = true, true, time.Now().Add(retryAfter)
	l.clock.stop()
}

// settleDoubt decides a doubted move's fate from the moves that the database turned out to have.
func (l *live) settleDoubt(stored []store.Move) {
	if l.fate != Unknown {
		return
	}
	if l.fate = Lost; slices.Contains(stored, l.doubted) {
		l.fate = Saved
	}
	l.wakeAll()
}

// writeIsLate reports whether moves that were shown have gone unsaved for too long.
func (l *live) writeIsLate() bool { return l.writing != nil && time.Since(l.writing.began) > patience }

var errSlow = errors.New("the database is slow to answer")

// awaitWrite waits for the write under way, if any, and returns its outcome.
func (l *live) awaitWrite(deadline time.Time) error {
	w := l.writing
	if w == nil {
		return nil
	}
	if !await(w.done, deadline) {
		return errSlow
	}
	l.collectWrite()
	return w.err
}

// saveNow writes what is unsaved, and waits for that.
func (l *live) saveNow() error {
	deadline := time.Now().Add(patience)
	if err := l.awaitWrite(deadline); errors.Is(err, errSlow) || l.state == nil || l.fault != nil {
		return err
	}
	l.startWrite(0, 0)
	return l.awaitWrite(deadline)
}

// commitLastMove saves the move that has just been applied, or else takes it back.
func (l *live) commitLastMove(bot store.AccountID, money int64) error {
	made, deadline := l.log[len(l.log)-1], time.Now().Add(patience)
	if l.writeIsLate() || errors.Is(l.awaitWrite(deadline), errSlow) {
		l.takeBack()
		return errNotSaved
	}
	l.startWrite(bot, money)
	err := l.awaitWrite(deadline)
	if err == nil {
		return nil
	}
	l.takeBack()
	if errors.Is(err, store.ErrConflict) {
		return err
	}
	l.doubted, l.fate = made, Unknown
	if errors.Is(err, errSlow) {
		l.writing.abandoned = true
		l.noteFailure(err)
		l.wakeAll()
		return errUnknown
	}
	// The commit may have gone through with only its answer lost, so the database is asked.
	l.stale = true
	_ = l.freshen() // a failure leaves the fate unknown
	switch {
	case l.fate == Saved:
		l.fate, l.failing = Certain, false
		l.logBytes -= len(made.Move) // freshen has counted the move, and the caller will count it again
		return nil
	case l.fate == Unknown && errors.Is(err, store.ErrUncertain):
		return errUnknown
	}
	l.fate = Certain
	return errNotSaved
}

// takeBack undoes the last move. A game has no undo, so the state is made again from the log.
func (l *live) takeBack() {
	l.log = l.log[:len(l.log)-1]
	clear(l.views)
	var err error
	if l.state, err = rebuild(l.game, &l.stored, l.log); err != nil {
		l.breakDown(err)
	}
}

// awaitSaved waits, without the lock, until the writes that are under way or due have ended.
func (l *live) awaitSaved(limit time.Duration) {
	for deadline := time.Now().Add(limit); ; {
		var w *write
		l.update(func() {})
		l.mu.Lock()
		if !l.failing && !l.attended() {
			w = l.writing
		}
		l.mu.Unlock()
		if w == nil || !await(w.done, deadline) {
			return
		}
	}
}

func isPlay(move store.Move) bool { return move.Seat == 0 && move.Move != games.Resign }

// await reports whether done was closed by the deadline.
func await(done <-chan struct{}, deadline time.Time) bool {
	select {
	case <-done:
	case <-time.After(time.Until(deadline)):
	}
	return isClosed(done)
}

func isClosed(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	default:
		return false
	}
}
