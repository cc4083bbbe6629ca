package term

import (
	"testing"
	"time"
)

func TestTrimKeepsWhatIsShown(t *testing.T) {
	const red, blue, end = "\x1b[0;31m", "\x1b[0;34m", "\x1b[m"
	for _, c := range []struct {
		shown, row  string
		column      int
		style, rest string
	}{
		{"", red + "a" + end, 0, "", red + "a" + end},
		{red + "한\x1b[5C" + blue + "b" + end, red + "한\x1b[9C" + blue + "b" + end, 2, "", "\x1b[9C" + blue + "b" + end},
		{red + "a\x1b[5Cb" + end, red + "a\x1b[5Cc" + end, 1, red, "\x1b[5Cc" + end},
		{red + "a\x1b[5Cb" + end, red + "a" + end, 1, "", end},
		{red + "e" + end, red + "e\u0301" + end, 0, "", red + "e\u0301" + end},
	} {
		if column, style, rest := trim([]byte(c.shown), []byte(c.row)); column != c.column || string(style) != c.style || string(rest) != c.rest {
			t.Errorf("%q to %q: got %d, %q, %q", c.shown, c.row, column, style, rest)
		}
	}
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
