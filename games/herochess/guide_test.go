package herochess

import (
	"slices"
	"testing"

	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/games/kit/ui"
)

func openGuide(t *testing.T) (*gametest.Table, *guide) {
	tb := newTable(t, modeCPU, nil, 0)
	wantText(t, tb, "New here? Press g")
	tb.Press("g")
	return tb, tb.Screen.(*screen).guide
}

func TestTheGuideEndsWithACastleTaken(t *testing.T) {
	tb, g := openGuide(t)
	for _, lesson := range lessons {
		wantText(t, tb, lesson.title.EN, "Your task")
		for _, text := range lesson.solution {
			turn, _ := g.game.Parse(text)
			if !slices.Contains(g.game.Legal, turn) {
				t.Fatalf("%s: %s is not legal\n%s", lesson.title.EN, text, tb.Text())
			}
			for _, square := range clicksFor(g.game, turn) {
				drawEverywhere(t, tb)
				tb.Send(ui.Input{Key: ui.Click, Zone: int(square)})
			}
		}
		wantText(t, tb, "Well done")
		tb.Press(ui.Enter)
	}
	wantText(t, tb, "Your turn.")
	if g.game.Ending() != rules.CastleFell || tb.Pref(prefLearned) != yes || viewOf(tb).Played != 0 {
		t.Errorf("want the castle down, the player marked as taught, and the match untouched")
	}
}

func TestAMissedLessonComesBackWithHints(t *testing.T) {
	tb, _ := openGuide(t)
	tb.Press(ui.Enter, ui.ArrowDown, ui.Enter)
	wantText(t, tb, "Not quite")
	tb.Press(ui.Enter)
	wantText(t, tb, "Hint: pick d4")
	tb.Press(ui.Enter)
	wantText(t, tb, "Hint: pick d5")
	tb.Press("]")
	wantText(t, tb, "2/9", "Select one of")
	tb.Press(ui.Esc)
	wantText(t, tb, "New here?")
}
