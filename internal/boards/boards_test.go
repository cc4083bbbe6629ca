package boards

import (
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

func TestAScoreAgreesWithItsUnit(t *testing.T) {
	for _, c := range []struct {
		score  int64
		unit   say.Text
		en, ko string
	}{
		{1, say.T("levels", "레벨"), "1 level", "1레벨"},
		{1, say.T("tries", "번"), "1 try", "1번"},
		{1, say.T("pushes", "번"), "1 push", "1번"},
		{1, say.T("in a row", "연승"), "1 in a row", "1연승"},
		{1200, say.T("points", "점"), "1,200 points", "1,200점"},
		{2, say.Text{EN: "guesses"}, "2 guesses", "2 guesses"},
		{1, say.Text{}, "1", "1"},
	} {
		if got := Score(&games.Board{Unit: c.unit}, c.score); got.In(say.English) != c.en || got.In(say.Korean) != c.ko {
			t.Errorf("got %q and %q, want %q and %q", got.EN, got.In(say.Korean), c.en, c.ko)
		}
	}
}
