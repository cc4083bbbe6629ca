// Package bot holds the CPUs that play the Tour, for the balance simulation and as stand-ins.
// They are given only what the player knows.
package bot

import (
	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/card"
	"arcade.host/arcade/games/inbetween/internal/tour"
)

// Player chooses the next move of a tour that is not over.
type Player func(*tour.Progress, *games.Rand) tour.Move

// Random makes any legal move, with any stake.
func Random(p *tour.Progress, r *games.Rand) tour.Move {
	moves := p.Moves()
	m := moves[r.IntN(len(moves))]
	if m.Verb == tour.Bet || m.Verb == tour.BetOutside {
		least, most := p.Limits()
		m.N = least + int64(r.IntN(int(most-least+1)))
	}
	return m
}

// Hasty never folds, and bets what the screen offers, like someone who only presses Enter.
func Hasty(p *tour.Progress, r *games.Rand) tour.Move {
	if p.Offer != nil {
		return anyCharm(p, r)
	}
	return tour.Stake(p.Suggestion(tour.Inside), tour.Inside)
}

// Newcomer does what the first table teaches: it folds a narrow gap, and otherwise bets what the screen offers.
func Newcomer(p *tour.Progress, r *games.Rand) tour.Move {
	if foldsNarrow(p) {
		return tour.Move{Verb: tour.Fold}
	}
	return Hasty(p, r)
}

// Plain bets by the odds of a full deck and the pay on show, by the Kelly criterion.
// It does not count, look at the target or use a charm's move, and it takes charms at random.
func Plain(p *tour.Progress, r *games.Rand) tour.Move {
	switch {
	case p.Offer != nil:
		return anyCharm(p, r)
	case foldsNarrow(p):
		return tour.Move{Verb: tour.Fold}
	}
	least, most := p.Limits()
	pay, _ := p.PayRange(least, tour.Inside)
	chance := float64(p.Winners(tour.Inside).Len()) / card.Count
	share := chance - (1-chance)*float64(least)/float64(max(pay, 1))
	return tour.Stake(min(max(int64(share*float64(p.Chips)), least), most), tour.Inside)
}

func foldsNarrow(p *tour.Progress) bool {
	return p.Offer == nil && p.Folds > 0 && p.Gap(tour.Inside) <= tour.NarrowGap
}

func anyCharm(p *tour.Progress, r *games.Rand) tour.Move {
	if p.Charms.Len() == tour.Slots {
		return tour.Move{Verb: tour.Skip}
	}
	return tour.Move{Verb: tour.Take, N: int64(1 + r.IntN(len(p.Offer)))}
}
