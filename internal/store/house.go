package store

import "arcade.host/arcade/games"

// HouseScore is a score to beat, from a match that a CPU played in a person's seat.
type HouseScore struct {
	Skill      games.Skill
	Score, Tie int64
	Match      string
}

// HouseScores lists a board's house scores, the most skilled first.
func (s *Store) HouseScores(key BoardKey) ([]HouseScore, error) {
	return readList(s, func(h *HouseScore) []any { return []any{&h.Skill, &h.Score, &h.Tie, &h.Match} },
		`SELECT skill, score, tie, match_id FROM house_scores WHERE board = $1 ORDER BY skill DESC`, key)
}

// HouseMatch is a finished match that no person played.
type HouseMatch struct {
	Match Match
	Moves []Move
	Skill games.Skill
	Score Tally
}

// SaveHouseMatches stores a board's house matches together, so that nobody sees only some of them.
// It does nothing if another server was first.
func (s *Store) SaveHouseMatches(key BoardKey, matches ...HouseMatch) error {
	err := s.write(func(t *Tx) error {
		for _, played := range matches {
			if err := insertHouseMatch(t, key, played); err != nil {
				return err
			}
		}
		return nil
	})
	if isDuplicate(err) {
		return nil
	}
	return err
}

func insertHouseMatch(t *Tx, key BoardKey, played HouseMatch) error {
	m := played.Match
	if err := run(t, `INSERT INTO matches (id, game, setup, seed, status, seq, day, elapsed, result, house, created_at, updated_at)
		VALUES ($1, $2, $3, $4, 'over', $5, $6, $7, $8, $9, $10, $10)`, m.ID, m.Game, asJSON{m.Setup}, m.Seed[:], len(played.Moves),
		orNull(m.Setup.Day), m.Elapsed.Milliseconds(), asJSON{m.Result}, int(played.Skill)+1, t.millis()); err != nil {
		return err
	}
	if err := run(t, `INSERT INTO seats (match_id, seat, state, recap, at) VALUES ($1, 0, 'done', $2, $3)`, m.ID, asJSON{m.Seats[0].Recap}, t.millis()); err != nil {
		return err
	}
	if err := appendMoves(t, m.ID, played.Moves); err != nil {
		return err
	}
	return run(t, `INSERT INTO house_scores VALUES ($1, $2, $3, $4, $5)`, key, int(played.Skill), played.Score.Score, played.Score.Tie, m.ID)
}
