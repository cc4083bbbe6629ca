package inbetween

import "arcade.host/arcade/games"

const (
	ranks    = 13
	suits    = 4
	deckSize = ranks * suits
	handSize = 3
)

var rankNames = [ranks]string{"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}

// card is a place in the unshuffled deck: spades, hearts, diamonds, clubs, each from ace to king.
type card int

func (c card) rank() int { return int(c) % ranks }
func (c card) suit() int { return int(c) / ranks }

func (c card) String() string { return rankNames[c.rank()] + string("SHDC"[c.suit()]) }

// MarshalText writes the card as programs read it: 7S, 10D.
func (c card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// ends puts the first two cards of a hand in order.
func ends(hand []card) (low, high card) {
	if hand[0].rank() > hand[1].rank() {
		return hand[1], hand[0]
	}
	return hand[0], hand[1]
}

// gap is how many ranks lie strictly between the first two cards.
func gap(hand []card) int {
	low, high := ends(hand)
	return max(high.rank()-low.rank()-1, 0)
}

// between reports whether the third card lies strictly between the first two.
func between(hand []card) bool {
	low, high := ends(hand)
	return low.rank() < hand[2].rank() && hand[2].rank() < high.rank()
}

// tally counts the cards that have been shown, by rank.
type tally [ranks]int

// outs is how many unseen cards would win the hand.
func (t tally) outs(hand []card) int {
	low, high := ends(hand)
	outs := 0
	for rank := low.rank() + 1; rank < high.rank(); rank++ {
		outs += suits - t[rank]
	}
	return outs
}

// deck is dealt from the front. Every card that leaves it is shown to all.
type deck struct {
	cards []card
	gone  tally
}

func newDeck(seed games.Seed) deck {
	cards := make([]card, deckSize)
	for i := range cards {
		cards[i] = card(i)
	}
	games.Shuffle(seed.Rand(), cards)
	return deck{cards: cards}
}

func (d *deck) draw() card {
	top := d.cards[0]
	d.cards = d.cards[1:]
	d.gone[top.rank()]++
	return top
}

func (d *deck) spent() bool { return len(d.cards) < handSize }
