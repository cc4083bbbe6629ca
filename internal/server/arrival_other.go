//go:build !linux

package server

import (
	"net"
	"time"
)

func sinceArrival(net.Conn) time.Duration { return 0 }
