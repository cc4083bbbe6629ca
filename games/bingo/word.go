package bingo

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

const (
	maxWordLength = 40 // characters
	spellingMark  = " = "
)

var (
	errEmpty    = say.No("A cell needs a word.", "칸에 넣을 낱말을 입력하세요.")
	errTooLong  = say.No("“%s” is over %d characters.", "“%s”: %d자까지만 쓸 수 있습니다.")
	errComma    = say.No("“%s” has a comma in it.", "“%s”: 낱말에 쉼표를 쓸 수 없습니다.")
	errRepeated = say.No("“%s” is already in cell %d.", "“%s”: 이미 %d번 칸에 있습니다.")
)

// word is the spellings of one word, such as tiger and 호랑이. The first is its name in views.
type word []string

func (w word) String() string { return strings.Join(w, spellingMark) }

// in is the spelling for a language: the first in Hangul for Korean, and the first that is not for English.
func (w word) in(lang say.Lang) string {
	i := slices.IndexFunc(w, func(s string) bool { return hasHangul(s) == (lang == say.Korean) })
	return w[max(i, 0)]
}

// within is the spelling for a language, or if that needs more room, one in figures: 48 for forty-eight.
func (w word) within(lang say.Lang, room int) string {
	spelling := w.in(lang)
	if ui.Width(spelling) > room {
		if i := slices.IndexFunc(w, func(s string) bool { return !strings.ContainsFunc(s, unicode.IsLetter) }); i >= 0 {
			return w[i]
		}
	}
	return spelling
}

func hasHangul(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return unicode.Is(unicode.Hangul, r) })
}

// key is the same for all the ways to write a clean spelling.
func key(spelling string) string {
	if !strings.ContainsFunc(spelling, func(r rune) bool { return r > unicode.MaxASCII && (r < '가' || r > '힣') }) {
		return strings.ToLower(spelling) // the same, without the garbage
	}
	return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(spelling)))
}

// cleanSpelling returns a player's text as it may stand on a board, or a refusal.
func cleanSpelling(text string) (string, error) {
	text = plain.Line(text)
	switch {
	case text == "":
		return "", errEmpty
	case strings.Contains(key(text), ","):
		return "", errComma.F(plain.Clip(text, 10))
	case utf8.RuneCountInString(text) > maxWordLength:
		return "", errTooLong.F(plain.Clip(text, 10), maxWordLength)
	}
	return text, nil
}

// withoutMarks drops what the first rules dropped from a move: invisible characters, and every
// mark that does not compose with its letter.
func withoutMarks(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsMark(r) || !unicode.IsPrint(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, norm.NFC.String(strings.ToValidUTF8(text, "")))
}

func names(pool []word) []string {
	all := make([]string, len(pool))
	for i, w := range pool {
		all[i] = w[0]
	}
	return all
}
