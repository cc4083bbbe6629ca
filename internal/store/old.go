package store

import (
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

// Board is the key of a game's board. Part is empty for all time, or else a day, a
// level's key, an option's choice or a Period's part.
func Board(g *games.Game, b *games.Board, part string) BoardKey {
	if b.Keep == games.KeepBankroll {
		return BankrollBoard
	}
	return BoardKey(strings.TrimSuffix(g.ID+"/"+b.ID+"/"+part, "/"))
}

// LevelBoard is the key of one level's board.
func LevelBoard(g *games.Game, b *games.Board, source games.Source, level games.Item) BoardKey {
	key := Board(g, b, level.Key())
	if source == games.Private {
		return PrivateBoard + key
	}
	return key
}

// MatchBoard is the key of the board that a match plays for.
func MatchBoard(g *games.Game, b *games.Board, setup games.Setup) BoardKey {
	switch {
	case b.PerLevel:
		return LevelBoard(g, b, setup.Source, setup.Items[0])
	case b.PerDay:
		return Board(g, b, setup.Day)
	}
	return Board(g, b, setup.Options[b.PerOption])
}

// Split takes a key apart. The bankroll's belongs to whichever of the games shows it.
func (k BoardKey) Split(all []*games.Game) (g *games.Game, b *games.Board, part string, ok bool) {
	for _, g := range all {
		for i := range g.Boards {
			b := &g.Boards[i]
			if part, ok := strings.CutPrefix(string(k)+"/", string(Board(g, b, ""))+"/"); ok {
				return g, b, strings.TrimSuffix(part, "/"), true
			}
		}
	}
	return nil, nil, "", false
}

// SplitOption is the option that a PerOption board has a part for each choice of.
func SplitOption(g *games.Game, b *games.Board) games.Option {
	for _, mode := range g.Modes {
		if option := mode.Option(b.PerOption); option != nil {
			return *option
		}
	}
	return games.Option{}
}

// Period is a span of time that a board may cover.
type Period string

// The periods. Days and weeks are UTC's, and a week begins on Monday.
const (
	AllTime  Period = "all"
	ThisWeek Period = "week"
	Today    Period = "today"
)

// Periods lists the periods, the longest first.
var Periods = []Period{AllTime, ThisWeek, Today}

// Name is the period as a player reads it.
func (p Period) Name() say.Text {
	switch p {
	case Today:
		return say.T("Today", "오늘")
	case ThisWeek:
		return say.T("This week", "이번 주")
	}
	return say.T("All time", "역대")
}

// Part names the period that a moment falls in.
func (p Period) Part(now time.Time) string {
	switch now = now.UTC(); p {
	case Today:
		return Day(now)
	case ThisWeek:
		return "week-" + Day(now.AddDate(0, 0, -(int(now.Weekday())+6)%7))
	}
	return ""
}

func (s *Store) FreshStart(id AccountID) error {
	return s.Write(func(t *Tx) error { a, _ := t.LockAccount(id); return t.FreshStart(a) })
}
func (s *Store) Solved(id AccountID, game string) (map[string]bool, error) {
	return s.Marked(id, game, Solved)
}
func (a Account) Streak(time.Time) int { return a.StreakLength }
