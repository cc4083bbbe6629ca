package inbetween

import (
	"encoding/json"
	"flag"
	"maps"
	"slices"
	"strings"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/card"
	"arcade.host/arcade/games/inbetween/internal/tour"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/games/kit/say"
)

var thorough = flag.Bool("thorough", false, "draw hundreds of tours instead of a few")

func tourSetup(venue string, bankroll int64) games.Setup {
	return games.Setup{Mode: tourMode, Options: games.Options{venueOption: venue}, Seats: []string{games.Person}, Bankroll: bankroll}
}

func TestABuyInMustBePaidFor(t *testing.T) {
	setup := tourSetup("tea-house", 4_999)
	err := tourDeclaration.Prepare(t.Context(), &setup, testSeed)
	if !say.IsRefusal(err) || err.Error() != "The buy-in at the Tea House is ₩5,000, and you have ₩4,999." {
		t.Errorf("got %v", err)
	}
	setup.Bankroll, setup.Practice = 0, true
	if err := tourDeclaration.Prepare(t.Context(), &setup, testSeed); err != nil {
		t.Errorf("practice: %v", err)
	}
}

func TestTheLedgerGetsTheBuyInAndThePrize(t *testing.T) {
	for n := range 30 {
		setup, seed := tourSetup("back-room", []int64{1_000, 10_000, ceiling}[n%3]), games.Seed{byte(n)}
		setup.Practice = n%10 == 9
		_, log, err := Game.Autoplay(t.Context(), setup, seed, games.Regular, seed.Rand())
		if err != nil {
			t.Fatal(err)
		}
		if n%2 == 1 {
			log = append(log[:len(log)/2+1], games.TimedMove{Move: games.Resign})
		}
		state, _ := Game.New(setup, seed)
		var paid []int64
		for _, move := range log {
			if effect, err := state.Apply(move.Seat, move.Move, move.At); err != nil {
				t.Fatal(err)
			} else if effect.Money != 0 {
				paid = append(paid, effect.Money)
			}
		}
		prize := min(tour.Venues[0].Prize(state.View(0).(tourView).Cleared), ceiling-setup.Bankroll+1_000)
		want, gain := slices.DeleteFunc([]int64{-1_000, prize}, func(won int64) bool { return won == 0 }), prize-1_000
		if setup.Practice {
			want, gain = nil, 0
		}
		if result, over := state.Result(); !over || !slices.Equal(paid, want) || result.Seats[0].Score != gain {
			t.Errorf("tour %d paid %v and ended %+v, want %v", n, paid, result, want)
		}
	}
}

func TestOnlyTheDailyEntersAZero(t *testing.T) {
	for mode, want := range map[string][]games.Entry{tourMode: nil, dailyMode: {{Board: dailyBoard}}} {
		tb := sitDown(t, mode)
		_ = tb.Play(games.Resign)
		if result, _ := tb.State.Result(); !slices.Equal(result.Entries, want) || len(tb.State.(games.Recapper).Recap(0).Stars) > 0 {
			t.Errorf("%s: %+v", mode, result)
		}
	}
}

func TestATourViewHoldsNoUnseenCard(t *testing.T) {
	for n := range 12 {
		tb, standIn, r := startTour(t, dailyMode, "", n), newStandIn(games.Setup{}, games.Skill(n%3)), testSeed.Rand()
		for !tb.Scene(0).Over() {
			v := tourOf(tb)
			v.Last = nil // its cards have been seen, though a shuffle may have put them back
			data, _ := json.Marshal(v)
			for unseen := range v.known.Deck.Cards() {
				if strings.Contains(string(data), `"`+unseen.String()+`"`) && v.known.Next != card.Only(unseen) {
					t.Fatalf("%v is in %s", unseen, data)
				}
			}
			if err := tb.Play(expertMove(t, tb, standIn, r)); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestAClearedTourOpensTheNextVenue(t *testing.T) {
	tb := playUntil(t, func(v tourView) bool { return v.Cleared == tour.Tables })
	recap := tb.State.(games.Recapper).Recap(0)
	result, _ := tb.State.Result()
	needs := tourDeclaration.Option(venueOption).Choices[1].Needs
	if recap.Stars[needs] != 2 || recap.Stars["tour/first"] != 1 || result.Seats[0].Outcome != games.Win || result.Entries[0].Score != tourOf(tb).Score {
		t.Errorf("%+v and %+v", recap, result)
	}
	for _, held := range tourOf(tb).Charms {
		if !slices.Contains(recap.Found, held.ID) {
			t.Errorf("%s is not among %v", held.ID, recap.Found)
		}
	}
	if !strings.Contains(tb.Text(), "The Tea House is open to you.") {
		t.Error(tb.Text())
	}
}

func TestALostTourShowsARaceTheChipsThatPlaceIt(t *testing.T) {
	for want, v := range map[string]tourView{
		"table 5":   {Table: 5, Cleared: 4, Chips: 106, HandsLeft: 1},
		"table 6":   {Table: 5, Cleared: 5, Chips: 6000},
		"4/8, 3607": {Table: 5, Cleared: 4, Chips: 106},
		"2/8, 3607": {Table: 3, Cleared: 2, HandsLeft: 4},
	} {
		v.Tables, v.Target, v.Score = tour.Tables, 6000, 3607
		if got := racePosition(v).Label.EN; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestGoalsOfTheReleasedModes(t *testing.T) {
	reached := func(tb *gametest.Table) []string {
		return slices.Sorted(maps.Keys(tb.State.(games.Recapper).Recap(0).Stars))
	}
	for folds, want := range map[int][]string{rounds: {"classic/whole"}, rounds - 1: nil} {
		tb := sitDown(t, classicMode)
		for range folds {
			_ = tb.Play(fold)
		}
		if _ = tb.Play(games.Resign); !slices.Equal(reached(tb), want) {
			t.Errorf("%d folds reach %v", folds, reached(tb))
		}
	}

	// Seat 0 takes a whole pot of 3,000 and then a bet of 1,000, each with the odds.
	pot := &table{bankroll: true, deck: stacked("AS KS 7S 2S 3S AH KH 7H 8H 9H"), pot: 2_000}
	for _, level := range lineup(1, 1) {
		pot.players = append(pot.players, player{level: level, status: playing, money: chips, history: []int64{chips}})
	}
	pot.deal(0, 0)
	for _, stake := range []int64{3_000, 0, 1_000} {
		pot.play(stake, 0)
	}
	if got, want := reached(&gametest.Table{State: pot}), []string{"pot/odds", "pot/sweep", "pot/win"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
