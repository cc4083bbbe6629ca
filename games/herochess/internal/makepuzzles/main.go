// Makepuzzles mines the built-in pack of puzzles from seeded CPU matches, and prints it:
//
//	go run ./games/herochess/internal/makepuzzles >games/herochess/puzzles.txt
//
// Players' stars are kept by a puzzle's number, so a released pack may only grow at its end.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/herochess/internal/tactics"
)

// wanted is how many puzzles of each length the pack has.
var wanted = [tactics.Longest + 1]int{1: 10, 2: 56, 3: 36}

// plainStep is the theme of a solution that uses no ability.
const plainStep = rules.Kinds

type candidate struct {
	tactics.Puzzle
	match, difficulty int
	lead              int // how many more heroes the solver has than the defence
}

func main() {
	matches := flag.Int("matches", 1500, "how many matches to mine")
	flag.Parse()

	var found [tactics.Longest + 1][plainStep + 1][]candidate
	for match := range *matches {
		for _, p := range tactics.Mine(games.Seed{byte(match), byte(match >> 8)}.Rand(), tactics.Longest) {
			position, solution := p.Position(), p.Solution()
			theme, usesAbility := tactics.Theme(position, solution)
			if !usesAbility {
				theme = plainStep
			}
			lead := position.Count(position.Mover) - position.Count(position.Mover.Other())
			found[p.Turns][theme] = append(found[p.Turns][theme], candidate{p, match, tactics.Difficulty(position, solution), lead})
		}
	}
	used := map[int]bool{}
	for turns := 1; turns <= tactics.Longest; turns++ {
		for theme, all := range found[turns] {
			// A win from a close position is more of a find than one against a beaten army.
			slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(a.lead, b.lead) })
			log.Printf("wins in %d by %s: %d", turns, themeName(rules.Kind(theme)), len(all))
		}
		for _, c := range choose(found[turns][:], wanted[turns], used) {
			fmt.Println(c.Puzzle)
		}
	}
}

// choose takes a puzzle from each theme in turn, and no two from one match. It returns the easiest first.
func choose(byTheme [][]candidate, count int, used map[int]bool) (chosen []candidate) {
	for round := 0; len(chosen) < count; round++ {
		if round == count*len(byTheme) {
			log.Fatal("these matches hold too few puzzles")
		}
		all := byTheme[round%len(byTheme)]
		if i := slices.IndexFunc(all, func(c candidate) bool { return !used[c.match] }); i >= 0 {
			chosen, used[all[i].match] = append(chosen, all[i]), true
		}
	}
	slices.SortStableFunc(chosen, func(a, b candidate) int { return cmp.Compare(a.difficulty, b.difficulty) })
	return chosen
}

func themeName(theme rules.Kind) string {
	if theme == plainStep {
		return "a plain step"
	}
	return "the " + theme.String()
}
