package solver

import (
	"context"
	"encoding/binary"
	"slices"

	"arcade.host/arcade/games/pushpush/internal/level"
)

// move takes the ball on a square of its parent's position one square on, by a push or a pull.
type move struct {
	parent int32
	ball   uint16
	dir    level.Dir
}

const noParent = -1

// node is a position that has been looked at.
type node struct {
	key    string // two bytes for each ball's square, in order, then the player's first free square
	move   move
	depth  int32
	pulled bool
}

// What a node takes beyond its key, with its place in the map and the slack of both; and a waiting move.
const nodeBytes, moveBytes = 96, 12

// front is one of the two searches.
type front struct {
	pulls   bool
	nearest level.Distances // to any of its targets
	bound   *bound
	waiting queue
}

type search struct {
	*board
	start      *level.Position
	push, pull front
	looked     int

	greed int // how much more a push still to come weighs than one made
	nodes []node
	seen  map[string]int32
	bytes int
	key   []byte
}

func newSearch(start *level.Position) *search {
	yard, balls, houses := start.Yard(nil), onFloor(start, start.Ball), onFloor(start, start.House)
	s := &search{
		start: start,
		push:  front{nearest: yard.To(houses...), bound: newBound(yard.To, houses)},
		pull:  front{nearest: yard.From(balls...), bound: newBound(yard.From, balls), pulls: true},
	}
	s.board = newBoard(start.Level, s.push.nearest)
	return s
}

func (s *search) run(ctx context.Context, greed, memory int) (Verdict, []level.Push) {
	s.greed, s.nodes, s.seen, s.bytes = greed, nil, map[string]int32{}, 0
	s.push.waiting, s.pull.waiting = queue{}, queue{}
	spent := func() bool {
		return s.bytes+(s.push.waiting.peak+s.pull.waiting.peak)*moveBytes > memory || ctx.Err() != nil
	}

	// The player may end the level in any of the rooms that the housed balls leave.
	s.place(onFloor(s.start, s.start.House))
	ended := make([]bool, len(s.Floor))
	for square, floor := range s.Floor {
		if floor && !s.House[square] && !ended[square] {
			if spent() {
				return GaveUp, nil
			}
			s.visit(&s.pull, move{parent: noParent}, square)
			for _, reached := range s.room {
				ended[reached] = true
			}
		}
	}
	s.place(onFloor(s.start, s.start.Ball))
	if _, met := s.visit(&s.push, move{parent: noParent}, s.start.Player); met {
		return Solved, nil
	}

	for turn := 0; !spent(); turn++ {
		f := [...]*front{&s.push, &s.pull}[turn%2]
		m, ok := f.waiting.pop()
		if !ok {
			return Unsolvable, nil
		}
		if other, met := s.visit(f, m, s.make(f, m)); met {
			if f.pulls {
				return Solved, s.join(s.nodes[other].move, m)
			}
			return Solved, s.join(m, s.nodes[other].move)
		}
	}
	return GaveUp, nil
}

// make puts the position after a move on the board, and returns the player's square.
// Moves wait unmade, because most never get their turn.
func (s *search) make(f *front, m move) (player int) {
	s.lift()
	from, step := int(m.ball), s.Step[m.dir]
	key := s.nodes[m.parent].key
	for i := 0; i < len(key)-2; i += 2 {
		ball := int(key[i]) | int(key[i+1])<<8
		if ball == from {
			ball += step
		}
		s.drop(ball)
	}
	slices.Sort(s.balls)
	if f.pulls {
		return from + 2*step
	}
	return from
}

// visit records the position on the board and lines up its moves, unless it is known already.
// If it is the other front that knows it, they have met at that node.
func (s *search) visit(f *front, m move, player int) (known int32, met bool) {
	s.key = binary.LittleEndian.AppendUint16(s.ballsKey(), uint16(s.flood(player)))
	if known, ok := s.seen[string(s.key)]; ok {
		return known, s.nodes[known].pulled != f.pulls
	}
	n := node{key: string(s.key), move: m, pulled: f.pulls}
	moved := s.balls[0]
	if m.parent != noParent {
		n.depth, moved = s.nodes[m.parent].depth+1, int(m.ball)+s.Step[m.dir]
	}
	s.expand(f, s.record(n), moved)
	return 0, false
}

// ballsKey starts a node's key, in the memory of the last one.
func (s *search) ballsKey() []byte {
	key := s.key[:0]
	for _, ball := range s.balls {
		key = binary.LittleEndian.AppendUint16(key, uint16(ball))
	}
	return key
}

func (s *search) record(n node) (id int32) {
	id = int32(len(s.nodes))
	s.nodes, s.seen[n.key] = append(s.nodes, n), id
	s.bytes += nodeBytes + len(n.key)
	s.looked++
	return id
}

func (s *search) expand(f *front, id int32, moved int) {
	var forced []level.Push
	if !f.pulls {
		var isForced bool
		if forced, isForced = s.forcedPushes(moved); isForced && len(forced) == 0 {
			return
		}
	}
	if !f.bound.match(s.balls) {
		return
	}
	for i, ball := range s.balls {
		for d := range level.Dirs {
			to, side := ball+s.Step[d], d.Back()
			switch {
			case f.pulls:
				if side = d; !s.reached(to) || !s.reached(to+s.Step[d]) {
					continue
				}
			case !s.reached(ball-s.Step[d]) || s.ball[to]:
				continue
			case forced != nil && !slices.Contains(forced, level.Push{Ball: ball, Dir: d}):
				continue
			}
			if f.nearest[to][side] != level.Never {
				f.waiting.push(int(s.nodes[id].depth)+s.greed*f.bound.after(i, to), move{id, uint16(ball), d})
			}
		}
	}
}

// join strings together the pushes that led to the meeting and the pulls that did, turned around.
func (s *search) join(pushed, pulled move) []level.Push {
	var pushes []level.Push
	for m := pushed; m.parent != noParent; m = s.nodes[m.parent].move {
		pushes = append(pushes, level.Push{Ball: int(m.ball), Dir: m.dir})
	}
	slices.Reverse(pushes)
	for m := pulled; m.parent != noParent; m = s.nodes[m.parent].move {
		pushes = append(pushes, level.Push{Ball: int(m.ball) + s.Step[m.dir], Dir: m.dir.Back()})
	}
	return pushes
}

// queue gives out the cheapest move, and of equals the newest, which keeps a search on its line.
type queue struct {
	byCost     [][]move
	cheapest   int
	size, peak int
}

func (q *queue) push(cost int, m move) {
	const dearest = 1 << 16
	cost = min(cost, dearest)
	for len(q.byCost) <= cost {
		q.byCost = append(q.byCost, nil)
	}
	q.byCost[cost] = append(q.byCost[cost], m)
	q.size++
	q.cheapest, q.peak = min(q.cheapest, cost), max(q.peak, q.size)
}

func (q *queue) pop() (move, bool) {
	if q.size == 0 {
		return move{}, false
	}
	for len(q.byCost[q.cheapest]) == 0 {
		q.cheapest++
	}
	moves := q.byCost[q.cheapest]
	q.byCost[q.cheapest] = moves[:len(moves)-1]
	q.size--
	return moves[len(moves)-1], true
}
