package main

import (
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/testing/pgtest"
	"arcade.host/arcade/internal/testing/sshtest"
)

func startPair(t testing.TB, url string, flags ...string) (a, b *testServer) {
	flags = append(flags, "--database", url)
	return start(t, flags...), start(t, flags...)
}

// chessTable is a match of Hero Chess, by seat.
type chessTable [2]*playClient

func sitAtChess(t testing.TB, white, black *sshtest.Client) chessTable {
	first := startPlay(t, white, "herochess versus --new")
	table := chessTable{first, startPlay(t, black, "herochess versus --join "+first.Last.Code)}
	first.Until(func(o playObject) bool { return !o.Waiting })
	return table
}

// turn makes a move for the side whose turn it is, and waits until the other has seen it.
func (c chessTable) turn() {
	mover, other := c[0], c[1]
	if len(mover.Last.Moves) == 0 {
		mover, other = other, mover
	}
	made := mover.Move(mover.Last.Moves[mover.Last.Seq%len(mover.Last.Moves)])
	other.Until(func(o playObject) bool { return o.Seq >= made.Seq })
}

func TestTwoServersAreOneArcade(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	a, admin, _ := startWithAdmin(t, "--database", url)
	b := start(t, "--database", url)
	mina, minasKey := a.player("mina")
	jun, _ := b.player("jun")
	if string(mina.HostKey.Marshal()) != string(jun.HostKey.Marshal()) {
		t.Error("the servers show different host keys")
	}

	t.Run("a match is played across them and watched from either", func(t *testing.T) {
		table := sitAtChess(t, mina, jun)
		waitForVisitor(t, admin, func(w whoLine) bool { return w.Name == "jun" && w.Game == "herochess" })
		waitForVisitor(t, admin, func(w whoLine) bool { return w.Name == "mina" && w.Game == "herochess" })
		var watchers []*sshtest.Screen
		for i, s := range []*testServer{a, b} {
			watcher, _ := s.player(fmt.Sprint("watcher", i))
			watchers = append(watchers, watcher.Open("watch mina"))
			watchers[i].WaitFor("watching")
		}
		table[0].Move("b2b3:b8")
		table[1].Turn()
		table[1].Move("e9e8")
		for _, w := range watchers {
			w.WaitFor("stepped to e8")
		}
		table[1].Move("resign")
		if end := table[0].Until(func(o playObject) bool { return o.Over }); end.Result[0].Outcome != games.Win {
			t.Errorf("the match ended in %+v", end.Result)
		}
		if lines := ask[[]scoreLine](t, mina, "scores herochess rating --bots"); len(lines) != 2 || lines[0].Name != "mina" {
			t.Errorf("the ratings are %+v", lines)
		}
	})

	t.Run("a CPU moves once", func(t *testing.T) {
		here, there := startPlay(t, mina, "herochess cpu"), startPlay(t, b.dial(minasKey), "herochess cpu")
		for round := range 4 {
			seen := func(o playObject) bool { return o.Seq >= 2*round+2 }
			mover := chessTable{here, there}[round%2]
			mover.Move(mover.Last.Moves[0])
			if x, y := here.Until(seen), there.Until(seen); x.Seq != 2*round+2 || x.Seq != y.Seq || string(x.View) != string(y.View) {
				t.Fatalf("round %d: one server has %d %s, the other %d %s", round, x.Seq, x.View, y.Seq, y.View)
			}
		}
	})

	t.Run("a deadline fires once", func(t *testing.T) {
		table := sitAtChess(t, mina, jun)
		table.turn()
		table.turn()
		before := table[0].Last.Seq
		pgtest.Exec(t, url, `UPDATE clock SET lost = lost - 3600000`) // an hour of arcade time passes
		for _, p := range table {
			if end := p.Until(func(o playObject) bool { return o.Over }); end.Seq != before+1 || end.Result[0].Outcome != games.Loss {
				t.Errorf("from %d, the match ended at %d in %+v", before, end.Seq, end.Result)
			}
		}
	})

	t.Run("the daily is the same", func(t *testing.T) {
		if x, y := startPlay(t, mina, "pushpush daily").Last, startPlay(t, jun, "pushpush daily").Last; string(x.View) != string(y.View) {
			t.Errorf("one server has %s, the other %s", x.View, y.View)
		}
	})

	t.Run("chat and bans cross", func(t *testing.T) {
		here, there := mina.Open(""), jun.Open("")
		for _, screen := range []*sshtest.Screen{here, there} {
			screen.WaitFor("online")
			screen.Type("t")
			screen.WaitFor("send")
		}
		here.WaitFor("● jun")
		there.Type("hello from b\n")
		here.WaitFor("jun: hello from b")
		wantSuccess(t, admin.Run("admin ban jun", ""), "ban jun")
		there.WaitFor("banned")
	})
	wantSuccess(t, cli(t, "check", "--database", url), "faults: 0")
}

