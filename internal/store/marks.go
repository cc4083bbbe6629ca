package store

// Mark is something that a player has done with a level, a day or another thing of a game's.
type Mark string

// The marks.
const (
	Solved     Mark = "solved"      // a level, by any means
	Counted    Mark = "counted"     // a level, on a board that counts levels
	CountedBot Mark = "counted-bot" // the same among the bots
	Helped     Mark = "helped"      // a daily in which the player took help
	Found      Mark = "found"       // a thing of the game's collection
)

const hasMark = `SELECT EXISTS (SELECT 1 FROM level_marks WHERE account_id = $1 AND game = $2 AND mark = $3 AND level = $4)`

// PutMark marks a thing for a player, and reports whether the mark is new.
func (t *Tx) PutMark(id AccountID, game string, mark Mark, thing string) (bool, error) {
	return changed(t, `INSERT INTO level_marks VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`, id, game, mark, thing)
}

// HasMark reports whether a player has a mark on one thing.
func (t *Tx) HasMark(id AccountID, game string, mark Mark, thing string) (bool, error) {
	return value[bool](t, hasMark, id, game, mark, thing)
}

// HasMark reports whether a player has a mark on one thing.
func (s *Store) HasMark(id AccountID, game string, mark Mark, thing string) (bool, error) {
	return first(readColumn[bool](s, hasMark, id, game, mark, thing))
}

// Marked returns the things of a game on which a player has a mark.
func (s *Store) Marked(id AccountID, game string, mark Mark) (map[string]bool, error) {
	things, err := readColumn[string](s, `SELECT level FROM level_marks WHERE account_id = $1 AND game = $2 AND mark = $3`, id, game, mark)
	marked := make(map[string]bool, len(things))
	for _, thing := range things {
		marked[thing] = true
	}
	return marked, err
}
