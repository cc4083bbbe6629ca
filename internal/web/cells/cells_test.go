package cells

import (
	"bytes"
	"encoding/json"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

var sample = Draw(30, 5, say.English, func(c ui.Canvas) {
	c.Put(8, 1, "가나▀", ui.Red.Bold())
	c.Put(20, 2, "<", ui.Green.Ink().Reverse())
	c.Put(8, 3, "e\u0301 x", ui.Plain.Underline())
})

func TestRunsFollowTheCanvas(t *testing.T) {
	got, err := json.Marshal(sample)
	want := `[[],[[8,2,"가나","ff5f6d","","b"],[12,1,"▀","ff5f6d","","b"]],[[20,1,"\u003c","14141c","5af78e",""]],[[8,1,"` + "e\u0301" + ` x","e8e6f5","","u"]],[]]`
	if err != nil || string(got) != want {
		t.Errorf("got  %s, %v\nwant %s", got, err, want)
	}
}

func TestAnSVGFollowsTheCanvas(t *testing.T) {
	svg := string(sample.TrimmedSVG())
	for _, want := range []string{
		`viewBox="80 20 130 60"`,
		`<path fill="#5af78e" d="M200 40h10v20h-10z"/>`,
		`<path fill="#ff5f6d" d="M120 20h5v10h-5zM125 20h5v10h-5z"/>`,
		`<text x="90" y="35" fill="#ff5f6d" class="b">가</text>`,
		`<text x="205" y="55" fill="#14141c">&lt;</text>`,
	} {
		if !strings.Contains(svg, want) {
			t.Errorf("no %s in %s", want, svg)
		}
	}
}

func TestAPNGDrawsWhatItsFontLacks(t *testing.T) {
	seen := map[string]string{}
	for _, character := range []string{"A", "★", "민", "밈", "믠", "漢"} {
		encoded, err := PNG(nil, Draw(2, 1, say.English, func(c ui.Canvas) { c.Put(0, 0, character, ui.Plain) }))
		if err != nil {
			t.Fatal(err)
		}
		if other, same := seen[string(encoded)]; same {
			t.Errorf("%s looks like %s", character, other)
		}
		seen[string(encoded)] = character
	}
}

func TestAPNGHasThePictureInItsMiddle(t *testing.T) {
	encoded, err := PNG(sample, Draw(9, 9, say.English, func(c ui.Canvas) { c.Set(7, 2, '█', ui.Red.Ink()) }))
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(encoded))
	if err != nil {
		t.Fatal(err)
	}
	if size, middle := img.Bounds().Size(), img.At(600, 375); size.X != pngWidth || size.Y != pngHeight || middle != (color.RGBA{0xff, 0x5f, 0x6d, 0xff}) {
		t.Errorf("it is %v, with %v in the middle", size, middle)
	}
}

func TestEverySyllableStaysInItsSquare(t *testing.T) {
	for r := '가'; r <= '힣'; r++ {
		for _, polygon := range outlineOf(r) {
			for _, p := range polygon {
				if !(p.x >= 0 && p.x <= 1 && p.y >= 0 && p.y <= 1) {
					t.Fatalf("%c reaches %v", r, p)
				}
			}
		}
	}
}
