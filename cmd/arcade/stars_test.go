package main

import (
	"database/sql"
	"encoding/base64"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/docs/example"
	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/testing/pgtest"
	"arcade.host/arcade/internal/testing/sshtest"
)

// starsAnswer is the answer to stars.
type starsAnswer struct {
	Stars int
	Goals []goalLine
}

type goalLine struct {
	Game, ID, Name string
	Stars, Of      int
	Bot            bool
}

func (a starsAnswer) goal(game, id string) (goal goalLine) {
	if i := slices.IndexFunc(a.Goals, func(g goalLine) bool { return g.Game == game && g.ID == id }); i >= 0 {
		goal = a.Goals[i]
	}
	return goal
}

// dailyLine is a line of the answer to today.
type dailyLine struct {
	Game, Mode string
	Number     int
	Done       bool
}

// wantFirstPush checks a player's total, and how the first level of Push Push stands.
func wantFirstPush(t *testing.T, client *sshtest.Client, total, stars int, bot bool) {
	t.Helper()
	answer := ask[starsAnswer](t, client, "stars")
	if got := answer.goal("pushpush", "starter/1"); answer.Stars != total || got != (goalLine{"pushpush", "starter/1", "First Push", stars, 3, bot}) {
		t.Errorf("got %d stars and %+v; want %d, and %d with bot %v", answer.Stars, got, total, stars, bot)
	}
}

// solveByHand solves the first level of Push Push at par, on the screen.
func solveByHand(client *sshtest.Client) *sshtest.Screen {
	s := client.Open("pushpush")
	chooseRow(s, "Start · Classic")
	s.Press(ui.Home, ui.Enter, "d", "d", "d")
	s.WaitFor("c share")
	return s
}

