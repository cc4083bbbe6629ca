package main

import (
	"bytes"
	"database/sql"
	"errors"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/testing/sshtest"
)

func TestADrainLetsMatchesEndAndStartsNone(t *testing.T) {
	t.Parallel()
	s, admin, _ := startWithAdmin(t)
	mina, key := s.player("mina")
	jun, _ := s.player("jun")
	playing, lobby := startPlay(t, mina, "inbetween classic"), jun.Open("")
	waitForVisitor(t, admin, func(w whoLine) bool { return w.Game == "inbetween" })
	drain := admin.Start("admin drain --in 1h")
	wantAll(t, drain.ReadLine(), "playing: 1")
	eventually(t, "new matches to be refused", func() bool { return strings.Contains(jun.Run("play bingo --new --json", "").Err, "about to restart") })
	wantRefusal(t, mina, "play inbetween classic --new --json", "about to restart")
	playing.Move("fold")

	playing.Move("resign")
	wantAll(t, drain.ReadLine(), "restart the servers now")
	lobby.WaitFor("closing")
	wantRefusal(t, mina, "whoami", "closing")
	wantSuccess(t, admin.Run("admin drain --cancel", ""), "cancel")
	eventually(t, "the arcade to open", func() bool { return mina.Run("whoami", "").Code == 0 })

	// When the time runs out, a match waits for the next server, which that drain does not bind.
	playing = startPlay(t, mina, "inbetween classic")
	mustSucceed(t, cli(t, "admin", "drain", "--in", "1ms", "--data", s.Data))
	wantThrownOut(t, playing, "closing")
	s.Restart()
	if back := startPlay(t, s.dial(key), "inbetween classic").Last; back.Match != playing.Last.Match {
		t.Errorf("came back to %+v", back)
	}
	startPlay(t, s.dial(key), "bingo --size 3")
}

func TestAGuestInAGameHearsOfARestartAndKeepsTheirProgress(t *testing.T) {
	t.Parallel()
	s, admin, _ := startWithAdmin(t)
	guest := s.dial(nil).Open("inbetween classic")
	guest.WaitFor("round 1")
	guest.Type("1000\n")
	guest.WaitGone("₩10,000")
	wantSuccess(t, admin.Run("admin announce New songs tonight", ""), "Done")
	guest.WaitFor("New songs tonight")

	drain := admin.Start("admin drain --in 10m")
	guest.WaitFor("Restart in 10 min")
	guest.Press(ui.Esc)
	guest.WaitFor("Keep it?")
	guest.Type("y")
	guest.WaitFor("call you")
	retype(guest, "mina")
	for !strings.Contains(drain.ReadLine(), "restart the servers now") {
	}
	s.Restart()
	wantSuccess(t, cli(t, "admin", "player", "mina", "--data", s.Data), "mina")
}

func TestAnUpgradeBeginsWithABackup(t *testing.T) {
	t.Parallel()
	data := filepath.Join(t.TempDir(), "data")
	mustSucceed(t, cli(t, "restore", "testdata/release-1.backup", "--data", data))
	db := must(sql.Open("sqlite", filepath.Join(data, "arcade.db")))
	must(db.Exec(`UPDATE accounts SET muted = TRUE WHERE name = 'mina';
		INSERT INTO bans (account_id, reason, at) SELECT id, 'rude', 1 FROM accounts WHERE name = 'mina';
		INSERT INTO bans (network, reason, at) VALUES ('192.0.2.0/24', 'flood', 2)`))
	if err := db.Close(); err != nil {
		t.Fatal(err)
	}
	backup := filepath.Join(data, "before-upgrade-from-schema-1.backup")
	if err := os.Mkdir(backup, 0o700); err != nil {
		t.Fatal(err)
	}
	wantFailureLine(t, cli(t, "--listen", "127.0.0.1:0", "--data", data), "not upgraded without a backup")
	wantSuccess(t, cli(t, "check-config", "--data", data), "will upgrade")
	if err := os.Remove(backup); err != nil {
		t.Fatal(err)
	}

	s := start(t, "--data", data)
	wantRefusal(t, s.dial(lastingKey(t, "mina")), "whoami", "banned")
	var kept []string
	for _, sanction := range decode[[]store.Sanction](t, cli(t, "admin", "sanctions", "--json", "--data", data).Out) {
		kept = append(kept, string(sanction.Kind), sanction.Player+sanction.Network, sanction.Reason)
	}
	wantAll(t, strings.Join(kept, " "), "ban mina rude", "ban 192.0.2.0/24 flood", "mute mina")

	back := filepath.Join(t.TempDir(), "back")
	mustSucceed(t, cli(t, "restore", backup, "--data", back))
	wantSuccess(t, cli(t, "check-config", "--data", back), "will upgrade")
}

// TestUnderSystemd plays systemd's part: it holds the socket, and listens for the word that the server is ready.
func TestUnderSystemd(t *testing.T) {
	t.Parallel()
	held := must(net.Listen("tcp", "127.0.0.1:0"))
	defer held.Close()
	socket := must(held.(*net.TCPListener).File())
	defer socket.Close()
	dir := t.TempDir()
	notices := must(net.ListenPacket("unixgram", filepath.Join(dir, "notify")))
	defer notices.Close()
	wantNotice := func(want string) {
		notice := make([]byte, 64)
		_ = notices.SetDeadline(time.Now().Add(sshtest.Patience))
		if n, _, err := notices.ReadFrom(notice); string(notice[:n]) != want {
			t.Fatalf("systemd heard %q (%v), want %s", notice[:n], err, want)
		}
	}
	service := func(flags ...string) *exec.Cmd {
		cmd := arcadeCommand(t, append(flags, "--data", filepath.Join(dir, "data"), "--listen", "127.0.0.1:0")...)
		cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", `LISTEN_PID=$$ exec "$@"`, "sh"}, cmd.Args...)
		cmd.Env, cmd.ExtraFiles = append(cmd.Env, "LISTEN_FDS=1", "NOTIFY_SOCKET="+notices.LocalAddr().String()), []*os.File{socket}
		return cmd
	}

	key := sshtest.NewKey(t)
	for level, logsSessions := range map[string]bool{"info": true, "warn": false} {
		early := must(net.Dial("tcp", held.Addr().String())) // while no server runs
		var log bytes.Buffer
		cmd := service("--log-format", "json", "--log-level", level)
		cmd.Stderr = &log
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = cmd.Process.Kill() })
		wantNotice("READY=1")
		wantSuccess(t, must(sshtest.Over(t, early, "mina", key)).Run("name mina", ""), "mina")
		if err := errors.Join(cmd.Process.Signal(syscall.SIGTERM), cmd.Wait()); err != nil {
			t.Fatal(err)
		}
		wantNotice("STOPPING=1")
		named := false
		for line := range strings.Lines(log.String()) {
			named = named || decode[struct{ Player string }](t, line).Player == "mina"
		}
		if named != logsSessions {
			t.Errorf("at level %s the log is\n%s", level, &log)
		}
	}
	if r := runToEnd(t, service("--idle", "soon")); r.Code != 78 {
		t.Errorf("a bad setting, which systemd must not try again: %+v", r)
	}
}
