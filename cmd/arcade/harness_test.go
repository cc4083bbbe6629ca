package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/testing/porttest"
	"arcade.host/arcade/internal/testing/sshtest"
)

// asArcade makes the test binary run main instead, so that tests drive the real program and -race covers it.
const asArcade = "TEST_AS_ARCADE"

func TestMain(m *testing.M) {
	if os.Getenv(asArcade) != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

// arcadeCommand is the real program, with none of the developer's own ARCADE_ variables or data.
func arcadeCommand(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(self, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "ARCADE_") })
	cmd.Env = append(cmd.Env, asArcade+"=1", "XDG_DATA_HOME="+t.TempDir(), "GORACE=atexit_sleep_ms=0")
	return cmd
}

// cli runs `arcade args...` to its end.
func cli(t testing.TB, args ...string) sshtest.Result {
	t.Helper()
	return runToEnd(t, arcadeCommand(t, args...))
}

// runToEnd is cli for a command from arcadeCommand that has been given more, such as Env or Stdin.
func runToEnd(t testing.TB, cmd *exec.Cmd) sshtest.Result {
	t.Helper()
	var out, errOut bytes.Buffer
	cmd.Stdout, cmd.Stderr = &out, &errOut
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	defer time.AfterFunc(4*sshtest.Patience, func() { _ = cmd.Process.Kill() }).Stop()
	if err := cmd.Wait(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	checkNoRace(t, errOut.String())
	return sshtest.Result{Out: out.String(), Err: errOut.String(), Code: cmd.ProcessState.ExitCode()}
}

func checkNoRace(t testing.TB, log string) {
	t.Helper()
	if strings.Contains(log, "DATA RACE") {
		t.Errorf("the program has a data race:\n%s", log)
	}
}

// testServer is a running `arcade serve`.
type testServer struct {
	Addr string // host:port
	Data string // its data folder

	t        testing.TB
	program  string // if it is not this one
	flags    []string
	process  *exec.Cmd
	exited   chan struct{}
	out, log transcript
}

// start runs a server on a free port with a data folder of its own, until the test ends. Later flags win.
func start(t testing.TB, flags ...string) *testServer {
	t.Helper()
	return startProgram(t, "", flags...)
}

func startProgram(t testing.TB, program string, flags ...string) *testServer {
	t.Helper()
	s := &testServer{Addr: fmt.Sprint("127.0.0.1:", porttest.Reserve(t)), Data: filepath.Join(t.TempDir(), "data"), t: t, program: program, flags: flags}
	t.Cleanup(func() {
		s.Kill()
		checkNoRace(t, s.Log())
		if t.Failed() {
			log := s.Log()
			t.Logf("the end of the server's log:\n%s", log[max(0, len(log)-4000):])
		}
	})
	s.Restart()
	return s
}

// Restart starts the server again with the same data and port. One that still runs is stopped first.
func (s *testServer) Restart() {
	s.t.Helper()
	s.Stop()
	logged, printed := len(s.Log()), len(s.Out())
	process := arcadeCommand(s.t, append([]string{"serve", "--listen", s.Addr, "--data", s.Data, "--max-per-ip", "0"}, s.flags...)...)
	process.Path = cmp.Or(s.program, process.Path)
	process.Stdout, process.Stderr = &s.out, &s.log
	if err := process.Start(); err != nil {
		s.t.Fatal(err)
	}
	exited := make(chan struct{})
	s.process, s.exited = process, exited
	go func() {
		_ = process.Wait() // Stop reads the exit code
		close(exited)
	}()
	eventually(s.t, "the server to start", func() bool {
		select {
		case <-exited:
			s.t.Fatalf("the server did not start: %s", s.Log()[logged:])
		default:
		}
		return strings.Contains(s.Log()[logged:], "msg=serving listen="+s.Addr+" ") && strings.Contains(s.Out()[printed:], "Host key")
	})
}

// Kill ends the server with SIGKILL.
func (s *testServer) Kill() { s.signal(syscall.SIGKILL) }

// Stop ends the server with SIGTERM, and fails the test unless it exits with 0.
func (s *testServer) Stop() {
	s.t.Helper()
	if code := s.signal(syscall.SIGTERM); code != 0 {
		s.t.Errorf("the server exited with %d", code)
	}
}

func (s *testServer) signal(signal syscall.Signal) (exitCode int) {
	process := s.process
	if process == nil {
		return 0
	}
	s.process = nil
	_ = process.Process.Signal(signal) // it may have ended by itself
	defer time.AfterFunc(sshtest.Patience, func() { _ = process.Process.Kill() }).Stop()
	<-s.exited
	return process.ProcessState.ExitCode()
}

// Log is all that the server has written to stderr, over every restart.
func (s *testServer) Log() string { return s.log.String() }

// Out is the same for stdout.
func (s *testServer) Out() string { return s.out.String() }

// dial connects with a key, or as a guest if it is nil.
func (s *testServer) dial(key gossh.Signer) *sshtest.Client {
	s.t.Helper()
	return sshtest.Dial(s.t, s.Addr, key)
}

// player connects with a new key and names its account, which therefore skips the welcome screen.
func (s *testServer) player(name string) (*sshtest.Client, gossh.Signer) {
	s.t.Helper()
	key := sshtest.NewKey(s.t)
	client := s.dial(key)
	if r := client.Run("name "+name, ""); r.Code != 0 {
		s.t.Fatalf("name %s: %+v", name, r)
	}
	return client, key
}

type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (w *transcript) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.text.Write(p)
}

