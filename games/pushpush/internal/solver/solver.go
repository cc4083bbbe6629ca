// Package solver finds a solution to a position, or proves that there is none.
//
// Two best-first searches take turns, one pushing from the start and one pulling from the solved
// level, until they meet. Levels that are hard one way are often easy the other, and either search
// running dry is a proof. Both are guided by the cheapest matching of balls to targets.
package solver

import (
	"context"
	"slices"

	"arcade.host/arcade/games/pushpush/internal/level"
)

// Verdict is how a search ended.
type Verdict uint8

// The verdicts.
const (
	GaveUp Verdict = iota
	Solved
	Unsolvable
)

// Answer is what a search found.
type Answer struct {
	Verdict   Verdict
	Steps     string // a solution in LURD, which the rules have replayed
	Fewest    bool   // no solution has fewer moves
	Positions int    // how many were looked at
}

// Solve searches until the context ends or its tables would pass about memory bytes.
// With a context that never ends, the same question always gets the same answer.
func Solve(ctx context.Context, start *level.Position, memory int) Answer {
	if hopeless(start) {
		return Answer{Verdict: Unsolvable}
	}
	if start.Loose() == 0 && !start.Solved() {
		return solveHoused(ctx, start, memory)
	}
	// A short careful search gives easy levels tidy solutions. A greedy one gets further.
	const carefulMemory, careful, greedy = 2 << 20, 1, 3
	s := newSearch(start)
	verdict, pushes := s.run(ctx, careful, min(memory, carefulMemory))
	if verdict == GaveUp && memory > carefulMemory {
		verdict, pushes = s.run(ctx, greedy, memory)
	}
	if verdict != Solved {
		return Answer{Verdict: verdict, Positions: s.looked}
	}
	return s.answer(ctx, pushes)
}

// solveHoused tries each first push of a level that starts with every ball home, where the two
// searches would meet before they had begun.
func solveHoused(ctx context.Context, start *level.Position, memory int) Answer {
	verdict := Unsolvable
	for _, push := range start.Pushes() {
		if ctx.Err() != nil || memory == 0 {
			return Answer{}
		}
		p := start.Clone()
		path, _ := p.Approach(push)
		opening := string(p.Follow(path))
		switch answer := Solve(ctx, p, memory); answer.Verdict {
		case Solved:
			if len(opening)+len(answer.Steps) > level.MaxPath {
				return Answer{}
			}
			answer.Steps = opening + answer.Steps
			return answer
		case GaveUp:
			verdict, memory = GaveUp, memory/2 // so that all the tries together are bounded
		}
	}
	return Answer{Verdict: verdict}
}

func (s *search) answer(ctx context.Context, pushes []level.Push) Answer {
	steps, ok := replay(ctx, s.start.Clone(), pushes)
	if !ok {
		return Answer{Positions: s.looked}
	}
	return Answer{Verdict: Solved, Steps: steps, Positions: s.looked}
}

// hopeless reports whether a ball is dead, or the floor lacks a house for one. Some may be walled off.
func hopeless(p *level.Position) bool {
	return len(new(level.Lookout).Dead(p)) > 0 || len(onFloor(p, p.Ball)) != len(onFloor(p, p.House))
}

func onFloor(p *level.Position, mask []bool) []int {
	return slices.DeleteFunc(level.Marked(mask), func(square int) bool { return !p.Floor[square] })
}

// replay turns pushes into steps by the game's own rules, and reports whether they solve the level.
func replay(ctx context.Context, p *level.Position, pushes []level.Push) (string, bool) {
	var steps []level.Letter
	for _, push := range pushes {
		path, ok := p.Approach(push)
		if !ok || len(steps)+len(path) > level.MaxPath || ctx.Err() != nil {
			return "", false
		}
		steps = append(steps, p.Follow(path)...)
	}
	return string(steps), p.Solved()
}
