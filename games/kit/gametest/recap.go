package gametest

import (
	"slices"
	"strings"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// checkRecaps checks that a finished match's recaps fit their places and name only what the game declares.
func checkRecaps(t *testing.T, g *games.Game, state games.State, setup games.Setup) {
	recapper, ok := state.(games.Recapper)
	if !ok {
		return
	}
	for seat, level := range setup.Seats {
		if level != games.Person {
			continue
		}
		recap := recapper.Recap(games.Seat(seat))
		rows := strings.Split(recap.Picture, "\n")
		if widest(recap.Line) > 24 || len(rows) > 6 || slices.ContainsFunc(rows, func(row string) bool { return ui.Width(row) > 24 }) {
			t.Fatalf("recap %+v is too large", recap)
		}
		for id, stars := range recap.Stars {
			if goal := g.Goal(id); goal == nil || stars < 1 || stars > goal.Stars {
				t.Fatalf("the recap gives %d stars for goal %q, which is not declared or not worth that", stars, id)
			}
		}
		for _, id := range recap.Found {
			if g.Collection == nil || !slices.ContainsFunc(g.Collection.Things, func(thing games.Thing) bool { return thing.ID == id }) {
				t.Fatalf("the recap finds %q, which is not in the collection", id)
			}
		}
	}
}

// checkStandIn checks that a mode's stand-in plays a match to its end.
func checkStandIn(t *testing.T, g *games.Game, mode games.Mode) {
	if mode.NewStandIn == nil {
		return
	}
	seed := games.Seed{0, 7}
	setup := NewSetup(t, g, mode.ID, nil, seed)
	state, _, err := g.Autoplay(t.Context(), setup, seed, games.Beginner, seed.Rand())
	if err != nil {
		t.Fatalf("the stand-in: %v", err)
	}
	checkRecaps(t, g, state, setup)
}

func widest(text say.Text) int {
	return max(ui.Width(text.In(say.English)), ui.Width(text.In(say.Korean)))
}
