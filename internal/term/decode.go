package term

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games/kit/ui"
)

// state is what the decoder is in the middle of.
type state uint8

const (
	ground      state = iota
	inRune            // a character of several bytes
	afterEsc          // Esc
	afterSS3          // Esc O
	inCSI             // Esc [
	afterOpener       // Esc ], Esc P or Esc _: a terminal's reply, or two keys
	inReply
	inOldMouse // Esc [ M, and three bytes
	inLinuxKey // Esc [ [, and one byte
	inPaste
)

// decoder turns a terminal's bytes into messages. It takes one byte at a time,
// so where the network cut the stream makes no difference.
//
// The arcade has no Alt keys: Esc and a letter are two keys, however close together.
type decoder struct {
	state   state
	held    []byte // of the thing under way
	tooLong bool   // held is not all of it
	endSeen int    // bytes of a paste's end marker
	afterCR bool
	at      time.Time // when the latest bytes arrived
	look    LookMsg
	out     []tea.Msg
}

// feed decodes bytes that arrived at one moment.
func (d *decoder) feed(data []byte, at time.Time) []tea.Msg {
	d.at = at
	for _, b := range data {
		d.step(b)
	}
	return d.take()
}

// deadline is when to give up on the thing under way; zero if there is none.
func (d *decoder) deadline() time.Time {
	switch d.state {
	case ground:
		return time.Time{}
	case afterEsc:
		return d.at.Add(escapePause)
	case inPaste:
		return d.at.Add(pastePause)
	}
	return d.at.Add(sequencePause)
}

// giveUp ends the thing under way. What a person could have typed counts as keys, and the rest is dropped.
func (d *decoder) giveUp() []tea.Msg {
	switch {
	case d.state == afterEsc:
		d.key(ui.Esc)
	case d.state == afterSS3:
		d.escThen('O')
	case d.state == afterOpener:
		d.escThen(d.held[0])
	case d.state == inCSI && len(d.held) == 0:
		d.escThen('[')
	case d.state == inPaste && d.tooLong:
		d.out = append(d.out, LongPasteMsg{})
	}
	d.enter(ground)
	return d.take()
}

func (d *decoder) step(b byte) {
	switch d.state {
	case ground:
		d.begin(b)
	case inRune:
		d.continueRune(b)
	case afterEsc:
		d.continueEsc(b)
	case afterSS3:
		d.continueSS3(b)
	case inCSI:
		d.continueCSI(b)
	case afterOpener:
		d.continueOpener(b)
	case inReply:
		d.continueReply(b)
	case inOldMouse:
		if d.held = append(d.held, b); len(d.held) == 3 {
			const offset = ' '
			d.mouse(int(d.held[0])-offset, int(d.held[1])-offset, int(d.held[2])-offset)
			d.enter(ground)
		}
	case inLinuxKey:
		d.enter(ground)
	case inPaste:
		d.continuePaste(b)
	}
}

func (d *decoder) begin(b byte) {
	afterCR := d.afterCR
	d.afterCR = b == '\r'
	d.enter(ground)
	switch {
	case b == ansi.ESC:
		d.enter(afterEsc)
	case b == '\n' && afterCR:
	case b == '\r', b == '\n':
		d.key(ui.Enter)
	case b == '\t':
		d.key(ui.Tab)
	case b == ansi.BS, b == ansi.DEL:
		d.key(ui.Backspace)
	case b >= ansi.SOH && b <= ansi.SUB:
		d.key("ctrl+" + ui.Key(rune('a'+b-ansi.SOH)))
	case b < utf8.RuneSelf:
		d.char(rune(b))
	case utf8.RuneStart(b):
		d.enter(inRune)
		d.hold(b, utf8.UTFMax)
	}
}

func (d *decoder) continueRune(b byte) {
	if utf8.RuneStart(b) {
		d.begin(b)
		return
	}
	if d.hold(b, utf8.UTFMax); utf8.FullRune(d.held) {
		r, _ := utf8.DecodeRune(d.held)
		d.char(r)
		d.enter(ground)
	}
}

func (d *decoder) continueEsc(b byte) {
	switch b {
	case '[':
		d.enter(inCSI)
	case 'O':
		d.enter(afterSS3)
	case ']', 'P', '_':
		d.enter(afterOpener)
		d.hold(b, maxSequence)
	default:
		d.key(ui.Esc)
		d.begin(b)
	}
}

