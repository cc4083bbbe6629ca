package term

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games/kit/ui"
)

// The questions put to a terminal. Nothing waits for the answers.
const (
	askGround = "\x1b]11;?\x1b\\"

	// askWidth draws four symbols whose width Unicode leaves open, and asks where the cursor ended up.
	// It uses the second row, because a report from the first looks like F3.
	askWidth     = "\x1b[" + probeRow + "H─♠→★\x1b[6n"
	probeRow     = "2"
	narrowColumn = 5
	widestColumn = 9 // a terminal that goes further has drawn the symbols' twelve bytes one by one
)

// Receipt is sent back at the head of the frame that shows all the input before it. No terminal sends it:
// it lets a program that times keys tell their answers from the frames of an animation.
const Receipt = "\x1b[" + receiptParameters + "n"

const receiptParameters = "?77"

type receiptMsg struct{}

// controlSequence acts on a whole Esc [ sequence.
func (d *decoder) controlSequence(parameters string, final byte) {
	first, rest, _ := strings.Cut(parameters, ";")
	switch {
	case final == '~' && first == "200":
		d.enter(inPaste)
	case final == 'M':
		var button, x, y int
		if _, err := fmt.Sscanf(parameters, "<%d;%d;%d", &button, &x, &y); err == nil {
			d.mouse(button, x, y)
		}
	case final == 'R' && first == probeRow:
		if column, err := strconv.Atoi(rest); err == nil {
			d.learn(LookMsg{Light: d.look.Light, Wide: column > narrowColumn, NotUTF8: column > widestColumn})
		}
	case final == 'n' && parameters == receiptParameters:
		d.out = append(d.out, receiptMsg{})
	default:
		d.keySequence(first, rest, final)
	}
}

var mouseKeys = map[int]ui.Key{0: ui.Click, 64: ui.WheelUp, 65: ui.WheelDown}

// mouse takes a press at a column and row that count from 1.
func (d *decoder) mouse(button, x, y int) {
	const modifiers = 4 | 8 | 16
	if key, ok := mouseKeys[button&^modifiers]; ok && x >= 1 && x <= maxWidth && y >= 1 && y <= maxHeight {
		d.input(ui.Input{Key: key, X: x - 1, Y: y - 1})
	}
}

// reply acts on a command string from the terminal. Only the colour of its ground is of interest.
func (d *decoder) reply(text string) {
	spec, ok := strings.CutPrefix(text, "]11;")
	if !ok {
		return
	}
	if ground := ansi.XParseColor(spec); ground != nil {
		r, g, b, _ := ground.RGBA()
		brightness := (299*r + 587*g + 114*b) / 1000
		d.learn(LookMsg{Light: brightness > 0x7fff, Wide: d.look.Wide, NotUTF8: d.look.NotUTF8})
	}
}

func (d *decoder) learn(look LookMsg) {
	if look != d.look {
		d.look = look
		d.out = append(d.out, look)
	}
}
