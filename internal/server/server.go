// Package server speaks SSH. It bounds what each connection can cost, and hands every session to one handler.
package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/session"
)

// version is what the server calls itself to clients. OpenSSH reports a broken output pipe only to
// a server whose name begins with its own. From any other it takes a stream for ever, and throws it away.
const version = "OpenSSH_compatible arcade"

// Config is what an operator decides.
type Config struct {
	HostKey        gossh.Signer
	MaxConnections int            // 0 for no limit
	MaxPerIP       int            // 0 turns off every limit by address
	Idle           time.Duration  // of a terminal without a key press; 0 for no limit
	ProxyFrom      []netip.Prefix // networks whose PROXY headers are believed
	Log            *slog.Logger

	// FallbackHostKeys is called, if it is set, for each client that cannot use HostKey.
	FallbackHostKeys func() []gossh.Signer

	// AcceptKey, if set, picks among the keys that a client offers, so that one with several goes on to
	// the one that is wanted. A client with no accepted key becomes a guest. The key is not proven yet.
	AcceptKey func(user, fingerprint string) bool

	// Arrive begins the visit of a connection, before its first session.
	Arrive func(account.Origin) *account.Visitor
	// Handle serves one session. Its context ends when the session or its connection closes,
	// and at Shutdown, but not with the input.
	Handle func(ctx context.Context, s *session.Session) (exitCode int)
}

// Server serves SSH on any number of listeners, until Shutdown.
type Server struct {
	config       Config
	timeouts     timeouts
	tracker      *tracker
	backlog      atomic.Int64 // of all connections
	refusing     atomic.Int64 // refused connections that are being told why
	logRate      *rate.Limiter
	proxyWarning rate.Sometimes

	ctx  context.Context // of every session
	stop context.CancelCauseFunc

	mu        sync.Mutex // orders new listeners and sessions against Shutdown
	listeners []net.Listener
	sessions  sync.WaitGroup
	present   sync.WaitGroup // visitors who have yet to leave
}

// New makes a server that is not serving yet.
func New(config Config) *Server {
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	s := &Server{
		config:       config,
		timeouts:     usualTimeouts,
		tracker:      newTracker(config.MaxConnections, config.MaxPerIP),
		logRate:      rate.NewLimiter(logLinesPerSecond, logLineBurst),
		proxyWarning: rate.Sometimes{Interval: time.Minute},
	}
	s.ctx, s.stop = context.WithCancelCause(context.Background())
	return s
}

// Serve takes connections from the listener, which it closes. It returns nil once Shutdown has begun.
func (s *Server) Serve(listener net.Listener) error {
	defer listener.Close()
	if s.config.HostKey == nil || s.config.Handle == nil {
		return errors.New("a server needs a host key and a handler")
	}
	front, err := wish.NewServer(
		wish.WithVersion(version),
		wish.WithPublicKeyAuth(s.considerKey),
		wish.WithKeyboardInteractiveAuth(admitGuest),
		ssh.WrapConn(s.admit),
		s.takeOverSessions,
	)
	if err != nil {
		return err
	}
	if !s.unlessStopped(func() { s.listeners = append(s.listeners, listener) }) {
		return nil
	}
	if err := front.Serve(listener); s.ctx.Err() == nil {
		return err
	}
	return nil
}

// takeOverSessions replaces the library's sessions, which share one context and keep whatever a client sends.
func (s *Server) takeOverSessions(front *ssh.Server) error {
	front.AddHostKey(withoutSHA1(s.config.HostKey))
	front.HandshakeTimeout = s.timeouts.handshake
	front.ServerConfigCallback = protocol
	front.ChannelHandlers = map[string]ssh.ChannelHandler{"default": s.serveChannel}
	return nil
}

// Shutdown stops accepting, ends every session's context with the reason as its cause,
// gives the handlers a moment to say goodbye, and closes all connections.
func (s *Server) Shutdown(reason say.Refusal) {
	s.mu.Lock()
	s.stop(reason)
	for _, listener := range s.listeners {
		_ = listener.Close()
	}
	s.mu.Unlock()

	ended := whenDone(&s.sessions)
	waitFor(ended, s.timeouts.shutdown)
	for _, c := range s.tracker.close() {
		_ = c.Close()
	}
	if !waitFor(ended, s.timeouts.afterClose) {
		s.config.Log.Warn("some sessions outlasted the shutdown")
	}
	if !waitFor(whenDone(&s.present), s.timeouts.afterClose) {
		s.config.Log.Warn("some guests' accounts were left to expire")
	}
}

func whenDone(group *sync.WaitGroup) <-chan struct{} {
	done := make(chan struct{})
	go func() {
		group.Wait()
		close(done)
	}()
	return done
}

func waitFor(done <-chan struct{}, limit time.Duration) bool {
	select {
	case <-done:
		return true
	case <-time.After(limit):
		return false
	}
}

// unlessStopped does something that Shutdown must know of, if that has not begun.
func (s *Server) unlessStopped(do func()) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx.Err() != nil {
		return false
	}
	do()
	return true
}

// Stats is the server's figures at one moment.
type Stats struct {
	Open       int // connections, with those still in their handshake
	Handshakes int
	Accepted   uint64            // connections that finished their handshake
	Refused    map[string]uint64 // connections turned away on arrival, by reason
	Dropped    map[string]uint64 // connections cut off later, by reason
}

// Stats returns the current figures.
func (s *Server) Stats() Stats { return s.tracker.stats() }

// logConnection keeps a flood of bad connections from becoming a flood of log lines.
func (s *Server) logConnection(event string, address netip.Addr, reason string) {
	if s.logRate.Allow() {
		s.config.Log.Info(event, "address", address, "reason", reason)
	}
}