func (w *transcript) String() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.text.String()
}

// eventually waits for something that gives no signal.
func eventually(t testing.TB, what string, met func() bool) {
	t.Helper()
	for deadline := time.Now().Add(sshtest.Patience); !met(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// decode reads JSON as a T.
func decode[T any, Text ~string | ~[]byte](t testing.TB, text Text) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %q", err, text)
	}
	return value
}

// ask runs an SSH command with --json, which must succeed, and reads its answer as a T.
func ask[T any](t testing.TB, client *sshtest.Client, command string) T {
	t.Helper()
	r := client.Run(command+" --json", "")
	if r.Code != 0 {
		t.Fatalf("%s: %+v", command, r)
	}
	return decode[T](t, r.Out)
}

// identity is the answer to whoami.
type identity struct {
	Name     string
	Guest    bool
	Bankroll int64
}

// scoreLine is a line of the answer to scores.
type scoreLine struct {
	Rank  int
	Name  string
	Score int64
	Bot   bool
	Match string
}

// playObject is one line from the play protocol. Read its View with decode.
type playObject struct {
	Match, Game, Mode, Code string
	Seat, Seq               int
	Moves                   []string
	View                    json.RawMessage
	Waiting, Over           bool
	Result                  []games.Standing
	Seed                    string
	SeedHash                string `json:"seed_hash"`
	Error                   string
	Pending                 bool
}

// playClient speaks the play protocol.
type playClient struct {
	*sshtest.Pipe
	Last playObject // the latest object that was no refusal
	t    testing.TB
}

// startPlay runs `play ARGS --json` and reads its first object.
func startPlay(t testing.TB, client *sshtest.Client, args string) *playClient {
	t.Helper()
	p := &playClient{Pipe: client.Start("play " + args + " --json"), t: t}
	p.Next()
	return p
}

// Next reads one object.
func (p *playClient) Next() playObject {
	p.t.Helper()
	line, err := p.TryReadLine()
	if err != nil {
		p.t.Fatalf("play ended (%v): %s", err, p.Err())
	}
	object := decode[playObject](p.t, line)
	if object.Error == "" {
		p.Last = object
	}
	return object
}

// Try sends a line and reads one object, which is its answer if nobody else has moved.
func (p *playClient) Try(line string) playObject {
	p.t.Helper()
	p.Send(line)
	return p.Next()
}

// Move is Try for a move that must not be refused.
func (p *playClient) Move(move string) playObject {
	p.t.Helper()
	object := p.Try(move)
	if object.Error != "" {
		p.t.Fatalf("%s was refused: %s", move, object.Error)
	}
	return object
}

// Until reads objects until Last meets a condition, which it may do already.
func (p *playClient) Until(met func(playObject) bool) playObject {
	p.t.Helper()
	for !met(p.Last) {
		p.Next()
	}
	return p.Last
}

// Turn waits until this seat has a move, or the match is over.
func (p *playClient) Turn() playObject {
	p.t.Helper()
	return p.Until(func(o playObject) bool { return o.Over || len(o.Moves) > 0 })
}

// must is for a step of a test's own that has no reason to fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
