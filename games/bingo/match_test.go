package bingo

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/games/kit/plain"
)

func FuzzMoves(f *testing.F) { gametest.FuzzMoves(f, Game) }

// nineWords seats the player against the classic CPU, whose board is cleanList as written.
func nineWords(t *testing.T, source games.Source) *gametest.Table {
	t.Helper()
	setup := gametest.NewSetup(t, Game, classicMode, nil, games.Seed{})
	pack, _ := mustParse(t, cleanList)
	setup.Source, setup.Items = source, pack.Items
	return gametest.NewTable(t, Game, setup, games.Seed{}, 0)
}

func newTable(t testing.TB, mode string, options games.Options, seed games.Seed) *gametest.Table {
	return gametest.NewTable(t, Game, gametest.NewSetup(t, Game, mode, options, seed), seed, 0)
}

// play makes the player's moves, and lets the CPU answer each.
func play(t *testing.T, tb *gametest.Table, moves ...games.Move) {
	t.Helper()
	for _, move := range moves {
		if err := tb.Play(move); err != nil {
			t.Fatalf("%s: %v", move, err)
		}
		tb.Wait(5 * time.Second)
	}
}

func viewOf(tb *gametest.Table, seat games.Seat) view { return tb.State.View(seat).(view) }

func TestOutcomesAndEntries(t *testing.T) {
	won := []games.Entry{{Board: winsBoard, Score: 1}, {Board: streakBoard, Score: 1}}
	lost := []games.Entry{{Board: streakBoard}}
	for name, c := range map[string]struct {
		moves   []games.Move
		want    [2]games.Standing
		entries []games.Entry
	}{
		"no shared word loses by one call": {
			[]games.Move{"fill a,b,c,d,e,f,g,h,i", "call 1", "call 2", "call 3", "call 4", "call 5"},
			[2]games.Standing{{Outcome: games.Loss, Score: 1}, {Outcome: games.Win, Score: 3}}, lost,
		},
		"one shared word, in another language, wins": {
			[]games.Move{"fill 호랑이,b,c,d,e,f,g,h,i", "call 2", "call 3", "call 4", "call 5", "call 7"},
			[2]games.Standing{{Outcome: games.Win, Score: 3}, {Outcome: games.Loss, Score: 1}}, won,
		},
		"sharing the CPU's last word draws": {
			[]games.Move{"fill a,b,c,d,e,f, CAT ,h,i", "call 1", "call 2", "call 3", "call 4", "call 5"},
			[2]games.Standing{{Outcome: games.Draw, Score: 3}, {Outcome: games.Draw, Score: 3}}, nil,
		},
		"resigning": {[]games.Move{games.Resign}, [2]games.Standing{{Outcome: games.Loss}, {Outcome: games.Win}}, lost},
	} {
		for source, entries := range map[games.Source][]games.Entry{games.BuiltIn: c.entries, games.Private: nil, games.Published: nil} {
			tb := nineWords(t, source)
			play(t, tb, c.moves...)
			got, _ := tb.State.Result()
			if want := (games.Result{Seats: c.want[:], Entries: entries}); !reflect.DeepEqual(got, want) {
				t.Errorf("%s, %s: got %+v, want %+v", name, source, got, want)
			}
			if theirs := strings.Join(viewOf(tb, 0).Theirs, ","); theirs != "tiger,café,곰,sea lion,fox,owl,cat,dog,pig" {
				t.Errorf("%s: the CPU's board ends as %s", name, theirs)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	tb := nineWords(t, games.Private)
	refuse := func(cases map[games.Move]string) {
		t.Helper()
		for move, want := range cases {
			if err := tb.Play(move); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, want %q", move, err, want)
			}
		}
	}
	refuse(map[games.Move]string{
		"call 1":                             "Fill your board first",
		"fill a,b":                           "needs 9 words with commas between, not 2",
		"fill a,b,c,d, ,f,g,h,i":             "Cell 5: A cell needs a word",
		"fill a,b,c,d,e,f,g,h,A":             "Cell 9: “A” is already in cell 1",
		"fill Tiger,호랑이,c,d,e,f,g,h,i":       "already in cell 1",
		"fill café,cafe\u0301,c,d,e,f,g,h,i": "already in cell 1",
		"fill a,b,c,d,e,f,g,h," + games.Move(strings.Repeat("z", 41)): "over 40 characters",
	})
	play(t, tb, "fill tiger,b,c,d,e,f,g,h,i")
	refuse(map[games.Move]string{
		"fill a,b,c,d,e,f,g,h,i": "already filled", "call 1": "already marked", "call 0": "from 1 to 9",
		"call 10": "from 1 to 9", "call b": "from 1 to 9", timeout: "not a move",
	})
}

func TestAMoveMeansTheSameOnceItIsCleaned(t *testing.T) {
	part := rapid.StringOfN(rapid.RuneFrom([]rune("aeป่้\u0301\u202e\u200d\x1b \t")), 0, 4, -1)
	rapid.Check(t, func(rt *rapid.T) {
		raw := "fill " + part.Draw(rt, "first") + "," + part.Draw(rt, "second") + ",ti\u202eger,4,5,6,7,8,9"
		var boards [2][]string
		for i, move := range []string{raw, plain.Line(raw)} {
			tb := nineWords(t, games.Private)
			_ = tb.Play(games.Move(move)) // a refusal leaves the board empty
			boards[i] = viewOf(tb, 0).Board
		}
		if !slices.Equal(boards[0], boards[1]) || strings.ContainsAny(strings.Join(boards[0], ""), "\u202e\x1b\t") {
			rt.Fatalf("%q fills %q, and once cleaned %q", raw, boards[0], boards[1])
		}
	})
}

func TestOnlyTheFirstRulesDropMarks(t *testing.T) {
	for rules, want := range map[int]string{1: "ปา", Game.Rules: "ป่า"} {
		setup := gametest.NewSetup(t, Game, classicMode, nil, games.Seed{})
		setup.Rules = rules
		tb := gametest.NewTable(t, Game, setup, games.Seed{}, 0)
		if play(t, tb, "fill ป่า,cafe\u0301,c,d,e,f,g,h,i"); !slices.Equal(viewOf(tb, 0).Board[:2], []string{want, "café"}) {
			t.Errorf("under rules %d the board is %q", rules, viewOf(tb, 0).Board)
		}
	}
}

func TestStaircase(t *testing.T) {
	for size, want := range map[int][]int{
		3: {1, 2, 3, 4, 5, 7},
		4: {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13},
		5: {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 21},
	} {
		if got := callAlone(size, staircaseCell); !slices.Equal(got, want) {
			t.Errorf("size %d: got %v, want %v", size, got, want)
		}
	}
}

// callAlone lists a CPU's calls until it wins with no help.
func callAlone(size int, choose func(int, cells) int) (calls []int) {
	for marked := cells(0); fullLines(size, marked) < size; {
		cell := choose(size, marked)
		marked, calls = marked|1<<cell, append(calls, cell+1)
	}
	return calls
}

func sharpCell(size int, marked cells, r *games.Rand) int {
	v := view{Size: size, Marked: make([]bool, size*size)}
	for cell := range v.Marked {
		v.Marked[cell] = marked.has(cell)
	}
	return shortestWayCell(&v, r)
}

func TestSharpTakesTheShortestWay(t *testing.T) {
	r := games.Seed{}.Rand()
	// Every 3×3 position, against a search of all that can follow.
	var needs [1 << 9]int
	for marked := cells(len(needs) - 1); int32(marked) >= 0; marked-- {
		if fullLines(3, marked) >= 3 {
			continue
		}
		needs[marked] = 9
		for cell := range 9 {
			if !marked.has(cell) {
				needs[marked] = min(needs[marked], 1+needs[marked|1<<cell])
			}
		}
		if cell := sharpCell(3, marked, r); needs[marked|1<<cell] != needs[marked]-1 {
			t.Fatalf("with %09b marked, cell %d is no nearer", marked, cell+1)
		}
	}
	if calls := callAlone(5, func(size int, marked cells) int { return sharpCell(size, marked, r) }); len(calls) >= 18 {
		t.Errorf("on 5×5 it took %d calls, no fewer than the staircase", len(calls))
	}
}

func TestViewsHideUnmarkedCells(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		seed := games.Seed{rapid.Byte().Draw(rt, "seed")}
		size := rapid.IntRange(minSize, maxSize).Draw(rt, "size")
		tb := newTable(t, versusMode, games.Options{"size": strconv.Itoa(size)}, seed)
		var boards [2][]string
		for seat := range games.Seat(2) {
			for cell := range size * size {
				boards[seat] = append(boards[seat], fmt.Sprintf("secret%d.%d.", seat, cell))
			}
			if err := tb.Apply(seat, fillMove(boards[seat])); err != nil {
				rt.Fatal(err)
			}
		}
		for called := ""; !tb.Scene(0).Over(); {
			for viewer := games.Watcher; viewer < 2; viewer++ {
				shown, _ := json.Marshal([]any{viewOf(tb, viewer), tb.State.Moves(viewer)})
				for seat, board := range boards {
					for _, name := range board {
						if may := games.Seat(seat) == viewer || strings.Contains(called, name); strings.Contains(string(shown), name) != may {
							rt.Fatalf("seat %d may see %s: %v, but has %s", viewer, name, may, shown)
						}
					}
				}
			}
			turn := viewOf(tb, 0).Turn
			move := rapid.SampledFrom(tb.State.Moves(turn)).Draw(rt, "move")
			number, _ := strconv.Atoi(strings.TrimPrefix(string(move), "call "))
			called += boards[turn][number-1]
			if err := tb.Apply(turn, move); err != nil {
				rt.Fatal(err)
			}
		}
	})
}

