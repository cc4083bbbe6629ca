package store

import (
	"cmp"
	"slices"
	"time"
)

// BoardKey names one list of lines: game/board, and for a split board /part after it.
type BoardKey string

const (
	// BankrollBoard is the one board of bankrolls, whichever game shows it.
	BankrollBoard BoardKey = "bankroll"
	// PrivateBoard begins the key of a private pack's board, where only the player's own line shows.
	PrivateBoard = "private:"
)

// Line is one player's line on a board.
type Line struct {
	Board   BoardKey
	Rank    int // from 1; 0 for a line that is not listed, or whose rank was not asked for
	Account AccountID
	Name    string
	Badge
	FreshStarts int
	Score, Tie  int64
	Bot         bool
	Listed      bool
	Match       string
	At          time.Time
	sort        int64
}

const selectLines = `SELECT s.board, s.account_id, a.name, a.title, a.color, a.fresh_starts, s.score, s.tie, s.bot, s.listed, COALESCE(s.match_id, ''), s.at, s.sort
	FROM scores s JOIN accounts a ON a.id = s.account_id `

func lineFields(l *Line) []any {
	return []any{&l.Board, &l.Account, &l.Name, &l.Title, &l.Color, &l.FreshStarts, &l.Score, &l.Tie, &l.Bot, &l.Listed, &l.Match, asTime{&l.At}, &l.sort}
}

// place orders lines: by score, then by the tie, and then whoever got there first.
type place struct {
	sort, tie, at int64
	account       AccountID
}

func (l *Line) place() place { return place{l.sort, l.Tie, l.At.UnixMilli(), l.Account} }

func (p place) compare(o place) int {
	return cmp.Or(cmp.Compare(p.sort, o.sort), cmp.Compare(p.tie, o.tie), cmp.Compare(p.at, o.at), cmp.Compare(p.account, o.account))
}

// botValues are the values of the bot column that a listing takes in.
func botValues(bots bool) []bool {
	if bots {
		return []bool{false, true}
	}
	return []bool{false}
}

func topLines(q querier, key BoardKey, bots bool, limit int) ([]Line, error) {
	var lines []Line
	for _, bot := range botValues(bots) {
		some, err := list(q, lineFields, selectLines+`WHERE s.board = $1 AND s.listed = TRUE AND s.bot = $2
			ORDER BY s.sort, s.tie, s.at, s.account_id LIMIT $3`, key, bot, limit)
		if err != nil {
			return nil, err
		}
		lines = append(lines, some...)
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return a.place().compare(b.place()) })
	lines = lines[:min(len(lines), limit)]
	for i := range lines {
		lines[i].Rank = i + 1
	}
	return lines, nil
}

// Top returns the head of a board: people's lines, and with bots the programs' among them.
func (s *Store) Top(key BoardKey, bots bool, limit int) ([]Line, error) {
	return read(s, func(q querier) ([]Line, error) { return topLines(q, key, bots, limit) })
}

// BestLine returns an account's best line on a board without its rank, or ErrNotFound.
func (s *Store) BestLine(key BoardKey, bots bool, id AccountID) (Line, error) {
	return first(readList(s, lineFields, selectLines+`WHERE s.account_id = $1 AND s.board = $2 AND (NOT s.bot OR $3)
		ORDER BY s.sort, s.tie, s.at`, id, key, bots))
}

// OwnLine is BestLine with the rank, which costs far more than the line.
func (s *Store) OwnLine(key BoardKey, bots bool, id AccountID) (Line, error) {
	line, err := s.BestLine(key, bots, id)
	if err != nil || !line.Listed {
		return line, err
	}
	line.Rank = 1
	for _, bot := range botValues(bots) {
		ahead, err := s.ahead(lineList{key, bot}, line.place())
		if err != nil {
			return line, err
		}
		line.Rank += ahead
	}
	return line, nil
}

// Lines returns an account's lasting lines on every board, without ranks.
func (s *Store) Lines(id AccountID) ([]Line, error) {
	return readList(s, lineFields, selectLines+`WHERE s.account_id = $1 AND s.expires_at IS NULL ORDER BY s.board, s.bot`, id)
}
