//go:build !linux

package server

import "net"

func limitRetransmission(*net.TCPConn) {}
