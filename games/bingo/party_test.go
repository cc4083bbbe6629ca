package bingo

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// fruitParty is a table on the topic of fruit.
func fruitParty(t *testing.T, seats, cpus, size string) *gametest.Table {
	t.Helper()
	setup := gametest.NewSetup(t, Game, partyMode, games.Options{"seats": seats, "cpus": cpus, "size": size}, games.Seed{})
	setup.Items[0].Data = "fruit.1"
	return gametest.NewTable(t, Game, setup, games.Seed{}, 0)
}

func apply(t *testing.T, tb *gametest.Table, seat games.Seat, move games.Move) {
	t.Helper()
	if err := tb.Apply(seat, move); err != nil {
		t.Fatalf("%s by seat %d: %v", move, seat, err)
	}
}

// callInOrder has people call their first unmarked cell until the match is over.
func callInOrder(t *testing.T, tb *gametest.Table) {
	t.Helper()
	for !tb.Scene(0).Over() {
		if turn := viewOf(tb, 0).Turn; tb.Scene(0).Players[turn].CPU == "" {
			apply(t, tb, turn, tb.State.Moves(turn)[0])
		}
		tb.Wait(cpuPause)
	}
}

func TestPartyLineups(t *testing.T) {
	for choice, want := range map[[2]string]int{{"4", allCPUs}: 3, {"2", allCPUs}: 1, {"8", "7"}: 7, {"5", "0"}: 0} {
		setup := gametest.NewSetup(t, Game, partyMode, games.Options{"seats": choice[0], "cpus": choice[1]}, games.Seed{})
		cpus := slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(setup.Seats))), func(s string) bool { return s == games.Person })
		if stored, _ := json.Marshal(setup); len(cpus) != want || setup.Seats[0] != games.Person || len(stored) > 300 {
			t.Errorf("%v: want %d different CPUs and a small setup, got %s", choice, want, stored)
		}
	}
	if _, err := partyLineup(games.Options{"seats": "3", "cpus": "3"}); !say.IsRefusal(err) {
		t.Errorf("a table of CPUs alone: %v", err)
	}
}

func TestAPartyFromFillingToPoints(t *testing.T) {
	tb := fruitParty(t, "3", "0", "3")
	apply(t, tb, 0, "fill apples,a2,a3,a4,a5,a6,a7,Sea-Grape,a9")
	apply(t, tb, 1, "fill 사과,b2,b3,b4,b5,b6,b7,b8,hidden")
	apply(t, tb, 2, "fill c1,c2,c3,c4,c5,c6,c7,c8,sea grapes")
	for viewer, mayKnow := range map[games.Seat]bool{games.Watcher: false, 0: false, 1: true} {
		shown, _ := json.Marshal(viewOf(tb, viewer))
		if strings.Contains(string(shown), "hidden") != mayKnow || strings.Contains(string(shown), "사과") != (viewer >= 0) {
			t.Errorf("seat %d sees %s", viewer, shown)
		}
	}
	for viewOf(tb, 0).Turn != 2 {
		apply(t, tb, viewOf(tb, 0).Turn, "call 2")
	}
	apply(t, tb, 2, "call 9")
	apply(t, tb, 0, "call 1")
	tb.Wait(cpuPause)
	if calls := viewOf(tb, 0).Calls; !reflect.DeepEqual(calls[len(calls)-2:], []call{{2, "sea grapes", []int{8, 0, 9}}, {0, "apple", []int{1, 1, 0}}}) {
		t.Errorf("the calls are %+v", calls)
	}
	if want := "You call “apple” · 가장긴이름입니다 too!"; !strings.Contains(tb.Text(), want) {
		t.Errorf("no %q in\n%s", want, tb.Text())
	}
	callInOrder(t, tb)
	want := []games.Standing{{Outcome: games.Win, Score: 820}, {Outcome: games.Loss, Score: 220}, {Outcome: games.Loss, Score: 200}}
	if result, _ := tb.State.Result(); !slices.Equal(result.Seats, want) || result.Entries != nil {
		t.Errorf("got %+v, want %+v", result, want)
	}
	pages := tb.Text()
	tb.Press(ui.Tab)
	pages += tb.Text()
	for _, want := range []string{"hidden", "sea grapes", "1st · 820 points", "3rd · 200 points", "Commonest apple ×2, Sea-Grape ×2", "Loneliest a2, a3"} {
		if !strings.Contains(pages, want) {
			t.Errorf("no %q in\n%s", want, pages)
		}
	}
	recap := tb.State.(games.Recapper).Recap(0)
	if recap.Line.EN != "bingo, 820 points" || !slices.Equal(recap.Found, []string{"fruit"}) || !maps.Equal(recap.Stars, map[string]int{"party/line": 1}) {
		t.Errorf("the winner's recap is %+v", recap)
	}
}

func TestAPartyGoesOnWithoutThoseWhoLeave(t *testing.T) {
	tb := fruitParty(t, "4", "1", "3")
	apply(t, tb, 0, tb.State.Moves(0)[0])
	apply(t, tb, 1, tb.State.Moves(1)[0])
	apply(t, tb, 2, games.Resign)
	if err := tb.Apply(2, games.Resign); !say.IsRefusal(err) || viewOf(tb, 0).Turn == nobody {
		t.Fatalf("resigning twice: %v; the turn is %d", err, viewOf(tb, 0).Turn)
	}
	tb.Wait(time.Hour)
	v := viewOf(tb, 0)
	if slices.ContainsFunc(v.Calls, func(c call) bool { return c.Seat == 2 }) || !tb.Scene(0).Over() || tb.Scene(0).Result[2].Outcome != games.Loss {
		t.Errorf("the calls were %+v, and the result %v", v.Calls, tb.Scene(0).Result)
	}
}

