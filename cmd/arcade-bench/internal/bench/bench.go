// Package bench measures the arcade from outside. SSH clients in this process use a real server in
// another, and then use two baselines in the same way, so that a figure can be read as a ratio.
//
// It needs Linux, since memory and CPU time come from /proc. Every server listens on loopback.
package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"
)

// longestPart bounds a part that a stuck server would otherwise hold up for ever.
const longestPart = 10 * time.Minute

// Config says what to measure.
type Config struct {
	Arcade   string   // the path of the binary
	Metrics  string   // if set, the arcade's --metrics, for taking profiles during a run
	Only     []string // of Parts; all of them if empty
	Scale    float64  // multiplies every count and duration; the targets are for 1
	Progress io.Writer
}

type part struct {
	name    string
	measure func(*run) ([]Row, error)
}

var parts = []part{
	{"lobby", measureLobby},
	{"keys", measureKeys},
	{"crowd", measureCrowd},
	{"bets", measureBets},
	{"watchers", measureWatchers},
	{"thinkers", measureThinkers},
	{"boards", measureBoards},
	{"resume", measureResume},
	{"greed", measureGreed},
}

// Parts names what Config.Only may choose from.
func Parts() (names []string) {
	for _, p := range parts {
		names = append(names, p.name)
	}
	return names
}

// Run measures one part after another. A part that fails costs only its own rows.
func Run(ctx context.Context, cfg Config) (rows []Row, err error) {
	if err := cfg.check(); err != nil {
		return nil, err
	}
	began := time.Now()
	for _, p := range parts {
		if ctx.Err() != nil {
			return rows, errors.Join(err, ctx.Err())
		}
		if len(cfg.Only) > 0 && !slices.Contains(cfg.Only, p.name) {
			continue
		}
		partCtx, cancel := context.WithTimeout(ctx, longestPart)
		measured, failure := p.measure(&run{cfg, partCtx, p.name, began})
		cancel()
		if rows = append(rows, measured...); failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", p.name, failure))
		}
	}
	return rows, err
}

func (c Config) check() error {
	if runtime.GOOS != "linux" {
		return errors.New("the benchmark reads /proc, so it needs Linux")
	}
	if !(c.Scale > 0 && c.Scale <= 1) {
		return errors.New("the scale is above 0 and at most 1")
	}
	for _, name := range c.Only {
		if !slices.Contains(Parts(), name) {
			return fmt.Errorf("there is no part %q: choose from %s", name, strings.Join(Parts(), ", "))
		}
	}
	if _, err := exec.LookPath(c.Arcade); err != nil {
		return fmt.Errorf("build the arcade first, or give its path with --arcade: %w", err)
	}
	return nil
}

// run is one part under way.
type run struct {
	Config
	ctx   context.Context
	part  string
	began time.Time
}

func (r *run) progress(format string, args ...any) {
	fmt.Fprintf(r.Progress, "%4.0f s  %-8s  %s\n", time.Since(r.began).Seconds(), r.part, fmt.Sprintf(format, args...))
}

func (r *run) count(n int) int { return max(int(float64(n)*r.Scale), 2) }

func (r *run) span(d time.Duration) time.Duration { return time.Duration(float64(d) * r.Scale) }

// sleep reports whether the whole time passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