func TestOneKeyOnTwoServersSpendsOnce(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	a, b := startPair(t, url)
	db := lookInto(t, url)
	for i := range 4 {
		client, key := a.player(fmt.Sprint("gambler", i))
		both := []*playClient{startPlay(t, client, "inbetween"), startPlay(t, b.dial(key), "inbetween")}
		// Both stake everything on the same round, so exactly one bet can stand.
		moves := both[0].Last.Moves
		for _, p := range both {
			p.Send("@0 " + moves[len(moves)-2])
			p.CloseInput()
		}
		for _, p := range both {
			p.Err()
		}
		account, err := db.AccountByName(fmt.Sprint("gambler", i))
		if err != nil {
			t.Fatal(err)
		}
		ledger, err := db.Ledger(account.ID, 9)
		if err != nil || len(ledger) != 2 || ledger[1].Balance != account.Bankroll {
			t.Errorf("a bankroll of %d has the ledger %+v, %v", account.Bankroll, ledger, err)
		}
	}
	wantSuccess(t, cli(t, "check", "--database", url), "faults: 0")
}

// lookInto opens a database beside its servers.
func lookInto(t *testing.T, url string) *store.Store {
	s, err := store.Open(store.Config{URL: url, Existing: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestAKilledServersPlayersGoOnAtTheOther(t *testing.T) {
	t.Parallel()
	a, b := startPair(t, pgtest.URL(t))
	mina, key := a.player("mina")
	jun, _ := b.player("jun")
	bet := placeLeastBet(t, mina)
	was := ask[identity](t, mina, "whoami")
	table := sitAtChess(t, mina, jun)
	table.turn()
	table.turn()
	last := table[0].Move(table[0].Last.Moves[0])
	a.Kill() // perhaps before it has told the other server

	back := b.dial(key)
	wantSameArcade(t, mina, back, was, bet)
	table[0] = startPlay(t, back, "herochess versus")
	for _, p := range table {
		if now := p.Until(func(o playObject) bool { return o.Seq >= last.Seq }); now.Match != last.Match || now.Seq != last.Seq {
			t.Fatalf("left %s at %d, and found %s at %d", last.Match, last.Seq, now.Match, now.Seq)
		}
	}
	table.turn()
	table.turn()
}

func TestPlayResumesAfterPostgresRestarts(t *testing.T) {
	t.Parallel()
	cluster := pgtest.NewCluster(t)
	a, b := startPair(t, cluster.URL, "--metrics", "127.0.0.1:0")
	mina, _ := a.player("mina")
	jun, _ := b.player("jun")
	table := sitAtChess(t, mina, jun)
	table.turn()
	table.turn()
	screen := mina.Open("herochess versus")
	screen.WaitFor("jun")

	cluster.Stop()
	white, before := table[0], table[0].Last
	if refused := white.Try(before.Moves[0]); !strings.Contains(refused.Error, "not saved") || refused.Seq != before.Seq {
		t.Errorf("with no database, a move got %+v", refused)
	}
	screen.WaitFor("cannot save")
	if status, _ := a.scrape("/healthz"); status != http.StatusServiceUnavailable {
		t.Errorf("with no database, /healthz answers %d", status)
	}

	cluster.Start()
	screen.WaitGone("cannot save")
	for i := range 4 {
		mover := table[i%2]
		move := mover.Turn().Moves[0]
		eventually(t, "a move to be saved", func() bool { return mover.Try(move).Error == "" })
	}
	if now := white.Turn(); now.Seq != before.Seq+4 {
		t.Errorf("four moves took the match from %d to %d", before.Seq, now.Seq)
	}
	wantSuccess(t, cli(t, "check", "--database", cluster.URL), "faults: 0")
}

func TestServersStartTogether(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	var outs [3]transcript
	for i := range outs {
		cmd := arcadeCommand(t, "--listen", "127.0.0.1:0", "--database", url)
		cmd.Stdout, cmd.Stderr = &outs[i], &outs[i]
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	}
	var fingerprints []string
	for i := range outs {
		eventually(t, "a server to start or fail", func() bool {
			return strings.Contains(outs[i].String(), "Host key: ") || strings.Contains(outs[i].String(), "arcade: ")
		})
		_, fingerprint, started := strings.Cut(outs[i].String(), "Host key: ")
		if !started {
			t.Fatal(outs[i].String())
		}
		fingerprints = append(fingerprints, strings.Fields(fingerprint)[0])
	}
	if len(slices.Compact(fingerprints)) != 1 {
		t.Errorf("the host keys are %v", fingerprints)
	}
}

func TestABadDatabaseURLIsOneLineWithoutThePassword(t *testing.T) {
	t.Parallel()
	rude, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer rude.Close()
	go func() {
		for conn, err := rude.Accept(); err == nil; conn, err = rude.Accept() {
			_ = conn.Close()
		}
	}()
	at := rude.Addr().String()
	for url, saying := range map[string]string{
		"postgres://arcade:hunter2@" + at + "/arcade":                                            "cannot open the database arcade on " + at,
		"postgres://arcade@" + at + "/arcade?password=hunter2":                                   "cannot open the database",
		"postgres://arcade:hunter2%zz@" + at + "/arcade":                                         "must look like",
		"postgres://arcade:hunter2@" + at + "/arcade?sslmode=required":                           "sslmode is invalid",
		"postgres://arcade:hunter2@" + at + "/arcade?sslmode=verify-full&sslrootcert=/no/ca.pem": "/no/ca.pem",
		"postgres://arcade:hunter2/hunter2@" + at + "/arcade":                                    "invalid port",
		"postgres://" + at + "/hunter2@" + at + "/arcade":                                        "%2F",
		"mysql://arcade:hunter2@" + at + "/arcade":                                               "must look like",
	} {
		r := cli(t, "--listen", "127.0.0.1:0", "--database", url)
		if wantFailureLine(t, r, saying); strings.Contains(r.Out+r.Err, "hunter2") {
			t.Errorf("the password shows: %+v", r)
		}
	}
}

// BenchmarkMoveToOpponent times a move from one player's SSH client to the other's.
func BenchmarkMoveToOpponent(b *testing.B) {
	for _, c := range []struct {
		name    string
		servers func(*testing.B) (*testServer, *testServer)
	}{
		{"sqlite", func(b *testing.B) (*testServer, *testServer) { s := start(b); return s, s }},
		{"postgres", func(b *testing.B) (*testServer, *testServer) {
			s := start(b, "--database", pgtest.NewCluster(b).URL)
			return s, s
		}},
		{"postgres-across", func(b *testing.B) (*testServer, *testServer) { return startPair(b, pgtest.NewCluster(b).URL) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			here, there := c.servers(b)
			white, _ := here.player("white")
			black, _ := there.player("black")
			table := sitAtChess(b, white, black)
			var took []time.Duration
			for b.Loop() {
				if table[0].Last.Over {
					table[0].Close()
					table[1].Close()
					table = sitAtChess(b, white, black)
				}
				began := time.Now()
				table.turn()
				took = append(took, time.Since(began))
			}
			slices.Sort(took)
			b.ReportMetric(took[len(took)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
