package store

import (
	"errors"
	"time"
)

// Deleting a long log in one transaction would hold up every other write. So a match is first
// discarded, which takes its seats and thereby hides it, and its moves are then deleted a few at a time.

// purgeBatch is how many moves one transaction deletes.
const purgeBatch = 250

// discardMatch removes a match, unless it has moved on from seq. Short says that its log may go with it at once.
func discardMatch(t *Tx, id string, seq int, short bool) error {
	if short {
		return run(t, `DELETE FROM matches WHERE id = $1 AND seq = $2`, id, seq)
	}
	if hidden, err := changed(t, `UPDATE matches SET status = 'over', code = NULL, rematch_of = NULL, due = NULL, listed = FALSE
		WHERE id = $1 AND seq = $2`, id, seq); !hidden {
		return err
	}
	if err := run(t, `DELETE FROM seats WHERE match_id = $1`, id); err != nil {
		return err
	}
	if err := run(t, `DELETE FROM house_scores WHERE match_id = $1`, id); err != nil {
		return err
	}
	return run(t, `INSERT INTO discarded_matches VALUES ($1) ON CONFLICT DO NOTHING`, id)
}

type matchLength struct {
	id  string
	seq int
}

// discardMatches removes matches, the first short ones at once, and reports whether it left any for purge.
func discardMatches(t *Tx, all []matchLength) (left bool, err error) {
	moves := 0
	for _, m := range all {
		short := moves+m.seq <= purgeBatch
		if short {
			moves += m.seq
		}
		if err := discardMatch(t, m.id, m.seq, short); err != nil {
			return false, err
		}
		left = left || !short
	}
	return left, nil
}

// startPurge purges in the background, unless that is already waiting to be done.
func (s *Store) startPurge() {
	if s.purgeDue.Swap(true) {
		return
	}
	go func() {
		if err := s.purge(); err != nil && !errors.Is(err, errClosed) {
			s.log.Warn("discarded matches were left for the next sweep", "error", err)
		}
	}()
}

// purge deletes the discarded matches. What a closing store leaves, the next sweep finds.
func (s *Store) purge() error {
	s.purging.Lock()
	defer s.purging.Unlock()
	s.purgeDue.Store(false)
	for {
		began := time.Now()
		err := s.write(func(t *Tx) error {
			id, err := value[string](t, `SELECT match_id FROM discarded_matches LIMIT 1`)
			if err != nil {
				return err
			}
			if some, err := changed(t, `DELETE FROM moves WHERE match_id = $1 AND seq < $2 + (SELECT MIN(seq) FROM moves WHERE match_id = $1)`, id, purgeBatch); some || err != nil {
				return err
			}
			return run(t, `DELETE FROM matches WHERE id = $1`, id)
		})
		if errors.Is(err, ErrNotFound) {
			return nil
		} else if err != nil {
			return err
		}
		// Players' writes get three quarters of the time.
		select {
		case <-time.After(3 * time.Since(began)):
		case <-s.closing:
			return nil
		}
	}
}
