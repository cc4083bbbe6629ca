package level

import "slices"

const unreached = Dirs

// entries gives, for each open square, the last step of a shortest walk to it. It may stop at the goal.
func (p *Position) entries(open []bool, goal int) []Dir {
	entry := slices.Repeat([]Dir{unreached}, len(open))
	entry[p.Player] = Left
	for queue := append(make([]uint16, 0, len(open)), uint16(p.Player)); len(queue) > 0 && int(queue[0]) != goal; queue = queue[1:] {
		for d, step := range p.Step {
			if next := int(queue[0]) + step; open[next] && entry[next] == unreached {
				entry[next], queue = Dir(d), append(queue, uint16(next))
			}
		}
	}
	return entry
}

func (p *Position) freeSquares() []bool {
	open := make([]bool, len(p.Floor))
	for square := range open {
		open[square] = p.free(square)
	}
	return open
}

// Pushes lists every push that the player can walk to and make.
func (p *Position) Pushes() []Push {
	var pushes []Push
	for square, entry := range p.entries(p.freeSquares(), -1) {
		for d, step := range p.Step {
			if entry != unreached && p.Ball[square+step] && p.free(square+2*step) {
				pushes = append(pushes, Push{square + step, Dir(d)})
			}
		}
	}
	return pushes
}

// Walk finds a shortest way to a square that pushes nothing.
func (p *Position) Walk(to int) (path []Dir, ok bool) {
	entry := p.entries(p.freeSquares(), to)
	if entry[to] == unreached {
		return nil, false
	}
	for ; to != p.Player; to -= p.Step[entry[to]] {
		path = append(path, entry[to])
	}
	slices.Reverse(path)
	return path, true
}

// Approach finds the steps that walk behind a ball and push it.
func (p *Position) Approach(push Push) (path []Dir, ok bool) {
	if !p.Ball[push.Ball] || !p.Floor[push.Ball] || !p.free(push.Ball+p.Step[push.Dir]) {
		return nil, false
	}
	path, ok = p.Walk(push.Ball - p.Step[push.Dir])
	return append(path, push.Dir), ok
}

func (p *Position) yardOf(ball int) *Yard {
	others := slices.Clone(p.Ball)
	others[ball] = false
	return p.Yard(others)
}

// Range marks the squares to which a ball can be pushed while the others stay where they are.
func (p *Position) Range(ball int) []bool {
	within := make([]bool, len(p.Floor))
	yard := p.yardOf(ball)
	if entry := p.entries(yard.open, ball)[ball]; entry != unreached {
		dist := yard.spread([]Stance{{ball, entry.Back()}}, false)
		for square := range within {
			within[square] = square != ball && dist.Least(square) != Never
		}
	}
	return within
}

// Carry finds the steps that bring a ball to a square of its Range in the fewest pushes.
// It gives up on a way of more than limit steps.
func (p *Position) Carry(ball, to, limit int) (path []Dir, ok bool) {
	dist := p.yardOf(ball).To(to)
	for p = p.Clone(); ball != to; {
		var best []Dir
		least := uint16(Never)
		for d := range Dirs {
			steps, ok := p.Approach(Push{ball, d})
			if !ok {
				continue
			}
			if left := dist[ball+p.Step[d]][d.Back()]; left < least || left == least && len(steps) < len(best) {
				best, least = steps, left
			}
		}
		if best == nil || len(path)+len(best) > limit {
			return nil, false
		}
		for _, d := range best {
			p.Move(d)
		}
		path, ball = append(path, best...), p.Player+p.Step[best[len(best)-1]]
	}
	return path, true
}
