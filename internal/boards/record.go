package boards

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/store"
)

const (
	// OpeningRating is a player's Elo rating before their first rated match.
	OpeningRating = 1200
	ratingStep    = 32 // Elo's K
	// periodKept outlasts a week, after which no screen shows a period's lines.
	periodKept = 8 * 24 * time.Hour
)

// Record puts a finished match's entries on their boards, and notes in each seat what that did.
func Record(t *store.Tx, f store.Finished) error {
	var rated []games.Entry
	for _, entry := range f.Entries {
		seat, board := &f.Match.Seats[entry.Seat], f.Game.Board(entry.Board)
		if seat.Account == 0 || seat.Recap.Unranked {
			continue
		}
		owner, err := t.LockAccount(seat.Account)
		if err != nil {
			return err
		}
		// Guests' rated matches and dailies never count, or one could keep the account after a win and drop it after a loss.
		wasGuest := owner.Guest || seat.AsGuest
		if board.Keep == games.KeepRating {
			if !wasGuest {
				rated = append(rated, entry)
			}
			continue
		}
		key := MatchKey(f.Game, board, f.Match.Setup)
		listed := !owner.Guest && (!f.Mode.Daily || !wasGuest) && !strings.HasPrefix(string(key), store.PrivateBoard)
		w := lineWriter{t, f, board, store.Scorer{Account: owner.ID, Bot: seat.Bot, Listed: listed, Match: f.Match.ID}}
		earned, err := w.record(key, entry)
		if err != nil {
			return err
		}
		seat.Earned = append(seat.Earned, earned)
	}
	if len(rated) == 2 {
		return rate(t, f, [2]games.Entry(rated))
	}
	return nil
}

// lineWriter writes one player's lines for one board.
type lineWriter struct {
	tx *store.Tx
	store.Finished
	board *games.Board
	who   store.Scorer
}

func (w lineWriter) record(key store.BoardKey, entry games.Entry) (earned store.Earned, err error) {
	if w.board.Keep == games.KeepLevels {
		if entry.Score, err = w.countLevel(); err != nil {
			return earned, err
		}
	}
	before, err := w.tx.Leader(key)
	if err != nil {
		return earned, err
	}
	if earned, err = w.enter(key, entry, time.Time{}); err != nil {
		return earned, err
	}
	if w.board.Periods {
		for _, period := range []Period{Today, ThisWeek} {
			if _, err := w.enter(Key(w.Game, w.board, period.Part(w.tx.Now())), entry, w.tx.Now().Add(periodKept)); err != nil {
				return earned, err
			}
		}
	}
	if !earned.Improved {
		return earned, nil
	}
	if err := w.updateSums(); err != nil {
		return earned, err
	}
	// A running total passes the old record at every step, which is no news.
	if !w.who.IsPublic() || earned.Score <= 0 || w.board.Keep == games.KeepTotal || w.board.Keep == games.KeepLevels {
		return earned, nil
	}
	// Nor is the first score of a day, however poor.
	if w.board.PerDay && before.Account == 0 {
		return earned, nil
	}
	after, err := w.tx.Leader(key)
	if earned.Record = after.Account == w.who.Account; earned.Record && before.Account != after.Account {
		earned.Overtook = before.Account
	}
	return earned, err
}

// countLevel returns 1 for a level that the board has not counted for this player, and otherwise 0.
func (w lineWriter) countLevel() (int64, error) {
	mark := store.Counted
	if w.who.Bot {
		mark = store.CountedBot
	}
	if isNew, err := w.tx.PutMark(w.who.Account, w.Game.ID, mark, w.Match.Setup.Items[0].Key()); !isNew {
		return 0, err
	}
	return 1, nil
}

// enter folds an entry into the player's line.
func (w lineWriter) enter(key store.BoardKey, entry games.Entry, expires time.Time) (store.Earned, error) {
	old, had, err := w.tx.Tally(key, w.who.Account, w.who.Bot)
	if err != nil {
		return store.Earned{}, err
	}
	next, improved := store.Tally{Score: entry.Score, Tie: entry.Tie}, !had
	switch w.board.Keep {
	case games.KeepBest:
		improved = !had || Compare(w.board, next, old) < 0
	case games.KeepTotal, games.KeepLevels:
		next, improved = store.Tally{Score: old.Score + entry.Score}, entry.Score > 0
	case games.KeepStreak:
		if next.Run, err = w.continueStreak(key, old, entry.Score > 0); err != nil {
			return store.Earned{}, err
		}
		next.Score, next.Tie, improved = next.Run, 0, next.Run > old.Score
	}
	if !improved {
		return store.Earned{Board: w.board.ID, Score: old.Score}, nil
	}
	next.Lowest, next.Expires = w.board.Lowest, expires
	return store.Earned{Board: w.board.ID, Score: next.Score, Improved: true}, w.tx.PutLine(key, w.who, next)
}

