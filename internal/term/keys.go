package term

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games/kit/ui"
)

// modifiers are the keys held with another, as the bits that xterm gives them.
type modifiers int

const (
	shiftHeld modifiers = 1 << iota
	altHeld
	ctrlHeld

	locks = 64 | 128 // Caps Lock and Num Lock, which make no difference
)

var (
	// letterKeys end a sequence that begins with Esc [ or Esc O. The small letters are rxvt's, for an arrow with a modifier.
	letterKeys = map[byte]ui.Key{
		'A': ui.ArrowUp, 'B': ui.ArrowDown, 'C': ui.ArrowRight, 'D': ui.ArrowLeft,
		'a': ui.ArrowUp, 'b': ui.ArrowDown, 'c': ui.ArrowRight, 'd': ui.ArrowLeft,
		'H': ui.Home, 'F': ui.End, 'Z': ui.BackTab,
	}

	// numberKeys stand between Esc [ and a tilde.
	numberKeys = map[string]ui.Key{
		"1": ui.Home, "7": ui.Home, "4": ui.End, "8": ui.End,
		"3": ui.Delete, "5": ui.PageUp, "6": ui.PageDown,
	}

	// codeKeys are the keys that kitty's protocol and xterm's modifyOtherKeys report by number, as they do characters.
	codeKeys = map[rune]ui.Key{
		'\r': ui.Enter, '\t': ui.Tab, ansi.BS: ui.Backspace, ansi.DEL: ui.Backspace,
		57414: ui.Enter, 57417: ui.ArrowLeft, 57418: ui.ArrowRight, 57419: ui.ArrowUp, 57420: ui.ArrowDown, // on the keypad
	}

	// altKeys are what a Mac sends, with Alt, for Option and an arrow or Backspace.
	altKeys = map[rune]ui.Key{'b': ui.ArrowLeft, 'f': ui.ArrowRight, ansi.BS: ui.Backspace, ansi.DEL: ui.Backspace}
)

// parseModifiers reads a parameter such as "5", or "5:3" for the key's release.
func parseModifiers(parameter string) (held modifiers, pressed bool) {
	if parameter == "" { // as with most keys, for which Atoi would make an error
		return 0, true
	}
	number, event, _ := strings.Cut(parameter, ":")
	n, _ := strconv.Atoi(number)
	return modifiers(max(n-1, 0)) &^ locks, event != "3"
}

// singleShift acts on a whole Esc O sequence.
func (d *decoder) singleShift(parameters string, final byte) {
	held, _ := parseModifiers(parameters[strings.LastIndexByte(parameters, ';')+1:])
	switch {
	case final >= 'a' && final <= 'd':
		d.modifiedKey(letterKeys[final], ctrlHeld)
	case final >= 'j' && final <= 'y': // a keypad in application mode: * + , - . / and the digits
		d.char(rune(final - 'p' + '0'))
	case final == 'X':
		d.char('=')
	case final == 'M':
		d.key(ui.Enter)
	default:
		d.modifiedKey(letterKeys[final], held)
	}
}

// keySequence acts on an Esc [ sequence that may be a key, given its first parameter and the others.
func (d *decoder) keySequence(first, rest string, final byte) {
	second, third, _ := strings.Cut(rest, ";")
	switch held, pressed := parseModifiers(second); {
	case !pressed:
	case final == 'u':
		d.characterCode(first, held)
	case final == '~' && first == "27":
		d.characterCode(third, held)
	case final == '~':
		d.modifiedKey(numberKeys[first], held)
	case final == '^': // rxvt
		d.modifiedKey(numberKeys[first], ctrlHeld)
	case first == "" || first == "1" && final < 'a':
		d.modifiedKey(letterKeys[final], held)
	}
}

// characterCode takes a character's number, which a colon and the number of its shifted form may follow.
func (d *decoder) characterCode(parameter string, held modifiers) {
	code, _, _ := strings.Cut(parameter, ":")
	if r, err := strconv.ParseInt(code, 10, 32); err == nil {
		d.character(rune(r), held)
	}
}

// character acts on a character that was pressed with modifiers. Most such chords mean nothing here.
func (d *decoder) character(r rune, held modifiers) {
	switch {
	case held == altHeld:
		d.modifiedKey(altKeys[r], held)
	case r == ansi.ESC && held == 0:
		d.key(ui.Esc)
	case r == '\t' && held == shiftHeld:
		d.key(ui.BackTab)
	case codeKeys[r] != "":
		d.modifiedKey(codeKeys[r], held)
	case !unicode.IsPrint(r):
	case held == 0:
		d.char(r)
	case held == shiftHeld:
		d.char(unicode.ToUpper(r))
	case held == ctrlHeld:
		// Ctrl+C is Ctrl+ㅊ on a Korean layout.
		if key := ui.Typed(r, d.at)[0].Key; len(key) == 1 && key >= "a" && key <= "z" {
			d.key("ctrl+" + key)
		}
	}
}

// modifiedKey reports a key, if there is one. Ctrl or Alt makes the keys that move or delete take a whole word.
func (d *decoder) modifiedKey(key ui.Key, held modifiers) {
	edits := key == ui.ArrowLeft || key == ui.ArrowRight || key == ui.Backspace || key == ui.Delete
	if key != "" {
		d.input(ui.Input{Key: key, ByWord: edits && (d.alt || held&(altHeld|ctrlHeld) != 0)})
	}
}
