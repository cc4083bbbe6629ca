package match

import (
	"errors"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
)

const (
	// maxMoves bounds a match's log. Past it the only move left is to resign.
	maxMoves = 100_000
	// maxLogBytes does the same for a match of long moves.
	maxLogBytes = 4 << 20

	// What a move is charged, beyond the time that the game takes over it.
	commitSteps   = 9
	rowBytes      = 48
	ledgerBytes   = 128
	matchRowBytes = 1 << 10
)

var errTooLong = say.No("This match has reached its limit of %s moves or %d MiB. Resign to start another.",
	"이 게임은 한도(%s수 또는 %d MiB)에 이르렀습니다. 기권하고 새로 시작하세요.").F(say.Number(maxMoves), maxLogBytes>>20)

// move applies a move and, unless it is light, commits it before anyone can see it. A person's move is stamped
// with the time at which they asked for it. If it returns an error other than errUnknown, the move is not in the match.
func (l *live) move(seat games.Seat, move games.Move, by *Handle) error {
	switch {
	case l.stored.Status == store.Over:
		return errMatchOver
	case l.fate == Unknown:
		return errStillUnknown
	case !l.stored.IsTable() && move != games.Resign && (len(l.log) >= maxMoves || l.logBytes+len(move) > maxLogBytes):
		return errTooLong
	}
	at, began, payer := l.now(), time.Now(), l.payer(seat)
	if by != nil {
		at = max((at - began.Sub(by.askedAt)).Truncate(time.Millisecond), l.lastMoveAt())
	}
	effect, err := l.state.Apply(seat, move, at)
	payer.SpendTime(began)
	if err != nil {
		return err
	}
	l.log, l.fate = append(l.log, store.Move{Seq: l.seq() + 1, Seat: seat, Move: move, At: at}), Certain
	clear(l.views)
	payer.Spend(budget.Disk, int64(rowBytes+len(move)))

	_, over := l.state.Result()
	newBot := by != nil && by.program && !l.stored.Seats[seat].Bot
	// With the match open on another server too, a move that was only shown could lose a race for its number.
	shared := l.stored.IsTable() || len(l.elsewhere.Players) > 0
	if !effect.Light || effect.Money != 0 || over || newBot || l.failing || shared {
		if payer.Spend(budget.Work, commitSteps); effect.Money != 0 || over {
			payer.Spend(budget.Disk, ledgerBytes)
		}
		var bot store.AccountID
		if newBot {
			bot = l.stored.Seats[seat].Account
		}
		if err := l.commitLastMove(bot, effect.Money); err != nil {
			return err
		}
	}
	l.logBytes += len(move)
	l.host.moves.Add(1)
	l.wakeAll()
	return nil
}

// clean is a move as it is stored and shown to others: one line of visible text, with no run of blanks.
func clean(move games.Move) games.Move {
	if !strings.ContainsFunc(string(move), func(r rune) bool { return r <= ' ' || r > '~' }) {
		return move
	}
	return games.Move(plain.Line(string(move)))
}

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
		} else if err != nil && l.fate == Unknown {
			return errStillUnknown
		} else if err != nil {
			return errNotSaved
		}
		if err := change(); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
	return errNotSaved
}
