package term

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// rig is a model, and the line and terminal that it runs on, all on synctest's clock.
type rig struct {
	// Set before start.
	trip      time.Duration
	bandwidth int // bytes a second; 0 for no limit
	mute      bool
	idle      time.Duration
	charge    func(time.Time) time.Duration
	update    func(tea.Msg) tea.Cmd
	draw      func() Output

	client   *Client
	terminal *Terminal
	keyboard *io.PipeWriter
	cancel   context.CancelCauseFunc
	result   chan error

	mu       sync.Mutex
	seen     observed
	lineFree time.Time
}

type observed struct {
	msgs          []tea.Msg
	written       string
	frames, pings int
	worstQueue    time.Duration // that a frame waited for the line
}

// run starts the model, and stops it after the test.
func (r *rig) run(t *testing.T, test func(t *testing.T)) {
	synctest.Test(t, func(t *testing.T) {
		in, keyboard := io.Pipe()
		ctx, cancel := context.WithCancelCause(t.Context())
		r.keyboard, r.cancel, r.result = keyboard, cancel, make(chan error, 1)
		r.client = &Client{In: in, Out: r, Term: "xterm", Idle: r.idle, Ping: r.ping, Charge: r.charge}
		go func() {
			r.result <- Run(ctx, r.client, func(t *Terminal) Model { r.terminal = t; return r })
		}()
		synctest.Wait()
		test(t)
		cancel(nil)
		_ = in.Close()
		time.Sleep(time.Hour) // for a ping under way
	})
}

func (r *rig) send(data string) { _, _ = io.WriteString(r.keyboard, data) }

// after lets time pass, and returns what happened since the last call.
func (r *rig) after(d time.Duration) observed {
	time.Sleep(d)
	synctest.Wait()
	r.mu.Lock()
	defer r.mu.Unlock()
	seen := r.seen
	r.seen = observed{}
	return seen
}

func (o observed) said() string { return strings.Join(describe(o.msgs...), " ") }

func (r *rig) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.seen.written += string(p[:min(len(p), 300)])
	r.seen.frames++
	if queue := max(time.Until(r.lineFree), 0); r.bandwidth > 0 {
		r.seen.worstQueue = max(r.seen.worstQueue, queue)
		r.lineFree = time.Now().Add(queue + time.Duration(len(p))*time.Second/time.Duration(r.bandwidth))
	}
	return len(p), nil
}

func (r *rig) ping() error {
	r.mu.Lock()
	r.seen.pings++
	queue := max(time.Until(r.lineFree), 0)
	r.mu.Unlock()
	if r.mute {
		return io.EOF
	}
	time.Sleep(queue + r.trip)
	return nil
}

func (*rig) Init() tea.Cmd  { return nil }
func (*rig) View() tea.View { panic("View is not for painting") }

func (r *rig) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	r.mu.Lock()
	r.seen.msgs = append(r.seen.msgs, msg)
	r.mu.Unlock()
	if r.update == nil {
		return r, nil
	}
	return r, r.update(msg)
}

func (r *rig) Output([]ui.Row) Output {
	if r.draw == nil {
		return Output{Frame: ui.Frame{Rows: rowsOf("still")}}
	}
	return r.draw()
}

