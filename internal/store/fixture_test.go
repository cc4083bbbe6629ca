package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/testing/pgtest"
)

// toy declares a board of every kind. The store needs no rules.
var toy = &games.Game{
	ID: "toy",
	Modes: []games.Mode{
		{ID: "solo"}, {ID: "money", Bankroll: true}, {ID: "daily", Daily: true},
		{ID: "level", Uses: games.OneLevel}, {ID: "table", Table: true},
	},
	Boards: []games.Board{
		{ID: "best"}, {ID: "lowest", Lowest: true}, {ID: "first", Keep: games.KeepFirst}, {ID: "total", Keep: games.KeepTotal},
		{ID: "streak", Keep: games.KeepStreak}, {ID: "levels", Keep: games.KeepLevels}, {ID: "rating", Keep: games.KeepRating},
		{ID: "rich", Keep: games.KeepBankroll}, {ID: "periods", Periods: true}, {ID: "daily", Keep: games.KeepFirst, PerDay: true},
		{ID: "level", PerLevel: true}, {ID: "sum", Keep: games.KeepSum, SumOf: "level"},
	},
	Goals: func() []games.Goal { return []games.Goal{{ID: "three", Stars: 3}} },
}

// WriteResults is set by results_test.go.
var WriteResults func(g *games.Game, money int64, played bool, entries []games.Entry, recaps ...games.Recap) func(*Tx, *Match) error

func toyBoard(id string) BoardKey {
	if id == "rich" {
		return BankrollBoard
	}
	return BoardKey("toy/" + id)
}

// fixture is a store with a clock that only the test moves. It starts on a Wednesday.
type fixture struct {
	*Store
	t      testing.TB
	config Config
	clock  *atomic.Int64
	stop   func()
}

// onBothEngines runs a test on a new SQLite database, and on a new PostgreSQL one.
func onBothEngines(t *testing.T, test func(*testing.T, *fixture)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { test(t, newFixture(t, sqliteConfig(t))) })
	t.Run("postgres", func(t *testing.T) { test(t, newFixture(t, Config{URL: pgtest.URL(t)})) })
}

func sqliteConfig(t testing.TB) Config { return Config{File: filepath.Join(t.TempDir(), "a b?#%.db")} }

func newFixture(t testing.TB, config Config) *fixture {
	clock := new(atomic.Int64)
	clock.Store(time.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC).UnixMilli())
	config.Log, config.Now = slog.New(slog.DiscardHandler), func() time.Time { return time.UnixMilli(clock.Load()).UTC() }
	return (&fixture{t: t, config: config, clock: clock}).another()
}

// another opens the same database as a second process would.
func (f *fixture) another() *fixture {
	other := *f
	other.Store = must(Open(f.config))
	other.stop = sync.OnceFunc(func() { check(other.Close()) })
	f.t.Cleanup(other.stop)
	return &other
}

func (f *fixture) pass(d time.Duration) { f.clock.Add(d.Milliseconds()) }

func (f *fixture) sql(query string, args ...any) {
	check(f.write(func(t *Tx) error { return run(t, query, args...) }))
}

func (f *fixture) player(name string) AccountID {
	return must(f.CreateAccount(NewAccount{Name: Name{name, name}, Named: true, Fingerprint: "key of " + name})).ID
}

func (f *fixture) guest() AccountID {
	return must(f.CreateAccount(NewAccount{Name: Name{Shown: "guest-1"}})).ID
}

// draft describes a match with a seat for each account. Zero is a free seat.
func (f *fixture) draft(mode string, accounts ...AccountID) NewMatch {
	n := NewMatch{Match: Match{ID: rand.Text(), Game: toy.ID, Seed: games.NewSeed(), Setup: games.Setup{Mode: mode}}}
	for _, id := range accounts {
		seat := Seat{Account: id, State: Taken}
		if id == 0 {
			seat.State = Free
		}
		n.Setup.Seats, n.Seats = append(n.Setup.Seats, games.Person), append(n.Seats, seat)
	}
	switch n.Slot = n.ID; mode {
	case "table":
		n.Slot, n.Code = "", "code of "+n.ID
	case "money":
		n.Slot, n.Setup.Bankroll = BankrollSlot, must(f.Account(accounts[0])).Bankroll
	case "daily":
		n.Setup.Day = Day(f.Now())
	}
	return n
}

func (f *fixture) create(n NewMatch) *Match {
	check(f.CreateMatch(n))
	return new(must(f.Match(n.ID)))
}

func (f *fixture) start(mode string, accounts ...AccountID) *Match {
	return f.create(f.draft(mode, accounts...))
}

// step is one move that wins or loses some money.
func step(m *Match, money int64) Advance {
	return Advance{Match: m, Moves: []Move{{Seq: m.Seq + 1, Move: "go", At: time.Second}}, Seats: m.Seats, Then: WriteResults(toy, money, true, nil)}
}

// end finishes a match, which seat 0 wins, a millisecond after whatever came before.
func (f *fixture) end(m *Match, entries ...games.Entry) Match {
	f.pass(time.Millisecond)
	last := step(m, 0)
	last.Result = []games.Standing{{Outcome: games.Win}, {Outcome: games.Loss}}[:len(m.Seats)]
	last.Then = WriteResults(toy, 0, m.Seq > 0, entries)
	return must(f.Advance(last))
}

func (f *fixture) score(id AccountID, board string, score int64) Match {
	return f.end(f.start("solo", id), games.Entry{Board: board, Score: score})
}

// board spells a board's head: "ann 30, bob 20 bot".
func (f *fixture) board(key BoardKey, bots bool) string {
	var lines []string
	for _, l := range must(f.Top(key, bots, 100)) {
		lines = append(lines, fmt.Sprint(l.Name, " ", l.Score)+map[bool]string{true: " bot"}[l.Bot])
	}
	return strings.Join(lines, ", ")
}

func (f *fixture) exists(m Match) bool {
	_, err := f.Match(m.ID)
	if !errors.Is(err, ErrNotFound) {
		check(err)
	}
	return err == nil
}

func (f *fixture) wantBalanced() {
	f.t.Helper()
	for _, b := range must(f.BalancesAfter(0, 1000)) {
		want(f.t, b.Name+"'s ledger", b.Ledger, b.Bankroll)
	}
}

// woken subscribes to a topic, and returns a wait for its next notice.
func (f *fixture) woken(topic Topic) (wait func()) {
	slot := make(chan struct{}, 1)
	f.t.Cleanup(f.Subscribe(topic, func() { nudge(slot) }))
	return func() {
		f.t.Helper()
		select {
		case <-slot:
		case <-time.After(30 * time.Second):
			f.t.Fatalf("no notice of %s", topic)
		}
	}
}

// together runs attempts at once, and counts those that succeed. The others must fail with refusal.
func together(t testing.TB, n int, refusal error, attempt func(i int) error) int {
	var wg sync.WaitGroup
	var succeeded atomic.Int64
	for i := range n {
		wg.Go(func() {
			if err := attempt(i); err == nil {
				succeeded.Add(1)
			} else if !errors.Is(err, refusal) {
				t.Errorf("attempt %d: %v", i, err)
			}
		})
	}
	wg.Wait()
	return int(succeeded.Load())
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func failure[T any](_ T, err error) error { return err }

func want[T any](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if !reflect.DeepEqual(got, wanted) {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func wantFailure(t *testing.T, err error, saying string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), saying) {
		t.Errorf("got %v, want an error with %q", err, saying)
	}
}
