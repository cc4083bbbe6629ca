package cpu

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
)

var fitMatches = flag.Int("fit", 0, "fit the weights to this many matches, and print them")

// sample is a position's terms, and how its match went on for the side to move, from 0 to 1.
type sample struct {
	terms   [terms]float32
	outcome float64
}

// TestFitWeights is a tool. It has the present weights play themselves, and fits new ones by logistic regression.
func TestFitWeights(t *testing.T) {
	if *fitMatches == 0 {
		t.Skip("this tool runs with -fit MATCHES")
	}
	chance := games.Seed{1}.Rand()
	var samples []sample
	for range *fitMatches {
		samples = append(samples, sampleMatch(chance)...)
	}
	var w [terms]float64
	for i := range w {
		w[i] = float64(fitted[i])
	}
	for pass := range 30 {
		games.Shuffle(chance, samples)
		for _, s := range samples {
			score := 0.0
			for i, times := range s.terms {
				score += w[i] * float64(times)
			}
			step := (s.outcome - 1/(1+math.Exp(-score/oddsScale))) * 3 / float64(1+pass*pass/8)
			for i, times := range s.terms {
				if i >= termAdvance && i < termGuard {
					times /= 20 // these count steps, and so are far larger than the rest
				}
				w[i] += step * float64(times)
			}
		}
	}
	starts := []int{termHero, termStunned, termAdvance, termGuard, termLead, termSecond, termSwap, termGhost, termFew, termReach, termOpen, termPair}
	for i := range w {
		if slices.Contains(starts, i) {
			fmt.Print("\n\t")
		}
		fmt.Printf("%d, ", int(math.Round(w[i])))
	}
	fmt.Println()
}

// sampleMatch plays a quick match from a few random turns, and samples the positions in which nothing was about to be taken.
func sampleMatch(chance *games.Rand) (samples []sample) {
	level, g := Searching(1_200, 20), rules.NewGame(rules.Start())
	var positions []rules.Position
	var choices []Choice
	for played := 0; g.Ending() == ""; played++ {
		if played < 4 {
			g.Play(random(g, chance).Turn)
			continue
		}
		choice := level.player(g, chance)
		positions, choices = append(positions, g.Position), append(choices, choice)
		g.Play(choice.Turn)
	}
	outcome := 0.5
	if g.Ending().Loses() {
		outcome = 0
	}
	for i, choice := range slices.Backward(choices) {
		// Mixing in what the later searches thought is less noisy than the result alone.
		outcome = 0.9*(1-outcome) + 0.1*choice.Prospects()
		if p := &positions[i]; gain(p, choice.Turn) == 0 {
			s := sample{outcome: outcome}
			for term := range terms {
				var only weights
				only[term] = 1
				s.terms[term] = float32(only.evaluate(p))
			}
			samples = append(samples, s)
		}
	}
	return samples
}
