package web

import (
	"context"
	"encoding/json"
	"fmt"
	"html"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"path/filepath"
	"regexp"
	"slices"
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
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/games/pushpush"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/testing/pgtest"
)

const patience = time.Minute

const testFingerprint = "SHA256:uNiVztksCsDhcc0u9e8BujQXVUpKZIDTMczCvj3tD2s"

// darts is a game that the site has never heard of. Its one move is the score, on a board of every kind.
var darts = &games.Game{
	ID: "darts", Name: say.T("Darts", "다트"), Tagline: say.T("One throw.", "한 번에 끝납니다."), Rules: 1,
	Modes: []games.Mode{
		{
			ID: "best", Name: say.Raw("Best"), Board: "best", Race: func(any) games.RacePosition { return games.RacePosition{} },
			NewStandIn: func(_ games.Setup, skill games.Skill) games.StandIn {
				return func(context.Context, games.Question, time.Duration) (games.Move, time.Duration) {
					return games.Move(strconv.Itoa(20 * (int(skill) + 1))), time.Second
				}
			},
		},
		{ID: "daily", Name: say.Raw("Daily"), Daily: true},
		{ID: "level", Name: say.Raw("Level"), Uses: games.OneLevel},
		{ID: "range", Name: say.Raw("Range"), Options: []games.Option{{
			ID: "feet", Default: "9", Choices: []games.Choice{{ID: "6", Name: say.Raw("Near")}, {ID: "9", Name: say.Raw("Far")}},
		}}},
	},
	Boards: []games.Board{
		{ID: "best", Name: say.T("Best", "최고 점수"), Periods: true, Timed: true, Unit: say.T("points", "점")},
		{ID: "daily", Name: say.T("Daily", "오늘의 도전"), PerDay: true},
		{ID: "level", Name: say.T("Level", "레벨"), PerLevel: true, Lowest: true, TieUnit: say.Raw("darts")},
		{ID: "range", Name: say.T("Range", "거리"), PerOption: "feet"},
	},
	New:       func(setup games.Setup, _ games.Seed) (games.State, error) { return &throw{board: setup.Mode}, nil },
	NewScreen: func(games.Console) games.Screen { return new(dartboard) },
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
func (t *throw) View(games.Seat) any         { return t.score }
func (*throw) Due() (games.Due, bool)        { return games.Due{}, false }
func (t *throw) Result() (games.Result, bool) {
	return games.Result{
		Seats:   []games.Standing{{Outcome: games.Win, Score: t.score}},
		Entries: []games.Entry{{Board: t.board, Score: t.score, Tie: 61_250}},
	}, t.score != 0
}

// dartboard shows who threw what.
type dartboard struct{ scene games.Scene }

func (d *dartboard) Show(scene games.Scene) { d.scene = scene }
func (*dartboard) Handle(ui.Input) bool     { return false }
func (*dartboard) Keys() []ui.Hint          { return nil }
func (*dartboard) Status() say.Text         { return say.Text{} }
func (d *dartboard) Draw(c ui.Canvas) {
	c.Put(0, 0, fmt.Sprintf("%s threw %d", d.scene.Players[0].Name, d.scene.View), ui.Plain)
}

// withoutHouse keeps a test that follows every link from having the house play every level.
func withoutHouse(g *games.Game) *games.Game {
	copied := *g
	copied.Modes = slices.Clone(g.Modes)
	for i := range copied.Modes {
		copied.Modes[i].NewStandIn = nil
	}
	return &copied
}

type fixture struct {
	*site
	t       testing.TB
	handler http.Handler
	passed  atomic.Int64
}

// newFixture opens an empty arcade at noon on Wednesday, 2026-03-04.
func newFixture(t *testing.T) *fixture {
	t.Parallel()
	return openFixture(t, store.Config{File: filepath.Join(t.TempDir(), "arcade.db")})
}

func onBothDatabases(t *testing.T, test func(*testing.T, *fixture)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { test(t, newFixture(t)) })
	t.Run("postgres", func(t *testing.T) {
		t.Parallel()
		test(t, openFixture(t, store.Config{URL: pgtest.URL(t)}))
	})
}

func openFixture(t testing.TB, config store.Config) *fixture {
	f, log := &fixture{t: t}, slog.New(slog.NewTextHandler(t.Output(), nil))
	config.Log, config.Now = log, func() time.Time {
		return time.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC).Add(time.Duration(f.passed.Load()))
	}
	db, err := store.Open(config)
	f.must(err)
	var all []*games.Game
	for _, g := range []*games.Game{inbetween.Game, dance.Game, bingo.Game, herochess.Game, pushpush.Game} {
		all = append(all, withoutHouse(g))
	}
	a := arcade.New(db, arcade.Config{
		Games: append(all, darts), Address: "arcade.example:2222", Site: arcade.Site{URL: "https://arcade.example"}, LimitAddresses: true, Log: log,
	})
	t.Cleanup(func() { f.must(a.Close()) })
	f.must(db.Serve())
	f.site = newSite(a, Config{Fingerprint: testFingerprint, MaxPerIP: 3, Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}})
	f.building.micros.SetLimit(rate.Inf)
	f.drawing.micros.SetLimit(rate.Inf)
	f.speaking.micros.SetLimit(rate.Inf)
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
	r.RemoteAddr = "127.0.0.1:1" // which has no budget to wait for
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

// sit opens a match of any game, until the test ends.
func (f *fixture) sit(who match.Caller, game, mode string) *match.Handle {
	f.t.Helper()
	request, err := f.Host.NewRequest(game, mode)
	f.must(err)
	handle, err := f.Host.Open(who, request, false)
	f.must(err)
	f.t.Cleanup(handle.Close)
	f.eventually("the match to be listed", func() bool {
		open, _ := f.Host.Playing(who.Account, who.Account)
		return len(open) > 0 && open[0].ID == f.snapshot(handle).ID
	})
	f.wait(cacheFor)
	return handle
}

func (f *fixture) snapshot(handle *match.Handle) match.Snapshot {
	f.t.Helper()
	snapshot, err := handle.Snapshot()
	f.must(err)
	return snapshot
}

// move makes moves, and returns the match's ID.
func (f *fixture) move(handle *match.Handle, moves ...games.Move) string {
	f.t.Helper()
	for _, move := range moves {
		_, err := handle.Play(move, match.AnySeq)
		f.must(err)
	}
	f.wait(cacheFor)
	return f.snapshot(handle).ID
}

func (f *fixture) eventually(what string, met func() bool) {
	f.t.Helper()
	for deadline := time.Now().Add(patience); !met(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// has fails unless a page has every one of some texts.
func (f *fixture) has(target string, texts ...string) string {
	f.t.Helper()
	page := html.UnescapeString(f.body(target))
	for _, text := range texts {
		if !strings.Contains(page, text) {
			f.t.Errorf("%s lacks %q:\n%s", target, text, pictures.ReplaceAllString(page, ""))
		}
	}
	return page
}

var (
	pictures = regexp.MustCompile(`<svg.*?</svg>`)
	tags     = regexp.MustCompile(`<[^>]*>`)
)

// lettering is what a page's pictures say, without the spaces.
func lettering(page string) string {
	return tags.ReplaceAllString(strings.Join(pictures.FindAllString(page, -1), ""), "")
}

// board sums up a board's JSON: "1 mina 50, 2 hal 40 bot".
func (f *fixture) board(target string) string {
	f.t.Helper()
	var lines []boards.LineJSON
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
