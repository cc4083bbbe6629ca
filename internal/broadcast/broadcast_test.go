package broadcast

import (
	"testing"
	"time"
)

func TestTheLineCountsDown(t *testing.T) {
	began := time.Date(2030, 1, 31, 12, 0, 0, 0, time.UTC)
	state := State{Announcement: Announcement{"100%d new", began}, Drain: Drain{began, began.Add(150 * time.Second)}}
	for _, c := range []struct {
		after, changesIn time.Duration
		guest            bool
		want             string
	}{
		{0, 30 * time.Second, false, "Restart in 3 min. Your matches will wait. 100%d new"},
		{50 * time.Second, 10 * time.Second, false, "Restart in 2 min. Your matches will wait. 100%d new"},
		{90 * time.Second, time.Second, true, "Restart in 60 s. Keep your progress in the profile."},
		{149500 * time.Millisecond, 500 * time.Millisecond, false, "Restart in 1 s. Your matches will wait."},
	} {
		if text, changesIn := state.Line(began.Add(c.after), c.guest); text.EN != c.want || changesIn != c.changesIn {
			t.Errorf("after %v: %q for %v, want %q for %v", c.after, text.EN, changesIn, c.want, c.changesIn)
		}
	}
	state.Drain = Drain{}
	if text, changesIn := state.Line(began.Add(shownFor), false); !text.IsZero() || changesIn != 0 {
		t.Errorf("an old announcement gives %q for %v", text.EN, changesIn)
	}
}
