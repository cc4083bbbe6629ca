package herochess

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/gametest"
)

// quickWin is a whole match, in which White's Magician swaps in beside the castle.
const quickWin = "b2b3:b8 b9b10 b8b9 b10a10 b9b10:c10 g9g8 g2g3:c10 g8g7 c10d10 g7g6 c10d10"

func FuzzMoves(f *testing.F) { gametest.FuzzMoves(f, Game) }

func newTable(t *testing.T, mode string, options games.Options, seat games.Seat) *gametest.Table {
	t.Helper()
	return gametest.NewTable(t, Game, gametest.NewSetup(t, Game, mode, options, games.Seed{}), games.Seed{}, seat)
}

func viewOf(tb *gametest.Table) view { return tb.State.View(games.Watcher).(view) }

// playTurns makes each move for the side whose turn it is.
func playTurns(t *testing.T, tb *gametest.Table, turns string) {
	t.Helper()
	for turn := range strings.FieldsSeq(turns) {
		if err := tb.Apply(games.Seat(viewOf(tb).Turn^viewOf(tb).Side), games.Move(turn)); err != nil {
			t.Fatalf("%s: %v", turn, err)
		}
	}
}

// arrange replaces the match's position.
func arrange(tb *gametest.Table, white, black string) {
	tb.State.(*match).game = rules.NewGame(rules.Arrange(white, black))
	tb.Wait(0)
}

func wantRefusal(t *testing.T, tb *gametest.Table, seat games.Seat, move games.Move, words string) {
	t.Helper()
	if err := tb.Apply(seat, move); err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("%s by seat %d: got %v, want a refusal with %q", move, seat, err, words)
	}
}

func wantEnd(t *testing.T, tb *gametest.Table, ending rules.Ending, white games.Outcome, entries int) {
	t.Helper()
	result, over := tb.State.Result()
	if !over || viewOf(tb).Ending != ending || result.Seats[0].Outcome != white || len(result.Entries) != entries {
		t.Fatalf("ending %q with %+v, want %q, %s for White and %d entries", viewOf(tb).Ending, result, ending, white, entries)
	}
	drawEverywhere(t, tb)
}

func TestRefusalsNameTheCause(t *testing.T) {
	tb := newTable(t, modeVersus, nil, 0)
	arrange(tb, "Kn d2 De a2 Ma e3 Gh g5 Re a1 Ni b1", "De c2 Ma b2 Wa g7")
	playTurns(t, tb, "e3e2 g7g6")
	for move, words := range map[games.Move]string{
		"hello": "not a turn", "timeout": "not a turn", "c5c6": "no hero on c5", "c2c3": "no hero on c2",
		"g5g4": "Ghost is stunned", "d2d4": "one square", "d2d1": "own castle", "d2e2": "ally stands on e2",
		"d2c2": "cannot be attacked", "a2b2": "never attacks", "d2d3:a1": "Knight's ability", "a1a2": "nowhere to step",
	} {
		wantRefusal(t, tb, 0, move, words)
	}
	wantRefusal(t, tb, 1, "c2c3", "not your turn")
}

func TestViewHasThePromisedFields(t *testing.T) {
	tb := newTable(t, modeHotseat, nil, 0)
	arrange(tb, "Wa d4", "Ni e6 Ma a9")
	playTurns(t, tb, "d4d5")
	data, err := json.Marshal(viewOf(tb))
	want := `{"heroes":[{"kind":"warrior","side":0,"at":"d5","stunned":false},` +
		`{"kind":"ninja","side":1,"at":"e6","stunned":true,"stunned_by":["d5"]},` +
		`{"kind":"magician","side":1,"at":"a9","stunned":false}],"lives":[2,2],"turn":1,"played":1,"last_turns":["d4d5"],`
	if err != nil || !strings.HasPrefix(string(data), want) {
		t.Errorf("got %s, %v", data, err)
	}
}

func TestWinsGoOnTheRightBoard(t *testing.T) {
	for mode, want := range map[string][]games.Entry{
		modeCPU:     {{Seat: 0, Board: boardCPU, Score: 6}},
		modeHotseat: nil,
		modeVersus:  {{Seat: 0, Board: boardRating}, {Seat: 1, Board: boardRating}},
	} {
		tb := newTable(t, mode, nil, 0)
		playTurns(t, tb, quickWin)
		wantEnd(t, tb, rules.CastleFell, games.Win, len(want))
		if result, _ := tb.State.Result(); !reflect.DeepEqual(result.Entries, want) {
			t.Errorf("%s: entries %+v, want %+v", mode, result.Entries, want)
		}
	}
}

