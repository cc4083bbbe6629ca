package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/testing/sshtest"
)

// chessPlayer is one side of a match, on a screen.
type chessPlayer struct {
	*sshtest.Screen
	client *sshtest.Client
	black  bool
}

func sitDownToChess(server *testServer, key gossh.Signer, command string, black bool) chessPlayer {
	client := server.dial(key)
	return chessPlayer{client.Open(command), client, black}
}

// turn clicks squares once it is this side's turn. It finds them from the row of file letters.
func (p chessPlayer) turn(squares ...string) {
	p.WaitFor("enter select")
	files := "a     b     c"
	if p.black {
		files = "g     f     e"
	}
	left, top := p.Find(files)
	for _, square := range squares {
		var file rune
		var rank int
		_, _ = fmt.Sscanf(square, "%c%d", &file, &rank)
		column, row := int(file-'a'), rank-1
		if p.black {
			column, row = 6-column, 9-row
		}
		p.Click(left+6*column, top+20-2*row)
	}
	p.WaitUntil("the turn to be made", func(text string) bool {
		return strings.Contains(text, "←↑↓→ look") || strings.Contains(text, "You win!")
	})
}

func TestHeroChessMatchSurvivesADropAndARestart(t *testing.T) {
	t.Parallel()
	server := start(t)
	_, mina := server.player("mina")
	_, juno := server.player("juno")

	white := sitDownToChess(server, mina, "herochess versus", false)
	_, invitation, _ := strings.Cut(white.WaitFor(" join "), " join ")
	black := sitDownToChess(server, juno, "join "+strings.Fields(invitation)[0], true)
	white.turn("b2", "b3", "b8")
	black.turn("b9", "b10")
	white.turn("b8", "b9", "b9")

	black.client.Close()
	white.WaitFor("juno is away")
	black = sitDownToChess(server, juno, "herochess versus", true)
	white.WaitGone("juno is away")
	black.turn("b10", "a10", "a10")
	white.turn("b9", "b10", "c10")

	server.Kill()
	server.Restart()
	white = sitDownToChess(server, mina, "herochess versus", false)
	black = sitDownToChess(server, juno, "herochess versus", true)
	white.WaitFor("The Defender slid to c10.")
	white.Press(ui.Enter)
	white.WaitFor("It is not your turn.")
	black.turn("g9", "g8", "g8")
	white.turn("g2", "g3", "c10")
	black.turn("g8", "g7")
	white.turn("c10", "d10", "c10")
	black.turn("g7", "g6")
	white.turn("c10", "d10")
	white.WaitFor("You win!")
	black.WaitFor("mina wins!")

	ratings := func() []scoreLine { return ask[[]scoreLine](t, server.dial(mina), "scores herochess rating") }
	before := ratings()
	if len(before) != 2 || before[0].Name != "mina" || before[0].Score <= before[1].Score {
		t.Fatalf("the ratings are %+v: want mina above juno", before)
	}
	server.Restart()
	if after := ratings(); !slices.Equal(after, before) {
		t.Errorf("a restart changed the ratings from %+v to %+v", before, after)
	}
}

func TestHeroChessRefusesMovesOutOfTurnAndStale(t *testing.T) {
	t.Parallel()
	server := start(t)
	mina, _ := server.player("mina")
	juno, _ := server.player("juno")
	white := startPlay(t, mina, "herochess versus")
	black := startPlay(t, juno, "herochess versus --join "+white.Last.Code)
	first := white.Turn().Seq

	if o := black.Try("a9a8"); !strings.Contains(o.Error, "not your turn") || o.Seq != first {
		t.Errorf("out of turn: %+v", o)
	}
	white.Move("a2a3")
	now := black.Turn().Seq
	if o := black.Try(fmt.Sprintf("@%d a9a8", first)); o.Error == "" || o.Seq != now {
		t.Errorf("stale: %+v", o)
	}
	if o := black.Move("a9a8"); o.Seq != now+1 {
		t.Errorf("after two refusals, a good move gave %+v", o)
	}
}

// The first win in two is solved by trying each turn in order, as a program that knows no rules would.
func TestHeroChessPuzzleRefutesWrongTurnsAndEarnsAStar(t *testing.T) {
	t.Parallel()
	mina, _ := start(t).player("mina")
	p := startPlay(t, mina, "herochess puzzle --level puzzles/11")
	var view struct {
		Turns, Misses int
		Opening       []string
	}
	for next := 0; !p.Last.Over; {
		switch moves := p.Last.Moves; {
		case len(moves) == 0:
			p.Next()
		case moves[0] == "retry":
			p.Move("retry")
		default:
			p.Move(moves[next%len(moves)])
			next++
		}
	}
	if err := json.Unmarshal(p.Last.View, &view); err != nil || view.Turns != 2 || len(view.Opening) == 0 || view.Misses == 0 {
		t.Fatalf("the last view is %s: %v", p.Last.View, err)
	}
	type goal struct {
		ID        string
		Stars, Of int
	}
	if goals := ask[struct{ Goals []goal }](t, mina, "stars").Goals; !slices.Contains(goals, goal{"puzzles/11", 1, 2}) {
		t.Errorf("after %d misses, the goals are %+v", view.Misses, goals)
	}
}

func TestHeroChessRivalGivesAHint(t *testing.T) {
	t.Parallel()
	mina, _ := start(t).player("mina")
	s := mina.Open("herochess rivals")
	s.WaitFor("My first match too!")
	s.Type("i")
	s.WaitFor("Take a hint?")
	s.Type("y")
	s.WaitFor("Hint: pick")
	s.Type("x")
	s.WaitFor("Resign")
	s.Type("y")
	s.WaitFor("Pip wins!")
}
