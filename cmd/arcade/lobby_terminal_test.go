package main

import (
	"strings"
	"testing"
	"unicode"

	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/testing/sshtest"
)

func TestLobbyStartsNothingInAWindowThatIsTooSmall(t *testing.T) {
	t.Parallel()
	a := startInner(t, allGames)
	mina := a.player("mina")
	s := mina.Open("inbetween pot", sshtest.Size(39, 20))
	s.WaitFor("Press q to leave")
	s.Type("\n\nq")
	if code, matches := s.Wait(), must(a.Store.Census()).Matches; code != 0 || !s.Restored() || matches != 0 {
		t.Errorf("left with %d, restored %v, and %d matches begun", code, s.Restored(), matches)
	}
	if money := ask[identity](t, mina, "whoami").Bankroll; money != 10_000 {
		t.Errorf("the bankroll is %d", money)
	}

	s = mina.Open("dance beat", sshtest.Size(45, 19))
	s.WaitFor("It is 45×19")
	s.Resize(45, 30)
	s.WaitFor("row 1")
	s.Resize(20, 5)
	s.ClickOn("Press q")
	if code := s.Wait(); code != 0 {
		t.Errorf("a touch on the way out left with %d", code)
	}
}

func TestLobbyByTouchInTheSmallestWindow(t *testing.T) {
	t.Parallel()
	client := sshtest.DialAs(t, start(t).Addr, "mina", sshtest.NewKey(t))
	s := client.Open("", sshtest.Size(ui.LeastWidth, ui.LeastHeight))
	// touchKey turns the bottom row with » until it has a key, and touches that.
	touchKey := func(key string) {
		t.Helper()
		bottom := func(text string) string { return strings.Split(text, "\n")[ui.LeastHeight-1] }
		for range 10 {
			row := bottom(s.Text())
			if before, _, found := strings.Cut(row, key); found {
				s.Click(ui.Width(before), ui.LeastHeight-1)
				return
			}
			before, _, _ := strings.Cut(row, "»")
			s.Click(ui.Width(before), ui.LeastHeight-1)
			s.WaitUntil("more keys", func(text string) bool { return bottom(text) != row })
		}
		t.Fatalf("there is no %q to touch in\n%s", key, s.Text())
	}
	s.ClickOn("│ mina")
	s.ClickOn("x  y  z")
	s.WaitFor("│ x")
	s.ClickOn("z\n")
	s.ClickOn("Go in")
	s.ClickOn("Start here")
	s.ClickOn("play ▸")
	s.WaitFor("moves 0")
	touchKey("x resign")
	s.ClickOn("y yes")
	s.WaitFor("enter again")
	touchKey("v replay")
	s.WaitFor("1×")
	touchKey("esc")
	s.WaitFor("enter again")
	touchKey("c share")
	s.WaitFor("Arcade · Push Push")
	for _, behind := range []string{"v replay", "play ▸", onFirstScreen, "again to leave"} {
		touchKey("esc")
		s.WaitUntil(behind, func(text string) bool {
			return strings.Contains(text, behind) || behind == "v replay" && strings.Contains(text, "»")
		})
	}
	touchKey("esc")
	if code := s.Wait(); code != 0 || ask[identity](t, client, "whoami").Name != "xz" {
		t.Errorf("left with %d as %+v", code, ask[identity](t, client, "whoami"))
	}
}

func TestLobbyShowsCompanyAndTheBoardInALargeWindow(t *testing.T) {
	t.Parallel()
	server := start(t)
	mina, _ := server.player("mina")
	juno, _ := server.player("juno")
	scoreInDance(juno, 1)
	s := mina.Open("dance classic", sshtest.Size(120, 35))
	waitToMatch(s, `To beat: Classic(?:.*\n)+.*1  juno`)
	retype(openChat(juno), "good luck")
	s.WaitFor("juno: good luck")
}

func TestLobbyTakesEveryKeyboard(t *testing.T) {
	t.Parallel()
	server := start(t)
	mina, _ := server.player("mina")

	s := mina.Open("pushpush classic", sshtest.Size(ui.LeastWidth, ui.LeastHeight))
	s.WaitFor("moves 0")
	s.Send("\x1b") // an arrow in two packets; internal/term tests how long the gap may be
	s.Send("[A")
	s.WaitFor("moves 1")
	s.Send("\x1b\x1b[B\x1b[15~\x1bq\x1b[113;3u") // PuTTY's Alt+Down, F5, and Alt+q in two forms
	s.WaitFor("moves 2")
	s.Type("цв") // w and d on a Russian layout
	s.WaitFor("moves 4")

	s = mina.Open("inbetween classic")
	s.WaitFor("round 1 of 17")
	s.Send("\x1bOr\x1bOp\x1bOp\x1bOp") // a keypad in application mode
	waitToMatch(s, `Stake .*\[₩?2,?000 `)

	s = openChat(mina)
	s.Send("one four\x1bbthree \x1bOdtwo \r") // Option+Left, and rxvt's Ctrl+Left
	s.WaitFor("mina: one two three four")

	juno, _ := server.player("juno")
	s = openChat(juno)
	s.Send("l1\rl2\rl3\rl4\rl5\rl6\rl7\rl8\r") // a paste without brackets
	if text := s.WaitFor("l8"); strings.Contains(text, "l7l8") {
		t.Errorf("pasted lines ran together:\n%s", text)
	}

	for _, ctrlC := range []string{"\x1b[99;5u", "\x1b[12618;5u", "\x1b[27;5;99~"} {
		s = mina.Open("")
		s.WaitFor(onFirstScreen)
		if s.Send(ctrlC); s.Wait() != 0 || !s.Restored() {
			t.Errorf("%q did not leave cleanly", ctrlC)
		}
	}
}

