package solver

import "arcade.host/arcade/games/pushpush/internal/level"

// board is the one position that a search is looking at. Its marks are stamps from a rising
// counter, so that nothing has to be wiped between positions.
type board struct {
	*level.Level
	toHouse level.Distances
	floor   []int
	balls   []int
	ball    []bool
	shut    []bool // a ball, or no floor

	clock   int
	flooded int   // the stamp of the last flood
	stamp   []int // of the last flood or corral that took each square
	room    []int // the squares that the player can reach

	corral       []int
	pushes, best []level.Push
}

func newBoard(l *level.Level, toHouse level.Distances) *board {
	size := len(l.Floor)
	b := &board{
		Level: l, toHouse: toHouse, floor: level.Marked(l.Floor),
		ball: make([]bool, size), shut: make([]bool, size), stamp: make([]int, size),
	}
	for square, floor := range l.Floor {
		b.shut[square] = !floor
	}
	return b
}

func (b *board) lift() {
	for _, ball := range b.balls {
		b.ball[ball], b.shut[ball] = false, false
	}
	b.balls = b.balls[:0]
}

func (b *board) drop(ball int) {
	b.balls, b.ball[ball], b.shut[ball] = append(b.balls, ball), true, true
}

func (b *board) place(balls []int) {
	b.lift()
	for _, ball := range balls {
		b.drop(ball)
	}
}

// flood finds the player's room and returns its first square, which stands for all of it.
func (b *board) flood(player int) (first int) {
	b.clock++
	now, stamp, shut := b.clock, b.stamp, b.shut
	room := b.room[:0]
	room = append(room, player)
	stamp[player], first = now, player
	for i := 0; i < len(room); i++ {
		for _, step := range &b.Step {
			if next := room[i] + step; !shut[next] && stamp[next] != now {
				stamp[next], room, first = now, append(room, next), min(first, next)
			}
		}
	}
	b.flooded, b.room = now, room
	return first
}

func (b *board) reached(square int) bool { return b.stamp[square] == b.flooded }

// forcedPushes looks for a corral: squares out of the player's reach that must be disturbed some
// day, and can only be by pushes into them that are all possible now. Nothing is lost by making one
// of those next, so the search tries no others. A corral with no such push is a deadlock.
func (b *board) forcedPushes(moved int) (pushes []level.Push, forced bool) {
	try := func(square int) {
		if b.fence(square) && (!forced || len(b.pushes) < len(b.best)) {
			b.best, b.pushes, forced = b.pushes, b.best, true
		}
	}
	try(moved)
	if len(b.room)+len(b.balls) < len(b.floor) {
		for _, square := range b.floor {
			if !b.shut[square] && b.stamp[square] < b.flooded {
				try(square)
			}
		}
	}
	if !forced {
		return nil, false
	}
	return b.best, true
}

// fence grows a corral from a square and gathers its pushes. It fails if a ball can be pushed
// out of the corral, or if the corral is finished as it stands.
func (b *board) fence(from int) bool {
	b.clock++
	b.corral, b.pushes = b.corral[:0], b.pushes[:0]
	take := func(square int) {
		if b.Floor[square] && b.stamp[square] != b.clock {
			b.stamp[square], b.corral = b.clock, append(b.corral, square)
		}
	}
	take(from)
	unfinished := false
	for i := 0; i < len(b.corral); i++ { //nolint:intrange // the corral grows meanwhile
		square := b.corral[i]
		unfinished = unfinished || b.ball[square] != b.House[square]
		for d := range level.Dirs {
			behind, to := square-b.Step[d], square+b.Step[d]
			switch {
			case !b.ball[square]:
				take(to)
			case b.toHouse[to][d.Back()] == level.Never, !b.Floor[behind]:
			case b.ball[to] && b.stamp[to] == b.clock:
			case !b.reached(behind):
				take(behind)
			case b.reached(to):
				return false
			default:
				if take(to); !b.ball[to] {
					b.pushes = append(b.pushes, level.Push{Ball: square, Dir: d})
				}
			}
		}
	}
	return unfinished
}
