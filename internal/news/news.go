// Package news decides which results are worth telling: to everyone in the lobby, and to a player who lost a record.
package news

import (
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/store"
)

// bigWin is the least that one move must win to be news.
const bigWin = 20_000

// Record tells of the records that a finished match set.
func Record(t *store.Tx, f store.Finished) error {
	for _, seat := range f.Match.Seats {
		for _, earned := range seat.Earned {
			if !earned.Record {
				continue
			}
			board := f.Game.Board(earned.Board)
			key := boards.MatchKey(f.Game, board, f.Match.Setup)
			if earned.Overtook != 0 {
				notice := store.Notice{Kind: store.RecordLost, By: seat.Account, Board: key, Score: earned.Score, Match: f.Match.ID}
				if err := t.Notify(earned.Overtook, notice); err != nil {
					return err
				}
			}
			// There are so many levels that their records would drown the rest.
			if board.PerLevel {
				continue
			}
			if err := t.Post(store.Post{Account: seat.Account, Kind: store.RecordPost, Game: f.Game.ID, Board: key, Score: earned.Score, Match: f.Match.ID}); err != nil {
				return err
			}
		}
	}
	return nil
}

// RecordWin tells of a win that is large in itself and for the player.
func RecordWin(t *store.Tx, who store.Scorer, game string, won, bankroll int64) error {
	if !who.IsPublic() || won < bigWin || won < bankroll/3 {
		return nil
	}
	return t.Post(store.Post{Account: who.Account, Kind: store.BigWinPost, Game: game, Score: won})
}