// animation is 30 frames a second, of about 300 bytes as sent.
func animation() Output {
	now := time.Now()
	return Output{Frame: ui.Frame{Rows: rowsOf(fmt.Sprintf("%0290d", now.UnixNano())), Next: now.Add(time.Second / 30)}}
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestIdleIsFree(t *testing.T) {
	r := &rig{}
	r.run(t, func(t *testing.T) {
		first := r.after(0)
		equal(t, first.said(), "tea.WindowSizeMsg{80 24}")
		equal(t, first.frames, 1)
		later := r.after(time.Hour)
		equal(t, len(later.msgs)+later.frames+later.pings, 0)
	})
}

func TestPauses(t *testing.T) {
	for _, c := range []struct {
		first      string
		pause      time.Duration
		then, want string
	}{
		{"\x1b", 30 * time.Millisecond, "[A", "up"},
		{"\x1b", 30 * time.Millisecond, "OA", "up"},
		{"\x1b[", 300 * time.Millisecond, "A", "up"},
		{"\x1b", 120 * time.Millisecond, "[A", "up"},
		{"\x1b", 149 * time.Millisecond, "[A", "up"},
		{"\x1b", 200 * time.Millisecond, "[", "esc ["},
		{"\x1b", 20 * time.Millisecond, "q", ""},
		{"\x1b", 60 * time.Millisecond, "q", "esc q"},
		{"\x1b", 60 * time.Millisecond, "\x1b[A", "esc up"},
		{"\x1b\x1b", 100 * time.Millisecond, "q", "esc esc q"},
		{"\x1bO", time.Second, "q", "q"},
		{"\x1b[200~a", time.Second, "b\x1b[201~", `paste"ab"`},
		{"\x1b[200~a", 3 * time.Second, "b", "b"},
	} {
		r := &rig{}
		r.run(t, func(t *testing.T) {
			r.after(0)
			r.send(c.first)
			time.Sleep(c.pause)
			r.send(c.then)
			equal(t, r.after(0).said(), c.want)
		})
	}
}

func TestABusyModelGetsTrueTimesAndOneOfEachEvent(t *testing.T) {
	r := &rig{update: func(tea.Msg) tea.Cmd { time.Sleep(time.Second); return nil }}
	r.run(t, func(t *testing.T) {
		began := time.Now()
		for i := range 3 {
			r.send("a")
			r.terminal.Wake()
			r.client.Resize(100+i, 1000)
			time.Sleep(time.Millisecond)
		}
		seen := r.after(time.Minute)
		equal(t, strings.Count(seen.said(), "WakeMsg"), 1)
		equal(t, strings.Count(seen.said(), "WindowSizeMsg"), 2)
		var times []time.Duration
		for _, msg := range seen.msgs {
			if inputs, ok := msg.(InputMsg); ok {
				times = append(times, inputs[0].At.Sub(began))
			}
		}
		equal(t, fmt.Sprint(times), "[0s 1ms 2ms]")
	})
}

func TestCtrlLRepaints(t *testing.T) {
	r := &rig{}
	r.run(t, func(t *testing.T) {
		r.after(0)
		r.send("a\x0cb")
		seen := r.after(0)
		equal(t, seen.said(), "a b")
		equal(t, strings.HasSuffix(seen.written, wipe+unwrapped("\x1b[1Hstill")), true)
	})
}

func TestFastInputWaitsAndIsNotLost(t *testing.T) {
	r := &rig{}
	r.run(t, func(t *testing.T) {
		r.after(0)
		const keys = 20_000
		go r.send(strings.Repeat("\x1b[A", keys))
		early := strings.Count(r.after(time.Second).said(), "up")
		if early < inputBurst || early > inputBurst+inputsPerSecond+readSize {
			t.Errorf("%d keys in the first second", early)
		}
		equal(t, early+strings.Count(r.after(time.Minute).said(), "up"), keys)
	})
}

func TestAFarLineLosesNoFrames(t *testing.T) {
	r := &rig{draw: animation, trip: 250 * time.Millisecond}
	r.run(t, func(t *testing.T) {
		if seen := r.after(10 * time.Second); seen.frames < 300 || seen.pings > 41 {
			t.Errorf("%d frames and %d pings", seen.frames, seen.pings)
		}
	})
}

func TestAClientOverItsBudgetGetsFewerFramesButKeysAreAnswered(t *testing.T) {
	r := &rig{draw: animation, charge: func(time.Time) time.Duration { return time.Hour }}
	r.run(t, func(t *testing.T) {
		r.after(longestRest / 2)
		equal(t, r.after(10*longestRest).frames, 10)
		r.send("a")
		equal(t, r.after(time.Millisecond).frames, 1)
	})
}

func TestASlowLineSkipsFramesAndStaysCurrent(t *testing.T) {
	for _, bandwidth := range []int{1000, 2400, 4800, 8000} {
		r := &rig{draw: animation, trip: 80 * time.Millisecond, bandwidth: bandwidth}
		r.run(t, func(t *testing.T) {
			r.after(10 * time.Second)
			r.send("a")
			equal(t, slices.Contains(describe(r.after(0).msgs...), "a"), true)
			seen := r.after(time.Minute)
			t.Logf("%d bytes a second: %d frames, %d pings, %v behind", bandwidth, seen.frames, seen.pings, seen.worstQueue)
			if carried := 60 * bandwidth / 300; seen.worstQueue > time.Second || seen.frames < carried/3 {
				t.Error("that is too far behind, or too few")
			}
		})
	}
}

func TestPingsComeSoonerWhenFramesGrow(t *testing.T) {
	light := true
	r := &rig{trip: 80 * time.Millisecond, bandwidth: 2400, draw: func() Output {
		o := animation()
		if light {
			o.Frame.Next = time.Now().Add(time.Second / 2)
		}
		return o
	}}
	r.update = func(msg tea.Msg) tea.Cmd { _, key := msg.(InputMsg); light = light && !key; return nil }
	r.run(t, func(t *testing.T) {
		r.after(20 * time.Second)
		for r.after(10*time.Millisecond).pings == 0 { // the worst moment is just after one
		}
		r.send("a")
		if behind := r.after(time.Minute).worstQueue; behind > 3*time.Second {
			t.Errorf("%v behind", behind)
		}
	})
}

func TestAClientThatAnswersNoPingStillGetsFrames(t *testing.T) {
	r := &rig{draw: animation, mute: true}
	r.run(t, func(t *testing.T) {
		r.after(5 * time.Second)
		equal(t, r.after(time.Second).frames, 30)
	})
}

func TestRealtimeMeasuresTheRoundTrip(t *testing.T) {
	realtime := true
	r := &rig{trip: 80 * time.Millisecond, draw: func() Output { return Output{Realtime: realtime} }}
	r.update = func(msg tea.Msg) tea.Cmd { realtime = msg != WakeMsg{}; return nil }
	r.run(t, func(t *testing.T) {
		equal(t, r.after(500*time.Millisecond).pings, firstPings)
		equal(t, r.terminal.RoundTrip(), r.trip)
		equal(t, r.after(10*time.Second).pings, 10)
		r.terminal.Wake()
		equal(t, r.after(time.Minute).pings, 0)
	})
}

func TestOnlyKeysPutOffTheIdleGoodbye(t *testing.T) {
	for engaged, minutes := range map[bool]time.Duration{false: 30, true: 120} {
		r := &rig{idle: 30 * time.Minute, draw: func() Output {
			return Output{Engaged: engaged, Frame: ui.Frame{Next: time.Now().Add(time.Minute)}}
		}}
		r.run(t, func(t *testing.T) {
			r.after(20 * time.Minute)
			r.send("a")
			pressed := time.Now()
			r.after(20 * time.Minute)
			r.send("\x1b[?62c")
			equal(t, <-r.result, nil)
			equal(t, time.Since(pressed), minutes*time.Minute)
			equal(t, strings.Contains(r.after(0).written, fmt.Sprintf("for %d minutes", minutes)), true)
		})
	}
}

func TestLastWords(t *testing.T) {
	breaks := func() tea.Msg { panic("on purpose") }
	fine := func() tea.Msg { return nil }
	for name, c := range map[string]struct {
		onWake func(r *rig) tea.Cmd
		want   string
	}{
		"quit":                {func(*rig) tea.Cmd { return tea.Sequence(tea.Suspend, tea.Quit) }, "안녕\r\n"},
		"kick":                {func(r *rig) tea.Cmd { r.cancel(say.No("Out", "퇴장")); return nil }, "퇴장\r\n"},
		"hang-up":             {func(r *rig) tea.Cmd { r.cancel(io.EOF); return nil }, ""},
		"panic in Update":     {func(*rig) tea.Cmd { panic("on purpose") }, apology.KO + "\r\n"},
		"panic in Output":     {func(r *rig) tea.Cmd { r.draw = func() Output { panic("on purpose") }; return nil }, apology.KO + "\r\n"},
		"panic in a command":  {func(*rig) tea.Cmd { return breaks }, apology.KO + "\r\n"},
		"panic in a sequence": {func(*rig) tea.Cmd { return tea.Batch(fine, tea.Sequence(fine, breaks)) }, apology.KO + "\r\n"},
	} {
		r := &rig{draw: func() Output { return Output{Lang: say.Korean, Farewell: say.T("Bye", "안녕")} }}
		r.update = func(msg tea.Msg) tea.Cmd {
			if msg == (WakeMsg{}) {
				return c.onWake(r)
			}
			return nil
		}
		r.run(t, func(t *testing.T) {
			r.after(0)
			r.terminal.Wake()
			err := <-r.result
			if logged := err != nil && strings.Contains(err.Error(), "on purpose"); logged != strings.HasPrefix(name, "panic") {
				t.Errorf("%s: Run returned %v", name, err)
			}
			equal(t, r.after(0).written, leaveScreen+c.want)
			r.terminal.Wake()
			equal(t, r.after(time.Minute).said(), "")
		})
	}
}

func TestAReceiptHeadsTheFrameOfItsKeys(t *testing.T) {
	r := &rig{}
	r.run(t, func(t *testing.T) {
		r.after(time.Second)
		r.send("a" + Receipt)
		if got := r.after(time.Second); got.said() != "a" || got.frames != 1 || !strings.HasPrefix(got.written, Receipt) {
			t.Errorf("the model got %q, and %d frames were %q", got.said(), got.frames, got.written)
		}
		r.send("b")
		if got := r.after(time.Second); strings.Contains(got.written, Receipt) {
			t.Errorf("a receipt that nobody asked for: %q", got.written)
		}
	})
}
