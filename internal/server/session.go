package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"runtime/debug"
	"strings"
	"time"

	"charm.land/ssh"
	"github.com/anmitsu/go-shlex"
	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/term"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

var errHungUp = errors.New("the client closed the session")

// session is one SSH channel, from its first request to its exit status.
type session struct {
	line    *line
	channel gossh.Channel
	output  *output
	visit   Visit

	env         term.Env
	envRequests int
	ended       chan struct{} // nil until the handler starts
}

// serveChannel answers a request for a channel, and serves it until the client closes it.
func (s *Server) serveChannel(_ *ssh.Server, conn *gossh.ServerConn, request gossh.NewChannel, connCtx ssh.Context) {
	l := lineOf(connCtx)
	channel, requests := l.answer(request)
	if channel == nil {
		return
	}
	defer l.countSessions(-1)
	l.backlog.update(0, 1)
	defer l.backlog.update(0, -1)
	go l.forbidInput(channel.Stderr())

	key := provenKey(connCtx)
	ss := &session{
		line: l, channel: channel, output: newOutput(l),
		visit: Visit{Key: key, KeyOffered: key == "" && l.keyOffered.Load(), User: conn.User(), Address: l.address(), line: l},
	}
	ctx, cancel := context.WithCancelCause(s.ctx)
	defer cancel(errHungUp)
	for r := range requests {
		if r.Type == "eow@openssh.com" { // the client's output has closed, as in `ssh host music | head`
			cancel(errHungUp)
		}
		ss.serveRequest(ctx, r)
	}
	cancel(errHungUp)
	if ss.ended != nil {
		<-ss.ended
		s.visits.Done() // only now has the client shown that it got the last words
	}
}

// answer accepts a session if there is room for it, and refuses everything else.
func (l *line) answer(request gossh.NewChannel) (gossh.Channel, <-chan *gossh.Request) {
	// The library starts a goroutine for each request, and they pile up if the client takes no answers.
	defer l.openRequests.Add(-1)
	if l.openRequests.Add(1) > maxOpenRequests {
		l.drop(dropFlood)
		return nil, nil
	}
	l.spend(sessionCost)
	switch {
	case request.ChannelType() != "session":
		_ = request.Reject(gossh.Prohibited, "this is an arcade: it forwards nothing")
	case !l.countSessions(1):
		_ = request.Reject(gossh.ResourceShortage, fmt.Sprintf("at most %d sessions on one connection", maxSessions))
	default:
		channel, requests, err := request.Accept()
		if err == nil {
			return channel, requests
		}
		l.countSessions(-1)
	}
	return nil, nil
}

// forbidInput watches a stream that no client has reason to write to, but that the library would buffer.
func (l *line) forbidInput(stream io.Reader) {
	if n, _ := stream.Read(make([]byte, 1)); n > 0 {
		l.drop(dropFlood)
	}
}

// serveRequest says no to whatever it does not know, which includes agent and X11 forwarding.
func (s *session) serveRequest(ctx context.Context, r *gossh.Request) {
	var ok bool
	switch {
	case r.Type == "window-change":
		ok = s.resize(r.Payload)
	case s.ended != nil:
	case r.Type == "env":
		ok = s.setEnv(r.Payload)
	case r.Type == "pty-req":
		ok = s.addTerminal(r.Payload)
	case r.Type == "shell", r.Type == "exec":
		var exec struct{ Command string }
		if r.Type == "shell" || gossh.Unmarshal(r.Payload, &exec) == nil {
			_ = r.Reply(true, nil) // before any output
			s.start(ctx, exec.Command)
			return
		}
	}
	_ = r.Reply(ok, nil) // a broken connection ends the stream of requests
}

func (s *session) setEnv(payload []byte) bool {
	var variable struct{ Name, Value string }
	s.envRequests++
	if s.envRequests > maxEnvRequests || len(payload) > maxEnvBytes || gossh.Unmarshal(payload, &variable) != nil {
		return false
	}
	s.env.Set(variable.Name, variable.Value)
	return true
}

