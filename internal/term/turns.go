package term

import (
	"os"
	"sync"
)

// Go runs the goroutines whose timers have fired before it looks at the network, so on a busy server animations
// would keep keys waiting. Frames that answer no key therefore take turns, and after every few the network comes first.

const turnsInARow = 8

// turns holds the count of the turns so far. Whoever receives it may draw, and sends the next.
var turns = func() chan int {
	first := make(chan int, 1)
	first <- 0
	return first
}()

// awaitTurn reports false if input came first, since its answer will show everything.
func (l *loop) awaitTurn() bool {
	if len(l.arrivals) > 0 {
		return false
	}
	select {
	case turn := <-turns:
		if turn == 0 {
			awaitNetwork()
		}
		turns <- (turn + 1) % turnsInARow
		return true
	case <-l.inputCame:
		return false
	}
}

var turnPipe = sync.OnceValues(func() (r, w *os.File) {
	r, w, _ = os.Pipe() // without one, nobody waits
	return r, w
})

// awaitNetwork queues behind all the input that has arrived, by waiting for Go to notice a byte in a pipe.
func awaitNetwork() {
	r, w := turnPipe()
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
