// Package porttest reserves ports for servers that start late or start again.
package porttest

import (
	"fmt"
	"math/rand/v2"
	"net"
	"testing"
)

// Reserve returns a TCP port on loopback that no other test takes before this one ends, even while nothing listens on it.
// Asking for port 0 would not do: once that port is closed, the system may give it to any socket.
func Reserve(t testing.TB) int {
	t.Helper()
	const first, count = 20000, 3000 // below the ports that systems hand out
	for range 100 {
		port := first + rand.IntN(count)
		address := fmt.Sprint("127.0.0.1:", port)
		// The UDP port of the same number is the lock, since it holds for other packages' tests too.
		lock, err := net.ListenPacket("udp", address)
		if err != nil {
			continue
		}
		t.Cleanup(func() { _ = lock.Close() })
		if probe, err := net.Listen("tcp", address); err == nil {
			_ = probe.Close()
			return port
		}
	}
	t.Fatalf("no port is free from %d to %d", first, first+count-1)
	return 0
}
