package bingo

import (
	"strconv"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// draw shows the draft where the player's board will be, and the pool where the other will.
func (e *editor) draw(c ui.Canvas, l layout, v *view) {
	own := c.Sub(l.side(0))
	own.Say(0, 0, say.T("Your board", "내 판"), ui.Accent.Bold())
	l.grid.draw(l.board(own), true, func(cell int) tile {
		if e.board[cell] == "" {
			return tile{text: strconv.Itoa(cell + 1), shade: hidden, chosen: cell == e.cursor}
		}
		return tile{text: v.spell(e.board[cell]).within(c.Lang, l.grid.room()), chosen: cell == e.cursor}
	})

	area := l.side(1)
	area.W, area.H = c.W-area.X, l.story-area.Y
	e.drawPool(c.Sub(area))

	const fieldWidth = 21
	row := c.Sub(ui.Rect{X: l.origins[0].X, Y: l.story + 1, W: c.W - l.origins[0].X, H: 2})
	x := row.Say(0, 0, say.T("Word %d", "%d번 낱말").F(e.cursor+1), ui.Plain.Bold())
	x = row.Put(x+1, 0, "[", ui.Muted.Ink())
	e.field.Draw(row, x, 0, fieldWidth, ui.Accent.Bold())
	row.Put(x+fieldWidth, 0, "]", ui.Muted.Ink())
	advice, style := e.advice()
	row.Put(0, 1, ui.Fit(c.In(advice), row.W), style)
}

func (e *editor) advice() (say.Text, ui.Style) {
	switch {
	case e.choice != asTyped:
		return say.T("Enter places “%s”.", "Enter로 “%s” 넣기").F(e.completion()), ui.Green.Ink()
	case e.typing() && e.lexicon[key(e.field.Value())] == nil:
		return say.T("Not in the pool, but allowed.", "후보에 없지만 쓸 수는 있습니다."), ui.Orange.Ink()
	case e.typing():
		return say.Text{}, ui.Plain
	case e.full():
		return say.T("The board is full. Enter starts the match.", "다 채웠습니다. Enter를 누르면 시작합니다."), ui.Green.Bold()
	}
	return say.T("Type a word, or let Tab fill the rest.", "낱말을 입력하세요. Tab은 나머지를 채웁니다."), ui.Muted.Ink()
}

// drawPool lists the words that fit what is typed, in columns, and ticks those on the board.
func (e *editor) drawPool(c ui.Canvas) {
	x := c.Say(0, 0, say.T("Pool", "후보 낱말"), ui.Plain.Bold())
	if len(e.matches) == 0 {
		c.Paragraph(1, c.In(say.T("No word in it begins like that. Backspace brings them back.", "그렇게 시작하는 낱말이 없습니다. 지우면 다시 나옵니다.")), ui.Muted.Ink())
		return
	}
	const narrowest = 8 // a sign and seven letters
	rows := c.H - 1
	columns := min(max(3, (len(e.pool)+rows-1)/rows), c.W/narrowest)
	rows = min(rows, (len(e.pool)+columns-1)/columns)
	width, room := c.W/columns, rows*columns
	first := max(e.choice, 0) / room * room
	shown := e.matches[first:min(first+room, len(e.matches))]
	if rest := len(e.matches) - len(shown); rest > 0 {
		c.Say(x+1, 0, say.T("(%d more: type to find them)", "(%d개 더: 입력해 찾기)").F(rest), ui.Muted.Ink())
	}
	for i, place := range shown {
		w, sign, style := e.pool[place], " ", ui.Plain
		switch {
		case first+i == e.choice:
			sign, style = "▸", ui.Accent.Bold().Reverse()
		case e.placed(w):
			sign, style = "✓", ui.Muted.Ink()
		}
		r := ui.Rect{X: i / rows * width, Y: 1 + i%rows, W: width, H: 1}
		c.Put(r.X, r.Y, sign+ui.Fit(w.within(c.Lang, width-1), width-1), style)
		c.Zone(r, poolZone+place)
	}
}
