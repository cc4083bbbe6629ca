package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/testing/sshtest"
)

const signInCodePattern = `(?:\w{4}-){4}\w{4}`

func openProfile(client *sshtest.Client) *sshtest.Screen {
	s := client.Open("")
	chooseRow(s, "Profile")
	s.WaitFor("Sign in with a code")
	return s
}

func TestLobbyGuestKeepsTheirProgress(t *testing.T) {
	t.Parallel()
	server := start(t)
	guest := server.dial(nil)
	s := guest.Open("")
	s.WaitFor("You are a guest")
	chooseRow(s, "In-Between")
	chooseRow(s, "Start · Classic")
	s.Type("2500\n")
	s.WaitFor("round 2 of 17")
	scoreInDance(guest, 1).WaitFor("guests are not ranked")
	money := ask[identity](t, guest, "whoami").Bankroll
	if board := ask[[]scoreLine](t, guest, "scores dance"); len(board) != 0 || money == 10_000 {
		t.Fatalf("a guest has %d, and the board is %+v", money, board)
	}
	backTo(s, "Resume · Classic")
	backTo(s, onFirstScreen)
	backTo(s, "Leave anyway?")
	s.Type("n")
	s.WaitGone("Leave anyway?")
	chooseRow(s, "Profile")
	chooseRow(s, "Keep my progress")
	retype(s, "mina")
	code := waitToMatch(s, signInCodePattern)
	kept := ask[[]scoreLine](t, guest, "scores dance")
	guest.Close()

	client := server.dial(sshtest.NewKey(t))
	s = client.Open("")
	s.WaitFor("Welcome!")
	s.Press(ui.Tab)
	retype(s, "AAAA-AAAA-AAAA-AAAA-AAAA")
	s.WaitFor("That code opens no account")
	retype(s, strings.ToLower(code)+"\n")
	s.WaitFor("Welcome back, mina")
	s.WaitFor("round 2/17")
	if me := ask[identity](t, client, "whoami"); me != (identity{Name: "mina", Bankroll: money}) {
		t.Errorf("came back as %+v, want %d", me, money)
	}
	if board := ask[[]scoreLine](t, client, "scores dance"); len(board) != 1 || board[0].Name != "mina" || !slices.Equal(board, kept) {
		t.Errorf("the board is %+v, and was %+v", board, kept)
	}
	if strings.Contains(server.Log(), code) {
		t.Error("the code is in the log")
	}
}

func TestLobbySignInKeysAndDeletion(t *testing.T) {
	t.Parallel()
	server := start(t)
	mina, minaKey := server.player("mina")
	s := openProfile(mina)
	chooseRow(s, "Keys")
	s.WaitFor("in use")
	s.Type("\ny")
	s.WaitFor("only way in")
	backTo(s, "Rename")
	chooseRow(s, "Make a sign-in code")
	code := waitToMatch(s, signInCodePattern)
	mina.Close()

	laptop, laptopKey := server.player("laptop")
	scoreInDance(laptop, 1)
	s = openProfile(laptop)
	for _, answer := range []struct{ key, then, name string }{{"\nn", "enter open", "laptop"}, {"y", "Welcome back", "mina"}} {
		chooseRow(s, "Sign in with a code")
		retype(s, code)
		s.WaitFor("leaves laptop behind")
		s.Type(answer.key)
		s.WaitFor(answer.then)
		if got := ask[identity](t, server.dial(laptopKey), "whoami").Name; got != answer.name {
			t.Fatalf("after %q the key opens %q", answer.key, got)
		}
	}

	chooseRow(s, "Profile")
	chooseRow(s, "Keys")
	s.WaitFor(gossh.FingerprintSHA256(laptopKey.PublicKey()))
	chooseRow(s, gossh.FingerprintSHA256(minaKey.PublicKey()))
	s.WaitFor("Remove this key?")
	s.Type("y")
	s.WaitGone("Remove this key?")
	if got := ask[identity](t, server.dial(minaKey), "whoami").Name; got == "mina" {
		t.Error("a removed key still opens the account")
	}

	second := server.dial(laptopKey).Open("inbetween classic")
	second.WaitFor("round 1 of 17")
	backTo(s, "Rename")
	chooseRow(s, "Delete my account")
	retype(s, "laptop")
	s.WaitFor("nothing was deleted")
	retype(s, "mina")
	for _, screen := range []*sshtest.Screen{s, second} {
		if code := screen.Wait(); code != 0 || !screen.Restored() || !strings.Contains(screen.Text(), "has been deleted") {
			t.Errorf("left with %d:\n%s", code, screen.Text())
		}
	}
	server.dial(laptopKey).Open("").WaitFor("Welcome!")
}

func TestLobbyFreshStart(t *testing.T) {
	t.Parallel()
	client, _ := start(t).player("mina")
	// Going all in soon loses everything.
	for ask[identity](t, client, "whoami").Bankroll >= 1000 {
		for p := startPlay(t, client, "inbetween classic"); !p.Last.Over; {
			p.Move(fmt.Sprint("bet ", ask[identity](t, client, "whoami").Bankroll))
		}
	}
	s := client.Open("inbetween classic")
	s.WaitFor("Take a fresh start")
	s.Type("y")
	s.WaitFor("round 1 of 17")
	s.WaitFor("mina · ★ 0 · ₩10,000")
	s.Type("2500\n") // the count belongs on the money board, where a hand puts her
	s.WaitFor("round 2 of 17")
	backTo(s, "Resume · Classic")
	s.WaitFor("mina (1)")
}

func TestLobbySettingsLast(t *testing.T) {
	t.Parallel()
	server := start(t)
	client, key := server.player("mina")
	s := client.Open("")
	chooseRow(s, "Settings")
	chooseRow(s, "Direction keys")
	retype(s, "iqjl")
	s.WaitFor("four different")
	retype(s, "ikjl")
	s.WaitFor("i k j l")
	s.WaitGone("Type four keys")
	chooseRow(s, "Glyphs")
	s.WaitFor("‹ Unicode ›")
	s.Type("liij") // on to ASCII, up to the language, and back round to Korean
	s.WaitFor("< 한국어 >")

	server.Restart()
	s = server.dial(key).Open("")
	s.WaitFor("> 여기서 시작")
	s.Type("sskkkki") // s moves no more, and k now goes down
	s.WaitFor("> 빙고")
}
