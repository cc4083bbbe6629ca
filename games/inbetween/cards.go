package inbetween

import (
	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/card"
)

const handSize = 3

// ends puts the first two cards of a hand in order.
func ends(hand []card.Card) (low, high card.Card) {
	if hand[0].Rank() > hand[1].Rank() {
		return hand[1], hand[0]
	}
	return hand[0], hand[1]
}

// gap is how many ranks lie strictly between the first two cards.
func gap(hand []card.Card) int {
	low, high := ends(hand)
	return max(high.Rank()-low.Rank()-1, 0)
}

// between reports whether the third card lies strictly between the first two.
func between(hand []card.Card) bool {
	low, high := ends(hand)
	return low.Rank() < hand[2].Rank() && hand[2].Rank() < high.Rank()
}

// tally counts the cards that have been shown, by rank.
type tally [card.Ranks]int

// outs is how many unseen cards would win the hand.
func (t tally) outs(hand []card.Card) int {
	low, high := ends(hand)
	outs := 0
	for rank := low.Rank() + 1; rank < high.Rank(); rank++ {
		outs += card.Suits - t[rank]
	}
	return outs
}

// deck is dealt from the front. Every card that leaves it is shown to all.
type deck struct {
	cards []card.Card
	gone  tally
}

func newDeck(seed games.Seed) deck {
	cards := card.Shuffled(seed.Rand())
	return deck{cards: cards[:]}
}

func (d *deck) draw() card.Card {
	top := d.cards[0]
	d.cards = d.cards[1:]
	d.gone[top.Rank()]++
	return top
}

func (d *deck) spent() bool { return len(d.cards) < handSize }
