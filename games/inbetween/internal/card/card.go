// Package card is the deck of 52 that every mode of In-Between plays with.
package card

import (
	"iter"
	"math/bits"

	"arcade.host/arcade/games"
)

// The size of the deck.
const (
	Ranks = 13
	Suits = 4
	Count = Ranks * Suits
)

// The suits.
const (
	Spades = iota
	Hearts
	Diamonds
	Clubs
)

// The ranks that have a name. A numbered card's rank is one less than its number.
const (
	Ace   = 0
	Jack  = 10
	Queen = 11
	King  = 12
)

// RankNames are the ranks as a card shows them.
var RankNames = [Ranks]string{"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}

// Card is a place in the unshuffled deck: spades, hearts, diamonds, clubs, each from ace to king.
type Card int

// New is the card of a rank and a suit.
func New(rank, suit int) Card { return Card(suit*Ranks + rank) }

// Rank runs from 0 for an ace to 12 for a king.
func (c Card) Rank() int { return int(c) % Ranks }

// Suit is Spades, Hearts, Diamonds or Clubs.
func (c Card) Suit() int { return int(c) / Ranks }

// Red reports whether the card is a heart or a diamond.
func (c Card) Red() bool { return c.Suit() == Hearts || c.Suit() == Diamonds }

func (c Card) String() string { return RankNames[c.Rank()] + string("SHDC"[c.Suit()]) }

// MarshalText writes the card as programs read it: 7S, 10D.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// Shuffled is the whole deck in a random order.
func Shuffled(r *games.Rand) (deck [Count]Card) {
	for i := range deck {
		deck[i] = Card(i)
	}
	games.Shuffle(r, deck[:])
	return deck
}

// Set is a set of cards, with one bit for each.
type Set uint64

// All is the whole deck.
const All Set = 1<<Count - 1

// Only is the set of one card.
func Only(c Card) Set { return 1 << c }

// OfSuit is the thirteen cards of a suit.
func OfSuit(suit int) Set { return (1<<Ranks - 1) << (suit * Ranks) }

// OfRank is the four cards of a rank.
func OfRank(rank int) Set { return OfRanks(rank, rank) }

// OfRanks is the cards from one rank up to another, both included. Ranks that do not exist are left out.
func OfRanks(from, to int) Set {
	if from, to = max(from, Ace), min(to, King); from > to {
		return 0
	}
	spades := Set(1)<<(to+1) - Set(1)<<from
	return spades | spades<<Ranks | spades<<(2*Ranks) | spades<<(3*Ranks)
}

// Has reports whether the card is in the set.
func (s Set) Has(c Card) bool { return s&Only(c) != 0 }

// Len is how many cards the set holds.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// Cards yields the set's cards in the order of the unshuffled deck.
func (s Set) Cards() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for rest := uint64(s); rest != 0 && yield(Card(bits.TrailingZeros64(rest))); {
			rest &= rest - 1
		}
	}
}

// First is the first of a set's cards in that order. The set must not be empty.
func (s Set) First() Card { return Card(bits.TrailingZeros64(uint64(s))) }
