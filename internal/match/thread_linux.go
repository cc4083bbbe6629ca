package match

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// lowerPriority gives this goroutine a thread of its own that yields to all others. The thread ends with it.
func lowerPriority() {
	const nicer = 10 // added to the server's, which leaves a thinker about a tenth of a busy core
	runtime.LockOSThread()
	// The kernel answers with 20 less the niceness. If either call is forbidden, thinking still works.
	if inverted, err := unix.Getpriority(unix.PRIO_PROCESS, unix.Gettid()); err == nil {
		_ = unix.Setpriority(unix.PRIO_PROCESS, unix.Gettid(), 20-inverted+nicer)
	}
}
