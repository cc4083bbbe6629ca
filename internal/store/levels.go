package store

// The marks that a player can have on a level.
const (
	solvedMark     = "solved" // by any means
	countedMark    = "counted"
	countedBotMark = "counted-bot"
)

// markLevel marks the match's level for a player, and reports whether the mark is new.
func markLevel(t *tx, id AccountID, m *Match, mark string) (bool, error) {
	return changed(t, `INSERT INTO level_marks VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`, id, m.Game, mark, m.Setup.Items[0].Key())
}

// Solved returns the keys of the levels of a game that an account has solved.
func (s *Store) Solved(id AccountID, game string) (map[string]bool, error) {
	levels, err := readColumn[string](s, `SELECT level FROM level_marks WHERE account_id = $1 AND game = $2 AND mark = $3`, id, game, solvedMark)
	solved := make(map[string]bool, len(levels))
	for _, level := range levels {
		solved[level] = true
	}
	return solved, err
}

// HasSolved reports whether an account has solved one level.
func (s *Store) HasSolved(id AccountID, game, level string) (bool, error) {
	return first(readColumn[bool](s, `SELECT EXISTS (SELECT 1 FROM level_marks WHERE account_id = $1 AND game = $2 AND mark = $3 AND level = $4)`,
		id, game, solvedMark, level))
}
