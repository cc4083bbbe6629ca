package bot

import (
	"cmp"
	"math"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/tour"
)

const (
	rehearsals = 10 // tables played in the head for each question
	// doubleWorth is what ending with twice the target is worth, where merely clearing the table is worth 1.
	doubleWorth = 1.08
)

// NewPlanner returns a player for one tour that counts the cards, weighs each stake by its
// chance of reaching the target, and chooses charms by rehearsing the tables ahead with them.
func NewPlanner() Player { return new(planner).move }

type planner struct {
	rehearsal
	number int // of the table that odds is for
	odds   odds
}

func (b *planner) move(p *tour.Progress, r *games.Rand) tour.Move {
	if p.Offer != nil {
		return b.chooseCharm(p, r)
	}
	if b.number != p.Number {
		b.study(p, r)
	}
	if m, ok := trick(&p.Position); ok {
		return m
	}
	worth := func(chips int64, hands, folds int) float64 {
		return b.odds.at(math.Log2(float64(chips)/float64(p.Target)), hands, folds)
	}
	best, most := tour.Move{Verb: tour.Fold}, worth(p.Chips, p.Hands-1, 0)
	if p.Folds > 0 {
		most = worth(p.Chips+p.FoldPay(), p.Hands, p.Folds-1)
	}
	for _, side := range sides(&p.Position) {
		outs := p.Outs(side)
		for _, stake := range p.Stakes(side) {
			loss, _ := p.Loss(stake)
			sum := float64(p.Next.Len()-outs.Len()) * worth(p.Chips-loss, p.Hands-1, p.Folds)
			for third := range outs.Cards() {
				sum += worth(p.Chips+p.Pay(stake, side, third), p.Hands-1, p.Folds+1)
			}
			if mean := sum / float64(p.Next.Len()); mean > most {
				best, most = tour.Stake(stake, side), mean
			}
		}
	}
	return best
}

// study works out the odds at a new table from a few hands that are typical of it.
func (b *planner) study(p *tour.Progress, r *games.Rand) {
	b.number = p.Number
	b.reset()
	for range rehearsals {
		b.play(p.Host, p.Stack, p.Charms, r)
	}
	slices.SortFunc(b.seen, func(x, y prospect) int { return cmp.Compare(x.growth, y.growth) })
	var typical [5]prospect
	for i := range typical {
		typical[i] = b.seen[len(b.seen)*(2*i+1)/(2*len(typical))]
	}
	b.odds.solve(typical[:], p.Hands, p.Number < tour.Tables)
}

func (b *planner) chooseCharm(p *tour.Progress, r *games.Rand) tour.Move {
	var seed games.Seed // the same for every choice, so that luck favours none of them
	for i := range 4 {
		seed[i] = byte(r.IntN(256))
	}
	worth := func(charms tour.Charms, stack int64) (sum float64) {
		b.reset()
		r := seed.Rand()
		for i := range rehearsals {
			// Only the next host is known. Some charms will have grown or melted by a later table.
			host, later, aged := p.NextHost, i%(tour.Tables-p.Number), charms
			if later > 0 {
				host = tour.Hosts[1+(int(seed[0])+i)%(len(tour.Hosts)-1)]
			}
			for slot := range aged {
				aged[slot].Tables += later
				aged[slot].Wins += 2 * later
			}
			sum += b.play(host, stack, aged, r)
		}
		return sum
	}
	held := p.Charms
	for slot := range held {
		held[slot].Tables++
	}
	best, most := tour.Move{Verb: tour.Skip}, worth(held, p.Stack+tour.SkipChips)
	for _, m := range p.Moves() {
		if m.Verb != tour.Take {
			continue
		}
		if sum := worth(held.With(p.Offer[m.N-1], int(m.Drop)), p.Stack); sum > most {
			best, most = m, sum
		}
	}
	return best
}
