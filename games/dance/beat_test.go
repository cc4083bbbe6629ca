package dance

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance/internal/latency"
	"arcade.host/arcade/games/kit/ui"
)

func TestGradesAreTheSameAtEveryDistance(t *testing.T) {
	grades := map[millis]grade{0: perfect, 60: perfect, 61: great, 110: great, 111: good, 170: good, 171: miss}
	for _, line := range []struct{ roundTrip, offset millis }{{0, 0}, {80, 0}, {250, -40}, {0, -150}, {400, 150}} {
		for off, want := range grades {
			for _, late := range []millis{off, -off} {
				tb := newTable(t, beatMode)
				tb.Lag = line.roundTrip.duration()
				tb.SetPref(latency.OffsetPref, fmt.Sprint(line.offset))
				tb.play(line.roundTrip + line.offset + late)
				if got := tb.view().Last; got.Grade != want || got.Late != late {
					t.Errorf("%+v, %d ms late: got %+v, want %s", line, late, got, want)
				}
			}
		}
	}
}

func TestCorrectionsAreCapped(t *testing.T) {
	tb := newTable(t, beatMode)
	tb.Lag = 500 * time.Millisecond
	tb.SetPref(latency.OffsetPref, "9999")
	tb.play(650)
	if got := tb.view().Last.Late; got != 100 {
		t.Errorf("%d ms late, want 100", got)
	}
}

func TestRoundTripIsFixedForARow(t *testing.T) {
	tb := newTable(t, beatMode)
	tb.awaitRow()
	tb.Lag = 100 * time.Millisecond
	for _, want := range []millis{100, 0} {
		if tb.play(100); tb.view().Last.Late != want {
			t.Errorf("got %+v, want %d ms late", tb.view().Last, want)
		}
	}
}

func TestHitTimesAreBounded(t *testing.T) {
	tb := newTable(t, beatMode)
	tb.typeRow()
	now := tb.clock()
	for _, move := range []games.Move{
		hitAt(now - latency.LongestDelay - 1), hitAt(now + 251),
		"hit ", "hit soon", "hit -9223372036854775808", "hit 99999999999999999999",
	} {
		if err := tb.Apply(0, move); !errors.Is(err, errHitTime) {
			t.Errorf("%q: got %v", move, err)
		}
	}
}

func TestPoints(t *testing.T) {
	tb := newTable(t, beatMode)
	for i, test := range []struct {
		late   millis
		points int64
	}{{0, 10}, {0, 10}, {0, 10}, {0, 40}, {0, 40}, {100, 14}, {0, 30}, {-150, 12}} {
		if tb.play(test.late); tb.view().Last.Points != test.points {
			t.Errorf("row %d: got %+v, want %d points", i+1, tb.view().Last, test.points)
		}
	}
	if v := tb.view(); v.Score != 166 || v.BestCombo != 5 || v.Beat.Grades != (tally{6, 1, 1}) {
		t.Errorf("got %+v, %+v", v, v.Beat)
	}
}

func TestRowsGrowAndTheTempoRises(t *testing.T) {
	tb := newTable(t, beatMode)
	tb.awaitRow()
	marked := 0
	for cleared := range 60 {
		v := tb.view()
		beats := v.Beat.First.placeOf(v.target()).number - v.Beat.First.Number*beatsPerBar + 1
		if len(v.Arrows) != min(cleared/3+1, 11) || (beats == 8) != (len(v.Arrows) >= 5) {
			t.Fatalf("after %d rows: %d arrows in %d beats", cleared, len(v.Arrows), beats)
		}
		if slices.Contains(v.Marked, true) {
			if marked++; cleared < firstMarkedStep {
				t.Fatalf("a marked arrow after only %d rows", cleared)
			}
		}
		if tb.clear(1); !reflect.DeepEqual(tb.view().row, v.Beat.Next) {
			t.Fatalf("the preview was %v, but the row is %v", v.Beat.Next, tb.view().row)
		}
	}
	if v := tb.view(); marked < 30 || v.Cleared != 60 || v.Beat.First.tempo() != 181 {
		t.Errorf("%d rows with marks, %d cleared, at %d bpm", marked, v.Cleared, v.Beat.First.tempo())
	}
}

func TestMarkedArrowsWantTheOppositeKey(t *testing.T) {
	r := row{Arrows: []arrow{up, down, left, right, up}, Marked: []bool{true, true, true, true, false}}
	if r.answeredBy(r.Arrows) || !r.answeredBy([]arrow{down, up, right, left, up}) {
		t.Error("the marks are not obeyed")
	}
}

