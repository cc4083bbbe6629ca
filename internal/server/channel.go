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
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/session"
	"arcade.host/arcade/internal/term"
)

// channel is the SSH channel of one session, from its first request to its exit status.
type channel struct {
	conn    *conn
	raw     gossh.Channel
	origin  account.Origin
	output  *output
	session session.Session

	env         term.Env
	envRequests int
	ended       chan struct{} // nil until the handler starts
}

// serveChannel answers a request for a channel, and serves it until the client closes it.
func (s *Server) serveChannel(_ *ssh.Server, client *gossh.ServerConn, request gossh.NewChannel, connCtx ssh.Context) {
	c := connOf(connCtx)
	raw, requests := c.answer(request)
	if raw == nil {
		return
	}
	defer c.countSessions(-1)
	c.backlog.update(0, 1)
	defer c.backlog.update(0, -1)
	// Stderr is watched only once the client has sent enough to matter, which spares most idle connections a goroutine.
	defer context.AfterFunc(c.talkative, func() { c.forbidInput(raw.Stderr()) })()

	key := provenKey(connCtx)
	ch := &channel{
		conn: c, raw: raw, session: session.Session{Idle: s.config.Idle}, output: &output{watchdog: c.newWatchdog()},
		origin: account.Origin{Key: key, KeyOffered: key == "" && c.keyOffered.Load(), User: client.User(), Address: c.address()},
	}
	defer ch.output.watchdog.stop()
	ctx, cancel := context.WithCancelCause(s.ctx)
	defer cancel(session.ErrHungUp)
	for r := range requests {
		if r.Type == "eow@openssh.com" { // the client's output has closed, as in `ssh host music | head`
			cancel(session.ErrHungUp)
		}
		ch.serveRequest(ctx, r)
	}
	cancel(session.ErrHungUp)
	if ch.ended != nil {
		<-ch.ended
		s.sessions.Done() // only now has the client shown that it got the last words
	}
}

// answer accepts a session if there is room for it, and refuses everything else.
func (c *conn) answer(request gossh.NewChannel) (gossh.Channel, <-chan *gossh.Request) {
	// The library starts a goroutine for each request, and they pile up if the client takes no answers.
	defer c.openRequests.Add(-1)
	if c.openRequests.Add(1) > maxOpenRequests {
		c.drop(dropFlood)
		return nil, nil
	}
	c.spend(sessionCost)
	switch {
	case request.ChannelType() != "session":
		_ = request.Reject(gossh.Prohibited, "this is an arcade: it forwards nothing")
	case !c.countSessions(1):
		_ = request.Reject(gossh.ResourceShortage, fmt.Sprintf("at most %d sessions on one connection", maxSessions))
	default:
		raw, requests, err := request.Accept()
		if err == nil {
			return raw, requests
		}
		c.countSessions(-1)
	}
	return nil, nil
}

// forbidInput watches a stream that no client has reason to write to, but that the library would buffer.
func (c *conn) forbidInput(stream io.Reader) {
	if n, _ := stream.Read(make([]byte, 1)); n > 0 {
		c.drop(dropFlood)
	}
}

// serveRequest says no to whatever it does not know, which includes agent and X11 forwarding.
func (ch *channel) serveRequest(ctx context.Context, r *gossh.Request) {
	var ok bool
	switch {
	case r.Type == "window-change":
		ok = ch.resize(r.Payload)
	case ch.ended != nil:
	case r.Type == "env":
		ok = ch.setEnv(r.Payload)
	case r.Type == "pty-req":
		ok = ch.addTerminal(r.Payload)
	case r.Type == "shell", r.Type == "exec":
		var exec struct{ Command string }
		if r.Type == "shell" || gossh.Unmarshal(r.Payload, &exec) == nil {
			_ = r.Reply(true, nil) // before any output
			ch.start(ctx, exec.Command)
			return
		}
	}
	_ = r.Reply(ok, nil) // a broken connection ends the stream of requests
}

func (ch *channel) setEnv(payload []byte) bool {
	var variable struct{ Name, Value string }
	ch.envRequests++
	if ch.envRequests > maxEnvRequests || len(payload) > maxEnvBytes || gossh.Unmarshal(payload, &variable) != nil {
		return false
	}
	ch.env.Set(variable.Name, variable.Value)
	return true
}

