package term

import (
	"context"
	"io"
	"runtime"
	"runtime/debug"
	"sync/atomic"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
)

// writes passes on each write.
type writes chan string

func (w writes) Write(p []byte) (int, error) {
	w <- string(p)
	return len(p), nil
}

func TestAKeyNeedsNoTurnToBeAnswered(t *testing.T) {
	turn := <-otherTurns.next // as if the server were too busy for any animation
	defer func() { otherTurns.next <- turn }()
	in, keyboard := io.Pipe()
	defer keyboard.Close()
	frames, waiting := make(writes, 2), make(chan struct{}, 2)
	r := &rig{update: func(tea.Msg) tea.Cmd { waiting <- struct{}{}; return nil }}
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- Run(ctx, &Client{In: in, Out: frames}, func(*Terminal) Model { return r }) }()

	<-waiting
	equal(t, len(frames), 0)
	_, _ = io.WriteString(keyboard, "a")
	<-frames
	equal(t, observed{msgs: r.seen.msgs}.said(), "tea.WindowSizeMsg{80 24} a")
	cancel()
	equal(t, <-ended, nil)
}

func TestASongDoesNotWaitBehindOtherAnimations(t *testing.T) {
	r := &rig{draw: func() Output {
		o := animation()
		o.Realtime = true
		return o
	}}
	r.run(t, func(t *testing.T) {
		turn := <-otherTurns.next
		defer func() { otherTurns.next <- turn }()
		r.after(0)
		equal(t, r.after(time.Second).frames, 30)
	})
}

func TestFramesAreSkippedOnlyWhileManyComeLate(t *testing.T) {
	l := load{collectorRuns: func() bool { return false }}
	now := time.Now()
	for _, step := range []struct {
		name               string
		perSecond, seconds int
		lateOfTen          int
		skipped            int32
	}{
		{"a few players on a machine that stalls", 100, 60, 10, 0},
		{"a crowd that is served in time", 2000, 60, 1, 0},
		{"a crowd that is not", 2000, 1, 8, mostSkipped},
		{"near the limit", 1000, 60, 3, mostSkipped},
		{"calm for a while", 1000, 3, 0, 1},
		{"calm for longer", 10, 2, 0, 0},
	} {
		for turn := range step.perSecond * step.seconds {
			now = now.Add(time.Second / time.Duration(step.perSecond))
			if turn%10 < step.lateOfTen {
				l.note(now.Add(-2*lateTurn), now)
			} else {
				l.note(now, now)
			}
		}
		if got := l.skipped.Load(); got != step.skipped {
			t.Errorf("%s: %d skipped, want %d", step.name, got, step.skipped)
		}
	}
}

func TestTheRushAfterOneStallSkipsNoFrames(t *testing.T) {
	l := load{collectorRuns: func() bool { return false }}
	now := time.Now()
	for turn := range 10_000 {
		if turn >= 5000 && turn < 5000+turnsJudged*2 {
			l.note(now.Add(-2*lateTurn), now)
		} else {
			now = now.Add(200 * time.Microsecond)
			l.note(now, now)
		}
		if l.skipped.Load() > 0 {
			t.Fatalf("frames are skipped after turn %d", turn)
		}
	}
}

func TestOnlyABusyServerSkipsFramesForACollection(t *testing.T) {
	var collecting bool
	l, now := load{collectorRuns: func() bool { return collecting }}, time.Now()
	for _, step := range []struct {
		name       string
		perSecond  int // for each processor
		collecting bool
		skipped    int
	}{
		{"a few players", 100, true, 0},
		{"a crowd", 1000, false, 0},
		{"a crowd, as a collection begins", 1000, true, mostSkipped},
		{"with the fewer frames that leaves", 250, true, mostSkipped},
		{"as it ends", 250, false, 0},
	} {
		collecting = step.collecting
		for end := now.Add(3 * collectorCheck); now.Before(end); now = now.Add(time.Second / time.Duration(step.perSecond*runtime.GOMAXPROCS(0))) {
			l.note(now, now)
		}
		if got := l.skip(); got != step.skipped {
			t.Errorf("%s: %d skipped, want %d", step.name, got, step.skipped)
		}
	}
}

// This depends on how Go counts its pauses, so an upgrade could break it.
func TestACollectionIsSeenWhileItRuns(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	type link struct{ next *link }
	var chain *link // which only one thread at a time can follow
	for range 1 << 20 {
		chain = &link{chain}
	}
	var c collector
	for seen, tries := false, 0; !seen; tries++ {
		if tries == 200 {
			t.Fatal("no collection was seen")
		}
		equal(t, c.running(), false)
		var ended atomic.Bool
		go func() { runtime.GC(); ended.Store(true) }()
		for !ended.Load() {
			seen = c.running() || seen
			runtime.Gosched()
		}
	}
	equal(t, c.running(), false)
	runtime.KeepAlive(chain)
}

func TestADancersKeyIsStampedWithItsArrivalAtTheMachine(t *testing.T) {
	r := &rig{draw: func() Output { return Output{Realtime: true} }}
	r.run(t, func(t *testing.T) {
		r.client.SinceArrival = func() time.Duration { return 200 * time.Millisecond }
		r.after(0)
		r.send("a")
		equal(t, time.Since(r.after(0).msgs[0].(InputMsg)[0].At), 200*time.Millisecond)
	})
}