// The CPU's words are all in the pool, so the test is that its board makes no difference to what is seen.
func TestViewsSayNothingOfTheCPUsBoard(t *testing.T) {
	setup := gametest.NewSetup(t, Game, classicMode, nil, games.Seed{})
	reversed := setup
	setup.Items = setup.Items[:9]
	reversed.Items = slices.Clone(setup.Items)
	slices.Reverse(reversed.Items)
	whole := gametest.NewSetup(t, Game, classicMode, nil, games.Seed{})
	for _, pair := range [][2]games.Setup{{setup, reversed}, {whole, whole}} {
		a, b := gametest.NewTable(t, Game, pair[0], games.Seed{1}, 0), gametest.NewTable(t, Game, pair[1], games.Seed{2}, 0)
		if slices.Equal(viewOf(a, cpuSeat).Board, viewOf(b, cpuSeat).Board) {
			t.Fatal("the CPU has the same board twice")
		}
		for _, seat := range []games.Seat{0, games.Watcher} {
			if !reflect.DeepEqual(viewOf(a, seat), viewOf(b, seat)) || !slices.Equal(a.State.Moves(seat), b.State.Moves(seat)) {
				t.Errorf("seat %d can tell the boards apart", seat)
			}
		}
	}
}

func TestAnAbsentPlayerCannotHoldAMatch(t *testing.T) {
	tb := newTable(t, versusMode, nil, games.Seed{})
	play(t, tb, "fill a,b,c,d,e,f,g,h,i")
	if tb.Wait(versusFillTime - 6*time.Second); viewOf(tb, 0).Turn != nobody {
		t.Fatal("the calls began before the time to fill was up")
	}
	for range 4 {
		if tb.Wait(versusCallTime); len(tb.Scene(0).Moves) > 0 {
			play(t, tb, tb.Scene(0).Moves[0])
		}
	}
	if result := tb.Scene(0).Result; result == nil || result[0].Outcome != games.Win || viewOf(tb, 1).Timeouts[0] != maxTimeouts {
		t.Errorf("got %v, want a win after three misses", result)
	}
}

