package server_test

import (
	"io"
	"math"
	"net"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"
	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/internal/server"
	"arcade.host/arcade/internal/testing/sshtest"
)

// memory is what the process holds, the clients' share included.
func memory() int64 {
	runtime.GC()
	runtime.GC() // the second empties the pools
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	return int64(m.HeapAlloc + m.StackInuse)
}

// deafConn stops reading when told to.
type deafConn struct {
	net.Conn
	deaf   atomic.Bool
	closed chan struct{}
}

func (c *deafConn) Read(p []byte) (int, error) {
	if c.deaf.Load() {
		<-c.closed
	}
	return c.Conn.Read(p)
}

// trickle sends the packets that cost the most memory for their size, until the connection is cut.
func trickle(w io.Writer) {
	for range 200_000 {
		if _, err := w.Write([]byte{'x'}); err != nil {
			return
		}
	}
}

var badClients = map[string]func(f *fixture, c *sshtest.Client){
	"huge window": func(f *fixture, c *sshtest.Client) {
		c.Start("", sshtest.Size(math.MaxInt32, math.MaxInt32))
		f.waitRunning(2)
	},
	"resize flood": func(_ *fixture, c *sshtest.Client) {
		session := must(c.SSH.NewSession())
		_, _ = session.StdinPipe() // or the input would end at once
		_, _ = session.RequestPty("xterm", 24, 80, nil), session.Shell()
		for i := range 2000 {
			_ = session.WindowChange(200-i%2, 500)
		}
	},
	"long paste": func(_ *fixture, c *sshtest.Client) {
		s := c.Open("")
		s.Paste(strings.Repeat("x", 1<<20))
		s.Press("a")
		s.WaitFor("keys: long paste a.")
	},
	"endless paste": func(_ *fixture, c *sshtest.Client) { c.Open("").Send("\x1b[200~" + strings.Repeat("x", 1<<20)) },
	"endless reply": func(_ *fixture, c *sshtest.Client) { c.Open("").Send("\x1b]11;" + strings.Repeat("x", 1<<20)) },
	"endless keys":  func(_ *fixture, c *sshtest.Client) { c.Open("").Send(strings.Repeat("x", 1<<20)) },
	"env flood": func(f *fixture, c *sshtest.Client) {
		channel, variable := f.channel(c), gossh.Marshal(struct{ Name, Value string }{"LANG", strings.Repeat("x", 1000)})
		for range 2000 {
			must(channel.SendRequest("env", false, variable))
		}
		must(channel.SendRequest("env", true, variable))
	},
	"channels closed on an open connection": func(f *fixture, c *sshtest.Client) {
		for range 50 {
			p := c.Start("", sshtest.Term("xterm"))
			must(p.Read(make([]byte, 1)))
			p.Close()
			f.waitRunning(1)
		}
	},
	"a reader that stalls": func(_ *fixture, c *sshtest.Client) {
		for range server.MaxSessions / 2 { // the test holds 2 MiB of each, as their client
			must(c.Start("spew").Read(make([]byte, 1)))
		}
	},
	"input that nobody reads": func(f *fixture, c *sshtest.Client) {
		p := c.Start("wait")
		trickle(p)
		f.waitDropped("flood")
	},
	"input on stderr": func(f *fixture, c *sshtest.Client) {
		trickle(f.channel(c).Stderr())
		f.waitDropped("flood")
	},
}

func TestABadClientHurtsNobodyElse(t *testing.T) {
	for name, misbehave := range badClients {
		t.Run(name, func(t *testing.T) {
			f := serve(t, server.Config{})
			bystander := f.open()
			bystander.Press("b") // Bubble Tea starts its last goroutine after the first frame
			bystander.WaitFor("keys: b.")
			goroutines, before := goleak.IgnoreCurrent(), memory()

			client := f.guest()
			misbehave(f, client)
			bystander.Press("a")
			bystander.WaitFor("keys: b a.")
			grown := memory() - before
			if t.Logf("grew by %d KiB", grown>>10); grown > 32<<20 {
				t.Error("that is over 32 MiB")
			}

			client.Close()
			f.waitOpen(1)
			f.waitRunning(1)
			f.eventually("no backlog", func() bool { return f.Backlog() < 1<<10 })
			f.eventually("the goroutines to end", func() bool { return goleak.Find(goroutines) == nil })
		})
	}
}

func TestAStalledReaderIsDropped(t *testing.T) {
	f := serve(t, server.Config{}, server.WriteTime(200*time.Millisecond))
	f.guest().Start("spew")
	f.waitDropped("not_reading")
	f.waitRunning(0)
}

func TestRequestsCannotPileUpBehindADeafClient(t *testing.T) {
	f := serve(t, server.Config{}, server.WriteTime(time.Hour))
	conn := &deafConn{Conn: f.socket(), closed: make(chan struct{})}
	defer close(conn.closed)
	client := must(sshtest.Over(t, conn, "player", nil))
	conn.deaf.Store(true)
	for range 2000 {
		go func() { _, _, _ = client.SSH.OpenChannel("session", nil) }()
	}
	f.waitDropped("flood")
}

// cutConn breaks after so many bytes have been sent.
type cutConn struct {
	net.Conn
	left int
}

func (c *cutConn) Write(p []byte) (int, error) {
	n, err := c.Conn.Write(p[:min(len(p), c.left)])
	if c.left -= n; c.left == 0 {
		_ = c.Close()
		return n, net.ErrClosed
	}
	return n, err
}

func TestConnectionsCutAtAnyPointLeaveNothing(t *testing.T) {
	f, key := serve(t, server.Config{}), sshtest.NewKey(t)
	f.guest().Run("who", "")
	goroutines := goleak.IgnoreCurrent()
	for cut := 1; cut < 4000; cut += 37 {
		client, err := sshtest.Over(t, &cutConn{f.socket(), cut}, "player", key)
		if err != nil {
			continue
		}
		if session, err := client.SSH.NewSession(); err == nil {
			keyboard := must(session.StdinPipe())
			_, _ = session.RequestPty("xterm", 24, 80, nil), session.Shell()
			trickle(keyboard)
		}
	}
	if f.Stats().Accepted < 10 {
		t.Error("hardly a cut came after the handshake")
	}
	f.waitOpen(1)
	f.eventually("the goroutines to end", func() bool { return goleak.Find(goroutines) == nil })
}
