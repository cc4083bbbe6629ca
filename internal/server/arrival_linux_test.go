package server

import (
	"net"
	"testing"
	"time"
)

func TestTheKernelTellsHowLongInputHasWaited(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	client, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	socket, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	defer socket.Close()

	for range 2 { // the second key starts the count again
		sent := time.Now()
		_, _ = client.Write([]byte("a"))
		if _, err := socket.Read(make([]byte, 1)); err != nil {
			t.Fatal(err)
		}
		for since := time.Duration(0); since < 30*time.Millisecond; time.Sleep(time.Millisecond) {
			if since = sinceArrival(socket); since > time.Since(sent) || time.Since(sent) > 10*time.Second {
				t.Fatalf("a key sent %v ago is said to have waited %v", time.Since(sent), since)
			}
		}
	}
}
