package web

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/time/rate"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/bingo"
	"arcade.host/arcade/games/dance"
	"arcade.host/arcade/games/herochess"
	"arcade.host/arcade/games/inbetween"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/pushpush"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

const testFingerprint = "SHA256:uNiVztksCsDhcc0u9e8BujQXVUpKZIDTMczCvj3tD2s"

// darts is a game that the site has never heard of. Its one move is the score, on a board of every kind.
var darts = &games.Game{
	ID: "darts", Name: say.T("Darts", "다트"), Tagline: say.T("One throw.", "한 번에 끝납니다."), Rules: 1,
	Modes: []games.Mode{
		{ID: "best", Name: say.Raw("Best")},
		{ID: "daily", Name: say.Raw("Daily"), Daily: true},
		{ID: "level", Name: say.Raw("Level"), Uses: games.OneLevel},
		{ID: "range", Name: say.Raw("Range"), Options: []games.Option{{
			ID: "feet", Default: "9", Choices: []games.Choice{{ID: "6", Name: say.Raw("Near")}, {ID: "9", Name: say.Raw("Far")}},
		}}},
	},
	Boards: []games.Board{
		{ID: "best", Name: say.T("Best", "최고 점수"), Periods: true, Timed: true},
		{ID: "daily", Name: say.T("Daily", "오늘의 도전"), PerDay: true},
		{ID: "level", Name: say.T("Level", "레벨"), PerLevel: true, Lowest: true},
		{ID: "range", Name: say.T("Range", "거리"), PerOption: "feet"},
	},
	New: func(setup games.Setup, _ games.Seed) (games.State, error) { return &throw{board: setup.Mode}, nil },
	Packs: &games.Packs{BuiltIn: func() []games.Pack {
		return []games.Pack{{Name: "pub", Title: say.Raw("Pub"), Items: []games.Item{{Data: "one"}, {Data: "two"}}}}
	}},
}

type throw struct {
	board string
	score int64
}

func (t *throw) Apply(_ games.Seat, move games.Move, _ time.Duration) (_ games.Effect, err error) {
	t.score, err = strconv.ParseInt(string(move), 10, 64)
	return games.Effect{}, err
}
func (*throw) Moves(games.Seat) []games.Move { return []games.Move{"1"} }
func (*throw) View(games.Seat) any           { return struct{}{} }
func (*throw) Due() (games.Due, bool)        { return games.Due{}, false }
func (t *throw) Result() (games.Result, bool) {
	return games.Result{
		Seats:   []games.Standing{{Outcome: games.Win, Score: t.score}},
		Entries: []games.Entry{{Board: t.board, Score: t.score, Tie: 61_250}},
	}, t.score != 0
}

type fixture struct {
	*site
	t       *testing.T
	handler http.Handler
	passed  atomic.Int64
}

// newFixture opens an empty arcade at noon on Wednesday, 2026-03-04.
func newFixture(t *testing.T) *fixture {
	t.Parallel()
	f, log := &fixture{t: t}, slog.New(slog.NewTextHandler(t.Output(), nil))
	db, err := store.Open(store.Config{File: filepath.Join(t.TempDir(), "arcade.db"), Log: log, Now: func() time.Time {
		return time.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC).Add(time.Duration(f.passed.Load()))
	}})
	f.must(err)
	all := []*games.Game{inbetween.Game, dance.Game, bingo.Game, herochess.Game, pushpush.Game, darts}
	a := arcade.New(db, arcade.Config{Games: all, Address: "arcade.example:2222", Log: log})
	t.Cleanup(func() { f.must(a.Close()) })
	f.site = &site{Arcade: a, fingerprint: testFingerprint, cache: new(cache), budget: newBudget()}
	f.budget.micros.SetLimit(rate.Inf)
	f.handler = f.routes()
	return f
}

func (f *fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) wait(d time.Duration) { f.passed.Add(int64(d)) }

// join makes an account without checking its name, as a fault elsewhere might.
func (f *fixture) join(name string) match.Caller { return f.create(name, "SHA256:key-of-"+name) }

func (f *fixture) create(name, fingerprint string) match.Caller {
	f.t.Helper()
	a, err := f.Store.CreateAccount(store.NewAccount{Name: store.Name{Shown: name, Key: strings.ToLower(name)}, Named: true, Fingerprint: fingerprint})
	f.must(err)
	return match.Caller{Account: a.ID, Wake: func() {}}
}

// play finishes a match of darts, and returns its ID.
func (f *fixture) play(who match.Caller, mode string, score int, with match.Request) string {
	f.t.Helper()
	with.Game, with.Mode = darts, darts.Mode(mode)
	handle, err := f.Host.Open(who, with, false)
	f.must(err)
	defer handle.Close()
	end, err := handle.Play(games.Move(strconv.Itoa(score)), match.AnySeq)
	f.must(err)
	f.wait(cacheFor)
	return end.ID
}

func (f *fixture) get(target string, header ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequestWithContext(f.t.Context(), http.MethodGet, target, nil), httptest.NewRecorder()
	if len(header) > 0 {
		r.Header.Set(header[0], header[1])
	}
	f.handler.ServeHTTP(w, r)
	return w
}

func (f *fixture) body(target string, header ...string) string {
	f.t.Helper()
	w := f.get(target, header...)
	if w.Code != http.StatusOK {
		f.t.Fatalf("%s: %d %s", target, w.Code, w.Body)
	}
	return strings.TrimSpace(w.Body.String())
}

// board sums up a board's JSON: "1 mina 50, 2 hal 40 bot".
func (f *fixture) board(target string) string {
	f.t.Helper()
	var lines []line
	f.must(json.Unmarshal([]byte(f.body("/api/boards/"+target)), &lines))
	var all []string
	for _, l := range lines {
		text := strconv.Itoa(l.Rank) + " " + l.Name + " " + say.Number(l.Score)
		if l.Bot {
			text += " bot"
		}
		all = append(all, text)
	}
	return strings.Join(all, ", ")
}