func (d *decoder) continueSS3(b byte) {
	d.enter(ground)
	key, known := letterKeys[b]
	switch {
	case known:
		d.key(key)
	case b == 'M':
		d.key(ui.Enter)
	case strings.IndexByte("EPQRS", b) >= 0: // the keypad's centre, and F1 to F4
	default:
		d.escThen('O')
		d.begin(b)
	}
}

func (d *decoder) continueCSI(b byte) {
	switch bare := len(d.held) == 0; {
	case b < ' ' || b >= ansi.DEL:
		if bare {
			d.escThen('[')
		}
		d.begin(b)
	case b < '@':
		d.hold(b, maxSequence)
	case bare && b == 'M':
		d.enter(inOldMouse)
	case bare && b == '[':
		d.enter(inLinuxKey)
	default:
		parameters, whole := string(d.held), !d.tooLong
		if d.enter(ground); whole {
			d.controlSequence(parameters, b)
		}
	}
}

// replyStarts holds, for each opener, the bytes that terminals' replies go on with.
var replyStarts = map[byte]string{']': "0123456789lL", 'P': "0123456789>!$+=", '_': "G"}

func (d *decoder) continueOpener(b byte) {
	if opener := d.held[0]; strings.IndexByte(replyStarts[opener], b) < 0 {
		d.escThen(opener)
		d.begin(b)
		return
	}
	d.state = inReply
	d.hold(b, maxSequence)
}

// continueReply reads up to BEL or Esc \. No reply holds other controls, so those are keys again.
func (d *decoder) continueReply(b byte) {
	reply, afterEscape := d.held, d.held[len(d.held)-1] == ansi.ESC
	switch {
	case b == ansi.BEL:
		d.reply(string(reply))
		d.enter(ground)
	case afterEscape && b == '\\':
		d.reply(string(reply[:len(reply)-1]))
		d.enter(ground)
	case afterEscape:
		d.continueEsc(b)
	case b == ansi.ESC:
		d.held = append(d.held, b)
	case b < ' ':
		d.begin(b)
	default:
		d.hold(b, maxSequence)
	}
}

var newlines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (d *decoder) continuePaste(b byte) {
	const end = ansi.BracketedPasteEnd
	if b == ansi.ETX { // Ctrl+C leaves even a paste that never ends
		d.begin(b)
		return
	}
	d.hold(b, maxPaste+len(end))
	switch b {
	case end[d.endSeen]:
		d.endSeen++
	case end[0]:
		d.endSeen = 1
	default:
		d.endSeen = 0
	}
	if d.endSeen < len(end) {
		return
	}
	if d.tooLong {
		d.out = append(d.out, LongPasteMsg{})
	} else {
		d.input(ui.Input{Key: ui.Paste, Text: newlines.Replace(string(d.held[:len(d.held)-len(end)]))})
	}
	d.enter(ground)
}

func (d *decoder) enter(s state) {
	if d.state == inPaste {
		d.held = nil // too large to keep for an idle player
	}
	d.state, d.held, d.tooLong, d.endSeen = s, d.held[:0], false, 0
}

func (d *decoder) hold(b byte, limit int) {
	if len(d.held) < limit {
		d.held = append(d.held, b)
	} else {
		d.tooLong = true
	}
}

func (d *decoder) escThen(b byte) {
	d.key(ui.Esc)
	d.char(rune(b))
}

func (d *decoder) char(r rune) {
	if r == utf8.RuneError || unicode.IsControl(r) {
		return
	}
	for _, in := range ui.Typed(r, d.at) {
		d.input(in)
	}
}

func (d *decoder) key(key ui.Key) { d.input(ui.Input{Key: key}) }

func (d *decoder) input(in ui.Input) {
	in.At = d.at
	if last := len(d.out) - 1; last >= 0 {
		if inputs, ok := d.out[last].(InputMsg); ok {
			d.out[last] = append(inputs, in)
			return
		}
	}
	d.out = append(d.out, InputMsg{in})
}

func (d *decoder) take() []tea.Msg {
	out := d.out
	d.out = nil
	return out
}
