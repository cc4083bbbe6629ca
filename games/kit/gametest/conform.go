package gametest

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

const longestPlayout = 120 // moves, after which everyone resigns

// Conform checks a game against the contract, in every mode and with every choice of every option.
// The game's golden logs are in the testdata of its folder.
func Conform(t *testing.T, g *games.Game, folder string) {
	t.Run("declaration", func(t *testing.T) { checkDeclaration(t, g) })
	for _, mode := range g.Modes {
		t.Run(mode.ID, func(t *testing.T) {
			for i, options := range variations(mode) {
				seed := games.Seed{byte(i), 7}
				setup := NewSetup(t, g, mode.ID, options, seed)
				tb := playout(t, g, setup, seed)
				if again := replay(t, g, setup, seed, tb.log); fingerprint(t, again, setup) != fingerprint(t, tb.State, setup) {
					t.Fatalf("with %v, the log replays to another state", options)
				}
				mash(NewTable(t, g, setup, seed, 0))
			}
			checkStandIn(t, g, mode)
			checkGolden(t, g, mode.ID, filepath.Join(folder, "testdata", mode.ID+".golden.json"))
		})
	}
}

// variations are the defaults, and each other choice on its own that the mode can seat.
func variations(mode games.Mode) []games.Options {
	all := []games.Options{nil}
	for _, option := range mode.Options {
		for _, choice := range option.Choices {
			options := games.Options{}
			for _, o := range mode.Options {
				options[o.ID] = o.Default
			}
			options[option.ID] = choice.ID
			if mode.Lineup != nil {
				if _, err := mode.Lineup(options); err != nil {
					continue
				}
			}
			if choice.ID != option.Default {
				all = append(all, options)
			}
		}
	}
	return all
}

func checkDeclaration(t *testing.T, g *games.Game) {
	if err := games.Check(g); err != nil {
		t.Fatal(err)
	}
	for _, look := range looks {
		if faults := ui.Draw(22, 5, look, time.Time{}, g.Poster).Faults; len(faults) > 0 {
			t.Errorf("poster: %q", faults)
		}
		for _, skin := range g.Skins {
			if faults := ui.Draw(22, 7, look, time.Time{}, skin.Preview).Faults; len(faults) > 0 {
				t.Errorf("skin %s: %q", skin.ID, faults)
			}
		}
	}
}

// playout plays a random match to its end, checking the contract at every step.
func playout(t *testing.T, g *games.Game, setup games.Setup, seed games.Seed) *Table {
	tb := NewTable(t, g, setup, seed, 0)
	tb.thought = 5 * time.Millisecond
	watcher := g.NewScreen(tb)
	for step := 0; ; step++ {
		checkViews(t, tb)
		watcher.Show(tb.Scene(games.Watcher))
		result, over := tb.State.Result()
		if step < 4 || step%8 == 0 || over {
			checkScreen(tb, tb.Screen)
			checkScreen(tb, watcher)
		}
		if over {
			checkResult(t, tb, result)
			tb.Now = tb.Now.Add(time.Minute)
			checkScreen(tb, tb.Screen)
			return tb
		}
		checkRefusals(t, tb)
		if step > longestPlayout+100 {
			t.Fatal("resigning does not end the match")
		}
		view := tb.State.View(0)
		before := toJSON(t, view)
		if tb.stepAtRandom(step >= longestPlayout); string(toJSON(t, view)) != string(before) {
			t.Fatal("a move changed an earlier view")
		}
	}
}

func (tb *Table) stepAtRandom(resign bool) {
	due, isDue := tb.State.Due()
	next := tb.Now.Add(time.Duration(tb.chance.IntN(400)) * time.Millisecond)
	if !isDue || tb.began.Add(due.At).After(next) {
		tb.Now = next
		for i, level := range tb.setup.Seats {
			seat := games.Seat(i)
			if level != games.Person {
				continue
			}
			if resign && tb.Apply(seat, games.Resign) == nil {
				return
			}
			if moves := tb.State.Moves(seat); len(moves) > 0 {
				tb.must(seat, moves[tb.chance.IntN(len(moves))])
				return
			}
		}
	}
	if !isDue {
		tb.t.Fatal("the match is stuck: nobody has a move and nothing is due")
	}
	tb.makeDue(due)
}

func checkRefusals(t *testing.T, tb *Table) {
	before := fingerprint(t, tb.State, tb.setup)
	for seat := range games.Seat(len(tb.setup.Seats)) {
		wrong := []games.Move{"", "no such move", "\x1b[2J\xff"}
		moves := tb.State.Moves(seat)
		if slices.Contains(moves, games.Resign) {
			t.Fatal("resign is listed")
		}
		// The clock's moves are never a player's.
		if due, ok := tb.State.Due(); ok && due.Seat == games.Clock && !slices.Contains(moves, due.Move) {
			wrong = append(wrong, due.Move)
		}
		for _, move := range wrong {
			_, err := tb.State.Apply(seat, move, tb.elapsed())
			if !say.IsRefusal(err) || strings.ContainsRune(err.Error(), '\x1b') {
				t.Fatalf("move %q by seat %d: got %q, want a clean refusal", move, seat, err)
			}
		}
	}
	if fingerprint(t, tb.State, tb.setup) != before {
		t.Fatal("a refused move changed the state")
	}
}

