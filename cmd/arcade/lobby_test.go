package main

import (
	"fmt"
	"net"
	"regexp"
	"strings"
	"sync"
	"testing"

	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/testing/sshtest"
)

// onFirstScreen is on the lobby's first screen alone.
const onFirstScreen = " online"

// chooseRow clicks a row of a menu. It waits for the row as a whole, so that a title of the same words is not taken for it.
func chooseRow(s *sshtest.Screen, label string) {
	row := regexp.MustCompile(`(?m)^ *│ [ ▸] ` + regexp.QuoteMeta(label))
	text := s.WaitUntil("the row "+label, row.MatchString)
	at := row.FindStringIndex(text)
	line := text[at[0]:at[1]]
	s.Click(ui.Width(line)-1, strings.Count(text[:at[0]], "\n"))
}

// waitToMatch waits for a pattern, and returns its last group.
func waitToMatch(s *sshtest.Screen, pattern string) string {
	re := regexp.MustCompile(pattern)
	found := re.FindStringSubmatch(s.WaitUntil(pattern, re.MatchString))
	return found[len(found)-1]
}

// backTo presses Esc once, and waits for the screen behind.
func backTo(s *sshtest.Screen, text string) {
	s.Press(ui.Esc)
	s.WaitFor(text)
}

// takeTheTry says "go" to a daily that has one try.
func takeTheTry(s *sshtest.Screen) {
	s.WaitFor("you have one try")
	s.Type("g")
	s.WaitGone("you have one try")
}

// retype replaces what is in a field, and presses Enter.
func retype(s *sshtest.Screen, text string) {
	s.Press("ctrl+u")
	s.Paste(text)
	s.Press(ui.Enter)
}

// scoreInDance clears some rows of a new run and resigns it.
func scoreInDance(client *sshtest.Client, rows int) *sshtest.Screen {
	s := client.Open("dance classic")
	danceClassic(s, rows)
	s.Type("xy")
	s.WaitFor("enter again")
	return s
}

func TestLobbyWelcome(t *testing.T) {
	t.Parallel()
	server := start(t)
	mina, _ := server.player("mina")
	onlooker := mina.Open("")
	chooseRow(onlooker, "Chat")
	onlooker.WaitFor("● mina")

	key := sshtest.NewKey(t)
	client := sshtest.DialAs(t, server.Addr, "realname", key)
	s := client.Open("")
	s.WaitFor("│ realname")
	startPlay(t, client, "dance").Close() // makes the account, and does not name it
	if text := onlooker.WaitFor("● player-"); strings.Contains(text, "realname") {
		t.Errorf("the SSH user name is shown:\n%s", text)
	}
	for _, c := range [][2]string{
		{"Mina", "That name is taken"}, {"x", "2 to 16 characters"}, {"two words", "only letters, digits"},
		{"ｍｉｎａ", "That name is taken"}, {"m\u0456na", "cannot mix alphabets"}, {strings.Repeat("한", 9), "2 to 16 characters"},
		{"mi\u202e\u200bna\u3164", "That name is taken"}, {"Admin", "reserved"},
	} {
		retype(s, c[0])
		s.WaitFor(c[1])
	}
	s.Press("ctrl+u")
	s.Type("홍길동")
	x, y := s.Find("홍길동")
	eventually(t, "the cursor to stand after the name", func() bool {
		at, shown := s.Cursor()
		return shown && at == ui.Point{X: x + 6, Y: y}
	})
	s.Press(ui.Enter)
	s.WaitFor("홍길동 · ★ 0 · ₩10,000")
	onlooker.WaitFor("● 홍길동")

	// An input method that was left on: ㄴ is s, ㅈ is w and ㅂ is q.
	s.Type("ㄴㄴㄴㅈ")
	s.WaitFor("▸ Dance Dance")
	s.Type("ㅂ")
	s.WaitFor("again to leave")
	s.Type("ㅂ")
	if code := s.Wait(); code != 0 || !s.Restored() || !strings.Contains(s.Text(), "Thanks for playing") {
		t.Errorf("left with %d, restored %v:\n%s", code, s.Restored(), s.Text())
	}
}

