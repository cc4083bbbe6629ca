package store

import (
	"errors"
	"slices"

	"arcade.host/arcade/games"
)

// What one account may have open at once.
const (
	MaxOpenMatches = 500 // each level keeps its own position
	MaxOpenTables  = 20
	MaxInvitations = 20
	// MaxInvitationsFromOne keeps one address from taking up all of those.
	MaxInvitationsFromOne = 5
)

// ErrConflict means that another writer got there first. The caller reloads.
var ErrConflict = errors.New("another writer got there first")

// What a seat can be refused for.
var (
	ErrTooManyMatches     = errors.New("the account has too many unfinished matches")
	ErrTooManyTables      = errors.New("the account sits at too many tables")
	ErrTooManyFromOne     = errors.New("the account has too many invitations from one place")
	ErrTooManyInvitations = errors.New("the account has too many invitations")
)

// NewMatch describes a match to create.
type NewMatch struct {
	Match            // its ID, Game, Setup, Seed, Code, Listed, Race, Progress, and each seat's Account, State, Bot and ToMove
	Slot      string // of a solo match
	RematchOf string
	From      string // stands for the address that any invitations come from
}

// CreateMatch stores a new match. It returns ErrConflict if the slot, the rematch or a name drawn
// for it is taken, or if the bankroll is no longer the setup's.
func (s *Store) CreateMatch(n NewMatch) error {
	var short any
	if len(n.Setup.Items) > 0 {
		short = asJSON{brief(n.Setup)}
	}
	err := s.write(func(t *Tx) error {
		if err := run(t, `INSERT INTO matches (id, game, setup, seed, status, day, code, listed, rematch_of, progress, created_at, updated_at, brief, race_id, series)
			VALUES ($1, $2, $3, $4, 'waiting', $5, $6, $7, $8, $9, $10, $10, $11, $12, (SELECT COALESCE(series, id) FROM matches WHERE id = $8))`, n.ID, n.Game, asJSON{n.Setup}, n.Seed[:],
			orNull(n.Setup.Day), orNull(n.Code), n.Listed, orNull(n.RematchOf), asJSON{n.Progress}, t.millis(), short, orNull(n.Race)); err != nil {
			return err
		}
		if n.Race != "" {
			if err := takeLane(t, &n.Match); err != nil {
				return err
			}
		}
		if err := lockSeated(t, n.Seats); err != nil {
			return err
		}
		slot := n.Slot
		for i, seat := range n.Seats {
			if n.Setup.Seats[i] != games.Person {
				continue
			}
			if err := checkRoom(t, &n, seat); err != nil {
				return err
			}
			from := ""
			if seat.State == Invited {
				from = n.From
			}
			if err := run(t, `INSERT INTO seats (match_id, seat, account_id, state, slot, bot, to_move, at, invited_from, as_guest)
				VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, EXISTS (SELECT 1 FROM accounts WHERE id = $3 AND guest))`,
				n.ID, i, orNull(seat.Account), seat.State, orNull(slot), seat.Bot, seat.ToMove, t.millis(), orNull(from)); err != nil {
				return err
			}
			slot = "" // in hotseat the first seat holds it for all
		}
		announceSeats(t, &n.Match)
		return s.startIfFull(t, n.ID)
	})
	switch {
	case isDuplicate(err):
		return ErrConflict
	case errors.Is(err, ErrNotFound) && n.IsTable():
		return ErrPlayerGone
	}
	return err
}

// lockSeated locks accounts in order of ID, as every write of several does, or two
// players who challenge each other at once would deadlock.
func lockSeated(t *Tx, seats []Seat) error {
	var ids []AccountID
	for _, seat := range seats {
		if seat.Account != 0 {
			ids = append(ids, seat.Account)
		}
	}
	slices.Sort(ids)
	// The last account is left for its own write to lock.
	for _, id := range ids[:max(len(ids)-1, 0)] {
		if err := t.Lock(id); err != nil {
			return err
		}
	}
	return nil
}

// checkRoom refuses a seat to an account that has too much open already.
func checkRoom(t *Tx, n *NewMatch, seat Seat) error {
	if seat.Account == 0 {
		return nil
	}
	a, err := t.LockAccount(seat.Account)
	if err != nil {
		return err
	}
	if n.Slot == BankrollSlot && a.Bankroll != n.Setup.Bankroll {
		return ErrConflict
	}
	if seat.State == Invited && n.From != "" {
		if sent, err := value[int](t, `SELECT COUNT(*) FROM seats WHERE account_id = $1 AND state = 'invited' AND invited_from = $2`, a.ID, n.From); err != nil {
			return err
		} else if sent >= MaxInvitationsFromOne {
			return ErrTooManyFromOne
		}
	}
	limit, refusal := MaxOpenMatches, ErrTooManyMatches
	switch {
	case seat.State == Invited:
		limit, refusal = MaxInvitations, ErrTooManyInvitations
	case n.IsTable():
		limit, refusal = MaxOpenTables, ErrTooManyTables
	}
	open, err := value[int](t, `SELECT COUNT(*) FROM seats s JOIN matches m ON m.id = s.match_id
		WHERE s.account_id = $1 AND s.state = $2 AND (m.code IS NOT NULL) = $3 AND m.id <> $4`, a.ID, seat.State, n.IsTable(), n.ID)
	if err == nil && open >= limit {
		return refusal
	}
	return err
}

func (s *Store) startIfFull(t *Tx, id string) error {
	// A table is due at once, so that its first deadline is set even if nobody looks at it.
	return run(t, `UPDATE matches SET status = 'running', origin = $1, due = CASE WHEN code IS NOT NULL THEN CAST($1 AS BIGINT) END
		WHERE id = $2 AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = $2 AND state <> 'taken')`, s.ArcadeTime().Milliseconds(), id)
}

// announceSeats tells a table's people, and everyone who looks at the list of tables.
func announceSeats(t *Tx, m *Match) {
	if m.IsTable() {
		t.announce(FeedTopic)
		announceToSeats(t, m)
	}
}

func announceToSeats(t *Tx, m *Match) {
	for _, seat := range m.Seats {
		if seat.Account != 0 {
			t.announce(seat.Account.TablesTopic())
		}
	}
}

// Daily is what everyone plays on one day.
type Daily struct {
	Seed  games.Seed
	Setup games.Setup
}

// Daily returns a day's daily, or ErrNotFound if nobody has asked for it yet.
func (s *Store) Daily(game, mode, day string) (Daily, error) {
	return first(readList(s, func(d *Daily) []any { return []any{asBytes(d.Seed[:]), asJSON{&d.Setup}} },
		`SELECT seed, setup FROM dailies WHERE game = $1 AND mode = $2 AND day = $3`, game, mode, day))
}

// ProposeDaily stores a daily unless another server already has, and returns the one that stands.
func (s *Store) ProposeDaily(game string, d Daily) (Daily, error) {
	err := s.write(func(t *Tx) error {
		return run(t, `INSERT INTO dailies VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
			game, d.Setup.Mode, d.Setup.Day, d.Seed[:], asJSON{d.Setup})
	})
	if err != nil {
		return Daily{}, err
	}
	return s.Daily(game, d.Setup.Mode, d.Setup.Day)
}
