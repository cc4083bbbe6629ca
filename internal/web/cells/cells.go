// Package cells turns what a game draws for a terminal into what a browser can show: runs of
// characters for the site's script, an SVG for a page without script, and a PNG for a link's preview.
package cells

import (
	"encoding/json"
	"fmt"
	"image"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// The screen's own colours, as RRGGBB.
const (
	Ink    = "e8e6f5"
	Ground = "14141c"
)

// Style is how a run is drawn. Its colours are RRGGBB, and an empty ground is the screen's.
type Style struct {
	Ink, Ground     string
	Bold, Underline bool
}

// Run is neighbouring characters of one row that have the same style and width.
type Run struct {
	X     int
	Width int // of each character, in cells
	Text  string
	Style
}

// MarshalJSON writes [x, width, text, ink, ground, flags]. A live match sends thousands of runs a second, so they have no field names.
func (r Run) MarshalJSON() ([]byte, error) {
	flags := ""
	if r.Bold {
		flags += "b"
	}
	if r.Underline {
		flags += "u"
	}
	return json.Marshal([]any{r.X, r.Width, r.Text, r.Ink, r.Ground, flags})
}

// characters yields each character of a run with its column.
func (r Run) characters(yield func(x int, character string) bool) {
	for x, rest := r.X, r.Text; rest != ""; x += r.Width {
		character := firstCharacter(rest)
		if rest = rest[len(character):]; !yield(x, character) {
			return
		}
	}
}

// firstCharacter is a text's first letter with its marks.
func firstCharacter(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return text[:len(text)-len(strings.TrimLeftFunc(text[size:], unicode.IsMark))]
}

// Look is the terminal that a browser stands in for.
func Look(lang say.Lang) ui.Look { return ui.Look{Lang: lang, Depth: ui.TrueColor, ViewOnly: true} }

// Grid is a picture's rows.
type Grid [][]Run

// Draw paints a canvas with animation off.
func Draw(w, h int, lang say.Lang, paint func(ui.Canvas)) Grid {
	look := Look(lang)
	look.Still = true
	return Read(ui.Draw(w, h, look, time.Time{}, paint))
}

// Read reads a frame that was drawn with Look.
func Read(frame ui.Frame) Grid {
	grid := make(Grid, len(frame.Rows))
	for y, row := range frame.Rows {
		grid[y] = ReadRow(row)
	}
	return grid
}

// ReadRow reads one row of such a frame.
func ReadRow(row ui.Row) []Run {
	runs := []Run{}
	x, end, style := 0, -1, readStyle("")
	for rest := string(row.Text); rest != ""; {
		if sequence, ok := strings.CutPrefix(rest, "\x1b["); ok {
			last := strings.IndexAny(sequence, "mCG")
			switch sequence[last] {
			case 'm':
				style = readStyle(sequence[:last])
			case 'C':
				steps, _ := strconv.Atoi(sequence[:last])
				x += steps
			} // G names the column that x is at already
			rest = sequence[last+1:]
			continue
		}
		character := firstCharacter(rest)
		rest = rest[len(character):]
		width := ui.Width(character)
		switch last := len(runs) - 1; {
		case x == end && runs[last].Width == width && runs[last].Style == style:
			runs[last].Text += character
			end += width
		case character != " " || style.Ground != "" || style.Underline:
			runs, end = append(runs, Run{x, width, character, style}), x+width
		}
		x += width
	}
	return runs
}

// readStyle reads the parameters of an SGR sequence. In a frame, each one starts from no style.
func readStyle(parameters string) Style {
	s, reversed := Style{Ink: Ink}, false
	for codes := strings.Split(parameters, ";"); len(codes) > 0; codes = codes[1:] {
		switch code := codes[0]; {
		case code == "1":
			s.Bold = true
		case code == "4":
			s.Underline = true
		case code == "7":
			reversed = true
		case code == "38" && len(codes) >= 5:
			s.Ink, codes = hexColor(codes[2:5]), codes[4:]
		case code == "48" && len(codes) >= 5:
			s.Ground, codes = hexColor(codes[2:5]), codes[4:]
		}
	}
	if reversed {
		if s.Ink, s.Ground = s.Ground, s.Ink; s.Ink == "" {
			s.Ink = Ground
		}
	}
	return s
}

func hexColor(rgb []string) string {
	color := 0
	for _, channel := range rgb {
		value, _ := strconv.Atoi(channel)
		color = color<<8 | value
	}
	return fmt.Sprintf("%06x", color)
}

// bounds is the cells that have something on them.
func (g Grid) bounds() (all image.Rectangle) {
	for y, row := range g {
		for _, run := range row {
			text := run.Text
			if run.Ground == "" {
				text = strings.TrimRight(text, " ")
			}
			all = all.Union(image.Rect(run.X, y, run.X+ui.Width(text), y+1))
		}
	}
	return all
}
