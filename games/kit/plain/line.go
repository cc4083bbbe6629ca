// Package plain cleans players' text once, where it enters.
package plain

import (
	"strings"
	"unicode"

	"arcade.host/arcade/games/kit/internal/marks"
)

// Line returns s as one line of visible text in composed form. Controls, direction overrides and invisible
// fillers go, and each run of space becomes one. A letter keeps the marks that its script needs, but no tower of them.
func Line(s string) string {
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !Visible(r) && !unicode.IsMark(r):
			return -1
		}
		return r
	}, strings.ToValidUTF8(s, ""))
	return strings.Join(strings.Fields(marks.Trim(visible)), " ")
}

// Visible reports whether r draws something of its own, or is the ordinary space. A mark needs a letter, so it does not.
func Visible(r rune) bool {
	const blankBraille = '\u2800'
	return unicode.IsPrint(r) && r != blankBraille &&
		!unicode.In(r, unicode.M, unicode.Other_Default_Ignorable_Code_Point)
}

// Clip is Line cut to at most limit characters, for titles and for echoing input in a message.
func Clip(s string, limit int) string {
	runes := []rune(Line(s))
	if len(runes) <= limit {
		return string(runes)
	}
	return string(runes[:limit-1]) + "…"
}
