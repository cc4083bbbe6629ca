package bench

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"time"
)

const loopback = "127.0.0.1"

type kind string

const (
	floor  kind = "floor" // wish, echoing bytes
	stock  kind = "stock" // a menu on wish's Bubble Tea middleware
	arcade kind = "arcade"
)

// server is a child process with a folder of its own. Its clients last no longer than it does.
type server struct {
	process
	kind     kind
	address  string
	database string // the arcade's
	ctx      context.Context
	kill     func()
	stop     func() // kills it, and removes its folder
}

var announcedPort = regexp.MustCompile(`ssh -p (\d+) `)

// start runs a server. The arcade gets a database of so many players and finished matches, and any further flags.
func (r *run) start(k kind, players, matches int, flags ...string) (_ *server, err error) {
	dir, err := os.MkdirTemp("", "arcade-bench-")
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(r.ctx)
	cmd := r.command(ctx, k, dir)
	cmd.Args = append(cmd.Args, flags...)
	s := &server{kind: k, database: filepath.Join(dir, "arcade.db"), ctx: ctx, kill: cancel, stop: func() {
		cancel()
		_ = cmd.Wait() // it was killed
		_ = os.RemoveAll(dir)
	}}
	defer func() {
		if err != nil {
			s.stop()
		}
	}()
	if k == arcade {
		if err := populate(ctx, s.database, players, matches); err != nil {
			return nil, fmt.Errorf("filling the database: %w", err)
		}
	}
	var log bytes.Buffer
	cmd.Stderr = &log
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if port := announcedPort.FindStringSubmatch(lines.Text()); port != nil {
			s.process, s.address = process(cmd.Process.Pid), net.JoinHostPort(loopback, port[1])
			return s, nil
		}
	}
	return nil, errors.Join(cmd.Wait(), fmt.Errorf("the %s server did not start: %s", k, bytes.TrimSpace(log.Bytes())))
}

func (r *run) command(ctx context.Context, k kind, dir string) *exec.Cmd {
	if k != arcade {
		cmd := exec.CommandContext(ctx, "/proc/self/exe")
		cmd.Dir, cmd.Env = dir, append(os.Environ(), baselineVariable+"="+string(k))
		return cmd
	}
	// The empty flags keep the environment from pointing the run at a real arcade's database or ports.
	return exec.CommandContext(ctx, r.Arcade, "--listen", loopback+":0", "--data", dir, "--max-per-ip", "0", "--metrics", r.Metrics,
		"--database=", "--http=", "--public-address=", "--members=")
}

// process is a process ID. Once the process is gone its figures are 0, and its clients tell of the failure.
type process int

// cpu adds up the threads' time on a core, which the scheduler counts in nanoseconds and /proc/PID/stat only in ticks.
func (p process) cpu() (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p))
	for _, thread := range threads {
		total += time.Duration(numberAfter(thread, ""))
	}
	return total
}

func (p process) memory() int64     { return p.status("VmRSS:") << 10 }
func (p process) peakMemory() int64 { return p.status("VmHWM:") << 10 }

func (p process) status(label string) int64 {
	return numberAfter(fmt.Sprintf("/proc/%d/status", p), label)
}

func numberAfter(file, label string) int64 {
	text, _ := os.ReadFile(file)
	_, text, _ = bytes.Cut(text, []byte(label))
	for field := range bytes.FieldsSeq(text) {
		n, _ := strconv.ParseInt(string(field), 10, 64)
		return n
	}
	return 0
}

// cores returns a function that tells how many cores the process has kept busy since.
func (p process) cores() func() float64 {
	began, before := time.Now(), p.cpu()
	return func() float64 { return float64(p.cpu()-before) / float64(time.Since(began)) }
}
