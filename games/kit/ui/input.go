package ui

import (
	"cmp"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Key names a key: one of the constants, "ctrl+" and a letter, or the character itself in lower case.
type Key string

// The keys that are not characters.
const (
	ArrowUp    Key = "up"
	ArrowDown  Key = "down"
	ArrowLeft  Key = "left"
	ArrowRight Key = "right"
	Enter      Key = "enter"
	Space      Key = "space"
	Esc        Key = "esc"
	Tab        Key = "tab"
	BackTab    Key = "shift+tab"
	Backspace  Key = "backspace"
	Delete     Key = "delete"
	Home       Key = "home"
	End        Key = "end"
	PageUp     Key = "pgup"
	PageDown   Key = "pgdown"
	Click      Key = "click"
	WheelUp    Key = "wheelup"
	WheelDown  Key = "wheeldown"
	Paste      Key = "paste"
)

// Dir is a direction, or 0 for none.
type Dir uint8

// The directions.
const (
	Up Dir = iota + 1
	Down
	Left
	Right
)

// Step is the direction as a change of column and row.
func (d Dir) Step() (dx, dy int) {
	step := [...]Point{Up: {0, -1}, Down: {0, 1}, Left: {-1, 0}, Right: {1, 0}}[d]
	return step.X, step.Y
}

// Input is one key press, click or paste.
type Input struct {
	Key  Key
	Dir  Dir    // set for the arrows, WASD, hjkl and the player's own direction keys
	Text string // what a text field takes from it: the character as typed, or the whole paste
	// ByWord is set if Ctrl or Alt was held with an arrow, Backspace or Delete. A text field then takes a whole word.
	ByWord bool
	Zone   int // of a click
	X, Y   int // of a click, inside its zone
	At     time.Time
}

// Chooses reports whether the input is Enter or Space.
func (in Input) Chooses() bool { return in.Key == Enter || in.Key == Space }

// Backs reports whether the input is Esc or q.
func (in Input) Backs() bool { return in.Key == Esc || in.Key == "q" }

// IsChar reports whether the input came from a character key.
func (in Input) IsChar() bool { return in.Key == Space || utf8.RuneCountInString(string(in.Key)) == 1 }

// Typed returns the inputs that one typed character stands for. Hangul, Cyrillic and Greek give the
// keys that were pressed for them, so that a layout left on still plays; only the first carries the Text.
func Typed(r rune, at time.Time) []Input {
	if r == ' ' {
		return []Input{{Key: Space, Text: " ", At: at}}
	}
	var inputs []Input
	for _, key := range keysFor(unicode.ToLower(r)) {
		inputs = append(inputs, Input{Key: Key(key), At: at})
	}
	inputs[0].Text = string(r)
	return inputs
}

// The keys of each jamo on the standard two-set keyboard, in Unicode's order.
var (
	jamoKeys    = strings.Fields("r r rt s sw sg e e f fr fa fq ft fx fv fg a q q qt t t d w w c z x v g")
	initialKeys = strings.Fields("r r s e e f a q q t t d w w c z x v g")
	vowelKeys   = strings.Fields("k o i o j p u p h hk ho hl y n nj np nl b m ml l")
	finalKeys   = strings.Split(" r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g", " ")
)

// layouts gives, for the letters of other keyboard layouts, what the same key reads on a US one.
var layouts = func() map[rune]string {
	keys := map[rune]string{}
	for letters, latin := range map[string]string{
		"йцукенгшщзхъфывапролджэячсмитьбюё": "qwertyuiop[]asdfghjkl;'zxcvbnm,.`", // Russian
		"іїєў": "s]'o", // where Ukrainian and Belarusian differ
		"ςερτυθιοπασδφγηξκλζχψωβνμ": "wertyuiopasdfghjklzxcvbnm", // Greek
	} {
		for i, letter := range []rune(letters) {
			keys[letter] = latin[i : i+1]
		}
	}
	return keys
}()

func keysFor(r rune) string {
	switch {
	case r >= 'ㄱ' && r <= 'ㅎ':
		return jamoKeys[r-'ㄱ']
	case r >= 'ㅏ' && r <= 'ㅣ':
		return vowelKeys[r-'ㅏ']
	case r >= '가' && r <= '힣':
		n, vowels, finals := int(r-'가'), len(vowelKeys), len(finalKeys)
		return initialKeys[n/finals/vowels] + vowelKeys[n/finals%vowels] + finalKeys[n%finals]
	}
	return cmp.Or(layouts[r], string(r))
}

// Dir is the direction that a key stands for, unless the player has chosen other keys. A screen reads Input.Dir.
func (k Key) Dir() Dir {
	switch k {
	case ArrowUp, "w", "k":
		return Up
	case ArrowDown, "s", "j":
		return Down
	case ArrowLeft, "a", "h":
		return Left
	case ArrowRight, "d", "l":
		return Right
	}
	return 0
}
