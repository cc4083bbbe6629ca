package lobby

import (
	"slices"
	"strconv"
	"strings"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

const mapColumns = 5

// levelMap is a pack's levels as a grid of stars, with a cursor. Where titles have the form "Song · Hard",
// the levels of one song share a row that is named after it.
type levelMap struct {
	cells       []mapCell
	rowStarts   []int // the first cell of each row, and then the number of cells
	named       bool
	cursor, top int
}

type mapCell struct {
	key           string
	title         say.Text
	stars         starCount
	solved, begun bool
}

// rowName is the part of a title that the levels of a row share.
func rowName(title string) (name string, ok bool) {
	i := strings.LastIndex(title, " · ")
	return title[:max(i, 0)], i > 0
}

func newLevelMap(cells []mapCell, cursor int) levelMap {
	m := levelMap{cells: cells, cursor: cursor}
	m.named = !slices.ContainsFunc(cells, func(c mapCell) bool { _, ok := rowName(c.title.EN); return !ok })
	var last string
	for i, c := range cells {
		name, _ := rowName(c.title.EN)
		if i == 0 || i-m.rowStarts[len(m.rowStarts)-1] == mapColumns || m.named && name != last {
			m.rowStarts = append(m.rowStarts, i)
		}
		last = name
	}
	m.rowStarts = append(m.rowStarts, len(cells))
	return m
}

func (m *levelMap) rowCount() int { return len(m.rowStarts) - 1 }

func (m *levelMap) cursorRow() int {
	next, _ := slices.BinarySearch(m.rowStarts, m.cursor+1)
	return next - 1
}

// move reports whether the input moved the cursor. A click on the cursor's own cell does not.
func (m *levelMap) move(in ui.Input) bool {
	row := m.cursorRow()
	to, moved := moveCursor(in, row, m.rowCount())
	switch dx, _ := in.Dir.Step(); {
	case in.Key == ui.End:
		m.cursor = len(m.cells) - 1
	case in.Key == ui.Home:
		m.cursor = 0
	case moved:
		m.cursor = min(m.rowStarts[to]+m.cursor-m.rowStarts[row], m.rowStarts[to+1]-1)
	case dx != 0:
		m.cursor = (m.cursor + dx + len(m.cells)) % len(m.cells)
	case in.Key == ui.Click && in.Zone != m.cursor:
		m.cursor = max(min(in.Zone, len(m.cells)-1), 0)
	default:
		return false
	}
	return true
}

// rowHeight counts the line for numbers, which named rows do without, and with spaced a blank one.
func (m *levelMap) rowHeight(spaced bool) int {
	height := 2
	if m.named {
		height = 1
	}
	if spaced {
		height++
	}
	return height
}

func (m *levelMap) rowsHigh(spaced bool) int { return m.rowCount() * m.rowHeight(spaced) }

func (m *levelMap) draw(c ui.Canvas) {
	spaced := m.rowsHigh(true) <= c.H
	height := m.rowHeight(spaced)
	shown := min(c.H/height, m.rowCount())
	m.top = scroll(m.top, m.cursorRow(), m.rowCount(), shown)
	drawScrollMarks(c, m.top > 0, m.top+shown < m.rowCount())
	c = c.Middle(c.W-2, shown*height)
	for i := range shown {
		from, to := m.rowStarts[m.top+i], m.rowStarts[m.top+i+1]
		line := c.Sub(ui.Rect{Y: i * height, W: c.W, H: m.rowHeight(false)})
		width, x := line.W/mapColumns, line.W%mapColumns/2
		if m.named {
			width = 5
			x = line.W - width*max(to-from, 3)
			name, _ := rowName(c.In(m.cells[from].title))
			style := ui.Plain
			if m.top+i == m.cursorRow() {
				style = ui.Accent.Bold()
			}
			line.Put(0, 0, ui.Fit(name, x), style)
		}
		for n := from; n < to; n++ {
			area := ui.Rect{X: x + (n-from)*width, W: width, H: line.H}
			m.drawCell(line.Sub(area).Middle(5, area.H), n)
			line.Zone(area, n)
		}
	}
}

// drawCell takes five columns.
func (m *levelMap) drawCell(c ui.Canvas, n int) {
	cell, y, style := m.cells[n], c.H-1, ui.Muted.Ink()
	if n == m.cursor {
		style = ui.Accent.Bold()
		c.Set(0, y, '▸', style)
		c.Set(4, y, '◂', style)
	}
	if cell.begun {
		style = style.Underline()
	}
	if !m.named {
		c.Center(0, strconv.Itoa(n+1), style)
	}
	switch count := cell.stars; {
	case count.of > 3:
		c.Center(y, "★"+strconv.Itoa(count.earned), ui.Gold.Ink())
	case count.of > 0:
		drawStars(c, (c.W-count.of)/2, y, count.earned, count.of)
	case cell.solved:
		c.Center(y, "✓", ui.Green.Bold())
	default:
		c.Center(y, "·", ui.Faint.Ink())
	}
}
