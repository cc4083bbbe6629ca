package store

import (
	"errors"
	"slices"
)

// A table is a match that waits for its people. Each change of its seats takes a sequence number, as a move does.

// Refusals at a table.
var (
	ErrTableFull   = errors.New("the table is full")
	ErrTableClosed = errors.New("the table has closed")
	ErrPlayerGone  = errors.New("the player has left")
)

// TableByCode finds the table that a code belongs to.
func (s *Store) TableByCode(code string) (Match, error) { return first(s.matches(`m.code = $1`, code)) }

// Rematch finds the table that was opened as a match's rematch.
func (s *Store) Rematch(of string) (Match, error) { return first(s.matches(`m.rematch_of = $1`, of)) }

// ListedTables lists the newest tables at which anyone may sit down.
func (s *Store) ListedTables(limit int) ([]Match, error) {
	return s.matches(`m.id IN (SELECT id FROM matches WHERE status = 'waiting' AND listed ORDER BY created_at DESC LIMIT $1)`, limit)
}

// changeTable edits a waiting table with all other writers kept off it.
func (s *Store) changeTable(id string, change func(*Tx, *Match) error) error {
	return s.write(func(t *Tx) error {
		if err := require(t, ErrTableClosed, `UPDATE matches SET seq = seq + 1, updated_at = $1 WHERE id = $2`, t.millis(), id); err != nil {
			return err
		}
		m, err := first(matches(t, `m.id = $1`, id))
		switch {
		case err != nil:
			return err
		case m.Status == Running:
			return ErrTableFull
		case m.Status == Over:
			return ErrTableClosed
		}
		t.announce(MatchTopic(id))
		announceSeats(t, &m)
		return change(t, &m)
	})
}

// Join seats an account in the seat that it is invited to, or else the first free one. The last to sit starts the match.
func (s *Store) Join(id string, account AccountID, bot bool) error {
	return s.changeTable(id, func(t *Tx, m *Match) error {
		seat, has := m.SeatOf(account)
		index := int(seat)
		if !has {
			index = slices.IndexFunc(m.Seats, func(s Seat) bool { return s.State == Free })
		}
		if index < 0 {
			return ErrTableFull
		}
		if err := checkRoom(t, &NewMatch{Match: *m}, Seat{Account: account, State: Taken}); err != nil {
			return err
		}
		if err := run(t, `UPDATE seats SET account_id = $1, state = 'taken', invited_from = NULL, bot = $2, at = $3,
			as_guest = EXISTS (SELECT 1 FROM accounts WHERE id = $1 AND guest) WHERE match_id = $4 AND seat = $5`,
			account, bot, t.millis(), id, index); err != nil {
			return err
		}
		t.announce(account.TablesTopic())
		return s.startIfFull(t, id)
	})
}

// Leave gives up a seat at a waiting table, or declines it. The table closes if that
// was an invitation, or if nobody is left sitting.
func (s *Store) Leave(id string, account AccountID) error {
	return s.changeTable(id, func(t *Tx, m *Match) error {
		seat, has := m.SeatOf(account)
		if !has {
			return ErrTableClosed
		}
		alone := !slices.ContainsFunc(m.Seats, func(s Seat) bool { return s.State == Taken && s.Account != account })
		if alone || m.Seats[seat].State == Invited {
			return run(t, `DELETE FROM matches WHERE id = $1`, id)
		}
		return run(t, `UPDATE seats SET account_id = NULL, state = 'free', bot = FALSE WHERE match_id = $1 AND seat = $2`, id, seat)
	})
}

// MarkSeen takes an ended table off the list of what waits for an account.
func (s *Store) MarkSeen(id string, account AccountID) error {
	return s.write(func(t *Tx) error {
		t.announce(account.TablesTopic())
		return run(t, `UPDATE seats SET state = 'done' WHERE match_id = $1 AND account_id = $2 AND state = 'unseen'`, id, account)
	})
}
