// Package marks tells the accents, vowel signs and tone marks that a script needs from loose or piled-up ones.
package marks

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The most marks that one letter carries.
const (
	mostAccents = 2 // of those that all alphabets share, as in the Yoruba ẹ́
	mostSigns   = 3 // of a script's own, as in the Hindi ज़ूँ
	Most        = 5 // in Burmese and Tibetan, which write whole syllables that way
)

// Fits reports whether a mark may follow a text. The text must end in a letter that has
// room for the mark and lacks it, and the mark must be an accent or of the letter's script.
func Fits(text string, mark rune) bool {
	var room [2 * Most]rune
	carried := room[:0]
	letter, size := utf8.DecodeLastRuneInString(text)
	for unicode.IsMark(letter) && len(carried) < Most {
		carried, text = append(carried, letter), text[:len(text)-size]
		letter, size = utf8.DecodeLastRuneInString(text)
	}
	if !unicode.IsLetter(letter) {
		return false
	}
	for _, r := range string(norm.NFD.PropertiesString(text[len(text)-size:]).Decomposition()) {
		if unicode.IsMark(r) {
			carried = append(carried, r) // é has one already
		}
	}
	return len(carried) < limit(letter, mark) && !slices.Contains(carried, mark)
}

func limit(letter, mark rune) int {
	switch {
	case !unicode.In(mark, unicode.Mn, unicode.Mc), unicode.In(mark, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector):
		return 0
	case mark >= '\u0334' && mark <= '\u0338': // these strike the letter through
		return 0
	case mark <= '\u036f':
		return mostAccents
	case mark>>8 != letter>>8: // Unicode keeps a script's letters and signs in one run of 256
		return 0
	case unicode.In(mark, unicode.Myanmar, unicode.Tibetan):
		return Most
	}
	return mostSigns
}

// Trim returns s in composed form, without the marks that do not fit.
func Trim(s string) string {
	var kept strings.Builder
	for _, r := range norm.NFC.String(s) {
		if !unicode.IsMark(r) || Fits(kept.String(), r) {
			kept.WriteRune(r)
		}
	}
	return norm.NFC.String(kept.String())
}
