package web

import (
	"encoding/json"
	"fmt"
	"image/png"
	"maps"
	"net/http"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/match"
)

func TestAMatchHasAPageAndAPicture(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, f *fixture) {
		id := f.play(f.join(`<b>"mina"`), "best", 57, plainly)
		page := f.has("/matches/"+strings.ToUpper(id), "Darts · Best", "ssh -t -p 2222 arcade.example race "+id,
			`og:description" content="<b>"mina": 57 points"`, `og:image" content="https://arcade.example/matches/`+id+`/picture.png"`)
		if raw := f.body("/matches/" + id); strings.Contains(raw, "<b>") || !strings.Contains(lettering(page), "threw57") {
			t.Errorf("want the last frame, and the name as text, in %s", raw)
		}
		w := f.get("/matches/" + id + "/picture.png")
		if size, err := png.DecodeConfig(w.Body); err != nil || size.Width != 1200 || w.Header().Get("Content-Type") != "image/png" {
			t.Errorf("got %+v, %v", size, err)
		}
		for _, target := range []string{"/matches/nothing", "/matches/%00%ff/picture.png", "/watch/%00%ff", "/s/%00%ff", "/players?name=%00%ff"} {
			if code := f.get(target).Code; code != http.StatusNotFound {
				t.Errorf("%s: %d", target, code)
			}
		}
	})
}

func TestAPageOffersNoKeys(t *testing.T) {
	f := newFixture(t)
	handle := f.sit(f.join("mina"), "herochess", "hotseat")
	f.move(handle, f.snapshot(handle).Moves[0])
	if screen := lettering(f.body("/matches/" + f.move(handle, games.Resign))); !strings.Contains(screen, "Whitewins") || strings.Contains(screen, "review") {
		t.Errorf("got %s", screen)
	}
}

func TestAGuestsMatchDoesNotNameThem(t *testing.T) {
	f := newFixture(t)
	id := f.play(f.create("passerby", ""), "best", 57, plainly)
	page := f.body("/matches/" + id)
	if all := page + lettering(page) + f.body("/matches/"+id+"/events?percent=1600"); strings.Contains(all, "passerby") || !strings.Contains(all, "Guest threw 57") {
		t.Errorf("got %s", all)
	}
}

// Two players' closed matches of one mode must look the same but for their IDs.
func TestAClosedMatchLeaksNothing(t *testing.T) {
	f := newFixture(t)
	players := []match.Caller{f.join("mina"), f.join("jun")}
	for _, who := range players {
		_, err := f.Store.SavePack(who.Account, darts.ID, games.Pack{Name: "diary", Items: []games.Item{{Data: "one"}, {Data: "other"}}})
		f.must(err)
	}
	var daily string
	for _, c := range []struct{ mode, pack, says string }{
		{"level", "pub", "once you have solved its level"}, {"level", "diary", "private pack"}, {"daily", "", "midnight UTC"},
	} {
		var seen [2]string
		for i, who := range players {
			request := match.Request{Pack: c.pack}
			if c.pack != "" {
				request.Level = i + 1
			}
			id := f.play(who, c.mode, 57+i, request)
			events := f.body("/matches/" + id + "/events")
			if !strings.Contains(events, "event: refused") || strings.Contains(events, "event: frames") {
				t.Errorf("%+v streams %s", c, events)
			}
			seen[i], daily = strings.ReplaceAll(f.has("/matches/"+id, c.says), id, "ID")+events+f.body("/matches/"+id+"/picture.png"), id
		}
		if seen[0] != seen[1] || strings.Contains(seen[0], "diary") {
			t.Errorf("%+v: the pages or pictures tell the matches apart", c)
		}
	}
	dance := f.move(f.sit(players[0], "dance", "daily"), games.Resign)
	sound := "/matches/" + dance + "/sound?move=1"
	if code := f.get(sound).Code; code != http.StatusNotFound {
		t.Errorf("today's daily gives its sound: %d", code)
	}
	f.wait(24 * time.Hour)
	f.has("/matches/"+daily, "jun", "data-replay")
	f.has(sound)
}

func TestAnUnfinishedMatchLeadsToItsLivePage(t *testing.T) {
	f := newFixture(t)
	f.has("/matches/"+f.move(f.sit(f.join("mina"), "darts", "best")), "has not finished", `href="/watch/mina"`)
}

// From wherever it starts and however fast it goes, a replay of a real game ends on the same picture.
func TestEveryGamesReplayEndsOnItsLastFrame(t *testing.T) {
	f := newFixture(t)
	mina := f.join("mina")
	for game, mode := range map[string]string{"dance": "classic", "inbetween": "classic", "herochess": "hotseat", "bingo": ""} {
		handle := f.sit(mina, game, mode)
		for i := 0; i < 4 && len(f.snapshot(handle).Moves) > 0; i++ {
			f.move(handle, f.snapshot(handle).Moves[0])
		}
		if !f.snapshot(handle).Over() {
			f.move(handle, games.Resign)
		}
		replay, err := f.Host.Replay(0, f.move(handle))
		f.must(err)
		line := newTimeline(replay)
		var ends []string
		for _, c := range []struct{ from, gap time.Duration }{{0, replayFrameGap}, {0, 16 * replayFrameGap}, {line.length(), replayFrameGap}} {
			p := &projector{timeline: line, camera: camera{columns: narrowColumns, lang: say.Korean}, gap: c.gap, at: c.from, zero: time.Now()}
			all, err := p.drawUntil(line.length())
			f.must(err)
			rows := changedRows{}
			for _, frame := range all.Frames {
				maps.Copy(rows, frame.Rows)
			}
			for y, runs := range rows {
				if len(runs) == 0 {
					delete(rows, y)
				}
			}
			if ends = append(ends, fmt.Sprint(rows)); len(rows) < 3 || ends[0] != ends[len(ends)-1] {
				t.Errorf("%s from %+v ends on\n%v\nand not\n%s", game, c, rows, ends[0])
			}
		}
	}
}

func TestAReplayStreamSeeksAndCuesItsMusic(t *testing.T) {
	f := newFixture(t)
	id := f.move(f.sit(f.join("mina"), "dance", "classic"), "up", "down", games.Resign)
	var first struct {
		Frames []struct {
			At    int
			Music music
		}
	}
	f.must(json.Unmarshal(f.listenFrom("", "/matches/"+id+"/events?at=70").until("frames", ""), &first))
	if len(first.Frames) != 1 || first.Frames[0].At != 70 || first.Frames[0].Music.URL == "" {
		t.Fatalf("got %+v", first)
	}
	if pcm := f.get(first.Frames[0].Music.URL + "&part=1").Body.String(); strings.Trim(pcm, "\x00") == "" {
		t.Error("the music is silent")
	}
	for query, want := range map[string]string{"at=-1": "at must be from 0", "percent=0": "percent must be from 25 to 1600"} {
		f.has("/matches/"+id+"/events?"+query, want)
	}
	for _, query := range []string{"move=99", "part=-1"} {
		if code := f.get("/matches/" + id + "/sound?" + query).Code; code != http.StatusBadRequest {
			t.Errorf("%s: %d", query, code)
		}
	}
}
