// Package locale picks the language that a client asks for.
package locale

import (
	"strings"

	"golang.org/x/text/language"

	"arcade.host/arcade/games/kit/say"
)

var matcher = language.NewMatcher([]language.Tag{say.English: language.English, say.Korean: language.Korean})

// Match picks the language for a POSIX locale (ko_KR.UTF-8) or an Accept-Language header.
func Match(wanted string) say.Lang {
	if !strings.ContainsAny(wanted, ",;") {
		wanted, _, _ = strings.Cut(wanted, ".")
	}
	_, index := language.MatchStrings(matcher, wanted)
	return say.Lang(index)
}
