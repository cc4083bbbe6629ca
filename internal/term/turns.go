package term

import (
	"os"
	"sync"
	"time"
)

// Go runs the goroutines whose timers have fired before it looks at the network, so on a busy server animations
// would keep keys waiting. Frames that answer no key therefore take turns, and after every few the network comes first.

// turnQueue is frames that wait for their turn.
type turnQueue struct {
	next   chan int // holds the count of the turns so far; whoever receives it may draw, and sends the next
	inARow int      // turns between two looks at the network
	pipe   func() (r, w *os.File)
}

// Games in real time have a queue of their own, with more turns in a row, so that a song never waits behind a card that turns.
var realtimeTurns, otherTurns = newTurnQueue(32), newTurnQueue(8)

func newTurnQueue(inARow int) *turnQueue {
	q := &turnQueue{inARow: inARow, next: make(chan int, 1), pipe: sync.OnceValues(func() (r, w *os.File) {
		r, w, _ = os.Pipe() // without one, nobody waits
		return r, w
	})}
	q.next <- 0
	return q
}

// awaitTurn reports false if input came first, since its answer will show everything.
func (l *loop) awaitTurn() bool {
	if len(l.arrivals) > 0 {
		return false
	}
	q, asked := otherTurns, time.Now()
	if l.realtime.Load() {
		q = realtimeTurns
	}
	select {
	case turn := <-q.next:
		if turn == 0 {
			q.awaitNetwork()
		}
		q.next <- (turn + 1) % q.inARow
		serverLoad.note(asked, time.Now())
		return true
	case <-l.inputCame:
		return false
	}
}

// awaitNetwork queues behind all the input that has arrived, by waiting for Go to notice a byte in a pipe.
func (q *turnQueue) awaitNetwork() {
	r, w := q.pipe()
	raw, err := r.SyscallConn()
	if err != nil {
		return
	}
	token, written := []byte{0}, 0
	// A plain read would find the byte at once, without waiting its turn.
	_ = raw.Read(func(uintptr) (done bool) {
		if written > 0 {
			return true
		}
		written, _ = w.Write(token)
		return written == 0
	})
	_, _ = r.Read(token[:written])
}
