// Package generator makes levels. It pulls balls out of their houses in every way that a room
// allows, takes the position that lies farthest back, and changes the room a little at a time to
// make that farther. Its work is counted in positions, so a seed gives the same level on any machine.
package generator

import (
	"math/bits"

	"arcade.host/arcade/games"
)

// Style is what a level looks like.
type Style uint8

// The styles.
const (
	Scattered Style = iota // houses anywhere
	Village                // houses side by side
	Mirrored               // walls and houses alike on the left and the right
	Turned                 // walls and houses alike after half a turn
	Styles                 // how many there are
)

// Recipe says what level to make.
type Recipe struct {
	W, H   int // inside the outer wall, from 4 to 8
	Balls  int // from 2 to 6
	Style  Style
	Lines  int // the difficulty to aim for: the fewest straight runs of pushes that solve the level
	Effort int // how many positions to look at, give or take one room's
}

// Level is a level that was made backwards from its solution.
type Level struct {
	Rows  []string // in XSB
	Lines int      // as in Recipe
}

// Generate returns the best level that the effort found, or false if it found none at all.
func Generate(recipe Recipe, chance *games.Rand) (Level, bool) {
	// A change may lose a little and still be kept, or the search would stay on the first hill.
	const tolerance, patience = 5, 400
	g := generator{Recipe: recipe, chance: chance}
	var best, current puzzle
	for stale := 0; g.spent < g.Effort; stale++ {
		g.spent += roomCost
		next := g.change(current.room)
		if current.lines == 0 || stale > patience {
			next, current, stale = g.newRoom(), puzzle{}, 0
		}
		if !g.fits(next) {
			continue
		}
		p := g.farthest(next)
		if p.lines == 0 || current.lines > 0 && p.merit < current.merit-chance.IntN(tolerance) {
			continue
		}
		if current = p; best.lines == 0 || p.merit > best.merit {
			best, stale = p, 0
		}
	}
	if best.lines == 0 {
		return Level{}, false
	}
	return Level{best.rows(pick(chance, best.player)), best.lines}, true
}

// roomCost makes even a run of useless rooms come to an end.
const roomCost = 4

type generator struct {
	Recipe
	chance *games.Rand
	spent  int
	seen   map[position]struct{}
}

// position has the player anywhere in a part of the floor.
type position struct{ balls, player squares }

type puzzle struct {
	room
	position
	lines, merit int
}

// farthest searches back from the solved room, one straight run of pulls to a layer.
func (g *generator) farthest(r room) puzzle {
	if g.seen == nil {
		g.seen = map[position]struct{}{}
	}
	clear(g.seen)
	var layer, next []position
	add := func(p position) {
		if _, seen := g.seen[p]; !seen {
			g.seen[p], next = struct{}{}, append(next, p)
		}
	}
	for rest := r.floor &^ r.houses; rest != 0; {
		part := rest.first().flood(rest)
		add(position{r.houses, part})
		rest &^= part
	}
	var best puzzle
	// A room with very many positions is loose rather than deep, and would eat the effort.
	most := g.Effort / 40
	for lines := 0; len(next) > 0 && lines <= g.Lines && len(g.seen) < most; lines++ {
		layer, next = next, layer[:0]
		for _, p := range layer {
			if merit := 4*lines - 5*(p.balls&r.houses).count(); lines > 0 && (best.lines == 0 || merit > best.merit) {
				best = puzzle{r, p, lines, merit}
			}
			r.pulls(p, add)
		}
	}
	g.spent += len(g.seen)
	best.merit -= r.blemishes()
	return best
}

func (r room) pulls(p position, add func(position)) {
	for _, step := range steps {
		for rest := p.balls; rest != 0; rest &= rest - 1 {
			others := p.balls &^ rest.first()
			for ball := step(rest.first()); ball&p.player != 0 && step(ball)&p.player != 0; ball = step(ball) {
				add(position{others | ball, step(ball).flood(r.floor &^ others &^ ball)})
			}
		}
	}
}

// squares is a set on a grid of 8 by 8, a byte to a row.
type squares uint64

const leftEdge, rightEdge squares = 0x0101010101010101, 0x8080808080808080

func (s squares) left() squares  { return s &^ leftEdge >> 1 }
func (s squares) right() squares { return s &^ rightEdge << 1 }
func (s squares) up() squares    { return s >> 8 }
func (s squares) down() squares  { return s << 8 }

var steps = [...]func(squares) squares{squares.left, squares.up, squares.right, squares.down}

func at(x, y int) squares {
	if x < 0 || x > 7 || y < 0 || y > 7 {
		return 0
	}
	return 1 << (8*y + x)
}

func (s squares) first() squares  { return s & -s }
func (s squares) count() int      { return bits.OnesCount64(uint64(s)) }
func (s squares) beside() squares { return s.left() | s.right() | s.up() | s.down() }

func (s squares) flood(within squares) squares {
	for {
		grown := s | s.beside()&within
		if grown == s {
			return s
		}
		s = grown
	}
}

func pick(chance *games.Rand, s squares) squares {
	for range chance.IntN(s.count()) {
		s &= s - 1
	}
	return s.first()
}
