package web

import (
	"bufio"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var screenshots = flag.String("screenshots", "", "a `folder` to save the pages' pictures in")

// browser drives headless Chromium by the DevTools protocol, over a pair of pipes.
type browser struct {
	*fixture
	in       *bufio.Reader
	out      *os.File
	session  string
	calls    int
	loaded   bool
	troubles []string // from the console, where a broken policy or a failed request shows
}

func openBrowser(f *fixture) *browser {
	path, err := exec.LookPath("chromium")
	if err != nil {
		f.t.Skip("no chromium on PATH, so the pages are not tried in a browser")
	}
	args := []string{
		"--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-quic", "--no-first-run", "--hide-scrollbars",
		"--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	// Not t.TempDir, which fails the test if one of the browser's children writes a last file.
	profile, err := os.MkdirTemp("", "chromium")
	f.must(err)
	theirIn, out, err := os.Pipe()
	f.must(err)
	in, theirOut, err := os.Pipe()
	f.must(err)
	defer theirIn.Close()
	defer theirOut.Close()
	ctx, cancel := context.WithTimeout(context.Background(), 4*time.Minute)
	cmd := exec.CommandContext(ctx, path, append(args, "--user-data-dir="+profile)...)
	cmd.ExtraFiles = []*os.File{theirIn, theirOut}
	f.must(cmd.Start())
	f.t.Cleanup(func() {
		_ = out.Close() // which ends the browser
		_, _, _ = cmd.Wait(), in.Close(), os.RemoveAll(profile)
		cancel()
	})

	b := &browser{fixture: f, in: bufio.NewReader(in), out: out}
	target := b.call("Target.createTarget", `{"url":"about:blank"}`).TargetID
	b.session = b.call("Target.attachToTarget", `{"targetId":%q,"flatten":true}`, target).SessionID
	b.call("Page.enable", `{}`)
	b.call("Log.enable", `{}`)
	return b
}

type reply struct {
	TargetID, SessionID string
	Data                []byte
	Result              struct{ Value string }
}

func (b *browser) call(method, params string, args ...any) reply {
	b.calls++
	_, err := fmt.Fprintf(b.out, `{"id":%d,"sessionId":%q,"method":%q,"params":%s}`+"\x00", b.calls, b.session, method, fmt.Sprintf(params, args...))
	b.must(err)
	for {
		if id, r := b.receive(); id == b.calls {
			return r
		}
	}
}

func (b *browser) receive() (id int, r reply) {
	text, err := b.in.ReadBytes(0)
	b.must(err)
	var message struct {
		ID     int
		Method string
		Result reply
		Error  *struct{ Message string }
	}
	b.must(json.Unmarshal(text[:len(text)-1], &message))
	switch {
	case message.Error != nil:
		b.t.Fatal(message.Error.Message)
	case message.Method == "Page.loadEventFired":
		b.loaded = true
	case message.Method == "Log.entryAdded":
		b.troubles = append(b.troubles, string(text))
	}
	return message.ID, message.Result
}

func (b *browser) eval(script string) string {
	return b.call("Runtime.evaluate", `{"expression":%q}`, "String("+script+")").Result.Value
}

// follow runs a script that leaves the page, and waits for the next.
func (b *browser) follow(script string) {
	b.loaded = false
	for b.eval(script); !b.loaded; {
		b.receive()
	}
}

func TestInABrowser(t *testing.T) {
	f := newFixture(t)
	b := openBrowser(f)
	const markup = `<img src=x>`
	for i, name := range []string{"mina", "준호", "WWWWWWWWWWWWWWWW", "가나다라마바사아", markup} {
		who := f.join(name)
		for _, mode := range []string{"best", "range"} {
			f.play(who, mode, 1000+i*i*431_070, plainly)
		}
		f.wait(25 * time.Minute)
	}
	server := httptest.NewServer(f.handler)
	t.Cleanup(server.Close)

	for _, view := range []struct {
		width        int
		lang, scheme string
	}{{1200, "en", "dark"}, {1200, "ko", "light"}, {360, "ko", "dark"}, {320, "en", "light"}} {
		b.call("Emulation.setDeviceMetricsOverride", `{"width":%d,"height":700,"deviceScaleFactor":1,"mobile":false}`, view.width)
		b.call("Emulation.setEmulatedMedia", `{"features":[{"name":"prefers-color-scheme","value":%q}]}`, view.scheme)
		for name, path := range map[string]string{"home": "/", "board": "/boards/darts", "level": "/boards/pushpush/moves", "player": "/players/가나다라마바사아"} {
			name = fmt.Sprint(name, "-", view.width, "-", view.lang)
			b.follow(fmt.Sprintf("location = %q", server.URL+path+"?lang="+view.lang))
			ground := map[string]string{"dark": "rgb(13, 11, 26)", "light": "rgb(250, 246, 239)"}[view.scheme]
			for script, want := range map[string]string{
				"document.documentElement.scrollWidth":                                           fmt.Sprint(view.width),
				"document.documentElement.lang":                                                  view.lang,
				"getComputedStyle(document.body).backgroundColor":                                ground,
				"document.querySelectorAll('script, [src=x]').length":                            "0",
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

	b.follow(fmt.Sprintf("location = %q", server.URL+"/boards/darts?lang=ko"))
	if got := b.eval("document.querySelector('td.name').innerText"); got != markup {
		t.Errorf("the first name reads %q", got)
	}
	b.follow("(document.forms[0].elements.name.value = '준호', document.forms[0].requestSubmit())")
	if got := b.eval("document.querySelector('main').innerText"); !strings.Contains(got, "준호") || !strings.Contains(got, "최근 게임") {
		t.Errorf("the search led to %q", got)
	}
	if len(b.troubles) > 0 {
		t.Errorf("the console has:\n%s", strings.Join(b.troubles, "\n"))
	}
}