func TestResigningLosesEvenOutOfTurn(t *testing.T) {
	tb := newTable(t, modeVersus, nil, 0)
	if err := tb.Apply(1, games.Resign); err != nil {
		t.Fatal(err)
	}
	wantEnd(t, tb, resigned, games.Win, 2)

	tb = newTable(t, modeCPU, nil, 0)
	playTurns(t, tb, "resign")
	wantEnd(t, tb, resigned, games.Loss, 0)
}

func TestLiveClock(t *testing.T) {
	tb := newTable(t, modeVersus, nil, 0)
	for _, turn := range []string{"a2a3", "a9a8", "a3a4", "a8a7"} {
		tb.Wait(4 * time.Minute)
		playTurns(t, tb, turn)
	}
	left := 6*time.Minute + liveBonus // the first turns were free
	if got := viewOf(tb).Clock.LeftMS; got != [2]int64{left.Milliseconds(), left.Milliseconds()} {
		t.Fatalf("clocks show %v ms, want %v each", got, left)
	}
	tb.Wait(left - time.Millisecond)
	wantRefusal(t, tb, games.Clock, moveTimeout, "not a move")
	tb.Now = tb.Now.Add(time.Millisecond)
	wantRefusal(t, tb, 0, "a4a5", "run out")
	wantRefusal(t, tb, 1, moveTimeout, "run out")
	tb.Wait(0)
	wantEnd(t, tb, timedOut, games.Loss, 2)
	if got := viewOf(tb).Clock.LeftMS[0]; got != 0 {
		t.Errorf("the loser's clock shows %d ms", got)
	}
}

func TestAMissedFirstTurnIsNotRated(t *testing.T) {
	for pace, allowance := range map[string]time.Duration{paceLive: liveFirstTurn, paceCorrespondence: correspondence} {
		for _, turns := range []string{"", "a2a3"} {
			tb := newTable(t, modeVersus, games.Options{optionPace: pace}, 0)
			playTurns(t, tb, turns)
			tb.Wait(allowance)
			wantEnd(t, tb, abandoned, games.Done, 0)
		}
	}
}

func TestCorrespondenceGivesThreeDaysForEachTurn(t *testing.T) {
	tb := newTable(t, modeVersus, games.Options{optionPace: paceCorrespondence}, 0)
	for _, turn := range []string{"a2a3", "a9a8", "a3a4"} {
		tb.Wait(3*day - time.Second)
		playTurns(t, tb, turn)
	}
	tb.Wait(3 * day)
	wantEnd(t, tb, timedOut, games.Win, 2)
}

func TestDrawOffers(t *testing.T) {
	tb := newTable(t, modeVersus, nil, 0)
	playTurns(t, tb, "draw")
	wantRefusal(t, tb, 0, moveDraw, "already stands")
	playTurns(t, tb, "a2a3 a9a8") // Black declines by playing on
	wantRefusal(t, tb, 0, moveDraw, "again on turn 6")
	playTurns(t, tb, "a3a4 a8a7 g2g3 g9g8 g3g4 g8g7 f2f3 f9f8 draw f3f4 draw")
	wantEnd(t, tb, agreed, games.Draw, 2)
}

func TestTheCPUTakesADrawOnlyWhenItHasNoBetter(t *testing.T) {
	tb := newTable(t, modeCPU, nil, 0)
	wantRefusal(t, tb, 0, moveDraw, "declines")
	tb.State.(*match).turns = make([]rules.Turn, cpuDrawsFrom)
	arrange(tb, "Kn a2", "Ma g9 Re a9")
	wantRefusal(t, tb, 0, moveDraw, "declines")
	arrange(tb, "Kn a2", "Ma g9")
	playTurns(t, tb, "draw")
	wantEnd(t, tb, agreed, games.Draw, 0)
}

func TestTheCPUAnswersAfterAPause(t *testing.T) {
	tb := newTable(t, modeCPU, games.Options{optionCPU: "normal"}, 0)
	playTurns(t, tb, "d2d3")
	for _, want := range []int{1, 2} {
		if tb.Wait(cpuPause / 2); viewOf(tb).Played != want {
			t.Fatalf("%d turns are played, want %d", viewOf(tb).Played, want)
		}
	}
}

func TestTheRiverCrossesEveryFile(t *testing.T) {
	for seed := range byte(50) {
		land := drawTerrain(games.Seed{seed}.Rand())
		for file := range rules.Files {
			if column := string([]byte{land[3][file], land[4][file], land[5][file], land[6][file]}); !strings.ContainsRune(column, river) {
				t.Fatalf("seed %d: %q", seed, land)
			}
		}
	}
}
