package ui

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"arcade.host/arcade/games/kit/internal/marks"
	"arcade.host/arcade/games/kit/plain"
)

// Field is one line of text being typed.
type Field struct {
	Limit     int // characters; more are not taken
	runes     []rune
	at        int
	suggested bool
	enteredAt time.Time // when Enter was pressed on this text, if that was the latest input
}

// pasteGap is less time than anyone takes between Enter and the next key.
const pasteGap = 30 * time.Millisecond

// Value is the text so far.
func (f *Field) Value() string { return string(f.runes) }

// Set replaces the text.
func (f *Field) Set(s string) {
	f.runes = []rune(s)
	f.at, f.suggested, f.enteredAt = len(f.runes), false, time.Time{}
}

// Suggest fills in a text that the first typed character replaces.
func (f *Field) Suggest(s string) {
	f.Set(s)
	f.suggested = s != ""
}

// Handle edits the text and reports whether the input was the field's. Every character is.
func (f *Field) Handle(in Input) bool {
	entered := f.enteredAt
	f.enteredAt = time.Time{}
	switch {
	case in.Key == Enter:
		f.enteredAt = in.At
		return false
	case in.IsChar() || in.Key == Paste:
		// Some terminals paste as if typing. A line that was refused is still here, and the next must not run into it.
		if len(f.runes) > 0 && !entered.IsZero() && in.At.Sub(entered) < pasteGap {
			f.insert(" ")
		}
		f.insert(in.Text)
	case in.Key == Backspace && !in.ByWord:
		f.cut(max(f.at-1, 0), f.at) // a mark goes before its letter does, as it was typed after it
	case in.Key == Backspace, in.Key == "ctrl+w":
		f.cut(f.before(true), f.at)
	case in.Key == Delete:
		f.cut(f.at, f.after(in.ByWord))
	case in.Key == ArrowLeft:
		f.at = f.before(in.ByWord)
	case in.Key == ArrowRight:
		f.at = f.after(in.ByWord)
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

func (f *Field) cut(from, to int) { f.runes, f.at = slices.Delete(f.runes, from, to), from }

// before is the start of the letter or word before the cursor.
func (f *Field) before(byWord bool) int {
	at := max(f.at-1, 0)
	for at > 0 && (unicode.IsMark(f.runes[at]) || byWord && (f.runes[at] == ' ' || f.runes[at-1] != ' ')) {
		at--
	}
	return at
}

// after is the end of the letter or word after the cursor.
func (f *Field) after(byWord bool) int {
	at := min(f.at+1, len(f.runes))
	for at < len(f.runes) && (unicode.IsMark(f.runes[at]) || byWord && (f.runes[at] != ' ' || f.runes[at-1] == ' ')) {
		at++
	}
	return at
}

// breaksToSpaces keeps the words of a pasted text apart.
var breaksToSpaces = strings.NewReplacer("\r\n", " ", "\r", " ", "\n", " ", "\t", " ")

func (f *Field) insert(text string) {
	if f.suggested {
		f.Set("")
	}
	typed := slices.DeleteFunc([]rune(breaksToSpaces.Replace(text)), func(r rune) bool { return !plain.Visible(r) && !unicode.IsMark(r) })
	// Composing with what stands before the cursor joins accents and jamo that arrive one by one.
	head := []rune(marks.Trim(string(f.runes[:f.at]) + string(typed)))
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
