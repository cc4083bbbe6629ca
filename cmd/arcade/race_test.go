package main

import (
	"strings"
	"testing"

	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/testing/pgtest"
	"arcade.host/arcade/internal/testing/sshtest"
)

// The first level of Push Push is solved by three steps to the right.

const inRace = "x resign"

func starsOf(t *testing.T, client *sshtest.Client) int {
	return ask[struct{ Stars int }](t, client, "export").Stars
}

func latestMatch(t *testing.T, client *sshtest.Client) string {
	return ask[struct{ Matches []struct{ Match string } }](t, client, "export").Matches[0].Match
}

// openRace opens a race from the list of races, and returns its screen and its ID.
func openRace(client *sshtest.Client, mode string, keys ...ui.Key) (*sshtest.Screen, string) {
	s := client.Open("race")
	chooseRow(s, mode)
	s.Press(keys...)
	s.ClickOn("Copy the invitation")
	s.WaitFor("Whoever runs this") // the race's own page shows the ID too
	id := waitToMatch(s, `race (\w{8})`)
	backTo(s, "Racers")
	return s, id
}

func TestLiveRace(t *testing.T) {
	t.Parallel()
	t.Run("one server", func(t *testing.T) {
		t.Parallel()
		server := start(t)
		raceALevel(t, server, server)
	})
	t.Run("two servers", func(t *testing.T) {
		t.Parallel()
		a, b := startPair(t, pgtest.URL(t))
		raceALevel(t, a, b)
	})
}

func raceALevel(t *testing.T, a, b *testServer) {
	minasLine, _ := a.player("mina")
	junosLine, junosKey := b.player("juno")
	mina, id := openRace(minasLine, "Push Push", ui.Enter)
	juno := junosLine.Open("race "+strings.ToUpper(id), sshtest.Size(160, 40))
	mina.WaitFor("○ juno")
	mina.ClickOn("I am ready")
	juno.WaitFor("● mina")
	juno.Press(ui.Enter)
	mina.WaitFor("Starting in")
	mina.WaitFor(inRace)
	juno.WaitFor(inRace)
	if r := a.dial(nil).Run("race "+id, "", sshtest.Size(80, 24)); r.Code != 1 || !strings.Contains(r.Out+r.Err, "started already") {
		t.Errorf("a latecomer: %+v", r)
	}

	juno.Press(ui.ArrowRight, ui.ArrowRight, "ctrl+t", "3")
	mina.WaitFor("juno: nice!")
	junosLine.Close()
	mina.Press(ui.Esc)
	waitToMatch(mina, `juno.*away`)
	mina.Press(ui.Enter)
	mina.WaitFor(inRace)
	mina.Press(ui.ArrowRight, ui.ArrowRight, ui.ArrowRight)
	mina.WaitFor("enter results")
	mina.Press(ui.Enter)
	mina.WaitFor("1st of 2 so far")

	// Juno comes back on the other server, one step from the end.
	junosLine = a.dial(junosKey)
	if r := junosLine.Run("replay --json "+latestMatch(t, minasLine), ""); !strings.Contains(r.Err, "Finish your own run") {
		t.Errorf("a racer may see a rival's run: %+v", r)
	}
	juno = junosLine.Open("")
	juno.WaitFor("Push Push · mina: the race is on!")
	chooseRow(juno, "Push Push  ")
	waitToMatch(juno, `1 mina.*solved`)
	juno.Press(ui.ArrowRight)
	juno.WaitFor("mina wins. You came 2nd of 2.")
	mina.WaitFor("You win the race!")
	if got := [2]int{starsOf(t, minasLine), starsOf(t, junosLine)}; got != [2]int{3, 3} {
		t.Errorf("a level raced at par gave %v stars", got)
	}

	juno.WaitFor("enter results")
	juno.Press(ui.Enter, ui.Enter)
	juno.WaitFor("Series: mina 1, juno 0")
	mina.WaitFor("enter join the next")
	mina.Press(ui.Enter)
	juno.WaitFor("Starting in")
}

func TestRaceOnASharedDealEarnsNothing(t *testing.T) {
	t.Parallel()
	server := start(t)
	minasLine, _ := server.player("mina")
	junosLine, _ := server.player("juno")
	mina, _ := openRace(minasLine, "In-Between")
	juno := junosLine.Open("race")
	mina.ClickOn("Open to anyone")
	chooseRow(juno, "In-Between · mina")
	mina.ClickOn("CPUs  ")
	juno.WaitFor("CPU regular")
	juno.Press(ui.Enter)
	mina.ClickOn("I am ready")
	for _, s := range []*sshtest.Screen{mina, juno} {
		s.WaitFor("table 1 of 8")
		s.Press("ctrl+x", "y")
	}
	// The deal is random, and a CPU that falls at the first table leaves the two who resigned level at the top.
	ended := func(text string) bool {
		return strings.Contains(text, "CPU regular wins") || strings.Contains(text, "A dead heat.")
	}
	if text := mina.WaitUntil("the race's verdict", ended); strings.Contains(text, "Practice") {
		t.Errorf("the race is called a practice:\n%s", text)
	}
	var seeds []string
	for _, client := range []*sshtest.Client{minasLine, junosLine} {
		seeds = append(seeds, ask[struct{ Seed string }](t, client, "replay "+latestMatch(t, client)).Seed)
		if kept := ask[struct{ Ledger, Scores []any }](t, client, "export"); len(kept.Ledger) != 1 || len(kept.Scores) != 0 {
			t.Errorf("the race left %+v", kept)
		}
	}
	if seeds[0] == "" || seeds[0] != seeds[1] {
		t.Errorf("the seeds are %q", seeds)
	}
}

