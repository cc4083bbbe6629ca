package store

import (
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

// Status is how far a match has come.
type Status string

// The statuses. Only a table waits.
const (
	Waiting Status = "waiting"
	Running Status = "running"
	Over    Status = "over"
)

// SeatState is how a person stands to a seat.
type SeatState string

// The states of a seat. A CPU's has none.
const (
	Free    SeatState = "free"
	Invited SeatState = "invited"
	Taken   SeatState = "taken"
	Unseen  SeatState = "unseen" // the table has ended, and the player has not looked
	Done    SeatState = "done"
)

// Match is a match without its moves.
type Match struct {
	ID       string
	Game     string
	Setup    games.Setup
	Seed     games.Seed
	Status   Status
	Seq      int
	Code     string // of a table
	Listed   bool
	Series   string        // of a rematch: the first table
	Race     string        // that it is a run of
	SetAside bool          // it could not be loaded, and was ended without a result
	House    int           // if a CPU played the person's seat, its games.Skill plus one
	Elapsed  time.Duration // match time at the last write
	Origin   time.Duration // arcade time at which a table's clock began
	Progress say.Text
	Result   []games.Standing
	Seats    []Seat // one for each of Setup.Seats

	CreatedAt, UpdatedAt time.Time
}

// Seat is who sits in one place.
type Seat struct {
	Account AccountID // 0 for a CPU, a free seat or a deleted account
	Name    string
	Badge
	Skins     map[string]string // by game
	Guest     bool
	AsGuest   bool // the player was a guest on sitting down
	Watchable bool
	State     SeatState
	Slot      string // while the match is unfinished
	Bot       bool   // the seat owes something to the play protocol
	ToMove    bool
	Earned    []Earned
	Recap     Recap
}

// Recap is what is kept of a games.Recap, with what it earned.
type Recap struct {
	Line    say.Text `json:"line,omitzero"`
	Picture string   `json:"picture,omitempty"`
	// Stars holds every goal that the match reached, also those that the player had before.
	Stars map[string]int `json:"stars,omitempty"`
	// NewStars holds the stars that the match added to the player's, by goal.
	NewStars map[string]int `json:"new_stars,omitempty"`
	// Total is the player's stars afterwards, if the match added to them by hand.
	Total int `json:"total,omitempty"`
	// Unranked says that help, in this match or earlier in its daily, kept it off the boards.
	Unranked bool `json:"unranked,omitempty"`
}

// Move is one line of a match's log.
type Move struct {
	Seq  int
	Seat games.Seat
	Move games.Move
	At   time.Duration
}

// IsTable reports whether the match is one that people meet at.
func (m *Match) IsTable() bool { return m.Code != "" }

// SeatOf finds an account's seat, which may be one that it is only invited to.
func (m *Match) SeatOf(id AccountID) (games.Seat, bool) {
	i := slices.IndexFunc(m.Seats, func(s Seat) bool { return s.Account == id })
	if i < 0 || id == 0 {
		return games.Watcher, false
	}
	return games.Seat(i), true
}

// matches loads the matches that a condition on m picks, the latest changed first.
func matches(q querier, where string, args ...any) ([]Match, error) {
	return selectMatches(q, `m.setup`, where, args...)
}

func selectMatches(q querier, setup, where string, args ...any) ([]Match, error) {
	type row struct {
		Match
		index int
		seat  Seat
	}
	rows, err := list(q, func(r *row) []any {
		return []any{
			&r.ID, &r.Game, asJSON{&r.Setup}, asBytes(r.Seed[:]), &r.Status, &r.Seq, &r.Code, &r.Listed, &r.Series, &r.Race, &r.House, &r.SetAside,
			asDuration{&r.Elapsed}, asDuration{&r.Origin}, asJSON{&r.Progress}, asJSON{&r.Result}, asTime{&r.CreatedAt}, asTime{&r.UpdatedAt},
			&r.index, &r.seat.Account, &r.seat.Name, &r.seat.Guest, &r.seat.Watchable, &r.seat.State, &r.seat.Bot, &r.seat.ToMove, asJSON{&r.seat.Earned},
			&r.seat.Slot, &r.seat.AsGuest, asJSON{&r.seat.Recap}, &r.seat.Title, &r.seat.Color, asJSON{&r.seat.Skins},
		}
	}, `SELECT m.id, m.game, `+setup+`, m.seed, m.status, m.seq, COALESCE(m.code, ''), m.listed, COALESCE(m.series, ''), COALESCE(m.race_id, ''), m.house, m.set_aside,
			m.elapsed, m.origin, m.progress, m.result, m.created_at, m.updated_at,
			s.seat, COALESCE(a.id, 0), COALESCE(a.name, ''), COALESCE(a.guest, FALSE), COALESCE(a.watchable, TRUE), s.state, s.bot, s.to_move, s.earned,
			COALESCE(s.slot, ''), s.as_guest, s.recap, COALESCE(a.title, ''), COALESCE(a.color, ''), COALESCE(a.skins, 'null')
		FROM matches m JOIN seats s ON s.match_id = m.id LEFT JOIN accounts a ON a.id = s.account_id
		WHERE `+where+` ORDER BY m.updated_at DESC, m.id`, args...)
	var all []Match
	for _, r := range rows {
		if len(all) == 0 || all[len(all)-1].ID != r.ID {
			r.Seats = make([]Seat, len(r.Setup.Seats))
			all = append(all, r.Match)
		}
		if seats := all[len(all)-1].Seats; r.index < len(seats) {
			seats[r.index] = r.seat
		}
	}
	return all, err
}

func (s *Store) matches(where string, args ...any) ([]Match, error) {
	return read(s, func(q querier) ([]Match, error) { return matches(q, where, args...) })
}

// Match finds a match by its ID.
func (s *Store) Match(id string) (Match, error) { return first(s.matches(`m.id = $1`, id)) }

// Moves returns a match's log after one sequence number and up to another.
func (s *Store) Moves(match string, after, upTo int) ([]Move, error) {
	// Plain types scan without reflection, and pages keep the garbage small. A long log would notice both.
	type row struct {
		seq, seat, at int64
		move          string
	}
	const page = 2000
	moves := make([]Move, 0, max(upTo-after, 0))
	for ; after < upTo; after += page {
		rows, err := readList(s, func(r *row) []any { return []any{&r.seq, &r.seat, &r.move, &r.at} },
			`SELECT seq, seat, move, at FROM moves WHERE match_id = $1 AND seq > $2 AND seq <= $3 ORDER BY seq`, match, after, min(after+page, upTo))
		if err != nil {
			return nil, err
		}
		for _, r := range rows {
			moves = append(moves, Move{int(r.seq), games.Seat(r.seat), games.Move(r.move), time.Duration(r.at) * time.Millisecond})
		}
	}
	return moves, nil
}

// OpenMatches lists what waits for an account: its unfinished matches, its invitations, and tables that ended unseen.
// Their setups are brief: a level has only its title, and a whole pack no items.
func (s *Store) OpenMatches(id AccountID) ([]Match, error) {
	open, err := read(s, func(q querier) ([]Match, error) {
		return selectMatches(q, `COALESCE(m.brief, m.setup)`,
			`m.id IN (SELECT match_id FROM seats WHERE account_id = $1 AND state IN ('invited', 'taken', 'unseen'))`, id)
	})
	for i := range open {
		open[i].Setup = brief(open[i].Setup)
	}
	return open, err
}

func brief(setup games.Setup) games.Setup {
	items := setup.Items
	if setup.Items, setup.From = nil, ""; len(items) == 1 {
		setup.Items = []games.Item{{Title: items[0].Title}}
	}
	return setup
}

// History lists an account's latest finished matches.
func (s *Store) History(id AccountID, limit int) ([]Match, error) {
	return s.matches(`m.id IN (SELECT match_id FROM seats WHERE account_id = $1 AND state IN ('unseen', 'done') ORDER BY at DESC LIMIT $2)`, id, limit)
}

// LiveMatches lists running matches that a player has open now.
func (s *Store) LiveMatches(limit int) ([]Match, error) {
	return s.matches(`m.id IN (
		SELECT p.match_id FROM presence p CROSS JOIN matches o
		WHERE p.match_id IS NOT NULL AND NOT p.watching AND o.id = p.match_id AND o.status = 'running'
		ORDER BY p.since LIMIT $1)`, limit)
}

// DueMatches lists the tables that have a deadline by an arcade time.
func (s *Store) DueMatches(by time.Duration) ([]string, error) {
	return readColumn[string](s, `SELECT id FROM matches WHERE due <= $1 ORDER BY due`, by.Milliseconds())
}

// MatchesAfter walks every match in order of ID, a page at a time.
func (s *Store) MatchesAfter(id string, limit int) ([]string, error) {
	return readColumn[string](s, `SELECT id FROM matches WHERE id > $1 ORDER BY id LIMIT $2`, id, limit)
}
