package bingo

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games/kit/ui"
)

var (
	tileGround   = ui.NewColor(ui.Shades{Dark: 0x3a3a3e, Light: 0xe4e4e4})
	stripeGround = ui.NewColor(ui.Shades{Dark: 0x4e4e52, Light: 0xd0d0d0})
	tileInk      = ui.NewColor(ui.Shades{Dark: 0xe4e4e4, Light: 0x1c1c1c})
	hiddenGround = ui.NewColor(ui.Shades{Dark: 0x262628, Light: 0xeeeeee})
	markedGround = ui.NewFixedColor(0x0a5fd7, ansi.Blue)
	chosenGround = ui.NewFixedColor(0xffd75f, ansi.Yellow)
	lightInk     = ui.NewFixedColor(0xffffff, ansi.BrightWhite)
	darkInk      = ui.NewFixedColor(0x121212, ansi.Black)

	// Each direction has its own colour, so that lines which touch do not merge.
	acrossGround   = ui.NewColor(ui.Shades{Dark: 0xd70a1e, Light: 0xd70a1e, ColorBlind: 0xd75f00, Basic: ansi.Red})
	downGround     = ui.NewFixedColor(0x00875f, ansi.Green)
	diagonalGround = ui.NewFixedColor(0x8700d7, ansi.Magenta)
	crossingGround = ui.NewFixedColor(0xaf5f00, ansi.Red)
)

// shade is the state of a cell.
type shade int

const (
	unmarked shade = iota
	hidden
	marked
)

// tile is a cell as it is drawn.
type tile struct {
	text   string
	shade  shade
	lines  directions // of the finished lines through it
	sign   string     // in place of the shade's own
	chosen bool
}

func (d directions) ground() ui.Color {
	switch d {
	case 0:
		return markedGround
	case across:
		return acrossGround
	case down:
		return downGround
	case falling, rising:
		return diagonalGround
	}
	return crossingGround
}

func (t tile) look(c ui.Canvas) (sign string, style ui.Style) {
	switch t.shade {
	case unmarked:
		style = tileInk.Ink().On(tileGround)
	case hidden:
		style = ui.Muted.Ink().On(hiddenGround)
	case marked:
		if sign, style = "✓", lightInk.Bold().On(t.lines.ground()); t.lines != 0 {
			sign = string(t.lines.sign())
		}
	}
	if t.shade == unmarked && !c.Painted() {
		style = ui.Plain
	} else if t.shade == hidden && !c.Painted() {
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

// fitGrid is the largest board of well-shaped cells that an area holds.
func fitGrid(size, w, h int) grid {
	const tallest, wideEnough = 8, 14
	pitch := min(max(h/size, 1), tallest)
	g := grid{size: size, cellW: min((w+1)/size-1, max(4*pitch-1, wideEnough)), cellH: pitch}
	if pitch > 2 {
		g.cellH, g.gap = min(pitch-1, g.cellW/2), 1
	}
	return g
}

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
		if own {
			c.Zone(ui.Rect{X: r.X, Y: r.Y, W: r.W, H: r.H + g.gap}, i)
		}
		sign, style := t.look(c)
		if style.BG == tileGround && r.H == 1 && g.gap == 0 && i/g.size%2 == 1 {
			style.BG = stripeGround // rows that touch would otherwise run together
		}
		gap := g.gap
		if r.H == 2 && gap == 0 {
			if c.Painted() && !t.chosen && ui.Width(t.text) == r.W {
				sign = "" // the ground says as much, and the word keeps to one row
			}
			if ui.Width(sign)+ui.Width(t.text) <= r.W {
				r.H, gap = 1, 1 // the second row is better spent on parting the cells
			}
		}
		c.Fill(r, ' ', style)
		g.drawEdges(c, i, r, gap, style.BG)
		if t.lines != 0 && r.H > 2 {
			g.drawStrokes(c.Sub(r), t.lines, style)
			sign = ""
		}
		drawLabel(c.Sub(r), sign, t.text, style)
	}
}

func (g grid) drawEdges(c ui.Canvas, i int, r ui.Rect, gap int, ground ui.Color) {
	rule, under := ui.Muted.Ink(), ui.Rect{X: r.X, Y: r.Y + r.H, W: r.W, H: gap}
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
			c.Fill(ui.Rect{X: r.X + r.W, Y: under.Y, W: 1, H: gap}, '┼', rule)
		}
	}
}

// drawStrokes rules the finished lines through a cell, as a pencil would.
func (g grid) drawStrokes(c ui.Canvas, lines directions, style ui.Style) {
	for y := range c.H {
		along := (2*y + 1) * c.W / (2 * (c.H + g.gap))
		if lines&falling != 0 {
			c.Set(along, y, falling.sign(), style)
		}
		if lines&rising != 0 {
			c.Set(c.W-1-along, y, rising.sign(), style)
		}
		if lines&down != 0 {
			c.Set((c.W-1)/2, y, down.sign(), style)
		}
	}
	if lines&across != 0 {
		c.Fill(ui.Rect{Y: c.H / 2, W: c.W, H: 1}, across.sign(), style)
	}
}

// drawLabel centres a word in a cell, with the sign on a row of its own where there is one to spare.
func drawLabel(c ui.Canvas, sign, text string, style ui.Style) {
	rows := []string{text}
	if ui.Width(text) > c.W { // most fit, and need no list on the heap
		rows = breakWord(text, c.W, c.H)
	}
	top := (c.H - len(rows) + 1) / 2
	if top > 0 {
		c.Center(top-1, sign, style)
	} else if sign != "" {
		rows = breakWord(sign+text, c.W, c.H)
	}
	for y, row := range rows {
		c.Center(top+y, row, style)
	}
}

// breakWord lays text out in at most rows lines: broken after spaces and hyphens if that fits, else wherever it must.
func breakWord(text string, width, rows int) []string {
	if ui.Width(text) <= width || rows == 1 {
		return []string{ui.Fit(text, width)}
	}
	head, hyphen := ui.Wrap(text, width)[0], ""
	switch first, _, _ := strings.Cut(text, " "); {
	case len(first) <= len(head):
	case strings.LastIndexByte(head, '-') > 0:
		head = head[:strings.LastIndexByte(head, '-')+1]
	default:
		// A word that has to be cut is cut evenly, so that no letter stands alone.
		if head = ui.Wrap(first, min(ui.Width(first)/2+1, width))[0]; ui.Width(head) < width && !hasHangul(first) {
			hyphen = "-"
		}
	}
	return append([]string{head + hyphen}, breakWord(strings.TrimSpace(text[len(head):]), width, rows-1)...)
}

func drawPoster(c ui.Canvas) {
	words := [...]word{
		{"cat", "소"}, {"owl", "여우"}, {"fox", "곰"},
		{"bee", "토끼"}, {"pig", "사자"}, {"ant", "말"},
		{"dog", "오리"}, {"cow", "양"}, {"bat", "하마"},
	}
	const called cells = 0b011_010_101
	g := grid{size: 3, cellW: min((c.W-2)/3, 9), cellH: 1, gap: 1}
	g.draw(c.Middle(g.width(), 5).Scrolled(0, 0), false, func(cell int) tile {
		t := tile{text: words[cell].in(c.Lang), lines: linesThrough(3, called, cell)}
		if called.has(cell) {
			t.shade = marked
		}
		return t
	})
}
