package server

import (
	"io"
	"net"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// rawStreams reads and writes a socket without telling Go's scheduler of each system call. None of them can block,
// but each that is announced wakes the scheduler's monitor thread, and that is an eighth of what a key costs.
// While the monitor sleeps it interrupts no busy goroutine, so this relies on the spare processors that app.Main adds.
func rawStreams(socket net.Conn) (io.Reader, io.Writer) {
	if tcp, ok := socket.(*net.TCPConn); ok {
		if raw, err := tcp.SyscallConn(); err == nil {
			return rawReader{newRawCall("read", unix.SYS_READ, raw.Read)}, rawWriter{newRawCall("write", unix.SYS_WRITE, raw.Write)}
		}
	}
	return socket, socket
}

// rawCall is one direction of a socket, for one goroutine at a time. Its fields spare each call a closure.
type rawCall struct {
	name  string
	await func(try func(fd uintptr) (done bool)) error
	try   func(fd uintptr) (done bool)

	data  []byte
	count uintptr
	errno syscall.Errno
}

func newRawCall(name string, number uintptr, await func(func(uintptr) bool) error) *rawCall {
	c := &rawCall{name: name, await: await}
	c.try = func(fd uintptr) bool {
		for c.errno = unix.EINTR; c.errno == unix.EINTR; {
			c.count, _, c.errno = unix.RawSyscall(number, fd, uintptr(unsafe.Pointer(unsafe.SliceData(c.data))), uintptr(len(c.data))) //nolint:gosec // as syscall.Read does
		}
		return c.errno != unix.EAGAIN
	}
	return c
}

// transfer waits until the socket is ready, and honours its deadline and its closing.
func (c *rawCall) transfer(p []byte) (int, error) {
	c.data = p
	if err := c.await(c.try); err != nil {
		return 0, err
	}
	if c.errno != 0 {
		return 0, &net.OpError{Op: c.name, Net: "tcp", Err: c.errno}
	}
	return int(c.count), nil
}

type rawReader struct{ *rawCall }

func (r rawReader) Read(p []byte) (int, error) {
	n, err := r.transfer(p)
	if n == 0 && err == nil && len(p) > 0 {
		err = io.EOF
	}
	return n, err
}

type rawWriter struct{ *rawCall }

func (w rawWriter) Write(p []byte) (written int, err error) {
	for written < len(p) && err == nil {
		var n int
		n, err = w.transfer(p[written:])
		written += n
	}
	return written, err
}
