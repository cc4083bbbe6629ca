package tour

import (
	"slices"

	"arcade.host/arcade/games/inbetween/internal/card"
)

// Position is all that the player knows of a table. It holds no secret, and a copy shares nothing that changes.
type Position struct {
	Host          *Host
	Target, Chips int64
	Hands, Folds  int // the hands and the free folds that are left
	Charms        Charms

	Low, High card.Card // the posts
	Deck      card.Set  // the cards that have not been seen or burnt
	Next      card.Set  // those of them that may come next, by what the charms show

	Bets   int // made at this table
	Streak int // wins in a row, or below zero, losses in a row
}

// basePay is what a win pays for each chip staked, by how many ranks the bet is on.
var basePay = [card.Ranks]int{1: 20, 10, 7, 5, 4, 3, 3, 2, 2, 2, 2, 2}

// Side is where a bet says that the third card will fall.
type Side bool

// The sides. Only the Gate allows a bet outside.
const (
	Inside  Side = false
	Outside Side = true
)

// highRank is the rank of the high post, where an ace that has gone high stands above the king.
func (p *Position) highRank() int {
	if p.High.Rank() == card.Ace {
		return card.King + 1
	}
	return p.High.Rank()
}

// room is the cards that lie on a side of the posts.
func (p *Position) room(side Side) card.Set {
	inside := card.OfRanks(p.Low.Rank()+1, p.highRank()-1)
	if side == Outside {
		return card.All &^ inside &^ p.posts()
	}
	return inside
}

func (p *Position) posts() card.Set { return card.OfRank(p.Low.Rank()) | card.OfRank(p.High.Rank()) }

// Gap is how many ranks lie on a side of the posts.
func (p *Position) Gap(side Side) int { return p.room(side).Len() / card.Suits }

// Winners is every card that would win a bet, whether or not it is still in the deck.
func (p *Position) Winners(side Side) card.Set {
	winners := p.room(side)
	for i := range p.Charms {
		if held := &p.Charms[i]; held.Awake() && held.wins != nil {
			winners |= held.wins(p)
		}
	}
	return winners
}

// Outs is the winners that may come next.
func (p *Position) Outs(side Side) card.Set { return p.Winners(side) & p.Next }

// BasePay is what a win pays for each chip staked, before the charms.
func (p *Position) BasePay(gap int) int {
	if p.Host.rule == lowOdds {
		return min(basePay[gap], lowOddsLimit)
	}
	return basePay[gap]
}

// Limits returns the least and the most that may be staked.
func (p *Position) Limits() (least, most int64) {
	switch p.Host.rule {
	case gentle:
		return p.Share(10), p.Share(2)
	case quarterAtLeast:
		return p.Share(4), p.Chips
	}
	return p.Share(10), p.Chips
}

// Share is one of so many parts of the chips, rounded up.
func (p *Position) Share(parts int64) int64 { return (p.Chips + parts - 1) / parts }

// Step is one charm's part in the pay of a win, or the host's.
type Step struct {
	Slot   int   // of the charm, or HostSlot
	Plus   int   // what it adds for each chip staked
	Tenths int   // what it multiplies by, if it adds nothing
	Total  int64 // the pay so far
}

// HostSlot is the Slot of a step that the house rule takes.
const HostSlot = -1

// Pay is what a stake would win on a third card that wins.
func (p *Position) Pay(stake int64, side Side, third card.Card) int64 {
	return p.count(stake, side, third, nil)
}

// count works out a win: the base pay, then every charm that adds, then every charm that multiplies.
func (p *Position) count(stake int64, side Side, third card.Card, steps *[]Step) int64 {
	w := win{Position: p, third: third, stake: stake, gap: p.Gap(side)}
	total := stake * int64(p.BasePay(w.gap))
	step := func(slot, plus, tenths int) {
		if total += stake * int64(plus); tenths > 0 {
			total = (total*int64(tenths) + 9) / 10
		}
		if steps != nil {
			*steps = append(*steps, Step{slot, plus, tenths, total})
		}
	}
	for slot := range p.Charms {
		if plus := w.plus(&p.Charms[slot]); plus > 0 {
			step(slot, plus, 0)
		}
	}
	for slot := range p.Charms {
		if tenths := w.tenths(&p.Charms[slot]); tenths > 10 {
			step(slot, 0, tenths)
		}
	}
	if p.Host.rule == wideHalved && w.gap >= wideGap {
		step(HostSlot, 0, 5)
	}
	return total
}

