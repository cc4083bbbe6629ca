package tour

import (
	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/card"
)

// What a table starts with, before charms and the house rule.
const (
	StartChips = 100
	startHands = 10
	startFolds = 4
)

// Table is one table of a tour: the position, and the order of the deck, which is secret.
type Table struct {
	Position
	rand   *games.Rand
	order  [card.Count]card.Card
	at     int  // no card before this place in the order is still in the deck
	peeked bool // the player has seen the next card
}

// Played is a hand that has been bet on or folded.
type Played struct {
	Low, High, Third card.Card // a fold has no third card
	Side             Side
	Stake            int64 // 0 for a fold
	Won              bool
	Gain             int64 // what it did to the chips
	Helper           int   // the slot of a charm that softened the loss or paid for the fold, or -1
	Tax              int64 // what the host took afterwards
}

// Sit starts a table and deals its first hand.
func (t *Table) Sit(host *Host, target, chips int64, charms Charms, r *games.Rand) {
	*t = Table{Position: Position{Host: host, Target: target, Chips: chips, Hands: startHands, Folds: startFolds, Charms: charms}, rand: r}
	for slot := range charms.Len() {
		held := &t.Charms[slot]
		held.Uses, held.Asleep = held.uses, host.Silences(slot, held.Charm)
		if !held.Asleep && held.sit != nil {
			held.sit(&t.Position, held)
		}
	}
	switch host.rule {
	case oneFreeFold:
		t.Folds = 1
	case handsFewer:
		t.Hands -= 2
	}
	t.shuffle(0)
	t.deal()
}

// Cleared reports whether the target has been reached.
func (t *Table) Cleared() bool { return t.Chips >= t.Target }

// Over reports whether the table has been cleared or lost.
func (t *Table) Over() bool { return t.Cleared() || t.Hands == 0 || t.Chips == 0 }

func (t *Table) shuffle(except card.Set) {
	t.order, t.at, t.Deck = card.Shuffled(t.rand), 0, t.Host.Deck()&^except
}

// top is the next card. When the deck has run out, all but the posts are shuffled again.
func (t *Table) top() card.Card {
	if t.Deck == 0 {
		t.shuffle(card.Only(t.Low) | card.Only(t.High))
	}
	for !t.Deck.Has(t.order[t.at]) {
		t.at++
	}
	return t.order[t.at]
}

func (t *Table) draw() card.Card {
	top := t.top()
	t.Deck, t.peeked = t.Deck&^card.Only(top), false
	return top
}

// deal turns up two posts, again and again until there is room between them.
func (t *Table) deal() {
	for room := false; !room; room = t.orderPosts() {
		t.Low = t.draw()
		t.High = t.draw()
	}
	t.look()
}

// orderPosts puts the low post first, and reports whether there is room enough between the two.
func (t *Table) orderPosts() bool {
	if t.Low.Rank() > t.High.Rank() {
		t.Low, t.High = t.High, t.Low
	}
	if t.Low.Rank() == card.Ace && t.High.Rank() <= card.Ranks/2 && t.Charms.usable(aceHigh) >= 0 {
		t.Low, t.High = t.High, t.Low
		return true
	}
	gap := t.High.Rank() - t.Low.Rank() - 1
	return gap >= gentleGap || gap > 0 && t.Host.rule != gentle
}

// look narrows Next down to what the charms show of the next card.
func (t *Table) look() {
	top := t.top()
	if t.Next = t.Deck; t.peeked {
		t.Next = card.Only(top)
	}
	for i := range t.Charms {
		if held := &t.Charms[i]; held.Awake() && held.shows != nil {
			t.Next &= held.shows(top)
		}
	}
}

// Play makes a legal move at the table. It returns the hand, if the move ended one,
// and appends how a win was counted to steps, unless that is nil.
func (t *Table) Play(m Move, steps *[]Step) (hand Played, ended bool) {
	switch m.Verb {
	case Bet, BetOutside:
		hand = t.bet(m.N, m.Verb == BetOutside, steps)
	case Fold:
		hand = t.fold()
	default:
		t.useTrick(m)
		return Played{}, false
	}
	if t.Over() {
		return hand, true
	}
	switch t.Host.rule {
	case taxed:
		hand.Tax = t.Chips / 10
		t.Chips -= hand.Tax
	case reshuffled:
		t.shuffle(0)
	}
	t.deal()
	return hand, true
}

func (t *Table) bet(stake int64, side Side, steps *[]Step) Played {
	hand := Played{Low: t.Low, High: t.High, Third: t.top(), Side: side, Stake: stake, Helper: -1}
	if hand.Won = t.Winners(side).Has(hand.Third); hand.Won {
		hand.Gain = t.count(stake, side, hand.Third, steps)
		t.Streak = max(t.Streak, 0) + 1
		t.Folds++
		for slot := range t.Charms.Len() {
			t.Charms[slot].Wins++
		}
	} else {
		cost, slot := t.Loss(stake)
		hand.Gain, hand.Helper = -cost, slot
		t.Streak = min(t.Streak, 0) - 1
		t.Charms.use(freeLoss)
	}
	if !hand.Won || !t.Charms.use(freeWin) {
		t.Hands--
	}
	if side == Outside {
		t.Charms.use(betsOutside)
	}
	t.draw()
	t.Bets++
	t.Chips += hand.Gain
	return hand
}

func (t *Table) fold() Played {
	hand := Played{Low: t.Low, High: t.High, Helper: -1}
	if t.Folds == 0 {
		t.Hands--
		return hand
	}
	hand.Gain, hand.Helper = t.FoldPay(), t.Charms.usable(paidFold)
	t.Chips += hand.Gain
	t.Folds--
	return hand
}

func (t *Table) useTrick(m Move) {
	t.Charms.use(tricks[m.Verb])
	switch m.Verb {
	case Peek:
		t.peeked = true
	case Burn:
		t.peeked = t.peeked && t.top().Rank() != int(m.N)
		t.Deck &^= card.OfRank(int(m.N))
	case Redraw:
		kept := t.High
		if m.N == HighPost {
			kept = t.Low
		}
		for room := false; !room; room = t.orderPosts() {
			t.Low, t.High = kept, t.draw()
		}
	}
	t.look()
}
