package pushpush

import (
	"context"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/games/pushpush/internal/level"
)

func hintOf(t *testing.T, tb *gametest.Table) hintView {
	t.Helper()
	play(t, tb, "hint")
	tb.Wait(0)
	return *viewOf(tb).Hint
}

// This is the proof that every built-in level can be solved: by the rules, from hints alone.
func TestHintsSolveEveryBuiltInLevel(t *testing.T) {
	easier := 0
	for _, pack := range builtIn() {
		var halves [2]int
		for i, item := range pack.Items {
			s, _ := newState(setupOf(item), games.Seed{})
			thoughts := followHints(t, s.(*state))
			if thoughts != 1 {
				t.Errorf("%s took %d searches, but the first solution should be kept", item.Title.EN, thoughts)
			}
			halves[2*i/len(pack.Items)] += s.(*state).now.Pushed()
		}
		for _, pushes := range halves {
			if pushes <= easier {
				t.Errorf("ten levels of %s take %d pushes, and the ten before them %d", pack.Name, pushes, easier)
			}
			easier = pushes
		}
	}
}

func followHints(t *testing.T, s *state) (thoughts int) {
	apply := func(seat games.Seat, move games.Move) {
		if _, err := s.Apply(seat, move, 0); err != nil || s.now.Pushed() > 200 {
			t.Fatalf("%s after %d pushes: %v\n%s", move, s.now.Pushed(), err, s.now)
		}
	}
	for !s.now.Solved() {
		apply(0, moveHint)
		due, _ := s.Due()
		if due.Move == "" {
			due.Move = think(t.Context(), games.Question{View: s.View(games.Clock)})
			thoughts++
		}
		apply(games.Clock, due.Move)
		hint := s.View(0).(view).Hint
		if hint.Status != hintFound {
			t.Fatalf("the hint is %s for\n%s", hint.Status, s.now)
		}
		path, _ := s.now.Approach(level.Push{Ball: hint.Ball.square(s.now.Level), Dir: level.Letter(hint.Push[0]).Dir()})
		for _, d := range path {
			apply(0, stepMove(d))
		}
	}
	return thoughts
}

func TestBuiltInLevelsAreSixtyAndAllDifferent(t *testing.T) {
	seen, taught := map[string]bool{}, 0
	for _, pack := range builtIn() {
		for _, item := range pack.Items {
			if item.Title.KO == "" || pack.Title.KO == "" || seen[item.Key()] || seen[item.Title.EN] {
				t.Errorf("%+v in %s lacks its Korean, or repeats another", item.Title, pack.Name)
			}
			seen[item.Key()], seen[item.Title.EN] = true, true
			if !lessons[item.Title.EN].IsZero() {
				taught++
			}
		}
	}
	if len(seen) != 2*60 || taught != len(lessons) {
		t.Errorf("%d levels, %d of them with a lesson", len(seen)/2, taught)
	}
}

func TestAHintHoldsUntilABallMoves(t *testing.T) {
	tb := tableOf(t, yard)
	if hint := hintOf(t, tb); hint.Status != hintFound || *hint.Ball != (point{3, 2}) || hint.Push != "r" {
		t.Fatalf("got %+v", hint)
	}
	if play(t, tb, "d,r,r").Hint == nil || play(t, tb, "u").Hint != nil {
		t.Error("walking should keep the hint, and a push end it")
	}
	if hint := hintOf(t, tb); hint.Status != hintUnsolvable {
		t.Errorf("with the ball on the wall: %+v", hint)
	}
	if play(t, tb, "undo"); hintOf(t, tb).Status != hintFound {
		t.Error("no hint after the undo")
	}
}

func TestTheClockAnswersOnlyWhatWasAskedAndTruly(t *testing.T) {
	tb := tableOf(t, yard)
	for _, c := range []struct {
		seat games.Seat
		move games.Move
		ok   bool
	}{
		{games.Clock, "found rRR", false},
		{0, "hint", true}, {0, "u", true}, {games.Clock, "timeout", false},
		{0, "hint", true}, {games.Clock, "found", false}, {games.Clock, "found drR", false}, {games.Clock, "r", false},
		{games.Clock, "found drRR", true},
	} {
		if err := tb.Apply(c.seat, c.move); (err == nil) != c.ok {
			t.Fatalf("%+v: %v", c, err)
		}
	}
}

func TestAHintOutOfTimeSaysSo(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if move := think(ended, games.Question{View: viewOf(tableOf(t, yard))}); move != "timeout" {
		t.Errorf("got %q", move)
	}
}