// PayRange returns the least and the most that a stake can win now. With no outs, both are 0.
func (p *Position) PayRange(stake int64, side Side) (least, most int64) {
	for third := range p.Outs(side).Cards() {
		pay := p.Pay(stake, side, third)
		if most = max(most, pay); least == 0 || pay < least {
			least = pay
		}
	}
	return least, most
}

// Promise returns the least that the charm in a slot would add or multiply by, if every out would set it off.
func (p *Position) Promise(slot int, stake int64, side Side) (least Step, sure bool) {
	for third := range p.Outs(side).Cards() {
		w := win{Position: p, third: third, stake: stake, gap: p.Gap(side)}
		step := Step{Slot: slot, Plus: w.plus(&p.Charms[slot]), Tenths: w.tenths(&p.Charms[slot])}
		if step.Plus <= 0 && step.Tenths <= 10 {
			return Step{}, false
		}
		if !sure || step.Plus+step.Tenths < least.Plus+least.Tenths {
			least, sure = step, true
		}
	}
	return least, sure
}

// Loss is what a losing stake would cost, and the slot of the charm that softens it, or -1.
func (p *Position) Loss(stake int64) (cost int64, slot int) {
	if slot := p.Charms.usable(freeLoss); slot >= 0 {
		return 0, slot
	}
	if slot := p.Charms.usable(softLoss); slot >= 0 {
		return stake - stake/2, slot
	}
	return stake, -1
}

// FoldPay is what a fold would add to the chips.
func (p *Position) FoldPay() int64 {
	if p.Folds == 0 || p.Charms.usable(paidFold) < 0 {
		return 0
	}
	return p.Share(4)
}

// Enough is the least stake that brings the chips to a goal on any win, or 0 if none does.
func (p *Position) Enough(goal int64, side Side) int64 {
	reaches := func(stake int64) bool {
		pay, _ := p.PayRange(stake, side)
		return p.Chips+pay >= goal
	}
	// The Mouse makes the pay fall once, above a quarter of the chips. On either side of that it only rises.
	low, most := p.Limits()
	for _, high := range [...]int64{max(p.Share(4), low), most} {
		if !reaches(high) {
			continue
		}
		for low < high {
			if middle := (low + high) / 2; reaches(middle) {
				high = middle
			} else {
				low = middle + 1
			}
		}
		return low
	}
	return 0
}

// Stakes lists the stakes worth a button, in rising order: the limits, a quarter and a half of
// the chips, and what reaches the target and twice the target.
func (p *Position) Stakes(side Side) []int64 {
	least, most := p.Limits()
	stakes := []int64{least, p.Share(4), p.Share(2), most, p.Enough(p.Target, side), p.Enough(2*p.Target, side)}
	slices.Sort(stakes)
	return slices.DeleteFunc(slices.Compact(stakes), func(stake int64) bool { return stake < least })
}

// Suggestion is the stake that the screen offers first. It is the most when nothing can be lost,
// and goes for the target when that is cheap or time is short.
func (p *Position) Suggestion(side Side) int64 {
	least, most := p.Limits()
	loss, _ := p.Loss(most)
	switch enough := p.Enough(p.Target, side); {
	case loss == 0 || p.Outs(side) == p.Next:
		return most
	case enough > 0 && (enough <= p.Share(2) && p.Gap(side) > NarrowGap || enough <= p.Share(4) || p.Hands == 1):
		return enough
	case p.Hands == 1:
		return most
	case p.Gap(side) <= NarrowGap:
		return least
	}
	return p.Share(4)
}
