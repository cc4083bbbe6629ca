// Package term runs a Bubble Tea model on a remote terminal: bytes become messages, and frames become bytes.
//
// Bubble Tea keeps the event loop and runs the commands. Reading and painting are done here,
// because its own renderer costs a megabyte a connection and its reader has no bounds.
package term

import (
	"context"
	"errors"
	"io"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// Model is what runs on a terminal. Its first message is a tea.WindowSizeMsg, and its View is never called.
type Model interface {
	tea.Model
	// Output draws. It is called before each paint, and once more for the farewell if the model quits.
	// Rows, which may be nil, are for ui.Frame.Redraw to draw into. They must not be kept.
	Output(rows []ui.Row) Output
}

// Output is all that a model wants of its terminal.
type Output struct {
	Frame     ui.Frame
	Mouse     bool     // report clicks and the wheel
	Bell      bool     // the player wants Frame.Bell rung
	Realtime  bool     // keep Terminal.RoundTrip fresh
	Engaged   bool     // the player is watching something, and may go longer without a key
	Clipboard string   // copied each time it changes
	Alert     Alert    // raised if it has a Text
	Lang      say.Lang // of the farewell
	Farewell  say.Text // printed on leaving, if the model quits
}

// InputMsg is the inputs that arrived together, in order. A click's X and Y are the terminal's, from 0.
type InputMsg []ui.Input

// LongPasteMsg stands for a paste that was over the limit.
type LongPasteMsg struct{}

// WakeMsg follows Terminal.Wake, and comes when a frame's Next does.
type WakeMsg struct{}

// LookMsg tells what the terminal has revealed of itself, if that is not the usual dark and narrow.
type LookMsg struct {
	Light   bool // its ground
	Wide    bool // it draws lines, suits and arrows wider than one cell
	NotUTF8 bool // so it could not show Korean either
}

// Terminal is a model's handle on its session. Any goroutine may use it, also after Run has returned.
type Terminal struct {
	program   *tea.Program
	nudged    atomic.Bool
	woken     atomic.Bool
	roundTrip atomic.Int64
	slow      atomic.Bool
}

// Wake has a WakeMsg sent to the model. It never blocks, and several calls may share one message.
func (t *Terminal) Wake() {
	t.woken.Store(true)
	t.nudge()
}

// RoundTrip is the recent least time to the client and back, or 0 if none was measured yet.
func (t *Terminal) RoundTrip() time.Duration { return time.Duration(t.roundTrip.Load()) }

// Slow reports whether the connection has proved too slow for a game in real time at its full detail.
func (t *Terminal) Slow() bool { return t.slow.Load() }

// SkipFrames is how many frames a game in real time should leave out after each, because the server is short of CPU.
func (t *Terminal) SkipFrames() int { return serverLoad.skip() }

// nudgeMsg has the event loop look at everything that may be waiting for it.
type nudgeMsg struct{}

// nudge keeps at most one goroutine waiting on the event loop, and none while nothing happens.
func (t *Terminal) nudge() {
	if !t.nudged.Swap(true) {
		go t.program.Send(nudgeMsg{})
	}
}

// nudgeAndWait is nudge for a goroutine that has nothing else to do.
func (t *Terminal) nudgeAndWait() {
	if !t.nudged.Swap(true) {
		t.program.Send(nudgeMsg{})
	}
}

// Run shows a model until it quits, its player goes idle or away, or ctx ends. It then restores the
// terminal and says why; to give a reason of your own, cancel ctx with a say.Refusal as the cause.
// The error is for the log, and tells of a panic in the model. After Run the model is never called.
func Run(ctx context.Context, c *Client, start func(*Terminal) Model) error {
	l := newLoop(c, start)
	l.program = tea.NewProgram(l,
		tea.WithContext(ctx),
		tea.WithFilter(l.filter),
		tea.WithInput(nil),
		tea.WithOutput(io.Discard),
		tea.WithEnvironment([]string{}),
		tea.WithoutSignalHandler(),
		tea.WithoutRenderer(),
	)
	c.watchSize(l.noteResize)
	defer c.watchSize(nil)
	go l.read()

	_, err := l.program.Run()
	l.stop()
	if errors.Is(err, tea.ErrProgramPanic) {
		l.fail(err)
	}
	words := l.farewell(ctx)
	l.painter.leave(words.In(l.lang))
	return l.failure
}

var (
	apology = say.T("Sorry, something broke on our side. Please connect again.",
		"죄송합니다. 서버에 문제가 생겼습니다. 다시 접속해 주세요.")
	idleGoodbye = say.T("No key was pressed for %s, so the arcade let you go. Come back any time.",
		"%s 동안 입력이 없어 연결을 종료했습니다. 언제든 다시 오세요.")
)

func (l *loop) farewell(ctx context.Context) (words say.Text) {
	switch cause := context.Cause(ctx); {
	case l.failure != nil:
	case l.idledOut:
		return idleGoodbye.F(durationText(l.idleLimit()))
	case say.IsRefusal(cause):
		return say.Reason(cause)
	case cause == nil:
		l.protect(func() {
			last := l.model.Output(nil)
			words, l.lang = last.Farewell, last.Lang
		})
	}
	if l.failure != nil {
		return apology
	}
	return words
}

func durationText(d time.Duration) say.Text {
	if d >= 2*time.Minute {
		return say.T("%d minutes", "%d분").F(d / time.Minute)
	}
	return say.T("%g s", "%g초").F(d.Seconds())
}
