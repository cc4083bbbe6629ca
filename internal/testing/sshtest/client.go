// Package sshtest is the client half of the end-to-end tests: real SSH, and a terminal emulator to look at.
//
// Whatever waits does so for an event, and fails the test after Patience. Whatever sends ignores
// a closed connection, since the next wait tells more about that.
package sshtest

import (
	"crypto/ed25519"
	"io"
	"net"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// Patience is how long anything is waited for.
const Patience = 30 * time.Second

// NoExit is the exit code of a session that ended without one.
const NoExit = -1

// NewKey makes a key, and so a new identity.
func NewKey(t testing.TB) gossh.Signer {
	t.Helper()
	_, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		t.Fatal(err)
	}
	signer, err := gossh.NewSignerFromKey(private)
	if err != nil {
		t.Fatal(err)
	}
	return signer
}

// Client is one connection, on which any number of sessions may run.
type Client struct {
	SSH     *gossh.Client   // for what this package does not cover
	HostKey gossh.PublicKey // that the server showed
	t       testing.TB
}

// Dial connects with a key, or as a guest if it is nil. The connection closes with the test.
func Dial(t testing.TB, addr string, key gossh.Signer) *Client {
	t.Helper()
	return DialAs(t, addr, "player", key)
}

// DialAs is Dial with an SSH user name.
func DialAs(t testing.TB, addr, user string, key gossh.Signer) *Client {
	t.Helper()
	c, err := TryDial(t, addr, user, key)
	if err != nil {
		t.Fatalf("connect to %s: %v", addr, err)
	}
	return c
}

// TryDial is DialAs for a connection that may be refused.
func TryDial(t testing.TB, addr, user string, key gossh.Signer) (*Client, error) {
	conn, err := net.DialTimeout("tcp", addr, Patience)
	if err != nil {
		return nil, err
	}
	return Over(t, conn, user, key)
}

// Over signs in on a connection that the test has made, perhaps to delay or corrupt it.
func Over(t testing.TB, conn net.Conn, user string, key gossh.Signer) (*Client, error) {
	t.Cleanup(func() { _ = conn.Close() })
	c := &Client{t: t}
	config := &gossh.ClientConfig{
		User: user,
		HostKeyCallback: func(_ string, _ net.Addr, key gossh.PublicKey) error {
			if c.HostKey == nil { // it is shown again at each change of session keys
				c.HostKey = key
			}
			return nil
		},
	}
	if key != nil {
		config.Auth = append(config.Auth, gossh.PublicKeys(key))
	}
	config.Auth = append(config.Auth, gossh.KeyboardInteractive(noAnswers))

	watchdog := time.AfterFunc(Patience, func() { _ = conn.Close() })
	defer watchdog.Stop()
	transport, channels, requests, err := gossh.NewClientConn(conn, conn.RemoteAddr().String(), config)
	if err != nil {
		return nil, err
	}
	c.SSH = gossh.NewClient(transport, channels, requests)
	return c, nil
}

func noAnswers(_, _ string, _ []string, _ []bool) ([]string, error) { return nil, nil }

// Close drops the line, with no goodbye.
func (c *Client) Close() { _ = c.SSH.Close() }

// Result is what a command printed, and how it ended.
type Result struct {
	Out, Err string
	Code     int
}

// Run runs a command to its end. An empty one asks for a shell.
func (c *Client) Run(command, stdin string, options ...Option) Result {
	c.t.Helper()
	p := c.Start(command, options...)
	go func() {
		_, _ = io.WriteString(p, stdin) // a command need not read it all
		p.CloseInput()
	}()
	out, err := io.ReadAll(p)
	if err != nil {
		c.t.Fatalf("%q: %v, after printing:\n%s", command, err, out)
	}
	code := p.Wait()
	return Result{Out: string(out), Err: p.Err(), Code: code}
}
