package level

import (
	"math"
	"slices"
)

// Never is the distance to where a ball cannot go.
const Never = math.MaxUint16

// Stance is a ball's square and the side of it on which the player stands.
type Stance struct {
	Ball int
	Side Dir
}

// Distances holds a count of pushes for each square of the ball and each side of the player.
type Distances [][Dirs]uint16

// Least is the distance from a square if the player may stand on any side.
func (d Distances) Least(square int) uint16 { return slices.Min(d[square][:]) }

// Yard is the open squares of a level, with one ball on them and nothing else in the way.
type Yard struct {
	*Level
	open []bool
	// The player can walk around a ball between two of its sides just if both edges are in the
	// same biconnected block. An edge is in the block of the end that was entered later.
	entered, block []int32
}

// Yard treats every square of the floor that is shut as a wall. Nil shuts none.
func (l *Level) Yard(shut []bool) *Yard {
	y := &Yard{l, slices.Clone(l.Floor), make([]int32, len(l.Floor)), make([]int32, len(l.Floor))}
	for square, is := range shut {
		y.open[square] = y.open[square] && !is
	}
	var clock int32
	var unplaced []int
	var explore func(square int) (earliest int32)
	explore = func(square int) int32 {
		clock++
		y.entered[square], unplaced = clock, append(unplaced, square)
		earliest := clock
		for _, step := range l.Step {
			switch next := square + step; {
			case !y.open[next]:
			case y.entered[next] > 0:
				earliest = min(earliest, y.entered[next])
			default:
				first := len(unplaced)
				reached := explore(next)
				if earliest = min(earliest, reached); reached >= y.entered[square] {
					for _, member := range unplaced[first:] {
						y.block[member] = y.entered[next]
					}
					unplaced = unplaced[:first]
				}
			}
		}
		return earliest
	}
	for square, open := range y.open {
		if open && y.entered[square] == 0 {
			explore(square)
		}
	}
	return y
}

func (y *Yard) blockOf(s Stance) int32 {
	if beside := s.Ball + y.Step[s.Side]; y.entered[beside] > y.entered[s.Ball] {
		return y.block[beside]
	}
	return y.block[s.Ball]
}

// To counts the pushes from every stance to the nearest of the targets.
func (y *Yard) To(targets ...int) Distances { return y.spread(anySide(targets), true) }

// From counts the pushes to every stance from the nearest of the origins.
func (y *Yard) From(origins ...int) Distances { return y.spread(anySide(origins), false) }

func anySide(squares []int) []Stance {
	stances := make([]Stance, 0, len(squares)*int(Dirs))
	for _, square := range squares {
		for side := range Dirs {
			stances = append(stances, Stance{square, side})
		}
	}
	return stances
}

// spread is a breadth-first search from the seeds, by pulls or by pushes.
func (y *Yard) spread(seeds []Stance, pull bool) Distances {
	dist := slices.Repeat(Distances{{Never, Never, Never, Never}}, len(y.open))
	queue := make([]Stance, 0, len(y.open))
	arrive := func(s Stance, pushes uint16) {
		if !y.open[s.Ball] || !y.open[s.Ball+y.Step[s.Side]] || dist[s.Ball][s.Side] != Never {
			return
		}
		for side, step := range y.Step {
			if around := (Stance{s.Ball, Dir(side)}); y.open[s.Ball+step] && y.blockOf(around) == y.blockOf(s) {
				dist[s.Ball][side], queue = pushes, append(queue, around)
			}
		}
	}
	for _, seed := range seeds {
		arrive(seed, 0)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		step := -y.Step[s.Side]
		if pull {
			step = -step
		}
		arrive(Stance{s.Ball + step, s.Side}, dist[s.Ball][s.Side]+1)
	}
	return dist
}