func TestLobbyReturningPlayerPlaysWithinThreeKeys(t *testing.T) {
	t.Parallel()
	server := start(t)
	client, key := server.player("mina")
	for _, c := range []struct {
		command, inPlay string
		keys            int
	}{{"bingo classic", "Bingo · Classic", 2}, {"pushpush classic", "Push Push · Classic", 3}} {
		s := client.Open(c.command)
		s.WaitFor(c.inPlay)
		if s.Press("ctrl+c"); s.Wait() != 0 || !s.Restored() {
			t.Errorf("Ctrl+C in %s did not leave cleanly", c.command)
		}
		s = server.dial(key).Open("")
		s.WaitFor(onFirstScreen)
		s.Type(strings.Repeat("\n", c.keys))
		s.WaitFor(c.inPlay)
	}
}

func TestLobbyResizingLosesNothing(t *testing.T) {
	t.Parallel()
	client, _ := start(t).player("mina")
	settings := client.Open("")
	chooseRow(settings, "Settings")
	chooseRow(settings, "Animation") // off, so that a screen stays as it is
	waitToMatch(settings, `Animation +‹ off`)
	for _, c := range []struct{ command, ready, keys, done string }{
		{"inbetween classic", "round 1 of 17", "2345", "2345"},
		{"dance classic", "▔▔▔", "", "row 1"},
		{"bingo classic", "first to 3", "", "first to 3"},
		{"herochess hotseat", "Select", "\n", "▸2 Step"},
		{"pushpush classic", "level 1", "d", "level 1"},
	} {
		s := client.Open(c.command)
		s.WaitFor(c.ready)
		s.Type(c.keys + "?")
		s.WaitFor("· Help") // so the keys have been taken
		s.Press(ui.Esc)
		s.WaitGone("· Help")
		before := s.WaitFor("esc ")
		if !strings.Contains(before, c.done) {
			t.Fatalf("%s does not show %q:\n%s", c.command, c.done, before)
		}
		for _, size := range []ui.Point{{X: 40, Y: 20}, {X: 200, Y: 50}} {
			s.Resize(30, 10)
			s.WaitFor("It is 30×10")
			s.Resize(size.X, size.Y)
			s.WaitFor(c.done)
		}
		s.Resize(80, 24)
		s.WaitUntil("the screen as it was:\n"+before, func(text string) bool { return text == before })
		s.Close()
	}
}

func TestLobbyBoardsAreLiveAndLeadToReplays(t *testing.T) {
	t.Parallel()
	server := start(t)
	mina, _ := server.player("mina")
	juno, _ := server.player("juno")
	scoreInDance(mina, 1).WaitFor("New record")
	home, s := mina.Open(""), mina.Open("")
	chooseRow(s, "Dance Dance")
	waitToMatch(s, `1  mina .*◂`)
	scoreInDance(juno, 2)
	waitToMatch(s, `1  juno .*\n.*2  mina .*◂`)
	home.WaitFor("★ juno set the Dance Dance Classic record")

	chooseRow(s, "High scores")
	// Luck decides how many lines the house has, and where. Once they have come, the rows stand still.
	above := waitToMatch(s, `(?s)^ High scores(.*CPU expert.*)1  juno`)
	s.Press(ui.Home)
	for range strings.Count(above, "CPU ") {
		s.Press(ui.ArrowDown)
	}
	s.WaitFor("▸  1  juno")
	s.Press(ui.Enter, ui.ArrowLeft, ui.Home) // a step back pauses
	s.WaitFor("Dance Dance · juno")
	length := waitToMatch(s, `■ 1×.* 0/(\d+)`)
	for _, step := range []struct {
		keys  []ui.Key
		shows string
	}{
		{[]ui.Key{ui.ArrowRight, ui.ArrowRight}, " 2/"}, {[]ui.Key{ui.ArrowLeft}, " 1/"}, {[]ui.Key{ui.End}, length + "/"},
		{[]ui.Key{"0"}, " 0/"}, {[]ui.Key{ui.ArrowDown}, "■ 0.5×"}, {[]ui.Key{ui.ArrowUp, ui.ArrowUp, ui.ArrowUp, ui.ArrowUp}, "■ 8×"},
		{[]ui.Key{ui.ArrowRight}, " 1/"},
	} {
		s.Press(step.keys...)
		s.WaitFor(step.shows)
	}
	s.Click(9, 22) // the left end of the bar
	s.WaitFor(" 0/")
	s.Press(ui.Space)
	s.WaitFor(length + "/" + length)
	s.Press(ui.ArrowDown, ui.ArrowDown, ui.ArrowDown, ui.ArrowDown, ui.ArrowDown, ui.Space, ui.Space) // from the start, and pause
	waitToMatch(s, `■ 0.25×.* 0/`)
}

