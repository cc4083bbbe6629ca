package web

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
)

// browser drives headless Chromium by the DevTools protocol, over a pair of pipes.
type browser struct {
	*fixture
	in       *bufio.Reader
	out      *os.File
	session  string
	calls    int
	loaded   bool
	troubles []string // from the console, where a broken policy, an exception or a failed request shows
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
	b.call("Runtime.enable", `{}`)
	b.call("Page.addScriptToEvaluateOnNewDocument", `{"source":%q}`, spies)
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
	case message.Method == "Log.entryAdded", message.Method == "Runtime.exceptionThrown":
		b.troubles = append(b.troubles, string(text))
	}
	return message.ID, message.Result
}

func (b *browser) eval(script string) string {
	return b.call("Runtime.evaluate", `{"expression":%q,"userGesture":true}`, "String("+script+")").Result.Value
}

// follow runs a script that leaves the page, and waits for the next.
func (b *browser) follow(script string) {
	b.loaded = false
	for b.eval(script); !b.loaded; {
		b.receive()
	}
}

func (b *browser) visit(url string) { b.follow(fmt.Sprintf("location = %q", url)) }

func (b *browser) await(condition string) {
	b.t.Helper()
	b.eventually(condition, func() bool { return b.eval("!!("+condition+")") == "true" })
}

func (b *browser) resize(width int) {
	b.call("Emulation.setDeviceMetricsOverride", `{"width":%d,"height":700,"deviceScaleFactor":1,"mobile":false}`, width)
}

func (b *browser) pressSpace() {
	b.call("Input.dispatchKeyEvent", `{"type":"keyDown","key":" ","code":"Space","text":" ","windowsVirtualKeyCode":32}`)
	b.call("Input.dispatchKeyEvent", `{"type":"keyUp","key":" ","code":"Space","windowsVirtualKeyCode":32}`)
}

// spies note the letters that a page draws, and for each part of music when its first sample is heard, in Unix milliseconds.
const spies = `
	var $ = (selector) => document.querySelector(selector), drawn = "", heard = [];
	const {fillText} = CanvasRenderingContext2D.prototype, {start} = AudioBufferSourceNode.prototype;
	CanvasRenderingContext2D.prototype.fillText = function (text, x, y) { drawn += text; fillText.call(this, text, x, y) };
	AudioBufferSourceNode.prototype.start = function (when, offset) {
		const stamp = this.context.getOutputTimestamp();
		heard.push(performance.timeOrigin + stamp.performanceTime + 1000 * (when - offset - stamp.contextTime));
		start.call(this, when, offset);
	}`

func (b *browser) checkConsole() {
	b.t.Helper()
	if len(b.troubles) > 0 {
		b.t.Errorf("the console has:\n%s", strings.Join(b.troubles, "\n"))
	}
}
