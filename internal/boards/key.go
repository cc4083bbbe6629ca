package boards

import (
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/store"
)

// Key is the key of a game's board. Part is empty for all time, or else a day, a
// level's key, an option's choice or a Period's part.
func Key(g *games.Game, b *games.Board, part string) store.BoardKey {
	switch {
	case b == Stars:
		return store.StarsBoard
	case b.Keep == games.KeepBankroll:
		return store.BankrollBoard
	}
	return store.BoardKey(strings.TrimSuffix(g.ID+"/"+b.ID+"/"+part, "/"))
}

// LevelKey is the key of one level's board.
func LevelKey(g *games.Game, b *games.Board, source games.Source, level games.Item) store.BoardKey {
	key := Key(g, b, level.Key())
	if source == games.Private {
		return store.PrivateBoard + key
	}
	return key
}

// MatchKey is the key of the board that a match plays for.
func MatchKey(g *games.Game, b *games.Board, setup games.Setup) store.BoardKey {
	switch {
	case b.PerLevel:
		return LevelKey(g, b, setup.Source, setup.Items[0])
	case b.PerDay:
		return Key(g, b, setup.Day)
	}
	return Key(g, b, setup.Options[b.PerOption])
}

// Split takes a key apart. The bankroll's belongs to whichever of the games shows it.
func Split(k store.BoardKey, all []*games.Game) (g *games.Game, b *games.Board, part string, ok bool) {
	for _, g := range all {
		for i := range g.Boards {
			b := &g.Boards[i]
			if part, ok := strings.CutPrefix(string(k)+"/", string(Key(g, b, ""))+"/"); ok {
				return g, b, strings.TrimSuffix(part, "/"), true
			}
		}
	}
	return nil, nil, "", false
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
		return store.Day(now)
	case ThisWeek:
		return "week-" + store.Day(now.AddDate(0, 0, -(int(now.Weekday())+6)%7))
	}
	return ""
}
