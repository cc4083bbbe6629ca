package pushpush

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/games/pushpush/internal/level"
	"arcade.host/arcade/games/pushpush/internal/solver"
)

// walk makes each step of some LURD as a move of its own.
func walk(t *testing.T, tb *gametest.Table, lurd string) view {
	t.Helper()
	return play(t, tb, strings.Join(strings.Split(strings.ToLower(lurd), ""), ","))
}

func recapOf(tb *gametest.Table) games.Recap { return tb.State.(games.Recapper).Recap(0) }

// The items lose their Notes here, as in the matches of the first release.
func TestEveryBuiltInLevelGivesThreeStarsAtPar(t *testing.T) {
	for _, goal := range goals()[:60] {
		pack := map[string]int{"starter": 0, "classic": 1, "expert": 2}[goal.Pack]
		item := builtIn()[pack].Items[goal.Level-1]
		item.Notes = ""
		tb := gametest.NewTable(t, Game, setupOf(item), games.Seed{}, 0)
		v := walk(t, tb, builtInLevels()[item.Data].solution)
		if got := recapOf(tb).Stars; v.Moves != v.Par || !*v.ParProven || goal.Name != item.Title || !maps.Equal(got, map[string]int{goal.ID: 3}) {
			t.Errorf("%s: %d moves at par %d earn %v", goal.ID, v.Moves, v.Par, got)
		}
		if pack == 0 { // searching the others again is findpars' work
			start, _ := level.Parse(item.Data)
			if fewest := solver.Shortest(t.Context(), start, hintMemory); len(fewest.Steps) != v.Par {
				t.Errorf("%s has par %d, but takes %q", goal.ID, v.Par, fewest.Steps)
			}
		}
	}
}

func TestStarsFollowTheMoves(t *testing.T) {
	for _, c := range []struct {
		moves, line, screen string
		stars               int
		helped              bool
	}{
		{"u,undo,r,r,r", "3 moves, par", "Par! It cannot", 3, false},
		{"u,d,r,r,r", "5 moves, par +2", "Two stars! Save 2", 2, false},
		{"u,d,u,d,r,r,r", "7 moves, par +4", "One star! Save 2", 1, false},
		{"hint,r,r,r", "solved with help", "Solved with help", 0, true},
		{"path rrr", "solved with help", "Solved with help", 0, true},
		{"hint,resign", "not solved", "Given up", 0, true},
		{"resign", "not solved", "Given up", 0, false},
	} {
		tb := gametest.NewTable(t, Game, setupOf(builtIn()[0].Items[0]), games.Seed{}, 0)
		play(t, tb, c.moves)
		if got := recapOf(tb); got.Line.EN != c.line || got.Stars["starter/1"] != c.stars || got.Helped != c.helped {
			t.Errorf("%s: got %+v", c.moves, got)
		}
		tb.Wait(2 * time.Second)
		if expect(t, tb, c.screen); strings.Count(tb.Text(), "★") != c.stars {
			t.Errorf("%s: want %d stars in\n%s", c.moves, c.stars, tb.Text())
		}
	}
}

func TestAnUploadedSolutionIsAParThatCanBeBeaten(t *testing.T) {
	tb := tableOf(t, yard+"\n\nSolution\nudrRR")
	expect(t, tb, "best known 5")
	if got, _ := json.Marshal(walk(t, tb, "rrr")); !strings.HasSuffix(string(got), `"solution":"rRR","par":5,"par_proven":false}`) {
		t.Errorf("got %s", got)
	}
	if expect(t, tb, "You beat the best"); recapOf(tb).Stars != nil {
		t.Error("an uploaded level gave stars")
	}
}

