package pgtest

import (
	"bytes"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/internal/testing/porttest"
)

// Bouncer starts PgBouncer in session mode before a database, until the test ends, and returns the URL that goes through it.
func Bouncer(t testing.TB, database string) string {
	t.Helper()
	u, err := url.Parse(database)
	if err != nil {
		t.Fatal(err)
	}
	password, _ := u.User.Password()
	var args []string
	if os.Geteuid() == 0 { // PgBouncer refuses to run as root
		args = []string{"--user", "nobody"}
	}
	u.Host = Daemon(t, "pgbouncer", args, func(port int) string {
		return fmt.Sprintf("[databases]\n* = host=%s port=%s user=%s password='%s'\n"+
			"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = %d\nunix_socket_dir =\nauth_type = any\npool_mode = session\n",
			u.Hostname(), u.Port(), u.User.Username(), password, port)
	})
	return u.String()
}

// Daemon runs a server until the test ends, with a file of settings as its last argument, and returns the
// address on loopback that the settings have it listen on. Without the program, the test is skipped.
func Daemon(t testing.TB, program string, args []string, settings func(port int) string) (address string) {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		if path, err = exec.LookPath("/usr/sbin/" + program); err != nil {
			t.Skipf("needs %s", program)
		}
	}
	port, file := porttest.Reserve(t), filepath.Join(t.TempDir(), "settings")
	if err := os.WriteFile(file, []byte(settings(port)), 0o600); err != nil {
		t.Fatal(err)
	}
	var log bytes.Buffer
	cmd := exec.Command(path, append(args, file)...)
	cmd.Stdout, cmd.Stderr = &log, &log
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		if _ = cmd.Wait(); t.Failed() {
			t.Logf("%s said: %s", program, strings.TrimSpace(log.String()))
		}
	})
	address = fmt.Sprint("127.0.0.1:", port)
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if probe, err := net.Dial("tcp", address); err == nil {
			_ = probe.Close()
			return address
		}
	}
	t.Fatalf("%s did not start", program)
	return ""
}
