package levelfile

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"arcade.host/arcade/games/kit/say"
)

var slcStart = regexp.MustCompile(`(?m)^[ \t]*<(\?xml|SokobanLevels|LevelCollection)`)

func isSLC(text string) bool {
	return strings.Contains(text, "<Level") && slcStart.MatchString(text)
}

// readSLC takes raw tokens, which need no stack however deep a file nests.
func (c *collection) readSLC(text string) {
	// The decoder holds all attributes of an element at once, at many times their size in the file.
	const mostAttributes = 20 * maxLevels
	if strings.Count(text, "=") > mostAttributes {
		c.err = say.No("The XML has more attributes than a level file needs.", "XML 속성이 레벨 파일치고는 너무 많습니다.")
		return
	}
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(charset string, rest io.Reader) (io.Reader, error) {
		// Only the first declaration counts, or a file made of them would be decoded once for each.
		decoder.CharsetReader = func(_ string, rest io.Reader) (io.Reader, error) { return rest, nil }
		return asDeclared(charset, rest)
	}
	r := slcReader{collection: c}
	for c.err == nil {
		token, err := decoder.RawToken()
		r.line, _ = decoder.InputPos()
		switch token := token.(type) {
		case xml.StartElement:
			r.start(token)
		case xml.CharData:
			r.text = append(r.text, token...)
		case xml.EndElement:
			r.end(token.Name.Local)
		}
		if errors.Is(err, io.EOF) && r.depth == 0 {
			return
		}
		if err != nil {
			c.err = say.No("The XML is broken or cut short at line %d.", "XML이 %d번째 줄에서 깨졌거나 끊겼습니다.").F(r.line)
		}
	}
}

// asDeclared reads what follows an XML declaration in the encoding that it names.
func asDeclared(charset string, r io.Reader) (io.Reader, error) {
	declared, _ := htmlindex.Get(charset)
	if declared == nil || strings.HasPrefix(strings.ToLower(charset), "utf") {
		return r, nil
	}
	text, err := io.ReadAll(r)
	return strings.NewReader(reread(string(text), declared)), err
}

type slcReader struct {
	*collection
	line  int
	depth int
	text  []byte // since the last start of an element
	board *drawing
	level xml.StartElement
}

func (r *slcReader) start(element xml.StartElement) {
	r.text, r.depth = r.text[:0], r.depth+1
	switch element.Name.Local {
	case "LevelCollection":
		r.author = cmp.Or(r.author, attribute(element, "Copyright"))
	case "Level":
		r.board, r.level = new(drawing), element
	}
}

func (r *slcReader) end(name string) {
	switch {
	case name == "Title" && r.board == nil:
		r.title = cmp.Or(r.title, string(r.text))
	case name == "L" && r.board != nil:
		r.addRows(r.board, r.line, string(r.text))
	case name == "Level" && r.board != nil:
		if len(r.board.rows) == 0 {
			r.board.fail(r.line, say.T("it has no rows", "판이 비어 있습니다"))
		}
		if r.add(r.board); r.err == nil {
			e := &r.entries[len(r.entries)-1]
			e.title, e.author = attribute(r.level, "Id"), attribute(r.level, "Copyright")
		}
		r.board = nil
	}
	r.text, r.depth = r.text[:0], r.depth-1
}

func attribute(element xml.StartElement, name string) string {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}
