package store

import (
	"context"
	"errors"
	"strconv"
	"time"
)

// What expires, and when. Money, board lines and the matches behind them never do.
const (
	day = 24 * time.Hour

	guestKept        = day       // after a crash; a guest who leaves is removed at once
	emptyAccountKept = 90 * day  // with no money won or lost, no match, score or pack
	tableWaits       = 7 * day   // for its seats to fill
	dailyWaits       = time.Hour // without a move, once its day has ended
	matchWaits       = 180 * day // without a move, after which it is resigned
	historyKept      = 90 * day  // a finished match that no board line points to
	// historyLength is how many of an account's finished matches are kept for that long.
	historyLength = 1000
	// ledgerLength is how many lines of a ledger stay apart. Older ones are folded into their sum.
	ledgerLength = 5000

	sweepBatch = 200 // rows in one transaction, so that players' writes get in between
)

// AccountPause is the rest after tidying each account, so that thousands of them do not take a core from the players.
const AccountPause = 2 * time.Millisecond

// Abandoned is what has expired but must be ended by the rules rather than deleted.
type Abandoned struct {
	Matches  []string
	Accounts []AccountID
}

// Abandoned lists some of the matches and accounts that have expired.
func (s *Store) Abandoned() (a Abandoned, err error) {
	ago := func(d time.Duration) int64 { return s.now().Add(-d).UnixMilli() }
	a.Matches, err = readColumn[string](s, `SELECT id FROM matches WHERE status = 'running' AND code IS NULL
		AND (updated_at < $1 OR updated_at < $2 AND day < $3 OR updated_at < $5 AND race_id IS NOT NULL) LIMIT $4`,
		ago(matchWaits), ago(dailyWaits), Day(s.now()), 10*sweepBatch, ago(raceKept))
	if err != nil {
		return a, err
	}
	a.Accounts, err = readColumn[AccountID](s, `SELECT id FROM accounts
		WHERE seen_at < $1 AND (guest OR seen_at < $2 AND NOT `+hasAnything+`)
		AND NOT EXISTS (SELECT 1 FROM presence WHERE account_id = accounts.id)
		AND NOT EXISTS (SELECT 1 FROM sanctions WHERE account_id = accounts.id) LIMIT $3`, ago(guestKept), ago(emptyAccountKept), 10*sweepBatch)
	return a, err
}

const unreferenced = `NOT set_aside AND NOT EXISTS (SELECT 1 FROM scores WHERE match_id = matches.id)`

// Sweep deletes what has expired, and trims the accounts that have been seen since a moment.
func (s *Store) Sweep(ctx context.Context, seenSince time.Time) error {
	ago := func(d time.Duration) int64 { return s.now().Add(-d).UnixMilli() }
	if err := s.write(func(t *Tx) error { return run(t, `DELETE FROM scores WHERE expires_at < $1`, t.millis()) }); err != nil {
		return err
	}
	if err := s.write(sweepModeration); err != nil {
		return err
	}
	if err := errors.Join(s.write(sweepTalk), s.sweepRaces(), s.purge()); err != nil {
		return err
	}
	if err := s.deleteMatches(ctx, `status = 'waiting' AND updated_at < $1`, ago(tableWaits)); err != nil {
		return err
	}
	if err := s.deleteMatches(ctx, `status = 'over' AND created_at < $1 AND updated_at < $1 AND `+unreferenced, ago(historyKept)); err != nil {
		return err
	}
	active, err := s.SeenSince(seenSince)
	for i := 0; i < len(active) && err == nil; i++ {
		err = s.limitHistory(ctx, active[i])
		time.Sleep(AccountPause)
	}
	return err
}

// SeenSince lists the accounts that are connected, or have been since a moment.
func (s *Store) SeenSince(since time.Time) ([]AccountID, error) {
	// For a plain UNION, SQLite would read every account.
	return readColumn[AccountID](s, `SELECT DISTINCT id FROM (
		SELECT id FROM accounts WHERE seen_at >= $1 UNION ALL SELECT account_id FROM presence p) active`, since.UnixMilli())
}

// deleteMatches finds its matches in a read, so that a long search holds up no writer.
func (s *Store) deleteMatches(ctx context.Context, where string, args ...any) error {
	for ctx.Err() == nil {
		expired, err := s.matches(`m.id IN (SELECT id FROM matches WHERE `+where+` LIMIT `+strconv.Itoa(sweepBatch)+`)`, args...)
		if err != nil || len(expired) == 0 {
			return err
		}
		if err := s.write(func(t *Tx) error {
			var lengths []matchLength
			for _, m := range expired {
				announceSeats(t, &m)
				t.announce(MatchTopic(m.ID))
				lengths = append(lengths, matchLength{m.ID, m.Seq})
			}
			_, err := discardMatches(t, lengths)
			return err
		}); err != nil {
			return err
		}
		if err := s.purge(); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (s *Store) limitHistory(ctx context.Context, id AccountID) error {
	// A match with another person is in their history too, so it stays until they have as many newer.
	if err := s.deleteMatches(ctx, `id IN (SELECT match_id FROM seats WHERE account_id = $1 AND state IN ('unseen', 'done') ORDER BY at DESC LIMIT 100000 OFFSET $2)
		AND NOT EXISTS (SELECT 1 FROM seats other WHERE match_id = matches.id AND account_id <> $1 AND $2 > (
			SELECT COUNT(*) FROM (SELECT 1 FROM seats WHERE account_id = other.account_id AND state IN ('unseen', 'done') AND at > other.at LIMIT $2) newer))
		AND `+unreferenced, id, historyLength); err != nil {
		return err
	}
	oldest, err := readColumn[int64](s, `SELECT id FROM ledger WHERE account_id = $1 ORDER BY id DESC LIMIT 2 OFFSET $2`, id, ledgerLength-1)
	if err != nil || len(oldest) < 2 {
		return err
	}
	return s.write(func(t *Tx) error {
		if err := run(t, `DELETE FROM ledger WHERE account_id = $1 AND id < $2`, id, oldest[0]); err != nil {
			return err
		}
		return run(t, `UPDATE ledger SET amount = balance, reason = 'carried forward', match_id = NULL WHERE id = $1`, oldest[0])
	})
}
