package server

import (
	"context"
	"io"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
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

// conn is one client's TCP connection, below the SSH library, where all it sends can be counted.
type conn struct {
	net.Conn
	in           io.Reader // over Conn, and perhaps buffered
	out          io.Writer // over Conn
	server       *Server
	allowance    *rate.Limiter // of bytes
	backlog      backlog
	watchdog     *watchdog // of the socket, which fills up if the client stops reading
	keyOffered   atomic.Bool
	openRequests atomic.Int32
	versionSent  bool           // by us, so the library's copy of the line is dropped
	fallbackKeys []gossh.Signer // offered beside the main host key

	received   atomic.Int64    // bytes
	talkative  context.Context // done once those are over quietBytes
	noteTalked func()

	mu          sync.Mutex
	from        netip.Addr
	closed      bool
	sessions    int
	running     int         // of the sessions, those in their handler
	sessionless *time.Timer // from the end of the handshake
	visitor     *account.Visitor
}

type connKey struct{}

func connOf(ctx ssh.Context) *conn { return ctx.Value(connKey{}).(*conn) }

func newConn(s *Server, socket net.Conn) *conn {
	c := &conn{
		Conn: socket, server: s,
		from:      addressOf(socket.RemoteAddr()),
		allowance: rate.NewLimiter(bytesPerSecond, byteBurst),
		backlog:   backlog{total: &s.backlog, network: new(atomic.Int64)},
	}
	c.in, c.out = rawStreams(socket)
	c.watchdog = c.newWatchdog()
	c.talkative, c.noteTalked = context.WithCancel(context.Background())
	return c
}

func (c *conn) Read(p []byte) (int, error) {
	n, err := c.in.Read(p)
	if !c.backlog.arrived(n) {
		c.drop(dropFlood)
		return 0, net.ErrClosed
	}
	if c.received.Add(int64(n)) > quietBytes {
		c.noteTalked()
	}
	c.spend(n)
	return n, err
}

// spend waits until the connection's allowance covers so many bytes.
func (c *conn) spend(bytes int) {
	now := time.Now()
	time.Sleep(c.allowance.ReserveN(now, bytes).DelayFrom(now))
}

func (c *conn) Write(p []byte) (int, error) {
	if c.versionSent && string(p) == versionLine {
		return len(p), nil
	}
	c.watchdog.begin()
	defer c.watchdog.end()
	return c.out.Write(p)
}

func (c *conn) newWatchdog() *watchdog {
	return &watchdog{timeout: c.server.timeouts.write, stalled: func() { c.drop(dropStalled) }}
}

func (c *conn) Close() error {
	c.server.tracker.remove(c, "")
	c.backlog.close()
	c.watchdog.stop()
	c.mu.Lock()
	c.closed = true
	c.watchSessions()
	c.mu.Unlock()
	return c.Conn.Close()
}

// drop cuts the connection off, and so ends every read and write that waits on it.
func (c *conn) drop(reason string) {
	if c.server.tracker.remove(c, reason) {
		c.server.logConnection("connection dropped", c.address(), reason)
	}
	_ = c.Close()
}

func (c *conn) address() netip.Addr {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.from
}

func (c *conn) setAddress(from netip.Addr) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.from = from
}

func (c *conn) signedIn() {
	c.server.tracker.signedIn(c)
	c.countRunning(0)
}

// countSessions adds to the number of open sessions, unless that would pass the limit.
func (c *conn) countSessions(change int) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.sessions+change > maxSessions {
		return false
	}
	c.sessions += change
	return true
}

func (c *conn) countRunning(change int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.running += change
	c.watchSessions()
}

// watchSessions starts the clock on a connection where nothing runs, and stops it otherwise.
func (c *conn) watchSessions() {
	if c.sessionless != nil {
		c.sessionless.Stop()
		c.sessionless = nil
	}
	if c.running == 0 && !c.closed {
		c.sessionless = time.AfterFunc(c.server.timeouts.sessionless, func() { c.drop(dropSessionless) })
	}
	if c.running == 0 && c.closed && c.visitor != nil {
		go c.server.endVisit(c.visitor)
		c.visitor = nil
	}
}

// sharedVisitor returns the one visitor that all the connection's sessions share, or nil during Shutdown.
// It leaves when the connection has closed and its last handler has returned.
func (c *conn) sharedVisitor(origin account.Origin) *account.Visitor {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.visitor == nil && c.server.unlessStopped(func() { c.server.present.Add(1) }) {
		c.visitor = c.server.config.Arrive(origin)
	}
	return c.visitor
}

func (s *Server) endVisit(visitor *account.Visitor) {
	defer s.present.Done()
	if err := visitor.Leave(); err != nil {
		s.config.Log.Warn("a guest's account was left to expire", "error", err)
	}
}
