package textfile

import (
	"bytes"
	"compress/gzip"
	"io"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	utf "golang.org/x/text/encoding/unicode"

	"arcade.host/arcade/games/kit/say"
)

func zipped(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return out.String()
}

func TestDecodeGivesTheSameTextHoweverItWasSaved(t *testing.T) {
	unicodes := []encoding.Encoding{
		utf.UTF8, utf.UTF8BOM,
		utf.UTF16(utf.LittleEndian, utf.UseBOM), utf.UTF16(utf.BigEndian, utf.UseBOM),
		utf.UTF16(utf.LittleEndian, utf.IgnoreBOM), utf.UTF16(utf.BigEndian, utf.IgnoreBOM),
	}
	for text, legacy := range map[string]encoding.Encoding{
		"#####\n#@$.#\n#####\n":          charmap.ISO8859_1,
		"Lösung\nÄrger\n©René\n":         charmap.ISO8859_1,
		"Ärger\nÀla\n":                   charmap.ISO8859_1, // also two rare syllables in CP949
		"apple\ncafé\npear\nfig\nplum\n": charmap.ISO8859_1,
		"사십구\n표범\n대추\n일곱\n쉰\n마흔아홉\n비파\n마흔여섯\n블랙베리\n": korean.EUCKR,
		"; 집\n#@$.#\n":                                             korean.EUCKR,
		"동백\n복숭아\n수박\n":                                            korean.EUCKR, // 동 is a surrogate if its bytes are swapped
		"; 펭귄\n#@$.#\n":                                            korean.EUCKR, // neither syllable is among the commonest
		"; ★ ㅋㅋ\n#@$.#\n":                                          korean.EUCKR,
		"«été»\nthé vert\n":                                        charmap.ISO8859_1,
		"ÄÄNI\nI’m\n":                                              charmap.Windows1252, // also an everyday syllable and a rare one
		"tea\ncafé":                                                charmap.ISO8859_1,
		"Tür\ngrün\nfür\nüber\n":                                   charmap.ISO8859_1,   // in UTF-8, also four common syllables in CP949
		"체리\n사과\n":                                                 korean.EUCKR,        // its first syllable is also ü in UTF-8
		"I’m\nwe’ll\n":                                             charmap.Windows1252, // also two common kanji in Shift-JIS
		"it’s\nœuf\n":                                              charmap.Windows1252,
		"사과\n가가\n똠방각하\n":                                           korean.EUCKR,
		"쥐\n소\n범\n토끼\n용\n뱀\n말\n양\n닭\n":                             korean.EUCKR,
		"; 첫 번째 판입니다\n#####\n#@$.#\n#####\n":                       korean.EUCKR,
		"tea\nGröße\nação\n":                                       charmap.ISO8859_1, // also Chinese characters in CP949
		"#TITLE:残酷な天使のテーゼ;\n#BPMS:0=128;\n":                        japanese.ShiftJIS,
		`<?xml version="1.0" encoding="UTF-8"?>` + "\n<a>René</a>": charmap.ISO8859_1, // as an editor leaves it
	} {
		for _, enc := range append(unicodes, legacy) {
			for _, end := range []string{"\n", "\r\n", "\r"} {
				saved, err := enc.NewEncoder().String(strings.ReplaceAll(text, "\n", end))
				if err != nil {
					t.Fatal(err)
				}
				for _, file := range []string{saved, zipped(saved)} {
					if got, err := Decode(strings.NewReader(file), 1000); got != text || err != nil {
						t.Errorf("%q as %v with %q: got %q, %v", text, enc, end, got, err)
					}
				}
			}
		}
	}
}

func TestAFileInTwoEncodingsStillOpens(t *testing.T) {
	long := strings.Repeat("사과\n", 2000)
	for file, want := range map[string]string{
		long + "a\xffb\n":   long + "a\uFFFDb\n",
		"사과\n배\xed\x8f":     "사과\n배\uFFFD", // cut short
		"café\nth\xe9\ntea": "cafÃ©\nthé\ntea",
	} {
		if got, err := Text([]byte(file)); got != want || err != nil {
			t.Errorf("%.20q: got %.20q, %v", file, got, err)
		}
	}
}

// endless repeats a text forever, and counts what was taken.
type endless struct {
	text string
	read int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.read%len(e.text):])
	e.read += n
	return n, nil
}

func TestDecodeStopsReadingAtTheLimit(t *testing.T) {
	const limit = 1 << 14
	for _, text := range []string{"#", zipped(strings.Repeat("#", 1<<20)), zipped("")} {
		source := &endless{text: text}
		if _, err := Decode(source, limit); err == nil || !strings.Contains(err.Error(), "16 KiB") || source.read > limit+1 {
			t.Errorf("got %v after %d bytes", err, source.read)
		}
	}
	if _, err := Decode(strings.NewReader(strings.Repeat("#", limit)), limit); err != nil {
		t.Errorf("a file just at the limit: %v", err)
	}
}

func TestDecodeNamesTheCause(t *testing.T) {
	for file, want := range map[string]error{
		"": errEmpty, "\r\n \r\n": errEmpty, "\xef\xbb\xbf": errEmpty, zipped(""): errEmpty,
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01\x00\x00\x00\x01\x00": errBinary,
		strings.Repeat("\x00", 64): errBinary, strings.Repeat("\x01\x02a", 20): errBinary,
		"ant\nbee\ncat\ndog\neel\nfox\ngnu\nhen\nibis\njay\nkite\nlark\n\x00": errBinary, zipped("apple\npear")[:20]: errDamaged, "\x1f\x8b": errDamaged,
	} {
		if _, err := Decode(strings.NewReader(file), 1000); err == nil || err.Error() != want.Error() {
			t.Errorf("%q: got %v, want %v", file, err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, file := range []string{"a\r\nb", "\xff\xfea\x00", "\xbb\xe7\xb0\xfa", "\xef\xbb\xbfa\xff", zipped("a")} {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		text, err := Decode(strings.NewReader(file), 1000)
		if err != nil && !say.IsRefusal(err) || !utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00") {
			t.Fatalf("got %q, %v", text, err)
		}
	})
}

func TestDecodeDropsColourCodes(t *testing.T) {
	if got, err := Decode(strings.NewReader("\x1b[1;32msea eagle\x1b[m\n[0m\n"), 100); got != "sea eagle\n[0m\n" {
		t.Errorf("got %q, %v", got, err)
	}
}
