package match

import (
	"database/sql"
	"log/slog"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/packs"
	"arcade.host/arcade/internal/store"
)

// recorder is a game that only writes down its moves. "step" is light, "ask" is too and
// calls on the thinker, and "end" ends it.
type recorder struct {
	rig   *rig
	mode  string
	moves []games.Move
	out   []bool
	ended bool
}

func (g *recorder) Apply(seat games.Seat, move games.Move, at time.Duration) (games.Effect, error) {
	if seat >= 0 && g.out[seat] {
		return games.Effect{}, say.No("You are out.", "이미 빠졌습니다.")
	}
	if hook := g.rig.onMove.Swap(nil); hook != nil {
		(*hook)(at)
	}
	switch move {
	case "panic":
		g.rig.panics.Add(1)
		panic("a fault in the game")
	case "nonsense":
		return games.Effect{}, games.ErrUnknownMove
	case "end":
		g.ended = true
	case games.Resign, "go broke":
		g.out[seat] = true
		g.ended = len(slices.DeleteFunc(slices.Clone(g.out), func(out bool) bool { return out })) < 2
	}
	g.moves = append(g.moves, move)
	return games.Effect{Light: move == "step" || move == "ask" || move == "resume"}, nil
}

func (g *recorder) Moves(games.Seat) []games.Move { return []games.Move{"step", "mark", "end"} }

func (g *recorder) View(games.Seat) any { return slices.Clone(g.moves) }

func (g *recorder) Due() (games.Due, bool) {
	if slices.Contains(g.moves, "ask") {
		return games.Due{Seat: games.Clock}, true
	}
	return games.Due{Seat: games.Clock, Move: "panic"}, g.mode == "faulty"
}

func (g *recorder) Result() (games.Result, bool) {
	return games.Result{Seats: slices.Repeat([]games.Standing{{Outcome: games.Done}}, len(g.out))}, g.ended
}

// rig is a host on a real SQLite file, with a second connection through which a test breaks the database.
type rig struct {
	*Host
	t      *testing.T
	side   *sql.DB
	onMove atomic.Pointer[func(at time.Duration)] // called once, within the next move
	panics atomic.Int32
}

func newRig(t *testing.T) *rig {
	t.Helper()
	t.Parallel()
	r, file, log := &rig{t: t}, filepath.Join(t.TempDir(), "arcade.db"), slog.New(slog.DiscardHandler)
	people := func(n int) func(games.Options) ([]string, error) {
		return func(games.Options) ([]string, error) { return make([]string, n), nil }
	}
	game := &games.Game{
		ID: "recorder",
		Modes: []games.Mode{
			{ID: "solo"}, {ID: "live", Resume: "resume"},
			{ID: "two", Table: true, Lineup: people(2)}, {ID: "three", Table: true, Lineup: people(3)},
			{ID: "faulty", Table: true, Lineup: people(1)}, {ID: "words", Table: true, Lineup: people(2), Uses: games.WholePack},
		},
		Packs: &games.Packs{BuiltIn: func() []games.Pack { return nil }},
		New: func(s games.Setup, _ games.Seed) (games.State, error) {
			return &recorder{rig: r, mode: s.Mode, out: make([]bool, len(s.Seats))}, nil
		},
	}
	s, err := store.Open(store.Config{File: file, Log: log})
	r.must(err)
	r.must(s.Serve())
	r.side, err = sql.Open("sqlite", "file:"+file+"?_pragma=busy_timeout(20000)")
	r.must(err)
	r.Host = NewHost([]*games.Game{game}, s, packs.New(s), log)
	t.Cleanup(func() {
		r.Close()
		r.must(r.side.Close())
		r.must(s.Close())
	})
	return r
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) sql(statement string, args ...any) {
	r.t.Helper()
	_, err := r.side.Exec(statement, args...)
	r.must(err)
}

// breakWrites makes every write to a match fail, while reads go on working.
func (r *rig) breakWrites() { r.sql(`ALTER TABLE matches RENAME COLUMN due TO broken`) }

func (r *rig) mendWrites() { r.sql(`ALTER TABLE matches RENAME COLUMN broken TO due`) }

func (r *rig) guest() Caller {
	r.t.Helper()
	a, err := r.store.CreateAccount(store.NewAccount{Name: store.Name{Shown: "guest"}})
	r.must(err)
	return Caller{Account: a.ID}
}

func (r *rig) request(mode string) Request {
	return Request{Game: r.games[0], Mode: r.games[0].Mode(mode)}
}

// held takes a match that has just been opened, and closes it when the test ends.
func (r *rig) held(h *Handle, err error) *Handle {
	r.t.Helper()
	r.must(err)
	r.t.Cleanup(h.Close)
	return h
}

func (r *rig) look(h *Handle) Snapshot {
	r.t.Helper()
	s, err := h.Snapshot()
	r.must(err)
	return s
}

func (r *rig) play(h *Handle, move games.Move) Snapshot {
	r.t.Helper()
	s, err := h.Play(move, AnySeq)
	r.must(err)
	return s
}

// seat fills a table of a mode, and returns its handles by seat.
func (r *rig) seat(mode string, callers ...Caller) []*Handle {
	r.t.Helper()
	handles := []*Handle{r.held(r.Open(callers[0], r.request(mode), false))}
	table, err := r.TableByCode(r.look(handles[0]).Code)
	r.must(err)
	for _, caller := range callers[1:] {
		handles = append(handles, r.held(r.Join(caller, &table)))
	}
	return handles
}

func (r *rig) await(what string, holds func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(15 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.t.Fatal("gave up waiting until " + what)
		}
	}
}
