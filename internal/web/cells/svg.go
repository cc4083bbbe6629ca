package cells

import (
	"fmt"
	"html"
	"html/template"
	"image"
	"strings"
)

// SVG draws a grid of so many columns as an element of a page.
func (g Grid) SVG(columns int) template.HTML { return g.svg(image.Rect(0, 0, columns, len(g))) }

// TrimmedSVG leaves out the blank rows and columns round what is drawn.
func (g Grid) TrimmedSVG() template.HTML { return g.svg(g.bounds()) }

func (g Grid) svg(area image.Rectangle) template.HTML {
	var s svgPainter
	g.paint(&s)
	s.endPath()
	return template.HTML(fmt.Sprintf(
		`<svg viewBox="%d %d %d %d" width="%[3]d" height="%[4]d" aria-hidden="true"><g shape-rendering="crispEdges">%s</g>%s</svg>`,
		area.Min.X*cellWidth, area.Min.Y*cellHeight, area.Dx()*cellWidth, area.Dy()*cellHeight, &s.paths, &s.letters))
}

// svgPainter joins boxes of one colour that follow each other into one path.
type svgPainter struct {
	paths, letters strings.Builder
	fill           string // the attributes of the path that is open
}

func (s *svgPainter) box(x, y int, b Box, color string, opacity float64) {
	fill := `fill="#` + color + `"`
	if opacity < 1 {
		fill += fmt.Sprintf(` opacity="%g"`, opacity)
	}
	if fill != s.fill {
		s.endPath()
		s.fill = fill
		fmt.Fprintf(&s.paths, `<path %s d="`, fill)
	}
	fmt.Fprintf(&s.paths, "M%.5g %.5gh%.3gv%.3gh-%.3[3]gz", float64(x*cellWidth)+b[0], float64(y*cellHeight)+b[1], b[2]-b[0], b[3]-b[1])
}

func (s *svgPainter) endPath() {
	if s.fill != "" {
		s.paths.WriteString(`"/>`)
	}
}

func (s *svgPainter) letter(x, y, width int, character string, style Style) {
	weight := ""
	if style.Bold {
		weight = ` class="b"`
	}
	fmt.Fprintf(&s.letters, `<text x="%d" y="%d" fill="#%s"%s>%s</text>`,
		x*cellWidth+width*cellWidth/2, y*cellHeight+cellHeight*3/4, style.Ink, weight, html.EscapeString(character))
}
