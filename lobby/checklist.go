package lobby

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// entry is something to play in one game: a daily, or a newcomer's step.
type entry struct {
	game           *games.Game
	done           bool
	note, brief    say.Text // brief, if any, stands in where the note does not fit
	heading, about say.Text
	button         say.Text
	do             func()
}

func (e entry) item() item {
	mark := say.Raw("○")
	if e.done {
		mark = say.Raw("✓")
	}
	return item{label: say.Join(" ", mark, e.game.Name), note: e.note, urgent: e.done, do: e.do}
}

// checklist is a menu of entries beside a card for the chosen one. Its cursor moves on as entries get done.
type checklist struct {
	menu menu
	done int // how many were, when the cursor last moved on; 0 at first, and then counted from 1
}

func (l *checklist) items(entries []entry) []item {
	items, done := make([]item, len(entries)), 1
	for i, e := range entries {
		if items[i] = e.item(); e.done {
			done++
		}
	}
	if next := slices.IndexFunc(entries, func(e entry) bool { return !e.done }); done != l.done && next >= 0 {
		l.menu.cursor = next
	}
	l.done = done
	return items
}

func (l *checklist) handle(entries []entry, in ui.Input) bool {
	return l.menu.handle(l.items(entries), in)
}

func (l *checklist) draw(c ui.Canvas, title say.Text, entries []entry, footer say.Text) {
	const cardRows, footerRows = 15, 2
	items := l.items(entries)
	var list, card ui.Canvas
	if c.W >= twoPanelWidth {
		c = c.Middle(min(c.W-2*margin, 100), cardRows+footerRows+1)
		list = c.Sub(ui.Rect{W: c.W/2 + 1, H: cardRows})
		card = panel(c.Sub(ui.Rect{X: list.W + 1, W: c.W - list.W - 1, H: cardRows}), say.Text{})
	} else {
		c = c.Middle(c.W-2*margin, len(items)+2+cardRows+footerRows)
		list = c.Sub(ui.Rect{W: c.W, H: min(len(items)+2, c.H/2)})
		card = c.Sub(ui.Rect{Y: list.H, W: c.W, H: c.H - list.H - footerRows})
	}
	inside := list.Box(list.Bounds(), ui.Fit(c.In(title), list.W-6), ui.Faint.Ink())
	for i, e := range entries {
		items[i].note = orBrief(c, e.note, e.brief, inside.W-menuIndent-ui.Width(c.In(items[i].label))-2)
	}
	l.menu.draw(inside.Middle(inside.W, len(items)), items)
	if len(entries) > 0 {
		drawEntry(card, entries[l.menu.cursor])
	}
	drawCentered(below(c, c.H-footerRows), footer, ui.Gold.Ink())
}

func drawEntry(c ui.Canvas, e entry) {
	textRows := min(len(ui.Wrap(c.In(e.about), c.W))+3, c.H) // with the heading, a gap and the button
	y := (c.H - textRows) / 2
	if spare := c.H - textRows - posterRows; spare >= 0 {
		gap := min(spare, 1)
		y = (spare - gap) / 2
		e.game.Poster(c.Sub(ui.Rect{Y: y, W: c.W, H: posterRows}).Middle(40, posterRows))
		y += posterRows + gap
	}
	c.Center(y, ui.Fit(c.In(e.heading), c.W), ui.Plain.Bold())
	drawCentered(c.Sub(ui.Rect{Y: y + 1, W: c.W, H: textRows - 3}), e.about, ui.Muted.Ink())
	drawButton(c, y+textRows-1, e.button, ui.Enter)
}

// drawEntries is a checklist to look at, with a zone over all of it.
func drawEntries(c ui.Canvas, entries []entry, zone int) {
	for y, e := range entries[:min(len(entries), c.H)] {
		mark, markStyle, noteStyle := "○ ", ui.Cyan.Ink(), ui.Muted.Ink()
		if e.done {
			mark, markStyle, noteStyle = "✓ ", ui.Green.Bold(), ui.Gold.Ink()
		}
		x := c.Put(c.Put(0, y, mark, markStyle), y, ui.Fit(c.In(e.game.Name), c.W/2), ui.Plain)
		c.Right(c.W, y, ui.Fit(c.In(orBrief(c, e.note, e.brief, c.W-x-1)), c.W-x-1), noteStyle)
	}
	c.Zone(c.Bounds(), zone)
}
