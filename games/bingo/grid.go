package bingo

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games/kit/ui"
)

var (
	tileGround   = ui.NewColor(ui.Shades{Dark: 0x3a3a3e, Light: 0xe4e4e4})
	hiddenGround = ui.NewColor(ui.Shades{Dark: 0x262628, Light: 0xeeeeee})
	markedGround = ui.NewFixedColor(0x0a5fd7, ansi.Blue)
	lineGround   = ui.NewColor(ui.Shades{Dark: 0xd70a1e, Light: 0xd70a1e, ColorBlind: 0xd75f00, Basic: ansi.Red})
	chosenGround = ui.NewFixedColor(0xffd75f, ansi.Yellow)
	lightInk     = ui.NewFixedColor(0xffffff, ansi.BrightWhite)
	darkInk      = ui.NewFixedColor(0x121212, ansi.Black)
)

// shade is the state of a cell.
type shade int

const (
	unmarked shade = iota
	hidden
	marked
	onLine
)

// tile is a cell as it is drawn.
type tile struct {
	text   string
	shade  shade
	sign   string // in place of the shade's own
	chosen bool
}

func (t tile) look(c ui.Canvas) (sign string, style ui.Style) {
	switch t.shade {
	case unmarked:
		style = ui.Plain.On(tileGround)
	case hidden:
		style = ui.Muted.Ink().On(hiddenGround)
	case marked:
		sign, style = "✓", lightInk.Bold().On(markedGround)
	case onLine:
		sign, style = "★", lightInk.Bold().On(lineGround)
	}
	if t.shade < marked && !c.Painted() {
		style.BG = 0
	}
	if t.sign != "" {
		sign = t.sign
	} else if t.chosen {
		sign = "▸" + sign
	}
	if t.chosen {
		style = darkInk.Ink().On(chosenGround)
	}
	if c.Depth == ui.NoColor && t.chosen {
		style = ui.Plain.Reverse()
	}
	return sign, style
}

// grid is the shape of a board. A column stands between cells, and gap rows between their rows.
type grid struct{ size, cellW, cellH, gap int }

func (g grid) width() int  { return g.size*(g.cellW+1) - 1 }
func (g grid) height() int { return g.size * (g.cellH + g.gap) }

// room is how wide a word a cell can show beside its sign.
func (g grid) room() int { return (g.cellW - 1) * g.cellH }

func (g grid) cell(i int) ui.Rect {
	return ui.Rect{X: i % g.size * (g.cellW + 1), Y: i / g.size * (g.cellH + g.gap), W: g.cellW, H: g.cellH}
}

// step moves a cursor, and wraps it at the edges.
func step(size, cell int, dir ui.Dir) int {
	dx, dy := dir.Step()
	return (cell/size+dy+size)%size*size + (cell+dx+size)%size
}

// draw paints every cell. On the player's own board, each is a zone whose id is its number from 0.
func (g grid) draw(c ui.Canvas, own bool, tileAt func(cell int) tile) {
	for i := range g.size * g.size {
		r, t := g.cell(i), tileAt(i)
		sign, style := t.look(c)
		c.Fill(r, ' ', style)
		drawLabel(c.Sub(r), sign, t.text, style)
		g.drawEdges(c, i, style.BG)
		if own {
			c.Zone(r, i)
		}
	}
}

func (g grid) drawEdges(c ui.Canvas, i int, ground ui.Color) {
	r, rule := g.cell(i), ui.Muted.Ink()
	under := ui.Rect{X: r.X, Y: r.Y + r.H, W: r.W, H: g.gap}
	if c.Painted() {
		c.Fill(under, '▀', ground.Ink())
		return
	}
	lastRow := i/g.size == g.size-1
	if !lastRow {
		c.Fill(under, '─', rule)
	}
	if i%g.size < g.size-1 {
		c.Fill(ui.Rect{X: r.X + r.W, Y: r.Y, W: 1, H: r.H}, '│', rule)
		if !lastRow {
			c.Fill(ui.Rect{X: r.X + r.W, Y: under.Y, W: 1, H: g.gap}, '┼', rule)
		}
	}
}

// drawLabel centres a word in a cell, with the sign on a row of its own where there is one to spare.
func drawLabel(c ui.Canvas, sign, text string, style ui.Style) {
	if c.H > 1 && ui.Width(text) <= c.W*(c.H-1) {
		c.Center(0, sign, style)
		c, sign = c.Sub(ui.Rect{Y: 1, W: c.W, H: c.H - 1}), ""
	}
	for y, line := range breakWord(sign+text, c.W, c.H) {
		c.Center(y, line, style)
	}
}

// breakWord lays text out in at most rows lines: broken after a space or a hyphen if that fits, else in even parts.
func breakWord(text string, width, rows int) []string {
	if ui.Width(text) <= width || rows == 1 {
		return []string{ui.Fit(text, width)}
	}
	if at := strings.LastIndexAny(text, " -") + 1; at > 0 && ui.Width(text[:at]) <= width && ui.Width(text[at:]) <= width {
		return []string{text[:at], text[at:]}
	}
	head := ui.Wrap(text, min(ui.Width(text)/2+1, width))[0]
	tail := text[len(head):]
	if ui.Width(head) < width && !hasHangul(text) && !strings.ContainsAny(text, " -") {
		head += "-"
	}
	return append([]string{head}, breakWord(strings.TrimSpace(tail), width, rows-1)...)
}

func drawPoster(c ui.Canvas) {
	words := [...]word{
		{"cat", "소"}, {"owl", "여우"}, {"fox", "곰"},
		{"bee", "토끼"}, {"pig", "사자"}, {"ant", "말"},
		{"dog", "오리"}, {"cow", "양"}, {"bat", "하마"},
	}
	shades := [...]shade{marked, unmarked, onLine, unmarked, onLine, unmarked, onLine, marked, unmarked}
	g := grid{size: 3, cellW: min((c.W-2)/3, 9), cellH: 1, gap: 1}
	g.draw(c.Middle(g.width(), 5).Scrolled(0, 0), false, func(cell int) tile {
		return tile{text: words[cell].in(c.Lang), shade: shades[cell]}
	})
}
