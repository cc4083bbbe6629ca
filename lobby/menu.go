package lobby

import (
	"slices"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// item is one row of a menu. With nothing to do or change it is a heading, or if empty a gap.
type item struct {
	id     string // keeps the cursor on this row when rows come and go
	label  say.Text
	note   say.Text // at the right
	urgent bool     // the note wants attention
	dim    bool     // it is locked
	minor  bool     // it only adjusts the row above
	inert  bool     // the cursor may rest on it, though it does nothing
	about  say.Text
	do     func()
	verb   say.Text     // names what Enter does, if that is not to open
	change func(by int) // makes the note a value that left and right change
	remove func()       // on x
	race   func()       // on r
}

func (it item) selectable() bool { return it.do != nil || it.change != nil || it.inert }

// menu is a cursor in a list of items, which its page makes anew whenever it needs them.
type menu struct {
	cursor, top int
	id          string
}

// current settles the cursor on a row that can be chosen, and returns it.
func (m *menu) current(items []item) item {
	if m.id != "" && (m.cursor >= len(items) || items[m.cursor].id != m.id) {
		if i := slices.IndexFunc(items, func(it item) bool { return it.id == m.id }); i >= 0 {
			m.cursor = i
		}
	}
	m.cursor = max(min(m.cursor, len(items)-1), 0)
	for range items {
		if it := items[m.cursor]; it.selectable() {
			m.id = it.id
			return it
		}
		m.cursor = (m.cursor + 1) % len(items)
	}
	return item{}
}

// moveCursor returns where a key moves a cursor among count rows. Up and down go round.
func moveCursor(in ui.Input, cursor, count int) (to int, moved bool) {
	const pageRows = 10
	switch {
	case count == 0:
		return 0, false
	case in.Dir == ui.Up:
		return (cursor + count - 1) % count, true
	case in.Dir == ui.Down:
		return (cursor + 1) % count, true
	}
	by, moved := map[ui.Key]int{ui.WheelUp: -1, ui.WheelDown: 1, ui.PageUp: -pageRows, ui.PageDown: pageRows, ui.Home: -count, ui.End: count}[in.Key]
	return max(min(cursor+by, count-1), 0), moved
}

// scroll returns the first row to show so that the cursor is among height rows.
func scroll(top, cursor, count, height int) int {
	return max(min(max(top, cursor-height+1), cursor, count-height), 0)
}

func (m *menu) handle(items []item, in ui.Input) bool {
	it := m.current(items)
	if to, moved := moveCursor(in, m.cursor, len(items)); moved && it.selectable() {
		step := 1
		if in.Dir == ui.Up || (in.Key == ui.WheelUp || in.Key == ui.PageUp) && to > 0 {
			step = len(items) - 1
		}
		for !items[to].selectable() {
			to = (to + step) % len(items)
		}
		m.cursor, m.id = to, items[to].id
		return true
	}
	if in.Key == ui.Click {
		if in.Zone < 0 || in.Zone >= len(items) {
			return false
		}
		it = items[in.Zone]
		m.cursor, m.id = in.Zone, it.id
	}
	switch dx, _ := in.Dir.Step(); {
	case (in.Chooses() || in.Key == ui.Click) && it.do != nil:
		it.do()
	case (in.Chooses() || in.Key == ui.Click) && it.change != nil:
		it.change(1)
	case dx != 0 && it.change != nil:
		it.change(dx)
	case in.Key == "x" && it.remove != nil:
		it.remove()
	case in.Key == "r" && it.race != nil:
		it.race()
	default:
		return in.Key == ui.Click
	}
	return true
}

func (m *menu) draw(c ui.Canvas, items []item) {
	m.current(items)
	m.top = scroll(m.top, m.cursor, len(items), c.H)
	if m.top > 0 && m.top == m.cursor && !items[m.top-1].selectable() {
		m.top-- // keep a heading with its first row
	}
	for y := 0; y < c.H && m.top+y < len(items); y++ {
		i := m.top + y
		drawItem(c.Sub(ui.Rect{Y: y, W: c.W, H: 1}), items[i], i == m.cursor && items[i].selectable())
		if items[i].selectable() {
			c.Zone(ui.Rect{Y: y, W: c.W, H: 1}, i)
		}
	}
	drawScrollMarks(c, m.top > 0, m.top+c.H < len(items))
}

// drawScrollMarks shows where a list has more, and lets a click go there.
func drawScrollMarks(c ui.Canvas, above, under bool) {
	if above {
		c.Put(c.W-1, 0, "▴", ui.Cyan.Ink())
		c.Button(ui.Rect{X: c.W - 2, W: 2, H: 1}, ui.PageUp)
	}
	if under {
		c.Put(c.W-1, c.H-1, "▾", ui.Cyan.Ink())
		c.Button(ui.Rect{X: c.W - 2, Y: c.H - 1, W: 2, H: 1}, ui.PageDown)
	}
}

// menuIndent leaves room for the cursor.
const menuIndent = 3

func drawItem(c ui.Canvas, it item, chosen bool) {
	label, note := c.In(it.label), c.In(it.note)
	labelStyle, noteStyle := ui.Plain, ui.Muted.Ink()
	switch {
	case !it.selectable():
		c.Put(1, 0, ui.Fit(label, c.W-2), ui.Muted.Bold())
		return
	case chosen:
		c.Put(1, 0, "▸", ui.Accent.Bold())
		labelStyle = ui.Accent.Bold()
	case it.dim, it.minor:
		labelStyle = ui.Muted.Ink()
	}
	if it.change != nil {
		note, noteStyle = "‹ "+ui.Fit(note, c.W-ui.Width(label)-menuIndent-7)+" ›", ui.Cyan.Ink()
	}
	if it.urgent {
		noteStyle = ui.Gold.Bold()
	} else if it.dim {
		noteStyle = ui.Muted.Ink()
	}
	// In a narrow row the note gives way first, as long as it keeps half.
	room := c.W - menuIndent - 1
	note = ui.Fit(note, max(room-ui.Width(label)-1, room/2))
	x := c.Right(c.W-1, 0, note, noteStyle)
	c.Put(menuIndent, 0, ui.Fit(label, x-menuIndent-min(len(note), 1)), labelStyle)
}

// orBrief returns a text, or a shorter way to say it if there is one and the text is too wide.
func orBrief(c ui.Canvas, text, brief say.Text, width int) say.Text {
	if brief.IsZero() || ui.Width(c.In(text)) <= width {
		return text
	}
	return brief
}

// cycle returns the value that lies by steps from the present one, going round.
func cycle[T comparable](values []T, present T, by int) T {
	return values[(max(slices.Index(values, present), 0)+by+len(values))%len(values)]
}
