package web

import (
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/testing/pgtest"
)

var screenshots = flag.String("screenshots", "", "a `folder` to save the pages' pictures in")

func TestInABrowser(t *testing.T) {
	f := newFixture(t)
	b := openBrowser(f)
	const markup = `<img src=x>`
	var last string
	for i, name := range []string{"mina", "준호", "WWWWWWWWWWWWWWWW", "가나다라마바사아", markup} {
		who := f.join(name)
		for _, mode := range []string{"best", "range"} {
			last = f.play(who, mode, 1000+i*i*431_070, plainly)
		}
		f.wait(25 * time.Minute)
	}
	server := f.serveOnLoopback()

	for _, view := range []struct {
		width        int
		lang, scheme string
	}{{1200, "en", "dark"}, {1200, "ko", "light"}, {360, "ko", "dark"}, {320, "en", "light"}} {
		b.resize(view.width)
		b.call("Emulation.setEmulatedMedia", `{"features":[{"name":"prefers-color-scheme","value":%q}]}`, view.scheme)
		for name, path := range map[string]string{
			"home": "/", "board": "/boards/darts", "level": "/boards/pushpush/moves", "player": "/players/가나다라마바사아", "match": "/matches/" + last,
		} {
			name = fmt.Sprint(name, "-", view.width, "-", view.lang)
			b.visit(server.URL + path + "?lang=" + view.lang)
			ground := map[string]string{"dark": "rgb(13, 11, 26)", "light": "rgb(250, 246, 239)"}[view.scheme]
			for script, want := range map[string]string{
				"document.documentElement.scrollWidth":                                           fmt.Sprint(view.width),
				"document.documentElement.lang":                                                  view.lang,
				"getComputedStyle(document.body).backgroundColor":                                ground,
				"document.querySelectorAll('script:not([src^=\"/static/\"]), [src=x]').length":   "0",
				"new Set([...$('.bar nav').children].map(a => a.offsetTop)).size":                "1",
				"$('[role=search]').getBoundingClientRect().bottom < 80":                         "true",
				"!$('.key code') || parseFloat(getComputedStyle($('.key code')).fontSize) >= 14": "true",
				"[...document.images].every(i => i.naturalWidth > 0)":                            "true",
				"performance.getEntriesByType('resource').every(r => r.name.startsWith(origin))": "true",
			} {
				if got := b.eval(script); got != want {
					t.Errorf("%s: %s is %q, want %q", name, script, got, want)
				}
			}
			if *screenshots != "" {
				shot := b.call("Page.captureScreenshot", `{"captureBeyondViewport":true}`)
				f.must(os.WriteFile(filepath.Join(*screenshots, name+".png"), shot.Data, 0o600))
			}
		}
	}

	b.visit(server.URL + "/boards/darts?lang=ko")
	if got := b.eval("document.querySelector('td.name').innerText"); got != markup {
		t.Errorf("the first name reads %q", got)
	}
	b.eval("$('[role=switch]').focus()")
	b.pressSpace()
	b.await(`location.search.includes("bots=1") && document.readyState === "complete" && $("[role=switch]").ariaChecked === "true"`)
	b.follow("(document.forms[0].elements.name.value = '준호', document.forms[0].requestSubmit())")
	if got := b.eval("document.querySelector('main').innerText"); !strings.Contains(got, "준호") || !strings.Contains(got, "최근 게임") {
		t.Errorf("the search led to %q", got)
	}
	b.checkConsole()
}

