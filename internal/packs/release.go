package packs

import (
	"path"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/store"
)

// ReleaseMatches lets an account's best matches expire like any other once their levels are in none of its packs.
// Otherwise solving levels and then removing the pack would store matches without limit.
func (l *Library) ReleaseMatches(account store.AccountID, g *games.Game) error {
	kept, err := l.store.LinesWithMatches(account, store.PrivateBoard+g.ID+"/")
	if err != nil || len(kept) == 0 {
		return err
	}
	entries, err := l.List(account, g)
	if err != nil {
		return err
	}
	levels := map[string]bool{}
	for _, entry := range entries {
		if entry.Source != games.Private {
			continue
		}
		pack, err := l.Load(g, entry)
		if err != nil {
			return err
		}
		for _, level := range pack.Items {
			levels[level.Key()] = true
		}
	}
	return l.store.ReleaseMatches(account, slices.DeleteFunc(kept, func(key store.BoardKey) bool { return levels[path.Base(string(key))] }))
}
