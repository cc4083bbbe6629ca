package keys

import (
	"bytes"
	"log/slog"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAListRecoversFromAFailedRead(t *testing.T) {
	a, printA := newKey()
	var log bytes.Buffer
	path := write(t, filepath.Join(t.TempDir(), "keys"), "")
	list := must(OpenList(path, slog.New(slog.NewTextHandler(&log, nil))))
	write(t, path, a)

	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &usual); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_NOFILE, &syscall.Rlimit{Max: usual.Max}); err != nil {
		t.Fatal(err)
	}
	list.Has(printA) // only the first failure is logged
	without := list.Has(printA)
	if err := syscall.Setrlimit(syscall.RLIMIT_NOFILE, &usual); err != nil {
		t.Fatal(err)
	}
	if with := list.Has(printA); without || !with || strings.Count(log.String(), "too many open files") != 1 {
		t.Errorf("has the key: %v with no file descriptor to spare, and then %v; logged: %s", without, with, &log)
	}
}
