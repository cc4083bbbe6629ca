package dance

import (
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance/internal/latency"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

func drawPage(t *testing.T, page games.Panel, now time.Time) ui.Frame {
	t.Helper()
	var frame ui.Frame
	for _, look := range []ui.Look{{Lang: say.Korean, ASCII: true}, {}} {
		if frame = ui.Draw(40, 17, look, now, page.Draw); len(frame.Faults) > 0 {
			t.Fatal(frame.Faults)
		}
	}
	return frame
}

func TestCalibration(t *testing.T) {
	for _, test := range []struct {
		name        string
		lates       []millis // repeated
		saved, says string
	}{
		{"late", []millis{30, 40, 50}, "40", "Saved."},
		{"early", []millis{-70}, "-70", "-70 ms"},
		{"one stray tap", []millis{20, 20, 20, 20, 20, 280}, "20", "Saved."},
		{"beyond the limit", []millis{220}, "150", "at the limit"},
		{"uneven", []millis{-200, 0, 200}, "5", "Too uneven"},
	} {
		t.Run(test.name, func(t *testing.T) {
			tb := newTable(t, classicMode)
			tb.Lag = 250 * time.Millisecond
			tb.SetPref(latency.OffsetPref, "5")
			page, at := newCalibration(tb), tb.Now
			page.Handle(ui.Input{Key: ui.Space, At: at})
			for i := range tapsNeeded + 1 { // one too many
				at = tb.Now.Add(tb.Lag + (millis(i+1)*tapBeat + test.lates[i%len(test.lates)]).duration())
				drawPage(t, page, at)
				page.Handle(ui.Input{Key: ui.Space, At: at})
			}
			if text := gametest.Text(drawPage(t, page, at)); tb.Pref(latency.OffsetPref) != test.saved || !strings.Contains(text, test.says) {
				t.Errorf("saved %q, want %q and %q in\n%s", tb.Pref(latency.OffsetPref), test.saved, test.says, text)
			}
			if page.Handle(ui.Input{Key: "0", At: at}); latency.Offset(tb) != 0 {
				t.Error("0 does not reset")
			}
		})
	}
}

func TestCalibrationStopsWhenLeftAlone(t *testing.T) {
	tb := newTable(t, classicMode)
	page := newCalibration(tb)
	page.Handle(ui.Input{Key: ui.Space, At: tb.Now})
	if drawPage(t, page, tb.Now).Next.IsZero() || !drawPage(t, page, tb.Now.Add(tapPatience)).Next.IsZero() {
		t.Error("the marker should move at first, and then rest")
	}
}
