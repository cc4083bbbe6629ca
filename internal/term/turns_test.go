package term

import (
	"context"
	"io"
	"testing"

	tea "charm.land/bubbletea/v2"
)

// writes passes on each write.
type writes chan string

func (w writes) Write(p []byte) (int, error) {
	w <- string(p)
	return len(p), nil
}

func TestAKeyNeedsNoTurnToBeAnswered(t *testing.T) {
	turn := <-turns // as if the server were too busy for any animation
	defer func() { turns <- turn }()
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
