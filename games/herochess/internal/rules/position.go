// Package rules is Hero Chess itself: positions, legal turns, notation and the ways a game ends.
package rules

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strings"
)

// Side is one of the two players.
type Side uint8

// White starts on the low ranks and moves first.
const (
	White Side = iota
	Black
)

// Other is the opponent.
func (s Side) Other() Side { return s ^ 1 }

// Castle is where the side's castle stands: d1 or d10.
func (s Side) Castle() Square { return [...]Square{3, 66}[s] }

// Haunt is where the side's Ghost starts and returns to: d2 or d9.
func (s Side) Haunt() Square { return [...]Square{10, 59}[s] }

// Kind is what a hero is.
type Kind uint8

// The kinds. Each side has one of each.
const (
	Magician Kind = iota
	Reaper
	Ninja
	Ghost
	Warrior
	Defender
	Knight
	Kinds
)

var kindNames = [Kinds]string{"magician", "reaper", "ninja", "ghost", "warrior", "defender", "knight"}

func (k Kind) String() string { return kindNames[k] }

// Hero is one of the fourteen heroes: a kind in the low three bits and a side above them.
type Hero uint8

// Nobody is on an empty square. It is of neither side.
const Nobody Hero = 16

// Hero is the side's hero of one kind.
func (s Side) Hero(k Kind) Hero { return Hero(s)<<3 | Hero(k) }

// Side is whose the hero is.
func (h Hero) Side() Side { return Side(h >> 3) }

// Kind is what the hero is.
func (h Hero) Kind() Kind { return Kind(h & 7) }

// CastleLives is how many hits bring a castle down.
const CastleLives = 2

// Position is all that decides which turns are legal. It is a small value: copy it to try
// a turn, and compare it with == to find a repetition.
type Position struct {
	on    [Squares + 1]Hero
	at    [Nobody]Square
	stuns [Nobody]uint8 // the kinds of enemy that each hero holds stunned, a bit for each
	Lives [2]uint8
	Mover Side
}

// Start is the opening position.
func Start() Position {
	return Arrange("Kn a2 De b2 Wa c2 Gh d2 Ni e2 Re f2 Ma g2", "Ma a9 Re b9 Ni c9 Gh d9 Wa e9 De f9 Kn g9")
}

// Arrange sets up each side's heroes from a list such as "Kn a2 De b2", with White to move.
// The lists are the program's own, so a mistake in one panics.
func Arrange(white, black string) Position {
	p := Position{Lives: [2]uint8{CastleLives, CastleLives}}
	for s := range p.on {
		p.on[s] = Nobody
	}
	for h := range p.at {
		p.at[h] = Nowhere
	}
	for side, list := range [...]string{white, black} {
		for pair := range slices.Chunk(strings.Fields(list), 2) {
			kind := slices.IndexFunc(kindNames[:], func(name string) bool { return strings.EqualFold(name[:2], pair[0]) })
			square, _ := cutSquare(pair[1])
			if kind < 0 || !p.vacant(square) {
				panic("rules: cannot arrange " + list)
			}
			p.place(Side(side).Hero(Kind(kind)), square)
		}
	}
	return p
}

// On is the hero on a square, or Nobody.
func (p *Position) On(s Square) Hero { return p.on[s] }

// At is where a hero stands, or Nowhere once it is removed.
func (p *Position) At(h Hero) Square { return p.at[h] }

// Count is how many heroes a side has left.
func (p *Position) Count(side Side) (heroes int) {
	for kind := range Kinds {
		if p.at[side.Hero(kind)] != Nowhere {
			heroes++
		}
	}
	return heroes
}

// Stuns reports whether one hero holds another stunned.
func (p *Position) Stuns(by, h Hero) bool {
	return by.Side() != h.Side() && p.stuns[by]>>h.Kind()&1 != 0
}

// Stunned reports whether anyone holds the hero stunned. Only a Warrior or a Ninja can.
func (p *Position) Stunned(h Hero) bool {
	enemy := h.Side().Other()
	return (p.stuns[enemy.Hero(Warrior)]|p.stuns[enemy.Hero(Ninja)])>>h.Kind()&1 != 0
}

// StunnedBy lists the enemies that a hero holds stunned.
func (p *Position) StunnedBy(by Hero) (all []Hero) {
	for kind := range Kinds {
		if h := by.Side().Other().Hero(kind); p.Stuns(by, h) {
			all = append(all, h)
		}
	}
	return all
}

// Key is a 64-bit hash of the position. A position is only five words, so mixing them
// afresh costs about as much as keeping a Zobrist key up to date, and Play stays plain.
func (p *Position) Key() uint64 {
	var at [Nobody]byte
	for h, s := range p.at {
		at[h] = byte(s)
	}
	le := binary.LittleEndian
	key := uint64(p.Lives[White]) | uint64(p.Lives[Black])<<2 | uint64(p.Mover)<<4
	for _, w := range [...]uint64{0, le.Uint64(at[:]), le.Uint64(at[8:]), le.Uint64(p.stuns[:]), le.Uint64(p.stuns[8:])} {
		high, low := bits.Mul64(key^w^0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15)
		key = high ^ low
	}
	return key
}

func (p *Position) vacant(s Square) bool {
	return p.on[s] == Nobody && s != Nowhere && s != White.Castle() && s != Black.Castle()
}

func (p *Position) place(h Hero, s Square) { p.on[s], p.at[h] = h, s }

// move takes a hero to a square, and removes whoever stood there.
func (p *Position) move(h Hero, to Square) {
	p.on[p.at[h]] = Nobody
	p.remove(p.on[to])
	p.place(h, to)
}

func (p *Position) remove(h Hero) {
	if h == Nobody {
		return
	}
	p.on[p.at[h]], p.at[h], p.stuns[h] = Nobody, Nowhere, 0
	enemy := h.Side().Other()
	p.stuns[enemy.Hero(Warrior)] &^= 1 << h.Kind()
	p.stuns[enemy.Hero(Ninja)] &^= 1 << h.Kind()
}
