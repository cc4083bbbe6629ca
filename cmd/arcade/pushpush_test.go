package main

import (
	"slices"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/ui"
)

type pushView struct {
	Board     []string
	Assisted  bool
	Solution  string
	Par       int
	ParProven bool `json:"par_proven"`
	Hint      struct{ Status, Push string }
}

func TestPushPushKeepsEachLevelOverARestart(t *testing.T) {
	t.Parallel()
	server := start(t)
	client, key := server.player("mina")
	first, second := startPlay(t, client, "pushpush --level starter/1"), startPlay(t, client, "sokoban --level starter/2")
	for _, move := range []string{"r", "r", "undo"} {
		first.Move(move)
	}
	if second.Try("l").Error == "" {
		t.Error("a step into a wall was taken")
	}
	left := decode[pushView](t, second.Move("u").View)

	server.Restart()
	client = server.dial(key)
	if resumed := decode[pushView](t, startPlay(t, client, "pushpush --level starter/2").Last.View); !slices.Equal(resumed.Board, left.Board) {
		t.Errorf("left %q, and came back to %q", left.Board, resumed.Board)
	}
	first = startPlay(t, client, "pushpush --level starter/1")
	first.Move("redo")
	end := first.Move("r")
	if v := decode[pushView](t, end.View); v.Solution != "rRR" || v.Assisted ||
		!slices.Equal(end.Result, []games.Standing{{Outcome: games.Win, Score: 3}}) || first.Wait() != 0 {
		t.Errorf("the level ended as %+v, %+v", end.Result, v)
	}
}

func TestPushPushHintsComeFromTheServerAlone(t *testing.T) {
	t.Parallel()
	client, _ := start(t).player("mina")
	p := startPlay(t, client, "pushpush --level starter/1")
	hint := func() pushView {
		p.Move("hint")
		return decode[pushView](t, p.Until(func(o playObject) bool { return decode[pushView](t, o.View).Hint.Status != "thinking" }).View)
	}
	if v := hint(); v.Hint.Status != "found" || v.Hint.Push != "r" || !v.Assisted {
		t.Errorf("at the start: %+v", v)
	}
	if p.Try("found rRR").Error == "" {
		t.Error("a player made the clock's move")
	}
	p.Move("path d2rU")
	if v := hint(); v.Hint.Status != "unsolvable" {
		t.Errorf("with the ball against the wall: %+v", v)
	}
	if end := p.Move("path 3R"); !end.Over {
		t.Errorf("a pasted solution gave %s", end.View)
	}
}

func TestPushPushDailyIsTheSameSolvableLevelForEveryone(t *testing.T) {
	t.Parallel()
	server := start(t)
	mina, _ := server.player("mina")
	juno, _ := server.player("juno")
	type daily struct {
		pushView
		Title string
	}
	p := startPlay(t, mina, "pushpush daily")
	hers, his := decode[daily](t, p.Last.View), decode[daily](t, startPlay(t, juno, "pushpush daily").Last.View)
	if sameDay := hers.Title == his.Title; sameDay && !slices.Equal(hers.Board, his.Board) {
		t.Errorf("one has %q, and the other %q", hers.Board, his.Board)
	}
	if hers.Par == 0 || !hers.ParProven {
		t.Errorf("the daily has no proven par: %+v", hers)
	}
	p.Move("hint")
	if v := decode[pushView](t, p.Next().View); v.Hint.Status == "unsolvable" || v.Hint.Status == "" {
		t.Errorf("the daily's hint is %+v", v)
	}
}

func TestPushPushRanksOnlyUnaidedRuns(t *testing.T) {
	t.Parallel()
	client, _ := start(t).player("mina")
	for want, first := range []string{"path r", "r"} {
		p := startPlay(t, client, "pushpush --level starter/1")
		for _, move := range []string{first, "restart", "r", "r", "r"} {
			p.Move(move)
		}
		if lines := ask[[]scoreLine](t, client, "scores pushpush --bots"); len(lines) != want {
			t.Errorf("after a run that began with %q, the board is %+v", first, lines)
		}
	}
}

func TestPushPushOnTheScreen(t *testing.T) {
	t.Parallel()
	client, _ := start(t).player("mina")
	screen := client.Open("sokoban")
	screen.WaitFor("Start")
	screen.Press(ui.Enter)
	screen.WaitFor("★ 0/60")
	screen.Press(ui.Enter)
	screen.WaitFor("Pushes")
	screen.Type("sddw")
	screen.WaitFor("crossed-out")
	screen.Type("rddd")
	screen.WaitFor("S O L V E D")
	screen.Type("e")
	screen.WaitFor("rRR")
	if board := ask[[]scoreLine](t, client, "scores pushpush"); len(board) != 1 || board[0].Name != "mina" || board[0].Score != 1 {
		t.Errorf("the board is %+v", board)
	}
}