// Compare is negative if a is the better line on a board.
func Compare(board *games.Board, a, b store.Tally) int {
	if !board.Lowest {
		a.Score, b.Score = b.Score, a.Score
	}
	return cmp.Or(cmp.Compare(a.Score, b.Score), cmp.Compare(a.Tie, b.Tie))
}

// continueStreak stores and returns the length of the player's run after a match. Solo matches can be put aside,
// so a run is of matches played one after another: holding wins back or leaving losses unfinished gains nothing.
func (w lineWriter) continueStreak(key store.BoardKey, old store.Tally, won bool) (int64, error) {
	id := w.who.Account
	if !won {
		// A loss ends both the person's run and the bot's, or a program could be sent to lose a person's match.
		if err := w.tx.SetRun(key, id, !w.who.Bot, 0); err != nil {
			return 0, err
		}
		return 0, w.tx.SetRun(key, id, w.who.Bot, 0)
	}
	if !w.Match.IsTable() {
		if w.Match.CreatedAt.Before(old.RunAt) {
			return old.Run, nil
		}
		if left, err := w.tx.LeftUnfinished(id, w.Match, old.RunAt); err != nil {
			return 0, err
		} else if left {
			old.Run = 0
		}
	}
	return old.Run + 1, w.tx.SetRun(key, id, w.who.Bot, old.Run+1)
}

// updateSums rewrites the player's lines on the boards that add this one up. A private pack's lines are not among them.
func (w lineWriter) updateSums() error {
	for i := range w.Game.Boards {
		sum := &w.Game.Boards[i]
		if sum.SumOf != w.board.ID || w.Match.Setup.Source == games.Private {
			continue
		}
		score, err := w.tx.SumLines(Key(w.Game, w.board, ""), w.who.Account, w.who.Bot)
		if err == nil {
			err = w.tx.PutLine(Key(w.Game, sum, ""), w.who, store.Tally{Score: score, Lowest: sum.Lowest})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// rate moves two players' Elo ratings. A rating that a program has played for stays a bot's.
func rate(t *store.Tx, f store.Finished, pair [2]games.Entry) error {
	m, board := f.Match, f.Game.Board(pair[0].Board)
	slices.SortFunc(pair[:], func(a, b games.Entry) int { return cmp.Compare(m.Seats[a.Seat].Account, m.Seats[b.Seat].Account) })
	key := MatchKey(f.Game, board, m.Setup)
	var old [2]store.Tally
	for i, entry := range pair {
		line, had, err := t.OnlyTally(key, m.Seats[entry.Seat].Account)
		if err != nil {
			return err
		}
		if old[i] = line; !had {
			old[i].Score = OpeningRating
		}
	}
	points := 0.5
	switch m.Result[pair[0].Seat].Outcome {
	case games.Win:
		points = 1
	case games.Loss:
		points = 0
	}
	expected := 1 / (1 + math.Pow(10, float64(old[1].Score-old[0].Score)/400))
	change := int64(math.Round(ratingStep * (points - expected)))
	for i, entry := range pair {
		seat := &m.Seats[entry.Seat]
		seat.Earned = append(seat.Earned, store.Earned{Board: board.ID, Score: old[i].Score + change, Change: change})
		who := store.Scorer{Account: seat.Account, Bot: seat.Bot || old[i].Bot, Listed: true, Match: m.ID}
		if err := t.PutOnlyLine(key, who, old[i].Score+change); err != nil {
			return err
		}
		change = -change
	}
	return nil
}

// RecordBankroll keeps a player's line on the board of bankrolls true. Only one who has played is given a line.
func RecordBankroll(t *store.Tx, who store.Scorer, bankroll int64, played bool) error {
	if who.Match == "" {
		if moved, err := t.MoveLine(store.BankrollBoard, who, bankroll); moved || err != nil {
			return err
		}
	}
	if !played {
		if _, had, err := t.OnlyTally(store.BankrollBoard, who.Account); !had {
			return err
		}
	}
	return t.PutOnlyLine(store.BankrollBoard, who, bankroll)
}
