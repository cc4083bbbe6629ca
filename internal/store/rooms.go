package store

import (
	"cmp"
	"slices"
	"time"

	"arcade.host/arcade/games"
)

// A room is the chat of a table or a race, and of its rematches. It is named after the first of them.

const (
	talkKept = 7 * day
	// talkEach is how many of one account's lines are kept, in all rooms together.
	talkEach = 200
)

// RoomTopic changes with a room's lines, and when one of its tables or racers finishes.
func RoomTopic(room string) Topic { return Topic("room/" + room) }

// Room names a table's room.
func (m *Match) Room() string { return cmp.Or(m.Series, m.ID) }

// Remark is a line in a room.
type Remark struct {
	Number  int64
	Account AccountID
	Name    string
	Badge
	During    string // the table or race
	ByWatcher bool
	Text      string
	Phrase    string // the ID of the stock phrase that Text is the English of, if any
	At        time.Time
}

// AddRemark posts a line that has been cleaned already, and drops its author's oldest if they have too many.
func (s *Store) AddRemark(room string, r Remark) error {
	return s.write(func(t *Tx) error {
		t.announce(RoomTopic(room))
		if err := run(t, `INSERT INTO posts (account_id, kind, game, board, score, text, match_id, at, room, phrase, by_watcher)
			VALUES ($1, 'talk', '', '', 0, $2, $3, $4, $5, $6, $7)`, r.Account, r.Text, r.During, t.millis(), room, r.Phrase, r.ByWatcher); err != nil {
			return err
		}
		return run(t, `DELETE FROM posts WHERE account_id = $1 AND room IS NOT NULL AND id <= (
			SELECT id FROM posts WHERE account_id = $1 AND room IS NOT NULL ORDER BY id DESC LIMIT 1 OFFSET $2)`, r.Account, talkEach)
	})
}

// Remarks returns a room's latest lines, the oldest first. Players and watchers each have
// the whole limit, so that a crowd cannot drown the table. Sanctions hide lines as in Posts.
func (s *Store) Remarks(room string, limit int) (all []Remark, _ error) {
	for _, byWatcher := range []bool{false, true} {
		some, err := readList(s, func(r *Remark) []any {
			return []any{&r.Number, &r.Account, &r.Name, &r.Title, &r.Color, &r.During, &r.ByWatcher, &r.Text, &r.Phrase, asTime{&r.At}}
		}, `SELECT p.id, p.account_id, a.name, a.title, a.color, p.match_id, p.by_watcher, p.text, p.phrase, p.at FROM posts p JOIN accounts a ON a.id = p.account_id
			WHERE p.room = $1 AND p.by_watcher = $2 AND NOT `+postIsHidden+` ORDER BY p.id DESC LIMIT $3`, room, byWatcher, limit)
		if err != nil {
			return nil, err
		}
		all = append(all, some...)
	}
	slices.SortFunc(all, func(a, b Remark) int { return cmp.Compare(a.Number, b.Number) })
	return all, nil
}

// Contender is someone who is still playing a table or a race.
type Contender struct {
	In      string
	Account AccountID
}

// Contenders lists who is still playing in a room.
func (s *Store) Contenders(room string) ([]Contender, error) {
	return readList(s, func(c *Contender) []any { return []any{&c.In, &c.Account} }, `
		SELECT m.id, s.account_id FROM matches m JOIN seats s ON s.match_id = m.id
		WHERE (m.id = $1 OR m.series = $1) AND m.status <> 'over' AND s.account_id IS NOT NULL
		UNION ALL SELECT r.id, e.account_id FROM races r JOIN racers e ON e.race_id = r.id
		WHERE r.series = $1 AND r.closes_at > $2 AND e.kind = 'person' AND e.state = 'ready' AND e.account_id IS NOT NULL`, room, s.ArcadeTime().Milliseconds())
}

// SeriesResult is how one table of a series ended for one person.
type SeriesResult struct {
	Match   string
	Account AccountID
	Outcome games.Outcome
}

// SeriesResults lists how a room's tables have ended.
func (s *Store) SeriesResults(room string) (results []SeriesResult, _ error) {
	type row struct {
		SeriesResult
		seat int
		ends []games.Standing
	}
	rows, err := readList(s, func(r *row) []any { return []any{&r.Match, &r.Account, &r.seat, asJSON{&r.ends}} },
		`SELECT m.id, s.account_id, s.seat, m.result FROM matches m JOIN seats s ON s.match_id = m.id
		WHERE (m.id = $1 OR m.series = $1) AND m.status = 'over' AND s.account_id IS NOT NULL`, room)
	for _, r := range rows {
		if r.seat < len(r.ends) {
			r.Outcome = r.ends[r.seat].Outcome
			results = append(results, r.SeriesResult)
		}
	}
	return results, err
}

func sweepTalk(t *Tx) error {
	return run(t, `DELETE FROM posts WHERE kind = 'talk' AND at < $1`, t.now.Add(-talkKept).UnixMilli())
}
