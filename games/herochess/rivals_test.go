package herochess

import (
	"maps"
	"reflect"
	"strings"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/herochess/internal/tactics"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// blackWin is quickWin, with the sides exchanged after a waiting turn.
const blackWin = "a2a1 f9f8:f3 f2f1 f3f2 f1g1 f2f1:e1 a1a2 a9a8:e1 a2a3 e1d1 a3a4 e1d1"

func TestBeatingARivalFromEitherSide(t *testing.T) {
	for side, turns := range map[string]string{"white": quickWin, "black": blackWin} {
		tb := newTable(t, modeRivals, games.Options{optionRival: "hilda", optionSide: side}, 0)
		if due, ok := tb.State.Due(); ok != (side == "black") || ok && due.Seat != 1 {
			t.Fatalf("as %s, %+v is due", side, due)
		}
		wantText(t, tb, "Hilda", "Stand close.")
		playTurns(t, tb, turns)
		wantText(t, tb, "You win!", "You are no recruit.", "Next on the ladder: Wisp.")
		if result, _ := tb.State.Result(); !reflect.DeepEqual(result.Entries, []games.Entry{{Board: boardLadder, Score: 4, Tie: 6}}) {
			t.Errorf("as %s, the result is %+v", side, result)
		}
		if recap := recapOf(tb); !maps.Equal(recap.Stars, map[string]int{"rivals/hilda": 2, goalSwift: 2}) || recap.Line.EN != "beat Hilda in 6 turns" {
			t.Errorf("as %s, the recap is %+v", side, recap)
		}
	}
}

func TestWhatRivalsSayFitsItsPlace(t *testing.T) {
	const width, height = 33 - 8, 2
	for _, r := range rivals {
		for _, text := range []say.Text{r.style, r.hello, r.gloat, r.wince, r.won, r.lost} {
			if len(ui.Wrap(text.EN, width)) > height || len(ui.Wrap(text.KO, width)) > height || ui.Width(r.face) > 7 {
				t.Errorf("%s: %+v does not fit", r.id, text)
			}
		}
	}
}

func TestGoalsOfTheReleasedModes(t *testing.T) {
	for _, tc := range []struct {
		mode, turns string
		want        map[string]int
	}{
		{modeCPU, quickWin, map[string]int{"cpu/easy": 1, goalSwift: 2}},
		{modeCPU, "resign", nil},
		{modeCPU, "f2f3 g9g8 f3f4 g8g7 f4f5 f9f8:f7 f5g5 g7g6 g5g6:f7 resign", map[string]int{"cpu/easy": 1, goalSwift: 2, goalDouble: 1}},
		{modeVersus, quickWin, map[string]int{goalVersus: 2}},
		{modeVersus, "a2a3 resign", nil},
		{modeHotseat, quickWin, nil},
	} {
		tb := newTable(t, tc.mode, nil, 0)
		if playTurns(t, tb, tc.turns); !maps.Equal(recapOf(tb).Stars, tc.want) {
			t.Errorf("%s, %s: stars %v, want %v", tc.mode, tc.turns, recapOf(tb).Stars, tc.want)
		}
	}
}

func TestHintsAndTakebacksUnrankAMatch(t *testing.T) {
	for _, key := range []ui.Key{"i", "u"} {
		tb := newTable(t, modeCPU, nil, 0)
		wantRefusal(t, tb, 0, moveTakeback, "no turn to take back")
		turns := strings.Fields(quickWin)
		playTurns(t, tb, strings.Join(turns[:10], " "))
		if tb.Press(key); !strings.Contains(tb.Question.EN, "no rank or stars") {
			t.Fatalf("%s asks %q", key, tb.Question.EN)
		}
		tb.Press("y")
		tb.Wait(0)
		if v := viewOf(tb); key == "i" && v.Hint != "c10d10" || key == "u" && (v.Played != 8 || v.Lives[rules.Black] != 2) {
			t.Fatalf("after %s the view is %+v", key, v)
		}
		playTurns(t, tb, strings.Join(turns[viewOf(tb).Played:], " "))
		wantEnd(t, tb, rules.CastleFell, games.Win, 0)
		if recap := recapOf(tb); !recap.Helped || len(recap.Stars) > 0 {
			t.Errorf("after %s the recap is %+v", key, recap)
		}
	}
}

func TestAidsHaveLimits(t *testing.T) {
	for _, mode := range []string{modeVersus, modeHotseat} {
		tb := newTable(t, mode, nil, 0)
		playTurns(t, tb, "a2a3 a9a8")
		wantRefusal(t, tb, 0, moveHint, "against a CPU")
		wantRefusal(t, tb, 0, moveTakeback, "against a CPU")
	}
	tb := newTable(t, modeCPU, nil, 0)
	wantRefusal(t, tb, 0, hintPrefix+"a2a3", "not a turn")
	for range mostTakebacks {
		playTurns(t, tb, "a2a3")
		if err := tb.Apply(0, moveTakeback); err != nil || viewOf(tb).Played != 0 {
			t.Fatal(err)
		}
	}
	playTurns(t, tb, "a2a3")
	wantRefusal(t, tb, 0, moveTakeback, "50 takebacks")
}

func TestAReviewFindsTheBlunderAndOffersItAgain(t *testing.T) {
	tb := newTable(t, modeHotseat, nil, 0)
	playTurns(t, tb, quickWin)
	tb.Press("r")
	wantText(t, tb, "Looking at turn 1 of 6")
	tb.RunJob()
	if tb.Press(ui.Esc); !tb.RunJob() || tb.RunJob() {
		t.Fatal("a closed review must finish its piece and ask for no more")
	}
	for tb.Press("r"); tb.RunJob(); {
	}
	r := tb.Screen.(*screen).review
	if len(r.mattered) != keyTurns || r.appraisals[len(r.turns)].white != 1 {
		t.Fatalf("the turns that mattered are %v, in %+v", r.mattered, r.appraisals)
	}
	// On its fifth turn, Black let the castle fall.
	tb.Press(ui.BackTab)
	wantText(t, tb, "Who stood better", "▸5 Black: blunder", "Played: The Knight stepped to g6.", "Better if the ")
	if winners := tactics.Winners(r.game.After(*r.plan), 1); len(winners) > 0 {
		t.Errorf("the better turn, %v, loses to %v", *r.plan, winners)
	}

	tb.Press("p")
	setup := gametest.NewSetup(t, Game, tb.Practiced.Mode, tb.Practiced.Options, games.Seed{})
	setup.From, setup.Practice = tb.Practiced.From, true
	again := gametest.NewTable(t, Game, setup, games.Seed{}, 0)
	if v := viewOf(again); v.game.Position != r.game.Position || v.Side != rules.Black || len(again.State.Moves(0)) == 0 {
		t.Errorf("practice begins at %+v", v)
	}
	setup.From = "a2a4"
	if _, err := Game.New(setup, games.Seed{}); err == nil {
		t.Error("practice began after an illegal turn")
	}
}

// BenchmarkReview reviews the first 60 turns of a CPU match.
func BenchmarkReview(b *testing.B) {
	var turns []rules.Turn
	for _, item := range builtIn()[0].Items {
		if opening, _ := rules.ParseOpening(item.Data[2:]); len(opening) >= 60 {
			turns = opening[:60]
		}
	}
	for b.Loop() {
		for a := (analysis{turns: turns}); !a.done(); {
			a.appraisals = append(a.appraisals, appraise(b.Context(), turns, len(a.appraisals))...)
		}
	}
}
