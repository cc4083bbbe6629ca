package sshtest

import (
	"image/color"
	"sync"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// Option changes how a session is asked for.
type Option func(*settings)

type settings struct {
	pty           bool
	term          string
	width, height int
	env           []variable
	ground        color.Color
}

type variable struct{ Name, Value string }

// Size sets the window, which is otherwise 80 by 24. It gives a command a terminal.
func Size(w, h int) Option { return func(s *settings) { s.pty, s.width, s.height = true, w, h } }

// Term sets TERM, which is otherwise xterm-256color. It gives a command a terminal.
func Term(name string) Option { return func(s *settings) { s.pty, s.term = true, name } }

// Env sends an environment variable.
func Env(name, value string) Option {
	return func(s *settings) { s.env = append(s.env, variable{name, value}) }
}

// Ground sets the colour that the terminal reports for its background, which is otherwise black.
func Ground(c color.Color) Option { return func(s *settings) { s.ground = c } }

func settle(pty bool, options []Option) settings {
	s := settings{pty: pty, term: "xterm-256color", width: 80, height: 24, ground: color.Black}
	for _, option := range options {
		option(&s)
	}
	return s
}

// session is what a Pipe and a Screen share.
type session struct {
	client  *Client
	command string
	channel gossh.Channel
	writing sync.Mutex
	closed  chan struct{}
	code    int // set before closed is
}

func (c *Client) open(command string, s settings) *session {
	c.t.Helper()
	watchdog := time.AfterFunc(Patience, c.Close)
	defer watchdog.Stop()
	channel, requests, err := c.SSH.OpenChannel("session", nil)
	if err != nil {
		c.t.Fatalf("open a session for %q: %v", command, err)
	}
	ss := &session{client: c, command: command, channel: channel, closed: make(chan struct{}), code: NoExit}
	go ss.serveRequests(requests)

	for _, v := range s.env {
		ss.request("env", gossh.Marshal(v))
	}
	if s.pty {
		name, noModes := gossh.Marshal(struct{ Term string }{s.term}), gossh.Marshal(struct{ Modes string }{"\x00"})
		ss.request("pty-req", append(append(name, window(s.width, s.height)...), noModes...))
	}
	if command == "" {
		ss.request("shell", nil)
	} else {
		ss.request("exec", gossh.Marshal(struct{ Command string }{command}))
	}
	return ss
}

func window(w, h int) []byte {
	return gossh.Marshal(struct{ Columns, Rows, Width, Height uint32 }{Columns: uint32(w), Rows: uint32(h)})
}

func (s *session) request(kind string, payload []byte) {
	_, _ = s.channel.SendRequest(kind, false, payload)
}

func (s *session) serveRequests(requests <-chan *gossh.Request) {
	defer close(s.closed)
	for r := range requests {
		var exit struct{ Status uint32 }
		if r.Type == "exit-status" && gossh.Unmarshal(r.Payload, &exit) == nil {
			s.code = int(exit.Status)
		}
		_ = r.Reply(false, nil)
	}
}

// Write sends bytes as they are.
func (s *session) Write(p []byte) (int, error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	return s.channel.Write(p)
}

// CloseInput sends the end of input.
func (s *session) CloseInput() {
	s.writing.Lock()
	defer s.writing.Unlock()
	_ = s.channel.CloseWrite()
}

// Close closes this session and leaves the connection open.
func (s *session) Close() { _ = s.channel.Close() }

// await reports whether all the channels closed in time.
func await(channels ...<-chan struct{}) bool {
	timeout := time.After(Patience)
	for _, c := range channels {
		select {
		case <-c:
		case <-timeout:
			return false
		}
	}
	return true
}
