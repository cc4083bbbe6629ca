package main

import (
	"strings"
	"syscall"
	"testing"

	"arcade.host/arcade/internal/testing/pgtest"
)

// Nobody is told something false about a move, whatever the database does.

func TestABetWhoseCommitIsNotAnsweredIsUnknownAndThenShown(t *testing.T) {
	t.Parallel()
	relay := pgtest.NewRelay(t, pgtest.URL(t))
	s := start(t, "--database", relay.URL)
	mina, _ := s.player("mina")
	p := startPlay(t, mina, "inbetween")

	relay.PauseAtCommit()
	for _, want := range []string{"not known yet whether that move counts", "That was not played"} {
		if got := p.Try("bet 4000"); !strings.Contains(got.Error, want) || !got.Pending || got.Seq != 0 {
			t.Fatalf("got %+v, want %q", got, want)
		}
	}
	relay.Resume()
	shown := p.Next()
	if money := decode[deckView](t, shown.View).Bankroll; shown.Seq != 1 || money != ask[identity](t, mina, "whoami").Bankroll {
		t.Errorf("afterwards the match is at seq %d with %d; want the one bet", shown.Seq, money)
	}
	p.Move("fold")
}

func TestAPausedDatabaseHoldsUpNeitherLeavingNorStopping(t *testing.T) {
	t.Parallel()
	relay := pgtest.NewRelay(t, pgtest.URL(t))
	s := start(t, "--database", relay.URL)
	mina, _ := s.player("mina")
	screen := mina.Open("pushpush classic")
	screen.WaitFor("undo")
	p := startPlay(t, mina, "inbetween")

	relay.Pause()
	if got := p.Try("bet 1000"); got.Error == "" {
		t.Errorf("a bet was taken: %+v", got)
	}
	screen.Press("left", "right", "ctrl+c")
	if screen.Wait(); !screen.Restored() {
		t.Errorf("Ctrl+C left\n%s", screen.Text())
	}
	if code := s.signal(syscall.SIGTERM); code < 0 {
		t.Error("the server had to be killed")
	}
}

func TestOneMatchOnTwoServersNeverTakesBackWhatItShowed(t *testing.T) {
	t.Parallel()
	a, b := startPair(t, pgtest.URL(t))
	mina, key := a.player("mina")
	here, there := startPlay(t, mina, "pushpush classic"), startPlay(t, b.dial(key), "pushpush classic")
	made := 0
	for i := range 12 {
		p, move := []*playClient{here, there, there}[i%3], []string{"u", "l", "d", "r"}[i%4]
		before := p.Last.Seq
		p.Send(move)
		// The other server's moves may be told first, and the answer is the object that goes beyond them.
		for o := p.Next(); o.Error == ""; o = p.Next() {
			if o.Seq < before {
				t.Fatalf("seq fell from %d to %d", before, o.Seq)
			}
			if before = o.Seq; o.Seq > made {
				made = o.Seq
				break
			}
		}
	}
	for _, p := range []*playClient{here, there} {
		p.Until(func(o playObject) bool { return o.Seq == made })
	}
	if made < 6 || string(here.Last.View) != string(there.Last.View) {
		t.Errorf("after %d moves the servers show\n%s\n%s", made, here.Last.View, there.Last.View)
	}
}

func TestAMatchThatCannotBeLoadedFreesTheBankroll(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	s := start(t, "--database", url)
	mina, key := s.player("mina")
	bet := placeLeastBet(t, mina)
	was := ask[identity](t, mina, "whoami")
	s.Stop()
	pgtest.Exec(t, url, `UPDATE moves SET move = 'no such move'`)
	s.Restart()

	mina = s.dial(key)
	wantRefusal(t, mina, "play inbetween --json", "set aside")
	if next := startPlay(t, mina, "inbetween").Last; next.Match == bet.Match || ask[identity](t, mina, "whoami") != was {
		t.Errorf("the next match is %+v, after %+v", next, was)
	}
	if kept := must(lookInto(t, url).Moves(bet.Match, 0, 1)); len(kept) != 1 {
		t.Errorf("the log is now %v", kept)
	}
	wantSuccess(t, cli(t, "check", "--database", url), "faults: 0")
}
