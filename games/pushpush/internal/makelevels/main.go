// Makelevels prints new levels in XSB, each proven solvable, as candidates for the built-in packs.
//
//	go run ./games/pushpush/internal/makelevels -balls 4 -lines 24 -count 8
package main

import (
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/pushpush/internal/generator"
)

func main() {
	var recipe generator.Recipe
	flag.IntVar(&recipe.W, "width", 6, "squares across, inside the wall: 4 to 8")
	flag.IntVar(&recipe.H, "height", 6, "squares down, inside the wall: 4 to 8")
	flag.IntVar(&recipe.Balls, "balls", 3, "2 to 6")
	flag.IntVar(&recipe.Lines, "lines", 18, "straight runs of pushes that the best solution should need")
	flag.IntVar(&recipe.Effort, "effort", 1_000_000, "positions to look at for each level: 10000 or more")
	count := flag.Int("count", 4, "levels to make, in each style by turns")
	seed := flag.String("seed", "", "any text; the same flags give the same levels")
	flag.Parse()
	if min(recipe.W, recipe.H) < 4 || max(recipe.W, recipe.H) > 8 || recipe.Balls < 2 || recipe.Balls > 6 ||
		recipe.Lines < 1 || recipe.Effort < 10_000 {
		log.Fatal("a flag is out of range: see -help")
	}
	chance := games.Seed(sha256.Sum256([]byte(*seed))).Rand()
	for i := range *count {
		recipe.Style = generator.Style(i) % generator.Styles
		start, lines, err := generator.Proven(context.Background(), recipe, chance)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s\nTitle: %d balls, %d lines\n\n", start, recipe.Balls, lines)
	}
}
