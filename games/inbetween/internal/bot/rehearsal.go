package bot

import (
	"math"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/card"
	"arcade.host/arcade/games/inbetween/internal/tour"
)

// rehearsalChips is what every hand of a rehearsal is played with, since only ratios matter there.
const rehearsalChips = 1000

// prospect is a hand's best bet, with no thought for the target.
type prospect struct {
	move      tour.Move
	chance    float64
	pay, loss float64 // for each chip staked
	// growth is the logarithm of the harmonic mean of the chips after the bet over those before.
	// That mean fears a loss more than the Kelly criterion does, as befits eight tables without a miss.
	growth float64
}

// assess finds the best of a few stakes. For speed, it takes the pay of one winning card for that of all.
func assess(p *tour.Position, r *games.Rand) (best prospect) {
	least, most := p.Limits()
	chips, lowest := float64(p.Chips), math.Inf(1)
	for _, side := range sides(p) {
		outs := p.Outs(side)
		chance, third := float64(outs.Len())/float64(p.Next.Len()), anyOf(outs, r)
		for _, stake := range [...]int64{least, p.Share(4), p.Share(2), most} {
			loss, _ := p.Loss(stake)
			pay := p.Pay(stake, side, third)
			inverse := chance*chips/(chips+float64(pay)) + (1-chance)*chips/(chips-float64(loss)+0.001)
			if inverse < lowest {
				lowest = inverse
				best = prospect{tour.Stake(stake, side), chance, float64(pay) / float64(stake), float64(loss) / float64(stake), 0}
			}
		}
	}
	best.growth = -math.Log(lowest)
	return best
}

var bothSides = []tour.Side{tour.Inside, tour.Outside}

func sides(p *tour.Position) []tour.Side {
	if p.Can(tour.BetOutside) {
		return bothSides
	}
	return bothSides[:1]
}

func anyOf(set card.Set, r *games.Rand) card.Card {
	skip := r.IntN(max(set.Len(), 1))
	for c := range set.Cards() {
		if skip--; skip < 0 {
			return c
		}
	}
	return 0
}

// trick returns a charm's move that is worth making before the hand is decided, if there is one.
func trick(p *tour.Position) (tour.Move, bool) {
	var outs card.Set
	for _, side := range sides(p) {
		if these := p.Outs(side); these.Len() > outs.Len() {
			outs = these
		}
	}
	chance := float64(outs.Len()) / float64(p.Next.Len())
	switch {
	case chance < 0.42 && p.Can(tour.Redraw):
		if p.Low.Rank() < card.King-p.High.Rank() { // the post nearer to its end of the ranks stays
			return tour.Move{Verb: tour.Redraw, N: tour.HighPost}, true
		}
		return tour.Move{Verb: tour.Redraw, N: tour.LowPost}, true
	case chance == 1 || chance < 0.5 && p.Hands > 3:
	case p.Can(tour.Burn):
		losers, worst := p.Next&^outs, 0
		for rank := range card.Ranks {
			if (losers & card.OfRank(rank)).Len() > (losers & card.OfRank(worst)).Len() {
				worst = rank
			}
		}
		return tour.Move{Verb: tour.Burn, N: int64(worst)}, true
	case p.Can(tour.Peek):
		return tour.Move{Verb: tour.Peek}, true
	}
	return tour.Move{}, false
}

// rehearsal plays imaginary tables with decks of its own, to learn what a set of charms is worth.
type rehearsal struct {
	table tour.Table
	seen  []prospect // every hand dealt
	sum   float64    // of their growth
}

func (h *rehearsal) reset() { h.seen, h.sum = h.seen[:0], 0 }

// play returns the logarithm of the chips that one table should end with.
func (h *rehearsal) play(host *tour.Host, stack int64, charms tour.Charms, r *games.Rand) float64 {
	t := &h.table
	t.Sit(host, math.MaxInt64, stack, charms, r)
	growth := math.Log(float64(t.Chips))
	for t.Hands > 0 {
		t.Chips = rehearsalChips
		if m, ok := trick(&t.Position); ok {
			t.Play(m, nil)
			continue
		}
		best := assess(&t.Position, r)
		h.seen, h.sum = append(h.seen, best), h.sum+best.growth
		if best.growth < 0 || t.Folds > 0 && best.growth < 0.5*h.sum/float64(len(h.seen)) {
			if hand, _ := t.Play(tour.Move{Verb: tour.Fold}, nil); hand.Gain > 0 {
				growth += math.Log1p(float64(hand.Gain) / rehearsalChips)
			}
			continue
		}
		growth += best.growth
		t.Play(best.move, nil)
	}
	return growth
}
