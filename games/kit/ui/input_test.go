package ui

import (
	"slices"
	"testing"
	"time"
)

func typed(text string) (inputs []Input) {
	for _, r := range text {
		inputs = append(inputs, Typed(r, time.Time{})...)
	}
	return inputs
}

func TestTyped(t *testing.T) {
	for text, want := range map[string]string{
		"Q": "q", " ": "space", "ㅂ": "q", "ㅃ": "q", "ㅈㅁㄴㅇ": "wasd", "ㅗㅓㅏㅣ": "hjkl", "ㅄ": "qt",
		"한": "gks", "왜": "dho", "닭": "ekfr", "가": "rk", "힣": "glg", "é": "é",
		"цв": "wd", "ЙФЫ": "qas", "ё": "`", "і": "s", "ςασδ": "wasd",
	} {
		var keys, kept string
		for _, in := range typed(text) {
			keys, kept = keys+string(in.Key), kept+in.Text
		}
		if keys != want || kept != text {
			t.Errorf("%q gives the keys %q and the text %q, want the keys %q", text, keys, kept, want)
		}
	}
}

func TestField(t *testing.T) {
	press := func(keys ...Key) (inputs []Input) {
		for _, key := range keys {
			inputs = append(inputs, Input{Key: key})
		}
		return inputs
	}
	byWord := func(keys ...Key) []Input {
		inputs := press(keys...)
		for i := range inputs {
			inputs[i].ByWord = true
		}
		return inputs
	}
	paste := func(text string) []Input { return []Input{{Key: Paste, Text: text}} }
	for name, c := range map[string]struct {
		inputs []Input
		want   string
		cursor int
	}{
		"the suggestion stands":      {nil, "pat", 3},
		"typing replaces it":         {typed("홍길"), "홍길", 4},
		"an arrow keeps it":          {slices.Concat(press(ArrowLeft), typed("r")), "part", 3},
		"deleting at the ends":       {press(Delete, Backspace, Home, Backspace, Delete), "a", 0},
		"the limit":                  {slices.Concat(paste("123456789"), press(Home), typed("x")), "123456", 0},
		"a long text scrolls":        {typed("가나다라마"), "가나다라마", 7},
		"an accent joins its letter": {typed("e\u0301"), "é", 1},
		"jamo join":                  {typed("\u1112\u1161\u11ab"), "한", 2},
		"marks typed one by one":     {typed("ป่า"), "ป่า", 2},
		"no tower of marks":          {typed("ก้้้้"), "ก้", 1},
		"arrows step over marks":     {slices.Concat(typed("ป่ป้"), press(Home, ArrowRight, Delete)), "ป่", 1},
		"backspace takes one mark":   {slices.Concat(typed("ที่"), press(Backspace)), "ที", 1},
		"Russian is typed as it is":  {typed("Да"), "Да", 2},
		"left by words":              {slices.Concat(typed("a bc d"), byWord(ArrowLeft, ArrowLeft)), "a bc d", 2},
		"right by words":             {slices.Concat(typed("a bc d"), press(Home), byWord(ArrowRight, ArrowRight)), "a bc d", 4},
		"deleting words":             {slices.Concat(typed("a bc d"), byWord(Backspace), press("ctrl+w")), "a ", 2},
		"hostile text":               {paste("a\x1b\u202e\u3164\u0336b"), "ab", 2},
		"pasted lines stay apart":    {paste("a\r\nb\tc"), "a b c", 5},
	} {
		f := Field{Limit: 6}
		f.Suggest("pat")
		for _, in := range c.inputs {
			if !f.Handle(in) {
				t.Errorf("%s: %q was not taken", name, in.Key)
			}
		}
		frame := Draw(8, 1, Look{}, time.Time{}, func(c Canvas) { f.Draw(c, 0, 0, c.W, Plain) })
		if f.Value() != c.want || frame.Cursor.X != c.cursor || len(frame.Faults) > 0 {
			t.Errorf("%s: got %q with the cursor at %d, want %q and %d", name, f.Value(), frame.Cursor.X, c.want, c.cursor)
		}
	}
}

func TestRefusedLinesOfAnUnbracketedPasteStayApart(t *testing.T) {
	for pause, want := range map[time.Duration]string{0: "b c d", time.Second: "bcd"} {
		f, now := Field{Limit: 20}, time.Now()
		for _, line := range "abcd" {
			f.Handle(Typed(line, now)[0])
			if f.Handle(Input{Key: Enter, At: now}) {
				t.Error("Enter was taken")
			}
			if now = now.Add(pause); line == 'a' { // only the first is accepted
				f.Set("")
			}
		}
		if f.Value() != want {
			t.Errorf("with %v between lines: got %q, want %q", pause, f.Value(), want)
		}
	}
}
