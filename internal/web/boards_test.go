package web

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/match"
)

func TestABoardPagesAndOpensAtAPlayer(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, f *fixture) {
		for i := 1; i <= 5; i++ {
			f.play(f.join(fmt.Sprint("player", i)), "best", 1000-i, plainly)
		}
		for query, want := range map[string]string{
			"page=2":         "3 player3 997, 4 player4 996",
			"page=3&bots=1":  "5 player5 995",
			"page=4":         "",
			"player=Player4": "3 player3 997, 4 player4 996",
			"player=player5": "5 player5 995",
		} {
			if got := f.board("darts?limit=2&" + query); got != want {
				t.Errorf("%s gives %q, want %q", query, got, want)
			}
		}
		f.has("/boards/darts?limit=2&player=player4", `id="line"><td class="rank">4`, `limit=2&page=1&period=all" rel="prev"`, `limit=2&page=3&period=all" rel="next"`)
		if last := f.has("/boards/darts?limit=5"); strings.Contains(last, `rel="next"`) {
			t.Error("the last page leads on")
		}
		f.has("/boards/darts/daily?player=player4", "player4 has no line on this board")
		f.has("/players/player4", `href="/boards/darts/best?player=player4#line"`)
	})
}

func TestAPlayersPageHasEveryRankAndLooksPastClosedMatches(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, f *fixture) {
		mina := f.join("mina")
		daily := f.play(mina, "daily", 7, plainly)
		if page := f.has("/players/mina", "Daily · 2026-03-04", "#1", "/matches/"+daily, "★ 1"); strings.Contains(page, "On no board yet") {
			t.Error("a daily is not counted as a board")
		}
		open, best := f.play(mina, "best", 39, plainly), f.play(mina, "level", 2, match.Request{Pack: "pub", Level: 2})
		for range matchesShown + 1 {
			f.play(mina, "level", 9, match.Request{Pack: "pub", Level: 2})
		}
		_, recent, _ := strings.Cut(f.has("/players/mina", "Level · Pub 2", "61,250 darts", "/matches/"+best), `id="recent"`)
		if !strings.Contains(recent, "/matches/"+open) || !strings.Contains(recent, "39 points") {
			t.Errorf("the open match is not in %s", recent)
		}
		f.has("/api/players/mina", `"dailies":[{"game":"darts","board":"daily","part":"2026-03-04","rank":1,`, `"levels":[{"game":"darts","board":"level","part":"pub/2","rank":1,`)
		f.has("/boards/darts/level?level=pub/2", "Tie-break", "61,250 darts", "/matches/"+best)
		f.has("/", "/matches/"+open)
		if got := f.board("stars"); got != "1 mina 1" {
			t.Errorf("the stars are %q", got)
		}
	})
}

func TestHistoryNamesTheCPUAndNoLoserOfHotseat(t *testing.T) {
	f := newFixture(t)
	mina, jun := f.join("mina"), f.join("jun")
	f.move(f.sit(mina, "herochess", "hotseat"), games.Resign)
	f.move(f.sit(jun, "herochess", "cpu"), games.Resign)
	if page := strings.ToLower(f.has("/players/mina", "Hero Chess")); strings.Contains(page, "lost") || strings.Contains(page, "loss") {
		t.Errorf("hotseat has a loser: %s", page)
	}
	g, err := f.Host.Game("herochess")
	f.must(err)
	level := g.Mode("cpu").Option("cpu")
	f.has("/players/jun", level.Choice(level.Default).Name.EN, "result loss")
	f.move(f.sit(mina, "bingo", "classic"), games.Resign)
	f.has("/players/mina", " · CPU ")
}

func TestSearchMatchesTheStartOfAName(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, f *fixture) {
		for _, name := range []string{"Mina", "minsu", "mina2", "jamin", "민아"} {
			f.join(name)
		}
		if page := f.has("/players?name=+MIN", "/players/Mina", "/players/minsu"); strings.Contains(page, "jamin") {
			t.Error("the middle of a name matched")
		}
		f.has("/players?name=mina", "<h1>Mina</h1>", "/players/mina2")
		f.has("/players/민", "민아")
		for _, target := range []string{"/players?name=%25", "/players?name=m_n", "/api/players/min"} {
			if code := f.get(target).Code; code != http.StatusNotFound {
				t.Errorf("%s: %d", target, code)
			}
		}
	})
}

func TestTheHouseIsLabelledAndNotInJSON(t *testing.T) {
	f := newFixture(t)
	f.play(f.join("mina"), "best", 50, plainly)
	var page string
	f.eventually("the house to play", func() bool {
		f.wait(cacheFor)
		page = f.body("/boards/darts")
		return strings.Count(page, `class="house"`) == 3
	})
	if expert, mina, regular := strings.Index(page, "CPU expert"), strings.Index(page, ">mina<"), strings.Index(page, "CPU regular"); expert > mina || mina > regular {
		t.Errorf("want 60, 50, 40 in %s", page)
	}
	if got := f.board("darts"); got != "1 mina 50" {
		t.Errorf("the JSON is %q", got)
	}
}

func TestAddressesAsPeopleTypeThem(t *testing.T) {
	f := newFixture(t)
	f.has("/boards", "/boards/stars", "/boards/darts/range")
	f.has("/boards/Dance/Classic", "Classic · All time")
	f.has("/boards/darts/거리", "Range · Far")
	for target, want := range map[string]string{"/boards/": "/boards", "/boards/dance/?bots=1": "/boards/dance?bots=1", "//example.com/": "/example.com"} {
		if got := f.get(target).Header().Get("Location"); got != want {
			t.Errorf("%s leads to %q, want %q", target, got, want)
		}
	}
	if page := f.get("/nowhere?lang=ko").Body.String(); !strings.Contains(page, "<title>찾을 수 없음") {
		t.Errorf("got %s", page)
	}
}
