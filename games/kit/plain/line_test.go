package plain

import "testing"

func TestLine(t *testing.T) {
	for typed, want := range map[string]string{
		"  two\t\r\nwords\u00a0\u2028 ":   "two words",
		"\x1b[2Ja\a\x00\x7f\u009b":        "[2Ja",
		"a\u202eb\u2066c\u200f":           "abc",
		"\u3164\u115f\uffa0\u2800\u200b":  "",
		"e\u0301 z\u0336\u0336\u0489":     "é z",
		"\u1112\u1169\u11bc길동":            "홍길동",
		"\u1112\u200b\u1161":              "하",
		"bad\xff\xc3 bytes":               "bad bytes",
		"♥\ufe0f\U000e0041\ue000 stays ♥": "♥ stays ♥",
	} {
		if got := Line(typed); got != want || Line(got) != got {
			t.Errorf("Line(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestClip(t *testing.T) {
	for typed, want := range map[string]string{"홍길동": "홍길동", "a\u200b\u200bbc": "abc", "가나다라": "가나…"} {
		if got := Clip(typed, 3); got != want {
			t.Errorf("Clip(%q, 3) = %q, want %q", typed, got, want)
		}
	}
}
