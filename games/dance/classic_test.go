package dance

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/games/kit/ui"
)

func FuzzMoves(f *testing.F) { gametest.FuzzMoves(f, Game) }

func TestClassicAnswers(t *testing.T) {
	for _, test := range []struct {
		name    string
		cleared int
		answer  func(table)
		score   int64
		lives   int
	}{
		{"right", 3, table.typeRow, 40, 3},
		{"empty", 3, func(table) {}, 25, 2},
		{"one short", 3, func(tb table) { tb.Press(ui.Key(tb.view().Arrows[0])) }, 25, 2},
		{"one too many", 3, func(tb table) { tb.typeRow(); tb.Press(ui.ArrowUp) }, 25, 2},
		{"no taking back", 3, func(tb table) { tb.stumble(); tb.Press(ui.Backspace); tb.typeRow() }, 25, 2},
		{"other keys", 3, func(tb table) { tb.Type("z1"); tb.Press(ui.Enter, ui.Tab); tb.typeRow() }, 40, 3},
		{"never below zero", 0, table.stumble, 0, 2},
	} {
		t.Run(test.name, func(t *testing.T) {
			tb := newTable(t, classicMode)
			tb.clear(test.cleared)
			test.answer(tb)
			tb.Wait(bounceTime)
			tb.Press(ui.Space)
			if v := tb.view(); v.Score != test.score || v.Lives != test.lives || len(v.Typed) != 0 {
				t.Errorf("got %+v, want score %d, %d lives and a fresh row", v, test.score, test.lives)
			}
		})
	}
}

func TestClassicRowsFollowTheScore(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		tb := newTable(t, classicMode)
		score, lives := 0, 3
		for _, rights := range rapid.SliceOfN(rapid.IntRange(0, 20), 3, 3).Draw(rt, "right rows before each miss") {
			tb.clear(rights)
			tb.Wait(bounceTime)
			tb.Press(ui.Space)
			score, lives = max(score+10*rights-5, 0), lives-1
			if v := tb.view(); v.Score != int64(score) || v.Lives != lives || len(v.Arrows) != min(score/30+1, 11) {
				rt.Fatalf("got %+v, want score %d and %d lives", v, score, lives)
			}
		}
		if _, over := tb.State.Result(); !over {
			rt.Fatal("the run goes on with no lives")
		}
	})
}

func TestGivingUpRecordsTheRun(t *testing.T) {
	for mode, rows := range map[string]int{classicMode: 2, beatMode: 1, dailyMode: 0} {
		tb := newTable(t, mode)
		tb.clear(rows)
		tb.Wait(100 * time.Millisecond)
		if err := tb.Apply(0, games.Resign); err != nil {
			t.Fatal(err)
		}
		result, _ := tb.State.Result()
		if want := []games.Entry{{Board: mode, Score: int64(10 * rows), Tie: int64(tb.clock())}}; !slices.Equal(result.Entries, want) {
			t.Errorf("entries = %+v, want %+v", result.Entries, want)
		}
	}
}

func TestLongAnswersAreBounded(t *testing.T) {
	tb := newTable(t, classicMode)
	tb.clear(30)
	tb.typeRow()
	tb.Type(strings.Repeat("w", 100))
	if got := len(tb.view().Typed); got != mostTyped {
		t.Errorf("kept %d arrows, want %d", got, mostTyped)
	}
	if text := gametest.Text(tb.Frame(40, 17, ui.Look{})); !strings.Contains(text, "+9") {
		t.Errorf("the extra arrows are not shown:\n%s", text)
	}
}

func TestClassicViewForPrograms(t *testing.T) {
	got, err := json.Marshal(newTable(t, classicMode).view())
	want := `{"arrows":["ARROW"],"typed":[],"score":0,"lives":3,"rows":0,"cleared":0,"combo":0,"best_combo":0}`
	if want = strings.Replace(want, "ARROW", string(newTable(t, classicMode).view().Arrows[0]), 1); err != nil || string(got) != want {
		t.Errorf("got %s (%v), want %s", got, err, want)
	}
}

func TestASpaceThatBouncesCostsNothing(t *testing.T) {
	tb := newTable(t, classicMode)
	tb.clear(1)
	for range 20 {
		tb.Wait(30 * time.Millisecond)
		tb.Press(ui.Space)
	}
	if v := tb.view(); v.Lives != 3 || v.Rows != 1 {
		t.Errorf("got %+v, want three lives and the second row", v)
	}
}

func TestStudyingARowWhileAwayWinsNoTime(t *testing.T) {
	tb := newTable(t, classicMode)
	tb.clear(9) // in a second each, up to a row of four
	for range 2 {
		tb.Screen = Game.NewScreen(tb)
		tb.Wait(0)
		tb.Press(ui.Key(tb.view().wants(len(tb.view().Typed))))
	}
	tb.clear(1)
	if err := tb.Apply(0, games.Resign); err != nil {
		t.Fatal(err)
	}
	if v := tb.view(); v.Score != 100 || v.Played != 14_000 {
		t.Errorf("got %+v, want 100 points in 10 s and 4 s for the row", v)
	}
}

func TestTheFloorIsAPadForTheMouse(t *testing.T) {
	tb := newTable(t, classicMode)
	columns := map[arrow]int{left: 3, down: 11, up: 27, right: 35}
	for range 8 {
		for _, x := range append(rowOf(tb.view().Arrows, columns), 19) {
			click, _ := tb.Frame(40, 17, ui.Look{}).Aim(ui.Input{X: x, Y: 7})
			tb.Send(click)
		}
	}
	if v := tb.view(); v.Score != 80 {
		t.Errorf("got %+v, want 80 points", v)
	}
}

func rowOf(arrows []arrow, columns map[arrow]int) (row []int) {
	for _, a := range arrows {
		row = append(row, columns[a])
	}
	return row
}
