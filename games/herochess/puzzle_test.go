package herochess

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/herochess/internal/tactics"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/games/kit/ui"
)

func TestThePackIsSound(t *testing.T) {
	items, seen := builtIn()[0].Items, map[rules.Position]bool{}
	var themes [rules.Kinds]int
	var turns, difficulty int
	for i, item := range items {
		p, err := tactics.Parse(item.Data)
		if err != nil || seen[p.Position()] || p.Turns < turns {
			t.Fatalf("puzzle %d is a repeat or out of order, or %v", i+1, err)
		}
		position := p.Position()
		seen[position] = true
		winners := tactics.Winners(position, p.Turns)
		if len(winners) != 1 || p.Turns > 1 && len(tactics.Winners(position, p.Turns-1)) > 0 {
			t.Fatalf("puzzle %d is won by %v, or sooner", i+1, winners)
		}
		next := tactics.Difficulty(position, winners[0])
		if p.Turns == turns && next < difficulty {
			t.Errorf("puzzle %d is easier than the one before", i+1)
		}
		turns, difficulty = p.Turns, next
		if kind, usesAbility := tactics.Theme(position, winners[0]); usesAbility {
			themes[kind]++
		}
		for _, size := range []ui.Point{{X: 17, Y: 12}, {X: 45, Y: 21}, {X: 5, Y: 3}} {
			if faults := ui.Draw(size.X, size.Y, ui.Look{ASCII: true}, time.Time{}, func(c ui.Canvas) { drawPreview(c, item) }).Faults; len(faults) > 0 {
				t.Fatalf("the preview of puzzle %d: %q", i+1, faults)
			}
		}
	}
	if t.Logf("by theme: %v", themes); len(items) < 100 || slices.Min(themes[:]) < 2 {
		t.Errorf("%d puzzles, and each hero's ability decides %v", len(items), themes)
	}
}

// puzzleTable opens the pack's first win in so many turns.
func puzzleTable(t *testing.T, turns int) (tb *gametest.Table, number int) {
	setup, items := gametest.NewSetup(t, Game, modePuzzle, nil, games.Seed{}), builtIn()[0].Items
	setup.Number = 1 + slices.IndexFunc(items, func(item games.Item) bool { return lengthOf(item.Data) == turns })
	setup.Items = items[setup.Number-1:][:1]
	return gametest.NewTable(t, Game, setup, games.Seed{}, 0), setup.Number
}

// clickTurn makes a turn on the screen, and waits until any answer has been shown.
func clickTurn(tb *gametest.Table, turn rules.Turn) {
	for _, square := range clicksFor(tb.Screen.(*screen).game, turn) {
		tb.Send(ui.Input{Key: ui.Click, Zone: int(square)})
	}
	tb.Wait(cpuPause)
	tb.Wait(4 * phaseTime)
}

func clickSolution(tb *gametest.Table) {
	for viewOf(tb).Ending == "" {
		clickTurn(tb, solve(viewOf(tb)))
	}
}

func clickMiss(tb *gametest.Table) {
	v := viewOf(tb)
	winners := tactics.Winners(v.game.Position, v.TurnsLeft)
	clickTurn(tb, v.game.Legal[slices.IndexFunc(v.game.Legal, func(t rules.Turn) bool { return !slices.Contains(winners, t) })])
}

func recapOf(tb *gametest.Table) games.Recap { return tb.State.(games.Recapper).Recap(0) }

func TestAMissIsRefutedAndCostsAStar(t *testing.T) {
	for _, tc := range []struct{ turns, misses, stars int }{{1, 0, 1}, {1, 1, 1}, {2, 0, 2}, {2, 3, 1}, {3, 1, 2}} {
		tb, number := puzzleTable(t, tc.turns)
		start := viewOf(tb).game.Position
		for range tc.misses {
			clickMiss(tb)
			wantText(t, tb, "again")
			wantRefusal(t, tb, 0, moveHint, "refuted")
			if tb.Press(ui.Enter); viewOf(tb).game.Position != start {
				t.Fatalf("%+v: the wrong turn was not taken back", tc)
			}
		}
		wantRefusal(t, tb, 0, moveRetry, "no wrong turn")
		clickSolution(tb)
		wantText(t, tb, "Solved! "+tally("★", "☆", tc.stars, tc.turns))
		v := viewOf(tb)
		if got := recapOf(tb).Stars; !maps.Equal(got, map[string]int{puzzleGoal(number): tc.stars}) || v.Played-v.given != 2*tc.turns-1 {
			t.Errorf("%+v: stars %v after %d turns, with a defence that must hold out to the last", tc, got, v.Played-v.given)
		}
	}
}

func TestAPuzzlesOpeningLeadsToItsPosition(t *testing.T) {
	tb, _ := puzzleTable(t, 2)
	var got struct {
		Turns   int
		Opening []string
	}
	data, _ := json.Marshal(viewOf(tb))
	if err := json.Unmarshal(data, &got); err != nil || got.Turns != 2 {
		t.Fatalf("%s: %v", data, err)
	}
	match := newTable(t, modeHotseat, nil, 0)
	if playTurns(t, match, strings.Join(got.Opening, " ")); viewOf(match).game.Position != viewOf(tb).game.Position {
		t.Error("the opening leads elsewhere")
	}
}

func TestAPuzzlesHintLeadsTheWayAndEarnsNothing(t *testing.T) {
	tb, _ := puzzleTable(t, 2)
	tb.Press("i", "y")
	tb.Wait(0)
	wantText(t, tb, "Hint: pick "+solve(viewOf(tb)).From.String(), "unranked")
	wantRefusal(t, tb, 0, moveHint, "already")
	clickSolution(tb)
	wantEnd(t, tb, viewOf(tb).Ending, games.Win, 0)
	if recap := recapOf(tb); !recap.Helped || len(recap.Stars) > 0 {
		t.Errorf("the recap is %+v", recap)
	}
}

func TestTheDailyIsNewAndRanksByTries(t *testing.T) {
	setup := games.Setup{Mode: modeDaily, Seats: []string{games.Person}, Day: "2026-02-02"}
	if err := prepareDaily(t.Context(), &setup, games.Seed{31: 1}); err != nil || slices.Contains(builtIn()[0].Items, setup.Items[0]) {
		t.Fatalf("the daily is in the pack, or %v", err)
	}
	tb := gametest.NewTable(t, Game, setup, games.Seed{}, 0)
	clickMiss(tb)
	wantText(t, tb, "Win in 2", "try 2")
	tb.Press(ui.Enter)
	clickSolution(tb)
	if result, _ := tb.State.Result(); len(result.Entries) != 1 || result.Entries[0].Score != 2 || recapOf(tb).Picture != "✗ ✓" {
		t.Errorf("the result is %+v, and the recap %+v", result, recapOf(tb))
	}

	tb = gametest.NewTable(t, Game, setup, games.Seed{}, 0)
	if err := tb.Apply(0, games.Resign); err != nil || !recapOf(tb).Helped {
		t.Errorf("giving up must close the day's board: %v", err)
	}
	wantText(t, tb, "Not solved")
}
