package bingo

import "arcade.host/arcade/games/kit/ui"

const (
	storyRows = 3
	wideFrom  = 72 // columns, from which the others stand beside the player's board and not under it
)

// layout divides the screen between the player's board with its heading, the other
// boards or the words to choose from, and the rows of text that tell what is happening.
type layout struct{ own, others, story ui.Rect }

func arrange(w, h, size int, party bool) layout {
	if w >= max(wideFrom, 16*size) {
		return arrangeWide(w, h, size, party)
	}
	// The others need a heading and a row for each of the board's rows, and in a duel get up to half.
	spare := h - storyRows - 2
	pitch := (spare/size + 1) / 2
	if party {
		pitch = max((spare-size)/size, 1)
		if pitch > 3 {
			pitch = max(pitch*3/4, 3)
		}
	}
	own := 1 + fitGrid(size, w, pitch*size).height()
	return layout{
		own:    ui.Rect{W: w, H: own},
		story:  ui.Rect{Y: own, W: w, H: storyRows},
		others: ui.Rect{Y: own + storyRows, W: w, H: h - own - storyRows},
	}
}

func arrangeWide(w, h, size int, party bool) layout {
	const gutter = 2
	share, margin := (w-gutter)/2, 0
	if party {
		margin = 1
		if w < 2*ui.FullWidth {
			share = w * 3 / 5
		}
	}
	g := fitGrid(size, share, h-storyRows-1)
	boardsH, othersW := 1+g.height(), g.width()
	if party {
		boardsH, othersW = min(h-storyRows, boardsH+size+2), w-g.width()-gutter-margin
	}
	between := min(w-g.width()-othersW-margin, 4*gutter)
	x, blank := (w-g.width()-between-othersW+margin)/2, min(h-boardsH-storyRows, 1)
	y := (h - boardsH - blank - storyRows) / 2
	return layout{
		own:    ui.Rect{X: x, Y: y, W: g.width(), H: boardsH},
		others: ui.Rect{X: x + g.width() + between, Y: y, W: othersW, H: boardsH},
		story:  ui.Rect{X: x, Y: y + boardsH + blank, W: w - 2*x, H: storyRows},
	}
}

// tiling is an area cut into equal cards.
type tiling struct{ columns, w, h int }

// fitCards cuts an area into count cards of at least leastW by leastH, as large as can be, if that many fit.
func fitCards(c ui.Canvas, count, leastW, leastH int) (best tiling, ok bool) {
	bestScale := 0.0
	for columns := 1; columns <= count; columns++ {
		t := tiling{columns: columns, w: c.W / columns}
		t.h = c.H / t.rows(count)
		if scale := min(float64(t.w)/float64(leastW), float64(t.h)/float64(leastH)); scale > bestScale {
			best, bestScale = t, scale
		}
	}
	return best, bestScale >= 1
}

func (t tiling) rows(count int) int { return (count + t.columns - 1) / t.columns }

func (t tiling) card(c ui.Canvas, i int) ui.Canvas {
	return c.Sub(ui.Rect{X: i % t.columns * t.w, Y: i / t.columns * t.h, W: t.w, H: t.h})
}

// underHeading fits a board into an area, and returns its heading's row and its own place.
func underHeading(c ui.Canvas, size int) (g grid, heading, cells ui.Canvas) {
	g = fitGrid(size, c.W, c.H-1)
	x := (c.W - g.width()) / 2
	return g, c.Sub(ui.Rect{X: x, W: g.width(), H: 1}), c.Sub(ui.Rect{X: x, Y: 1, W: g.width(), H: g.height()})
}
