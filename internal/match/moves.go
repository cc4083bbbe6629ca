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

const (
	// maxMoves bounds a match's log. Past it the only move left is to resign.
	maxMoves = 100_000
	// maxLogBytes does the same for a match of long moves.
	maxLogBytes = 4 << 20
	// saveWithin is how long a light move may wait to be saved. The promise is one second.
	saveWithin = 800 * time.Millisecond
	// saveTogether is the grid on which such writes fall, so that they share commits.
	saveTogether = 25 * time.Millisecond
)

var errTooLong = say.No("This match has reached its limit of %s moves or %d MiB. Resign to start another.",
	"이 게임은 한도(%s수 또는 %d MiB)에 이르렀습니다. 기권하고 새로 시작하세요.").F(say.Number(maxMoves), maxLogBytes>>20)

// move applies a move and, unless it is light, commits it before anyone can see it.
// If it returns an error, the move is not in the match.
func (l *live) move(seat games.Seat, move games.Move, byProgram bool) error {
	if l.stored.Status == store.Over {
		return errMatchOver
	}
	if !l.stored.IsTable() && move != games.Resign && (len(l.log) >= maxMoves || l.logBytes+len(move) > maxLogBytes) {
		return errTooLong
	}
	at := l.now()
	effect, err := l.state.Apply(seat, move, at)
	if err != nil {
		return err
	}
	made := store.Move{Seq: l.seq() + 1, Seat: seat, Move: move, At: at}
	l.log, l.views = append(l.log, made), nil

	_, over := l.state.Result()
	newBot := byProgram && !l.stored.Seats[seat].Bot
	if !effect.Light || effect.Money != 0 || over || newBot || l.failing || l.stored.IsTable() {
		seats := slices.Clone(l.stored.Seats)
		for i := range seats {
			seats[i].Bot = seats[i].Bot || newBot && seats[i].Account == seats[seat].Account
		}
		if err := l.save(seats, effect.Money); err != nil {
			l.takeBack()
			if errors.Is(err, errNotSaved) && l.landed(made) {
				return nil
			}
			return err
		}
	}
	l.logBytes += len(move)
	l.host.moves.Add(1)
	l.wakeAll()
	return nil
}

// takeBack undoes the last move. A game has no undo, so the state is made again from the log.
func (l *live) takeBack() {
	l.log = l.log[:len(l.log)-1]
	var err error
	if l.state, err = rebuild(l.game, &l.stored, l.log); err != nil {
		l.breakDown(err)
	}
}

// landed reports whether a write that seemed to fail lost only its answer. A player who
// was told to try again would then make the move twice.
func (l *live) landed(made store.Move) bool {
	if l.freshen() != nil || !slices.Contains(l.log, made) {
		return false
	}
	l.failing = false
	return true
}

// saveBehind writes the light moves that have been shown already, and the time on a solo clock.
func (l *live) saveBehind() error {
	if goesOn := l.state != nil && l.fault == nil && l.stored.Status == store.Running; !goesOn {
		l.failing = false // there is nothing left to fail at
		return nil
	}
	return l.save(slices.Clone(l.stored.Seats), 0)
}

func (l *live) save(seats []store.Seat, money int64) error {
	step := results.Step{Game: l.game, Money: money, Played: l.mode.Bankroll && slices.ContainsFunc(l.log, isPlay)}
	advance := store.Advance{Match: &l.stored, Moves: l.log[l.saved:], Elapsed: l.now(), Progress: progress(l.game, l.state), Seats: seats}
	if result, over := l.state.Result(); over {
		advance.Result, step.Entries, step.Recaps = result.Seats, result.Entries, recaps(l.state, l.stored.Setup)
	} else if l.stored.IsTable() {
		markTurns(seats, l.state)
		if due, ok := l.state.Due(); ok {
			advance.Due = sql.Null[int64]{V: (l.stored.Origin + due.At).Milliseconds(), Valid: true}
		}
	}
	advance.Then = step.Write
	stored, err := l.host.store.Advance(advance)
	switch {
	case err == nil:
		if l.failing {
			l.wakeAll()
		}
		l.stored, l.saved, l.failing = stored, len(l.log), false
		return nil
	case errors.Is(err, store.ErrConflict):
		l.stale = true
		return err
	}
	if !l.failing {
		l.host.log.Error("a move was not saved", "match", l.id, "error", err)
	}
	l.host.unsaved.Add(1)
	// The commit may have gone through with only its answer lost, so the database is asked again.
	l.stale, l.failing = true, true
	l.clock.stop()
	l.wakeAll()
	return errNotSaved
}

func isPlay(move store.Move) bool { return move.Seat == 0 && move.Move != games.Resign }

// recaps asks a finished match what it was for each person.
func recaps(state games.State, setup games.Setup) []games.Recap {
	all := make([]games.Recap, len(setup.Seats))
	if recapper, ok := state.(games.Recapper); ok {
		for i, level := range setup.Seats {
			if level == games.Person {
				all[i] = recapper.Recap(games.Seat(i))
			}
		}
	}
	return all
}

func progress(g *games.Game, state games.State) say.Text {
	if g.Progress == nil {
		return say.Text{}
	}
	return g.Progress(state.View(games.Watcher))
}

func markTurns(seats []store.Seat, state games.State) {
	for i := range seats {
		seats[i].ToMove = len(state.Moves(games.Seat(i))) > 0
	}
}

// retrying runs a change against the newest state, again if another server wrote first.
func (l *live) retrying(change func() error) error {
	const tries = 5
	for range tries {
		if err := l.freshen(); say.IsRefusal(err) {
			return err
		} else if err != nil {
			return errNotSaved
		}
		if err := change(); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
	return errNotSaved
}
