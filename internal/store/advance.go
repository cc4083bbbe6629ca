package store

import (
	"database/sql"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

// Advance is all that one write adds to a running match.
type Advance struct {
	Match *Match // as it is stored

	Moves    []Move
	Elapsed  time.Duration
	Due      sql.Null[int64] // a table's next deadline, in arcade milliseconds
	Progress say.Text
	Seats    []Seat           // with each seat's new Bot and ToMove
	Result   []games.Standing // if the match has ended

	// Then, if set, writes what the moves mean outside the match. It may be called more than once.
	Then func(*Tx, *Match) error
}

// Advance appends moves and runs Then, all in one transaction.
// It returns the match as now stored, or ErrConflict if the match had moved on.
func (s *Store) Advance(a Advance) (m Match, err error) {
	err = s.write(func(t *Tx) error {
		m = *a.Match
		m.Seq, m.Elapsed, m.Progress, m.UpdatedAt, m.Seats = m.Seq+len(a.Moves), a.Elapsed, a.Progress, t.now, a.Seats
		if err := require(t, ErrConflict, `UPDATE matches SET seq = $1, elapsed = $2, due = $3, progress = $4, updated_at = $5
			WHERE id = $6 AND seq = $7 AND status = 'running'`,
			m.Seq, m.Elapsed.Milliseconds(), a.Due, asJSON{m.Progress}, t.millis(), m.ID, a.Match.Seq); err != nil {
			return err
		}
		t.announceToOtherServers(MatchTopic(m.ID))
		if err := appendMoves(t, m.ID, a.Moves); err != nil {
			return err
		}
		if err := updateSeats(t, a.Match, &m); err != nil {
			return err
		}
		if a.Result != nil { // the end changes the seats, and this may run again
			m.Status, m.Result, m.Seats = Over, a.Result, slices.Clone(a.Seats)
		}
		if a.Then != nil {
			if err := a.Then(t, &m); err != nil {
				return err
			}
		}
		if a.Result != nil {
			return finish(t, &m)
		}
		return nil
	})
	return m, err
}

func appendMoves(t *Tx, match string, moves []Move) error {
	for _, move := range moves {
		if err := run(t, `INSERT INTO moves VALUES ($1, $2, $3, $4, $5)`, match, move.Seq, move.Seat, move.Move, move.At.Milliseconds()); err != nil {
			return err
		}
	}
	return nil
}

func updateSeats(t *Tx, before, after *Match) error {
	for i, seat := range after.Seats {
		if was := before.Seats[i]; seat.Account == 0 || was.Bot == seat.Bot && was.ToMove == seat.ToMove {
			continue
		}
		if after.IsTable() {
			t.announce(seat.Account.TablesTopic())
		}
		if err := run(t, `UPDATE seats SET bot = $1, to_move = $2 WHERE match_id = $3 AND seat = $4`, seat.Bot, seat.ToMove, after.ID, i); err != nil {
			return err
		}
	}
	return nil
}

// finish stores what a match that has ended was for each seat, and frees its slot.
func finish(t *Tx, m *Match) error {
	if err := run(t, `UPDATE matches SET status = 'over', due = NULL, result = $1 WHERE id = $2`, asJSON{m.Result}, m.ID); err != nil {
		return err
	}
	for i := range m.Seats {
		seat := &m.Seats[i]
		if m.Setup.Seats[i] != games.Person {
			continue
		}
		if seat.State, seat.ToMove = Done, false; m.IsTable() {
			seat.State = Unseen
		}
		if err := run(t, `UPDATE seats SET state = $1, slot = NULL, to_move = FALSE, earned = $2, recap = $3, at = $4 WHERE match_id = $5 AND seat = $6`,
			seat.State, asJSON{seat.Earned}, asJSON{seat.Recap}, t.millis(), m.ID, i); err != nil {
			return err
		}
	}
	if t.announce(FeedTopic); m.IsTable() {
		t.announce(RoomTopic(m.Room()))
	}
	announceSeats(t, m)
	return nil
}

// SetAside ends a match without its game. It moves no money and keeps the log.
func (s *Store) SetAside(id string) error {
	return s.write(func(t *Tx) error {
		if ended, err := changed(t, `UPDATE matches SET set_aside = TRUE WHERE id = $1 AND status <> 'over'`, id); !ended {
			return err
		}
		m, err := first(matches(t, `m.id = $1`, id))
		if err != nil {
			return err
		}
		m.Result = slices.Repeat([]games.Standing{{Outcome: games.Done}}, len(m.Seats))
		t.announce(MatchTopic(id))
		if err := finish(t, &m); err != nil {
			return err
		}
		return run(t, `UPDATE seats SET state = 'done' WHERE match_id = $1`, id)
	})
}

// Finished is a match that has just ended, as boards, stars and news each read it.
// They write what they gave to Match.Seats, which is stored afterwards.
type Finished struct {
	Game    *games.Game
	Mode    *games.Mode
	Match   *Match
	Entries []games.Entry
	Recaps  []games.Recap // by seat
}