func TestReplaysLivePlayAndTheSpeakerBehindHAProxy(t *testing.T) {
	f := newFixture(t)
	server := f.serveOnLoopback()
	site := "http://" + pgtest.Daemon(t, "haproxy", []string{"-db", "-f"}, func(port int) string {
		return fmt.Sprintf("global\n maxconn 50\ndefaults\n mode http\n option forwardfor\n timeout connect 30s\n timeout client 30s\n timeout server 30s\n"+
			"listen site\n bind 127.0.0.1:%d\n server arcade %s\n", port, server.Listener.Addr())
	})
	b, mina := openBrowser(f), f.join("mina")
	b.resize(360)

	b.visit(site + "/matches/" + f.play(mina, "best", 57, plainly))
	b.await(`drawn.includes("mina threw 57")`)
	b.eval(`$(".speed").value = 16, $(".speed").dispatchEvent(new Event("change"))`)
	b.await(`$(".seek").value === $(".seek").max && !$(".playing")`)
	b.eval(`drawn = "", $(".seek").value = 0, $(".seek").dispatchEvent(new Event("input"))`)
	b.await(`drawn.includes("mina threw 0") && !$(".playing")`)
	b.pressSpace()
	b.await(`drawn.includes("57")`)
	b.eval(`$(".copy").click()`)
	b.await(`$(".copy").innerText === "Copied" && getSelection().toString().includes(" race ")`)

	dance := f.sit(mina, "dance", "classic")
	b.visit(site + f.speaker(mina.Account, false))
	b.await(`!$(".power").hidden`)
	b.eval(`$(".power").click()`)
	b.await(`heard.length > 1 && $(".state").innerText.includes("Playing")`)
	f.move(dance, games.Resign)
	b.await(`$(".state").innerText.includes("Ready")`)
	b.eval(`heard = [], $(".ticks").click()`)
	b.await(`heard.length > 1`)
	// A part of the music is rightly not found if it was asked for as the run ended, and refused if the machine is too busy.
	b.troubles = slices.DeleteFunc(b.troubles, func(entry string) bool {
		return (strings.Contains(entry, "status of 404") || strings.Contains(entry, "status of 503")) && strings.Contains(entry, "/sound?start=")
	})
	b.checkConsole()

	darts := f.sit(mina, "darts", "range")
	b.visit(site + "/watch/mina")
	b.await(`drawn.includes("mina threw 0") && $(".caption").innerText.includes("1 watching")`)
	server.CloseClientConnections()
	f.move(darts, "88")
	b.await(`drawn.includes("mina threw 88") && !$(".replay").hidden && $(".notice").innerText === ""`)
}

// BenchmarkSpeaker measures how far from a run's own time Chromium schedules its music, 100 ms of round trip away.
func BenchmarkSpeaker(b *testing.B) {
	f := openFixture(b, store.Config{File: filepath.Join(b.TempDir(), "arcade.db")})
	browser, mina := openBrowser(f), f.join("mina")
	link := "http://" + delayed(f, f.serveOnLoopback().Listener.Addr().String(), 50*time.Millisecond) + f.speaker(mina.Account, false)
	worst := 0.0
	for b.Loop() {
		browser.visit(link)
		browser.await(`!$(".power").hidden`)
		browser.eval(`$(".power").click()`)
		browser.await(`$(".state").innerText.includes("Ready")`)
		run := f.sit(mina, "dance", "song")
		browser.await(`heard.length > 3`)
		now := f.snapshot(run)
		sound, _ := soundOf(now)
		var heard []float64
		f.must(json.Unmarshal([]byte(browser.eval(`JSON.stringify(heard)`)), &heard))
		for _, at := range heard {
			worst = max(worst, math.Abs(math.Remainder(at-unixMillis(now.At.Add(sound.Start-now.Elapsed)), 1000*partSeconds)))
		}
		f.move(run, games.Resign)
	}
	b.ReportMetric(worst, "worst-ms")
}

// delayed carries connections to an address, and holds each packet back in each direction.
func delayed(f *fixture, address string, delay time.Duration) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	f.must(err)
	f.t.Cleanup(func() { _ = listener.Close() })
	carry := func(to, from net.Conn) {
		queue := make(chan func(), 1024)
		defer close(queue)
		go func() {
			defer to.Close()
			for deliver := range queue {
				deliver()
			}
		}()
		for {
			packet := make([]byte, 32<<10)
			n, err := from.Read(packet)
			if err != nil {
				return
			}
			due := time.After(delay)
			queue <- func() { <-due; _, _ = to.Write(packet[:n]) }
		}
	}
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			if far, err := net.Dial("tcp", address); err == nil {
				go carry(far, near)
				go carry(near, far)
			}
		}
	}()
	return listener.Addr().String()
}
