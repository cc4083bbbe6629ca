package bench

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"

	"arcade.host/arcade/internal/term"
)

const (
	// backHint is in the last row of every screen, so a frame that has it is whole.
	backHint = "esc"

	firstFrameTime = 30 * time.Second // for a first frame
	dialingAtOnce  = 8
	terminalBuffer = 16 << 10
)

// The arcade turns autowrap off while it paints.
var frameStart, frameEnd = []byte("\x1b[?7l"), []byte("\x1b[?7h")

var errClosed = errors.New("the server ended the session")

type size struct{ width, height int }

var usualSize, largeSize = size{80, 24}, size{200, 50}

func (s size) String() string { return fmt.Sprintf("%d×%d", s.width, s.height) }

// guest is a player with no key.
const guest = -1

func (s *server) dial(player int) (*ssh.Client, error) { return s.dialFrom(1, player) }

// dialFrom connects from the loopback address 127.0.0.host.
func (s *server) dialFrom(host byte, player int) (*ssh.Client, error) {
	key, err := playerKey(player)
	if err != nil {
		return nil, err
	}
	auth := ssh.PublicKeys(key)
	if player == guest {
		auth = ssh.KeyboardInteractive(func(_, _ string, _ []string, _ []bool) ([]string, error) { return nil, nil })
	}
	conn, err := (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, host)}}).DialContext(s.ctx, "tcp", s.address)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(s.ctx, func() { _ = conn.Close() })
	c, channels, requests, err := ssh.NewClientConn(conn, s.address, &ssh.ClientConfig{
		User: playerName(player), Auth: []ssh.AuthMethod{auth},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(), //nolint:gosec // our own child, on loopback
	})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(c, channels, requests), nil
}

// terminal is a player's session. It emulates nothing, so that thousands are cheap:
// it notes when a key is answered, and keeps the row of key hints, which is enough to play by.
type terminal struct {
	client  *ssh.Client
	in      io.Writer
	receipt string       // sent behind each key, and awaited; without one, any output is the answer
	answers chan answer  // holds the first that has not been taken; closed at the end
	observe func([]byte) // if set, sees all output
	frames  atomic.Int64
	ended   atomic.Bool
	hints   atomic.Pointer[string]
}

type answer struct {
	at    time.Time
	empty bool // the key changed nothing on the screen
}

// signIn connects a player, and waits for the first frame of a command, or of the lobby.
func (s *server) signIn(player int, window size, command string) (*terminal, error) {
	client, err := s.dial(player)
	if err != nil {
		return nil, err
	}
	t := newTerminal(client)
	if s.kind == stock { // it sends no receipts, and has no animation
		t.receipt = ""
	}
	return t, t.open(window, command)
}

func newTerminal(client *ssh.Client) *terminal {
	t := &terminal{client: client, receipt: term.Receipt, answers: make(chan answer, 1)}
	t.hints.Store(new(string))
	return t
}

func openTerminal(client *ssh.Client, window size, command string) (*terminal, error) {
	t := newTerminal(client)
	return t, t.open(window, command)
}

func (t *terminal) open(window size, command string) error {
	session, in, out, err := openSession(t.client)
	if err != nil {
		return err
	}
	_ = session.Setenv("LANG", "en_US.UTF-8") // a refusal shows in the requests that follow
	_ = session.Setenv("COLORTERM", "truecolor")
	if err := session.RequestPty("xterm-256color", window.height, window.width, nil); err != nil {
		return err
	}
	if command == "" {
		err = session.Shell()
	} else {
		err = session.Start(command)
	}
	if err != nil {
		return err
	}
	t.in = in
	defer time.AfterFunc(firstFrameTime, t.hangUp).Stop()
	frame := make([]byte, 0, terminalBuffer)
	for !bytes.Contains(frame, []byte(backHint)) {
		if frame, err = readFrame(out, frame); err != nil {
			return fmt.Errorf("no first frame of %q: %w", command, err)
		}
		t.note(frame)
	}
	go t.read(out, frame)
	return nil
}

// readFrame reuses the last frame's memory. A large frame comes in several packets.
func readFrame(out io.Reader, last []byte) (frame []byte, err error) {
	for frame = last[:0]; err == nil && (len(frame) == 0 || bytes.Count(frame, frameStart) > bytes.Count(frame, frameEnd)); {
		var n int
		frame = slices.Grow(frame, terminalBuffer/2)
		n, err = out.Read(frame[len(frame):cap(frame)])
		frame = frame[:len(frame)+n]
	}
	return frame, err
}

