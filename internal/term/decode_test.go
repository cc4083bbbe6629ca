package term

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade.host/arcade/games/kit/ui"
)

func describe(msgs ...tea.Msg) (words []string) {
	for _, msg := range msgs {
		inputs, ok := msg.(InputMsg)
		if !ok {
			words = append(words, strings.TrimPrefix(fmt.Sprintf("%T%v", msg, msg), "term."))
		}
		for _, in := range inputs {
			switch {
			case in.Key == ui.Click:
				words = append(words, fmt.Sprintf("click@%d,%d", in.X, in.Y))
			case in.ByWord:
				words = append(words, "word-"+string(in.Key))
			case in.Text != "" && in.Text != string(in.Key):
				words = append(words, fmt.Sprintf("%s%q", in.Key, in.Text))
			default:
				words = append(words, string(in.Key))
			}
		}
	}
	return words
}

// decode feeds data in pieces of a size, and then lets the line fall silent.
func decode(data string, piece int) string {
	var d decoder
	var msgs []tea.Msg
	for ; data != ""; data = data[min(piece, len(data)):] {
		msgs = append(msgs, d.feed([]byte(data[:min(piece, len(data))]), time.Time{})...)
	}
	return strings.Join(describe(append(msgs, d.giveUp()...)...), " ")
}

var decodings = []struct{ data, want string }{
	{"aB 1?", `a b"B" space" " 1 ?`},
	{"\r\n\n\r\r\x00\t\x7f\b\x03\x1a\x1c", "enter enter enter enter tab backspace backspace ctrl+c ctrl+z"},
	{"ㅂ한é", `q"ㅂ" g"한" k s é`},
	{"\xff\xed\x95a\x80\xc2\x9bb", "a b"},
	{"\x1b[A\x1bOB\x1b[1;5C\x1b[D\x1b[Z\x1bOM", "up down word-right left shift+tab enter"},
	{"\x1b[H\x1b[4~\x1b[3~\x1b[5~\x1b[6;2~", "home end delete pgup pgdown"},
	{"\x1bOP\x1b[15~\x1b[[A\x1b[1;2R\x1b[2~", ""},
	{"\x1b", "esc"},
	{"\x1b\x1b", "esc esc"},
	{"\x1b\x1b\x1b", "esc esc esc"},
	{"\x1b\x1b[A\x1b\x1bOD\x1b[D", "up word-left left"}, // PuTTY's Alt
	{"\x1b\x1b\x1b[A", "esc up"},
	{"\x1bq\x1b\r\x1bX\x1bй\x1b\x01a", "a"},
	{"\x1b\x03a", "ctrl+c a"},
	{"\x1bPat", "a t"},
	{"\x1b[", ""},
	{"\x1bO", ""},
	{"\x1b]", ""},
	{"\x1bOr\x1bOp\x1bOp\x1bOp\x1bOM", "2 0 0 0 enter"}, // a keypad in application mode
	{"\x1bOy\x1bOk\x1bOm\x1bOn\x1bOX", "9 + - . ="},
	{"\x1bb\x1bf\x1bOd\x1bOc\x1b[1;3D\x1bO5C\x1bO1;2D", "word-left word-right word-left word-right word-left word-right left"},
	{"\x1b\x7f\x1b[3;5~\x1b[3^\x1b[127;5u", "word-backspace word-delete word-delete word-backspace"},
	{"\x1b[a\x1bOb\x1b[2$x\x1bOz\x1bO2Py", "up down x y"},
	{"\x1b[99;5u\x1b[12618;5u\x1b[27;5;99~\x1b[1089::99;5u\x1b[99;69u\x1b[99;5:3u", "ctrl+c ctrl+c ctrl+c ctrl+c ctrl+c"},
	{"\x1b[27u\x1b[13u\x1b[9;2u\x1b[97u\x1b[97:65;2u\x1b[27;2;13~\x1b[57414u", `esc enter shift+tab a a"A" enter enter`},
	{"\x1b[27;3u\x1b[27;2;27~\x1b[113;3u\x1b[113;9u\x1b[57441u\x1b[?1u\x1b[u\x1b[1;1:3A\x1b[9999999999u", ""},
	{"цв", `w"ц" d"в"`},
	{"\x1b[2;13R", "LookMsg{false true true}"},
	{"\x1b[1;", ""},
	{"\x1b[1;\x03", "ctrl+c"},
	{"\x1b[<0;10;5M\x1b[<0;10;5m\x1b[<2;1;1M\x1b[<32;1;1M", "click@9,4"},
	{"\x1b[<64;1;1M\x1b[<69;1;1M", "wheelup wheeldown"},
	{"\x1b[<0;0;0M\x1b[<0;99999999999999999999;1M\x1b[<0;-1;1M", ""},
	{"\x1b[M *%\x1b[M#*%", "click@9,4"},
	{"\x1b[?62;4c\x1b[?2026;2$y\x1b[I\x1b[O\x1bP>|tmux 3.4\x1b\\\x1b_Gi=1;OK\x1b\\\x1b]10;rgb:ff/ff/ff\aa", "a"},
	{"\x1b]11;rgb:ffff/ffff/dddd\x1b\\\x1b[2;9R", "LookMsg{true false false} LookMsg{true true false}"},
	{"\x1b]11;rgb:0000/2b2b/3636\a\x1b[2;5R\x1b]11;?\a", ""},
	{"\x1b]11;rgb\x1b[A\x1b]0;\r", "up enter"},
	{"\x1b[" + strings.Repeat("1;", 100) + "Aa", "a"},
	{"a\x1b[200~x\r\ny\r\x1b[A\x1b[20\x1b[201~b", `a paste"x\ny\n\x1b[A\x1b[20" b`},
	{"\x1b[200~half", ""},
	{"\x1b[200~half\x03", "ctrl+c"},
}

func TestDecoding(t *testing.T) {
	for _, c := range decodings {
		for _, piece := range []int{1, 2, readSize} {
			if got := decode(c.data, piece); got != c.want {
				t.Errorf("%q in pieces of %d: got %s, want %s", c.data, piece, got, c.want)
			}
		}
	}
}

func TestThePasteLimit(t *testing.T) {
	const start, end = "\x1b[200~", "\x1b[201~"
	longest := strings.Repeat("x", maxPaste)
	for data, want := range map[string]string{
		start + longest + end:             `paste"` + longest + `"`,
		start + longest + "x" + end + "a": "LongPasteMsg{} a",
		start + longest + longest:         "LongPasteMsg{}",
	} {
		if got := decode(data, readSize); got != want {
			t.Errorf("%d bytes: got %.30s, want %.30s", len(data), got, want)
		}
	}
}

func FuzzDecoder(f *testing.F) {
	for _, c := range decodings {
		f.Add(c.data, uint8(0))
	}
	f.Fuzz(func(t *testing.T, data string, piece uint8) {
		if whole, cut := decode(data, len(data)), decode(data, int(piece)+1); whole != cut {
			t.Errorf("whole it is %s, but in pieces %s", whole, cut)
		}
		var d decoder
		d.feed([]byte(data), time.Time{})
		if d.state != inPaste && len(d.held) > maxSequence+1 {
			t.Errorf("%d bytes are held", len(d.held))
		}
		d.giveUp()
		if got := describe(d.feed([]byte("a"), time.Time{})...); len(got) != 1 || got[0] != "a" {
			t.Errorf("after a pause, a is %q", got)
		}
	})
}
