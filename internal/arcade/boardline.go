package arcade

import (
	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/store"
)

// BoardLine is a board's line as programs get it, from the scores command and from the web.
type BoardLine struct {
	Rank   int    `json:"rank"`
	Name   string `json:"name"`
	Score  int64  `json:"score"`
	Bot    bool   `json:"bot"`
	Match  string `json:"match"`
	Millis int64  `json:"time_ms,omitempty"`
}

// NewBoardLine keeps the tie-break to itself unless it is a time.
func NewBoardLine(b *games.Board, l store.Line) BoardLine {
	line := BoardLine{Rank: l.Rank, Name: l.Name, Score: l.Score, Bot: l.Bot, Match: l.Match}
	if b.Timed {
		line.Millis = l.Tie
	}
	return line
}