func TestRaceOfAGuestGoesWithTheGuest(t *testing.T) {
	t.Parallel()
	run := func(t *testing.T, server *testServer) {
		client, _ := server.player("mina")
		mina, guestsLine := client.Open(""), server.dial(nil)
		guest, _ := openRace(guestsLine, "Dance Dance · Beat")
		guest.ClickOn("Invite a player")
		guest.WaitFor("Whom do you invite?")
		guest.Type("mi\t\n")
		guest.WaitFor("invited")
		mina.WaitFor("come and race!")
		if races := ask[struct{ Races []struct{ State string } }](t, client, "export").Races; len(races) != 1 || races[0].State != "invited" {
			t.Errorf("the export has the races %+v", races)
		}
		guestsLine.Close()
		mina.WaitGone("1 for you")
	}
	t.Run("SQLite", func(t *testing.T) { run(t, start(t)) })
	t.Run("PostgreSQL", func(t *testing.T) { run(t, start(t, "--database", pgtest.URL(t))) })
}

func TestRaceInRealTimeKeepsItsKeys(t *testing.T) {
	t.Parallel()
	server := start(t)
	minasLine, _ := server.player("mina")
	junosLine, _ := server.player("juno")
	mina, id := openRace(minasLine, "Dance Dance · Songs", ui.Enter)
	juno := junosLine.Open("race " + id)
	mina.ClickOn("I am ready")
	juno.WaitFor("● mina")
	juno.Press(ui.Enter)
	waitToMatch(mina, `juno .*%`)
	mina.Press("ctrl+t", "t", "x")
	lacks(t, mina.WaitFor("Resign this match?"), "good game")
}

func TestGhostRace(t *testing.T) {
	t.Parallel()
	server := start(t, "--public-address", "arcade.example")
	minasLine, _ := server.player("mina")
	junosLine, _ := server.player("juno")
	refuses := func(client *sshtest.Client, id, reason string) {
		t.Helper()
		if r := client.Run("race "+id, "", sshtest.Size(80, 24)); r.Code != 1 || !strings.Contains(r.Out+r.Err, reason) {
			t.Errorf("want %q: %+v", reason, r)
		}
	}
	resigned := func(args string) string { return startPlay(t, minasLine, args).Move("resign").Match }
	refuses(junosLine, "zzzzzzzz", "no such race or match")
	refuses(junosLine, resigned("herochess cpu"), "cannot be raced")
	refuses(minasLine, resigned("inbetween daily"), "when its day ends")

	// Mina gives a level up, which any solution beats.
	ghost := resigned("pushpush --level starter/1")
	if card := minasLine.Run("share "+ghost, "").Out; !strings.Contains(card, "ssh -t arcade.example race "+ghost) {
		t.Errorf("the card is\n%s", card)
	}
	// The card's line leads a stranger through the level to the ghost, and mina hears of it after the guest has gone.
	guestsLine := server.dial(nil)
	guest := guestsLine.Open("race " + ghost)
	guest.WaitFor("First solve the level yourself")
	guest.Press(ui.Enter)
	guest.WaitFor("x resign")
	guest.Press(ui.ArrowRight, ui.ArrowRight, ui.ArrowRight)
	guest.WaitFor("enter race the ghost")
	guest.Press(ui.Enter)
	guest.WaitFor("mina's ghost")
	guest.Press(ui.Enter)
	guest.WaitFor(inRace)
	guest.Press(ui.ArrowRight, ui.ArrowRight, ui.ArrowRight)
	guest.WaitFor("You win the race!")
	guestsLine.Close()
	mina := minasLine.Open("")
	mina.WaitFor("A guest beat your ghost in Push Push")

	byProgram := startPlay(t, junosLine, "pushpush --level starter/1")
	for range 3 {
		byProgram.Move("r")
	}
	juno := junosLine.Open("race " + ghost)
	juno.WaitFor("mina's ghost")
	juno.Press(ui.Enter)
	juno.WaitFor(inRace)
	juno.Press(ui.ArrowRight, ui.ArrowRight, ui.ArrowRight)
	juno.WaitFor("You win the race!")
	if stars, lines := starsOf(t, junosLine), ask[[]scoreLine](t, junosLine, "scores pushpush moves --level starter/1"); stars != 0 || len(lines) != 0 {
		t.Errorf("racing a ghost gave %d stars and the lines %+v", stars, lines)
	}

	mina.WaitFor("juno beat your ghost in Push Push")
	mina.ClickOn("p people")
	chooseRow(mina, "juno")
	chooseRow(mina, "Profile")
	mina.WaitFor("Latest matches")
	mina.Type("r")
	mina.WaitFor("First solve the level yourself")
}
