package rules

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// perft counts the sequences of as many turns as there are lists to work in.
func perft(p *Position, lists [][MostTurns]Turn) (sequences int) {
	turns := p.Turns(lists[0][:0])
	if len(lists) == 1 {
		return len(turns)
	}
	for _, t := range turns {
		next := *p
		next.Play(t)
		sequences += perft(&next, lists[1:])
	}
	return sequences
}

func TestSequencesFromTheStart(t *testing.T) {
	start := Start()
	for i, want := range []int{49, 2_447, 144_095, 8_451_081} {
		if got := perft(&start, make([][MostTurns]Turn, i+1)); got != want {
			t.Errorf("%d sequences of %d turns, want %d", got, i+1, want)
		}
	}
}

func BenchmarkTurns(b *testing.B) {
	start, list := Start(), make([]Turn, 0, MostTurns)
	for b.Loop() {
		start.Turns(list)
	}
}

func TestReferenceMatches(t *testing.T) {
	data, err := os.ReadFile("../../../../../shared/data/herochess/matches.tsv")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the reference matches are not in ../shared/data")
	} else if err != nil {
		t.Fatal(err)
	}
	matches := 0
	for line := range strings.Lines(string(data)) {
		matches++
		columns := strings.Split(line, "\t")
		counts, g := strings.Fields(columns[1]), NewGame(Start())
		for i, text := range strings.Fields(columns[2]) {
			turn, ok := g.Parse(text)
			if g.Ending() != "" || strconv.Itoa(len(g.Legal)) != counts[i] || !ok || !slices.Contains(g.Legal, turn) {
				t.Fatalf("match %d, turn %d: want %s among %s turns, got ending %q and %v", matches, i+1, text, counts[i], g.Ending(), g.Legal)
			}
			g.Play(turn)
		}
		result := "draw"
		if g.Ending().Loses() {
			result = [...]string{White: "second", Black: "first"}[g.Mover]
		}
		if g.Ending() == "" || result != columns[0] {
			t.Errorf("match %d ends in %s by %q, want %s", matches, result, g.Ending(), columns[0])
		}
	}
	if matches != 100 {
		t.Errorf("read %d matches, want 100", matches)
	}
}
