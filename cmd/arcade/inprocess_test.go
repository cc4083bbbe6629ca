package main

import (
	"context"
	"log/slog"
	"net"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/command"
	"arcade.host/arcade/internal/server"
	"arcade.host/arcade/internal/session"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/testing/sshtest"
	"arcade.host/arcade/lobby"
)

// innerArcade runs in the test's own process, for what needs another clock or another game.
type innerArcade struct {
	*arcade.Arcade
	addr string

	t     testing.TB
	file  string
	games []*games.Game
	clock atomic.Pointer[time.Time] // which stands still
	stop  func()
}

func startInner(t testing.TB, all []*games.Game) *innerArcade {
	a := &innerArcade{t: t, file: filepath.Join(t.TempDir(), "arcade.db"), games: all}
	a.clock.Store(new(time.Date(2030, 1, 31, 23, 59, 0, 0, time.UTC)))
	a.open()
	t.Cleanup(func() { a.stop() })
	return a
}

func (a *innerArcade) open() {
	log := slog.New(slog.DiscardHandler)
	db := must(store.Open(store.Config{File: a.file, Log: log, Now: func() time.Time { return *a.clock.Load() }}))
	if err := db.Serve(); err != nil {
		a.t.Fatal(err)
	}
	a.Arcade = arcade.New(db, arcade.Config{Games: a.games, Log: log})
	a.Host.Start()
	router := must(session.NewRouter(a.Arcade, session.Config{Lobby: lobby.Run, Commands: command.New(a.Arcade)}))
	front := server.New(server.Config{HostKey: sshtest.NewKey(a.t), Arrive: a.Accounts.Arrive, Handle: router.Handle})
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	go func() { _ = front.Serve(listener) }() // a failure shows when a client connects
	a.addr = listener.Addr().String()
	a.stop = func() {
		front.Shutdown(session.ErrClosing)
		if err := a.Close(); err != nil {
			a.t.Error(err)
		}
	}
}

func (a *innerArcade) pass(d time.Duration) { a.clock.Store(new(a.clock.Load().Add(d))) }

func (a *innerArcade) player(name string) *sshtest.Client {
	client := sshtest.Dial(a.t, a.addr, sshtest.NewKey(a.t))
	ask[identity](a.t, client, "name "+name)
	return client
}

// settle waits until nobody has a match open.
func (a *innerArcade) settle() {
	eventually(a.t, "matches to leave memory", func() bool { return a.Host.Stats().Live == 0 })
}

func TestAConnectionLeftOpenPastMidnight(t *testing.T) {
	t.Parallel()
	a := startInner(t, allGames)
	mina, juno := a.player("mina"), a.player("juno")
	yesterday := startPlay(t, mina, "pushpush daily")
	yesterday.Move(yesterday.Last.Moves[0])
	a.pass(2 * time.Minute)

	today := startPlay(t, mina, "pushpush daily").Last
	if today.Match == yesterday.Last.Match || today.SeedHash == yesterday.Last.SeedHash || today.Seq != 0 {
		t.Errorf("after midnight the daily is %+v", today)
	}
	end := yesterday.Move("resign")
	if replay := ask[struct {
		Setup games.Setup
		Seed  string
	}](t, juno, "replay "+end.Match); replay.Setup.Day != "2030-01-31" || replay.Seed == "" {
		t.Errorf("yesterday's run should be yesterday's, and open to all: %+v", replay)
	}
}

func TestARunThatCrossesMidnightCountsForTheDayItBegan(t *testing.T) {
	t.Parallel()
	a := startInner(t, allGames)
	mina := a.player("mina")
	screen := mina.Open("dance daily")
	lines := func(day string) int { return len(ask[[]scoreLine](t, mina, "scores dance daily --day "+day)) }
	resign := func(next string) {
		screen.Press("x", "y")
		screen.WaitFor(next)
	}
	takeTheTry(screen)
	a.pass(2 * time.Minute)
	resign("enter again")
	if yesterday, today := lines("2030-01-31"), lines("2030-02-01"); yesterday != 1 || today != 0 {
		t.Fatalf("yesterday's board has %d lines and today's %d, want 1 and 0", yesterday, today)
	}

	screen.Press("enter")
	takeTheTry(screen)
	resign("enter practise")
	if today := lines("2030-02-01"); today != 1 {
		t.Errorf("today's board has %d lines after another go, want 1", today)
	}
	screen.Press("esc")
	screen.WaitFor("Calibrate")
	screen.Press("esc")
	chooseRow(screen, "Today")
	screen.WaitFor("Streak 2 days")
}

