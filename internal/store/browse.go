package store

import (
	"fmt"
	"strings"

	"arcade.host/arcade/games"
)

// Page returns the lines of a board that follow its first offset lines.
func (s *Store) Page(key BoardKey, bots bool, offset, limit int) ([]Line, error) {
	if offset == 0 {
		return s.Top(key, bots, limit)
	}
	who := `AND bot = FALSE`
	if bots {
		who = ``
	}
	// The inner query skips lines in the index alone.
	lines, err := readList(s, lineFields, selectLines+`WHERE s.board = $1 AND (s.account_id, s.bot) IN (
			SELECT account_id, bot FROM scores WHERE board = $1 AND listed = TRUE `+who+` ORDER BY sort, tie, at, account_id, bot LIMIT $2 OFFSET $3)
		ORDER BY s.sort, s.tie, s.at, s.account_id, s.bot`, key, limit, offset)
	for i := range lines {
		lines[i].Rank = offset + i + 1
	}
	return lines, err
}

// Listed is what a list of players shows of each.
type Listed struct {
	Name string
	Badge
	Stars int
}

// NamesStarting lists the players whose name's Key starts with a prefix, those with the most stars first.
func (s *Store) NamesStarting(prefix string, limit int) ([]Listed, error) {
	pattern := strings.NewReplacer(`!`, `!!`, `%`, `!%`, `_`, `!_`).Replace(prefix) + "%"
	return readList(s, func(l *Listed) []any { return []any{&l.Name, &l.Title, &l.Color, &l.Stars} },
		`SELECT name, title, color, stars FROM accounts WHERE name_key LIKE $1 ESCAPE '!' AND NOT guest ORDER BY stars DESC, name_key LIMIT $2`, pattern, limit)
}

// GameMode names one mode of one game.
type GameMode struct{ Game, Mode string }

// HistoryWithout is History less the matches of some modes, of private packs, and of dailies from a day on.
func (s *Store) HistoryWithout(id AccountID, modes []GameMode, day string, limit int) ([]Match, error) {
	// A setup is JSON of our own writing, in which a quote inside a text is always escaped.
	args, others := []any{id, limit, day, `%"source":"` + string(games.Private) + `"%`}, ""
	for _, m := range modes {
		args = append(args, m.Game, `{"rules":%,"mode":"`+m.Mode+`",%`)
		others += fmt.Sprintf(` AND NOT (o.game = $%d AND o.setup LIKE $%d)`, len(args)-1, len(args))
	}
	return s.matches(`m.id IN (SELECT o.id FROM seats e JOIN matches o ON o.id = e.match_id
		WHERE e.account_id = $1 AND e.state IN ('unseen', 'done') AND COALESCE(o.day, '') < $3 AND o.setup NOT LIKE $4`+others+`
		GROUP BY o.id ORDER BY MAX(e.at) DESC LIMIT $2)`, args...)
}
