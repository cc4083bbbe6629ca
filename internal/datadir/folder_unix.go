//go:build unix

package datadir

import (
	"errors"
	"os"
	"syscall"
)

// heldElsewhere locks a folder until it is closed, unless another holds it. The kernel frees the
// lock of a process that is killed. A file system without locks counts as free.
func heldElsewhere(folder *os.File) bool {
	return errors.Is(syscall.Flock(int(folder.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK)
}

func checkWritable(dir string) error {
	const write = 2
	return syscall.Access(dir, write)
}
