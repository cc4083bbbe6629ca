package ui

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"arcade.host/arcade/games/kit/say"
)

func TestDrawing(t *testing.T) {
	for name, c := range map[string]struct {
		look   Look
		draw   func(Canvas)
		want   string
		faults int
	}{
		"wide letters take two cells":        {draw: func(c Canvas) { c.Put(c.Put(0, 0, "한글", Plain), 0, "!", Plain) }, want: "한글!"},
		"over a wide letter's head":          {draw: func(c Canvas) { c.Put(0, 0, "한글", Plain); c.Set(0, 0, 'x', Plain) }, want: "x 글"},
		"over a wide letter's tail":          {draw: func(c Canvas) { c.Put(0, 0, "한글", Plain); c.Set(1, 0, 'x', Plain) }, want: " x글"},
		"across two wide letters":            {draw: func(c Canvas) { c.Put(0, 0, "한글!", Plain); c.Set(1, 0, '가', Plain) }, want: " 가 !"},
		"half a letter at the edge":          {draw: func(c Canvas) { c.Put(3, 0, "한글", Plain) }, want: "   한", faults: 1},
		"outside a part":                     {draw: func(c Canvas) { c.Sub(Rect{1, 0, 2, 1}).Put(-1, 0, "abcd", Plain) }, want: " bc", faults: 1},
		"a fill between wide letters":        {draw: func(c Canvas) { c.Put(0, 0, "한글판", Plain); c.Fill(Rect{1, 0, 2, 1}, 'x', Plain) }, want: " xx 판"},
		"a fill past the edge":               {draw: func(c Canvas) { c.Fill(Rect{4, 0, 3, 1}, 'x', Plain) }, want: "    xx", faults: 1},
		"scrolled":                           {draw: func(c Canvas) { c.Scrolled(2, 0).Put(0, 0, "abcdefghij", Plain) }, want: "cdefgh"},
		"controls and loose marks are inert": {draw: func(c Canvas) { c.Put(0, 0, "a\x1b\n\u202e\u0301\u009bb", Plain) }, want: "ab"},
		"marks share their letter's cell":    {draw: func(c Canvas) { c.Put(0, 0, "ọ̀ọ̀ọ̀ọ̀ọ̀ọ̀", Plain) }, want: "ọ̀ọ̀ọ̀ọ̀ọ̀ọ̀"},
		"a tower of marks is cut down":       {draw: func(c Canvas) { c.Put(0, 0, "q\u0301\u0302\u0303\u0304", Plain) }, want: "q\u0301\u0302"},
		"marks go with their letter":         {draw: func(c Canvas) { c.Put(0, 0, "ป่า", Plain); c.Set(0, 0, 'x', Plain) }, want: "xา"},
		"marks of a letter cut off": {draw: func(c Canvas) {
			c.Put(0, 0, "x", Plain)
			c.Sub(Rect{1, 0, 5, 1}).Scrolled(1, 0).Put(0, 0, "ป่า", Plain)
		}, want: "xา"},
		"the column is set after Hindi": {look: Look{ASCII: true}, draw: func(c Canvas) { c.Put(0, 0, "किताब│", Plain) }, want: "किताब\x1b[6G|"},
		"ASCII keeps letters":           {look: Look{ASCII: true}, draw: func(c Canvas) { c.Put(0, 0, "★₩한é", Plain) }, want: "*W한é"},
		"a symbol with no twin":         {look: Look{ASCII: true}, draw: func(c Canvas) { c.Put(0, 0, "☃", Plain) }, want: "?", faults: 1},
		"no colour keeps bold":          {draw: func(c Canvas) { c.Put(0, 0, "a", Red.Bold().On(Blue)) }, want: "\x1b[0;1ma\x1b[m"},
		"16 colours on light are not brightened": {
			look: Look{Depth: Colors16, Theme: Light}, draw: func(c Canvas) { c.Put(0, 0, "a", Gold.Bold()) }, want: "\x1b[0;33ma\x1b[m",
		},
		"dimmed": {
			look: Look{Depth: Colors16}, draw: func(c Canvas) { c.Put(0, 0, "a b ", Red.Bold().On(Blue)); c.Dim() }, want: "\x1b[0;90ma b\x1b[m",
		},
		"hints give way, but not the last": {
			draw: func(c Canvas) { c.Hints(0, []Hint{{"a", say.Raw("first")}, {"q", say.Raw("go")}}, 1) }, want: "\x1b[0;1mq \x1b[0mgo",
		},
	} {
		if frame := Draw(6, 1, c.look, time.Time{}, c.draw); frame.String() != c.want || len(frame.Faults) != c.faults {
			t.Errorf("%s: got %q with faults %q, want %q", name, frame.String(), frame.Faults, c.want)
		}
	}
}

func TestARedrawnFrameIsTheSameAsAFreshOne(t *testing.T) {
	var frame Frame
	rapid.Check(t, func(t *rapid.T) {
		w, h := rapid.IntRange(2, 4).Draw(t, "w"), rapid.IntRange(1, 2).Draw(t, "h")
		look := Look{Depth: Depth(rapid.IntRange(0, int(TrueColor)).Draw(t, "depth")), Theme: Theme(rapid.IntRange(0, 1).Draw(t, "theme"))}
		for range 20 {
			x, text := rapid.IntRange(0, 2).Draw(t, "x"), rapid.SampledFrom([]string{"a", "ab", "ba", "한", " ", "ป่", "ป้"}).Draw(t, "text")
			style := rapid.SampledFrom([]Style{Plain, Plain.Bold(), Red.Ink(), Plain.On(Red)}).Draw(t, "style")
			draw := func(c Canvas) { c.Zone(Rect{W: c.Put(x, 0, text, style), H: 1}, x) }
			frame.Redraw(w, h, look, time.Time{}, draw)
			if fresh := Draw(w, h, look, time.Time{}, draw); frame.String() != fresh.String() || !slices.Equal(frame.zones, fresh.zones) {
				t.Fatalf("got %q and %v, want %q and %v", frame, frame.zones, fresh, fresh.zones)
			}
		}
	})
}

func TestThePaletteHoldsThousandsOfColours(t *testing.T) {
	var ink, ground Color
	for rgb := range uint32(1000) {
		ink, ground = ground, NewFixedColor(rgb, 0)
	}
	frame := Draw(1, 1, Look{Depth: TrueColor}, time.Time{}, func(c Canvas) { c.Set(0, 0, 'a', ink.Ink().On(ground)) })
	if want := "\x1b[0;38;2;0;3;230;48;2;0;3;231ma\x1b[m"; frame.String() != want || NewFixedColor(999, 0) != ground {
		t.Errorf("got %q, want %q, and one Color for the same shades", frame, want)
	}
}

func TestAim(t *testing.T) {
	frame := Draw(10, 3, Look{}, time.Time{}, func(c Canvas) {
		c.Button(c.Bounds(), "x")
		c.Modal()
		c.Sub(Rect{2, 1, 5, 1}).Zone(Rect{1, 0, 9, 1}, 7)
		c.Button(Rect{5, 1, 1, 1}, Enter)
	})
	for at, want := range map[Point]Input{{4, 1}: {Key: Click, Zone: 7, X: 1}, {5, 1}: {Key: Enter}, {7, 1}: {}, {0, 0}: {}} {
		if got, hit := frame.Aim(Input{X: at.X, Y: at.Y}); got != want || hit != (want.Key != "") {
			t.Errorf("a click at %v is %+v, want %+v", at, got, want)
		}
	}
}
