package games

import (
	"fmt"

	"arcade.host/arcade/games/kit/say"
)

// Board declares a high-score board. Each player has one line on it.
type Board struct {
	ID   string
	Name say.Text
	Keep Keep

	Lowest bool // a lower score is better
	Money  bool // the score is in won
	Timed  bool // an entry's Tie is milliseconds, and is shown

	Percent bool     // the score is in hundredths of a percent
	Unit    say.Text // what a plain score counts: "moves"
	TieUnit say.Text // what an entry's Tie counts, if it is to be shown: "pushes"
	SumOf   string   // for KeepSum, the ID of a PerLevel board

	// At most one of these splits the board.
	PerDay    bool   // one for each daily
	PerLevel  bool   // one for each level
	PerOption string // one for each choice of this option
	Periods   bool   // today, this week and all time
}

// Keep is how a player's entries become their line.
type Keep uint8

const (
	// KeepBest keeps the best score, and of equal scores the lower Tie.
	KeepBest Keep = iota
	// KeepFirst keeps the first entry.
	KeepFirst
	// KeepTotal adds the scores up.
	KeepTotal
	// KeepStreak keeps the longest run of entries whose score is above 0.
	KeepStreak
	// KeepLevels counts the different levels that have an entry.
	KeepLevels
	// KeepRating keeps an Elo rating, from the outcomes of a match with an entry for each of two people.
	KeepRating
	// KeepBankroll shows the bankroll, and takes no entries.
	KeepBankroll
	// KeepSum adds up a player's lines on every level of the board that SumOf names, and takes no entries.
	KeepSum
)

// Entry is what a finished match puts on a board for one seat.
type Entry struct {
	Seat  Seat
	Board string
	Score int64
	Tie   int64 // between equal scores, the lower wins
}

// Format writes a score as the board shows it.
func (b *Board) Format(score int64) string {
	switch {
	case b.Money:
		return say.Won(score)
	case b.Percent:
		return fmt.Sprintf("%s.%02d%%", say.Number(score/100), score%100)
	}
	return say.Number(score)
}
