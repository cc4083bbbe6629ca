package pushpush

import (
	"encoding/json"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/pushpush/internal/level"
	"arcade.host/arcade/games/pushpush/internal/leveltest"
)

// yard is solved by rRR.
const yard = "########|#6-#|#@-$-.-#|#6-#|########"

// hall is as large as a level can be, with its ball far from the player.
const hall = "100#|#@97-#|48(#98-#|)#48-$-.47-#|48(#98-#|)100#"

func parse(t testing.TB, text string) []games.Item {
	t.Helper()
	pack, _, err := Game.Packs.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return pack.Items
}

func setupOf(item games.Item) games.Setup {
	return games.Setup{Rules: 1, Mode: modeClassic, Seats: []string{games.Person}, Pack: "test", Source: games.BuiltIn, Number: 1, Items: []games.Item{item}}
}

func tableOf(t testing.TB, text string) *gametest.Table {
	return gametest.NewTable(t, Game, setupOf(parse(t, text)[0]), games.Seed{}, 0)
}

// play makes moves that are separated by commas.
func play(t testing.TB, tb *gametest.Table, moves string) view {
	t.Helper()
	for move := range strings.SplitSeq(moves, ",") {
		if err := tb.Play(games.Move(move)); err != nil {
			t.Fatalf("%s: %v", move, err)
		}
	}
	return viewOf(tb)
}

func viewOf(tb *gametest.Table) view { return tb.State.View(0).(view) }

