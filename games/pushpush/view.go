package pushpush

import (
	"strconv"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/pushpush/internal/level"
)

// view is the same for every seat: the game has no secrets.
type view struct {
	Board    []string  `json:"board"`
	Moves    int       `json:"moves"`
	Pushes   int       `json:"pushes"`
	Title    string    `json:"title"`
	Author   string    `json:"author,omitempty"`
	Pack     string    `json:"pack,omitempty"`
	Number   int       `json:"number,omitempty"`
	Balls    int       `json:"balls"`
	Housed   int       `json:"housed"`
	Dead     []point   `json:"dead"`
	Assisted bool      `json:"assisted"`
	Hint     *hintView `json:"hint,omitempty"`
	Solution string    `json:"solution,omitempty"` // once solved; before that it would make every step cost the whole run

	// For the screen and the solver, which would otherwise parse the board again.
	position   *level.Position
	dead       []int
	trail      *trail
	title      say.Text
	lesson     say.Text
	justPasted int
}

// point is a column and a row of the board, from 0.
type point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

type hintView struct {
	Status hintStatus `json:"status"`
	Ball   *point     `json:"ball,omitempty"`
	Push   games.Move `json:"push,omitempty"`
}

func pointAt(l *level.Level, square int) point {
	x, y := l.XY(square)
	return point{x, y}
}

func (p point) square(l *level.Level) int { return p.Y*l.W + p.X }

func (s *state) View(games.Seat) any {
	item := s.setup.Items[0]
	v := view{
		Board: s.now.Rows(), Moves: s.moves, Pushes: s.pushes,
		Title: item.Title.EN, Author: item.Author, Pack: s.setup.Pack, Number: s.setup.Number,
		Balls: s.balls, Housed: s.balls - s.now.Loose(), Dead: []point{}, Assisted: s.assisted,
		Hint:     s.adviser.view(s.now.Level),
		position: s.now.Clone(), trail: s.trail, title: item.Title, justPasted: s.justPasted,
	}
	if v.Title == strconv.Itoa(v.Number) { // many packs only number their levels
		v.title = say.Raw(v.Pack + " " + v.Title)
	}
	if s.setup.Source == games.BuiltIn {
		v.lesson = lessons[item.Title.EN]
	}
	if !s.deadKnown {
		s.dead, s.deadKnown = s.lookout.Dead(s.now), true
	}
	v.dead = s.dead
	for _, ball := range s.dead {
		v.Dead = append(v.Dead, pointAt(s.now.Level, ball))
	}
	if s.now.Solved() {
		v.Solution = s.trail.String()
	}
	return v
}
