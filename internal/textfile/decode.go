// Package textfile turns an uploaded file into text.
package textfile

import (
	"bufio"
	"compress/gzip"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"arcade.host/arcade/games/kit/say"
)

var (
	errEmpty    = say.No("The file is empty.", "파일이 비어 있습니다.")
	errBinary   = say.No("The file is not text. Save it as plain text in UTF-8.", "텍스트 파일이 아닙니다. UTF-8 텍스트로 저장해 주세요.")
	errDamaged  = say.No("The gzip file is damaged or cut short.", "gzip 파일이 손상되었거나 중간에 끊겼습니다.")
	errTooLarge = say.No("The file is over the limit of %s, unzipped.", "파일이 압축을 푼 크기로 %s 제한을 넘습니다.")
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "")

// colorCodes come with text that was saved from a terminal. plain.Line alone would leave their digits in a word.
var colorCodes = regexp.MustCompile(`\x1b\[[0-9;:]*m`)

// Decode is Read and then Text.
func Decode(r io.Reader, limit int) (string, error) {
	data, err := Read(r, limit)
	if err != nil {
		return "", err
	}
	return Text(data)
}

// Text returns a file's bytes as UTF-8 with LF line ends. A file that is empty or not text is
// a say.Refusal. The text may still hold controls, which plain.Line removes.
func Text(data []byte) (string, error) {
	decoded, _, err := transform.Bytes(utf.BOMOverride(encodingOf(data).NewDecoder()), data)
	if err != nil {
		return "", errBinary
	}
	const dosEndOfFile = "\x1a"
	text := strings.TrimSuffix(lineEnds.Replace(strings.ToValidUTF8(string(decoded), "\uFFFD")), dosEndOfFile)
	text = colorCodes.ReplaceAllLiteralString(text, "")
	switch {
	case strings.TrimSpace(text) == "":
		return "", errEmpty
	case isBinary(text):
		return "", errBinary
	}
	return text, nil
}

// Read returns the bytes of a file, which may be gzipped. Over limit bytes, packed or unpacked, it is a say.Refusal.
func Read(r io.Reader, limit int) ([]byte, error) {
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
