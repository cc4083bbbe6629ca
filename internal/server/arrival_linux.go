package server

import (
	"net"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// sinceArrival is how long ago the kernel last received data on a socket, at the least. It is 0 if that is not known.
func sinceArrival(socket net.Conn) (since time.Duration) {
	const tick = 10 * time.Millisecond // the coarsest clock that a kernel may count this in
	file, ok := socket.(syscall.Conn)
	if !ok {
		return 0
	}
	if raw, err := file.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { // it fails only once the socket is closed
			if info, err := unix.GetsockoptTCPInfo(int(fd), unix.IPPROTO_TCP, unix.TCP_INFO); err == nil {
				since = max(time.Duration(info.Last_data_recv)*time.Millisecond-tick, 0)
			}
		})
	}
	return since
}