func (s *session) addTerminal(payload []byte) bool {
	var pty struct {
		Term string
		Size []byte `ssh:"rest"`
	}
	if s.visit.Terminal != nil || gossh.Unmarshal(payload, &pty) != nil {
		return false
	}
	s.visit.Terminal = &term.Client{
		Term: strings.Clone(pty.Term[:min(len(pty.Term), maxTermBytes)]),
		Idle: s.line.server.config.Idle,
		Ping: s.ping,
	}
	s.resize(pty.Size)
	return true
}

func (s *session) resize(payload []byte) bool {
	var size struct {
		Width, Height uint32
		Rest          []byte `ssh:"rest"`
	}
	if s.visit.Terminal == nil || gossh.Unmarshal(payload, &size) != nil {
		return false
	}
	s.visit.Terminal.Resize(int(min(size.Width, math.MaxInt32)), int(min(size.Height, math.MaxInt32)))
	return true
}

// ping makes a request that every client answers, if only with a no.
func (s *session) ping() error {
	_, err := s.channel.SendRequest("keepalive@openssh.com", true, nil)
	return err
}

// start runs the handler beside the stream of requests, which must keep moving.
func (s *session) start(ctx context.Context, command string) {
	server := s.line.server
	s.visit.Lang = s.env.Lang()
	s.connectStreams(ctx)
	if !server.unlessStopped(func() { server.visits.Add(1) }) {
		s.exit(s.refuse(context.Cause(server.ctx), exitFailure))
		return
	}
	s.ended = make(chan struct{})
	s.line.countRunning(1)
	go func() {
		defer close(s.ended)
		defer s.line.countRunning(-1)
		began := time.Now()
		code := s.handle(ctx, command)
		s.exit(code)
		server.config.Log.Info("session ended", "address", s.visit.Address, "key", s.visit.Key,
			"terminal", s.visit.Terminal != nil, "seconds", int(time.Since(began).Seconds()), "exit", code)
	}()
}

func (s *session) connectStreams(ctx context.Context) {
	v := &s.visit
	raw := &meter{channel: s.channel, backlog: &s.line.backlog}
	in := &input{ctx: ctx, source: raw, ping: s.ping}
	v.In, v.Out, v.Err = in, s.output.stream(s.channel), s.output.stream(s.channel.Stderr())
	if v.Terminal == nil {
		in.start() // a command that never reads must not look as if it were behind
		return
	}
	v.Terminal.In, v.Terminal.Out, v.Terminal.Env = raw, v.Out, s.env
	in.source, v.Out, v.Err = &typedLines{source: raw}, crlf{v.Out}, crlf{v.Err}
}

func (s *session) handle(ctx context.Context, command string) (exitCode int) {
	config := &s.line.server.config
	defer func() {
		if value := recover(); value != nil {
			config.Log.Error("panic in a session", "address", s.visit.Address, "panic", fmt.Sprint(value), "stack", string(debug.Stack()))
			exitCode = s.refuse(errors.New("panic"), exitFailure)
		}
	}()
	args, err := splitCommand(command)
	if err != nil {
		return s.refuse(err, exitUsage)
	}
	s.visit.Args = args
	return config.Handle(ctx, &s.visit)
}

// splitCommand finds the words of a command as a shell would, and expands nothing.
func splitCommand(command string) ([]string, error) {
	if len(command) > maxCommandBytes {
		return nil, say.No("The command is longer than %d bytes.", "명령이 %d바이트보다 깁니다.").F(maxCommandBytes)
	}
	args, err := shlex.Split(command, true)
	switch {
	case errors.Is(err, shlex.ErrNoEscaped):
		return nil, say.No("The command ends in a backslash.", "명령이 역슬래시로 끝납니다.")
	case err != nil:
		return nil, say.No(`The command has a quote that is never closed. Write \' or \" for the mark itself.`,
			`명령에 닫히지 않은 따옴표가 있습니다. 따옴표 자체는 \' 또는 \"로 적어 주세요.`)
	}
	return args, nil
}

func (s *session) refuse(why error, exitCode int) int {
	fmt.Fprintln(s.visit.Err, say.Reason(why).In(s.visit.Lang))
	return exitCode
}

// exit ignores errors: they mean that the client has left already.
func (s *session) exit(code int) {
	s.output.finish(s.channel)
	_, _ = s.channel.SendRequest("exit-status", false, gossh.Marshal(struct{ Status uint32 }{uint32(code)}))
	_ = s.channel.Close()
}
