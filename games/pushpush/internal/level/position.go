package level

import (
	"bytes"
	"slices"
	"strings"
)

// Letter is one step in LURD notation. A capital pushed a ball.
type Letter byte

// Letter is the step that walks in this direction.
func (d Dir) Letter() Letter { return Letter("lurd"[d]) }

// Dir is the direction of the step.
func (l Letter) Dir() Dir { return Dir(strings.IndexByte("lurd", byte(l)|('a'-'A'))) }

// Pushed reports whether the step moved a ball.
func (l Letter) Pushed() bool { return l < 'a' }

// Push is the ball on a square going one square further.
type Push struct {
	Ball int
	Dir  Dir
}

// Position is where the player and the balls stand on a level.
type Position struct {
	*Level
	Player int
	Ball   []bool
	loose  int // balls that are not in a house
	pushes int // since the start, less those undone
}

// Clone returns a position that moves on its own.
func (p *Position) Clone() *Position {
	clone := *p
	clone.Ball = slices.Clone(p.Ball)
	return &clone
}

// Loose counts the balls that are not in a house.
func (p *Position) Loose() int { return p.loose }

// Pushed counts the pushes that led here.
func (p *Position) Pushed() int { return p.pushes }

// Solved reports whether every ball is in a house. In a level that starts so, a ball must have moved.
func (p *Position) Solved() bool { return p.loose == 0 && p.pushes > 0 }

func (p *Position) put(square int) {
	p.Ball[square] = true
	if !p.House[square] {
		p.loose++
	}
}

func (p *Position) roll(from, to int) {
	p.Ball[from] = false
	if !p.House[from] {
		p.loose--
	}
	p.put(to)
}

func (p *Position) free(square int) bool { return p.Floor[square] && !p.Ball[square] }

// CanMove reports whether Move would succeed.
func (p *Position) CanMove(d Dir) bool {
	next := p.Player + p.Step[d]
	return p.free(next) || p.Ball[next] && p.free(next+p.Step[d])
}

// Move takes one step, pushing a ball that is in the way. A blocked step changes nothing.
func (p *Position) Move(d Dir) (step Letter, ok bool) {
	if !p.CanMove(d) {
		return 0, false
	}
	p.Player += p.Step[d]
	if !p.Ball[p.Player] {
		return d.Letter(), true
	}
	p.roll(p.Player, p.Player+p.Step[d])
	p.pushes++
	return d.Letter() - ('a' - 'A'), true
}

// Undo takes back the last step that Move returned.
func (p *Position) Undo(last Letter) {
	step := p.Step[last.Dir()]
	if last.Pushed() {
		p.roll(p.Player+step, p.Player)
		p.pushes--
	}
	p.Player -= step
}

// Follow takes steps until one is blocked or the level is solved, and returns those it took.
func (p *Position) Follow(path []Dir) []Letter {
	taken := make([]Letter, 0, len(path))
	for _, d := range path {
		if p.Solved() || !p.CanMove(d) {
			break
		}
		step, _ := p.Move(d)
		taken = append(taken, step)
	}
	return taken
}

// Rows draws the position in XSB, with no spaces at the ends of rows.
func (p *Position) Rows() []string { return strings.Split(p.String(), "\n") }

// String is the canonical form: equal levels give equal strings, however their files spelt them.
func (p *Position) String() string {
	text := make([]byte, 0, (p.W+1)*p.H)
	for y := range p.H {
		for square := y * p.W; square < (y+1)*p.W; square++ {
			text = append(text, p.glyph(square))
		}
		text = append(bytes.TrimRight(text, " "), '\n')
	}
	return string(text[:len(text)-1])
}

func (p *Position) glyph(square int) byte {
	glyphs := " $@"
	if p.House[square] {
		glyphs = ".*+"
	}
	switch {
	case p.Wall[square]:
		return '#'
	case p.Ball[square]:
		return glyphs[1]
	case square == p.Player:
		return glyphs[2]
	}
	return glyphs[0]
}
