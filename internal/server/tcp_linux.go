package server

import (
	"errors"
	"syscall"

	"golang.org/x/sys/unix"
)

// limitRetransmission covers the dead peer that is still being sent frames, which keepalive
// probes do not: Linux would go on trying for a quarter of an hour. Connections inherit it.
func limitRetransmission(_, _ string, socket syscall.RawConn) error {
	var err error
	controlErr := socket.Control(func(fd uintptr) {
		err = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, int(deadPeerTime.Milliseconds()))
	})
	if errors.Is(err, unix.ENOPROTOOPT) || errors.Is(err, unix.EOPNOTSUPP) { // some sandboxes lack it
		err = nil
	}
	return errors.Join(controlErr, err)
}