func TestAMissShowsAtOnceButIsCalledLate(t *testing.T) {
	tb := newTable(t, beatMode)
	tb.Lag = 80 * time.Millisecond
	tb.typeRow()
	lastChance := tb.view().target() + goodWindow
	for _, test := range []struct {
		at    millis
		shown bool
		lives int
	}{{lastChance + 80, false, 3}, {lastChance + 81, true, 3}, {lastChance + latency.LongestDelay - 1, true, 3}, {lastChance + latency.LongestDelay, true, 2}} {
		tb.waitUntil(test.at)
		if text := tb.Text(); strings.Contains(text, "♥ ♥ ♡") != test.shown || tb.view().Lives != test.lives {
			t.Errorf("%+v: %d lives\n%s", test, tb.view().Lives, text)
		}
	}
}

func TestKeysGoToTheRowTheyWereMeantFor(t *testing.T) {
	tb := newTable(t, beatMode)
	tb.Lag = 250 * time.Millisecond
	tb.awaitRow()
	next := tb.view().Beat.Next
	tb.clear(1)
	tb.Press(ui.Space, ui.Key(next.wants(0))) // a bounce, and an arrow read from the preview
	if v := tb.view(); v.Lives != 3 || !v.answeredBy(v.Typed) {
		t.Fatalf("after typing ahead: %+v", v)
	}

	// A slow player is still typing as the row goes by, and on until the next one reaches them.
	tb.waitUntil(tb.view().target() + goodWindow + 251)
	for t := tb.view().Beat; !t.CountIn || tb.clock() < t.dealtAt()+250; t = tb.view().Beat {
		tb.Press(ui.ArrowUp)
		tb.Wait(20 * time.Millisecond)
	}
	if v := tb.view(); v.Lives != 2 || v.Last.Fault != noHit || len(v.Typed) != 0 || !tb.Notice.IsZero() {
		t.Errorf("after typing late: %+v, notice %q", v, tb.Notice.EN)
	}
}

func TestPausingIsNoEscape(t *testing.T) {
	intoBar := func(tb table) { tb.waitUntil(tb.view().Beat.First.At) }
	for _, test := range []struct {
		name         string
		before       func(table)
		lives, combo int
	}{
		{"between rows", func(table) {}, 3, 2},
		{"in a row", intoBar, 3, 0},
		{"after a wrong arrow", table.stumble, 2, 0},
		{"after the beat", func(tb table) { tb.waitUntil(tb.view().target() + goodWindow + 1) }, 2, 0},
	} {
		t.Run(test.name, func(t *testing.T) {
			tb := newTable(t, beatMode)
			tb.clear(2)
			test.before(tb)
			for range 2 { // the second, in the count-in, costs nothing more
				tb.pause(t)
			}
			v := tb.view()
			if v.Lives != test.lives || v.Combo != test.combo || v.Rows != 3 || len(v.Arrows) != 0 {
				t.Errorf("got %+v, want %d lives, combo %d and no row", v, test.lives, test.combo)
			}
			if got := v.Beat.First.previous().At; got != tb.clock() {
				t.Errorf("the count-in starts at %d, want %d", got, tb.clock())
			}
		})
	}
}

func (tb table) pause(t *testing.T) {
	if err := tb.Apply(games.Clock, resumeMove); err != nil {
		t.Fatal(err)
	}
}

func TestDailyRowsDoNotDependOnThePlayer(t *testing.T) {
	var rows []row
	flawless := newTable(t, dailyMode)
	for range 30 {
		flawless.awaitRow()
		rows = append(rows, flawless.view().row)
		flawless.clear(1)
	}
	rapid.Check(t, func(rt *rapid.T) {
		tb := newTable(t, dailyMode)
		for i := 0; i < len(rows) && tb.view().Lives > 0; i++ {
			tb.awaitRow()
			was := tb.view()
			if !reflect.DeepEqual(was.row, rows[i]) {
				rt.Fatalf("row %d is %v, want %v", i+1, was.row, rows[i])
			}
			switch rapid.IntRange(0, 20).Draw(rt, "deed") {
			case 18:
				tb.pause(t)
				continue
			case 19:
				tb.waitUntil(was.target() + goodWindow + latency.LongestDelay)
			case 20:
				tb.play(-400)
			default:
				tb.play(millis(rapid.IntRange(-170, 170).Draw(rt, "late")))
			}
			if first := tb.view().Beat.First; was.Beat.First.holding(first.At) != first {
				rt.Fatalf("row %d moved the grid", i+1)
			}
		}
	})
}