func TestADailyHasItsParWhetherItWasStoredOrNot(t *testing.T) {
	setup := games.Setup{Rules: 1, Mode: modeDaily, Seats: []string{games.Person}, Day: "2026-02-02"}
	if err := prepareDaily(t.Context(), &setup, games.Seed{}); err != nil {
		t.Fatal(err)
	}
	tb := gametest.NewTable(t, Game, setup, games.Seed{}, 0)
	expect(t, tb, "Difficulty 1 of 7")
	stored := viewOf(tb)
	setup.Items = []games.Item{{Data: setup.Items[0].Data}}
	tb = gametest.NewTable(t, Game, setup, games.Seed{}, 0)
	v := walk(t, tb, solver.Shortest(t.Context(), stored.position, hintMemory).Steps)
	if stored.Balls != 2 || v.Par != stored.Par || !*stored.ParProven || recapOf(tb).Stars[goalDaily] != 3 {
		t.Errorf("%d balls and par %d, then par %d and %+v", stored.Balls, stored.Par, v.Par, recapOf(tb))
	}
}

func TestThePreviewShowsThePar(t *testing.T) {
	for _, size := range []ui.Point{{X: 12, Y: 4}, {X: 20, Y: 8}, {X: 120, Y: 40}} {
		frame := ui.Draw(size.X, size.Y, looks[0], time.Time{}, func(c ui.Canvas) { drawPreview(c, builtIn()[2].Items[19]) })
		if text := gametest.Text(frame); len(frame.Faults) > 0 || !strings.Contains(text, "par 178") {
			t.Errorf("at %v: %q in\n%s", size, frame.Faults, text)
		}
	}
}

func TestEverySkinChangesTheBoard(t *testing.T) {
	seen := map[string]bool{}
	for _, skin := range append([]games.Skin{{}}, skins...) {
		tb := tableOf(t, yard)
		tb.Skin = skin.ID
		play(t, tb, "u")
		seen[tb.Frame(80, 21, looks[0]).String()] = true
	}
	if len(seen) != 5 {
		t.Errorf("%d different looks", len(seen))
	}
}

func TestStandInsEarnStarsByTheirSkill(t *testing.T) {
	for _, pack := range builtIn() {
		for skill, want := range map[games.Skill]int{games.Beginner: 1, games.Regular: 1, games.Expert: 2} {
			state, _, err := Game.Autoplay(t.Context(), setupOf(pack.Items[19]), games.Seed{}, skill, games.Seed{}.Rand())
			if err != nil {
				t.Fatal(err)
			}
			if got := state.(games.Recapper).Recap(0); got.Stars[pack.Name+"/20"] != want {
				t.Errorf("%s at skill %d: %+v", pack.Name, skill, got)
			}
		}
	}
	for text, want := range map[string]games.Outcome{yard: games.Win, hall: games.Win, "5#|#$@.#|5#": games.Done} {
		state, _, err := Game.Autoplay(t.Context(), setupOf(parse(t, text)[0]), games.Seed{}, games.Regular, games.Seed{}.Rand())
		if err != nil {
			t.Fatal(err)
		}
		if result, _ := state.Result(); result.Seats[0].Outcome != want {
			t.Errorf("%s: %+v", text, result)
		}
	}
}

func TestARaceIsWonBySolvingWithoutHelp(t *testing.T) {
	last := int64(-2)
	for _, moves := range []string{"path rrr", "r", "r,r,r"} {
		at := race(play(t, tableOf(t, yard), moves))
		if at.Score <= last {
			t.Errorf("%s: %+v is not ahead of %d", moves, at, last)
		}
		last = at.Score
	}
}

// BenchmarkStandIn plays the longest built-in level, a Sunday's daily, and the largest upload.
func BenchmarkStandIn(b *testing.B) {
	daily := games.Setup{Rules: 1, Mode: modeDaily, Seats: []string{games.Person}, Day: "2026-02-01"}
	if err := prepareDaily(b.Context(), &daily, games.Seed{}); err != nil {
		b.Fatal(err)
	}
	crowded := parse(b, "100#|#@97-#|24(#98-#|)2(#--19($-.--)-#|#98-#|)69(#98-#|)100#")[0]
	for name, setup := range map[string]games.Setup{"built-in": setupOf(builtIn()[2].Items[17]), "daily": daily, "upload": setupOf(crowded)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, _, err := Game.Autoplay(b.Context(), setup, games.Seed{}, games.Beginner, games.Seed{}.Rand()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
