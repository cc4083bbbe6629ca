package ui

import (
	"slices"
	"testing"
)

func TestWrap(t *testing.T) {
	for _, c := range []struct {
		text  string
		width int
		want  []string
	}{
		{"", 5, []string{""}},
		{"one two three", 7, []string{"one two", "three"}},
		{"one two three", 6, []string{"one", "two", "three"}},
		{"one   two   ", 4, []string{"one", "two"}},
		{"abcdefg", 3, []string{"abc", "def", "g"}},
		{"a\n\n  b", 5, []string{"a", "", "  b"}},
		{"가나다 라", 5, []string{"가나", "다 라"}},
		{"कखकिग", 3, []string{"कख", "किग"}},
		{"ป่าป่า", 3, []string{"ป่าป่", "า"}},
		{"가나", 0, []string{"가", "나"}},
	} {
		if got := Wrap(c.text, c.width); !slices.Equal(got, c.want) {
			t.Errorf("Wrap(%q, %d) = %q, want %q", c.text, c.width, got, c.want)
		}
	}
}

func TestFit(t *testing.T) {
	for _, c := range []struct {
		text  string
		width int
		want  string
	}{
		{"mina", 4, "mina"}, {"mina", 3, "mi…"}, {"mina", 1, "…"}, {"mina", 0, ""}, {"mina", -3, ""},
		{"홍길동", 6, "홍길동"}, {"홍길동", 5, "홍길…"}, {"홍길동", 4, "홍…"},
	} {
		if got := Fit(c.text, c.width); got != c.want {
			t.Errorf("Fit(%q, %d) = %q, want %q", c.text, c.width, got, c.want)
		}
	}
}

func TestEveryLineAndBlockHasATwin(t *testing.T) {
	for r := '─'; r <= '▟'; r++ {
		if _, known := toASCII(r); !known {
			t.Errorf("%c has none", r)
		}
	}
}

func TestEverySymbolWithATwinIsOneCellWide(t *testing.T) {
	for symbol, twin := range asciiTwins {
		if runeWidth(symbol) != 1 || twin < ' ' || twin > '~' {
			t.Errorf("%c is %d wide, and its twin is %q", symbol, runeWidth(symbol), twin)
		}
	}
}
