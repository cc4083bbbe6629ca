package textfile

import (
	"bytes"
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"github.com/wlynxg/chardet/consts"
	"github.com/wlynxg/chardet/probe"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

var xmlDeclaration = regexp.MustCompile(`^\s*<\?xml[^>]*\sencoding\s*=\s*["']([\w.:-]+)["']`)

// noEvidence is chardet's confidence in CP949 until it has seen four common syllables.
const noEvidence = 0.11

// encodingOf asks chardet, unless the file is UTF-8 or says what it is. Only its guesses of UTF-16 and CP949
// are taken, since on a short list the others are often wrong. The rest is Windows-1252, which includes Latin-1.
func encodingOf(data []byte) encoding.Encoding {
	if utf8.Valid(data) && !bytes.Contains(data, []byte{0}) || bytes.HasPrefix(data, []byte("\uFEFF")) {
		return unicode.UTF8 // chardet takes UTF-8 with a single accent for Turkish
	}
	if match := xmlDeclaration.FindSubmatch(data); match != nil && !bytes.HasPrefix(bytes.ToLower(match[1]), []byte("utf")) {
		if declared, err := htmlindex.Get(string(match[1])); err == nil {
			return declared
		}
	}
	little, big := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	switch charset := chardet.Detect(data).Charset; {
	case charset == "UTF-16LE":
		return little
	case charset == "UTF-16BE":
		return big
	case keepsLineEnds(little, data, 0):
		return little
	case keepsLineEnds(big, data, 1):
		return big
	case isKorean(data):
		return korean.EUCKR
	case hasOnlyStrayBytes(data):
		return unicode.UTF8
	}
	return charmap.Windows1252
}

// hasOnlyStrayBytes keeps a few damaged bytes from turning a whole UTF-8 file into Latin-1.
func hasOnlyStrayBytes(data []byte) bool {
	valid := bytes.ToValidUTF8(data, nil)
	return len(valid)-utf8.RuneCount(valid) > len(data)-len(valid)
}

// isKorean asks chardet's Korean probes alone, because in a short list or among ASCII its Western guess outranks them.
// Being well formed is enough for EUC-KR, but not for its extension CP949, in which "Är" is a syllable too.
func isKorean(data []byte) bool {
	data = append(slices.Clip(data), '\n') // so that a last "é" does not pass for half a syllable
	strict, extended := probe.NewEUCKRProbe(), probe.NewCP949Probe()
	return strict.Feed(data) != consts.NotMeProbingState ||
		extended.Feed(data) != consts.NotMeProbingState && extended.GetConfidence() > noEvidence
}

// keepsLineEnds reports whether a file has its line ends in UTF-16, with the low byte at that offset.
// Without a byte-order mark, chardet knows UTF-16 only if it is nearly all Latin, which Korean is not.
func keepsLineEnds(utf16 encoding.Encoding, data []byte, low int) bool {
	count := func(text []byte) int { return bytes.Count(text, []byte("\n")) + bytes.Count(text, []byte("\r")) }
	text, _ := utf16.NewDecoder().Bytes(data) // it replaces what it cannot read
	return bytes.IndexAny(data, "\r\n")%2 == low && count(text) > count(data)/2
}
