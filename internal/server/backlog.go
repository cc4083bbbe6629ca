package server

import (
	"io"
	"sync"
	"sync/atomic"
)

// backlog bounds what the SSH library holds of a connection's input that nobody has read.
//
// The library lets a client send 2 MiB ahead on each channel and keeps every packet apart, so a
// byte at a time that is 100 MB. It does not say how much it holds. But it cannot be more than came
// over the wire, less what was read, since the last moment when every session was waiting for input.
type backlog struct {
	total, network *atomic.Int64 // of the whole server, and of the connection's network

	mu     sync.Mutex
	bytes  int64
	behind int // sessions that may have unread input
	closed bool
}

// arrived counts bytes from the wire, and reports whether the backlog is still within bounds.
func (b *backlog) arrived(n int) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.behind == 0 || b.closed {
		b.set(0)
		return true
	}
	b.set(b.bytes + int64(n))
	return b.bytes <= tightBacklog || b.bytes <= maxBacklog && b.network.Load() <= maxNetworkBacklog && b.total.Load() <= maxTotalBacklog
}

// update takes off bytes that were read, and adds to the number of sessions that are behind.
func (b *backlog) update(read, behind int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.behind += behind
	b.set(max(b.bytes-int64(read), 0))
}

func (b *backlog) close() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.closed = true
	b.set(0)
}

func (b *backlog) set(bytes int64) {
	if bytes != b.bytes {
		b.total.Add(bytes - b.bytes)
		b.network.Add(bytes - b.bytes)
		b.bytes = bytes
	}
}

// countingReader is a session's input, which it reports to the backlog. The session counts as behind
// except during a read that follows one which emptied the library's buffer.
type countingReader struct {
	channel io.Reader
	backlog *backlog
	more    bool // the last read was full, and may have left some
}

func (m *countingReader) Read(p []byte) (int, error) {
	waiting := 1
	if m.more {
		waiting = 0
	}
	m.backlog.update(0, -waiting)
	n, err := m.channel.Read(p)
	m.backlog.update(n, waiting)
	m.more = n == len(p)
	return n, err
}
