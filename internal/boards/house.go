package boards

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/store"
)

// Crowded is how many people's lines a board needs to do without the house's scores.
const Crowded = 10

// InsertHouse puts a row of the house's before the first row that it beats.
func InsertHouse[Row any](board *games.Board, rows []Row, house Row, tally func(Row) store.Tally) []Row {
	at := slices.IndexFunc(rows, func(row Row) bool { return Compare(board, tally(house), tally(row)) < 0 })
	if at < 0 {
		at = len(rows)
	}
	return slices.Insert(rows, at, house)
}
