package solver

import (
	"context"
	"encoding/binary"
	"slices"

	"arcade.host/arcade/games/pushpush/internal/level"
)

// Best is Shortest where that can finish, and otherwise Solve.
func Best(ctx context.Context, start *level.Position, memory int) Answer {
	if answer := Shortest(ctx, start, memory); answer.Verdict != GaveUp {
		return answer
	}
	return Solve(ctx, start, memory)
}

// Shortest finds a solution in the fewest moves, and so proves that none is shorter. It takes the
// positions after each push in the order of the moves that they cost, which only small levels can afford.
// Its limits are those of Solve.
func Shortest(ctx context.Context, start *level.Position, memory int) Answer {
	if hopeless(start) {
		return Answer{Verdict: Unsolvable}
	}
	s := newSearch(start)
	s.seen = map[string]int32{}
	waiting, walk := &s.push.waiting, make([]int, len(s.Floor))
	s.place(onFloor(start, start.Ball))
	s.extend(move{parent: noParent}, start.Player, 0, walk)
	for s.bytes+waiting.peak*moveBytes <= memory && ctx.Err() == nil {
		m, ok := waiting.pop()
		if !ok {
			return Answer{Verdict: Unsolvable, Positions: s.looked}
		}
		player := s.make(&s.push, m)
		if !slices.ContainsFunc(s.balls, func(ball int) bool { return !s.House[ball] }) {
			answer := s.answer(ctx, s.join(m, move{parent: noParent}))
			answer.Fewest = answer.Verdict == Solved
			return answer
		}
		s.extend(m, player, waiting.cheapest, walk)
	}
	return Answer{Positions: s.looked}
}

// extend records the position on the board, which took so many moves, and lines up its pushes.
// Unlike visit, it tells positions apart by the player's very square, because walking counts.
func (s *search) extend(m move, player, moves int, walk []int) {
	s.key = binary.LittleEndian.AppendUint16(s.ballsKey(), uint16(player))
	if _, known := s.seen[string(s.key)]; known {
		return
	}
	id := s.record(node{key: string(s.key), move: m})
	s.flood(player)
	if m.parent != noParent {
		// A corral's pushes need not come next in a shortest solution, but one with none is still a deadlock.
		if pushes, forced := s.forcedPushes(int(m.ball) + s.Step[m.dir]); forced && len(pushes) == 0 {
			return
		}
	}
	s.measureWalks(walk)
	for _, ball := range s.balls {
		for d := range level.Dirs {
			behind, to := ball-s.Step[d], ball+s.Step[d]
			if s.reached(behind) && !s.ball[to] && s.toHouse[to][d.Back()] != level.Never {
				s.push.waiting.push(moves+walk[behind]+1, move{id, uint16(ball), d})
			}
		}
	}
}

// measureWalks counts the steps to each square of the player's room, which a flood lists nearest first.
func (b *board) measureWalks(walk []int) {
	for _, square := range b.room {
		walk[square] = len(b.room)
	}
	walk[b.room[0]] = 0
	for _, square := range b.room {
		for _, step := range &b.Step {
			walk[square+step] = min(walk[square+step], walk[square]+1)
		}
	}
}
