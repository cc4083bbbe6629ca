package tactics

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/cpu"
	"arcade.host/arcade/games/herochess/internal/rules"
)

// Puzzle is a position from which exactly one turn forces a win in Turns turns, and none wins sooner.
type Puzzle struct {
	Turns   int
	Opening []rules.Turn // what leads there from the start
}

// String is the number of turns, and then the opening: "2 d2d3 a9a8 …".
func (p Puzzle) String() string { return strconv.Itoa(p.Turns) + " " + rules.Notation(p.Opening) }

// Parse reads what String wrote. It checks that the opening is legal, but proves nothing.
func Parse(text string) (p Puzzle, err error) {
	turns, opening, _ := strings.Cut(text, " ")
	if p.Turns, err = strconv.Atoi(turns); err != nil || p.Turns < 1 || p.Turns > Longest {
		return p, fmt.Errorf("a puzzle cannot be a win in %q", turns)
	}
	p.Opening, err = rules.ParseOpening(opening)
	return p, err
}

// Position is where the puzzle begins.
func (p Puzzle) Position() rules.Position {
	position := rules.Start()
	for _, t := range p.Opening {
		position.Play(t)
	}
	return position
}

// Mine has the CPU play itself once, and returns the puzzles of at most so many turns near the end, the latest first.
// The result depends on chance alone, and not on how fast the machine is.
func Mine(chance *games.Rand, longest int) (found []Puzzle) {
	const turnsTried, longestMatch = 5, 90
	g := rules.NewGame(rules.Start())
	var played []rules.Turn
	for g.Ending() == "" {
		// A proof knows nothing of draws. None can come in a puzzle's few turns if the match is short and no position has returned.
		if g.Repeats() > 1 || len(played) == longestMatch {
			return nil
		}
		played = append(played, cpu.Normal.Choose(context.Background(), g, chance).Turn)
		g.Play(played[len(played)-1])
	}
	for n := len(played) - 1; n > max(len(played)-2*turnsTried, 0); n -= 2 {
		p := Puzzle{Opening: slices.Clip(played[:n])}
		var winners []rules.Turn
		for position := p.Position(); len(winners) == 0 && p.Turns < longest; {
			p.Turns++
			winners = Winners(position, p.Turns)
		}
		if len(winners) == 0 {
			break
		}
		if len(winners) == 1 {
			found = append(found, p)
		}
	}
	return found
}

// Solution is the one first turn that wins.
func (p Puzzle) Solution() rules.Turn { return Winners(p.Position(), p.Turns)[0] }

// Theme is the hero whose ability the solution uses. It reports false for a plain step.
func Theme(p rules.Position, solution rules.Turn) (rules.Kind, bool) {
	h := p.On(solution.From)
	after := p.After(solution)
	return h.Kind(), solution != rules.Step(solution.From, solution.To) || len(after.StunnedBy(h)) > 0
}

// Difficulty estimates how hard a solution is to see, among puzzles of one length. People look first
// at hits and removals, and at heroes near the castle, and they find a turn sooner among fewer.
func Difficulty(p rules.Position, solution rules.Turn) int {
	castle, after := p.Mover.Other().Castle(), p.After(solution)
	points := len(p.Turns(nil))/4 + p.Count(rules.White) + p.Count(rules.Black) + min(solution.From.Distance(castle), 6)
	if solution.To != castle {
		points += 6
		if after.Count(after.Mover) == p.Count(after.Mover) {
			points += 8
		}
	}
	for _, choice := range [...]rules.Square{solution.Copy, solution.Target} {
		if choice != rules.Nowhere {
			points += 4
		}
	}
	return points
}
