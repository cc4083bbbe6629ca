package store

import "time"

// StarsBoard is the one board of stars, which spans the games.
const StarsBoard BoardKey = "stars"

// Badge is what others see beside a player's name. Each part is an unlock's ID, or empty.
type Badge struct{ Title, Color string }

// Reached is a goal that a player has reached.
type Reached struct {
	Game  string    `json:"game"`
	Goal  string    `json:"id"`
	Stars int       `json:"stars"`
	Bot   bool      `json:"bot"`
	Match string    `json:"match"`
	At    time.Time `json:"at"`
}

// Goals lists the goals that an account has reached. Of two lines for one goal, the bot's comes second.
func (s *Store) Goals(id AccountID) ([]Reached, error) {
	return readList(s, reachedFields, selectGoals+`ORDER BY game, goal, bot`, id)
}

// Goal returns an account's lines for one goal, the bot's second.
func (s *Store) Goal(id AccountID, game, goal string) ([]Reached, error) {
	return readList(s, reachedFields, selectGoals+`AND game = $2 AND goal = $3 ORDER BY bot`, id, game, goal)
}

const selectGoals = `SELECT game, goal, stars, bot, match_id, at FROM goals WHERE account_id = $1 `

func reachedFields(r *Reached) []any {
	return []any{&r.Game, &r.Goal, &r.Stars, &r.Bot, &r.Match, asTime{&r.At}}
}

// PutGoal keeps the most stars that an account has had for a goal, and returns how many that adds.
func (t *Tx) PutGoal(id AccountID, r Reached) (added int, err error) {
	had, err := value[int](t, `SELECT COALESCE(MAX(stars), -1) FROM goals WHERE account_id = $1 AND game = $2 AND goal = $3 AND bot = $4`, id, r.Game, r.Goal, r.Bot)
	if err != nil || had >= r.Stars {
		return 0, err
	}
	t.announce(id.Topic())
	return r.Stars - max(had, 0), run(t, `INSERT INTO goals VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (account_id, game, goal, bot) DO UPDATE SET stars = $5, match_id = $6, at = $7`, id, r.Game, r.Goal, r.Bot, r.Stars, r.Match, t.millis())
}

// StarSums are an account's stars: those reached by hand, and what programs reached beyond those.
type StarSums struct{ ByHand, BotOnly int64 }

// RecountStars adds up an account's goals, and keeps the sum by hand with the account.
func (t *Tx) RecountStars(id AccountID) (StarSums, error) {
	sums, err := one(t, func(s *StarSums) []any { return []any{&s.ByHand, &s.BotOnly} }, `
		SELECT CAST(COALESCE(SUM(by_hand), 0) AS BIGINT), CAST(COALESCE(SUM(most - by_hand), 0) AS BIGINT) FROM (
			SELECT MAX(CASE WHEN bot THEN 0 ELSE stars END) AS by_hand, MAX(stars) AS most FROM goals WHERE account_id = $1 GROUP BY game, goal) g`, id)
	if err != nil {
		return sums, err
	}
	return sums, run(t, `UPDATE accounts SET stars = $1 WHERE id = $2`, sums.ByHand, id)
}

// RemoveLine takes one line off a board.
func (t *Tx) RemoveLine(key BoardKey, id AccountID, bot bool) error {
	return run(t, `DELETE FROM scores WHERE account_id = $1 AND board = $2 AND bot = $3`, id, key, bot)
}

// OwedStars lists some accounts from before there were stars whose old matches have not been looked through.
func (s *Store) OwedStars(after AccountID, limit int) ([]AccountID, error) {
	return readColumn[AccountID](s, `SELECT id FROM accounts WHERE stars_owed AND id > $1 ORDER BY id LIMIT $2`, after, limit)
}

// ClearOwedStars records that an account's old matches have been looked through.
func (t *Tx) ClearOwedStars(id AccountID) error {
	return run(t, `UPDATE accounts SET stars_owed = FALSE WHERE id = $1`, id)
}

// SetLooks stores what a player has chosen among their unlocks.
func (t *Tx) SetLooks(id AccountID, badge Badge, skins map[string]string) error {
	if err := run(t, `UPDATE accounts SET title = $1, color = $2, skins = $3 WHERE id = $4`, badge.Title, badge.Color, asJSON{skins}, id); err != nil {
		return err
	}
	return announceEverywhere(t, id)
}

// SetStreak stores the length of an account's run of days with a daily, and the last of those days.
func (t *Tx) SetStreak(id AccountID, length int, day string) error {
	t.announce(id.Topic())
	return run(t, `UPDATE accounts SET streak = $1, streak_day = $2 WHERE id = $3`, length, day, id)
}

// OpeningDay is the day on which this arcade had its first player, or else the first on which that was asked.
func (s *Store) OpeningDay() (string, error) {
	if day, err := s.Property(openingDay); day != "" || err != nil {
		return day, err
	}
	oldest, err := first(readColumn[int64](s, `SELECT COALESCE(MIN(created_at), $1) FROM accounts`, s.now().UnixMilli()))
	if err != nil {
		return "", err
	}
	return s.ProposeProperty(openingDay, Day(time.UnixMilli(oldest)))
}
