package main

import (
	"context"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"arcade.host/arcade/internal/testing/sshtest"
	"arcade.host/arcade/keys"
)

// tool is a program of this machine with a home of its own. The test is skipped if there is none.
func tool(t *testing.T, name string, args ...string) *exec.Cmd {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		t.Skipf("%s is not installed", name)
	}
	ctx, cancel := context.WithTimeout(t.Context(), sshtest.Patience)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Env = []string{"HOME=" + t.TempDir()}
	return cmd
}

// openSSH uses none of the developer's keys or settings.
func (s *testServer) openSSH(t *testing.T, args ...string) *exec.Cmd {
	host, port, _ := net.SplitHostPort(s.Addr)
	return tool(t, "ssh", append([]string{
		"-F", os.DevNull, "-o", "UserKnownHostsFile=" + os.DevNull, "-o", "StrictHostKeyChecking=no", "-o", "IdentityFile=none", "-p", port, host,
	}, args...)...)
}

func TestRealClientsGetIn(t *testing.T) {
	t.Parallel()
	s := start(t)
	host, port, _ := net.SplitHostPort(s.Addr)
	fingerprint := keys.Fingerprint(s.dial(nil).HostKey)
	for name, c := range map[string]struct {
		keygen  string // is followed by the key's file
		connect func(t *testing.T, args ...string) *exec.Cmd
	}{
		"OpenSSH": {"ssh-keygen -q -t ecdsa -N  -f", func(t *testing.T, args ...string) *exec.Cmd {
			return s.openSSH(t, append(append([]string{"-C"}, args...), "whoami --json")...)
		}},
		"PuTTY": {"puttygen -q -t rsa --new-passphrase " + os.DevNull + " -o", func(t *testing.T, args ...string) *exec.Cmd {
			return tool(t, "plink", append(args, "-batch", "-hostkey", fingerprint, "-P", port, "player@"+host, "whoami --json")...)
		}},
		"Dropbear": {"dropbearkey -t ed25519 -f", func(t *testing.T, args ...string) *exec.Cmd {
			return tool(t, "dbclient", append(args, "-y", "-y", "-p", port, "player@"+host, "whoami --json")...)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			key, keygen := filepath.Join(t.TempDir(), "key"), strings.Split(c.keygen, " ")
			wantSuccess(t, runToEnd(t, tool(t, keygen[0], append(keygen[1:], key)...)), "")
			wantSuccess(t, runToEnd(t, c.connect(t, "-i", key)), `"guest":false`)
			wantSuccess(t, runToEnd(t, c.connect(t)), `"guest":true`)
		})
	}
}

func TestMusicEndsWhenItsListenerDoes(t *testing.T) {
	t.Parallel()
	s := start(t)
	ssh := s.openSSH(t, "-q", "music")
	var told strings.Builder
	ssh.Stderr = &told
	must(ssh.StdinPipe()) // which stays open, as a terminal does
	listener := must(ssh.StdoutPipe())
	if err := ssh.Start(); err != nil {
		t.Fatal(err)
	}
	must(io.CopyN(io.Discard, listener, 1000))
	_ = listener.Close()
	if err := ssh.Wait(); !ssh.ProcessState.Exited() {
		t.Fatalf("ssh had to be killed: %v", err)
	}
	eventually(t, "the session to end", func() bool { return strings.Contains(s.Log(), "session ended") })
	if strings.Contains(s.Log(), "level=ERROR") || told.Len() > 0 {
		t.Errorf("a listener who left was taken for a failure, and told %q", &told)
	}
}
