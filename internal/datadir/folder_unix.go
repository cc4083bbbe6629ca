//go:build unix

package datadir

import (
	"errors"
	"os"
	"path/filepath"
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

// giveToOwner hands files that root made to whoever owns their folder, so that the service can open them.
func giveToOwner(dir string, names ...string) error {
	var owner syscall.Stat_t
	if os.Geteuid() != 0 {
		return nil
	}
	err := syscall.Stat(dir, &owner)
	for i := 0; i < len(names) && err == nil; i++ {
		err = os.Lchown(filepath.Join(dir, names[i]), int(owner.Uid), int(owner.Gid))
	}
	return err
}
