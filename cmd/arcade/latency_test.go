package main

import (
	"math/rand/v2"
	"net"
	"sync/atomic"
	"testing"
	"time"
)

// link describes the delay and the speed of a network path.
type link struct {
	roundTrip time.Duration
	jitter    time.Duration // at most, added to each packet in each direction
	rate      int           // bytes a second; 0 for no limit
}

// proxy listens on loopback for one connection, and carries it to addr over the link.
// It counts the bytes that come back.
func (l link) proxy(t testing.TB, addr string) (proxyAddr string, received *atomic.Int64) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	far, err := net.Dial("tcp", addr)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = far.Close() })
	received = new(atomic.Int64)
	go func() {
		if near, err := listener.Accept(); err == nil {
			go l.carry(far, near, new(atomic.Int64))
			l.carry(near, far, received)
		}
	}()
	return listener.Addr().String(), received
}

// carry queues without pushing back, like a router with a deep buffer.
func (l link) carry(to, from net.Conn, count *atomic.Int64) {
	type packet struct {
		data []byte
		due  time.Time
	}
	queue := make(chan packet, 1<<14)
	go func() {
		defer close(queue)
		buffer, sent := make([]byte, 1500), time.Now()
		for {
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			if now := time.Now(); now.After(sent) {
				sent = now
			}
			if l.rate > 0 {
				sent = sent.Add(time.Duration(n) * time.Second / time.Duration(l.rate))
			}
			queue <- packet{append([]byte(nil), buffer[:n]...), sent.Add(l.roundTrip/2 + rand.N(l.jitter+1))}
		}
	}()
	defer to.Close()
	for p := range queue {
		time.Sleep(time.Until(p.due))
		n, _ := to.Write(p.data) // the other direction notices a closed connection
		count.Add(int64(n))
	}
}
