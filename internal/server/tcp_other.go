//go:build !linux

package server

import "syscall"

// limitRetransmission leaves the system's own limit in place.
func limitRetransmission(_, _ string, _ syscall.RawConn) error { return nil }
