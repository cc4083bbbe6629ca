// Package level holds the rules of pushing: a level, a position on it, and what can be known
// about a position without a search.
package level

import (
	"strings"

	"arcade.host/arcade/games/kit/say"
)

// MaxSide is the most squares that a level may be wide or high.
const MaxSide = 100

// Dir is a direction, in the order of the letters LURD.
type Dir uint8

// The directions.
const (
	Left Dir = iota
	Up
	Right
	Down
	Dirs // how many there are
)

// Back is the opposite direction.
func (d Dir) Back() Dir { return d ^ 2 }

// Level is the part of a puzzle that never changes. A square is an index, row by row.
type Level struct {
	W, H  int
	Step  [Dirs]int // what a direction adds to a square
	Wall  []bool
	House []bool
	Floor []bool // inside the walls, and so never on the edge of the grid
}

// Fault says why a drawing is not a level that can be played.
type Fault struct {
	Row    int // from 0
	Reason say.Text
}

func (f *Fault) Error() string { return f.Reason.EN }

// TooLarge is the reason to refuse a level of more than MaxSide.
var TooLarge = say.T("it is larger than %[1]d×%[1]d squares", "크기가 %[1]d×%[1]d칸을 넘습니다").F(MaxSide)

// Parse reads a level from its canonical form, which is Position.String.
func Parse(xsb string) (*Position, error) {
	start, fault := FromRows(strings.Split(xsb, "\n"))
	if fault != nil {
		return nil, fault
	}
	return start, nil
}

// FromRows reads rows of "#@+$*." and spaces, less any margin, and checks that they can be played.
func FromRows(rows []string) (*Position, *Fault) {
	left, top, w, h := bounds(rows)
	if w > MaxSide || h > MaxSide {
		return nil, &Fault{top, TooLarge}
	}
	l := &Level{W: w, H: h, Step: [Dirs]int{-1, -w, 1, w}}
	l.Wall, l.House, l.Floor = make([]bool, w*h), make([]bool, w*h), make([]bool, w*h)
	p := &Position{Level: l, Ball: make([]bool, w*h), Player: -1}
	balls, houses := 0, 0
	for y, row := range rows[top : top+h] {
		for x := left; x < min(len(row), left+w); x++ {
			square, glyph := y*w+x-left, row[x]
			l.Wall[square] = glyph == '#'
			if glyph == '.' || glyph == '*' || glyph == '+' {
				l.House[square] = true
				houses++
			}
			if glyph == '$' || glyph == '*' {
				p.put(square)
				balls++
			}
			if glyph == '@' || glyph == '+' {
				if p.Player >= 0 {
					return nil, &Fault{top + y, say.T("it has more than one player", "플레이어가 둘 이상입니다")}
				}
				p.Player = square
			}
		}
	}
	switch {
	case p.Player < 0:
		return nil, &Fault{top, say.T("it has no player", "플레이어가 없습니다")}
	case balls != houses:
		return nil, &Fault{top, say.T("its balls (%d) and houses (%d) are unequal", "공(%d개)과 집(%d개)의 수가 다릅니다").F(balls, houses)}
	case balls == 0:
		return nil, &Fault{top, say.T("it has no balls", "공이 없습니다")}
	}
	if leak, open := l.layFloor(p.Player); open {
		return nil, &Fault{top + leak/w, say.T("its wall is open, so the player can walk out", "벽이 뚫려 있어 플레이어가 밖으로 나갈 수 있습니다")}
	}
	if p.loose == 0 && len(p.Pushes()) == 0 {
		return nil, &Fault{top, say.T("every ball is in a house already, and none can be moved", "모든 공이 이미 집에 들어가 있고 움직일 수 있는 공도 없습니다")}
	}
	return p, nil
}

// bounds is the least rectangle around everything that is not a space.
func bounds(rows []string) (left, top, w, h int) {
	right := 0
	for y, row := range rows {
		row = strings.TrimRight(row, " ")
		if row == "" {
			continue
		}
		indent := len(row) - len(strings.TrimLeft(row, " "))
		if h == 0 {
			left, top = indent, y
		}
		left, right, h = min(left, indent), max(right, len(row)), y-top+1
	}
	return left, top, right - left, h
}

// layFloor marks what the player could reach if there were no balls, and stops at a way out.
func (l *Level) layFloor(player int) (leak int, open bool) {
	l.Floor[player] = true
	queue := append(make([]uint16, 0, len(l.Floor)), uint16(player)) // small, since an upload may have hundreds of large levels
	for ; len(queue) > 0; queue = queue[1:] {
		square := int(queue[0])
		if x, y := l.XY(square); x == 0 || y == 0 || x == l.W-1 || y == l.H-1 {
			return square, true
		}
		for _, step := range l.Step {
			if next := square + step; !l.Wall[next] && !l.Floor[next] {
				l.Floor[next] = true
				queue = append(queue, uint16(next))
			}
		}
	}
	return 0, false
}

// XY is a square's column and row.
func (l *Level) XY(square int) (x, y int) { return square % l.W, square / l.W }
