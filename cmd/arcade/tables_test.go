package main

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/testing/sshtest"
)

func hasBegun(o playObject) bool { return !o.Waiting }

func TestTableCodes(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, _ := s.player("mina")
	juno, _ := s.player("juno")
	stranger := s.dial(sshtest.NewKey(t))
	host := startPlay(t, mina, "herochess versus --private")
	code := host.Last.Code
	if got := host.Try("d2d3"); !host.Last.Waiting || len(host.Last.Moves) != 0 || !strings.Contains(got.Error, "waiting") {
		t.Errorf("a waiting table is %+v, and answers a move with %+v", host.Last, got)
	}
	wantRefusal(t, stranger, "play herochess versus --join aaaaaa", "No table has that code")
	wantRefusal(t, stranger, "play bingo versus --join "+code, "herochess versus")
	wantRefusal(t, stranger, "play --match "+host.Last.Match, "no seat")
	if me := ask[identity](t, stranger, "whoami"); me.Name != "" {
		t.Errorf("refusals made the account %+v", me)
	}

	seated := startPlay(t, juno, "herochess versus --join "+strings.ToUpper(code)).Last
	if begun := host.Until(hasBegun); seated.Seat != 1 || seated.Match != begun.Match || len(begun.Moves) == 0 {
		t.Errorf("the host sees %+v and the guest %+v", begun, seated)
	}
	wantRefusal(t, stranger, "play --join "+code, "full")
	if again := startPlay(t, juno, "--join "+code).Last; again.Seat != 1 || again.Seq != seated.Seq {
		t.Errorf("the code should bring juno back to the same seat, not %+v", again)
	}
	host.Move("resign")
	wantRefusal(t, stranger, "play --join "+code, "closed")

	for range 9 {
		wantRefusal(t, stranger, "play --join aaaaaa", "No table has that code")
	}
	wantRefusal(t, stranger, "play --join "+startPlay(t, mina, "herochess versus").Last.Code, "Too many wrong codes")
}

func TestOneOfManyGetsTheLastSeat(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, _ := s.player("mina")
	host := startPlay(t, mina, "herochess versus")
	racers := make([]*sshtest.Client, 6)
	for i := range racers {
		racers[i], _ = s.player(fmt.Sprint("racer", i))
	}
	results := make([]sshtest.Result, len(racers))
	var racing sync.WaitGroup
	for i, racer := range racers {
		racing.Go(func() { results[i] = racer.Run("play --join "+host.Last.Code, "") })
	}
	racing.Wait()
	seated := 0
	for i, r := range results {
		matches := ask[ownData](t, racers[i], "export").Matches
		if seated += len(matches); (r.Code == 0) != (len(matches) == 1) || r.Code != 0 && !strings.Contains(r.Err, "last seat") {
			t.Errorf("a racer got %+v, and has the matches %+v", r, matches)
		}
	}
	if begun := host.Until(hasBegun); seated != 1 || begun.Seq != 1 {
		t.Errorf("%d racers sat down, and the table is at seq %d", seated, begun.Seq)
	}
}

func TestResigningLeavesAWaitingTable(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, _ := s.player("mina")
	juno, _ := s.player("juno")
	host := startPlay(t, mina, "inbetween versus --seats 3")
	code := host.Last.Code
	for _, leaver := range []*playClient{startPlay(t, juno, "--join "+code), host} {
		leaver.Send("resign")
		if end := leaver.Until(func(o playObject) bool { return o.Over }); end.Result[0].Outcome != games.Done || leaver.Wait() != 0 {
			t.Errorf("leaving gave %+v", end)
		}
	}
	wantRefusal(t, juno, "play --join "+code, "No table")
}

func TestARatingChangesOnce(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, minaKey := s.player("mina")
	juno, _ := s.player("juno")
	other, _ := s.player("other")
	wantRefusal(t, mina, "play herochess versus --challenge nobody", "no player named")
	wantRefusal(t, mina, "play herochess versus --challenge mina", "yourself")
	white := startPlay(t, mina, "herochess versus --challenge JUNO")
	wantRefusal(t, other, "play --join "+white.Last.Code, "full")
	black := startPlay(t, juno, "--match "+white.Last.Match)
	for range 2 {
		white.Move(white.Turn().Moves[0])
		black.Move(black.Turn().Moves[0])
	}
	seq := white.Turn().Seq
	if got := white.Try(fmt.Sprintf("@%d %s", seq-1, white.Last.Moves[0])); !strings.Contains(got.Error, "moved on") || got.Seq != seq {
		t.Errorf("a stale move got %+v", got)
	}

	// Both resign at once, and twice.
	var both sync.WaitGroup
	for _, p := range []*playClient{white, black} {
		both.Go(func() { p.Send("resign\nresign") })
	}
	both.Wait()
	end := white.Until(func(o playObject) bool { return o.Over })
	s.Kill()
	s.Restart()
	mina = s.dial(minaKey)
	if again := startPlay(t, mina, "--match "+end.Match).Last; !again.Over || again.Seq != seq+1 {
		t.Errorf("the match is now %+v", again)
	}
	winner := map[bool]string{true: "mina", false: "juno"}[end.Result[0].Outcome == games.Win]
	if board := ask[[]scoreLine](t, mina, "scores herochess --bots"); len(board) != 2 || board[0].Name != winner || board[0].Score != 1216 || board[1].Score != 1184 {
		t.Errorf("after %s won, the ratings are %+v", winner, board)
	}
}
