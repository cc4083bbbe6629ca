package server

import (
	"net"

	"golang.org/x/sys/unix"
)

// limitRetransmission covers the dead peer that is still being sent frames, which keepalive
// probes do not: Linux would go on trying for a quarter of an hour. Some sandboxes lack the option.
func limitRetransmission(tcp *net.TCPConn) {
	if socket, err := tcp.SyscallConn(); err == nil {
		_ = socket.Control(func(fd uintptr) {
			_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, int(deadPeerTime.Milliseconds()))
		})
	}
}
