package main

import (
	"reflect"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/sys/unix"

	"arcade.host/arcade/internal/testing/sshtest"
)

// limitFiles makes the server's writes fail past an offset, as they do on a full disk.
func (s *testServer) limitFiles(bytes uint64) {
	s.t.Helper()
	if err := unix.Prlimit(s.process.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil); err != nil {
		s.t.Fatal(err)
	}
}

func TestAFullDiskIsToldAndOutlived(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, key := s.player("mina")
	cards, walk := startPlay(t, mina, "inbetween"), startPlay(t, mina, "pushpush --level starter/1")
	saved := cards.Move("bet 1000")
	juno, _ := s.player("juno")
	screen := juno.Open("inbetween classic")
	screen.WaitFor("round 1")

	s.limitFiles(0)
	for range 3 {
		if got := cards.Try("bet 1000"); !strings.Contains(got.Error, "not saved") || got.Seq != saved.Seq || got.View != nil {
			t.Fatalf("a bet on a full disk got %+v", got)
		}
	}
	if seen := startPlay(t, s.dial(key), "inbetween").Last; !reflect.DeepEqual(seen, saved) {
		t.Errorf("another terminal sees %+v, want %+v", seen, saved)
	}
	screen.Type("1000\n")
	if text := screen.WaitFor("not saved"); !strings.Contains(text, "round 1") {
		t.Errorf("the screen moved on:\n%s", text)
	}
	// Light moves are shown before they are written, but only until a write has failed.
	eventually(t, "steps to be refused", func() bool {
		return strings.Contains(walk.Try("u").Error+walk.Try("d").Error, "not saved")
	})
	if r := mina.Run("name nina", ""); r.Code != 1 || r.Err == "" {
		t.Errorf("a rename on a full disk: %+v", r)
	}

	s.limitFiles(unix.RLIM_INFINITY)
	saved, walked := cards.Move("bet 1000"), walk.Move("l")
	s.Restart()
	mina = s.dial(key)
	if data := ask[ownData](t, mina, "export"); data.bets(t) != 2 || data.Bankroll != decode[deckView](t, saved.View).Bankroll {
		t.Errorf("two bets were saved, but the ledger is %+v", data.Ledger)
	}
	if back := startPlay(t, mina, "pushpush --level starter/1").Last; back.Seq != walked.Seq {
		t.Errorf("the walk is at %d, want %d", back.Seq, walked.Seq)
	}
	if r := cli(t, "check", "--data", s.Data); r.Code != 0 {
		t.Errorf("check: %+v", r)
	}
}

func TestANewcomerIsToldOfAFullDisk(t *testing.T) {
	t.Parallel()
	s := start(t)
	s.limitFiles(0)
	for _, key := range []gossh.Signer{nil, sshtest.NewKey(t)} {
		wantFailureLine(t, s.dial(key).Run("play inbetween --json", ""), "cannot write")
	}
	s.dial(nil).Open("inbetween classic").WaitFor("cannot write")
	eventually(t, "the cause in the log", func() bool { return strings.Contains(s.Log(), "disk I/O error") })

	s.limitFiles(unix.RLIM_INFINITY)
	startPlay(t, s.dial(nil), "inbetween")
}
