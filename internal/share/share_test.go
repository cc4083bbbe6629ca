package share

import (
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/store"
)

func TestStarRowLeavesOutTheStarForDoingADaily(t *testing.T) {
	t.Parallel()
	g := &games.Game{Goals: func() []games.Goal { return []games.Goal{{ID: "par", Stars: 3}} }}
	m := &store.Match{Seats: make([]store.Seat, 1)}
	m.Seats[0].Recap.Stars = map[string]int{"par": 3, "daily/daily/2026-01-31": 1}
	if got := starRow(g, m, 0); got != "★★★" {
		t.Errorf("a daily at par has the stars %s", got)
	}
}
