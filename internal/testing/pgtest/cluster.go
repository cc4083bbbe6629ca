package pgtest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"arcade.host/arcade/internal/testing/porttest"
)

// Cluster is a PostgreSQL server of one test's own, which it may stop and start.
type Cluster struct {
	URL string

	t        testing.TB
	bin, dir string
	port     int
}

// NewCluster starts a server on loopback from the programs in TEST_POSTGRES_BIN, until the test ends.
func NewCluster(t testing.TB) *Cluster {
	t.Helper()
	c := &Cluster{t: t, bin: variable(t, "TEST_POSTGRES_BIN"), port: porttest.Reserve(t)}
	c.URL = fmt.Sprintf("postgres://arcade@127.0.0.1:%d/postgres?sslmode=disable", c.port)
	// The postgres user could not reach into t.TempDir.
	var err error
	if c.dir, err = os.MkdirTemp("", "arcade-postgres-"); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = c.command("pg_ctl", "stop", "--mode=immediate").Run() // the test may have stopped it
		if err := os.RemoveAll(c.dir); err != nil {
			t.Error(err)
		}
	})
	if os.Geteuid() == 0 {
		c.run(exec.Command("chown", "postgres", c.dir))
	}
	c.run(c.command("initdb", "--username=arcade", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"))
	c.Start()
	return c
}

// Start starts the server, and waits until it takes connections.
func (c *Cluster) Start() {
	c.t.Helper()
	c.run(c.command("pg_ctl", "start", "--wait", "--log", c.logFile(), "--options",
		fmt.Sprintf("-c listen_addresses=127.0.0.1 -c port=%d -c unix_socket_directories= -c shared_buffers=16MB", c.port)))
}

// Stop stops the server, and cuts its clients off.
func (c *Cluster) Stop() {
	c.t.Helper()
	c.run(c.command("pg_ctl", "stop", "--wait", "--mode=fast"))
}

func (c *Cluster) logFile() string { return filepath.Join(c.dir, "log") }

func (c *Cluster) command(program string, args ...string) *exec.Cmd {
	words := append([]string{filepath.Join(c.bin, program), "--pgdata", c.dir}, args...)
	if os.Geteuid() == 0 { // PostgreSQL refuses to run as root
		words = append([]string{"setpriv", "--reuid=postgres", "--regid=postgres", "--init-groups"}, words...)
	}
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Dir = c.dir
	return cmd
}

func (c *Cluster) run(cmd *exec.Cmd) {
	c.t.Helper()
	if out, err := cmd.CombinedOutput(); err != nil {
		log, _ := os.ReadFile(c.logFile()) // there is none before the first start
		c.t.Fatalf("%v: %v\n%s%s", cmd, err, out, log)
	}
}
