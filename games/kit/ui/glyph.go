package ui

import (
	"cmp"
	"math/bits"
	"strings"
	"unicode"

	"github.com/clipperhouse/displaywidth"
)

// asciiTwins gives each symbol that a game may draw an ASCII character to take its place. All are one cell wide.
var asciiTwins = func() map[rune]rune {
	twins := map[rune]rune{}
	for twin, symbols := range map[rune]string{
		'-': "─━╌╍┄┅┈┉╴╶╸╺╼╾–—−▃▄▬▭", '=': "═▅▆≡", '_': "▁▂␣", '~': "≈∼∿≋",
		'|': "│┃║╎╏┆┇┊┋╵╷╹╻╽╿▏▎▍▌▐▕▮▯¦‖↕⇅", '/': "╱▞◢◤÷↗↙", '\\': "╲▚◣◥↖↘",
		'+': "±✚✛✜†‡⊕⊞", '#': "█▉▊▋▇▓■▣▤▥▦▧▨▩▛▜▙▟◼♯⚒", ':': "▒⋮∷", '.': "░·…▖▗∙⋅⋯▫",
		'"': "▀“”„″", '\'': "▔▘▝‘’′°", '(': "◖◜◟", ')': "◗◝◞", '[': "⟦", ']': "⟧",
		'^': "↑▲△▴▵⇑⇧⬆↟↥⌂", 'v': "↓▼▽▾▿⇓⇩⬇↡↧✓✔√",
		'<': "←◀◁◂◃◄«‹⇐⇦⬅↞↤↩↵⏎⌫❮⟨≤", '>': "→▶▷▸▹►»›⇒⇨➡↔⇄⇆➜➤↠↦↪↳❯⟩≥",
		'*': "★•◆✦✧✩✪✭✯✱✳✴✶✷✸✹✺✻✽✿❀❄❖◈▪⋆∗※☀☼", 'o': "○◇☆□♡◦◌◯◊◻▢♢♤♧☐◔⬡",
		'O': "●◉◎◍◐◑◒◓◕⊙⬢⬤", 'x': "×✗✘✕✖╳⊗☒☠⚔", '@': "☺☻↺↻⟲⟳⚙", '!': "‼⚠¡↯", '?': "¿",
		'S': "♠", 'H': "♥❤", 'D': "♦", 'C': "♣", 'W': "₩", 'F': "⚑⚐", 'd': "♩♪♫♬", 'b': "♭", '8': "∞", 'c': "©¢",
		'K': "♔♚", 'Q': "♕♛", 'R': "♖♜", 'B': "♗♝", 'N': "♘♞", 'P': "♙♟",
		'1': "⚀¹①", '2': "⚁²②", '3': "⚂³③", '4': "⚃④", '5': "⚄⑤", '6': "⚅⑥",
	} {
		for _, symbol := range symbols {
			twins[symbol] = twin
		}
	}
	for r := '─'; r <= '╿'; r++ { // the other box-drawing characters are corners and crossings
		twins[r] = cmp.Or(twins[r], '+')
	}
	for r := '⠁'; r <= '⣿'; r++ { // Braille patterns, which serve as small pixels
		twins[r] = rune(" ...:::##"[bits.OnesCount8(uint8(r))])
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
	if unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) {
		return r, true
	}
	return '?', false
}

// runeWidth is 0 for a mark that sits on its letter, and for whatever a terminal would act on rather than draw.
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
	case unicode.Is(unicode.Mc, r): // a vowel sign beside its letter, as in कि
		return 1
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

// splitAt cuts s after at most width cells. A letter keeps its marks, unless they alone are wider than that.
func splitAt(s string, width int) (head, tail string) {
	for i, r := range s {
		if width -= runeWidth(r); width >= 0 {
			continue
		}
		if unicode.IsMark(r) {
			if letter := strings.LastIndexFunc(s[:i], func(r rune) bool { return !unicode.IsMark(r) }); letter > 0 {
				i = letter
			}
		}
		return s[:i], s[i:]
	}
	return s, ""
}

// Wrap breaks s into lines of at most width cells: at newlines, at spaces, and inside a word only if it must.
func Wrap(s string, width int) []string {
	return appendWrapped(make([]string, 0, 4), s, max(width, 2)) // once this is inlined, a few lines stay on the caller's stack
}

func appendWrapped(lines []string, s string, width int) []string {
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
