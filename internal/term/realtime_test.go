package term

import (
	"bytes"
	"testing"
	"time"

	"arcade.host/arcade/games/kit/ui"
)

func TestAGameInRealTimeSendsOnlyTheCellsThatChange(t *testing.T) {
	var out bytes.Buffer
	p := painter{out: &out}
	for _, rows := range [][]ui.Row{rowsOf("score 19   ▄█▄", "still"), rowsOf("score 20   ▀█", "still")} {
		out.Reset()
		_, _ = p.paint(Output{Frame: ui.Frame{Rows: rows}, Realtime: true}, 2, time.Time{})
	}
	equal(t, out.String(), unwrapped("\x1b[1;7H20   ▀\x1b[C "))
}

func TestOnlyAConnectionThatNeverKeepsUpIsSlow(t *testing.T) {
	const timely, late = 50 * time.Millisecond, 400 * time.Millisecond
	type ping struct {
		bytes int
		trip  time.Duration
	}
	for name, c := range map[string]struct {
		pings []ping
		slow  bool
	}{
		"slow":             {[]ping{{0, timely}, {1200, late}, {300, timely}, {900, late}}, true},
		"one hiccup":       {[]ping{{0, timely}, {1200, late}, {300, timely}}, false},
		"fast, but uneven": {[]ping{{4000, timely}, {1200, late}, {900, late}, {900, late}}, false},
	} {
		now := time.Now()
		p := pacer{pinged: now}
		for _, ping := range c.pings {
			now = now.Add(late)
			p.painted(ping.bytes, false, true)
			p.ping(now)
			p.answered(ping.trip)
		}
		if p.slow != c.slow {
			t.Errorf("%s: slow is %v", name, p.slow)
		}
	}
}
