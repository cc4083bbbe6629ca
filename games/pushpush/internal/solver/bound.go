package solver

import (
	"math"

	"arcade.host/arcade/games/pushpush/internal/level"
)

// mostMatched is where matching, whose cost is cubic, gives way to each ball's nearest target.
const mostMatched = 48

// bound is a least number of pushes that bring every ball to a target of its own.
type bound struct {
	targets int     // 1 if there are too many to tell apart
	cost    []int32 // by square, then target
	total   int

	// The Hungarian method's prices and scratch space. The last target is a dummy that each search starts at.
	ballPrice, targetPrice, slack []int32
	owner, via                    []int
	done                          []bool
}

// barred is dearer than any real matching, and small enough to add up.
const barred = 1 << 22

func newBound(distances func(...int) level.Distances, targets []int) *bound {
	groups := [][]int{targets}
	if len(targets) <= mostMatched {
		groups = nil
		for i := range targets {
			groups = append(groups, targets[i:i+1])
		}
	}
	n := len(groups)
	b := &bound{
		targets: n, ballPrice: make([]int32, len(targets)), targetPrice: make([]int32, n+1), slack: make([]int32, n+1),
		owner: make([]int, n+1), via: make([]int, n+1), done: make([]bool, n+1),
	}
	for target, group := range groups {
		dist := distances(group...)
		if b.cost == nil {
			b.cost = make([]int32, len(dist)*n)
		}
		for square := range dist {
			b.cost[square*n+target] = barred
			if least := dist.Least(square); least != level.Never {
				b.cost[square*n+target] = int32(least)
			}
		}
	}
	return b
}

func (b *bound) costs(square int) []int32 { return b.cost[square*b.targets:][:b.targets] }

// match works out the bound for a position, and reports whether every ball can have a target.
func (b *bound) match(balls []int) bool {
	b.total = 0
	if b.targets == 1 {
		for i, ball := range balls {
			b.ballPrice[i] = b.cost[ball]
			b.total += int(b.cost[ball])
		}
		return true
	}
	clear(b.ballPrice)
	clear(b.targetPrice)
	for target := range b.owner {
		b.owner[target] = -1
	}
	for i := range balls {
		if b.total += b.assign(balls, i); b.total >= barred {
			return false
		}
	}
	return true
}

// assign adds one ball to the matching along the cheapest chain of swaps, and returns its cost.
func (b *bound) assign(balls []int, ball int) (added int) {
	at := b.targets
	b.owner[at] = ball
	clear(b.done)
	for target := range b.slack {
		b.slack[target] = math.MaxInt32
	}
	for b.owner[at] >= 0 {
		b.done[at] = true
		holder, least, next := b.owner[at], int32(math.MaxInt32), 0
		for target, cost := range b.costs(balls[holder]) {
			if b.done[target] {
				continue
			}
			if reduced := cost - b.ballPrice[holder] - b.targetPrice[target]; reduced < b.slack[target] {
				b.slack[target], b.via[target] = reduced, at
			}
			if b.slack[target] < least {
				least, next = b.slack[target], target
			}
		}
		for target, done := range b.done {
			if done {
				b.ballPrice[b.owner[target]] += least
				b.targetPrice[target] -= least
			} else {
				b.slack[target] -= least
			}
		}
		at, added = next, added+int(least)
	}
	for ; at != b.targets; at = b.via[at] {
		b.owner[at] = b.owner[b.via[at]]
	}
	return added
}

// after is the bound once the i-th ball has moved to a square. It reuses the prices of the last
// match, which gives a slightly weaker bound for a fraction of the work.
func (b *bound) after(i, to int) int {
	least := int32(math.MaxInt32)
	for target, cost := range b.costs(to) {
		least = min(least, cost-b.targetPrice[target])
	}
	return max(b.total+int(least-b.ballPrice[i]), 0)
}
