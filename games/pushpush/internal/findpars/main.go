// Findpars searches for the par of every built-in level, and prints levels/pars.tsv.
// Where the search for the fewest moves cannot finish, it gives the hint solver's count, unproven.
//
//	go run ./internal/findpars levels/starter.xsb levels/classic.xsb levels/expert.xsb
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"arcade.host/arcade/games/pushpush/internal/level"
	"arcade.host/arcade/games/pushpush/internal/levelfile"
	"arcade.host/arcade/games/pushpush/internal/solver"
)

func main() {
	memory := flag.Int("memory", 512, "MiB that the search for one level may take")
	flag.Parse()
	for _, path := range flag.Args() {
		if err := printPars(path, *memory<<20); err != nil {
			log.Fatalf("%s: %v", path, err)
		}
	}
}

func printPars(path string, memory int) error {
	text, err := os.ReadFile(filepath.Clean(path))
	if err != nil {
		return err
	}
	pack, _, err := levelfile.Parse(string(text))
	if err != nil {
		return err
	}
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	for i, item := range pack.Items {
		start, err := level.Parse(item.Data)
		if err != nil {
			return err
		}
		answer := solver.Best(context.Background(), start, memory)
		if answer.Verdict != solver.Solved {
			return fmt.Errorf("no solution was found for level %d", i+1)
		}
		fmt.Printf("%s/%d\t%s\t%s\n", name, i+1, levelfile.Par{Moves: len(answer.Steps), Proven: answer.Fewest}, answer.Steps)
	}
	return nil
}
