package store

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
	"time"

	"arcade.host/arcade/games"
)

const (
	openingRating = 1200
	ratingStep    = 32 // Elo's K
	// periodKept outlasts a week, after which no screen shows a period's lines.
	periodKept = 8 * 24 * time.Hour
)

// Earned is what a match did for a player on one board.
type Earned struct {
	Board    string `json:"board"`
	Score    int64  `json:"score"` // the player's line afterwards
	Change   int64  `json:"change,omitempty"`
	Improved bool   `json:"improved,omitempty"`
	Record   bool   `json:"record,omitempty"`
}

// scorer is whose line is being written.
type scorer struct {
	account AccountID
	bot     bool
	listed  bool
	match   string
}

func (w scorer) isPublic() bool { return w.listed && !w.bot }

// tally is the part of a line that entries change.
type tally struct {
	score, tie, run int64
	bot             bool
}

func enterScores(t *tx, g *games.Game, m *Match, result *games.Result) error {
	// Locking in one order keeps two matches that end together from waiting on each other.
	entries := slices.Clone(result.Entries)
	entries = slices.DeleteFunc(entries, func(e games.Entry) bool { return m.Seats[e.Seat].Account == 0 })
	slices.SortStableFunc(entries, func(a, b games.Entry) int { return cmp.Compare(m.Seats[a.Seat].Account, m.Seats[b.Seat].Account) })

	var rated []games.Entry
	for _, entry := range entries {
		seat, board := &m.Seats[entry.Seat], g.Board(entry.Board)
		owner, err := lockAccount(t, seat.Account)
		if err != nil {
			return err
		}
		if board.Keep == games.KeepRating {
			if !owner.Guest {
				rated = append(rated, entry)
			}
			continue
		}
		earned, err := enterScore(t, g, m, scorer{owner.ID, seat.Bot, !owner.Guest, m.ID}, entry)
		if err != nil {
			return err
		}
		seat.Earned = append(seat.Earned, earned)
	}
	if len(rated) == 2 {
		return rate(t, g, m, [2]games.Entry(rated))
	}
	return nil
}

func enterScore(t *tx, g *games.Game, m *Match, who scorer, entry games.Entry) (Earned, error) {
	board := g.Board(entry.Board)
	key := MatchBoard(g, board, m.Setup)
	who.listed = who.listed && !strings.HasPrefix(string(key), privateBoard)
	if board.Keep == games.KeepLevels {
		mark := countedMark
		if who.bot {
			mark = countedBotMark
		}
		isNew, err := markLevel(t, who.account, m, mark)
		if err != nil {
			return Earned{}, err
		}
		if entry.Score = 0; isNew {
			entry.Score = 1
		}
	}
	earned, err := enter(t, board, key, who, entry, time.Time{})
	if err != nil {
		return earned, err
	}
	if board.Periods {
		for _, period := range []Period{Today, ThisWeek} {
			if _, err := enter(t, board, Board(g, board, period.Part(t.now)), who, entry, t.now.Add(periodKept)); err != nil {
				return earned, err
			}
		}
	}

	// A running total passes the old record at every step, which is no news.
	counts := board.Keep == games.KeepTotal || board.Keep == games.KeepLevels
	if !earned.Improved || !who.isPublic() || earned.Score <= 0 || counts {
		return earned, nil
	}
	best, err := first(topLines(t, key, false, 1))
	if earned.Record = best.Account == who.account; err != nil || !earned.Record || board.PerLevel {
		return earned, err
	}
	return earned, post(t, Post{Account: who.account, Kind: RecordPost, Game: g.ID, Board: key, Score: earned.Score})
}

