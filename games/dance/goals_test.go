package dance

import (
	"maps"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/gametest"
)

func TestStarsForRows(t *testing.T) {
	for _, test := range []struct {
		mode string
		rows int
		want map[string]int
	}{
		{classicMode, 9, nil},
		{classicMode, 15, map[string]int{"classic/combo": 1, "classic/sprint": 3}},
		{beatMode, 10, map[string]int{"beat/combo": 2, "beat/rows": 1}},
		{dailyMode, 20, map[string]int{"daily/rows": 2}},
	} {
		tb := newTable(t, test.mode)
		tb.clear(test.rows)
		if got := tb.State.(games.Recapper).Recap(0).Stars; !maps.Equal(got, test.want) {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}

func TestADailyThatIsLeftAloneDoesNotRank(t *testing.T) {
	for name, test := range map[string]struct {
		before  func(table)
		entries int
	}{
		"left alone":     {func(table) {}, 0},
		"one key":        {table.stumble, 1},
		"paused through": {func(tb table) { tb.awaitRow(); tb.pause(t) }, 1},
	} {
		tb := newTable(t, dailyMode)
		test.before(tb)
		tb.Wait(time.Minute)
		if result, over := tb.State.Result(); !over || len(result.Entries) != test.entries {
			t.Errorf("%s: got %+v", name, result)
		}
	}
}

func TestARecordIsCheered(t *testing.T) {
	tb := newTable(t, beatMode)
	tb.RecordView = view{Score: 20}
	tb.Screen = Game.NewScreen(tb)
	tb.Wait(0)
	tb.clear(3)
	tb.Wait(time.Minute)
	if text := tb.Text(); !strings.Contains(text, "Top of the board!") || strings.Contains(text, "Miss") {
		t.Error(text)
	}
}

func TestBetterStandInsScoreMore(t *testing.T) {
	for _, mode := range Game.Modes {
		var totals [games.Expert + 1]int64
		for skill := range games.Expert + 1 {
			for i := range byte(5) {
				seed := games.Seed{i}
				state, _, err := Game.Autoplay(t.Context(), gametest.NewSetup(t, Game, mode.ID, nil, seed), seed, skill, games.Seed{1, i}.Rand())
				if err != nil {
					t.Fatal(err)
				}
				result, _ := state.Result()
				totals[skill] += result.Seats[0].Score
			}
		}
		if t.Log(mode.ID, totals); totals[0] <= 0 || totals[0] >= totals[1] || totals[1] >= totals[2] {
			t.Errorf("%s: five runs at each skill total %v", mode.ID, totals)
		}
	}
}
