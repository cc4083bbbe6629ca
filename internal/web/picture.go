package web

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

const (
	cellWidth, cellHeight = 10, 20
	screenInk             = "#e8e6f5"
	screenPaper           = "#14141c"
)

// picture is what a game draws in a terminal, redrawn as SVG so that its art exists only once.
type picture struct {
	Width, Height int
	Grounds       []layer
	Blocks        []layer
	Strokes       []layer
	Letters       []letter
}

// layer is all the shapes of one colour, as one path.
type layer struct {
	Color string
	path  *strings.Builder
}

func (l layer) Path() string { return l.path.String() }

type letter struct {
	X, Y        int
	Text, Color string
	Bold        bool
}

// Blocks and lines are shapes, because no font is sure to fill its cell. Each starts at the cell's top left.
var (
	blocks = map[rune]string{
		'█': "h10v20h-10z", '▓': "h10v20h-10z", '▀': "h10v10h-10z", '▄': "m0 10h10v10h-10z", '▌': "h5v20h-5z", '▐': "m5 0h5v20h-5z",
		'━': "m0 8h10v4h-10z", '┃': "m3 0h4v20h-4z", '┓': "m0 8h7v12h-4v-8h-3z", '┣': "m3 0h4v8h3v4h-3v8h-4z",
		'╋': "m3 0h4v8h3v4h-3v8h-4v-8h-3v-4h3z",
	}
	strokes = map[rune]string{
		'─': "m0 10h10", '│': "m5 0v20", '┼': "m5 0v20m-5-10h10", '┬': "m0 10h10m-5 0v10", '┴': "m0 10h10m-5 0v-10",
		'├': "m5 0v20m0-10h5", '┤': "m5 0v20m0-10h-5", '┌': "m10 10h-5v10", '┐': "m0 10h5v10", '└': "m5 0v10h5", '┘': "m5 0v10h-5",
		'╭': "m10 10q-5 0-5 5v5", '╮': "m0 10q5 0 5 5v5", '╰': "m5 0v5q0 5 5 5", '╯': "m5 0v5q0 5-5 5",
	}
)

// framePart matches all that a row of a ui.Frame holds: a style, a move along the row, or a character and its marks.
var framePart = regexp.MustCompile(`\x1b\[([0-9;]*)([mCG])|.\pM*`)

type pen struct {
	ink, paper string
	bold       bool
}

// draw makes a picture of a canvas, less the blank rows and columns round what is drawn on it.
func draw(w, h int, lang say.Lang, paint func(ui.Canvas)) *picture {
	frame := ui.Draw(w, h, ui.Look{Lang: lang, Depth: ui.TrueColor, Still: true}, time.Time{}, paint)
	type cell struct {
		x, y, width int
		text        string
		pen         pen
	}
	var cells []cell
	left := w
	for y, row := range strings.Split(strings.Trim(frame.String(), "\n"), "\n") {
		x, current := 0, parsePen("")
		for _, part := range framePart.FindAllStringSubmatch(row, -1) {
			switch part[2] {
			case "m":
				current = parsePen(part[1])
			case "C":
				steps, _ := strconv.Atoi(part[1])
				x += steps
			case "G": // x is at that column already
			default:
				width := ui.Width(part[0])
				if part[0] != " " || current.paper != "" {
					cells, left = append(cells, cell{x, y, width, part[0], current}), min(left, x)
				}
				x += width
			}
		}
	}
	p := new(picture)
	for _, c := range cells {
		p.put((c.x-left)*cellWidth, c.y*cellHeight, c.width*cellWidth, c.text, c.pen)
	}
	return p
}

func (p *picture) put(x, y, width int, text string, pen pen) {
	p.Width, p.Height = max(p.Width, x+width), max(p.Height, y+cellHeight)
	if pen.paper != "" {
		p.Grounds = addShape(p.Grounds, pen.paper, x, y, fmt.Sprintf("h%dv%dh-%[1]dz", width, cellHeight))
	}
	switch r := []rune(text)[0]; {
	case blocks[r] != "":
		p.Blocks = addShape(p.Blocks, pen.ink, x, y, blocks[r])
	case strokes[r] != "":
		p.Strokes = addShape(p.Strokes, pen.ink, x, y, strokes[r])
	case r != ' ':
		p.Letters = append(p.Letters, letter{x + width/2, y + cellHeight*3/4, text, pen.ink, pen.bold})
	}
}

func addShape(layers []layer, color string, x, y int, shape string) []layer {
	i := slices.IndexFunc(layers, func(l layer) bool { return l.Color == color })
	if i < 0 {
		i, layers = len(layers), append(layers, layer{color, new(strings.Builder)})
	}
	fmt.Fprintf(layers[i].path, "M%d %d%s", x, y, shape)
	return layers
}

// parsePen reads the parameters of an SGR sequence. In a frame, each one starts from no style.
func parsePen(parameters string) pen {
	p, reversed := pen{ink: screenInk}, false
	for codes := strings.Split(parameters, ";"); len(codes) > 0; codes = codes[1:] {
		switch code := codes[0]; {
		case code == "1":
			p.bold = true
		case code == "7":
			reversed = true
		case code == "38" && len(codes) >= 5:
			p.ink, codes = hexColor(codes[2:5]), codes[4:]
		case code == "48" && len(codes) >= 5:
			p.paper, codes = hexColor(codes[2:5]), codes[4:]
		}
	}
	if reversed {
		if p.ink, p.paper = p.paper, p.ink; p.ink == "" {
			p.ink = screenPaper
		}
	}
	return p
}

func hexColor(rgb []string) string {
	color := "#"
	for _, channel := range rgb {
		value, _ := strconv.Atoi(channel)
		color += fmt.Sprintf("%02x", value)
	}
	return color
}
