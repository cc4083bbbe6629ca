package dance

import (
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

func (tb table) mustShow(t *testing.T, want string) {
	t.Helper()
	if text := tb.Text(); !strings.Contains(text, want) {
		t.Errorf("no %q in\n%s", want, text)
	}
}

func TestLongRunsFitEverySize(t *testing.T) {
	looks := []ui.Look{{}, {Lang: say.Korean, ASCII: true}}
	for _, mode := range []string{classicMode, beatMode} {
		tb := newTable(t, mode)
		tb.RecordView = view{Score: 123_456}
		tb.Screen = Game.NewScreen(tb)
		tb.Wait(0)
		for range 12 {
			tb.clear(3)
			tb.typeRow()
			v := tb.view()
			var want string
			for i := range v.Arrows {
				want += v.glyph(i)
			}
			for width := 40; width <= 130; width += 9 {
				for _, look := range looks {
					text := gametest.Text(tb.Frame(width, 17+width%17, look))
					if !look.ASCII && !strings.Contains(strings.ReplaceAll(text, " ", ""), "\n"+want+"\n") {
						t.Fatalf("no %s in\n%s", want, text)
					}
				}
			}
		}
		if err := tb.Apply(0, games.Resign); err != nil {
			t.Fatal(err)
		}
		tb.mustShow(t, "36 of 36 rows")
		tb.Frame(40, 17, looks[0])
	}
}

func TestAStillScreenAsksForNoFrames(t *testing.T) {
	classic, over, paused := newTable(t, classicMode), newTable(t, beatMode), newTable(t, beatMode)
	classic.clear(2)
	classic.Wait(time.Second)
	over.Wait(time.Minute)
	paused.clear(1)
	paused.Wait(time.Second)
	scene := paused.Scene(0)
	scene.Rate = 0
	paused.Screen.Show(scene)
	for _, tb := range []table{classic, over, paused} {
		if !tb.Frame(80, 21, ui.Look{}).Next.IsZero() {
			t.Errorf("this asks for a frame:\n%s", tb.Text())
		}
	}
}

func TestLateKeysDoNotStartAnotherRun(t *testing.T) {
	tb := newTable(t, classicMode)
	if !tb.Press(ui.ArrowUp, ui.ArrowUp, ui.Space, ui.ArrowUp, ui.ArrowUp, ui.Space, ui.ArrowUp, ui.ArrowUp, ui.Space, ui.Space) || tb.Press(ui.Enter) {
		t.Error("just after the end, Space should be swallowed and Enter passed on")
	}
	if tb.Wait(time.Second); tb.Press(ui.Space) {
		t.Error("Space is still swallowed")
	}
}

// follow draws each frame that the screen asks for, up to a match time.
func (tb table) follow(look ui.Look, until millis, each func(ui.Frame)) {
	for {
		frame := tb.Frame(80, 21, look)
		each(frame)
		left := (until - tb.clock()).duration()
		if left <= 0 {
			return
		}
		tb.Wait(min(frame.Next.Sub(tb.Now), left))
	}
}

func TestTheMarkerReachesTheStarOnTheBeat(t *testing.T) {
	for _, rows := range []int{0, 11, 12, 70, 150} {
		tb := newTable(t, beatMode)
		tb.clear(rows)
		tb.awaitRow()
		v, reached := tb.view(), millis(0)
		tb.waitUntil(v.Beat.First.At)
		tb.follow(ui.Look{ASCII: true, Still: true}, v.target()+goodWindow, func(frame ui.Frame) {
			lines := strings.Split(gametest.Text(frame), "\n")
			if reached == 0 && strings.Index(lines[17], "V") >= strings.Index(lines[18], "*") {
				reached = tb.clock()
			}
		})
		if reached != v.target() {
			t.Errorf("after %d rows the marker arrives at %d, want %d", rows, reached, v.target())
		}
	}
}

func TestTheBellRingsOnceOnEachBeat(t *testing.T) {
	tb := newTable(t, beatMode)
	began, rings := tb.Now, map[time.Duration]bool{}
	tb.follow(ui.Look{}, tb.view().target()+goodWindow, func(frame ui.Frame) {
		if !frame.Bell.IsZero() {
			rings[frame.Bell.Sub(began)] = true
		}
	})
	for beat := range time.Duration(8) {
		if !rings[beat*600*time.Millisecond] || len(rings) != 8 {
			t.Fatalf("rings at %v", rings)
		}
	}
}

// This counts each changed line whole, with what goes around it, which is more than the painter sends.
func TestARunSendsUnderTenKiBASecond(t *testing.T) {
	const perLine, perPacket = 10, 48
	tb := newTable(t, beatMode)
	tb.awaitRow()
	var shown [21]string
	var bytes, frames int
	count := func(frame ui.Frame) {
		before := bytes
		for y, row := range frame.Rows {
			if line := string(row.Text); line != shown[y] {
				shown[y], bytes = line, bytes+len(line)+perLine
			}
		}
		if bytes > before {
			bytes, frames = bytes+perPacket, frames+1
		}
	}
	for tb.view().Rows < 210 {
		from := tb.clock()
		bytes, frames = 0, 0
		for range 10 {
			v, start := tb.view(), tb.clock()
			for i := range len(v.Arrows) + 1 {
				tb.follow(ui.Look{Depth: ui.TrueColor}, start+(v.target()-start)*millis(i+1)/millis(len(v.Arrows)+1), count)
				if i < len(v.Arrows) {
					tb.Press(ui.Key(v.wants(i)))
				}
			}
			tb.Press(ui.Space)
		}
		seconds := (tb.clock() - from).duration().Seconds()
		kib, rate := float64(bytes)/1024/seconds, float64(frames)/seconds
		t.Logf("up to row %d, %d bpm: %.1f KiB and %.0f frames a second", tb.view().Rows, tb.view().Beat.First.tempo(), kib, rate)
		if kib >= 10 || rate > 40 {
			t.Error("that is too much")
		}
	}
}

func TestTheRecordsPace(t *testing.T) {
	record := newTable(t, beatMode)
	record.clear(5)
	record.Wait(time.Minute)

	tb := newTable(t, beatMode)
	tb.RecordView = record.view()
	tb.Screen = Game.NewScreen(tb)
	tb.Wait(0)
	tb.mustShow(t, "record 110")
	tb.play(100)
	tb.mustShow(t, "pace 10 -3")
	tb.clear(7)
	tb.mustShow(t, "record 110 +")
}
