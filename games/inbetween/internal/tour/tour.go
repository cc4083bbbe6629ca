// Package tour holds the rules of the Tour: eight tables, each with a host and a target, and charms between them.
// The two cards that lie face up are the posts, and the ranks between them are the gap.
package tour

import (
	"crypto/sha256"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

const (
	offerSize = 3
	// SkipChips is what passing up an offer adds to the stack at every later table.
	SkipChips = 25
)

// Progress is all that the player knows of a tour.
type Progress struct {
	Venue    *Venue
	Number   int     // of the table, from 1; during an offer, of the one just cleared
	Stack    int64   // the chips that the next table starts with, before charms
	Results  []int64 // the chips with which each cleared table ended
	NextHost *Host   // during an offer
	Offer    []*Charm
	Position
}

// Score is the chips taken from the cleared tables.
func (p *Progress) Score() (score int64) {
	for _, chips := range p.Results {
		score += chips
	}
	return score
}

// Doubled reports whether a table, from 1, was cleared with twice its target.
func (p *Progress) Doubled(number int) bool {
	return number <= len(p.Results) && p.Results[number-1] >= 2*p.Venue.Targets[number-1]
}

// Tour is a tour in progress.
type Tour struct {
	progress Progress // but for its Position, which the table has
	table    Table
	seed     games.Seed
	hosts    []*Host
}

// Each use of chance has a stream of its own, so that no choice of the player's changes a later deck or offer.
const (
	hostStream  = 0
	deckStream  = 0   // plus the table's number
	offerStream = 100 // plus the number of the table just cleared, or 0 for the gift
)

func (t *Tour) stream(n int) *games.Rand {
	return games.Seed(sha256.Sum256(append(t.seed[:], byte(n)))).Rand()
}

// Rules is the newest version of the rules. In version 1, the Monk could host the second table.
const Rules = 2

// New starts a tour under a version of the rules. With a gift, the player holds a rare charm from the first table on.
func New(rules int, venue *Venue, seed games.Seed, gift bool) *Tour {
	t := &Tour{progress: Progress{Venue: venue, Stack: StartChips}, seed: seed, hosts: slices.Clone(Hosts)}
	games.Shuffle(t.stream(hostStream), t.hosts[1:])
	// At the second table, the oldest charm is the one that the player has just won.
	if rules >= 2 && t.hosts[1].rule == oldestSleeps {
		t.hosts[1], t.hosts[Tables] = t.hosts[Tables], t.hosts[1]
	}
	var charms Charms
	if gift {
		charms = charms.With(t.drawOffer(true)[0], 0)
	}
	t.nextTable(charms)
	return t
}

// Progress returns a copy of what the player knows.
func (t *Tour) Progress() Progress {
	p := t.progress
	p.Position = t.table.Position
	return p
}

// Over reports whether a table has been lost or the last one cleared.
func (t *Tour) Over() bool { return t.table.Over() && t.progress.Offer == nil }

func (t *Tour) nextTable(charms Charms) {
	p := &t.progress
	p.Number, p.Offer, p.NextHost = p.Number+1, nil, nil
	t.table.Sit(t.hosts[p.Number-1], p.Venue.Targets[p.Number-1], p.Stack, charms, t.stream(deckStream+p.Number))
}

// drawOffer shuffles all the charms, and takes the first common ones that the player does not hold.
// With rare, the first such rare charm comes before them.
func (t *Tour) drawOffer(rare bool) (offer []*Charm) {
	all := slices.Clone(AllCharms)
	games.Shuffle(t.stream(offerStream+t.progress.Number), all)
	for len(offer) < offerSize {
		i := slices.IndexFunc(all, func(c *Charm) bool {
			held := slices.ContainsFunc(t.table.Charms[:], func(h Held) bool { return h.Charm == c })
			return c.Rare == rare && !held && !slices.Contains(offer, c)
		})
		offer, rare = append(offer, all[i]), false
	}
	return offer
}

// Play makes a move, or refuses it and changes nothing. Its results and steps are those of Table.Play.
func (t *Tour) Play(m Move, steps *[]Step) (hand Played, ended bool, err error) {
	p := &t.progress
	if p.Offer != nil {
		return Played{}, false, t.choose(m)
	}
	if err := t.table.Check(m); err != nil {
		return Played{}, false, err
	}
	if hand, ended = t.table.Play(m, steps); ended && t.table.Cleared() {
		p.Results = append(slices.Clip(p.Results), t.table.Chips) // copies of the progress keep the old slice
		if p.Number < Tables {
			p.Offer, p.NextHost = t.drawOffer(p.Doubled(p.Number)), t.hosts[p.Number]
		}
	}
	return hand, ended, nil
}

func (t *Tour) choose(m Move) error {
	charms := t.table.Charms
	held := int64(charms.Len())
	for slot := range held {
		charms[slot].Tables++
	}
	switch {
	case m.Verb == Skip:
		t.progress.Stack += SkipChips
	case m.Verb != Take:
		return say.No("First take a charm, or skip.", "먼저 부적을 고르거나 건너뛰세요.")
	case m.N > offerSize:
		return say.No("Take charm 1, 2 or 3.", "부적 1, 2, 3 중에서 고르세요.")
	case m.Drop > held:
		return say.No("You hold no charm %d to drop.", "버릴 %d번 부적이 없습니다.").F(m.Drop)
	case held == Slots && m.Drop == 0:
		return say.No("You hold five charms. Name one to give up: take %d drop 1.", "부적이 이미 다섯 개입니다. 버릴 것을 정하세요: take %d drop 1").F(m.N)
	default:
		charms = charms.With(t.progress.Offer[m.N-1], int(m.Drop))
	}
	t.nextTable(charms)
	return nil
}

// Moves lists the legal moves of a tour that is not over.
func (p *Progress) Moves() []Move {
	if p.Offer == nil {
		return p.Position.Moves()
	}
	var moves []Move
	for n := int64(1); n <= offerSize; n++ {
		if p.Charms.Len() < Slots {
			moves = append(moves, Move{Verb: Take, N: n})
			continue
		}
		for drop := int64(1); drop <= Slots; drop++ {
			moves = append(moves, Move{Take, n, drop})
		}
	}
	return append(moves, Move{Verb: Skip})
}
