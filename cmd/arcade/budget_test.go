package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/testing/sshtest"
)

// One client cannot hurt the rest. How little it costs them is measured by arcade-bench.

func TestMovesAreStoredClean(t *testing.T) {
	t.Parallel()
	mina, _ := start(t).player("mina")
	p := startPlay(t, mina, "pushpush --level starter/1")
	p.Move("path r" + strings.Repeat(" ", 65_000) + "\u202el")
	replay := ask[struct{ Moves []struct{ Move string } }](t, mina, "replay "+p.Move("resign").Match)
	if got := replay.Moves[0].Move; got != "path r l" {
		t.Errorf("the move was stored as %.40q", got)
	}
}

func TestOneAddressIsRefusedMemoryButNotOrdinaryPlay(t *testing.T) {
	t.Parallel()
	a := startInner(t, allGames)
	mina := a.player("mina")
	p := startPlay(t, mina, "pushpush --level starter/1")
	payer := a.Host.Budgets.Of(must(a.Store.AccountByName("mina")).ID)
	var holds []*budget.Hold
	for hold, err := payer.Hold(budget.SmallHold + 1); err == nil; hold, err = payer.Hold(budget.SmallHold + 1) {
		holds = append(holds, hold)
	}

	long := "path r" + strings.Repeat("lr", 20_000) + "l"
	p.Move(long)
	if got := p.Try(long); !strings.Contains(got.Error, "too many large matches") {
		t.Errorf("a large match grew further: %q", got.Error)
	}
	placeLeastBet(t, mina)
	for _, hold := range holds {
		hold.Release()
	}
	p.Move(long)
}

func TestTheMatchesOfARemovedPackExpire(t *testing.T) {
	t.Parallel()
	a := startInner(t, allGames)
	mina := a.player("mina")
	solved := map[string]string{}
	for name, level := range map[string]string{"kept": "#####\n#@$.#\n#####", "removed": "######\n#@ $.#\n######"} {
		wantSuccess(t, mina.Run("packs add pushpush "+name, level), "")
		solved[name] = solveFirstLevel(t, mina, name+"/1").Match
	}
	wantSuccess(t, mina.Run("packs remove pushpush removed", ""), "")
	a.settle()
	a.pass(100 * 24 * time.Hour)
	if err := a.Host.Expire(); err != nil {
		t.Fatal(err)
	}
	for name, id := range solved {
		if _, err := a.Store.Match(id); (err == nil) != (name == "kept") {
			t.Errorf("the match of the %s pack: %v", name, err)
		}
	}
}

func TestOneAddressCannotUseUpAPlayersChallenges(t *testing.T) {
	t.Parallel()
	s := start(t, "--max-per-ip", "32")
	s.player("mina")
	challenge := func(from *sshtest.Client) *sshtest.Pipe {
		return from.Start("play herochess versus --challenge mina --json")
	}
	for i := range store.MaxInvitationsFromOne {
		pest, _ := s.player(fmt.Sprint("pest", i))
		challenge(pest).ReadLine()
	}
	pest, _ := s.player("pest")
	if told := challenge(pest).Err(); !strings.Contains(told, "challenges") {
		t.Errorf("one more from the same address was told %q", told)
	}
}