func openDatabase(t *testing.T, data string) *sql.DB {
	db := must(sql.Open("sqlite", filepath.Join(data, "arcade.db")+"?_pragma=busy_timeout(5000)"))
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func TestANewcomerWinsAfterThreeEntersAndIsLedOn(t *testing.T) {
	t.Parallel()
	server := start(t, "--name", "Moon Base", "--public-address", "moon.example")
	client := sshtest.DialAs(t, server.Addr, "mina", sshtest.NewKey(t))
	s := client.Open("")
	s.WaitFor("│ mina")
	s.Type("\n\n\n")
	s.WaitFor("Walk with the arrow")
	s.Press(ui.ArrowRight, ui.ArrowRight, ui.ArrowRight)
	for _, text := range []string{"+3 stars", "Unlocked:", "mina the Rookie · ★ 3", "enter next: Hero Chess"} {
		s.WaitFor(text)
	}
	wantFirstPush(t, client, 3, 3, false)

	s.Type("c")
	s.WaitFor("Moon Base · Push Push")
	match := ask[[]scoreLine](t, client, "scores pushpush --level starter/1")[0].Match
	card := ask[struct{ Text string }](t, client, "share "+match).Text
	if !strings.Contains(card, "★★★") || !strings.HasSuffix(card, "\nssh -t moon.example pushpush classic") {
		t.Errorf("the card is\n%s", card)
	}
	if copied := "\x1b]52;c;" + base64.StdEncoding.EncodeToString([]byte(card)); !strings.Contains(string(s.Raw()), copied) {
		t.Error("the card did not go to the clipboard")
	}

	backTo(s, "enter next: Hero Chess")
	s.Type("\n")
	s.WaitFor("▸ ○ Hero Chess")
	s.Type("\n")
	s.WaitFor("Hero Chess · Puzzle")
}

func TestStarsOfAGameThatIsLeftOutStayInTheTotal(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, key := s.player("mina")
	solveByHand(mina).Close()
	s.flags = []string{"--games", "bingo"}
	s.Restart()
	if total := ask[starsAnswer](t, s.dial(key), "stars").Stars; total != 3 {
		t.Errorf("got %d stars, want 3", total)
	}
}

func TestAProgramsStarsCountOnlyAmongBots(t *testing.T) {
	t.Parallel()
	mina, _ := start(t).player("mina")
	wantFirstPush(t, mina, 0, 0, false)
	solveFirstLevel(t, mina, "starter/1")
	wantFirstPush(t, mina, 0, 3, true)
	people, bots := ask[[]scoreLine](t, mina, "scores stars"), ask[[]scoreLine](t, mina, "scores stars --bots")
	if len(people) != 0 || len(bots) != 1 || bots[0].Score != 3 || !bots[0].Bot {
		t.Errorf("people have %+v, and bots %+v", people, bots)
	}
	for range 2 { // a goal is earned once
		solveByHand(mina).Close()
		wantFirstPush(t, mina, 3, 3, false)
	}
	if lines := ask[[]scoreLine](t, mina, "scores stars --bots"); len(lines) != 1 || lines[0].Score != 3 || lines[0].Bot {
		t.Errorf("by hand, the board is %+v", lines)
	}
	if r := mina.Run("stars nobody", ""); r.Code != 1 || !strings.Contains(r.Err, "no player named nobody") {
		t.Errorf("an unknown name: %+v", r)
	}
}

func TestReleasedBestsBecomeStars(t *testing.T) {
	t.Parallel()
	for _, byHand := range []bool{false, true} {
		data := filepath.Join(t.TempDir(), "data")
		mustSucceed(t, cli(t, "restore", "testdata/release-1.backup", "--data", data))
		total := 0
		if byHand { // the backup's matches were all played by a program
			must(openDatabase(t, data).Exec(`UPDATE seats SET bot = FALSE WHERE match_id = 'g8k42xbz'`))
			total = 3
		}
		server := start(t, "--data", data)
		onlooker := server.dial(nil)
		eventually(t, "the board of stars to have a player who has not come back", func() bool {
			return slices.ContainsFunc(ask[[]scoreLine](t, onlooker, "scores stars --bots"), func(l scoreLine) bool { return l.Name == "mina" })
		})
		wantFirstPush(t, server.dial(lastingKey(t, "mina")), total, 3, !byHand)
		mustSucceed(t, cli(t, "check", "--data", data))
	}
}

// exportedStars is the part of an export that is about stars.
type exportedStars struct {
	Stars int
	Goals []struct {
		Game, ID string
		Stars    int
	}
	Unlocks []struct {
		ID     string
		Chosen bool
	}
}

// earnAndWear earns three stars, and puts on the card back that they unlock. The first title goes on by itself.
func earnAndWear(client *sshtest.Client) {
	s := solveByHand(client)
	backTo(s, "‹ Starter ›")
	backTo(s, "Start · Classic")
	backTo(s, onFirstScreen)
	chooseRow(s, "Profile")
	chooseRow(s, "Unlocks")
	chooseRow(s, "Blossom card back")
	waitToMatch(s, `Rookie +✓ in use.*\n.*Blossom card back +✓ in use`)
	s.Close()
}

func wantEarnedAndWorn(t *testing.T, client *sshtest.Client) {
	t.Helper()
	e := ask[exportedStars](t, client, "export")
	if e.Stars != 3 || len(e.Goals) != 1 || e.Goals[0].ID != "starter/1" || e.Goals[0].Stars != 3 ||
		len(e.Unlocks) != 2 || !e.Unlocks[0].Chosen || !e.Unlocks[1].Chosen {
		t.Errorf("the export has %+v", e)
	}
}

func TestStarsAndUnlocksAreExportedBackedUpAndChecked(t *testing.T) {
	t.Parallel()
	server, backup, data := start(t), filepath.Join(t.TempDir(), "a.backup"), filepath.Join(t.TempDir(), "data")
	mina, key := server.player("mina")
	earnAndWear(mina)
	wantEarnedAndWorn(t, mina)
	mustSucceed(t, cli(t, "backup", backup, "--data", server.Data))
	mustSucceed(t, cli(t, "restore", backup, "--data", data))
	wantEarnedAndWorn(t, start(t, "--data", data).dial(key))
	mustSucceed(t, cli(t, "check", "--data", data))

	must(openDatabase(t, data).Exec(`DELETE FROM goals`))
	if r := cli(t, "check", "--data", data); r.Code == 0 || !strings.Contains(r.Out, "stars is 3, but its goals add up to 0") {
		t.Errorf("with the goals gone, check says %+v", r)
	}

	t.Run("on PostgreSQL", func(t *testing.T) {
		url := pgtest.URL(t)
		server.Stop()
		mustSucceed(t, cli(t, "migrate", "--data", server.Data, "--database", url))
		moved := start(t, "--database", url)
		wantEarnedAndWorn(t, moved.dial(key))
		juno, _ := moved.player("juno")
		earnAndWear(juno)
		wantEarnedAndWorn(t, juno)
		mustSucceed(t, cli(t, "check", "--database", url))
	})
}

// hurried is a match in which nothing waits for its time.
type hurried struct {
	games.State
	games.Recapper
}

func (h hurried) Due() (games.Due, bool) {
	due, ok := h.State.Due()
	due.At = 0
	return due, ok
}

func TestADailyThatRanOutUnplayedOffersTheTryAgain(t *testing.T) {
	t.Parallel()
	hurriedDance := *dance.Game
	hurriedDance.New = func(setup games.Setup, seed games.Seed) (games.State, error) {
		state, err := dance.Game.New(setup, seed)
		recapper, _ := state.(games.Recapper)
		return hurried{state, recapper}, err
	}
	s := startInner(t, []*games.Game{&hurriedDance}).player("mina").Open("dance daily")
	s.WaitFor("you have one try")
	s.Type("g")
	s.WaitFor("That did not use up your try")
	s.Type("\n")
	s.WaitFor("you have one try")
}

func TestTodayCountsADailyAndSharesTheDay(t *testing.T) {
	t.Parallel()
	a := startInner(t, allGames)
	mina := a.player("mina")
	wantDay := func(number int, done ...string) {
		t.Helper()
		var want []dailyLine
		for _, id := range []string{"inbetween/daily", "dance/daily-song", "bingo/daily", "herochess/daily", "pushpush/daily", "dance/daily"} {
			game, mode, _ := strings.Cut(id, "/")
			want = append(want, dailyLine{game, mode, number, slices.Contains(done, id)})
		}
		if got := ask[[]dailyLine](t, mina, "today"); !slices.Equal(got, want) {
			t.Errorf("today is %+v, want %+v", got, want)
		}
	}
	wantDay(1)
	s := mina.Open("")
	chooseRow(s, "Today")
	chooseRow(s, "○ In-Between")
	s.WaitFor("you have one try")
	s.Type("\n") // one Enter too many is a practice
	s.WaitFor("Practice: nothing counts")
	s.Type("xy")
	s.WaitFor("enter to the real one")
	wantDay(1)
	s.Type("\n")
	takeTheTry(s)
	s.Type("xy")
	if text := s.WaitFor("enter next: Dance Dance"); strings.Contains(text, "rank") || strings.Contains(text, "record") || strings.Contains(text, "+1 star") {
		t.Errorf("a zero is cheered:\n%s", text)
	}
	wantDay(1, "inbetween/daily")

	s.Type("\nc")
	s.WaitFor("Arcade No. 1 · 1 of 5")
	if card := ask[struct{ Text string }](t, mina, "share").Text; !strings.Contains(card, "\n● In-Between: 0/8, 0 chips") || !strings.Contains(card, "\n○ Bingo\n") {
		t.Errorf("the day's card is\n%s", card)
	}
	s.Press("ctrl+c")
	s.Wait()
	if text := strings.ReplaceAll(s.Text(), "\n", ""); !strings.Contains(text, "Daily No. 2 opens in 1 min") || !strings.Contains(text, "streak is 1 day") {
		t.Errorf("the goodbye is %q", text)
	}
	a.pass(time.Hour)
	wantDay(2)
}

func TestALostRecordIsOneKeyAway(t *testing.T) {
	t.Parallel()
	server := start(t)
	mina, _ := server.player("mina")
	juno, _ := server.player("juno")
	scoreInDance(mina, 1).Close()
	scoreInDance(juno, 2).Close()
	s := mina.Open("")
	s.WaitFor("1 juno beat your record: Dance Dance")
	s.Type("1")
	s.WaitFor("Dance Dance · Classic")
	s.WaitFor("row 1")
}

func TestTheHousePlaysOnlyForSomeoneWhoLooks(t *testing.T) {
	t.Parallel()
	a := startInner(t, allGames)
	mina := a.player("mina")
	stored := func() int { return must(a.Store.Census()).Matches }
	s := mina.Open("")
	s.WaitFor(onFirstScreen)
	ask[[]scoreLine](t, mina, "scores dance classic")
	if n := stored(); n != 0 {
		t.Fatalf("%d matches were played before anyone looked at a board", n)
	}

	chooseRow(s, "Dance Dance")
	s.WaitFor("▸ Start · Songs")
	s.Type("sss")
	s.WaitFor("▸ Start · Daily Beat")
	waitToMatch(s, `· +CPU expert .*\n.*· +CPU (?:regular|rookie)`)
	for _, command := range []string{"scores dance daily", "scores dance daily --bots"} {
		if lines := ask[[]scoreLine](t, mina, command); len(lines) != 0 {
			t.Errorf("%s lists %+v", command, lines)
		}
	}
	house := must(a.Store.HouseScores("dance/daily/2030-01-31"))[0]
	if r := mina.Run("replay "+house.Match+" --json", ""); r.Code != 1 {
		t.Errorf("the house gives today's daily away: %+v", r)
	}
	s.Close()

	s = mina.Open("watch")
	s.WaitFor("Exhibition")
	s.WaitFor("House CPU")
	s.Close()
	if live := a.Host.Stats().Live; live != 0 {
		t.Errorf("an exhibition keeps %d matches running", live)
	}
	a.pass(time.Hour)
	if replay := ask[struct{ Result []games.Standing }](t, mina, "replay "+house.Match); replay.Result[0].Score != house.Score {
		t.Errorf("the house's line has %d, and its replay %+v", house.Score, replay.Result)
	}
}

// guessWithGoal is a match of Guess that earns two stars if it is won.
type guessWithGoal struct{ games.State }

func (s guessWithGoal) Recap(games.Seat) games.Recap {
	if result, _ := s.Result(); result.Seats[0].Outcome == games.Win {
		return games.Recap{Line: say.Raw("found it"), Picture: "? ? !", Stars: map[string]int{"find": 2}}
	}
	return games.Recap{}
}

func TestAnOutsideGameGetsStarsByDeclaringGoals(t *testing.T) {
	t.Parallel()
	g := *example.Game
	goals := []games.Goal{{ID: "find", Name: say.Raw("Finder"), About: say.Raw("Find the number."), Stars: 2, Mode: "classic", Intro: time.Minute}}
	g.Goals = func() []games.Goal { return goals }
	g.New = func(setup games.Setup, seed games.Seed) (games.State, error) {
		state, err := example.Game.New(setup, seed)
		return guessWithGoal{state}, err
	}
	mina := startInner(t, []*games.Game{&g}).player("mina")
	s := mina.Open("")
	s.WaitFor("▸ Start here")
	s.Type("\n\n123456789")
	s.WaitFor("★★ Finder")
	s.WaitFor("mina the Rookie · ★ 2")
	s.Type("c")
	s.WaitFor("found it ★★")
	if answer := ask[starsAnswer](t, mina, "stars"); answer.Stars != 2 || !slices.Equal(answer.Goals, []goalLine{{"guess", "find", "Finder", 2, 2, false}}) {
		t.Errorf("stars answers %+v", answer)
	}
}
