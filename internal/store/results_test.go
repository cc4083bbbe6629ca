package store_test

import (
	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/results"
	"arcade.host/arcade/internal/store"
)

// The store's tests run the SQL of a whole finished match, but cannot import the packages that import the store.
func init() {
	store.WriteResults = func(g *games.Game, money int64, played bool, entries []games.Entry, recaps ...games.Recap) func(*store.Tx, *store.Match) error {
		return results.Step{Game: g, Money: money, Played: played, Entries: entries, Recaps: recaps}.Write
	}
}