func TestLobbyWatching(t *testing.T) {
	t.Parallel()
	server := start(t)
	mina, _ := server.player("mina")
	juno, _ := server.player("juno")
	refused := func(why string) {
		t.Helper()
		if r := juno.Run("watch mina", "", sshtest.Size(80, 24)); r.Code == 0 || !strings.Contains(r.Out+r.Err, why) {
			t.Errorf("watch mina: %+v", r)
		}
	}
	refused("not playing")
	player := mina.Open("inbetween classic")
	player.WaitFor("round 1 of 17")
	guest := server.dial(nil).Open("")
	guest.WaitFor("1 live")
	chooseRow(guest, "Watch")
	chooseRow(guest, "In-Between · mina")
	player.WaitFor("1 watching")
	watcher := juno.Open("watch MINA")
	watcher.WaitFor("watching mina")
	player.WaitFor("2 watching")
	player.Type("f")
	watcher.WaitFor("round 2 of 17")
	guest.Close()
	player.WaitFor("1 watching")

	settings := mina.Open("")
	chooseRow(settings, "Settings")
	chooseRow(settings, "Others may watch")
	watcher.WaitFor("switched watching off")
	player.WaitGone("watching")
	refused("switched watching off")
}

func TestLobbyWatcherWhoStopsReadingHoldsUpNothing(t *testing.T) {
	t.Parallel()
	server := start(t)
	mina, _ := server.player("mina")
	player := mina.Open("inbetween classic")
	player.WaitFor("round 1 of 17")
	server.dial(nil).Open("").WaitFor("1 live") // who is playing reaches the database a moment later

	line := dialStallable(t, server.Addr)
	stalled, err := sshtest.Over(t, line, "stalled", nil)
	if err != nil {
		t.Fatal(err)
	}
	frozen := stalled.Open("watch mina")
	frozen.WaitFor("watching mina")
	awake := server.dial(nil).Open("watch mina") // shares the frozen one's frames
	awake.WaitFor("watching mina")
	line.gate.Lock()
	resume := sync.OnceFunc(line.gate.Unlock)
	defer resume()
	for round := 2; round <= 17; round++ {
		player.Type("f")
		player.WaitFor(fmt.Sprintf("round %d of 17", round))
	}
	awake.WaitFor("round 17 of 17")
	player.WaitFor("2 watching") // so it was not waited for until it was thrown out
	if strings.Contains(frozen.Text(), "round 17") {
		t.Fatal("the watcher did not stop reading")
	}
	resume()
	frozen.WaitFor("round 17 of 17")
}

// stallable is a connection that reads nothing while its gate is locked.
type stallable struct {
	net.Conn
	gate sync.RWMutex
}

func dialStallable(t *testing.T, addr string) *stallable {
	t.Helper()
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", addr)
	if err != nil {
		t.Fatal(err)
	}
	return &stallable{Conn: conn}
}

func (c *stallable) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.gate.RLock()
	defer c.gate.RUnlock()
	return n, err
}
