package main

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/testing/sshtest"
)

// openTable opens a listed table of Hero Chess, and returns its screen and its code.
func openTable(client *sshtest.Client) (*sshtest.Screen, string) {
	s := client.Open("herochess versus")
	return s, waitToMatch(s, `join (\w{6})`)
}

func lacks(t *testing.T, text, unwanted string) {
	t.Helper()
	if strings.Contains(text, unwanted) {
		t.Errorf("%q shows in\n%s", unwanted, text)
	}
}

func TestTalkAtATable(t *testing.T) {
	t.Parallel()
	server, admin, _ := startWithAdmin(t)
	minasLine, _ := server.player("mina")
	junosLine, _ := server.player("juno")
	patsLine, _ := server.player("pat")
	lobby := openChat(patsLine)
	mina, code := openTable(minasLine)
	juno := junosLine.Open("join "+code, sshtest.Env("LANG", "ko_KR.UTF-8"), sshtest.Size(160, 40))
	mina.WaitGone("Waiting for players")

	mina.Press("ctrl+t", "2")
	mina.WaitFor("mina: good luck")
	mina.WaitGone("one more?") // the chat closes by itself
	juno.WaitFor("mina: 잘 부탁해요")

	// A player who watches their own table from a second terminal is still a player.
	watcher, spy := patsLine.Open("watch mina"), junosLine.Open("watch mina")
	watcher.WaitFor("watching")
	watcher.Type("ttake the queen\n")
	watcher.WaitFor("pat (watching): take the queen")
	mina.Press("ctrl+t")
	mina.Type("/hlep\n")
	mina.WaitFor("There is no command /hlep")
	retype(mina, "my move")
	lacks(t, juno.WaitFor("mina: my move"), "queen")
	spy.WaitFor("t talk")
	spy.Type("t")
	lacks(t, spy.WaitFor("mina: my move"), "queen")
	watcher.Type("t")
	lacks(t, watcher.WaitFor("mina: my move"), "hlep")

	mina.Type("xy")
	juno.WaitFor("pat (관전): take the queen")
	mina.WaitFor("enter rematch")
	mina.Press(ui.Enter)
	juno.WaitFor("enter 재대결")
	juno.Press(ui.Enter)
	mina.WaitFor("Series: juno 1, mina 0")
	juno.WaitFor("mina: my move") // the chat goes on through the rematch

	juno.Press("ctrl+t")
	juno.Type("/mute pat\n")
	juno.WaitGone("queen")
	if r := admin.Run("admin chat mina", ""); !strings.Contains(r.Out, "my move") {
		t.Errorf("admins do not see the table's chat: %+v", r)
	}
	if r := minasLine.Run("export", ""); !strings.Contains(r.Out, "my move") {
		t.Error("the export lacks the table's chat")
	}
	admin.Run("admin mute mina", "")
	juno.WaitGone("my move")
	lacks(t, lobby.Text(), "my move")
}

func TestTalkKeepsToItsLimits(t *testing.T) {
	t.Parallel()
	server := start(t)
	client, _ := server.player("mina")
	mina, code := openTable(client)
	guest := server.dial(nil).Open("join " + code)
	guest.WaitFor("t talk")
	guest.Press("ctrl+t")
	guest.WaitFor("Guests can use only the phrases")
	guest.ClickOn("nice!")
	mina.WaitFor(": nice!")
	for range 8 {
		guest.Press("ctrl+t", "4")
	}
	guest.WaitFor("too fast")

	quiet := start(t, "--no-chat")
	client, _ = quiet.player("mina")
	mina, _ = openTable(client)
	mina.Press("ctrl+t", "1", "c")
	text := mina.WaitFor("Copied")
	lacks(t, strings.ToLower(text), "talk")
	lacks(t, client.Run("export", "").Out, "hello")
}

func TestChatCommandsArePrivateAndNamesComplete(t *testing.T) {
	t.Parallel()
	server := start(t)
	minasLine, _ := server.player("mina")
	junosLine, _ := server.player("Juniper")
	server.player("outsider")
	mina, juniper := openChat(minasLine), openChat(junosLine)
	mina.WaitFor("● Juniper")

	retype(mina, " /help")
	mina.WaitFor("/challenge NAME")
	backTo(mina, "Who is in")
	retype(mina, "/dance wildly")
	mina.WaitFor("There is no command /dance")
	mina.Press("ctrl+u")
	mina.Type("hi ju\tand out\t\n")
	text := juniper.WaitFor("mina: hi Juniper and outsider")
	lacks(t, text, "mina: /")

	mina.Press(ui.Tab)
	chooseRow(mina, "Juniper")
	chooseRow(mina, "Challenge")
	chooseRow(mina, "Hero Chess")
	mina.WaitFor("Juniper, invited")
	juniper.WaitFor("Hero Chess · mina: challenge!")
}

func TestDesktopNoticeOfATurn(t *testing.T) {
	t.Parallel()
	server := start(t)
	minasLine, _ := server.player("mina")
	junosLine, _ := server.player("juno")
	mina, juno := minasLine.Open(""), junosLine.Open("")
	hears := func(sequence string) {
		t.Helper()
		eventually(t, sequence, func() bool { return bytes.Contains(mina.Raw(), []byte(sequence)) })
	}
	chooseRow(mina, "Settings")
	chooseRow(mina, "Desktop notices")
	hears("\x1b]9;Arcade: Notices work.\x1b\\")
	chooseRow(mina, "Desktop notices")
	hears("\x1b]777;notify;Arcade;Notices work.")

	table := sitAtChess(t, junosLine, minasLine)
	juno.WaitFor("your turn!")
	table.turn()
	hears("\x1b]777;notify;Arcade;Hero Chess · juno: ")
	if raw := string(juno.Raw()); strings.Contains(raw, "\x1b]9;") || strings.Contains(raw, "\x1b]777;") {
		t.Error("a player who asked for no notices got one")
	}
}

func TestProgramsFindListedTables(t *testing.T) {
	t.Parallel()
	type table struct {
		Match, Game, Mode string
		Free              int
	}
	server := start(t)
	mina, _ := server.player("mina")
	if r := mina.Run("tables --json", ""); r.Out != "[]\n" {
		t.Errorf("with no tables: %+v", r)
	}
	listed, private := startPlay(t, mina, "bingo party --seats 4 --cpus 1"), startPlay(t, mina, "herochess versus --private")
	stranger := server.dial(sshtest.NewKey(t))
	for free := 2; free > 0; free-- {
		bot := server.dial(sshtest.NewKey(t))
		if got, want := ask[[]table](t, bot, "tables"), []table{{listed.Last.Match, "bingo", "party", free}}; !slices.Equal(got, want) {
			t.Fatalf("the tables are %+v, want %+v", got, want)
		}
		if seat := startPlay(t, bot, "--match "+listed.Last.Match).Last; seat.Match != listed.Last.Match || seat.Waiting != (free > 1) {
			t.Errorf("sitting down gave %+v", seat)
		}
	}
	for id, reason := range map[string]string{listed.Last.Match: "table is full", private.Last.Match: "no seat"} {
		if r := stranger.Run("play --json --match "+id, ""); r.Code != 1 || !strings.Contains(r.Err, reason) {
			t.Errorf("want %q: %+v", reason, r)
		}
	}
}
