package term

import (
	"cmp"
	"strings"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/locale"
)

// Env is the few variables of a client's environment that bear on what it is shown.
type Env struct {
	all, messages, ctype, lang string
	colorTerm, noColor         string
}

// Set records a variable, if it is one of the few.
func (e *Env) Set(name, value string) {
	switch name {
	case "LC_ALL":
		e.all = value
	case "LC_MESSAGES":
		e.messages = value
	case "LC_CTYPE":
		e.ctype = value
	case "LANG":
		e.lang = value
	case "COLORTERM":
		e.colorTerm = strings.ToLower(value)
	case "NO_COLOR":
		e.noColor = value
	}
}

// Lang is the client's language. A terminal in another encoding than UTF-8 could not show our Korean.
func (e Env) Lang() say.Lang {
	wanted := cmp.Or(e.all, e.messages, e.lang)
	if wanted == "" || !e.utf8() {
		return say.English
	}
	return locale.Match(wanted)
}

// utf8 is true unless the locale says otherwise, since many clients send none.
func (e Env) utf8() bool {
	name := strings.ToLower(cmp.Or(e.all, e.ctype, e.lang))
	if _, encoding, named := strings.Cut(name, "."); named {
		return strings.HasPrefix(encoding, "utf")
	}
	return name != "c" && name != "posix"
}
