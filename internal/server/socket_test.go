package server

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"testing"
	"time"
)

// socketPair returns the two ends of a loopback connection.
func socketPair(t *testing.T) (near, far *net.TCPConn) {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	if near, err = net.DialTCP("tcp", nil, listener.Addr().(*net.TCPAddr)); err == nil {
		far, err = listener.AcceptTCP()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = near.Close(), far.Close() })
	return near, far
}

func TestRawStreamsCarryMoreThanTheSocketHolds(t *testing.T) {
	near, far := socketPair(t)
	_, out := rawStreams(near)
	in, _ := rawStreams(far)
	sent := make([]byte, 16<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(sent)
	written := make(chan error)
	go func() {
		_, err := out.Write(sent)
		written <- errors.Join(err, near.Close())
	}()
	got, err := io.ReadAll(in)
	if err = errors.Join(err, <-written); err != nil || !bytes.Equal(got, sent) {
		t.Errorf("%d of %d bytes came, and the error is %v", len(got), len(sent), err)
	}
}

// The SSH library ends a connection's context only for a net.Error.
func TestRawStreamsFailAsASocketDoes(t *testing.T) {
	for name, c := range map[string]struct {
		cause func(near, far *net.TCPConn) error
		want  error // nil for the system's own
	}{
		"deadline": {func(near, _ *net.TCPConn) error { return near.SetDeadline(time.Unix(1, 0)) }, os.ErrDeadlineExceeded},
		"closed":   {func(near, _ *net.TCPConn) error { return near.Close() }, net.ErrClosed},
		"reset":    {func(_, far *net.TCPConn) error { return errors.Join(far.SetLinger(0), far.Close()) }, nil},
	} {
		near, far := socketPair(t)
		in, out := rawStreams(near)
		if err := c.cause(near, far); err != nil {
			t.Fatal(err)
		}
		_, readErr := in.Read(make([]byte, 1))
		_, writeErr := out.Write([]byte{0})
		for _, err := range []error{readErr, writeErr} {
			if _, ok := errors.AsType[net.Error](err); !ok || c.want != nil && !errors.Is(err, c.want) {
				t.Errorf("%s: got %v", name, err)
			}
		}
	}
}
