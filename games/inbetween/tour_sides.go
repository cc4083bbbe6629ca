package inbetween

import (
	"strconv"

	"arcade.host/arcade/games/inbetween/internal/tour"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

func (m *tourMoment) mood() mood {
	switch {
	case m.beat != settled:
		return calm
	case m.hand.Won:
		return shocked
	}
	return pleased
}

func quoted(line say.Text) say.Text { return say.Join("", say.Raw("“"), line, say.Raw("”")) }

// talk is what the host is saying: a greeting until the first bet, and then a word on each.
func (s *tourScreen) talk(m *tourMoment) say.Text {
	switch {
	case m.Bets == 0 && m.beat != settled:
		return quoted(m.Host.Hello)
	case m.beat == settled && m.hand.Won || m.beat != settled && m.Streak > 0:
		return quoted(m.Host.Groan)
	}
	return quoted(m.Host.Gloat)
}

func (s *tourScreen) drawHostColumn(c ui.Canvas, scale int, m *tourMoment) {
	c = c.Sub(ui.Rect{X: 1, W: c.W - 2, H: c.H})
	drawPortrait(rowsFrom(c, 0, portraitRows*scale), m.Host, m.mood(), scale)
	y := portraitRows * scale
	c.Center(y, c.In(m.Host.Name), ui.Accent.Bold())
	y = c.CenterParagraph(y+1, c.In(m.Host.Rule), ui.Orange.Ink())
	c.CenterParagraph(y+1, c.In(s.talk(m)), ui.Muted.Ink())
	if c.H < 28 {
		drawRoute(rowsFrom(c, c.H-2, 1), m.Progress)
		return
	}
	s.drawLadder(rowsFrom(c, c.H-tour.Tables-2, tour.Tables+1), m.Progress, false)
}

// tableMark is how a table, from 1, stands in a tour.
func tableMark(p *tour.Progress, number int, over bool) (rune, ui.Style) {
	switch {
	case p.Doubled(number):
		return '★', ui.Accent.Bold()
	case number <= len(p.Results):
		return '●', ui.Green.Bold()
	case number > len(p.Results)+1:
		return '·', ui.Muted.Ink()
	case over:
		return '×', ui.Red.Bold()
	}
	return '○', ui.Gold.Bold()
}

func drawRoute(c ui.Canvas, p *tour.Progress) {
	for i := range tour.Tables {
		mark, style := tableMark(p, i+1, false)
		c.Set(c.W/2-tour.Tables+1+2*i, 0, mark, style)
	}
}

// drawLadder lists the tables with their targets, and if there is room, the prize for stopping after each.
// Once the tour is over, it adds the chips that each ended with.
func (s *tourScreen) drawLadder(c ui.Canvas, p *tour.Progress, over bool) {
	const marks, chips, prizes = 4, 10, 10 // the widths of the columns
	width := marks + chips
	if over {
		width += chips
	}
	withPrizes := s.view.BuyIn > 0 && width+prizes <= c.W
	if withPrizes {
		width += prizes
	}
	c = c.Middle(width, c.H)
	c.Right(marks+chips, 0, c.In(say.T("target", "목표")), ui.Muted.Ink())
	if over {
		c.Right(marks+2*chips, 0, c.In(chipsUnit), ui.Muted.Ink())
	}
	if withPrizes {
		c.Right(c.W, 0, c.In(say.T("prize", "상금")), ui.Muted.Ink())
	}
	c = rowsFrom(c, 1, tour.Tables)
	for i, target := range p.Venue.Targets {
		mark, style := tableMark(p, i+1, over)
		c.Set(c.Put(0, i, strconv.Itoa(i+1), ui.Muted.Ink())+1, i, mark, style)
		c.Right(marks+chips, i, say.Number(target), style)
		if over && i < p.Number {
			held := p.Chips
			if i < len(p.Results) {
				held = p.Results[i]
			}
			text := say.Number(held)
			if len(text) >= chips {
				text = short(held)
			}
			c.Right(marks+2*chips, i, text, ui.Plain)
		}
		if style = ui.Muted.Ink(); i+1 == len(p.Results) {
			style = ui.Gold.Bold()
		}
		if withPrizes {
			c.Right(c.W, i, say.Won(p.Venue.Prize(i+1)), style)
		}
	}
}

var noCharmsYet = say.T("Clear a table to take your first charm.", "테이블을 깨면 첫 부적을 받습니다.")

func charmColor(charm *tour.Charm) ui.Color {
	if charm.Rare {
		return ui.Accent
	}
	return ui.Cyan
}

// charmState is how a held charm is shown now: its style, and a note of what it has just paid or has left.
func (m *tourMoment) charmState(slot int) (style ui.Style, note string, paying bool) {
	held := &m.Charms[slot]
	if m.beat == settled {
		for i, step := range m.hand.steps[:m.counted] {
			if style = ui.Gold.Bold(); step.Slot != slot {
				continue
			}
			if i == m.counted-1 && !m.paid {
				style = style.Reverse()
			}
			return style, stepLabel(step), true
		}
		if m.hand.Helper == slot {
			return ui.Gold.Bold().Reverse(), "", false
		}
	}
	switch {
	case held.Asleep && m.beat != ended:
		return ui.Faint.Ink(), "zzz", false
	case m.beat == ended:
	case held.Limited() && held.Uses == 0:
		return ui.Muted.Ink(), "", false
	case held.Limited():
		note = "●●●●●●"[:len("●")*held.Uses]
	case m.stake > 0:
		// A charm that every winning card would set off says so beforehand.
		if step, sure := m.Promise(slot, m.stake, m.side); sure {
			return ui.Green.Bold(), stepLabel(step), false
		}
	}
	return charmColor(held.Charm).Ink(), note, false
}

// charmKey is what a click on a charm does: its move if it has one now, and otherwise opening the sheet.
func charmKey(m *tourMoment, held *tour.Held) ui.Key {
	for _, trick := range trickKeys {
		if verb, ok := held.Trick(); ok && verb == trick.verb && m.beat == asking && m.Can(verb) {
			return trick.key
		}
	}
	return sheetKey
}

// drawCharmRow fits the five slots into one row.
func drawCharmRow(c ui.Canvas, m *tourMoment) {
	width := c.W / tour.Slots
	for slot := range m.Charms {
		held, cell := &m.Charms[slot], c.Sub(ui.Rect{X: slot * width, W: width, H: 1})
		if held.Charm == nil {
			cell.Center(0, "◇", ui.Faint.Ink())
			continue
		}
		style, note, paying := m.charmState(slot)
		text := c.In(held.Name)
		if paying {
			text = note
		} else if held.Limited() && m.beat != ended {
			text += strconv.Itoa(held.Uses)
		}
		cell.Center(0, text, style)
		cell.Button(cell.Bounds(), charmKey(m, held))
	}
}

func (s *tourScreen) drawCharmColumn(c ui.Canvas, m *tourMoment) {
	rows := c.H / tour.Slots
	for slot := range m.Charms {
		held, cell := &m.Charms[slot], c.Sub(ui.Rect{X: 1, Y: slot * rows, W: c.W - 1, H: rows})
		if held.Charm == nil {
			if cell.Set(0, 0, '◇', ui.Faint.Ink()); slot == 0 {
				cell.Paragraph(1, c.In(noCharmsYet), ui.Muted.Ink())
			}
			continue
		}
		key := charmKey(m, held)
		cell.Button(cell.Bounds(), key)
		if c.Painted() && rows > iconRows && c.W > 24 {
			drawIcon(cell, held.Charm, 0, 1)
			cell = cell.Sub(ui.Rect{X: iconWidth + 1, W: cell.W - iconWidth - 1, H: rows})
		}
		style, note, _ := m.charmState(slot)
		if x := cell.Say(0, 0, held.Name, style.Bold()); key != sheetKey {
			cell.Put(x+1, 0, string(key), ui.Plain.Bold().Underline())
		}
		cell.Right(cell.W-1, 0, note, style)
		drawClipped(rowsFrom(cell, 1, rows-1), c.In(held.About), ui.Muted.Ink())
	}
}

// drawClipped wraps a text, and ends it with an ellipsis if the rows are too few.
func drawClipped(c ui.Canvas, text string, style ui.Style) {
	lines := ui.Wrap(text, c.W)
	if len(lines) > c.H {
		lines[c.H-1] = ui.Fit(lines[c.H-1]+" "+lines[c.H], c.W)
	}
	for y, line := range lines[:min(len(lines), c.H)] {
		c.Put(0, y, line, style)
	}
}
