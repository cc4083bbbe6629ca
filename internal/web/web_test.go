package web

import (
	"context"
	"html"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

var plainly match.Request

func TestEveryKindOfBoard(t *testing.T) {
	f := newFixture(t)
	mina, jun, hal := f.join("mina"), f.join("jun"), f.join("hal")
	hal.Program = true
	f.must(f.Store.PublishPack(store.Act{}, darts.ID, games.Pack{Name: "extra", Items: []games.Item{{Data: "three"}}}))
	f.play(mina, "best", 90, plainly)
	f.wait(7 * 24 * time.Hour)
	f.play(jun, "best", 70, plainly)
	f.play(jun, "daily", 7, plainly)
	f.wait(24 * time.Hour)
	f.play(mina, "best", 50, plainly)
	f.play(hal, "best", 80, plainly)
	f.play(mina, "daily", 5, plainly)
	f.play(mina, "range", 6, match.Request{Options: games.Options{"feet": "6"}})
	f.play(jun, "range", 9, plainly)
	f.play(mina, "level", 30, match.Request{Pack: "pub", Level: 2})
	f.play(jun, "level", 20, match.Request{Pack: "pub", Level: 2})
	f.play(jun, "level", 3, match.Request{Pack: "extra", Level: 1})

	for target, want := range map[string]string{
		"darts":                      "1 mina 90, 2 jun 70",
		"darts/best?limit=1":         "1 mina 90",
		"darts/best?bots=1":          "1 mina 90, 2 hal 80 bot, 3 jun 70",
		"darts/best?period=week":     "1 jun 70, 2 mina 50",
		"darts/best?period=today":    "1 mina 50",
		"darts/daily":                "1 mina 5",
		"darts/daily?day=2026-03-11": "1 jun 7",
		"darts/range":                "1 jun 9",
		"darts/range?feet=6":         "1 mina 6",
		"darts/level":                "",
		"darts/level?level=PUB/2":    "1 jun 20, 2 mina 30",
		"darts/level?level=extra/1":  "1 jun 3",
	} {
		if got := f.board(target); got != want {
			t.Errorf("%s is %q, want %q", target, got, want)
		}
		page := f.body("/boards/" + target)
		for _, name := range []string{"mina", "jun", "hal"} {
			if strings.Contains(page, ">"+name+"<") != strings.Contains(want, name) {
				t.Errorf("the page of %s differs from its JSON about %s", target, name)
			}
		}
	}
}

func TestJSONKeepsItsShape(t *testing.T) {
	f := newFixture(t)
	id := f.play(f.join("mina"), "range", 1200, plainly)
	f.eventually("the player to have left", func() bool { online, err := f.Feed.Online(); return err == nil && online == 0 })
	for target, want := range map[string]string{
		"/api/arcade":             `{"ssh":"ssh -p 2222 arcade.example","fingerprint":"` + testFingerprint + `","online":0}`,
		"/api/boards/darts":       `[]`,
		"/api/boards/darts/range": `[{"rank":1,"name":"mina","score":1200,"bot":false,"match":"ID"}]`,
		"/api/records":            `[{"game":"darts","board":"range","part":"9","name":"mina","score":1200,"at":"2026-03-04T12:00:00Z"}]`,
		"/api/players/MINA":       `{"name":"mina","since":"2026-03-04","streak":0,"scores":[`,
		"/api/players/Mina": `{"game":"darts","board":"range","part":"9","rank":1,"name":"mina","score":1200,"bot":false,"match":"ID"}],` +
			`"matches":[{"match":"ID","game":"darts","mode":"range","outcome":"win","score":1200,"bot":false,"at":"2026-03-04T12:00:00Z"}],"stars":0,"dailies":[],"levels":[]}`,
		"/api/games": `{"id":"range","name":{"en":"Range","ko":"거리"},"lowest":false,"money":false,"parameter":"feet","values":["6","9"]}],` +
			`"packs":[{"name":"pub","count":2}]}]`,
	} {
		if got := strings.ReplaceAll(f.body(target), id, "ID"); !strings.Contains(got, want) {
			t.Errorf("%s is\n%s\nwant\n%s", target, got, want)
		}
	}
}

func TestWhatIsPrivateStaysSo(t *testing.T) {
	f := newFixture(t)
	mina, guest := f.join("mina"), f.create("passerby", "")
	_, err := f.Store.SavePack(mina.Account, darts.ID, games.Pack{Name: "diary", Items: []games.Item{{Data: "dear"}}})
	f.must(err)
	f.play(guest, "best", 99, plainly)
	open, daily := f.play(mina, "best", 1, plainly), f.play(mina, "daily", 2, plainly)
	level := f.play(mina, "level", 3, match.Request{Pack: "pub", Level: 1})
	private := f.play(mina, "level", 4, match.Request{Pack: "diary", Level: 1})

	for _, prefix := range []string{"", "/api"} {
		page := f.body(prefix + "/players/mina")
		if prefix == "" { // a card links to its match, as the board's line does
			_, page, _ = strings.Cut(page, `id="recent"`)
		}
		if !strings.Contains(page, open) || strings.Contains(page, daily) || strings.Contains(page, level) {
			t.Errorf("want only match %s in %s", open, page)
		}
		for _, target := range []string{"/players/passerby", "/boards/darts/level?level=diary/1"} {
			if code := f.get(prefix + target).Code; code != http.StatusNotFound {
				t.Errorf("%s%s: %d", prefix, target, code)
			}
		}
	}
	for _, target := range []string{"/", "/players/mina", "/boards/darts?bots=1", "/boards/darts/level", "/api/players/mina", "/api/games", "/api/records"} {
		page := f.body(target)
		for _, secret := range []string{"passerby", "diary", "key-of", private} {
			if strings.Contains(page, secret) {
				t.Errorf("%s gives away %s", target, secret)
			}
		}
	}
	f.wait(24 * time.Hour)
	if !strings.Contains(f.body("/players/mina"), daily) {
		t.Error("a daily is still hidden after its day")
	}
}

func TestEveryLinkLeadsSomewhereInItsLanguage(t *testing.T) {
	f := newFixture(t)
	for _, mode := range []string{"best", "daily", "range"} {
		f.play(f.join("민아"+mode), mode, 5, plainly)
	}
	starts := []string{"/", "/boards", "/boards/stars", "/watch/민아best", "/players/민아best"}
	for _, g := range f.Host.Games() {
		for _, b := range g.Boards {
			starts = append(starts, "/boards/"+g.ID+"/"+b.ID)
		}
	}
	links, seen := regexp.MustCompile(`(?:href|src)="([^"]*)"( lang="en")?`), map[string]bool{}
	for _, start := range starts {
		for _, found := range links.FindAllStringSubmatch(f.body(start+"?lang=ko"), -1) {
			link := html.UnescapeString(found[1])
			if seen[link] {
				continue
			}
			seen[link] = true
			w := f.get(strings.TrimSuffix(link, "#line"))
			wantKorean := found[2] == "" && strings.HasPrefix(w.Header().Get("Content-Type"), "text/html")
			if w.Code != http.StatusOK || link[0] != '/' || strings.Contains(w.Body.String(), `<html lang="ko">`) != wantKorean {
				t.Errorf("%s on %s: %d in %s", link, start, w.Code, w.Header().Get("Content-Language"))
			}
		}
	}
}

func TestLanguage(t *testing.T) {
	f := newFixture(t)
	for _, c := range []struct{ target, accept, want string }{
		{"/", "", "Recent records"},
		{"/", "ko-KR,ko;q=0.9,en;q=0.8", "최근 신기록"},
		{"/", "en-US,en;q=0.9,ko;q=0.8", "Recent records"},
		{"/?lang=en", "ko", "Recent records"},
		{"/?lang=ko", "en", "최근 신기록"},
	} {
		if !strings.Contains(f.body(c.target, "Accept-Language", c.accept), c.want) {
			t.Errorf("%+v: not there", c)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	f := newFixture(t)
	for _, c := range []struct {
		target string
		status int
		want   string
	}{
		{"/nowhere", 404, "no such page"},
		{"/boards/golf", 404, "golf"},
		{"/boards/darts/worst", 404, "no board named worst"},
		{"/boards/darts?period=year", 400, "all, week, today"},
		{"/boards/darts?bots=maybe", 400, "bots must be"},
		{"/boards/darts?limit=101", 400, "from 1 to 100"},
		{"/boards/darts?page=0", 400, "page must be from 1"},
		{"/boards/darts?player=nobody", 404, "no player named nobody"},
		{"/boards/darts/daily?day=2026-03-05", 400, "2026-03-04"},
		{"/boards/darts/daily?day=soon", 400, "day must be"},
		{"/boards/darts/range?feet=7", 400, "feet must be one of: 6, 9"},
		{"/boards/darts/level?level=pub/3", 400, "pub/1 to pub/2"},
		{"/boards/darts/level?level=pub/0", 400, "pub/1 to pub/2"},
		{"/players/%3Cb%3E%00%ff", 404, "no player named"},
		{"/players/" + strings.Repeat("a", maxURL), 414, "too long"},
	} {
		for _, target := range []string{c.target, "/api" + c.target} {
			w := f.get(target)
			if body := w.Body.String(); w.Code != c.status || !strings.Contains(body, c.want) || strings.Contains(body, "<b>") {
				t.Errorf("%s: %d %s", target, w.Code, body)
			}
			if w.Header().Get("Content-Security-Policy") != policy {
				t.Errorf("%s has no policy", target)
			}
		}
	}
	w := httptest.NewRecorder()
	f.handler.ServeHTTP(w, httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", nil))
	if w.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST: %d", w.Code)
	}
}

func TestABusySiteServesWhatItHasAndRefusesTheRest(t *testing.T) {
	f := newFixture(t)
	mina := f.join("mina")
	f.board("darts")
	f.building.turn <- struct{}{}
	f.board("darts")

	impatient, cancel := context.WithCancel(t.Context())
	cancel()
	w := httptest.NewRecorder()
	f.handler.ServeHTTP(w, httptest.NewRequestWithContext(impatient, http.MethodGet, "/api/records", nil))
	if w.Code != http.StatusServiceUnavailable || w.Header().Get("Retry-After") == "" {
		t.Errorf("got %d %v", w.Code, w.Header())
	}

	<-f.building.turn
	f.play(mina, "best", 5, plainly)
	if got := f.board("darts"); got != "1 mina 5" {
		t.Errorf("the cache outlived its time: %q", got)
	}
}

func TestAQuotaHoldsWorkToItsShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const span, each = 100 * time.Second, 100 * time.Millisecond
		b, worked := newQuota(), time.Duration(0)
		for began := time.Now(); time.Since(began) < span; {
			if !b.spend(t.Context(), func() { time.Sleep(each); worked += each }) {
				t.Fatal("a lone caller was refused")
			}
		}
		if want := workBurst + span/time.Second*workPerSecond; (worked - want).Abs() > 2*each {
			t.Errorf("worked for %v, want %v", worked, want)
		}
	})
}

func TestTheCacheIsBounded(t *testing.T) {
	c, now, half := new(cache), time.Now(), answer{body: make([]byte, cacheBytes/2)}
	for _, key := range []string{"first", "second"} {
		c.get(key, now)
		c.put(key, half)
		if _, kept := c.get(key, now); kept != (key == "first") {
			t.Errorf("%s: kept is %v", key, kept)
		}
	}
}

type closable struct {
	net.Conn
	closed bool
}

func (c *closable) Close() error { c.closed = true; return nil }

func TestConnectionsAreLimited(t *testing.T) {
	var first, second, third closable
	changed := limitConnections(1)
	changed(&first, http.StateNew)
	changed(&second, http.StateNew)
	changed(&second, http.StateClosed)
	changed(&first, http.StateClosed)
	changed(&third, http.StateNew)
	if first.closed || !second.closed || third.closed {
		t.Errorf("closed: %v %v %v", first.closed, second.closed, third.closed)
	}
}
