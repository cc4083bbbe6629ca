package tour

import (
	"arcade.host/arcade/games/inbetween/internal/card"
	"arcade.host/arcade/games/kit/say"
)

// Charm is something that a player holds from table to table. It sets only the fields that it needs.
type Charm struct {
	ID    string
	Name  say.Text // in at most 7 cells, so that five fit a phone
	About say.Text
	Rare  bool // offered, one at a time, only after a table that ended at twice its target

	sit    func(*Position, *Held)        // changes what a table starts with
	wins   func(*Position) card.Set      // more cards that win
	shows  func(next card.Card) card.Set // the cards that look like the next one
	plus   func(win) int                 // more pay for each chip staked
	tenths func(win) int                 // multiplies the pay; 10 or less does nothing
	power  power
	uses   int // of the power at each table; 0 is any number
}

// power is an effect of a charm that the table itself carries out.
type power uint8

const (
	aceHigh power = iota + 1
	paidFold
	softLoss
	freeLoss
	freeWin
	betsOutside
	redraws
	burns
	peeks
)

// Trick returns the verb that the charm adds, if it adds one.
func (c *Charm) Trick() (Verb, bool) {
	for verb, power := range tricks {
		if power != 0 && power == c.power {
			return Verb(verb), true
		}
	}
	return 0, false
}

// Limited reports whether the charm works only so many times at a table.
func (c *Charm) Limited() bool { return c.uses > 0 }

// Held is a charm in a player's hand.
type Held struct {
	*Charm            // nil in an empty slot
	Asleep       bool // under the house rule
	Uses         int  // left at this table
	Wins, Tables int  // the hands won and the tables cleared since it was taken
}

// Awake reports whether the slot holds a charm that works at this table.
func (h *Held) Awake() bool { return h.Charm != nil && !h.Asleep }

// Slots is how many charms a player can hold.
const Slots = 5

// Charms are the charms held, the oldest first.
type Charms [Slots]Held

// Len is how many charms are held.
func (c *Charms) Len() int {
	n := 0
	for n < Slots && c[n].Charm != nil {
		n++
	}
	return n
}

// With returns the charms with a new one at the end. Drop is the place, from 1, of one to give up, or 0.
func (c *Charms) With(charm *Charm, drop int) Charms {
	with := *c
	if drop > 0 {
		copy(with[drop-1:], with[drop:])
		with[Slots-1] = Held{}
	}
	with[with.Len()] = Held{Charm: charm}
	return with
}

// usable returns the slot of a charm that can use a power now, or -1.
func (c *Charms) usable(p power) int {
	for slot := range c {
		if held := &c[slot]; held.Awake() && held.power == p && (held.Uses > 0 || !held.Limited()) {
			return slot
		}
	}
	return -1
}

// use spends one use of a power, and reports whether there was one.
func (c *Charms) use(p power) bool {
	slot := c.usable(p)
	if slot >= 0 && c[slot].Limited() {
		c[slot].Uses--
	}
	return slot >= 0
}

// win is a winning hand as a charm sees it. The position is still that of before the hand.
type win struct {
	*Position
	held  *Held // the charm that is being asked
	third card.Card
	stake int64
	gap   int
}

func (w win) plus(held *Held) int {
	if w.held = held; !held.Awake() || held.plus == nil {
		return 0
	}
	return held.plus(w)
}

func (w win) tenths(held *Held) int {
	if w.held = held; !held.Awake() || held.tenths == nil {
		return 0
	}
	if w.Host.rule == doubleAtMost {
		return min(held.tenths(w), 20)
	}
	return held.tenths(w)
}

// among is how many of the hand's three cards are in a set.
func (w win) among(set card.Set) int {
	return (set & (card.Only(w.Low) | card.Only(w.High) | card.Only(w.third))).Len()
}

// othersPaying is how many other charms add to this win or multiply it.
func (w win) othersPaying() int {
	n := 0
	for slot := range w.Charms {
		if other := &w.Charms[slot]; other != w.held && (w.plus(other) > 0 || w.tenths(other) > 10) {
			n++
		}
	}
	return n
}