func openSession(client *ssh.Client) (session *ssh.Session, in io.WriteCloser, out io.Reader, err error) {
	if session, err = client.NewSession(); err != nil {
		return nil, nil, nil, err
	}
	if in, err = session.StdinPipe(); err != nil {
		return nil, nil, nil, err
	}
	out, err = session.StdoutPipe()
	return session, in, out, err
}

func (t *terminal) hangUp() { _ = t.client.Close() }

func (t *terminal) read(out io.Reader, frame []byte) {
	defer close(t.answers)
	defer t.ended.Store(true)
	for {
		var err error
		if frame, err = readFrame(out, frame); err != nil {
			return
		}
		now := time.Now()
		t.note(frame)
		if bytes.Contains(frame, []byte(t.receipt)) {
			select {
			case t.answers <- answer{now, len(frame) == len(t.receipt)}:
			default:
			}
		}
	}
}

var toHintRow = fmt.Appendf(nil, "\x1b[%dH", usualSize.height)

func (t *terminal) note(frame []byte) {
	t.frames.Add(int64(max(bytes.Count(frame, frameStart), 1)))
	if i := bytes.LastIndex(frame, toHintRow); i >= 0 {
		t.hints.Store(new(string(frame[i:])))
	}
	if t.observe != nil {
		t.observe(frame)
	}
}

// lookFor is called before open. Its result waits for the first frame since a moment that has some words, and tells how long that took.
func (t *terminal) lookFor(words string) func(since time.Time) (time.Duration, error) {
	seen := make(chan time.Time, 8)
	t.observe = func(frame []byte) {
		if bytes.Contains(frame, []byte(words)) && len(seen) < cap(seen) {
			seen <- time.Now()
		}
	}
	return func(since time.Time) (time.Duration, error) {
		for timeout := time.After(firstFrameTime); ; {
			select {
			case at := <-seen:
				if at.After(since) {
					return at.Sub(since), nil
				}
			case <-timeout:
				return 0, fmt.Errorf("no frame showed %q; the hints are %q", words, *t.hints.Load())
			}
		}
	}
}

var (
	errUnanswered = errors.New("a key got no frame")
	errNoChange   = errors.New("a key changed nothing")
)

// press sends a key and returns the time to the frame that answers it.
func (t *terminal) press(key string, limit time.Duration) (time.Duration, error) {
	select {
	case <-t.answers:
	default:
	}
	sent, timeout := time.Now(), time.After(limit)
	if _, err := io.WriteString(t.in, key+t.receipt); err != nil {
		return 0, err
	}
	for {
		select {
		case got, open := <-t.answers:
			switch {
			case !open:
				return 0, errClosed
			case got.at.Before(sent):
			case got.empty:
				return got.at.Sub(sent), errNoChange
			default:
				return got.at.Sub(sent), nil
			}
		case <-timeout:
			return limit, errUnanswered
		}
	}
}

// forEach does something for n players, a few at a time.
func forEach[T any](n int, do func(i int) (T, error)) ([]T, error) {
	all := make([]T, n)
	group, failed := errgroup.WithContext(context.Background())
	group.SetLimit(dialingAtOnce)
	for i := 0; i < n && failed.Err() == nil; i++ {
		group.Go(func() (err error) {
			all[i], err = do(i)
			return err
		})
	}
	return all, group.Wait()
}

// signInMany signs in n players, numbered from first.
func (s *server) signInMany(first, n int, window size, command string) ([]*terminal, error) {
	return forEach(n, func(i int) (*terminal, error) { return s.signIn(first+i, window, command) })
}

func countFrames(terminals []*terminal) (frames int64) {
	for _, t := range terminals {
		frames += t.frames.Load()
	}
	return frames
}

// settle waits until news of the arrivals has reached every screen, or half a minute has passed.
func (r *run) settle(terminals []*terminal) {
	ctx, cancel := context.WithTimeout(r.ctx, r.span(firstFrameTime))
	defer cancel()
	for before := int64(-1); before != countFrames(terminals); {
		if before = countFrames(terminals); !sleep(ctx, r.span(time.Second)) {
			return
		}
	}
}
