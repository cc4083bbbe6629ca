package term

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
	"pgregory.net/rapid"

	"arcade.host/arcade/games/kit/ui"
)

func rowsOf(lines ...string) []ui.Row {
	return ui.Draw(maxWidth, len(lines), ui.Look{}, time.Time{}, func(c ui.Canvas) {
		for y, line := range lines {
			c.Put(0, y, line, ui.Plain)
		}
	}).Rows
}

// unwrapped is rows as they are sent: with autowrap off, and then on again.
func unwrapped(rows string) string { return "\x1b[?7l" + rows + "\x1b[?7h" }

func TestAutowrapIsOnIfTheConnectionDrops(t *testing.T) {
	terminal := vt.NewEmulator(4, 2)
	_, _ = (&painter{out: terminal}).paint(Output{Frame: ui.Frame{Rows: rowsOf("too long")}}, 2, time.Time{})
	if got := strings.Fields(terminal.String()); len(got) != 1 {
		t.Errorf("a long row spilled over: %q", got)
	}
	_, _ = terminal.WriteString("\x1b[Habcdef")
	equal(t, terminal.String(), "abcd\nef")
}

func TestOnlyTheDifferenceIsSent(t *testing.T) {
	var out bytes.Buffer
	p, now := painter{out: &out, takesOSC: true, started: true, intact: true, rows: make([]uint64, 3)}, time.Now()
	for i, c := range []struct {
		output Output
		want   string
	}{
		{Output{Frame: ui.Frame{Rows: rowsOf("a", "", "c", "below the window")}}, unwrapped("\x1b[1Ha\x1b[3Hc")},
		{Output{Frame: ui.Frame{Rows: rowsOf("a", "", "c")}}, ""},
		{Output{Frame: ui.Frame{Rows: rowsOf("", "", "c"), Cursor: &ui.Point{X: 4, Y: 1}}}, unwrapped("\x1b[1H\x1b[K") + "\x1b[2;5H\x1b[?25h"},
		{Output{Frame: ui.Frame{Rows: rowsOf("", "", "c"), Cursor: &ui.Point{X: 4, Y: 1}}}, ""},
		{Output{Frame: ui.Frame{Cursor: &ui.Point{X: 4, Y: 1}}}, unwrapped("\x1b[3H\x1b[K") + "\x1b[2;5H"},
		{Output{Mouse: true}, "\x1b[?25l" + mouseOn},
		{Output{Clipboard: "hi"}, mouseOff + "\x1b]52;c;aGk=\x1b\\"},
		{Output{Clipboard: "hi"}, ""},
		{Output{Bell: true, Frame: ui.Frame{Bell: now.Add(-time.Minute)}}, ""},
		{Output{Frame: ui.Frame{Bell: now.Add(-time.Millisecond)}}, ""},
		{Output{Bell: true, Frame: ui.Frame{Bell: now}}, "\a"},
		{Output{Bell: true, Frame: ui.Frame{Bell: now}}, ""},
	} {
		out.Reset()
		if _, err := p.paint(c.output, 3, now); err != nil || out.String() != c.want {
			t.Errorf("frame %d: sent %q (%v), want %q", i, &out, err, c.want)
		}
	}
}

func TestOnlyRowsThatAreNotShownGetAText(t *testing.T) {
	p, spare := painter{out: io.Discard}, new([]ui.Row)
	draw := func(second string) (texts []string) {
		frame := ui.Frame{Rows: p.shownRows(spare, 2)}
		frame.Redraw(10, 2, ui.Look{}, time.Time{}, func(c ui.Canvas) {
			c.Put(0, 0, "same", ui.Plain)
			c.Put(0, 1, second, ui.Plain)
		})
		_, _ = p.paint(Output{Frame: frame}, 2, time.Time{})
		return strings.Split(frame.String(), "\n")
	}
	equal(t, fmt.Sprintf("%q", draw("a")), `["same" "a"]`)
	equal(t, fmt.Sprintf("%q", draw("b")), `["" "b"]`)
	p.intact = false
	equal(t, fmt.Sprintf("%q", draw("b")), `["same" "b"]`)
}

func TestDifferencesAddUpToTheFrame(t *testing.T) {
	const w, h = 12, 4
	patched, fresh := vt.NewEmulator(w, h), vt.NewEmulator(w, h)
	p := painter{out: patched}
	var frame ui.Frame
	rapid.Check(t, func(t *rapid.T) {
		frame.Redraw(w, h, ui.Look{Depth: ui.Depth(rapid.IntRange(0, int(ui.TrueColor)).Draw(t, "depth"))}, time.Time{}, func(c ui.Canvas) {
			c.Fill(ui.Rect{W: 2, H: h}, '#', ui.Red.Bold())
			for range rapid.IntRange(0, 6).Draw(t, "texts") {
				text := rapid.SampledFrom([]string{"a", "한글", " ", "x  y", "ป่า", "किताब", strings.Repeat("─", w)}).Draw(t, "text")
				style := rapid.SampledFrom([]ui.Style{
					ui.Plain, ui.Red.Bold(), ui.Red.Ink(), ui.Cyan.Ink(), ui.Plain.On(ui.Blue), ui.Gold.Ink().On(ui.Red), ui.Cyan.Ink().Reverse(), ui.Plain.Underline(),
				}).Draw(t, "style")
				c.Put(rapid.IntRange(0, w).Draw(t, "x"), rapid.IntRange(0, h).Draw(t, "y"), text, style)
			}
		})
		_, _ = p.paint(Output{Frame: frame, Realtime: rapid.IntRange(0, 9).Draw(t, "realtime") > 0}, h, time.Time{})
		_, _ = (&painter{out: fresh}).paint(Output{Frame: frame}, h, time.Time{})
		for i := range w * h {
			if got, want := shownAt(patched, i%w, i/w), shownAt(fresh, i%w, i/w); !got.Equal(&want) {
				t.Fatalf("got\n%s\nwant\n%s", patched.Render(), fresh.Render())
			}
		}
	})
}

// shownAt is a cell without the ink of a space, which cannot be seen.
func shownAt(terminal *vt.Emulator, x, y int) uv.Cell {
	cell := *terminal.CellAt(x, y)
	if cell.Content == " " && cell.Style.Attrs&uv.AttrReverse == 0 && cell.Style.Underline == 0 {
		cell.Style = uv.Style{Bg: cell.Style.Bg}
	}
	return cell
}
