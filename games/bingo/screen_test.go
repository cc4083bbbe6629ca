package bingo

import (
	"slices"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

func draft(tb *gametest.Table) string {
	return strings.TrimRight(strings.Join(tb.Screen.(*screen).editor.board, ","), ",")
}

func enter(tb *gametest.Table, text string) {
	tb.Type(text)
	tb.Press(ui.Enter)
}

// click presses the first place on the screen that shows text, which must have only narrow characters before it.
func click(t *testing.T, tb *gametest.Table, text string) {
	t.Helper()
	clickAt(t, tb, 80, 21, text)
}

func clickAt(t *testing.T, tb *gametest.Table, w, h int, text string) {
	t.Helper()
	frame := tb.Frame(w, h, ui.Look{})
	for y, row := range strings.Split(gametest.Text(frame), "\n") {
		if before, _, found := strings.Cut(row, text); found {
			if in, hit := frame.Aim(ui.Input{X: ui.Width(before), Y: y}); hit {
				tb.Send(in)
				return
			}
		}
	}
	t.Fatalf("no %q to click in\n%s", text, gametest.Text(frame))
}

func TestCompletion(t *testing.T) {
	for typed, want := range map[string]string{
		"ti": "tiger", " TIGER ": "tiger", "ㅎ": "tiger", "홀": "tiger", "호랑": "tiger", "고": "곰",
		"sea l": "sea lion", "cat": "cat", "qnx": "qnx", "wasd": "wasd",
	} {
		tb := nineWords(t, games.Private)
		if enter(tb, typed); draft(tb) != want {
			t.Errorf("%q placed %q, want %q", typed, draft(tb), want)
		}
	}
	tb := nineWords(t, games.Private)
	tb.Type("ca")
	tb.Press(ui.ArrowDown, ui.Tab, ui.Enter)
	enter(tb, "ca") // cat is taken
	tb.Type("ca")
	tb.Press(ui.ArrowUp, ui.Enter)
	click(t, tb, "pig")
	tb.Send(ui.Input{Key: ui.Paste, Text: "owl, fox\r\n곰"})
	if want := "cat,café,ca,pig,owl,fox,곰"; draft(tb) != want {
		t.Errorf("got %q, want %q", draft(tb), want)
	}
}

func TestABadEntryIsRefusedAndTheBoardStays(t *testing.T) {
	tb := nineWords(t, games.Private)
	enter(tb, "tiger")
	if enter(tb, "yak"); !strings.Contains(tb.Notice.EN, "The CPU cannot have “yak”") {
		t.Errorf("the hint is %q", tb.Notice.EN)
	}
	for _, c := range [][2]string{
		{"", "needs a word"}, {"호랑이", "already in cell 1"}, {"tig", "already in cell 1"},
		{"YAK", "already in cell 2"}, {strings.Repeat("z", 99), "over 40 characters"},
	} {
		tb.Notice = say.Text{}
		if enter(tb, c[0]); !strings.Contains(tb.Notice.EN, c[1]) || draft(tb) != "tiger,yak" {
			t.Errorf("%q: notice %q, board %q", c[0], tb.Notice.EN, draft(tb))
		}
	}
	enter(tb, "owl")
	tb.Press(ui.Tab, ui.Enter)
	if board := viewOf(tb, 0).Board; !slices.Equal(board[:3], []string{"tiger", "yak", "owl"}) || slices.Contains(board, "") {
		t.Errorf("the board is %q", board)
	}
}

func TestTheDraftOutlivesTheScreen(t *testing.T) {
	tb := nineWords(t, games.Private)
	enter(tb, "owl")
	enter(tb, "yak")
	tb.Screen = Game.NewScreen(tb)
	tb.Wait(0)
	if enter(tb, "fox"); draft(tb) != "owl,yak,fox" {
		t.Errorf("got %q", draft(tb))
	}
	another := tb.Scene(0)
	another.SeedHash = games.Seed{1}.Hash()
	tb.Screen = Game.NewScreen(tb)
	if tb.Screen.Show(another); draft(tb) != "" {
		t.Errorf("another match starts with %q", draft(tb))
	}
}

func TestTheShowOfACall(t *testing.T) {
	tb := nineWords(t, games.Private)
	play(t, tb, "fill tiger,bb,cc,dd,ee,ff,gg,hh,ii", "call 2")
	ticks := strings.Count(tb.Text(), "✓")
	click(t, tb, "cc") // finishes the top row
	var seen strings.Builder
	for range showFrames {
		switch text, frame := tb.Text(), tb.Frame(80, 21, ui.Look{}); {
		case strings.Contains(text, "★") || !frame.Bell.IsZero():
			t.Fatalf("the line shows or rings early:\n%s", text)
		case strings.Contains(text, "▼"):
			seen.WriteString("p")
		case strings.Count(text, "✓") > ticks:
			seen.WriteString("v")
		default:
			seen.WriteString(".")
		}
		tb.Wait(frameTime)
	}
	if seen.String() != "ppppv.v.v." {
		t.Errorf("the show went %q", seen.String())
	}
	frame := tb.Frame(80, 21, ui.Look{})
	if strings.Count(tb.Text(), "★") != 1 || !strings.Contains(tb.Text(), "━cc━") || frame.Bell.IsZero() || !frame.Next.IsZero() {
		t.Errorf("want the row struck through, a star, a bell and then rest; bell %v, next %v\n%s", frame.Bell, frame.Next, tb.Text())
	}

	// The CPU's call has only begun to show, and the player need not wait for it.
	tb.Wait(cpuPause - showFrames*frameTime + time.Millisecond)
	tb.Press(ui.ArrowDown, ui.Enter)
	if v := viewOf(tb, 0); !v.Marked[6] {
		t.Errorf("the call was held up: %+v", v.Calls)
	}
}

func TestTheCursorLeavesACellThatTheOtherSideMarks(t *testing.T) {
	tb := nineWords(t, games.Private)
	play(t, tb, "fill a,b,c,d,tiger,f,g,h,i") // the cursor starts in the middle, and the CPU calls tiger
	if tb.Press(ui.Enter); !viewOf(tb, 0).Marked[5] {
		t.Errorf("Enter called nothing: %v", tb.Notice)
	}
}

func TestLinesThatTouchCanBeToldApart(t *testing.T) {
	tb := nineWords(t, games.Private)
	play(t, tb, "fill tiger,b,c,d,e,f,g,h,i", "call 2", "call 3", "call 4", "call 5", "call 7")
	if got, want := tb.State.(games.Recapper).Recap(0).Picture, "★ ━ ★\n┃ ╱ ·\n★ · ·"; got != want {
		t.Errorf("the picture is\n%s\nwant\n%s", got, want)
	}
	text := gametest.Text(tb.Frame(40, 17, ui.Look{}))
	for _, want := range []string{"★tiger", "━b", "┃d", "╱e"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestPhrasesWrapInTheirCell(t *testing.T) {
	for text, want := range map[string]string{
		"move the needle on this one": "move the|needle on|this one", "low-hanging fruit": "low-hanging|fruit",
		"kindergarten": "kinderg-|arten", "merry-go-round": "merry-go-|round", "부에노스아이레스": "부에노스|아이레스",
		"a phrase that has forty letters in all..": "a phrase|that has|forty lett…",
	} {
		if got := strings.Join(breakWord(text, 11, 3), "|"); got != want {
			t.Errorf("%q is broken as %q, want %q", text, got, want)
		}
	}
}

func TestEveryListFitsEverySize(t *testing.T) {
	long, _ := mustParse(t, strings.ReplaceAll(numbered(40), "w", strings.Repeat("뷁", 38)))
	for _, pack := range append(slices.Clone(builtIn()), long) {
		for _, size := range sizeOption.Choices {
			setup := gametest.NewSetup(t, Game, versusMode, games.Options{"size": size.ID}, games.Seed{})
			setup.Items = pack.Items[len(pack.Items)-len(setup.Items):]
			tb := gametest.NewTable(t, Game, setup, games.Seed{}, 0)
			for _, key := range []ui.Key{ui.Tab, ui.Enter, ui.Enter, ui.Enter} {
				tb.Press(key)
				for _, lang := range []say.Lang{say.English, say.Korean} {
					tb.Frame(80, 20, ui.Look{Lang: lang}) // fails if anything is cut off
					tb.Frame(40, 17, ui.Look{Lang: lang})
				}
				tb.Wait(versusFillTime * 6 / 10)
			}
		}
	}
}
