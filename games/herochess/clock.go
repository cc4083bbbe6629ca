package herochess

import (
	"time"

	"arcade.host/arcade/games/herochess/internal/rules"
)

const (
	liveBank       = 10 * time.Minute
	liveBonus      = 5 * time.Second // for each turn made
	liveFirstTurn  = 5 * time.Minute
	day            = 24 * time.Hour
	correspondence = 3 * day // for every turn
)

// clock is each side's time. A first turn has an allowance of its own and costs nothing from
// the bank, because a player may be in another game when their table fills.
type clock struct {
	live    bool
	started [2]bool
	bank    [2]time.Duration
}

func newClock(pace string) *clock {
	return &clock{live: pace != paceCorrespondence, bank: [2]time.Duration{liveBank, liveBank}}
}

// allowance is how long a side may take over its next turn.
func (c *clock) allowance(side rules.Side) time.Duration {
	switch {
	case !c.live:
		return correspondence
	case !c.started[side]:
		return liveFirstTurn
	}
	return c.bank[side]
}

// punch ends a side's turn.
func (c *clock) punch(side rules.Side, took time.Duration) {
	if c.live && c.started[side] {
		c.bank[side] += liveBonus - took
	}
	c.started[side] = true
}
