package term

import (
	"bytes"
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
	ground       state = iota
	inRune             // a character of several bytes
	afterEsc           // Esc
	afterTwoEscs       // Esc Esc: two keys, or Alt and a sequence
	afterSS3           // Esc O
	inCSI              // Esc [
	afterOpener        // Esc ], Esc P or Esc _: a terminal's reply, or Alt and a key
	inReply
	inOldMouse // Esc [ M, and three bytes
	inLinuxKey // Esc [ [, and one byte
	inPaste
)

// decoder turns a terminal's bytes into messages. It takes one byte at a time,
// so where the network cut the stream makes no difference.
//
// Esc goes back in the arcade, so it is reported only when it stood alone. A sequence that is
// unknown or cut short is dropped, and so is Alt with a key, unless it edits by words.
type decoder struct {
	state   state
	held    []byte // of the thing under way
	tooLong bool   // held is not all of it
	endSeen int    // bytes of a paste's end marker
	afterCR bool
	alt     bool      // the thing under way was pressed with Alt
	escAt   time.Time // when the latest Esc arrived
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
	case afterEsc, afterTwoEscs:
		return d.at.Add(escapePause)
	case inPaste:
		return d.at.Add(pastePause)
	}
	return d.at.Add(sequencePause)
}

// giveUp ends the thing under way. Only Esc counts as a key, and the rest is dropped.
func (d *decoder) giveUp() []tea.Msg {
	switch {
	case d.state == afterEsc:
		d.key(ui.Esc)
	case d.state == afterTwoEscs:
		d.key(ui.Esc)
		d.key(ui.Esc)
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
	case afterTwoEscs:
		d.continueTwoEscs(b)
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
	d.afterCR, d.alt = b == '\r', false
	d.enter(ground)
	switch {
	case b == ansi.ESC:
		d.enter(afterEsc)
		d.escAt = d.at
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
		if r, _ := utf8.DecodeRune(d.held); !d.alt {
			d.char(r)
		}
		d.enter(ground)
	}
}

func (d *decoder) continueEsc(b byte) {
	switch {
	case b == '[':
		d.enter(inCSI)
	case b == 'O':
		d.enter(afterSS3)
	case b == ']', b == 'P', b == '_':
		d.enter(afterOpener)
		d.hold(b, maxSequence)
	case d.at.Sub(d.escAt) > altPause:
		d.key(ui.Esc)
		d.begin(b)
	case b == ansi.ESC:
		d.enter(afterTwoEscs)
	case b == ansi.ETX, b >= utf8.RuneSelf:
		d.begin(b)
		d.alt = true
	default:
		d.enter(ground)
		d.character(rune(b), altHeld)
	}
}

func (d *decoder) continueTwoEscs(b byte) {
	if b == '[' || b == 'O' {
		d.alt = true
		d.continueEsc(b)
		return
	}
	d.key(ui.Esc)
	if b == ansi.ESC {
		return // the last two may still begin a sequence
	}
	d.continueEsc(b)
}

func (d *decoder) continueSS3(b byte) {
	switch {
	case b < ' ' || b >= ansi.DEL:
		d.begin(b)
	case b >= '0' && b <= ';': // some terminals put the modifiers here
		d.hold(b, maxSequence)
	default:
		parameters := string(d.held)
		d.enter(ground)
		d.singleShift(parameters, b)
	}
}

func (d *decoder) continueCSI(b byte) {
	switch bare := len(d.held) == 0; {
	case b < ' ' || b >= ansi.DEL:
		d.begin(b)
	case b == '$' && !bare && !bytes.ContainsAny(d.held, "?;"): // rxvt ends a shifted key this way
		d.enter(ground)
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
	if strings.IndexByte(replyStarts[d.held[0]], b) < 0 {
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
		d.held, d.escAt = append(d.held, b), d.at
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
