package match

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// lowerPriority gives this goroutine a thread of its own that yields to all others. The thread ends with it.
func lowerPriority() {
	const nice = 10 // about a tenth of a contested core
	runtime.LockOSThread()
	_ = unix.Setpriority(unix.PRIO_PROCESS, unix.Gettid(), nice) // if that is forbidden, thinking still works
}
