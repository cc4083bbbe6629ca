package herochess

import (
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/ui"
)

const (
	rankMargin   = 3
	wideSquare   = 6
	narrowSquare = 4
)

// layout divides a canvas. With room, everything stands in a column beside the board.
// Otherwise the column holds only the players and the buttons, and the words go under the board.
type layout struct {
	full   bool
	board  ui.Canvas
	column ui.Canvas // all that is beside the board
	words  ui.Canvas // the phases, the prompt and the card together

	far, near ui.Canvas // the players at the top and the bottom
	talk      ui.Canvas // what a rival says; empty unless the layout is full
	phases    ui.Canvas
	prompt    ui.Canvas
	card      ui.Canvas // a hero's ability, or a lesson's task
	story     ui.Canvas // the last turns; empty if they must share the card
	buttons   ui.Canvas

	cardTop int // the card's row in the column of a full layout
}

func boardSize(square ui.Point) (w, h int) {
	return rankMargin + rules.Files*square.X, rules.Ranks*square.Y + 1
}

// rows is a band of a canvas.
func rows(c ui.Canvas, y, h int) ui.Canvas { return c.Sub(ui.Rect{Y: y, W: c.W, H: h}) }

func newLayout(c ui.Canvas) layout {
	const gap, widestColumn = 2, 46
	for _, size := range [...]struct {
		square      ui.Point
		leastColumn int
	}{{ui.Point{X: 10, Y: 4}, 31}, {ui.Point{X: 8, Y: 3}, 29}, {ui.Point{X: wideSquare, Y: 2}, 31}} {
		if w, h := boardSize(size.square); c.W >= w+gap+size.leastColumn && c.H >= h {
			c = c.Middle(w+gap+widestColumn, h)
			return fullLayout(c.Sub(ui.Rect{W: w, H: h}), c.Sub(ui.Rect{X: w + gap, W: c.W - w - gap, H: h}))
		}
	}
	return compactLayout(c)
}

func fullLayout(board, column ui.Canvas) layout {
	l := layout{full: true, board: board, column: column}
	roomy := min(column.H/30, 1) // a tall column has a row between its parts, and one more for each text
	y := roomy
	next := func(h int) ui.Canvas {
		y += h
		return rows(column, y-h, h)
	}
	l.far, l.talk = next(2), next(2+2*roomy)
	l.words = rows(column, y, 9+3*roomy)
	l.phases, l.prompt = next(1), next(2+roomy)
	l.cardTop = y
	l.card = next(6 + 2*roomy)
	y += roomy
	l.story = next(column.H - y - 3 - 2*roomy)
	y += roomy
	l.buttons = next(1 + roomy)
	l.near = next(2)
	return l
}

func compactLayout(c ui.Canvas) layout {
	const leastWords, mostWords, leastColumn, widestColumn, cardRows = 6, 10, 13, 27, 3
	square := ui.Point{X: narrowSquare, Y: 1}
	wide, tall := boardSize(ui.Point{X: wideSquare, Y: 2})
	if c.W >= wide+leastColumn {
		square.X = wideSquare
	}
	if c.H >= tall+leastWords {
		square.Y = 2
	}
	w, h := boardSize(square)
	c = c.Middle(w+widestColumn, h+mostWords)
	l := layout{board: c.Sub(ui.Rect{W: w, H: h}), column: c.Sub(ui.Rect{X: w + 1, W: c.W - w - 1, H: h}), words: rows(c, h, c.H-h)}
	l.far, l.near = rows(l.column, square.Y-1, 3), rows(l.column, h-3, 3)
	l.buttons = rows(l.column, (h-5)/2, 5)
	l.phases, l.prompt, l.card = rows(l.words, 0, 1), rows(l.words, 1, 2), rows(l.words, 3, l.words.H-3)
	if l.card.H >= 2*cardRows {
		l.card, l.story = rows(l.card, 0, cardRows), rows(l.card, cardRows, l.card.H-cardRows)
	}
	return l
}

// drawCard shows a titled text: in a box where there is room.
func (l layout) drawCard(title, text string, color ui.Color) {
	if l.full {
		inside := l.card.Box(l.card.Bounds(), "", color.Ink())
		l.card.Put(2, 0, " "+title+" ", color.Bold())
		inside.Sub(ui.Rect{X: 1, W: inside.W - 2, H: inside.H}).Paragraph(0, text, ui.Plain)
		return
	}
	l.card.Paragraph(0, title+": "+text, ui.Muted.Ink())
	l.card.Put(0, 0, title+":", color.Bold())
}

// drawButtons shows keys that can be clicked, because a narrow frame has no room to list them.
func (l layout) drawButtons(hints []ui.Hint) {
	c := l.buttons
	if l.full {
		c.Hints(0, hints, 0)
		return
	}
	for y := range min(len(hints), c.H) {
		c.Hints(y, hints[y:y+1], 1)
	}
}

// drawClipped is a paragraph from row y that ends in an ellipsis if the canvas is too low. It returns the row after it.
func drawClipped(c ui.Canvas, y int, text string, style ui.Style) int {
	lines := ui.Wrap(text, c.W)
	for i, line := range lines[:max(min(len(lines), c.H-y), 0)] {
		if y == c.H-1 && i < len(lines)-1 {
			line = ui.Fit(line+" "+lines[i+1], c.W)
		}
		c.Put(0, y, line, style)
		y++
	}
	return y
}
