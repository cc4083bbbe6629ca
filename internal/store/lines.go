package store

import (
	"errors"
	"slices"
	"time"
)

// Earned is what a match did for a player on one board.
type Earned struct {
	Board    string `json:"board"`
	Score    int64  `json:"score"` // the player's line afterwards
	Change   int64  `json:"change,omitempty"`
	Improved bool   `json:"improved,omitempty"`
	Record   bool   `json:"record,omitempty"`
	// Overtook is who held the record before, if that was someone else.
	Overtook AccountID `json:"-"`
}

// Scorer is whose line is being written.
type Scorer struct {
	Account AccountID
	Bot     bool
	Listed  bool
	Match   string // empty keeps the match that the line has
}

// IsPublic reports whether the line stands among the people's.
func (w Scorer) IsPublic() bool { return w.Listed && !w.Bot }

// Tally is the part of a line that entries change.
type Tally struct {
	Score, Tie int64
	Lowest     bool  // a lower score is better; only written
	Run        int64 // a streak's present length
	RunAt      time.Time
	Bot        bool // only read
	Expires    time.Time
}

// Tally reads an account's line among the people's or the bots', and reports whether there is one.
func (t *Tx) Tally(key BoardKey, id AccountID, bot bool) (Tally, bool, error) {
	return t.tally(`AND bot = $3`, id, key, bot)
}

// OnlyTally reads a line that PutOnlyLine wrote.
func (t *Tx) OnlyTally(key BoardKey, id AccountID) (Tally, bool, error) { return t.tally(``, id, key) }

func (t *Tx) tally(and string, args ...any) (Tally, bool, error) {
	l, err := one(t, func(l *Tally) []any { return []any{&l.Score, &l.Tie, &l.Run, asTime{&l.RunAt}, &l.Bot} },
		`SELECT score, tie, run, run_at, bot FROM scores WHERE account_id = $1 AND board = $2 `+and, args...)
	if errors.Is(err, ErrNotFound) {
		return l, false, nil
	}
	return l, err == nil, err
}

// PutLine writes a player's line.
func (t *Tx) PutLine(key BoardKey, who Scorer, l Tally) error {
	var expiresAt any
	if !l.Expires.IsZero() {
		expiresAt = l.Expires.UnixMilli()
	}
	sort := -l.Score
	if l.Lowest {
		sort = l.Score
	}
	t.announce(key.Topic())
	return run(t, `INSERT INTO scores VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $10)
		ON CONFLICT (account_id, board, bot) DO UPDATE
		SET listed = $4, score = $5, sort = $6, tie = $7, run = $8, match_id = COALESCE($9, scores.match_id), at = $10, run_at = $10`,
		who.Account, key, who.Bot, who.Listed, l.Score, sort, l.Tie, l.Run, orNull(who.Match), t.millis(), expiresAt)
}

// PutOnlyLine writes a figure that a player has one of, as a person or as a bot but not as both.
func (t *Tx) PutOnlyLine(key BoardKey, who Scorer, score int64) error {
	if err := run(t, `DELETE FROM scores WHERE account_id = $1 AND board = $2 AND bot <> $3`, who.Account, key, who.Bot); err != nil {
		return err
	}
	return t.PutLine(key, who, Tally{Score: score})
}

// MoveLine changes the score of a line, higher being better, and reports whether it was there. It costs half of PutLine.
func (t *Tx) MoveLine(key BoardKey, who Scorer, score int64) (bool, error) {
	t.announce(key.Topic())
	return changed(t, `UPDATE scores SET score = $1, sort = $2, at = $3 WHERE account_id = $4 AND board = $5 AND bot = $6`,
		score, -score, t.millis(), who.Account, key, who.Bot)
}

// SetRun sets the present length of a streak, and leaves its line's score and place alone.
func (t *Tx) SetRun(key BoardKey, id AccountID, bot bool, length int64) error {
	return run(t, `UPDATE scores SET run = $1, run_at = $2 WHERE account_id = $3 AND board = $4 AND bot = $5`, length, t.millis(), id, key, bot)
}

// Leader returns the first of the people's lines on a board, or the zero Line.
func (t *Tx) Leader(key BoardKey) (Line, error) {
	lines, err := topLines(t, key, false, 1)
	if len(lines) == 0 {
		return Line{}, err
	}
	return lines[0], nil
}

// SumLines adds up an account's scores on every part of a board.
func (t *Tx) SumLines(board BoardKey, id AccountID, bot bool) (int64, error) {
	return value[int64](t, `SELECT CAST(COALESCE(SUM(score), 0) AS BIGINT) FROM scores
		WHERE account_id = $1 AND bot = $2 AND SUBSTR(board, 1, $3) = $4`, id, bot, len(board)+1, board+"/")
}

// LinesWithMatches lists the boards, among those whose keys begin alike, on which an account's line keeps a match from expiring.
func (s *Store) LinesWithMatches(id AccountID, prefix string) ([]BoardKey, error) {
	return readColumn[BoardKey](s, `SELECT board FROM scores WHERE account_id = $1 AND match_id IS NOT NULL AND SUBSTR(board, 1, $2) = $3`, id, len(prefix), prefix)
}

// ReleaseMatches lets the matches behind an account's lines expire. The lines stay.
func (s *Store) ReleaseMatches(id AccountID, boards []BoardKey) error {
	for batch := range slices.Chunk(boards, sweepBatch) {
		if err := s.write(func(t *Tx) (err error) {
			for i := 0; i < len(batch) && err == nil; i++ {
				err = run(t, `UPDATE scores SET match_id = NULL WHERE account_id = $1 AND board = $2`, id, batch[i])
			}
			return err
		}); err != nil {
			return err
		}
	}
	return nil
}

// LeftUnfinished reports whether an account has moved in an unfinished solo match of the same mode as m that it began since a moment.
func (t *Tx) LeftUnfinished(id AccountID, m *Match, since time.Time) (bool, error) {
	return value[bool](t, `SELECT EXISTS (SELECT 1 FROM seats s JOIN matches m ON m.id = s.match_id
		WHERE s.account_id = $1 AND s.state = 'taken' AND s.at >= $2 AND m.id <> $3 AND m.seq > 0 AND SUBSTR(s.slot, 1, $4) = $5)`,
		id, since.UnixMilli(), m.ID, len(m.Game+m.Setup.Mode)+2, m.Game+"/"+m.Setup.Mode+"/")
}
