package ui

import (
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
