package pushpush

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/games/pushpush/internal/level"
)

const noSquare = -1

// picture is a position and the marks on it.
type picture struct {
	*level.Position
	theme  *theme
	dead   []int  // in order
	chosen int    // a ball that stands out, or noSquare
	arrow  string // drawn on that ball
	within []bool // where that ball can go
	won    bool
	wave   int // the diagonal that the winner's wave has reached, or 0
}

func (p picture) piece(square int) piece {
	_, dead := slices.BinarySearch(p.dead, square)
	switch {
	case square == p.chosen && p.Ball[square]:
		return chosenBall
	case p.Ball[square] && p.House[square]:
		return housedBall
	case dead:
		return deadBall
	case p.Ball[square]:
		return ball
	case square == p.Player && p.won:
		return winner
	case square == p.Player && p.House[square]:
		return playerAtHouse
	case square == p.Player:
		return player
	case p.House[square]:
		return house
	}
	return nothing
}

// fittingSize is the largest size at which a whole level fits, or 0.
func fittingSize(l *level.Level, w, h int, look ui.Look) int {
	return min(w/(2*l.W), h/l.H, largestSize(look))
}

// draw fills the canvas with squares of a size, starting from the square at the corner.
func (p picture) draw(c ui.Canvas, corner point, size int) {
	const waveWidth = 3
	for row := range c.H / size {
		for column := range c.W / (2 * size) {
			at := point{corner.X + column, corner.Y + row}
			square, cells := at.square(p.Level), ui.Rect{X: 2 * size * column, Y: size * row, W: 2 * size, H: size}
			behind := p.wave - at.X - at.Y
			inWave := behind > 0 && behind <= waveWidth
			switch {
			case p.Wall[square] && inWave:
				p.theme.drawWall(c, cells, p.theme.ball)
			case p.Wall[square]:
				p.theme.drawWall(c, cells, p.theme.wall)
			case p.Floor[square]:
				c.Fill(cells, ' ', ui.Plain.On(p.theme.floorColor(c.Look, at.X, at.Y)))
			}
			piece := p.piece(square)
			p.theme.drawPiece(c, cells.X, cells.Y, size, piece)
			x, y := cells.X+size-1, cells.Y+size/2
			switch {
			case piece == chosenBall:
				c.Put(x, y, p.arrow, ui.Paper.Bold().On(ui.Accent))
			case p.within != nil && p.within[square] && square != p.Player:
				c.Put(x, y, "••", ui.Accent.Bold())
			case inWave && piece == nothing && p.Floor[square]:
				c.Set(x+behind%2, y, '★', [...]ui.Color{ui.Accent, ui.Gold, ui.Cyan}[square%3].Ink())
			}
		}
	}
}

// drawMap shrinks the level to the canvas. Where several squares share a dot, the most telling shows.
func (p picture) drawMap(c ui.Canvas) {
	dots := [...]struct {
		glyph rune
		color ui.Color
	}{{' ', 0}, {'#', p.theme.wall}, {'*', ui.Green}, {'.', ui.Purple}, {'$', p.theme.ball}, {'x', ui.Red}, {'@', ui.Cyan}}
	rank := [pieces]int{housedBall: 2, house: 3, ball: 4, chosenBall: 4, deadBall: 5, player: 6, playerAtHouse: 6, winner: 6}
	perCell := 1
	if hasPixels(c.Look) {
		perCell = 2
	}
	over := func(a, b int) int { return (a + b - 1) / b }
	shrink := max(over(p.W, c.W), over(p.H, c.H*perCell))
	w, h := over(p.W, shrink), over(p.H, shrink*perCell)
	ranks := make([]int, w*h*perCell)
	for square, wall := range p.Wall {
		x, y := p.XY(square)
		dot := &ranks[y/shrink*w+x/shrink]
		if *dot = max(*dot, rank[p.piece(square)]); wall {
			*dot = max(*dot, 1)
		}
	}
	c = c.Middle(w, h)
	for y := range h {
		for x := range w {
			if dot := dots[ranks[y*perCell*w+x]]; perCell == 1 {
				c.Set(x, y, dot.glyph, dot.color.Ink())
			} else {
				drawPixels(c, x, y, dot.color, dots[ranks[(2*y+1)*w+x]].color)
			}
		}
	}
}

// drawWhole draws all of the level, as large as the canvas allows.
func (p picture) drawWhole(c ui.Canvas) {
	if size := fittingSize(p.Level, c.W, c.H, c.Look); size > 0 {
		p.draw(c.Middle(2*size*p.W, size*p.H), point{}, size)
	} else {
		p.drawMap(c)
	}
}

// drawPreview puts the par under the level, where there is room for both.
func drawPreview(c ui.Canvas, item games.Item) {
	start, err := level.Parse(item.Data)
	if err != nil || c.W == 0 || c.H == 0 {
		return
	}
	if par := parOf(item); par.Moves > 0 && c.H > 3 {
		c = c.Middle(c.W, max(fittingSize(start.Level, c.W, c.H-1, c.Look), 1)*start.H+1)
		c.Center(c.H-1, ui.Fit(c.In(parLabel(par.Moves, par.Proven)), c.W), ui.Gold.Ink())
		c = c.Sub(ui.Rect{W: c.W, H: c.H - 1})
	}
	picture{Position: start, theme: &bricks, chosen: noSquare}.drawWhole(c)
}

func drawPoster(c ui.Canvas) {
	size := min(3, largestSize(c.Look))
	cast := []piece{player, ball, house}
	if c.W >= 2*size*5 {
		cast = []piece{housedBall, player, ball, nothing, house}
	}
	c = c.Middle(2*size*len(cast)+4, size+2)
	bricks.drawWall(c, c.Bounds(), bricks.wall)
	c = c.Middle(2*size*len(cast), size)
	c.Clear(c.Bounds())
	for i, p := range cast {
		c.Fill(ui.Rect{X: 2 * size * i, W: 2 * size, H: size}, ' ', ui.Plain.On(bricks.floorColor(c.Look, i, 0)))
		bricks.drawPiece(c, 2*size*i, 0, size, p)
	}
}
