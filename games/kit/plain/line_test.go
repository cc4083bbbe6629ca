package plain

import (
	"testing"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"
)

func TestLine(t *testing.T) {
	for typed, want := range map[string]string{
		"  two\t\r\nwords\u00a0\u2028 ":   "two words",
		"\x1b[2Ja\a\x00\x7f\u009b":        "[2Ja",
		"a\u202eb\u2066c\u200f":           "abc",
		"\u3164\u115f\uffa0\u2800\u200b":  "",
		"e\u0301 z\u0336\u0336\u0489":     "é z",
		"\u1112\u1169\u11bc길동":            "홍길동",
		"\u1112\u200b\u1161":              "하",
		"ก\u0e49\u0e49\u0e49\u0e49":       "ก้",
		"q\u0301\u0302\u0303\u0304\u0305": "q\u0301\u0302",
		"e\u0301\u0301\u0301 ệ\u0301":     "é ệ",
		"\u0e48 a\u0e48 1\u0301 \u093f":   "a 1",
		"bad\xff\xc3 bytes":               "bad bytes",
		"♥\ufe0f\U000e0041\ue000 stays ♥": "♥ stays ♥",
	} {
		if got := Line(typed); got != want || Line(got) != got {
			t.Errorf("Line(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestLineKeepsTheMarksThatAScriptNeeds(t *testing.T) {
	for _, word := range []string{
		"ป่า", "ป้า", "น้ำ", "ที่", "किताब", "हिन्दी", "ज़ूँ", "বাংলা", "தமிழ்", "ខ្មែរ", "မြှော်", "བསྒྲུབས", "ọ̀rẹ́", "за́мок", "كِتَاب", "שָׁלוֹם",
	} {
		if word = norm.NFC.String(word); Line(word) != word {
			t.Errorf("%q becomes %q", word, Line(word))
		}
	}
}

func TestACleanLineStaysAsItIs(t *testing.T) {
	alphabet := []rune("ae ệกकெொ\u0bbe\u0301\u0302\u0323\u0336\u0e48\u0e34\u093f\u093c\u200b\u1112\u1161")
	rapid.Check(t, func(t *rapid.T) {
		if clean := Line(rapid.StringOf(rapid.SampledFrom(alphabet)).Draw(t, "typed")); Line(clean) != clean {
			t.Fatalf("%+q becomes %+q", clean, Line(clean))
		}
	})
}

func TestClip(t *testing.T) {
	for typed, want := range map[string]string{"홍길동": "홍길동", "a\u200b\u200bbc": "abc", "가나다라": "가나…"} {
		if got := Clip(typed, 3); got != want {
			t.Errorf("Clip(%q, 3) = %q, want %q", typed, got, want)
		}
	}
}
