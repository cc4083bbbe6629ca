package ui

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"arcade.host/arcade/games/kit/plain"
)

// Field is one line of text being typed.
type Field struct {
	Limit     int // characters; more are not taken
	runes     []rune
	at        int
	suggested bool
}

// Value is the text so far.
func (f *Field) Value() string { return string(f.runes) }

// Set replaces the text.
func (f *Field) Set(s string) {
	f.runes = []rune(s)
	f.at, f.suggested = len(f.runes), false
}

// Suggest fills in a text that the first typed character replaces.
func (f *Field) Suggest(s string) {
	f.Set(s)
	f.suggested = s != ""
}

// Handle edits the text and reports whether the input was the field's. Every character is.
func (f *Field) Handle(in Input) bool {
	switch {
	case in.IsChar() || in.Key == Paste:
		f.insert(in.Text)
	case in.Key == Backspace:
		from := max(f.at-1, 0)
		f.runes, f.at = slices.Delete(f.runes, from, f.at), from
	case in.Key == Delete:
		f.runes = slices.Delete(f.runes, f.at, min(f.at+1, len(f.runes)))
	case in.Key == ArrowLeft:
		f.at = max(f.at-1, 0)
	case in.Key == ArrowRight:
		f.at = min(f.at+1, len(f.runes))
	case in.Key == Home || in.Key == "ctrl+a":
		f.at = 0
	case in.Key == End || in.Key == "ctrl+e":
		f.at = len(f.runes)
	case in.Key == "ctrl+u":
		f.Set("")
	default:
		return false
	}
	f.suggested = false
	return true
}

// breaksToSpaces keeps the words of a pasted text apart.
var breaksToSpaces = strings.NewReplacer("\r\n", " ", "\r", " ", "\n", " ", "\t", " ")

func (f *Field) insert(text string) {
	if f.suggested {
		f.Set("")
	}
	text = breaksToSpaces.Replace(text)
	// Composing with what stands before the cursor joins accents and jamo that arrive one by one.
	head := slices.DeleteFunc([]rune(norm.NFC.String(string(f.runes[:f.at])+text)),
		func(r rune) bool { return !plain.Visible(r) })
	tail := f.runes[f.at:]
	head = head[:min(len(head), max(f.Limit-len(tail), f.at))]
	f.runes, f.at = slices.Concat(head, tail), len(head)
}

// Draw shows the text in width cells from (x, y), with the real cursor at the insertion point.
func (f *Field) Draw(c Canvas, x, y, width int, style Style) {
	if f.suggested {
		style = style.Underline()
	}
	cursor := Width(string(f.runes[:f.at]))
	line := c.Sub(Rect{x, y, width, 1}).Scrolled(max(cursor-width+1, 0), 0)
	line.Put(0, 0, f.Value(), style)
	line.Cursor(cursor, 0)
}
