package web

import (
	"bufio"
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
)

// listener reads server-sent events as the script does.
type listener struct {
	*fixture
	lines *bufio.Scanner
	close func()
}

func (f *fixture) serveOnLoopback() *httptest.Server {
	server := httptest.NewServer(f.handler)
	f.t.Cleanup(func() { server.CloseClientConnections(); server.Close() })
	return server
}

// listenFrom opens a stream as a proxy would for a visitor at an address, which may be empty.
func (f *fixture) listenFrom(address, target string) *listener {
	f.t.Helper()
	ctx, cancel := context.WithTimeout(f.t.Context(), patience)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, f.serveOnLoopback().URL+target, nil)
	f.must(err)
	request.Header.Set("X-Forwarded-For", address)
	response, err := http.DefaultClient.Do(request) //nolint:bodyclose // the listener's close does
	f.must(err)
	l := &listener{f, bufio.NewScanner(response.Body), func() { cancel(); _ = response.Body.Close() }}
	l.lines.Buffer(nil, 4<<20)
	f.t.Cleanup(l.close)
	return l
}

// until skips to an event of a name whose data has a text, and returns the data.
func (l *listener) until(name, text string) []byte {
	l.t.Helper()
	var skipped string
	for l.lines.Scan() {
		if l.lines.Text() == "event: "+name && l.lines.Scan() && strings.Contains(l.lines.Text(), text) {
			return []byte(strings.TrimPrefix(l.lines.Text(), "data: "))
		} else if l.lines.Text() != "" {
			skipped = l.lines.Text()
		}
	}
	l.t.Fatalf("no %s with %q came: %v, after %.300s", name, text, l.lines.Err(), skipped)
	return nil
}

func TestBrowsersWatchCountAndObeyTheSetting(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, f *fixture) {
		mina := f.join("mina")
		first := f.listenFrom("", "/watch/MINA/events")
		first.until("frame", "not playing")
		f.has("/watch/mina", "not playing")

		handle := f.sit(mina, "darts", "best")
		first.until("frame", "mina threw 0")
		second := f.listenFrom("", "/watch/mina/events")
		second.until("frame", "mina threw 0")
		f.eventually("two watchers", func() bool { return f.snapshot(handle).Viewers == 2 })
		if page := f.has("/", `data-live="/watch/mina/events"`); !strings.Contains(lettering(page), "minathrew0") {
			t.Errorf("the home page shows %s", lettering(page))
		}
		second.close()
		f.eventually("one watcher", func() bool { return f.snapshot(handle).Viewers == 1 })

		f.must(f.Accounts.SetWatchable(mina.Account, false))
		first.until("frame", "switched watching off")
		f.eventually("no watcher", func() bool { return f.snapshot(handle).Viewers == 0 })
		if late := f.listenFrom("", "/watch/mina/events").until("frame", ""); strings.Contains(string(late), "threw") {
			t.Errorf("a latecomer sees %s", late)
		}
		f.wait(cacheFor)
		for _, target := range []string{"/", "/watch/mina", "/matches/" + f.snapshot(handle).ID} {
			if page := f.body(target); strings.Contains(lettering(page), "threw0") {
				t.Errorf("%s shows the match", target)
			}
		}

		f.must(f.Accounts.SetWatchable(mina.Account, true))
		first.until("frame", "mina threw 0")
		first.until("frame", `"replay":"/matches/`+f.move(handle, "57"))
		f.sit(mina, "darts", "range")
		first.until("frame", "Range")
	})
}

func TestADailyIsNotShownLive(t *testing.T) {
	f := newFixture(t)
	f.sit(f.join("mina"), "darts", "daily")
	if frame := f.listenFrom("", "/watch/mina/events").until("frame", ""); !strings.Contains(string(frame), "midnight UTC") || strings.Contains(string(frame), "threw") {
		t.Errorf("got %s", frame)
	}
}