// enter folds an entry into a player's line.
func enter(t *tx, board *games.Board, key BoardKey, who scorer, entry games.Entry, expires time.Time) (Earned, error) {
	old, err := one(t, tallyFields, `SELECT score, tie, run, bot FROM scores WHERE account_id = $1 AND board = $2 AND bot = $3`, who.account, key, who.bot)
	had := err == nil
	if !had && !errors.Is(err, ErrNotFound) {
		return Earned{}, err
	}
	next, improved := tally{score: entry.Score, tie: entry.Tie}, !had
	switch board.Keep {
	case games.KeepBest:
		improved = !had || cmp.Or(cmp.Compare(sortKey(board, next.score), sortKey(board, old.score)), cmp.Compare(next.tie, old.tie)) < 0
	case games.KeepTotal, games.KeepLevels:
		next, improved = tally{score: old.score + entry.Score}, entry.Score > 0
	case games.KeepStreak:
		next, improved = tally{score: old.run + 1, run: old.run + 1}, entry.Score > 0 && old.run >= old.score
		if entry.Score > 0 {
			err = run(t, `UPDATE scores SET run = run + 1 WHERE account_id = $1 AND board = $2 AND bot = $3`, who.account, key, who.bot)
		} else {
			// A loss ends both runs, or a program could be sent to lose a person's match.
			err = run(t, `UPDATE scores SET run = 0 WHERE account_id = $1 AND board = $2`, who.account, key)
		}
		if err != nil {
			return Earned{}, err
		}
	}
	if !improved {
		return Earned{Board: board.ID, Score: old.score}, nil
	}
	return Earned{Board: board.ID, Score: next.score, Improved: true}, putLine(t, key, who, next, sortKey(board, next.score), expires)
}

func tallyFields(l *tally) []any { return []any{&l.score, &l.tie, &l.run, &l.bot} }

func sortKey(board *games.Board, score int64) int64 {
	if board.Lowest {
		return score
	}
	return -score
}

func putLine(t *tx, key BoardKey, who scorer, l tally, sort int64, expires time.Time) error {
	var expiresAt any
	if !expires.IsZero() {
		expiresAt = expires.UnixMilli()
	}
	t.announce(key.Topic())
	return run(t, `INSERT INTO scores VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
		ON CONFLICT (account_id, board, bot) DO UPDATE
		SET score = $5, sort = $6, tie = $7, run = $8, match_id = COALESCE($9, scores.match_id), at = $10`,
		who.account, key, who.bot, who.listed, l.score, sort, l.tie, l.run, orNull(who.match), t.millis(), expiresAt)
}

// putOnlyLine writes a figure that a player has one of, as a person or as a bot but not as both.
func putOnlyLine(t *tx, key BoardKey, who scorer, score int64) error {
	if err := run(t, `DELETE FROM scores WHERE account_id = $1 AND board = $2 AND bot <> $3`, who.account, key, who.bot); err != nil {
		return err
	}
	return putLine(t, key, who, tally{score: score}, -score, time.Time{})
}

func showBankroll(t *tx, who scorer, balance int64) error {
	// Most bets only move a line that is there, which costs half of putting it.
	if who.match == "" {
		t.announce(bankrollBoard.Topic())
		if moved, err := changed(t, `UPDATE scores SET score = $1, sort = $2, at = $3 WHERE account_id = $4 AND board = $5 AND bot = $6`,
			balance, -balance, t.millis(), who.account, bankrollBoard, who.bot); moved || err != nil {
			return err
		}
	}
	return putOnlyLine(t, bankrollBoard, who, balance)
}

// rate moves two players' Elo ratings. A rating that a program has played for stays a bot's.
func rate(t *tx, g *games.Game, m *Match, pair [2]games.Entry) error {
	board := g.Board(pair[0].Board)
	key := MatchBoard(g, board, m.Setup)
	var old [2]tally
	for i, entry := range pair {
		var err error
		old[i], err = one(t, tallyFields, `SELECT score, tie, run, bot FROM scores WHERE account_id = $1 AND board = $2`, m.Seats[entry.Seat].Account, key)
		if errors.Is(err, ErrNotFound) {
			old[i].score = openingRating
		} else if err != nil {
			return err
		}
	}
	points := 0.5
	switch m.Result[pair[0].Seat].Outcome {
	case games.Win:
		points = 1
	case games.Loss:
		points = 0
	}
	expected := 1 / (1 + math.Pow(10, float64(old[1].score-old[0].score)/400))
	change := int64(math.Round(ratingStep * (points - expected)))
	for i, entry := range pair {
		seat := &m.Seats[entry.Seat]
		seat.Earned = append(seat.Earned, Earned{Board: board.ID, Score: old[i].score + change, Change: change})
		if err := putOnlyLine(t, key, scorer{seat.Account, seat.Bot || old[i].bot, true, m.ID}, old[i].score+change); err != nil {
			return err
		}
		change = -change
	}
	return nil
}
