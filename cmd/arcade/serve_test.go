package main

import (
	"strings"
	"testing"

	"arcade.host/arcade/internal/sshtest"
	"arcade.host/arcade/keys"
)

func TestTheHostKeyAndAccountsLast(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, key := s.player("mina")
	fingerprint := keys.Fingerprint(mina.HostKey)
	_, port, _ := strings.Cut(s.Addr, ":")
	if out := s.Out(); !strings.Contains(out, "ssh -p "+port+" 127.0.0.1\n") || !strings.Contains(out, fingerprint) {
		t.Errorf("the start-up text lacks the command or the fingerprint:\n%s", out)
	}
	match := startPlay(t, mina, "dance classic").Last.Match
	s.Restart()
	mina = sshtest.DialAs(t, s.Addr, "someone-else", key)
	if got := keys.Fingerprint(mina.HostKey); got != fingerprint {
		t.Errorf("the host key changed to %s", got)
	}
	if me := ask[identity](t, mina, "whoami"); me != (identity{Name: "mina", Bankroll: 10_000}) {
		t.Errorf("whoami = %+v", me)
	}
	if got := startPlay(t, mina, "dance classic").Last.Match; got != match {
		t.Errorf("resumed %s, want %s", got, match)
	}
}