func (ch *channel) addTerminal(payload []byte) bool {
	var pty struct {
		Term string
		Size []byte `ssh:"rest"`
	}
	if ch.session.Terminal != nil || gossh.Unmarshal(payload, &pty) != nil {
		return false
	}
	ch.session.Terminal = &term.Client{
		Term: strings.Clone(pty.Term[:min(len(pty.Term), maxTermBytes)]),
		Idle: ch.conn.server.config.Idle,
		Ping: ch.ping,

		SinceArrival: func() time.Duration { return sinceArrival(ch.conn.Conn) },
		HangUp:       func() { ch.exit(0) },
	}
	ch.resize(pty.Size)
	return true
}

func (ch *channel) resize(payload []byte) bool {
	var size struct {
		Width, Height uint32
		Rest          []byte `ssh:"rest"`
	}
	if ch.session.Terminal == nil || gossh.Unmarshal(payload, &size) != nil {
		return false
	}
	ch.session.Terminal.Resize(int(min(size.Width, math.MaxInt32)), int(min(size.Height, math.MaxInt32)))
	return true
}

// ping makes a request that every client answers, if only with a no.
func (ch *channel) ping() error {
	_, err := ch.raw.SendRequest("keepalive@openssh.com", true, nil)
	return err
}

// start runs the handler beside the stream of requests, which must keep moving.
func (ch *channel) start(ctx context.Context, command string) {
	server := ch.conn.server
	ch.session.Lang = ch.env.Lang()
	ch.connectStreams(ctx)
	if !server.unlessStopped(func() { server.sessions.Add(1) }) {
		ch.exit(ch.refuse(context.Cause(server.ctx), session.ExitFailure))
		return
	}
	ch.ended = make(chan struct{})
	ch.conn.countRunning(1)
	go func() {
		defer close(ch.ended)
		defer ch.conn.countRunning(-1)
		began := time.Now()
		code := ch.handle(ctx, command)
		ch.exit(code)
		server.config.Log.Info("session ended", "address", ch.origin.Address, "key", ch.origin.Key, "player", ch.session.Player,
			"terminal", ch.session.Terminal != nil, "seconds", int(time.Since(began).Seconds()), "exit", code)
	}()
}

func (ch *channel) connectStreams(ctx context.Context) {
	s := &ch.session
	raw := &countingReader{channel: ch.raw, backlog: &ch.conn.backlog}
	in := &input{ctx: ctx, source: raw, ping: ch.ping}
	s.In, s.Out, s.Err = in, ch.output.stream(ch.raw), ch.output.stream(ch.raw.Stderr())
	if s.Terminal == nil {
		in.start() // a command that never reads must not look as if it were behind
		return
	}
	s.Terminal.In, s.Terminal.Out, s.Terminal.Env = raw, s.Out, ch.env
	in.source, s.Out, s.Err = &typedLines{source: raw}, crlf{s.Out}, crlf{s.Err}
}

func (ch *channel) handle(ctx context.Context, command string) (exitCode int) {
	config := &ch.conn.server.config
	defer func() {
		if value := recover(); value != nil {
			config.Log.Error("panic in a session", "address", ch.origin.Address, "panic", fmt.Sprint(value), "stack", string(debug.Stack()))
			exitCode = ch.refuse(errors.New("panic"), session.ExitFailure)
		}
	}()
	args, err := splitCommand(command)
	if err != nil {
		return ch.refuse(err, session.ExitUsage)
	}
	ch.session.Args = args
	if ch.session.Visitor = ch.conn.sharedVisitor(ch.origin); ch.session.Visitor == nil {
		return ch.refuse(context.Cause(ctx), session.ExitFailure)
	}
	return config.Handle(ctx, &ch.session)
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

func (ch *channel) refuse(why error, exitCode int) int {
	fmt.Fprintln(ch.session.Err, say.Reason(why).In(ch.session.Lang))
	return exitCode
}

// exit sends the status before the end of output, which OpenSSH may answer by closing the channel.
// It ignores errors: they mean that the client has left already.
func (ch *channel) exit(code int) {
	_, _ = ch.raw.SendRequest("exit-status", false, gossh.Marshal(struct{ Status uint32 }{uint32(code)}))
	ch.output.finish(ch.raw)
	_ = ch.raw.Close()
}