func TestHistory(t *testing.T) {
	for moves, want := range map[string]string{
		"r,r":                       "rR",
		"r,r,undo":                  "r",
		"r,r,undo,undo,redo,redo":   "rR",
		"r,r,u,restart":             "",
		"r,r,u,restart,redo,r,redo": "rRu",
		"r,r,undo,u":                "ru",
		"path 2(ud) R":              "ududr",
		"r,path RRdd":               "rRR",
		"u,path rrr":                "rRR", // from the start, where it solves
	} {
		v := play(t, tableOf(t, yard), moves)
		if v.trail.String() != want || v.Moves != len(want) || v.Pushes != strings.Count(want, "R") {
			t.Errorf("%s: got %q, %d moves and %d pushes, want %q", moves, v.trail, v.Moves, v.Pushes, want)
		}
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	for moves, want := range map[string]string{
		"l": "blocked", "undo": "nothing to undo", "r,undo,u,redo": "nothing to redo", "restart": "at the start",
		"path rRuu": "Step 4", "path": "no steps", "path rx": `"x"`, "path 3": "incomplete", "path 1000000000r": "50,000",
		"path 25001(ud)": "50,000", "found rRR": "not a move", "hint,unsolvable": "not a move", "hint,hint": "on its way",
		strings.Repeat("path 25000(ud),", 10) + "path u": "all the pasted steps",
	} {
		tb, all := tableOf(t, yard), strings.Split(moves, ",")
		for _, move := range all[:len(all)-1] {
			if err := tb.Apply(0, games.Move(move)); err != nil {
				t.Fatal(err)
			}
		}
		before, _ := json.Marshal(viewOf(tb))
		err := tb.Apply(0, games.Move(all[len(all)-1]))
		if after, _ := json.Marshal(viewOf(tb)); !say.IsRefusal(err) || !strings.Contains(err.Error(), want) || string(after) != string(before) {
			t.Errorf("%s: got %v and %s, want %q and %s", moves, err, after, want, before)
		}
	}
}

func TestWhatASolveEarns(t *testing.T) {
	perLevel := []games.Entry{{Board: boardMoves, Score: 3, Tie: 2}, {Board: boardPushes, Score: 2, Tie: 3}}
	ranked := []games.Entry{perLevel[0], perLevel[1], {Board: boardSolved, Score: 1}}
	for _, c := range []struct {
		mode   string
		source games.Source
		moves  string
		want   []games.Entry
	}{
		{modeClassic, games.BuiltIn, "u,undo,r,r,r", ranked},
		{modeClassic, games.Published, "r,r,restart,redo,redo,r", ranked},
		{modeClassic, games.Private, "r,r,r", perLevel},
		{modeDaily, "", "r,r,r", []games.Entry{{Board: boardDaily, Score: 3, Tie: 2}}},
		{modeDaily, "", "path rrr", nil},
		{modeClassic, games.BuiltIn, "path u,undo,r,r,r", nil},
		{modeClassic, games.BuiltIn, "u,hint,restart,r,r,r", nil},
	} {
		setup := setupOf(parse(t, yard)[0])
		setup.Mode, setup.Source = c.mode, c.source
		tb := gametest.NewTable(t, Game, setup, games.Seed{}, 0)
		v := play(t, tb, c.moves)
		want := games.Result{Seats: []games.Standing{{Outcome: games.Win, Score: 3}}, Entries: c.want}
		if got, _ := tb.State.Result(); !reflect.DeepEqual(got, want) || v.Solution.String() != "rRR" {
			t.Errorf("%+v: got %+v and %q", c, got, v.Solution)
		}
	}
}

func TestOnlyStepsThatDoNotEndTheMatchAreLight(t *testing.T) {
	s := tableOf(t, yard).State
	for _, c := range []struct {
		move  games.Move
		light bool
	}{{"r", true}, {"undo", true}, {"redo", true}, {"restart", false}, {"hint", false}, {"path r", false}, {"r", true}, {"r", false}} {
		if effect, err := s.Apply(0, c.move, 0); err != nil || effect.Light != c.light {
			t.Errorf("%s: %+v, %v", c.move, effect, err)
		}
	}
}

func TestViewAsJSON(t *testing.T) {
	got, _ := json.Marshal(play(t, tableOf(t, yard), "d,r,r,u"))
	const want = `{"board":["########","#  $   #","#  @ . #","#      #","########"],"moves":4,"pushes":1,"title":"1",` +
		`"pack":"test","number":1,"balls":1,"housed":0,"dead":[{"x":3,"y":1}],"assisted":false}`
	if string(got) != want {
		t.Errorf("got %s", got)
	}
}

func TestPublishedSolutions(t *testing.T) {
	levels := parse(t, leveltest.Text(t, "microban.txt"))
	lines := strings.Split(strings.TrimSpace(leveltest.Text(t, "microban-solutions.tsv")), "\n")[1:]
	if len(lines) != 152 {
		t.Fatalf("%d solutions", len(lines))
	}
	for _, line := range lines {
		fields := strings.Split(line, "\t") // level, pushes, moves, LURD
		number, _ := strconv.Atoi(fields[0])
		tb := gametest.NewTable(t, Game, setupOf(levels[number-1]), games.Seed{}, 0)
		if v := play(t, tb, "path "+strings.ToLower(fields[3])); v.Solution.String() != fields[3] || strconv.Itoa(v.Pushes) != fields[1] {
			t.Errorf("level %d: %d pushes and %q, want %q", number, v.Pushes, v.Solution, line)
		}
	}
}

func FuzzMoves(f *testing.F) { gametest.FuzzMoves(f, Game) }

// BenchmarkLongRun plays on the largest level: a log of 50,000 moves, and then views of it.
func BenchmarkLongRun(b *testing.B) {
	setup := setupOf(parse(b, hall)[0])
	replay := func() games.State {
		s, _ := newState(setup, games.Seed{})
		for i := range level.MaxPath {
			if _, err := s.Apply(0, [...]games.Move{"r", "d", "undo", "redo", "l", "u"}[i%6], 0); err != nil {
				b.Fatal(err)
			}
		}
		return s
	}
	s := replay().(*state)
	for name, work := range map[string]func(){
		"replay":          func() { replay() },
		"view":            func() { s.View(0) },
		"view-after-push": func() { s.snapshot = nil; s.View(0) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				work()
			}
		})
	}
}

func TestALevelThatStartsWithEveryBallHome(t *testing.T) {
	const housed = "7#|#5-#|#-@*--#|#5-#|7#"
	tb := tableOf(t, housed)
	expect(t, tb, "Every ball starts")
	if play(t, tb, "u,d,r,undo"); tb.Scene(0).Over() {
		t.Fatal("it was solved with no ball moved")
	}
	if hint := hintOf(t, tb); hint.Status != hintFound {
		t.Errorf("the hint is %+v", hint)
	}
	if v := walk(t, tableOf(t, housed), "RurrdL"); v.Solution.String() != "RurrdL" {
		t.Errorf("got %q", v.Solution)
	}
}
