package sshtest

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"time"
)

// Pipe is a running command, for line protocols and streams. Its output waits until it is read.
type Pipe struct {
	*session
	out     *bufio.Reader
	errText []byte
	errDone chan struct{}
}

// Start starts a command. An empty one asks for a shell.
func (c *Client) Start(command string, options ...Option) *Pipe {
	c.t.Helper()
	p := &Pipe{session: c.open(command, settle(false, options)), errDone: make(chan struct{})}
	p.out = bufio.NewReader(impatient{p.session})
	go func() {
		defer close(p.errDone)
		p.errText, _ = io.ReadAll(p.channel.Stderr())
	}()
	return p
}

// impatient gives up on a read by dropping the connection, as nothing else would end it.
type impatient struct{ *session }

func (i impatient) Read(p []byte) (int, error) {
	watchdog := time.AfterFunc(Patience, i.client.Close)
	n, err := i.channel.Read(p)
	if !watchdog.Stop() {
		err = fmt.Errorf("no output for %v", Patience)
	}
	return n, err
}

// Send sends a line.
func (p *Pipe) Send(line string) { _, _ = io.WriteString(p, line+"\n") }

// Read reads the output as it is.
func (p *Pipe) Read(b []byte) (int, error) { return p.out.Read(b) }

// ReadLine returns the next line of output, without its ending.
func (p *Pipe) ReadLine() string {
	p.client.t.Helper()
	line, err := p.TryReadLine()
	if err != nil {
		p.client.t.Fatalf("%q: no whole line (%v) but %q; on stderr: %q", p.command, err, line, p.Err())
	}
	return line
}

// TryReadLine is ReadLine for output that may have ended.
func (p *Pipe) TryReadLine() (string, error) {
	line, err := p.out.ReadString('\n')
	return strings.TrimRight(line, "\r\n"), err
}

// Err waits for the output to end, and returns what went to stderr.
func (p *Pipe) Err() string {
	p.client.t.Helper()
	if !await(p.errDone) {
		p.client.t.Fatalf("the output of %q did not end", p.command)
	}
	return string(p.errText)
}

// Wait waits for the command to end, and returns its exit code or NoExit.
func (p *Pipe) Wait() int {
	p.client.t.Helper()
	if !await(p.closed) {
		p.client.t.Fatalf("%q did not end", p.command)
	}
	return p.code
}
