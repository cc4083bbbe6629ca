package dance

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/ui"
)

// arrow is a direction, spelled as its move.
type arrow string

const (
	up    arrow = "up"
	down  arrow = "down"
	left  arrow = "left"
	right arrow = "right"
)

// arrows is in the order of ui.Dir, which puts opposites side by side. The seed picks from it by index.
var arrows = []arrow{up, down, left, right}

func arrowFor(d ui.Dir) arrow { return arrows[d-ui.Up] }

func (a arrow) dir() ui.Dir { return ui.Up + ui.Dir(slices.Index(arrows, a)) }

func (a arrow) opposite() arrow { return arrows[slices.Index(arrows, a)^1] }

func isArrow(move games.Move) bool { return slices.Contains(arrows, arrow(move)) }

// withArrows lists the four arrows and the move that ends a row.
func withArrows(last games.Move) []games.Move {
	return []games.Move{games.Move(up), games.Move(down), games.Move(left), games.Move(right), last}
}

const longestRow = 11

// row is one question.
type row struct {
	Arrows []arrow `json:"arrows"`
	Marked []bool  `json:"marked,omitempty"` // by arrow: it wants the opposite key
}

func (r row) isMarked(i int) bool { return i < len(r.Marked) && r.Marked[i] }

// wants is the key that answers arrow i.
func (r row) wants(i int) arrow {
	if r.isMarked(i) {
		return r.Arrows[i].opposite()
	}
	return r.Arrows[i]
}

// spoiledBy reports whether typed can no longer become the answer.
func (r row) spoiledBy(typed []arrow) bool {
	for i, a := range typed {
		if i >= len(r.Arrows) || a != r.wants(i) {
			return true
		}
	}
	return false
}

func (r row) answeredBy(typed []arrow) bool {
	return len(typed) == len(r.Arrows) && !r.spoiledBy(typed)
}

func (r row) clone() row { return row{append([]arrow{}, r.Arrows...), slices.Clone(r.Marked)} }

// pattern is the luck of one row in time. It is drawn whole before the row's length is known, so
// the nth row takes the same numbers from the seed however the run has gone.
type pattern [longestRow]struct {
	arrow arrow
	roll  int // of 100: low rolls are marked
}

func newPattern(rand *games.Rand) (p pattern) {
	for i := range p {
		p[i].arrow, p[i].roll = arrows[rand.IntN(len(arrows))], rand.IntN(100)
	}
	return p
}

const (
	rowsPerLength   = 3
	firstMarkedStep = 15
)

// row cuts the pattern to the difficulty that follows step rows.
func (p pattern) row(step int) (r row) {
	percentMarked := 0
	if step >= firstMarkedStep {
		percentMarked = min(10+step-firstMarkedStep, 35)
	}
	for _, place := range p[:min(step/rowsPerLength+1, longestRow)] {
		r.Arrows = append(r.Arrows, place.arrow)
		r.Marked = append(r.Marked, place.roll < percentMarked)
	}
	return r
}
