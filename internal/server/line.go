package server

import (
	"errors"
	"io"
	"net"
	"net/netip"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"golang.org/x/time/rate"

	"arcade.host/arcade/internal/account"
)

// Why a connection is cut off.
const (
	dropSlowHandshake = "slow_handshake"
	dropSessionless   = "no_session"
	dropStalled       = "not_reading"
	dropFlood         = "flood"
)

// line is one client's TCP connection, below the SSH library, where all it sends can be counted.
type line struct {
	net.Conn
	in           io.Reader // Conn, or a buffer over it
	server       *Server
	allowance    *rate.Limiter // of bytes
	backlog      backlog
	keyOffered   atomic.Bool
	openRequests atomic.Int32

	mu          sync.Mutex
	from        netip.Addr
	closed      bool
	sessions    int
	running     int         // of the sessions, those in their handler
	sessionless *time.Timer // from the end of the handshake
	visitor     *account.Visitor
}

type lineKey struct{}

func lineOf(ctx ssh.Context) *line { return ctx.Value(lineKey{}).(*line) }

func newLine(s *Server, conn net.Conn) *line {
	return &line{
		Conn: conn, in: conn, server: s,
		from:      addressOf(conn.RemoteAddr()),
		allowance: rate.NewLimiter(bytesPerSecond, byteBurst),
		backlog:   backlog{total: &s.backlog},
	}
}

func (l *line) Read(p []byte) (int, error) {
	n, err := l.in.Read(p)
	if !l.backlog.arrived(n) {
		l.drop(dropFlood)
		return 0, net.ErrClosed
	}
	l.spend(n)
	return n, err
}

// spend waits until the connection's allowance covers so many bytes.
func (l *line) spend(bytes int) {
	now := time.Now()
	time.Sleep(l.allowance.ReserveN(now, bytes).DelayFrom(now))
}

func (l *line) Write(p []byte) (int, error) {
	_ = l.SetWriteDeadline(time.Now().Add(l.server.timeouts.write)) // if it is closed, Write says so
	n, err := l.Conn.Write(p)
	_ = l.SetWriteDeadline(time.Time{}) // or its timer would wake an idle server
	if errors.Is(err, os.ErrDeadlineExceeded) {
		l.drop(dropStalled)
	}
	return n, err
}

func (l *line) Close() error {
	l.server.door.leave(l, "")
	l.backlog.close()
	l.mu.Lock()
	l.closed = true
	l.watchSessions()
	l.mu.Unlock()
	return l.Conn.Close()
}

// drop cuts the connection off, and so ends every read and write that waits on it.
func (l *line) drop(reason string) {
	if l.server.door.leave(l, reason) {
		l.server.logConnection("connection dropped", l.address(), reason)
	}
	_ = l.Close()
}

func (l *line) address() netip.Addr {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.from
}

func (l *line) setAddress(from netip.Addr) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.from = from
}

func (l *line) signedIn() {
	l.server.door.signedIn(l)
	l.countRunning(0)
}

// countSessions adds to the number of open sessions, unless that would pass the limit.
func (l *line) countSessions(change int) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.sessions+change > maxSessions {
		return false
	}
	l.sessions += change
	return true
}

func (l *line) countRunning(change int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.running += change
	l.watchSessions()
}

// watchSessions starts the clock on a connection where nothing runs, and stops it otherwise.
func (l *line) watchSessions() {
	if l.sessionless != nil {
		l.sessionless.Stop()
		l.sessionless = nil
	}
	if l.running == 0 && !l.closed {
		l.sessionless = time.AfterFunc(l.server.timeouts.sessionless, func() { l.drop(dropSessionless) })
	}
	if l.running == 0 && l.closed && l.visitor != nil {
		go l.server.seeOut(l.visitor)
		l.visitor = nil
	}
}

// visitorAt returns the one visitor that all the connection's sessions share, or nil during Shutdown.
// It leaves when the connection has closed and its last handler has returned.
func (l *line) visitorAt(desk *account.Service, caller account.Origin) *account.Visitor {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.visitor == nil && l.server.unlessStopped(func() { l.server.present.Add(1) }) {
		l.visitor = desk.Arrive(caller)
	}
	return l.visitor
}

func (s *Server) seeOut(visitor *account.Visitor) {
	defer s.present.Done()
	if err := visitor.Leave(); err != nil {
		s.config.Log.Warn("a guest's account was left to expire", "error", err)
	}
}