func TestALonePlayerHasNoClock(t *testing.T) {
	tb := fruitParty(t, "4", allCPUs, "4")
	tb.Wait(time.Hour)
	play(t, tb, tb.State.Moves(0)[0])
	if tb.Wait(time.Hour); len(tb.State.Moves(0)) == 0 || viewOf(tb, 0).Deadline != 0 {
		t.Errorf("after two hours the view is %+v", viewOf(tb, 0))
	}
}

func TestTheClockKeepsWhatWasTyped(t *testing.T) {
	tb := fruitParty(t, "2", "0", "3")
	enter(tb, "kiwi")
	enter(tb, "ugli")
	if err := tb.Apply(0, "draft fig,lime,,,,,,,"); !say.IsRefusal(err) || viewOf(tb, 1).Seats[0].Written != 2 {
		t.Errorf("a draft that has not grown: %v; the other seat sees %+v", err, viewOf(tb, 1).Seats[0])
	}
	tb.Wait(9 * partyTimePerCell)
	if board := viewOf(tb, 0).Board; !slices.Equal(board[:2], []string{"kiwi", "ugli"}) || written(slices.Compact(slices.Sorted(slices.Values(board)))) != 9 {
		t.Errorf("the clock filled %q", board)
	}
}

func TestADailyIsTheSameForEveryoneAndCountsWhenGivenUp(t *testing.T) {
	var ends [2]view
	for i := range ends {
		tb := newTable(t, dailyMode, nil, games.Seed{9})
		play(t, tb, tb.State.Moves(0)[0])
		for !tb.Scene(0).Over() {
			v := viewOf(tb, viewOf(tb, 0).Turn)
			move := tb.State.Moves(v.Turn)[0]
			if v.Turn != 0 {
				move = think(t.Context(), games.Question{Seat: v.Turn, Level: tb.Scene(0).Players[v.Turn].CPU, View: v, Rand: games.NewSeed().Rand()})
			}
			apply(t, tb, v.Turn, move)
		}
		ends[i] = viewOf(tb, 0)
	}
	if !reflect.DeepEqual(ends[0], ends[1]) {
		t.Errorf("the same moves gave\n%+v\nand\n%+v", ends[0].Calls, ends[1].Calls)
	}
	tb := newTable(t, dailyMode, nil, games.Seed{9})
	play(t, tb, games.Resign)
	if result, _ := tb.State.Result(); !slices.Equal(result.Entries, []games.Entry{{Board: dailyBoard}}) {
		t.Errorf("giving up enters %v", result.Entries)
	}
}

func TestPartyCompletion(t *testing.T) {
	for typed, want := range map[string]string{
		"w": "w", "wa": "watermelon", "ㅅ": "ㅅ", "수": "watermelon", "배": "pear", "pears": "pear",
		"dragonf": "dragon fruit", "mandarin": "tangerine", "bananna": "bananna",
	} {
		tb := fruitParty(t, "4", allCPUs, "4")
		if enter(tb, typed); draft(tb) != want {
			t.Errorf("%q placed %q, want %q", typed, draft(tb), want)
		}
	}
	for typed, want := range map[string]string{"bananna": "banana", "appel": "apple", "딸가": "strawberry"} {
		tb := fruitParty(t, "4", allCPUs, "4")
		tb.Type(typed)
		if tb.Press(ui.ArrowDown, ui.Enter); draft(tb) != want {
			t.Errorf("%q was corrected to %q, want %q", typed, draft(tb), want)
		}
	}
}

func TestAPartyIsPlayedByMouseAloneInTheSmallestWindow(t *testing.T) {
	tb := fruitParty(t, "8", allCPUs, "4")
	tap := func(text string) { t.Helper(); clickAt(t, tb, 40, 17, text) }
	tapCell := func(cell int) {
		in, _ := tb.Frame(40, 17, ui.Look{}).Aim(ui.Input{X: cell % 4 * 10, Y: 1 + cell/4*2})
		tb.Send(in)
	}
	if strings.Contains(tb.Text(), "apple") {
		t.Fatalf("words are shown unasked:\n%s", tb.Text())
	}
	tap("[ideas]")
	for range 16 {
		tap(" 4 ")
	}
	before := strings.Split(draft(tb), ",")
	tapCell(0)
	tapCell(0)
	tapCell(5)
	tap("[start]")
	if board := viewOf(tb, 0).Board; board[0] != before[5] || board[5] != before[0] {
		t.Fatalf("%q became %q", before, board)
	}
	for tb.Wait(time.Minute); !tb.Scene(0).Over(); tb.Wait(time.Minute) {
		calls := len(viewOf(tb, 0).Calls)
		if tapCell(slices.Index(viewOf(tb, 0).Marked, false)); len(viewOf(tb, 0).Calls) == calls {
			t.Fatalf("a tap called nothing: %v", tb.Notice)
		}
	}
	var seen string
	for range maxSeats {
		seen += gametest.Text(tb.Frame(40, 17, ui.Look{}))
		tap("/8")
	}
	for _, cpu := range temperaments {
		if !strings.Contains(seen, "\n"+cpu.name.EN) {
			t.Errorf("the board of %s was never shown", cpu.id)
		}
	}
}