func checkViews(t *testing.T, tb *Table) {
	before := fingerprint(t, tb.State, tb.setup)
	if strings.Contains(before, tb.seed.Hex()) {
		t.Fatal("a view holds the seed")
	}
	if tb.game.Progress != nil {
		if text := tb.game.Progress(tb.State.View(games.Watcher)); widest(text) > 14 {
			t.Fatalf("progress %+v is too wide", text)
		}
	}
	if race := tb.game.Mode(tb.setup.Mode).Race; race != nil {
		if at := race(tb.State.View(games.Watcher)); at.Done < 0 || at.Done > 1 || widest(at.Label) > 12 {
			t.Fatalf("race position %+v is out of range or too wide", at)
		} else if own := race(tb.State.View(0)); own != at {
			t.Fatalf("the race position is %+v for a watcher, but %+v for the player", at, own)
		}
	}
	for seat := games.Watcher; int(seat) < len(tb.setup.Seats); seat++ {
		scribble(reflect.ValueOf(tb.State.View(seat)))
	}
	if fingerprint(t, tb.State, tb.setup) != before {
		t.Fatal("a view shares memory with the state")
	}
}

// scribble zeroes everything that a value points to.
func scribble(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		scribble(v.Elem())
	case reflect.Struct:
		for _, field := range v.Fields() {
			scribble(field)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			scribble(v.Index(i))
		}
	case reflect.Map:
		if v.CanInterface() {
			v.Clear()
		}
	}
	if v.CanSet() {
		v.SetZero()
	}
}

func checkResult(t *testing.T, tb *Table, result games.Result) {
	if len(result.Seats) != len(tb.setup.Seats) {
		t.Fatalf("%d standings for %d seats", len(result.Seats), len(tb.setup.Seats))
	}
	for _, entry := range result.Entries {
		if tb.game.Board(entry.Board) == nil || tb.setup.Seats[entry.Seat] != games.Person {
			t.Fatalf("entry %+v is for no board, or for a CPU", entry)
		}
	}
	mode := tb.game.Mode(tb.setup.Mode)
	if mode.Daily && mode.Board != "" && len(result.Entries) > 0 && !slices.ContainsFunc(result.Entries, func(e games.Entry) bool { return e.Board == mode.Board }) {
		t.Fatalf("the daily's entries %+v leave its own board, %q, empty", result.Entries, mode.Board)
	}
	checkRecaps(t, tb.game, tb.State, tb.setup)
	bankroll := tb.setup.Bankroll
	for _, move := range tb.log {
		if bankroll += move.Money; bankroll < 0 || move.Money != 0 && !mode.Bankroll {
			t.Fatalf("move %+v spends money that is not there", move)
		}
	}
}

func replay(t *testing.T, g *games.Game, setup games.Setup, seed games.Seed, log []loggedMove) games.State {
	t.Helper()
	var stored games.Setup // as it comes back from the database
	if err := json.Unmarshal(toJSON(t, setup), &stored); err != nil {
		t.Fatal(err)
	}
	state, err := g.New(stored, seed)
	if err != nil {
		t.Fatal(err)
	}
	for i, move := range log {
		effect, err := state.Apply(move.Seat, move.Move, time.Duration(move.At)*time.Millisecond)
		if err != nil || effect.Money != move.Money {
			t.Fatalf("replaying move %d, %+v: money %d, error %v", i+1, move, effect.Money, err)
		}
	}
	return state
}

// fingerprint is all that can be seen of a state from outside.
func fingerprint(t testing.TB, state games.State, setup games.Setup) string {
	result, over := state.Result()
	all := fmt.Sprint(result, over) + string(toJSON(t, state.View(games.Watcher)))
	for seat := range games.Seat(len(setup.Seats)) {
		all += string(toJSON(t, state.View(seat)))
		if !over {
			all += fmt.Sprint(state.Moves(seat)) + fmt.Sprint(state.Due())
		}
	}
	return all
}

func toJSON(t testing.TB, v any) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// FuzzMoves feeds a game arbitrary moves, one a line, in each of its modes.
func FuzzMoves(f *testing.F, g *games.Game) {
	var setups []games.Setup
	for i, mode := range g.Modes {
		setups = append(setups, NewSetup(f, g, mode.ID, nil, games.Seed{}))
		for _, move := range NewTable(f, g, setups[i], games.Seed{}, 0).State.Moves(0) {
			f.Add(uint8(i), string(move+"\n"+move+"9\n"+games.Resign))
		}
	}
	f.Fuzz(func(t *testing.T, mode uint8, moves string) {
		setup := setups[int(mode)%len(setups)]
		tb := NewTable(t, g, setup, games.Seed{}, 0)
		tb.thought = time.Millisecond
		for move := range strings.SplitSeq(moves, "\n") {
			for seat := range games.Seat(len(setup.Seats)) {
				before := fingerprint(t, tb.State, setup)
				err := tb.Apply(seat, games.Move(move))
				if err != nil && (!say.IsRefusal(err) || fingerprint(t, tb.State, setup) != before) {
					t.Fatalf("%q: error %v is no refusal, or changed the state", move, err)
				}
			}
			tb.Wait(time.Second)
		}
	})
}
