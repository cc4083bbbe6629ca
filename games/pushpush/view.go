package pushpush

import (
	"encoding/json"
	"strconv"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/pushpush/internal/level"
)

// view is the same for every seat: the game has no secrets. Its large parts are shared with
// other views, never change, and are written out only for JSON.
type view struct {
	Board     board     `json:"board"`
	Moves     int       `json:"moves"`
	Pushes    int       `json:"pushes"`
	Title     string    `json:"title"`
	Author    string    `json:"author,omitempty"`
	Pack      string    `json:"pack,omitempty"`
	Number    int       `json:"number,omitempty"`
	Balls     int       `json:"balls"`
	Housed    int       `json:"housed"`
	Dead      deadBalls `json:"dead"`
	Assisted  bool      `json:"assisted"`
	Hint      *hintView `json:"hint,omitempty"`
	Solution  *trail    `json:"solution,omitempty"` // once solved; before that it would make every step cost the whole run
	Par       int       `json:"par,omitempty"`
	ParProven *bool     `json:"par_proven,omitempty"` // wherever there is a par

	// These are for the screen and the solver.
	position   *level.Position
	trail      trail
	title      say.Text
	day        say.Text // of a daily
	lesson     say.Text
	starred    bool // solving the level is a goal
	justPasted int
}

// board is a position that JSON shows as rows in XSB.
type board struct{ position *level.Position }

func (b board) MarshalJSON() ([]byte, error) { return json.Marshal(b.position.Rows()) }

// deadBalls is a list of squares that JSON shows as points.
type deadBalls struct {
	level   *level.Level
	squares []int
}

func (d deadBalls) MarshalJSON() ([]byte, error) {
	points := make([]point, len(d.squares))
	for i, square := range d.squares {
		points[i] = pointAt(d.level, square)
	}
	return json.Marshal(points)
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

// snapshot is what views share for as long as no ball moves.
type snapshot struct {
	position level.Position
	dead     []int
}

func (s *state) View(games.Seat) any {
	if s.snapshot == nil {
		s.snapshot = &snapshot{*s.now.Clone(), s.lookout.Dead(s.now)}
	}
	position, item := s.snapshot.position, s.setup.Items[0]
	position.Player = s.now.Player
	v := view{
		Board: board{&position}, Moves: s.trail.length, Pushes: s.now.Pushed(),
		Title: item.Title.EN, Author: item.Author, Pack: s.setup.Pack, Number: s.setup.Number,
		Balls: s.balls, Housed: s.balls - s.now.Loose(), Dead: deadBalls{s.now.Level, s.snapshot.dead},
		Assisted: s.assisted, Hint: s.adviser.view(s.now.Level), Par: s.par.Moves,
		position: &position, trail: s.trail, title: item.Title, starred: s.goal != "", justPasted: s.justPasted,
	}
	if v.Title == strconv.Itoa(v.Number) { // many packs only number their levels
		v.title = say.Raw(v.Pack + " " + v.Title)
	}
	if s.setup.Source == games.BuiltIn {
		v.lesson = lessons[item.Title.EN]
	}
	if s.setup.Mode == modeDaily {
		v.day = dayName(s.setup)
	}
	if v.Par > 0 {
		v.ParProven = new(s.par.Proven)
	}
	if s.now.Solved() {
		v.Solution = new(s.trail)
	}
	return v
}

func progress(of any) say.Text {
	v := of.(view)
	if v.Housed == 0 || v.Pushes == 0 {
		return say.Text{}
	}
	return say.T("%d/%d home", "집 %d/%d").F(v.Housed, v.Balls)
}

// race puts whoever solves first ahead, and the others in the order of their balls at home.
// A run that took help is out of the race, or one paste would win it.
func race(of any) games.RacePosition {
	switch v := of.(view); {
	case v.Assisted:
		return games.RacePosition{Score: -1, Label: say.T("helped", "도움 받음")}
	case v.position.Solved():
		return games.RacePosition{Done: 1, Score: int64(v.Balls) + 1, Label: say.T("solved", "성공")}
	default:
		housed := min(v.Housed, v.Balls-1) // a level may start with every ball home
		return games.RacePosition{
			Done: float64(housed) / float64(v.Balls), Score: int64(housed), Label: say.Raw("● %d/%d").F(v.Housed, v.Balls),
		}
	}
}
