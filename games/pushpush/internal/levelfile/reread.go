package levelfile

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

// reread is for a format that knows its encoding better than a guess does. An upload that nothing marks out
// arrives decoded as Windows-1252, so its bytes can be had back and decoded again. Any other text is left as it is.
func reread(text string, as encoding.Encoding) string {
	var saved strings.Builder
	for _, r := range text {
		b, ok := charmap.Windows1252.EncodeRune(r)
		if !ok {
			b, ok = charmap.ISO8859_1.EncodeRune(r)
		}
		if r == utf8.RuneError { // one of the five bytes that Windows-1252 lacks
			b = '?'
		} else if !ok {
			return text
		}
		saved.WriteByte(b)
	}
	decoded, _ := as.NewDecoder().String(saved.String()) // it replaces what it cannot read
	return decoded
}
