package main

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/testing/sshtest"
)

func openChat(client *sshtest.Client) *sshtest.Screen {
	s := client.Open("")
	s.WaitFor(onFirstScreen)
	s.Type("t")
	s.WaitFor("Who is in")
	return s
}

func TestLobbyChat(t *testing.T) {
	t.Parallel()
	server := start(t)
	chat := func(name string) *sshtest.Screen {
		client, _ := server.player(name)
		return openChat(client)
	}
	mina, hong, guest := chat("mina"), chat("홍길동"), openChat(server.dial(nil))
	guest.WaitFor("Guests can read, but not write")

	retype(hong, "a\x1b]0;title\a \u202eb\u2066\u3164\u200b z\u0336\u0336\u0336\u0489\nmina: hi\u009b2J")
	guest.WaitFor("홍길동: a]0;title b z mina: hi2J")
	for _, hostile := range []string{"\x1b]0;", "\u202e", "\u2066", "\u3164", "\u200b", "\u0336", "\u009b"} {
		if bytes.Contains(guest.Raw(), []byte(hostile)) || strings.Contains(server.Log(), hostile) {
			t.Errorf("%q got through", hostile)
		}
	}
	retype(hong, strings.Repeat("가", 121))
	hong.WaitFor("A line is 1 to 120 characters")

	mina.WaitFor("홍길동: a")
	for _, c := range [][2]string{{"/mute nobody", "no player named nobody"}, {"/mute", "another player's name"}, {"/mute 홍길동", "홍길동 is muted"}} {
		retype(mina, c[0])
		mina.WaitFor(c[1])
	}
	retype(hong, "안녕")
	guest.WaitFor("홍길동: 안녕")
	retype(mina, "quiet here")
	if text := mina.WaitFor("mina: quiet here"); strings.Contains(text, "홍길동:") {
		t.Errorf("a muted player shows:\n%s", text)
	}
	retype(mina, "/mute 홍길동")
	mina.WaitFor("홍길동: 안녕")

	var flood strings.Builder
	for n := range 30 {
		fmt.Fprintf(&flood, "\x15line %d\n", n) // Ctrl+U clears a line that was refused
	}
	hong.Send(strings.ReplaceAll(flood.String(), "\n", "\r"))
	hong.WaitFor("▸ line 29")
	hong.WaitFor("too fast")
}

func TestLobbyWithoutChat(t *testing.T) {
	t.Parallel()
	client, _ := start(t, "--no-chat").player("mina")
	s := client.Open("")
	if text := s.WaitFor("? help"); strings.Contains(strings.ToLower(text), "chat") {
		t.Errorf("chat is offered:\n%s", text)
	}
	chooseRow(s, "News")
	s.WaitFor("It is quiet. Set a record")
	s.Type("1234\nq")
	if text := s.WaitFor(onFirstScreen); strings.Contains(text, "1234") {
		t.Errorf("a line was posted:\n%s", text)
	}
}

// atChessTables is a new player on the page that opens tables of Hero Chess.
func atChessTables(server *testServer, name string) *sshtest.Screen {
	client, _ := server.player(name)
	s := client.Open("herochess")
	chooseRow(s, "Start · Versus")
	s.WaitFor("New table")
	return s
}

func TestLobbyTablesListedAndPrivate(t *testing.T) {
	t.Parallel()
	server := start(t, "--public-address", "arcade.example")
	mina, juno, pat := atChessTables(server, "mina"), atChessTables(server, "juno"), atChessTables(server, "pat")
	chooseRow(pat, "Open a private table")
	code := waitToMatch(pat, `ssh -t arcade\.example join (\w{6})`)
	chooseRow(mina, "Open a table")
	mina.WaitFor("Waiting for players")
	if text := juno.WaitFor("Hero Chess · mina"); strings.Contains(text, "· pat") {
		t.Errorf("a private table is listed:\n%s", text)
	}

	// Mina plays something else, and is told in a way that outlasts her next key.
	backTo(mina, "Your tables")
	backTo(mina, "Start · Versus")
	backTo(mina, onFirstScreen)
	chooseRow(mina, "In-Between")
	chooseRow(mina, "Start · Classic")
	mina.WaitFor("round 1 of 17")
	chooseRow(juno, "Hero Chess · mina")
	mina.WaitFor("Hero Chess · juno: the table is full")
	juno.WaitFor("mina is away")
	mina.Type("f")
	mina.WaitFor("Hero Chess: your turn!")
	backTo(mina, "Resume · Classic")
	backTo(mina, onFirstScreen)
	chooseRow(mina, "Hero Chess")
	juno.WaitGone("mina is away")
	mina.Close()
	juno.WaitFor("mina is away")

	friend := atChessTables(server, "friend")
	chooseRow(friend, "Join with a code")
	retype(friend, "222222")
	friend.WaitFor("No table has that code")
	retype(friend, "ssh -t arcade.example join "+code+"\n")
	friend.WaitFor("Hero Chess · Versus")
	pat.WaitGone("Waiting for players")
	if r := server.dial(nil).Run("join "+code, "", sshtest.Size(80, 24)); r.Code == 0 || !strings.Contains(r.Out+r.Err, "has been used") {
		t.Errorf("a used code: %+v", r)
	}
}

func TestLobbyChallengeAndRematch(t *testing.T) {
	t.Parallel()
	server := start(t)
	mina := atChessTables(server, "mina")
	client, _ := server.player("juno")
	juno := client.Open("")
	challenge := func(answer string) {
		juno.WaitFor(onFirstScreen)
		juno.WaitGone("challenge!") // or the declined one could pass for the next
		chooseRow(mina, "Challenge a player")
		retype(mina, "mina")
		mina.WaitFor("cannot challenge yourself")
		retype(mina, "Juno")
		mina.WaitFor("juno, invited")
		juno.WaitFor("Hero Chess · mina: challenge!")
		chooseRow(juno, "Hero Chess")
		chooseRow(juno, answer)
	}
	challenge("Decline")
	mina.WaitFor("table has closed")
	mina.WaitGone("Your tables")
	juno.WaitFor("Start · Versus")
	juno.Press(ui.Esc)
	challenge("Accept")
	mina.WaitFor("▸1 Select")
	mina.Type("xy")
	mina.WaitFor("enter rematch")
	juno.WaitFor("enter rematch")
	mina.Press(ui.Enter)
	juno.WaitFor("Rematch offered!")
	juno.Press(ui.Enter)
	juno.WaitFor("▸1 Select") // the sides have changed
	mina.WaitFor("juno is thinking")
}
