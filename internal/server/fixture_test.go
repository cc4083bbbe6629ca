package server_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"go.uber.org/goleak"
	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/server"
	"arcade.host/arcade/internal/session"
	"arcade.host/arcade/internal/term"
	"arcade.host/arcade/internal/testing/sshtest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var closing = say.No("Closed for the night.", "오늘은 문을 닫습니다.")

// fixture is a server on loopback, with a few commands and one screen.
type fixture struct {
	*server.Server
	t       testing.TB
	addr    string
	log     logBuffer
	running atomic.Int32 // handlers
}

func serve(t testing.TB, config server.Config, tweaks ...server.Tweak) *fixture {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	f := &fixture{t: t, addr: listener.Addr().String()}
	config.HostKey, config.Log, config.Handle = sshtest.NewKey(t), slog.New(slog.NewTextHandler(&f.log, nil)), f.handle
	config.Arrive = account.NewService(nil, nil, nil, false).Arrive // no handler here touches an account
	f.Server = server.New(config)
	for _, tweak := range tweaks {
		tweak(f.Server)
	}
	served := make(chan error)
	go func() { served <- f.Serve(listener) }()
	t.Cleanup(func() {
		f.Shutdown(closing)
		if err := <-served; err != nil {
			t.Error("Serve:", err)
		}
	})
	return f
}

func (f *fixture) guest() *sshtest.Client { return sshtest.Dial(f.t, f.addr, nil) }

// open shows the screen to a new guest.
func (f *fixture) open(options ...sshtest.Option) *sshtest.Screen {
	f.t.Helper()
	s := f.guest().Open("", options...)
	s.WaitFor("keys:")
	return s
}

// channel is a session on which the test makes the requests itself.
func (f *fixture) channel(c *sshtest.Client) gossh.Channel {
	f.t.Helper()
	channel, requests, err := c.SSH.OpenChannel("session", nil)
	if err != nil {
		f.t.Fatal(err)
	}
	go gossh.DiscardRequests(requests)
	return channel
}

func (f *fixture) eventually(what string, met func() bool) {
	f.t.Helper()
	for deadline := time.Now().Add(sshtest.Patience); !met(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.t.Fatalf("waited in vain for %s: %+v\n%s", what, f.Stats(), f.log.String())
		}
	}
}

func (f *fixture) waitDropped(reason string) {
	f.t.Helper()
	f.eventually("a drop for "+reason, func() bool { return f.Stats().Dropped[reason] > 0 })
}

func (f *fixture) waitRunning(handlers int32) {
	f.t.Helper()
	f.eventually(fmt.Sprint(handlers, " handlers"), func() bool { return f.running.Load() == handlers })
}

func (f *fixture) waitOpen(connections int) {
	f.t.Helper()
	f.eventually(fmt.Sprint(connections, " connections"), func() bool { return f.Stats().Open == connections })
}

func (f *fixture) handle(ctx context.Context, v *session.Session) int {
	f.running.Add(1)
	defer f.running.Add(-1)
	if len(v.Args) == 0 && v.Terminal != nil {
		if err := term.Run(ctx, v.Terminal, func(*term.Terminal) term.Model { return &keyLog{look: v.Terminal.Look()} }); err != nil {
			return 1
		}
		return 0
	}
	switch append(v.Args, "")[0] {
	case "who":
		fmt.Fprintf(v.Out, "key=%s offered=%t from=%s\n", v.Visitor.Key, v.Visitor.KeyOffered, v.Visitor.Address)
	case "args":
		fmt.Fprintf(v.Out, "%s %q\n", v.Lang.Code(), v.Args[1:])
	case "cat":
		if _, err := io.Copy(v.Out, v.In); err != nil {
			fmt.Fprintln(v.Err, say.Reason(err).In(v.Lang))
			return 1
		}
	case "wait":
		fmt.Fprintln(v.Out, "waiting")
		<-ctx.Done()
	case "spew":
		for block := make([]byte, 32<<10); ; {
			if _, err := v.Out.Write(block); err != nil {
				return 1
			}
		}
	case "panic":
		panic("on purpose")
	default:
		fmt.Fprintln(v.Err, "no such command")
		return 127
	}
	return 0
}

// keyLog is a screen that shows its size, what it knows of the terminal, and the latest keys.
type keyLog struct {
	look     ui.Look
	size     tea.WindowSizeMsg
	revealed term.LookMsg
	keys     []string
}

func (*keyLog) Init() tea.Cmd  { return nil }
func (*keyLog) View() tea.View { return tea.View{} }

func (m *keyLog) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.size = msg
	case term.LookMsg:
		m.revealed = msg
	case term.LongPasteMsg:
		m.keys = append(m.keys, "long paste")
	case term.InputMsg:
		for _, in := range msg {
			if in.Key == "ctrl+c" {
				return m, tea.Quit
			}
			m.keys = append(m.keys[max(len(m.keys)-7, 0):], describe(in))
		}
	}
	return m, nil
}

func describe(in ui.Input) string {
	switch in.Key {
	case ui.Click:
		return fmt.Sprintf("click@%d,%d", in.X, in.Y)
	case ui.Paste:
		return fmt.Sprintf("paste%q", in.Text)
	}
	return string(in.Key)
}

func (m *keyLog) Output([]ui.Row) term.Output {
	frame := ui.Draw(m.size.Width, m.size.Height, m.look, time.Now(), func(c ui.Canvas) {
		c.Put(0, 0, "★ 오락실 here", ui.Gold.Ink())
		c.Put(0, 1, fmt.Sprintf("size %dx%d light=%t", m.size.Width, m.size.Height, m.revealed.Light), ui.Plain)
		c.Put(0, 2, "keys: "+strings.Join(m.keys, " ")+".", ui.Plain)
	})
	return term.Output{Frame: frame, Mouse: true, Lang: m.look.Lang, Farewell: say.T("Goodbye.", "안녕히 가세요.")}
}

type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func wantIn(t testing.TB, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("want %q in %q", want, got)
	}
}
