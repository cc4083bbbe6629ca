package simfile

import (
	"iter"
	"strings"
)

// tag is one "#NAME:value:value;".
type tag struct {
	name   string // in upper case
	values []string
	line   int
}

// text is the tag's whole value. People leave the colons in a title unescaped.
func (t tag) text() string { return strings.TrimSpace(strings.Join(t.values, ":")) }

// mostValues is enough for any tag that is read. Further colons stay in the last value.
const mostValues = 8

// tags yields a file's tags without their comments and escapes. Its lines must end in "\n".
func tags(text string) iter.Seq[tag] {
	return func(yield func(tag) bool) {
		for line := 1; text != ""; {
			length := 1
			switch {
			case strings.HasPrefix(text, "//"):
				length = lineLength(text)
			case text[0] == '#':
				var words []string
				words, length = readTag(text)
				if !yield(tag{strings.ToUpper(strings.TrimSpace(words[0])), words[1:], line}) {
					return
				}
			}
			line += strings.Count(text[:length], "\n")
			text = text[length:]
		}
	}
}

// readTag splits the tag that text begins with at its colons, and says how many bytes it took.
func readTag(text string) (words []string, length int) {
	var word strings.Builder
	lineIsBlank := false
	for length = 1; length < len(text); length++ {
		c := text[length]
		switch {
		case c == ';', c == '#' && lineIsBlank: // the next tag closes one that lacks its ';'
			return append(words, word.String()), length
		case strings.HasPrefix(text[length:], "//"):
			length += lineLength(text[length:]) - 1
		case c == ':' && len(words) < mostValues:
			words = append(words, word.String())
			word.Reset()
		case c == '\\' && length+1 < len(text):
			length++
			word.WriteByte(text[length])
		default:
			word.WriteByte(c)
		}
		lineIsBlank = c == '\n' || lineIsBlank && (c == ' ' || c == '\t')
	}
	return append(words, word.String()), length
}

func lineLength(text string) int {
	line, _, _ := strings.Cut(text, "\n")
	return len(line)
}
