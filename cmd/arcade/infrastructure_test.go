package main

import (
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"arcade.host/arcade/internal/testing/pgtest"
	"arcade.host/arcade/internal/testing/sshtest"
)

func databaseName(address string) string { return must(url.Parse(address)).Path[1:] }

func TestBehindPgBouncerWithAStricterIsolation(t *testing.T) {
	t.Parallel()
	direct := pgtest.URL(t)
	pgtest.Exec(t, direct, `ALTER DATABASE `+databaseName(direct)+` SET default_transaction_isolation = 'repeatable read'`)
	pooled := pgtest.Bouncer(t, direct)
	s := start(t, "--database", pooled)
	mina, _ := s.player("mina")

	// The server's write waits for this row, which then changes under it. Only READ COMMITTED goes on from there.
	conn := must(pgx.Connect(t.Context(), direct))
	defer conn.Close(t.Context())
	tx := must(conn.Begin(t.Context()))
	must(tx.Exec(t.Context(), `SET TRANSACTION ISOLATION LEVEL READ COMMITTED; UPDATE accounts SET seen_at = seen_at + 1`))
	var renaming sync.WaitGroup
	renaming.Go(func() {
		if r := mina.Run("name minah", ""); r.Code != 0 {
			t.Errorf("a write that had to wait: %+v", r)
		}
	})
	eventually(t, "the write to wait", func() (waits bool) {
		must(tx.Exec(t.Context(), `SELECT pg_stat_clear_snapshot()`))
		return tx.QueryRow(t.Context(), `SELECT TRUE FROM pg_stat_activity WHERE datname = current_database()
			AND wait_event_type = 'Lock' AND query LIKE 'UPDATE accounts SET name%'`).Scan(&waits) == nil
	})
	if err := tx.Commit(t.Context()); err != nil {
		t.Fatal(err)
	}
	renaming.Wait()

	playing := startPlay(t, mina, "inbetween")
	mustSucceed(t, cli(t, "admin", "ban", "minah", "--database", pooled))
	wantThrownOut(t, playing, "banned")
	if strings.Contains(s.Log(), "cannot listen") {
		t.Error("notices do not pass the pooler")
	}
}

func TestADatabaseThatOnlyHalfWorks(t *testing.T) {
	t.Parallel()
	cluster := pgtest.NewCluster(t)
	s := start(t, "--database", cluster.URL, "--metrics", "127.0.0.1:0")
	mina, _ := s.player("mina")
	playing := startPlay(t, mina, "inbetween")
	conn := must(pgx.Connect(t.Context(), cluster.URL))
	defer conn.Close(t.Context())
	run := func(sql string) { must(conn.Exec(t.Context(), sql)) }
	health := func(want int) func() bool {
		return func() bool { status, _ := s.scrape("/healthz"); return status == want }
	}

	t.Log("it takes no new connection, so the listener cannot come back")
	run(`CREATE ROLE other SUPERUSER LOGIN`)
	run(`ALTER ROLE arcade NOLOGIN`)
	eventually(t, "the listener to be cut off", func() bool {
		run(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'`)
		return strings.Contains(s.Log(), "cannot listen")
	})
	mustSucceed(t, cli(t, "admin", "ban", "mina", "--database", strings.Replace(cluster.URL, "arcade@", "other@", 1)))
	wantThrownOut(t, playing, "banned")
	run(`ALTER ROLE arcade LOGIN`)
	eventually(t, "the listener to return", func() bool { return strings.Contains(s.Log(), "notices again") })

	t.Log("it hangs")
	run(`BEGIN; LOCK presence`)
	_, body := s.scrape("/metrics")
	wantAll(t, body, "\narcade_database_up 0\n", "\narcade_connections_refused_total{reason=\"full\"} 0\n", "\narcade_connections_dropped_total{reason=\"flood\"} 0\n")
	run(`ROLLBACK`)
	eventually(t, "health", health(http.StatusOK))

	t.Log("it only reads")
	run(`ALTER SYSTEM SET default_transaction_read_only = on`)
	run(`SELECT pg_reload_conf()`)
	eventually(t, "/healthz to fail", health(http.StatusServiceUnavailable))
}

func TestBehindHAProxy(t *testing.T) {
	t.Parallel()
	const client = "127.0.0.7"
	for _, c := range []struct{ header, trusted, seenAs string }{
		{"send-proxy-v2", "127.0.0.1", client}, {"send-proxy", "", "127.0.0.1"}, {"send-proxy-v2", "", ""},
	} {
		s := start(t, "--proxy-protocol", c.trusted)
		balancer := pgtest.Daemon(t, "haproxy", []string{"-db", "-f"}, func(port int) string {
			return fmt.Sprintf("global\n maxconn 10\n nbthread 1\nlisten ssh\n bind 127.0.0.1:%d\n timeout connect 1m\n timeout client 1m\n timeout server 1m\n server one %s %s\n",
				port, s.Addr, c.header)
		})
		from := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(client)}}
		conn := must(from.Dial("tcp", balancer))
		if c.seenAs != "" {
			must(sshtest.Over(t, conn, "mina", nil)).Run("whoami", "")
			eventually(t, "the session's log line", func() bool { return strings.Contains(s.Log(), `"session ended" address=`+c.seenAs+" ") })
		}
		eventually(t, "a warning, if the header is not trusted", func() bool { return strings.Contains(s.Log(), "--proxy-protocol") == (c.trusted == "") })
		_ = conn.Close()
	}
}
