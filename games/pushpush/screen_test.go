package pushpush

import (
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

var looks = []ui.Look{{Depth: ui.TrueColor}, {Lang: say.Korean, ASCII: true}}

// expect draws at every kind of size, which fails if anything is cut off, and wants a text at full size.
func expect(t *testing.T, tb *gametest.Table, want string) {
	t.Helper()
	for _, look := range looks {
		for _, size := range []ui.Point{{X: 40, Y: 17}, {X: 50, Y: 17}, {X: 52, Y: 17}, {X: 64, Y: 17}, {X: 80, Y: 21}, {X: 150, Y: 40}} {
			tb.Frame(size.X, size.Y, look)
		}
	}
	if text := tb.Text(); !strings.Contains(text, want) {
		t.Fatalf("no %q in\n%s", want, text)
	}
}

// click aims at a square through the frame's zones, as a mouse would.
func click(t *testing.T, tb *gametest.Table, at point) {
	t.Helper()
	frame, s := tb.Frame(80, 21, ui.Look{}), tb.Screen.(*screen)
	for cell := range 80 * 21 {
		if origin, hit := frame.Aim(ui.Input{X: cell % 80, Y: cell / 80}); hit && origin.Key == ui.Click {
			in, _ := frame.Aim(ui.Input{X: cell%80 + (at.X-s.corner.X)*2*s.size + 1, Y: cell/80 + (at.Y-s.corner.Y)*s.size})
			tb.Send(in)
			return
		}
	}
	t.Fatal("the board takes no clicks")
}

func TestKeysPlayAndExport(t *testing.T) {
	tb := tableOf(t, yard)
	if tb.Type("aWsdduy"); !tb.Notice.IsZero() || viewOf(tb).trail.String() != "udrR" {
		t.Fatalf("got %q and %q", viewOf(tb).trail, tb.Notice.EN)
	}
	tb.Type("rlll")
	expect(t, tb, "S O L V E D")
	if tb.Frame(80, 21, looks[0]).Next.IsZero() {
		t.Error("the solved moment does not move")
	}
	if tb.Wait(2 * time.Second); !tb.Frame(80, 21, looks[0]).Next.IsZero() {
		t.Error("the solved moment does not end")
	}
	if tb.Press("e"); tb.Exported != "rRR" || tb.Press(ui.Enter) || tb.Press(ui.Esc) {
		t.Errorf("exported %q, or took the frame's keys", tb.Exported)
	}
}

func TestTheFirstHintAsksFirst(t *testing.T) {
	tb := tableOf(t, yard)
	if tb.Type("i"); !strings.HasPrefix(tb.Question.EN, "With a hint") || viewOf(tb).Assisted {
		t.Fatal("the first hint came without a question")
	}
	tb.Type("y")
	expect(t, tb, "Looking for")
	tb.Wait(0)
	expect(t, tb, "ball right")
	tb.Type("sddw")
	expect(t, tb, `(\/)`)
	tb.Type("i")
	tb.Wait(0)
	expect(t, tb, "No solution exists")
}

func TestPastingWaitsForEnterAndKeepsARefusedText(t *testing.T) {
	tb := tableOf(t, yard)
	tb.Send(ui.Input{Key: ui.Paste, Text: "r\n2"})
	tb.Type("x")
	tb.Press(ui.Enter)
	expect(t, tb, "▸ r2")
	tb.Type("R")
	tb.Press(ui.Enter)
	expect(t, tb, "Solved with help")
}

func TestClicksWalkPushAndCarry(t *testing.T) {
	tb := tableOf(t, yard)
	click(t, tb, point{0, 0})
	click(t, tb, point{4, 2})
	if v := viewOf(tb); v.Moves != 5 || v.Pushes != 0 {
		t.Fatalf("the walk around the ball was %q", v.trail)
	}
	click(t, tb, point{3, 2})
	if v := viewOf(tb); v.position.Rows()[2] != "# $@ . #" {
		t.Fatalf("the push gave %q", v.position)
	}
	click(t, tb, point{6, 1})
	click(t, tb, point{2, 2})
	expect(t, tb, "••")
	click(t, tb, point{5, 2})
	if result, _ := tb.State.Result(); len(result.Entries) != 3 {
		t.Errorf("a run of clicks earned %+v", result)
	}
}

func TestALargeLevelScrollsAndHasAMap(t *testing.T) {
	tb := tableOf(t, hall)
	expect(t, tb, "▼")
	play(t, tb, "path 45r49d")
	expect(t, tb, `oo    ()  /\`)
	click(t, tb, point{48, 50})
	tb.Type("dm")
	expect(t, tb, "#####")
	if v := viewOf(tb); v.Pushes != 1 || !tb.Press(ui.Esc) || tb.Press(ui.Esc) {
		t.Errorf("%d pushes, or Esc does not close just the map", v.Pushes)
	}
}

func TestEveryLessonFits(t *testing.T) {
	for _, item := range builtIn()[0].Items[:len(lessons)] {
		expect(t, gametest.NewTable(t, Game, setupOf(item), games.Seed{}, 0), lessons[item.Title.EN].EN[:9])
	}
}

func TestLongTitlesAndCountsFit(t *testing.T) {
	long := strings.Repeat("가나 ", 40)
	tb := tableOf(t, yard+"\nTitle: "+long+"\nAuthor: "+long)
	play(t, tb, "path 25000(ud),path 25000(ud),path 25000(ud)")
	expect(t, tb, "150,000")
}

func TestAPreviewFitsAnyCanvas(t *testing.T) {
	for _, item := range parse(t, yard+"\n\n"+hall) {
		for _, look := range looks {
			for _, size := range []ui.Point{{X: 0, Y: 0}, {X: 1, Y: 1}, {X: 7, Y: 3}, {X: 40, Y: 12}, {X: 210, Y: 100}} {
				frame := ui.Draw(size.X, size.Y, look, time.Time{}, func(c ui.Canvas) { drawPreview(c, item) })
				if len(frame.Faults) > 0 || (frame.String() == "") != (size.X == 0) {
					t.Errorf("at %v: %q, %q", size, frame.Faults, frame.String())
				}
			}
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	tb := gametest.NewTable(b, Game, setupOf(builtIn()[2].Items[19]), games.Seed{}, 0)
	for b.Loop() {
		ui.Draw(80, 21, looks[0], tb.Now, tb.Screen.Draw)
	}
}

func TestAWatcherSeesAPasteStepByStep(t *testing.T) {
	tb := gametest.NewTable(t, Game, setupOf(parse(t, yard)[0]), games.Seed{}, games.Watcher)
	for _, move := range []games.Move{"u", "path rRR"} { // which solves only from the start
		if err := tb.Apply(0, move); err != nil {
			t.Fatal(err)
		}
	}
	for _, want := range []string{"moves 0  pushes 0  home 0/1", "moves 1  pushes 0  home 0/1", "moves 2  pushes 1  home 0/1"} {
		frame := tb.Frame(50, 17, ui.Look{})
		if text := gametest.Text(frame); !frame.Suspense || !strings.Contains(text, want) || strings.Contains(text, "Solved") || strings.Contains(text, "Given up") {
			t.Fatalf("want %q and no end yet in\n%s", want, text)
		}
		tb.Wait(ofPaste.stride)
	}
	expect(t, tb, "Solved with help")
}

func TestTheNarrowestScreenHasAButtonForTheHint(t *testing.T) {
	tb := tableOf(t, yard)
	for _, look := range looks {
		frame, found := tb.Frame(40, 17, look), false
		for cell := range 40 * 17 {
			in, _ := frame.Aim(ui.Input{X: cell % 40, Y: cell / 40})
			found = found || in.Key == "i"
		}
		if !found {
			t.Errorf("no click asks for a hint in\n%s", gametest.Text(frame))
		}
	}
}

func TestAHintOutOfTimeIsShown(t *testing.T) {
	tb := tableOf(t, yard)
	play(t, tb, "hint")
	if err := tb.Apply(games.Clock, games.Move(hintTimeout)); err != nil {
		t.Fatal(err)
	}
	expect(t, tb, "No solution was found")
}
