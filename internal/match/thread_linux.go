package match

import (
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// lowerPriority gives this goroutine a thread of its own that yields to all others. The thread ends with it.
func lowerPriority() {
	const nicer = 10 // added to the server's, which leaves a thinker about a tenth of a busy core
	runtime.LockOSThread()
	// If either call is forbidden, thinking still works.
	if attr, err := unix.SchedGetAttr(0, 0); err == nil {
		// From Linux 6.12, a thread that wakes may interrupt one that asks for longer turns than its own.
		attr.Nice, attr.Runtime = min(attr.Nice+nicer, 19), uint64(5*time.Millisecond)
		_ = unix.SchedSetAttr(0, attr, 0)
	}
}
