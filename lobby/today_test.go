package lobby

import (
	"strings"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
)

func TestALongResultKeepsItsRankInToday(t *testing.T) {
	t.Parallel()
	r := enter(t, newArcade(t), "mina")
	r.choose("Today")
	song := &r.progress.today.Dailies[1]
	song.Done, song.Line, song.Rank = true, say.Raw("A 89.72%, full combo"), 12
	for width, want := range map[int]string{ui.LeastWidth: "A 89.72% #12", ui.FullWidth: "A 89.72% #12", 110: "A 89.72%, full combo #12"} {
		r.resize(width, ui.FullHeight)
		if text := r.text(); !strings.Contains(text, want) || strings.Contains(text, "…") {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestOnlyBeatingSomeoneIsADailysRecord(t *testing.T) {
	t.Parallel()
	in, mode := newArcade(t), dance.Game.Mode("daily-song")
	for i, name := range []string{"mina", "juno"} {
		r := enter(t, in, name)
		r.settle(dance.Game, mode, 0, []games.Entry{{Board: mode.Board, Score: int64(50_00 + i)}})
		history, err := r.Host.History(r.me.ID, 1)
		check(t, err)
		if earned := history[0].Seats[0].Earned[0]; earned.Record != (i > 0) {
			t.Errorf("%s earned %+v", name, earned)
		}
	}
}

func TestThePracticeOfAPartLeadsBackToTheWhole(t *testing.T) {
	t.Parallel()
	r := enter(t, newArcade(t), "mina")
	r.begin(match.Request{Game: dance.Game, Mode: dance.Game.Mode("daily-song"), Practice: true, From: "10000"})
	r.press("x", "y")
	r.waitFor("enter from the start")
	r.press(ui.Enter)
	r.waitFor("x resign")
	if s := r.playing().now; s.Practice || s.Setup.From != "" || s.Mode != "daily-song" {
		t.Errorf("Enter began %+v", s.Setup)
	}
}

func TestSomeoneWhoLeftDuringTodayComesBackToIt(t *testing.T) {
	t.Parallel()
	in := newArcade(t)
	r := enter(t, in, "mina")
	r.choose("Today")
	r.press(ui.Enter, "g", "x", "y")
	r.waitFor("next: Dance Dance")

	r = enter(t, in, "mina")
	r.waitFor("▸ Today")
	r.press(ui.Enter, ui.Enter)
	r.waitFor("Song of the day")
}
