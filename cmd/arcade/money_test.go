package main

import (
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/testing/sshtest"
)

type deckView struct {
	Round    int
	Bankroll int64
}

// ownData is the part of `export` that the tests read.
type ownData struct {
	Name     string
	Bankroll int64
	Ledger   []store.LedgerLine
	Scores   []struct {
		Board string
		Score int64
	}
	Matches []struct {
		Match, Status string
		Result        []games.Standing
	}
}

// bets counts a player's bets in the ledger, which must add up to the bankroll.
func (d ownData) bets(t testing.TB) (n int) {
	t.Helper()
	var sum int64
	for _, line := range d.Ledger {
		if sum += line.Amount; line.Match != "" {
			n++
		}
	}
	if sum != d.Bankroll {
		t.Errorf("%s has %d, but a ledger of %d", d.Name, d.Bankroll, sum)
	}
	return n
}

func TestAfterSIGKILLTheDeckIsTheSame(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, key := s.player("mina")
	p := startPlay(t, mina, "inbetween classic")
	p.Move("bet 1000")
	before := p.Move("bet 2500")
	s.Kill()
	s.Restart()

	mina = s.dial(key)
	p = startPlay(t, mina, "inbetween classic")
	if !reflect.DeepEqual(p.Last, before) {
		t.Fatalf("came back to %+v, want %+v", p.Last, before)
	}
	if me := ask[identity](t, mina, "whoami"); me.Bankroll != decode[deckView](t, before.View).Bankroll {
		t.Errorf("the bankroll is %d after %s", me.Bankroll, before.View)
	}
	if end := p.Move("resign"); end.Seed == "" || end.SeedHash != before.SeedHash || p.Wait() != 0 {
		t.Errorf("the match ended as %+v", end)
	}
}

func TestHangingUpAfterABetNeitherUndoesNorRepeatsIt(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, key := s.player("mina")
	witness := startPlay(t, mina, "inbetween")
	for seq := range 5 {
		hasty := s.dial(key)
		p := startPlay(t, hasty, "inbetween")
		p.Send(fmt.Sprintf("@%d bet 1000", seq))
		if seq%2 == 0 {
			p.Next()
		}
		hasty.Close()
		// Whether or not that bet arrived, sending it again for the same seq makes exactly one.
		mina.Run("play inbetween", fmt.Sprintf("@%d bet 1000\n", seq))
		witness.Until(func(o playObject) bool { return o.Seq > seq })
	}
	if data := ask[ownData](t, mina, "export"); data.bets(t) != 5 {
		t.Errorf("five bets made this ledger: %+v", data.Ledger)
	}
}

func TestTwoTerminalsCannotSpendTheSameMoney(t *testing.T) {
	t.Parallel()
	s := start(t)
	for i := range 5 {
		first, key := s.player(fmt.Sprint("mina", i))
		startPlay(t, first, "inbetween")
		var outputs [2]string
		var both sync.WaitGroup
		for j, client := range []*sshtest.Client{first, s.dial(key)} {
			both.Go(func() { outputs[j] = client.Run("play inbetween", "@0 bet 10000\n").Out })
		}
		both.Wait()
		// If the first bet lost everything, the second may have found no match to open.
		if data := ask[ownData](t, first, "export"); data.bets(t) != 1 {
			t.Errorf("the ledger is %+v after\n%s", data.Ledger, strings.Join(outputs[:], "and\n"))
		}
	}
}

func TestABrokeProgramStartsAfresh(t *testing.T) {
	t.Parallel()
	mina, _ := start(t).player("mina")
	wantRefusal(t, mina, "fresh-start", "under ₩1,500")
	for money := int64(10_000); money >= store.BrokeBelow; {
		p := startPlay(t, mina, "inbetween")
		for !p.Last.Over {
			money = decode[deckView](t, p.Move(fmt.Sprint("bet ", money)).View).Bankroll
		}
		p.Close()
	}
	wantRefusal(t, mina, "play inbetween", "fresh-start")
	if me := ask[identity](t, mina, "fresh-start"); me.Bankroll != 10_000 {
		t.Errorf("after a fresh start: %+v", me)
	}
	startPlay(t, mina, "inbetween").Move("fold")
}

func TestAProgramThatOnlyLooksLeavesAPersonAmongTheRich(t *testing.T) {
	t.Parallel()
	mina, _ := start(t).player("mina")
	screen := mina.Open("inbetween classic")
	screen.WaitFor("round 1 of 17")
	screen.Type("1000\n")
	screen.WaitFor("round 2 of 17")
	screen.Press("x", "y")
	screen.WaitFor("again")

	for _, mode := range []string{"classic", "pot", "tour"} {
		wantSuccess(t, mina.Run("play inbetween "+mode+" --json --new", ""), "")
		if lines := ask[[]scoreLine](t, mina, "scores inbetween richest"); len(lines) != 1 || lines[0].Bot {
			t.Fatalf("after a look at %s, the board is %+v", mode, lines)
		}
	}
}