func TestLobbyTakesASecondPressToLeave(t *testing.T) {
	t.Parallel()
	mina, _ := start(t).player("mina")
	s := mina.Open("")
	s.WaitFor(onFirstScreen)
	backTo(s, "again to leave")
	s.Press(ui.ArrowDown) // any other key takes it back
	s.WaitGone("again to leave")
	backTo(s, "again to leave")
	if s.Press(ui.Esc); s.Wait() != 0 || !s.Restored() {
		t.Errorf("did not leave cleanly:\n%s", s.Text())
	}
}

func TestLobbyIsEnglishAndASCIIOnATerminalWithoutUTF8(t *testing.T) {
	t.Parallel()
	mina, _ := start(t).player("mina")
	s := mina.Open("")
	chooseRow(s, "Settings")
	chooseRow(s, "Glyphs")
	s.WaitFor("‹ Unicode ›")
	s.Type("wwa") // a choice made on another terminal must not spoil this one
	s.WaitFor("‹ 한국어 ›")
	backTo(s, "접속 중")
	s.Send("\x1b[2;13R") // the width probe, as such a terminal answers it
	if text := s.WaitFor("esc leave"); strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Errorf("the screen is not ASCII:\n%s", text)
	}
}

// holdDatabase keeps the server from writing until release is called.
func holdDatabase(t *testing.T, server *testServer) (release func()) {
	conn := must(openDatabase(t, server.Data).Conn(t.Context()))
	must(conn.ExecContext(t.Context(), `BEGIN IMMEDIATE`))
	return func() {
		must(conn.ExecContext(t.Context(), `ROLLBACK`))
		_ = conn.Close() // it only goes back to the pool
	}
}

// waitForSetting waits until the only player's stored settings contain some text.
func waitForSetting(t *testing.T, server *testServer, text string) {
	t.Helper()
	db := openDatabase(t, server.Data)
	eventually(t, text+" to be saved", func() bool {
		var settings string
		return db.QueryRowContext(t.Context(), `SELECT settings FROM accounts`).Scan(&settings) == nil && strings.Contains(settings, text)
	})
}

func TestLobbyMovesWhileTheDatabaseIsHeld(t *testing.T) {
	t.Parallel()
	server := start(t)
	mina, _ := server.player("mina")
	s, starter := mina.Open(""), mina.Open("")
	chooseRow(s, "Settings")
	chooseRow(starter, "Dance Dance")
	starter.WaitFor("Start · Classic")

	// Everything up to the release happens while writes hang, so none of it can have waited for one.
	release := holdDatabase(t, server)
	chooseRow(starter, "Start · Classic")
	starter.WaitFor("Waiting for the server")
	chooseRow(s, "Animation")
	waitToMatch(s, `Animation +‹ off`)
	backTo(s, onFirstScreen)
	chooseRow(s, "Bingo")
	s.WaitFor("▸ Start · Party")
	s.Press(ui.End)
	s.WaitFor("▸ Info")
	for _, screen := range []*sshtest.Screen{s, starter} {
		if screen.Press("ctrl+c"); screen.Wait() != 0 || !screen.Restored() {
			t.Errorf("Ctrl+C did not leave cleanly:\n%s", screen.Text())
		}
	}
	release()

	// Had the lobby waited until the write gave up, the setting would be lost.
	waitForSetting(t, server, `"still":true`)
}

func TestCtrlCDoesNotWaitForABetToBeSaved(t *testing.T) {
	t.Parallel()
	server := start(t)
	mina, _ := server.player("mina")
	s := mina.Open("inbetween classic")
	s.WaitFor("round 1 of 17")
	waitForSetting(t, server, "menu/game") // the lobby's own write must not be the one that hangs
	release := holdDatabase(t, server)
	// Had leaving waited for the bet, it would end with the lobby's usual thanks.
	if s.Type("\n\x03"); s.Wait() != 0 || !s.Restored() || !strings.Contains(s.Text(), "The server is slow") {
		t.Errorf("Ctrl+C left\n%s", s.Text())
	}
	release()
	mina.Open("inbetween classic").WaitFor("round 2 of 17")
}

func TestLobbyTellsTheFateOfABetInDoubt(t *testing.T) {
	t.Parallel()
	server := start(t)
	mina, _ := server.player("mina")
	s := mina.Open("inbetween classic")
	s.WaitFor("round 1 of 17")
	waitForSetting(t, server, "menu/game") // the lobby's own write must not be the one that hangs
	release := holdDatabase(t, server)
	s.Type("\n")
	s.WaitFor("not known yet")
	s.Press(ui.Tab) // any key clears the refusal
	s.WaitFor("Waiting to learn whether the last move counts")
	release()
	s.WaitFor("The last move was saved after all")
	s.WaitFor("round 2 of 17")
}
