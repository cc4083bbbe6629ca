package pgtest

import (
	"bytes"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
)

// Relay stands between a client and PostgreSQL, and can hold everything up as a paused server would.
type Relay struct {
	URL string // of the database, through the relay

	atCommit atomic.Bool
	paused   atomic.Bool
	gate     sync.RWMutex // locked while paused
}

// NewRelay relays to a database until the test ends.
func NewRelay(t testing.TB, database string) *Relay {
	t.Helper()
	u, err := url.Parse(database)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	r, target := &Relay{}, u.Host
	u.Host = listener.Addr().String()
	r.URL = u.String()
	t.Cleanup(func() {
		_ = listener.Close()
		r.Resume()
	})
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			server, err := net.Dial("tcp", target)
			if err != nil {
				_ = client.Close()
				continue
			}
			go r.copy(server, client)
			go r.copy(client, server)
		}
	}()
	return r
}

func (r *Relay) copy(to, from net.Conn) {
	defer to.Close()
	for buffer, moved := make([]byte, 32<<10), false; ; {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		moved = moved || bytes.Contains(buffer[:n], []byte("INTO moves"))
		if moved && bytes.Contains(buffer[:n], []byte("commit\x00")) && r.atCommit.Swap(false) {
			r.Pause() // before the commit is passed on, so that its answer cannot slip through
		} else {
			r.gate.RLock()
			r.gate.RUnlock() //nolint:staticcheck // it only waits for the gate
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}

// Pause lets nothing through until Resume.
func (r *Relay) Pause() {
	if !r.paused.Swap(true) {
		r.gate.Lock()
	}
}

// PauseAtCommit lets the next commit of a move reach the database, and pauses before its answer.
func (r *Relay) PauseAtCommit() { r.atCommit.Store(true) }

// Resume ends a pause.
func (r *Relay) Resume() {
	if r.paused.Swap(false) {
		r.gate.Unlock()
	}
}
