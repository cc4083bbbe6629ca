package pushpush

import (
	"slices"
	"time"

	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/games/pushpush/internal/level"
)

// gait is the pace of a stroll. A path of more steps than it has strides takes several steps at a time.
type gait struct {
	stride time.Duration
	most   int
}

var (
	afterClick = gait{30 * time.Millisecond, 15}
	// ofPaste is for watchers and replays. Whoever pasted the steps knows them.
	ofPaste = gait{60 * time.Millisecond, 50}
)

// stroll shows a run's last steps one after another, though they have all been made.
type stroll struct {
	gait
	began time.Time
	steps []level.Letter
	taken int
	view  view // after the steps taken so far
}

// newStroll goes back so many steps from a view.
func newStroll(v view, steps int, pace gait, began time.Time) *stroll {
	s := &stroll{gait: pace, began: began, steps: make([]level.Letter, steps)}
	v.position, v.Dead, v.Hint = v.position.Clone(), deadBalls{}, nil
	for i := range slices.Backward(s.steps) {
		s.steps[i] = v.trail.pop()
		v.position.Undo(s.steps[i])
	}
	v.Moves -= steps
	s.view = v
	return s
}

func (s *stroll) strides() int { return min(len(s.steps), s.most) }

func (s *stroll) end() time.Time { return s.began.Add(s.stride * time.Duration(s.strides())) }

// advance brings the view up to the present frame, and reports whether steps are left.
func (s *stroll) advance(c ui.Canvas) bool {
	v := &s.view
	for due := len(s.steps) * c.Animate(s.began, s.stride, s.strides()) / s.strides(); s.taken < due; s.taken++ {
		v.position.Move(s.steps[s.taken].Dir())
		v.Moves++
	}
	v.Pushes, v.Housed = v.position.Pushed(), v.Balls-v.position.Loose()
	return s.taken < len(s.steps)
}