func TestStreamsAreLimitedByAddressAndLeaveNothingBehind(t *testing.T) {
	f := newFixture(t)
	f.join("mina")
	var open []*listener
	for _, address := range []string{"2001:db8::1", "2001:db8::2", "2001:db8::3", "192.0.2.1", "", "", "", ""} {
		open = append(open, f.listenFrom(address, "/watch/mina/events"))
		open[len(open)-1].until("frame", "")
	}
	f.listenFrom("2001:db8::4", "/watch/mina/events").until("refused", `at your address. Close some.","retry":true`)
	f.listenFrom("", "/watch/nobody/events").until("refused", `"retry":false`)
	for _, l := range open {
		l.close()
	}
	f.eventually("every stream to end", func() bool {
		f.streams.mu.Lock()
		defer f.streams.mu.Unlock()
		f.channels.mu.Lock()
		defer f.channels.mu.Unlock()
		return f.streams.total+len(f.streams.byOrigin)+len(f.channels.open) == 0
	})
}

func TestOnlyOurOwnProxiesNameAVisitor(t *testing.T) {
	s := &site{config: Config{Proxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}}}
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:5", "198.51.100.1", "192.0.2.1"},
		{"10.0.0.5:5", "203.0.113.9, 198.51.100.1", "198.51.100.1"},
		{"10.0.0.5:5", "198.51.100.1:4711, 10.1.1.1", "198.51.100.1"},
		{"10.0.0.5:5", "::ffff:198.51.100.1", "198.51.100.1"},
		{"10.0.0.5:5", "", "invalid IP"},
		{"10.0.0.5:5", "198.51.100.1, unknown", "invalid IP"},
		// A proxy that nobody named may pass on whatever the visitor wrote.
		{"127.0.0.1:5", "198.51.100.1", "invalid IP"},
		{"[::1]:5", "198.51.100.1", "invalid IP"},
		{"172.17.0.1:5", "198.51.100.1", "invalid IP"},
	} {
		r := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		if got := s.addressOf(r).String(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestUnknownVisitorsHaveABudgetThatNoPlayerShares(t *testing.T) {
	f := newFixture(t)
	crowd := f.payer(&http.Request{RemoteAddr: "172.17.0.1:5", Header: http.Header{"X-Forwarded-For": {"198.51.100.1"}}})
	crowd.Spend(budget.Work, 1e6)
	if crowd.Debt() == 0 {
		t.Error("they have no limit")
	}
	for _, address := range []string{"172.17.0.1", "198.51.100.1"} {
		if debt := f.Host.Budgets.Payer(netip.MustParseAddr(address), nil).Debt(); debt > 0 {
			t.Errorf("%s has to wait %v for them", address, debt)
		}
	}
}

func (f *fixture) speaker(id store.AccountID, replace bool) string {
	token, err := f.Speakers.Token(id, 0, replace)
	f.must(err)
	return "/s/" + token
}

func TestASpeakerGivesSoundOnlyUntilItIsReplaced(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, f *fixture) {
		mina := f.join("민아")
		link := f.speaker(mina.Account, false)
		l := f.listenFrom("", link+"/events")
		l.until("cue", `"rate":0`)

		handle := f.sit(mina, "dance", "daily")
		var playing cue
		sent := l.until("cue", `"url"`)
		f.must(json.Unmarshal(sent, &playing))
		now := f.snapshot(handle)
		if pcm := f.get(playing.URL + "&part=0").Body.String(); len(pcm) != partSeconds*playing.Rate*sampleBytes || strings.Trim(pcm, "\x00") == "" || now.Viewers != 0 {
			t.Errorf("got %d bytes for %+v, with %d watchers", len(pcm), playing, now.Viewers)
		}
		if told := f.has(link, "noindex") + string(sent); strings.Contains(told, "민아") || strings.Contains(told, now.ID) {
			t.Errorf("the speaker tells more: %s", told)
		}
		handle.Pause(true)
		l.until("cue", `"rate":0`)
		handle.Pause(false)
		l.until("cue", `"url"`)
		f.must(f.Speakers.SetRoundTrip(mina.Account, 80*time.Millisecond))
		l.until("cue", `"delay":40`)
		f.move(handle, games.Resign)
		l.until("cue", `"rate":0`)

		fresh := f.speaker(mina.Account, true)
		l.until("refused", "replaced")
		f.has(fresh)
		for _, target := range []string{link, playing.URL, "/s/short"} {
			if code := f.get(target).Code; code != http.StatusNotFound {
				t.Errorf("%s: %d", target, code)
			}
		}
	})
}