func TestEitherPersonMayCallFirst(t *testing.T) {
	var first [2]int
	for i := range byte(20) {
		tb := newTable(t, versusMode, nil, games.Seed{i})
		tb.Wait(versusFillTime)
		first[viewOf(tb, 0).Turn]++
	}
	if first[0] == 0 || first[1] == 0 {
		t.Errorf("the seats called first %v times", first)
	}
}

// BenchmarkBestPlay reports how a player who fills at random from the pool and calls like the sharp CPU fares.
func BenchmarkBestPlay(b *testing.B) {
	for _, size := range sizeOption.Choices {
		for _, cpu := range cpuChoices {
			b.Run(size.ID+"/"+cpu.ID, func(b *testing.B) {
				outcomes, r := map[games.Outcome]float64{}, games.Seed{}.Rand()
				for i := 0; b.Loop(); i++ {
					tb := newTable(b, classicMode, games.Options{"size": size.ID, "cpu": cpu.ID}, games.Seed{byte(i), byte(i >> 8)})
					v := viewOf(tb, 0)
					games.Shuffle(r, v.Pool)
					for move := fillMove(v.Pool[:len(v.Board)]); tb.Play(move) == nil; {
						tb.Wait(cpuPause)
						move = think(b.Context(), games.Question{Level: sharpCPU, View: viewOf(tb, 0), Rand: r})
					}
					outcomes[tb.Scene(0).Result[0].Outcome]++
				}
				b.ReportMetric(100*outcomes[games.Win]/float64(b.N), "%won")
				b.ReportMetric(100*outcomes[games.Draw]/float64(b.N), "%drawn")
			})
		}
	}
}
