// Package textfile turns an uploaded file into text.
package textfile

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	utf "golang.org/x/text/encoding/unicode"

	"arcade.host/arcade/games/kit/say"
)

var (
	errEmpty    = say.No("The file is empty.", "파일이 비어 있습니다.")
	errBinary   = say.No("The file is not text.", "텍스트 파일이 아닙니다.")
	errZip      = say.No("The file is a ZIP archive. Send a text file from inside it.", "ZIP 파일입니다. 압축을 풀고 안에 든 텍스트 파일을 보내 주세요.")
	errDamaged  = say.No("The gzip file is damaged or cut short.", "gzip 파일이 손상되었거나 중간에 끊겼습니다.")
	errTooLarge = say.No("The file is over the limit of %s, unzipped.", "파일이 압축을 푼 크기로 %s 제한을 넘습니다.")
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "")

// colorCodes come with text that was saved from a terminal. Line alone would leave their digits in a word.
var colorCodes = regexp.MustCompile(`\x1b\[[0-9;:]*m`)

// Decode reads an uploaded file of at most limit bytes, before and after gzip, as UTF-8 with LF
// line ends. It tells UTF-8, UTF-16, CP949 and Latin-1 apart by their content. A file that is
// empty, too large or not text is a say.Refusal. The text may still hold controls: see Line.
func Decode(r io.Reader, limit int) (string, error) {
	data, err := readUnzipped(r, limit)
	if err != nil {
		return "", err
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return "", errZip
	}
	const dosEndOfFile = "\x1a"
	text := strings.TrimSuffix(lineEnds.Replace(toUTF8(data)), dosEndOfFile)
	text = colorCodes.ReplaceAllLiteralString(text, "")
	switch {
	case strings.TrimSpace(text) == "":
		return "", errEmpty
	case isBinary(text):
		return "", errBinary
	}
	return text, nil
}

func readUnzipped(r io.Reader, limit int) ([]byte, error) {
	// The zipped bytes are limited too, because a gzip stream can go on forever and hold nothing.
	sent := &io.LimitedReader{R: r, N: int64(limit) + 1}
	buffered := bufio.NewReader(sent)
	magic, err := buffered.Peek(2)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	var content io.Reader = buffered
	var data []byte
	zipped := string(magic) == "\x1f\x8b"
	if err = nil; zipped {
		content, err = gzip.NewReader(buffered)
	}
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(content, int64(limit)+1))
	}
	switch {
	case sent.N == 0 || len(data) > limit:
		return nil, errTooLarge.F(humanize.IBytes(uint64(limit)))
	case err != nil && zipped:
		return nil, errDamaged
	}
	return data, err
}

func toUTF8(data []byte) string {
	little, big := utf.UTF16(utf.LittleEndian, utf.UseBOM), utf.UTF16(utf.BigEndian, utf.UseBOM)
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")), bytes.HasPrefix(data, []byte("\xfe\xff")):
		return convert(little, data) // the mark overrides the order
	case bytes.IndexByte(data, 0) >= 0 && readsAsUTF16(data, 0):
		return convert(big, data)
	case bytes.IndexByte(data, 0) >= 0 && readsAsUTF16(data, 1):
		return convert(little, data)
	case utf8.Valid(data):
		return string(data)
	case readsAsCP949(data):
		return convert(korean.EUCKR, data)
	case mostlyUTF8(data):
		return strings.ToValidUTF8(string(data), "\uFFFD")
	}
	return convert(charmap.Windows1252, data)
}

func convert(from encoding.Encoding, data []byte) string {
	text, _ := from.NewDecoder().Bytes(data) // these decoders replace what they cannot read
	return string(text)
}

// readsAsUTF16 reports whether data makes more sense with each pair's high byte at this offset than
// at the other. Counting zero bytes would not do: U+3000 and 가 have a zero low byte.
func readsAsUTF16(data []byte, high int) bool {
	familiar := func(high int) (count int) {
		for i := 0; i+1 < len(data); i += 2 {
			switch r := rune(data[i+high])<<8 | rune(data[i+1-high]); {
			case r == '\n', r == '\r':
				count += 2
			case r >= ' ' && r <= 0xff, r >= '가' && r <= '힣', r >= '■' && r <= '♯', r == '\u3000', r == '\u3164':
				count++
			}
		}
		return count
	}
	count := familiar(high)
	return len(data)%2 == 0 && count > familiar(1-high) && count > len(data)/4
}

// readsAsCP949 wants most pairs to be everyday Hangul or symbols, because an accented
// Latin-1 letter and the letter after it often happen to spell a rare syllable.
func readsAsCP949(data []byte) bool {
	pairs, everyday := 0, 0
	for i := 0; i+1 < len(data); i++ {
		if lead, trail := data[i], data[i+1]; lead >= 0x80 {
			if lead >= 0xa1 && lead <= 0xc8 && trail >= 0xa1 {
				everyday++
			}
			pairs, i = pairs+1, i+1
		}
	}
	return everyday*2 > pairs && !strings.ContainsRune(convert(korean.EUCKR, data), utf8.RuneError)
}

// mostlyUTF8 keeps one stray byte from turning a whole file into Latin-1.
func mostlyUTF8(data []byte) bool {
	balance := 0
	for _, r := range string(data) {
		if r == utf8.RuneError {
			balance--
		} else if r >= utf8.RuneSelf {
			balance++
		}
	}
	return balance > 0
}

// isBinary lets a few controls pass, such as an escape sequence in a title.
func isBinary(text string) bool {
	controls := 0
	for _, r := range text {
		if r == 0 {
			return true
		}
		if unicode.IsControl(r) && !unicode.IsSpace(r) && r != '\x1b' {
			controls++
		}
	}
	return controls > 8 && controls > len(text)/32
}
