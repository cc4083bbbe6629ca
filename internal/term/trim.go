package term

import (
	"bytes"
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games/kit/ui"
)

// trim leaves out the start of a row as far as the terminal shows it already. It returns the column
// to go on from, the rest of the row, and the style to set first if the rest does not set its own.
// It cuts only before an escape sequence, so it never parts a letter from its marks.
func trim(shown, row []byte) (column int, style, rest []byte) {
	rest = row
	var at int // the column of row[i]
	var pen []byte
	for i := 0; i < len(row) && i < len(shown); {
		length := tokenLength(row[i:])
		token := row[i : i+length]
		// Where both rows end, the column may be past the window's edge, and the cursor cannot go there.
		if token[0] == ansi.ESC && shown[i] == ansi.ESC && (i+length < len(row) || i+tokenLength(shown[i:]) < len(shown)) {
			column, style, rest = at, pen, row[i:]
		}
		if !bytes.HasPrefix(shown[i:], token) {
			break
		}
		switch final := token[length-1]; {
		case token[0] != ansi.ESC:
			at += ui.Width(string(token))
		case final == 'm':
			pen = token
		case final == 'C':
			at += parameter(token)
		default:
			at = parameter(token) - 1
		}
		i += length
	}
	if setsStyle(rest) {
		style = nil
	}
	return column, style, rest
}

// tokenLength measures the escape sequence, or the text up to one, that a row's bytes begin with.
func tokenLength(b []byte) int {
	if b[0] == ansi.ESC {
		return bytes.IndexAny(b, "mCG") + 1
	}
	if end := bytes.IndexByte(b, ansi.ESC); end >= 0 {
		return end
	}
	return len(b)
}

func parameter(sequence []byte) int {
	n, _ := strconv.Atoi(string(sequence[2 : len(sequence)-1])) // a row's moves always have one
	return n
}

// setsStyle reports whether a style is set before anything is drawn.
func setsStyle(b []byte) bool {
	for len(b) > 0 && b[0] == ansi.ESC {
		length := tokenLength(b)
		if b[length-1] == 'm' {
			return true
		}
		b = b[length:]
	}
	return false
}
