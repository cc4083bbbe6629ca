package ui

import (
	"strings"
	"unicode"

	"github.com/clipperhouse/displaywidth"
)

// asciiTwins gives every symbol that the arcade draws a stand-in one cell wide.
var asciiTwins = func() map[rune]rune {
	twins := map[rune]rune{}
	for twin, symbols := range map[rune]string{
		'-': "─━╌┄–—−▃▄", '=': "═▅▆", '|': "│┃║╎┆▏▕▌▐", '_': "▁▂",
		'+': "╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋╔╗╚╝╠╣╦╩╬±",
		'#': "█▇▓■▩▛▜▙▟", ':': "▒", '.': "░·…▖▗", '"': "▀“”", '\'': "▔▘▝‘’",
		'^': "↑▲△▴", 'v': "↓▼▽▾✓", '<': "←◀◁◂«‹", '>': "→▶▷▸»›",
		'*': "★•◆✦", 'o': "○◇☆□♡◦", 'O': "●◉◎", 'x': "×✗", '/': "╱", '\\': "╲", '~': "≈",
		'S': "♠", 'H': "♥", 'D': "♦", 'C': "♣", 'W': "₩",
	} {
		for _, symbol := range symbols {
			twins[symbol] = twin
		}
	}
	return twins
}()

// toASCII keeps letters, so that names and Korean stay readable.
func toASCII(r rune) (twin rune, known bool) {
	if r <= unicode.MaxASCII {
		return r, true
	}
	if twin, ok := asciiTwins[r]; ok {
		return twin, true
	}
	if unicode.IsLetter(r) || unicode.IsDigit(r) {
		return r, true
	}
	return '?', false
}

// runeWidth is 0 for whatever a terminal would act on rather than draw.
func runeWidth(r rune) int {
	if uint(r) < uint(len(commonWidths)) {
		return int(commonWidths[r])
	}
	return lookUpWidth(r)
}

// commonWidths reaches past the lines, blocks and suits that every frame is full of.
var commonWidths = func() (widths [0x2800]uint8) {
	for r := range widths {
		widths[r] = uint8(lookUpWidth(rune(r)))
	}
	return widths
}()

func lookUpWidth(r rune) int {
	switch {
	case r >= '가' && r <= '힣':
		return 2
	case !unicode.IsGraphic(r), unicode.IsMark(r):
		return 0
	}
	return displaywidth.Rune(r)
}

// Width is how many cells s takes.
func Width(s string) int {
	width := 0
	for _, r := range s {
		width += runeWidth(r)
	}
	return width
}

// Fit shortens s to width cells, ending in an ellipsis if anything went. It is for players' text.
func Fit(s string, width int) string {
	if Width(s) <= width {
		return s
	}
	if width < 1 {
		return ""
	}
	head, _ := splitAt(s, width-1)
	return head + "…"
}

func splitAt(s string, width int) (head, tail string) {
	for i, r := range s {
		if width -= runeWidth(r); width < 0 {
			return s[:i], s[i:]
		}
	}
	return s, ""
}

// Wrap breaks s into lines of at most width cells: at newlines, at spaces, and inside a word only if it must.
func Wrap(s string, width int) []string {
	width = max(width, 2)
	var lines []string
	for paragraph := range strings.SplitSeq(s, "\n") {
		paragraph = strings.TrimRight(paragraph, " ")
		for head, tail := splitAt(paragraph, width); tail != ""; head, tail = splitAt(paragraph, width) {
			if space := strings.LastIndexByte(head, ' '); tail[0] != ' ' && space > 0 {
				head, tail = paragraph[:space], paragraph[space:]
			}
			lines = append(lines, strings.TrimRight(head, " "))
			paragraph = strings.TrimLeft(tail, " ")
		}
		lines = append(lines, paragraph)
	}
	return lines
}
