package sshtest

import (
	"bytes"
	"io"
	"strings"
	"sync"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"arcade.host/arcade/games/kit/ui"
)

// Screen is a session on an emulated terminal, which answers queries as a real one does.
type Screen struct {
	*session
	drained chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
	raw      []byte
	mouse    bool
	shown    int           // how much of raw the emulator has had
	changed  chan struct{} // closed and replaced at each change
}

// Open starts a command, or the shell if it is empty, with a terminal.
func (c *Client) Open(command string, options ...Option) *Screen {
	c.t.Helper()
	settings := settle(true, options)
	s := &Screen{
		session:  c.open(command, settings),
		drained:  make(chan struct{}),
		emulator: vt.NewEmulator(emulated(settings.width, settings.height)),
		changed:  make(chan struct{}),
	}
	s.emulator.SetScrollbackSize(1)
	s.emulator.SetDefaultBackgroundColor(settings.ground)
	s.emulator.SetCallbacks(vt.Callbacks{
		EnableMode:  func(mode ansi.Mode) { s.mouse = s.mouse || mode == ansi.ModeMouseNormal },
		DisableMode: func(mode ansi.Mode) { s.mouse = s.mouse && mode != ansi.ModeMouseNormal },
	})
	go s.answerQueries()
	go s.display()
	return s
}

// emulated keeps the emulator to a sane size, whatever the server is told.
func emulated(w, h int) (int, int) {
	if w == 0 || h == 0 {
		return ui.FullWidth, ui.FullHeight
	}
	return min(w, 512), min(h, 256)
}

func (s *Screen) answerQueries() {
	answer := make([]byte, 256)
	for {
		n, err := s.emulator.Read(answer)
		if err != nil {
			return
		}
		_, _ = s.Write(answer[:n])
	}
}

// display shows both streams, as a terminal does.
func (s *Screen) display() {
	var streams sync.WaitGroup
	streams.Go(func() { _, _ = io.Copy(screenWriter{s}, s.channel) })
	streams.Go(func() { _, _ = io.Copy(screenWriter{s}, s.channel.Stderr()) })
	streams.Wait()
	_ = s.emulator.InputPipe().(io.Closer).Close() // the emulator's own Close races with its Read
	close(s.drained)
}

// screenWriter takes the server's bytes, and shows only whole frames, so that no test looks at half of one.
type screenWriter struct{ *Screen }

func (w screenWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.raw = append(w.raw, p...)
	// The arcade turns autowrap off while it paints.
	unshown := w.raw[w.shown:]
	end := bytes.LastIndex(unshown, []byte(ansi.SetModeAutoWrap))
	if bytes.LastIndex(unshown, []byte(ansi.ResetModeAutoWrap)) > end {
		unshown = unshown[:max(end, 0)]
	}
	w.shown += len(unshown)
	close(w.changed)
	w.changed = make(chan struct{})
	_, err := w.emulator.Write(unshown)
	return len(p), err
}

// Text is what the terminal shows, a line for each row.
func (s *Screen) Text() string {
	text, _ := s.look()
	return text
}

func (s *Screen) look() (text string, changed <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.emulator.String(), s.changed
}

// Raw is every byte received so far.
func (s *Screen) Raw() []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.raw[:len(s.raw):len(s.raw)]
}

// Style is how the cell at a column and row is drawn.
func (s *Screen) Style(x, y int) uv.Style {
	s.mu.Lock()
	defer s.mu.Unlock()
	if cell := s.emulator.CellAt(x, y); cell != nil {
		return cell.Style
	}
	return uv.Style{}
}

// Cursor is where the cursor is, and whether it shows.
func (s *Screen) Cursor() (at ui.Point, shown bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return ui.Point(s.emulator.CursorPosition()), !s.emulator.CursorHidden()
}

// Restored reports whether the terminal is fit for a shell: its own screen, a cursor, and no mouse reports.
func (s *Screen) Restored() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return !s.emulator.IsAltScreen() && !s.emulator.CursorHidden() && !s.mouse
}

// WaitUntil waits for the screen to meet a condition, and returns the text that did.
func (s *Screen) WaitUntil(what string, met func(text string) bool) string {
	s.client.t.Helper()
	timeout := time.After(Patience)
	for ended := false; ; {
		text, changed := s.look()
		if met(text) {
			return text
		}
		if ended {
			s.client.t.Fatalf("the session ended while waiting for %s:\n%s", what, text)
		}
		select {
		case <-changed:
		case <-s.drained:
			ended = true
		case <-timeout:
			s.client.t.Fatalf("waited %v for %s:\n%s", Patience, what, text)
		}
	}
}

// WaitFor waits for some text to show, and returns the whole screen.
func (s *Screen) WaitFor(substring string) string {
	s.client.t.Helper()
	return s.WaitUntil(`"`+substring+`"`, func(text string) bool { return strings.Contains(text, substring) })
}

// WaitGone waits for some text not to show, and returns the whole screen.
func (s *Screen) WaitGone(substring string) string {
	s.client.t.Helper()
	return s.WaitUntil(`"`+substring+`" to go`, func(text string) bool { return !strings.Contains(text, substring) })
}

// Find waits for some text to show, and returns the cell where it first begins.
func (s *Screen) Find(substring string) (x, y int) {
	s.client.t.Helper()
	before, _, _ := strings.Cut(s.WaitFor(substring), substring)
	return ui.Width(before[strings.LastIndexByte(before, '\n')+1:]), strings.Count(before, "\n")
}

// Wait waits for the session to end, and returns its exit code or NoExit. The screen can still be read.
func (s *Screen) Wait() int {
	s.client.t.Helper()
	if !await(s.closed, s.drained) {
		s.client.t.Fatalf("the session did not end:\n%s", s.Text())
	}
	return s.code
}