func TestExpiryKeepsMoneyAndRecords(t *testing.T) {
	t.Parallel()
	const day = 24 * time.Hour
	a := startInner(t, allGames)
	mina := a.player("mina")
	record := solveFirstLevel(t, mina, "starter/1").Match
	worthless := startPlay(t, mina, "pushpush --level starter/2").Move("resign").Match
	deck, table := startPlay(t, mina, "inbetween"), startPlay(t, mina, "herochess versus")
	money := decode[deckView](t, deck.Move("bet 1000").View).Bankroll
	deck.Close()
	table.Close()
	a.player("empty").Close()
	guest := must(a.Store.CreateAccount(store.NewAccount{Name: store.Name{Shown: "guest-0001"}})) // as a crash leaves one
	eventually(t, "the others to leave", func() bool { return must(a.Store.Online()) == 1 })
	a.settle()

	remains := func() (kept []string) {
		for name, id := range map[string]string{"record": record, "worthless": worthless, "table": table.Last.Match, "deck": deck.Last.Match} {
			if m, err := a.Store.Match(id); err == nil {
				kept = append(kept, name+":"+string(m.Status))
			}
		}
		if _, err := a.Store.Account(guest.ID); err == nil {
			kept = append(kept, "guest")
		}
		if _, err := a.Store.AccountByName("empty"); err == nil {
			kept = append(kept, "empty")
		}
		slices.Sort(kept)
		return kept
	}
	for _, step := range []struct {
		after time.Duration
		want  string
	}{
		{time.Hour, "deck:running empty guest record:over table:waiting worthless:over"},
		{day, "deck:running empty record:over table:waiting worthless:over"},
		{7 * day, "deck:running empty record:over worthless:over"},
		{90 * day, "deck:running record:over"},
		{90 * day, "deck:over record:over"},
		{3650 * day, "deck:over record:over"},
	} {
		a.pass(step.after)
		if err := a.Host.Expire(); err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(remains(), " "); got != step.want {
			t.Errorf("after another %v: %s, want %s", step.after, got, step.want)
		}
	}
	if data := ask[ownData](t, mina, "export"); data.bets(t) != 1 || data.Bankroll != money {
		t.Errorf("mina had %d, and has %+v", money, data)
	}
}

// faultyState is a real game's state with moves that panic, and a first deadline that is near.
type faultyState struct {
	games.State
	cursed bool
}

const hurriedTurn = 4 * time.Second

func (s *faultyState) Apply(seat games.Seat, move games.Move, at time.Duration) (games.Effect, error) {
	switch move {
	case "panic":
		panic("in Apply")
	case "curse":
		s.cursed = true
		return games.Effect{}, nil
	case "late":
		return s.State.Apply(0, games.Resign, at)
	}
	return s.State.Apply(seat, move, at)
}

func (s *faultyState) View(seat games.Seat) any {
	if s.cursed {
		panic("in View")
	}
	return s.State.View(seat)
}

func (s *faultyState) Due() (games.Due, bool) {
	due, ok := s.State.Due()
	if ok && due.Move != "" {
		due = games.Due{Seat: games.Clock, Move: "late", At: hurriedTurn}
	}
	return due, ok
}

// withFaults is the list of games with Hero Chess made faulty: its state, its CPU and its screen.
func withFaults() []*games.Game {
	all := slices.Clone(allGames)
	i := slices.IndexFunc(all, func(g *games.Game) bool { return g.ID == "herochess" })
	faulty := *all[i]
	faulty.New = func(setup games.Setup, seed games.Seed) (games.State, error) {
		state, err := allGames[i].New(setup, seed)
		return &faultyState{State: state}, err
	}
	faulty.Think = func(context.Context, games.Question) games.Move { panic("in Think") }
	faulty.NewScreen = func(games.Console) games.Screen { panic("in NewScreen") }
	all[i] = &faulty
	return all
}

func TestAPanicEndsOnlyItsOwnMatch(t *testing.T) {
	t.Parallel()
	a := startInner(t, withFaults())
	mina := a.player("mina")
	bystander := startPlay(t, mina, "inbetween")
	for _, c := range []struct{ mode, move string }{{"hotseat", "panic"}, {"hotseat", "curse"}, {"cpu", "d2d3"}} {
		p := startPlay(t, mina, "herochess "+c.mode)
		p.Send(c.move)
		if told := p.Err(); p.Wait() != 1 || !strings.Contains(told, "fault") || strings.Contains(told, "goroutine") {
			t.Errorf("%+v: the program was told %q", c, told)
		}
		bystander.Move("fold")
	}
	if screen := mina.Open("herochess hotseat"); screen.Wait() != 1 || !screen.Restored() {
		t.Errorf("a screen's panic left\n%s", screen.Text())
	}
	bystander.Move("fold")

	// The fault is not stored: the match opens again as it was, and can be given up.
	if p := startPlay(t, mina, "herochess hotseat"); p.Last.Seq != 0 || !p.Move("resign").Over {
		t.Errorf("the match is now %+v", p.Last)
	}
}

func TestADeadlineIsStoredAndDowntimeIsFree(t *testing.T) {
	t.Parallel()
	a := startInner(t, withFaults())
	host := startPlay(t, a.player("mina"), "herochess versus").Last
	startPlay(t, a.player("juno"), "--join "+host.Code)
	eventually(t, "the deadline to be stored", func() bool { return len(must(a.Store.DueMatches(a.Store.ArcadeTime()))) == 0 })
	a.stop()
	a.pass(time.Hour)
	a.open()

	now := a.Store.ArcadeTime()
	if early, due := must(a.Store.DueMatches(now+hurriedTurn-time.Second)), must(a.Store.DueMatches(now+hurriedTurn)); len(early) != 0 || len(due) != 1 {
		t.Fatalf("after an hour down, %v are due early and %v on time", early, due)
	}
	a.pass(hurriedTurn)
	eventually(t, "the deadline to end a match that nobody has open", func() bool { return must(a.Store.Match(host.Match)).Status == store.Over })
}
