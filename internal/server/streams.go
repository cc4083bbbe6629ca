package server

import (
	"bytes"
	"context"
	"io"
	"sync"

	"github.com/charmbracelet/x/ansi"
	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/internal/session"
)

// output lets one goroutine at a time write to a session, and none wait long for a client that has stopped reading.
type output struct {
	mu       sync.Mutex
	watchdog *watchdog // of the channel, whose window closes if the client stops reading
}

func (o *output) stream(to io.Writer) io.Writer { return stream{o, to} }

func (o *output) finish(channel gossh.Channel) {
	o.mu.Lock()
	defer o.mu.Unlock()
	_ = channel.CloseWrite() // the client may have left already
}

type stream struct {
	*output
	to io.Writer
}

// Write goes a piece at a time, so that a slow reader is not mistaken for a stalled one.
func (s stream) Write(p []byte) (written int, err error) {
	const piece = 16 << 10
	s.mu.Lock()
	defer s.mu.Unlock()
	defer s.watchdog.end()
	for written < len(p) && err == nil {
		s.watchdog.begin()
		var n int
		n, err = s.to.Write(p[written:min(written+piece, len(p))])
		written += n
	}
	return written, err
}

// crlf does for output what a pty would: the client's terminal is raw, and needs both characters.
type crlf struct{ to io.Writer }

func (c crlf) Write(p []byte) (int, error) {
	if _, err := c.to.Write(bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n"))); err != nil {
		return 0, err
	}
	return len(p), nil
}

// typedLines does for input the least of what a pty would: Enter is a newline, and Ctrl+C or Ctrl+D the end.
type typedLines struct {
	source  io.Reader
	afterCR bool
}

func (t *typedLines) Read(p []byte) (int, error) {
	n, err := t.source.Read(p)
	kept := p[:0]
	for _, b := range p[:n] {
		switch {
		case b == ansi.ETX, b == ansi.EOT:
			return len(kept), io.EOF
		case b == '\r':
			kept = append(kept, '\n')
		case b != '\n' || !t.afterCR:
			kept = append(kept, b)
		}
		t.afterCR = b == '\r'
	}
	return len(kept), err
}

// input is a reader that gives up when its context ends, which a channel does not.
type input struct {
	ctx    context.Context
	source io.Reader
	ping   func() error
	once   sync.Once
	pipe   *io.PipeReader
}

func (in *input) start() {
	in.once.Do(func() {
		reader, writer := io.Pipe()
		in.pipe = reader
		context.AfterFunc(in.ctx, func() { writer.CloseWithError(context.Cause(in.ctx)) })
		go func() {
			n, err := io.CopyBuffer(writer, in.source, make([]byte, 4<<10))
			// A dropped connection reads as the end of input too, and half a file must not pass for a whole one.
			if err == nil && n > 0 && in.ping() != nil {
				err = session.ErrHungUp
			}
			writer.CloseWithError(err)
		}()
	})
}

func (in *input) Read(p []byte) (int, error) {
	in.start()
	return in.pipe.Read(p)
}
