package match

import (
	"runtime"
	"testing"

	"golang.org/x/sys/unix"
)

func TestAThinkerYieldsOnAServerThatIsNiceAlready(t *testing.T) {
	runtime.LockOSThread() // for good, so that the thread ends with the test

	_ = unix.Setpriority(unix.PRIO_PROCESS, unix.Gettid(), 15) // refused if it is nicer still
	niceness := func() int {
		inverted, err := unix.Getpriority(unix.PRIO_PROCESS, unix.Gettid())
		if err != nil {
			t.Fatal(err)
		}
		return 20 - inverted
	}
	lowerPriority()
	if got := niceness(); got != 19 {
		t.Errorf("the thinker's niceness is %d, want 19", got)
	}
}
