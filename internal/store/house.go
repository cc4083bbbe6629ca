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

// SaveHouseMatch stores a finished match that no person played, and its score. It does nothing if another server was first.
func (s *Store) SaveHouseMatch(m Match, moves []Move, key BoardKey, score HouseScore) error {
	err := s.write(func(t *Tx) error {
		if err := run(t, `INSERT INTO matches (id, game, setup, seed, status, seq, day, elapsed, result, house, created_at, updated_at)
			VALUES ($1, $2, $3, $4, 'over', $5, $6, $7, $8, $9, $10, $10)`, m.ID, m.Game, asJSON{m.Setup}, m.Seed[:], len(moves),
			orNull(m.Setup.Day), m.Elapsed.Milliseconds(), asJSON{m.Result}, int(score.Skill)+1, t.millis()); err != nil {
			return err
		}
		if err := run(t, `INSERT INTO seats (match_id, seat, state, recap, at) VALUES ($1, 0, 'done', $2, $3)`, m.ID, asJSON{m.Seats[0].Recap}, t.millis()); err != nil {
			return err
		}
		if err := appendMoves(t, m.ID, moves); err != nil {
			return err
		}
		return run(t, `INSERT INTO house_scores VALUES ($1, $2, $3, $4, $5)`, key, int(score.Skill), score.Score, score.Tie, m.ID)
	})
	if isDuplicate(err) {
		return nil
	}
	return err
}
