package boards

import (
	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/store"
)

// LineJSON is a board's line as programs get it, from the scores command and from the web.
type LineJSON struct {
	Rank   int    `json:"rank"`
	Name   string `json:"name"`
	Score  int64  `json:"score"`
	Bot    bool   `json:"bot"`
	Match  string `json:"match"`
	Millis int64  `json:"time_ms,omitempty"`
}

// NewLineJSON keeps the tie-break to itself unless it is a time.
func NewLineJSON(b *games.Board, l store.Line) LineJSON {
	line := LineJSON{Rank: l.Rank, Name: l.Name, Score: l.Score, Bot: l.Bot, Match: l.Match}
	if b.Timed {
		line.Millis = l.Tie
	}
	return line
}
