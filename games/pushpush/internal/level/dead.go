package level

import "slices"

// Marked lists the squares for which a mask is true.
func Marked(mask []bool) []int {
	var squares []int
	for square, is := range mask {
		if is {
			squares = append(squares, square)
		}
	}
	return squares
}

// Lookout finds dead balls on one level. It keeps its costly table for as long as the same balls are jammed.
type Lookout struct {
	open  []bool  // the floor, less the jammed balls
	sides []uint8 // for each square, a bit for each side from which a ball there can be pushed to a house
}

// Dead lists the balls that can never reach a house again: those jammed for good, and those with no
// way to a house even if all but the jammed balls were gone. It never accuses a ball wrongly.
func (l *Lookout) Dead(p *Position) []int {
	balls := Marked(p.Ball)
	if jammed := p.jammed(balls); !l.knows(p.Level, jammed) {
		l.survey(p.Level, jammed)
	}
	// The first way into a square does not pass through it, so it ends on the player's side of a ball there.
	entry := p.entries(l.open, -1)
	var dead []int
	for _, ball := range balls {
		if !p.House[ball] && (entry[ball] == unreached || l.sides[ball]&(1<<entry[ball].Back()) == 0) {
			dead = append(dead, ball)
		}
	}
	return dead
}

func (l *Lookout) knows(on *Level, jammed []bool) bool {
	for square, open := range l.open {
		if open != (on.Floor[square] && !jammed[square]) {
			return false
		}
	}
	return l.open != nil
}

func (l *Lookout) survey(on *Level, jammed []bool) {
	yard := on.Yard(jammed)
	l.open, l.sides = yard.open, make([]uint8, len(jammed))
	for square, distances := range yard.To(Marked(on.House)...) {
		for side, pushes := range distances {
			if pushes != Never {
				l.sides[square] |= 1 << side
			}
		}
	}
}

// jammed starts from every ball, and lets go of each that has room on both sides of one axis.
func (p *Position) jammed(balls []int) []bool {
	jammed := slices.Clone(p.Ball)
	room := func(square int) bool { return p.Floor[square] && !jammed[square] }
	for queue := slices.Clone(balls); len(queue) > 0; queue = queue[1:] {
		ball := queue[0]
		if jammed[ball] && p.Floor[ball] && (room(ball-1) && room(ball+1) || room(ball-p.W) && room(ball+p.W)) {
			jammed[ball] = false
			for _, step := range p.Step {
				if jammed[ball+step] {
					queue = append(queue, ball+step)
				}
			}
		}
	}
	return jammed
}
