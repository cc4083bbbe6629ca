package generator

import "math/bits"

// room is a level without its balls and player.
type room struct{ floor, houses squares }

func (g *generator) plot() (all squares) {
	for y := range g.H {
		all |= (1<<g.W - 1) << (8 * y)
	}
	return all
}

// some picks one of the squares, and its twin if the style has twins.
func (g *generator) some(from squares) squares {
	if from == 0 {
		return 0
	}
	square := pick(g.chance, from)
	i := bits.TrailingZeros64(uint64(square))
	switch g.Style {
	case Mirrored:
		return square | at(g.W-1-i%8, i/8)
	case Turned:
		return square | at(g.W-1-i%8, g.H-1-i/8)
	}
	return square
}

func (g *generator) newRoom() room {
	r := room{floor: g.plot()}
	for r.floor.count() > g.W*g.H*3/4 {
		r.floor &^= g.some(r.floor)
	}
	return g.settle(r)
}

// settle drops floor that is cut off, and builds the houses that are missing.
func (g *generator) settle(r room) room {
	if r.floor == 0 {
		return r
	}
	r.floor = pick(g.chance, r.floor).flood(r.floor)
	r.houses &= r.floor
	for tries := 0; r.houses.count() < g.Balls && tries < 2*g.Balls; tries++ {
		sites := r.floor &^ r.houses
		if g.Style == Village && r.houses != 0 {
			sites &= r.houses.beside()
		}
		r.houses |= g.some(sites)
	}
	return r
}

func (g *generator) change(r room) room {
	switch g.chance.IntN(5) {
	case 0:
		r.houses &^= g.some(r.houses)
	case 1, 2:
		wall := g.some(r.floor)
		r.floor ^= wall | g.some(g.plot()&^r.floor&(wall.beside()|wall.beside().beside()))
	default:
		r.floor ^= g.some(g.plot())
	}
	return g.settle(r)
}

func (g *generator) fits(r room) bool {
	return r.houses.count() == g.Balls && r.houses&^r.floor == 0 &&
		(g.Style != Village || r.houses.first().flood(r.houses) == r.houses)
}

// blemishes counts against blind alleys that serve nothing, empty halls, and sheer size.
func (r room) blemishes() int {
	f := r.floor
	across, along := f.left()|f.right(), f.up()|f.down()
	through := f.left()&f.right() | f.up()&f.down() | across&along
	wide := f & f.left() & f.right()
	return 3*(f&^through&^r.houses).count() + 2*(wide&wide.up()&wide.down()).count() + f.count()/3
}

// rows draws the puzzle with walls wherever they touch the floor.
func (p puzzle) rows(player squares) []string {
	var rows []string
	for y := -1; y <= 8; y++ {
		var row []byte
		for x := -1; x <= 8; x++ {
			square, glyphs := at(x, y), " $@"
			if square&p.houses != 0 {
				glyphs = ".*+"
			}
			switch {
			case square&p.balls != 0:
				row = append(row, glyphs[1])
			case square&player != 0:
				row = append(row, glyphs[2])
			case square&p.floor == 0 && p.touches(x, y):
				row = append(row, '#')
			default:
				row = append(row, glyphs[0])
			}
		}
		rows = append(rows, string(row))
	}
	return rows
}

func (r room) touches(x, y int) bool {
	var around squares
	for i := range 9 {
		around |= at(x+i%3-1, y+i/3-1)
	}
	return around&r.floor != 0
}
