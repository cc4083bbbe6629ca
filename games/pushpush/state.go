package pushpush

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/pushpush/internal/level"
	"arcade.host/arcade/games/pushpush/internal/levelfile"
)

// The player's moves, besides the four steps.
const (
	moveUndo    games.Move = "undo"
	moveRedo    games.Move = "redo"
	moveRestart games.Move = "restart"
	moveHint    games.Move = "hint"
	movePath    games.Move = "path" // and LURD
)

// mostPasted bounds the steps that one match takes from pastes, and so what its log costs to replay.
const mostPasted = 10 * level.MaxPath

var (
	errBlocked   = say.No("That way is blocked.", "그쪽은 막혀 있습니다.")
	errNoUndo    = say.No("There is nothing to undo.", "더 무를 것이 없습니다.")
	errNoRedo    = say.No("There is nothing to redo.", "다시 둘 것이 없습니다.")
	errNoRestart = say.No("You are at the start already.", "이미 처음 위치입니다.")
	errPasted    = say.No("This run has taken all the pasted steps it can. Start a new one.", "이 판에는 더 붙여 넣을 수 없습니다. 새 판을 시작해 주세요.")
)

type state struct {
	setup      games.Setup
	start, now *level.Position
	balls      int
	par        levelfile.Par
	goal       string // the ID of the goal that solving reaches, if any

	trail      trail
	undone     trail // the next to redo is on top
	pasted     int
	justPasted int // the steps that the last move took, if it was a paste
	adviser    adviser
	assisted   bool
	resigned   bool

	lookout  level.Lookout
	snapshot *snapshot // made when a view first needs it
}

func newState(setup games.Setup, _ games.Seed) (games.State, error) {
	if len(setup.Items) != 1 {
		return nil, errors.New("pushpush: a match needs one level")
	}
	item := setup.Items[0]
	start, err := level.Parse(item.Data)
	if err != nil {
		return nil, fmt.Errorf("pushpush: reading the level: %w", err)
	}
	s := &state{setup: setup, start: start, now: start.Clone(), balls: len(level.Marked(start.Ball))}
	if setup.Mode == modeDaily {
		s.par, s.goal = dailyPar(item, start), goalDaily
	} else {
		s.par, s.goal = parOf(item), builtInLevels()[item.Data].goal
	}
	return s, nil
}

func stepMove(d level.Dir) games.Move { return games.Move(d.Letter()) }

// Apply leaves the match time aside: nothing here is timed.
func (s *state) Apply(seat games.Seat, move games.Move, _ time.Duration) (games.Effect, error) {
	if seat == games.Clock {
		return games.Effect{}, s.adviser.answer(move, s.now)
	}
	light, err := s.play(move)
	if err == nil && !strings.HasPrefix(string(move), string(movePath)) {
		s.justPasted = 0
	}
	if err == nil && move != moveHint {
		s.adviser.cancel()
	}
	return games.Effect{Light: light && !s.now.Solved()}, err
}

func (s *state) play(move games.Move) (light bool, err error) {
	switch move {
	case "l", "u", "r", "d":
		return true, s.step(level.Letter(move[0]).Dir())
	case moveRedo:
		if s.undone.length == 0 {
			return false, errNoRedo
		}
		return true, s.step(s.undone.top().Dir())
	case moveUndo:
		if s.trail.length == 0 {
			return false, errNoUndo
		}
		s.undo()
		return true, nil
	case moveRestart:
		if s.trail.length == 0 {
			return false, errNoRestart
		}
		s.restart()
		return false, nil
	case moveHint:
		s.assisted = true // a refusal means that one was asked for already
		return false, s.adviser.ask()
	case games.Resign:
		s.resigned = true
		return false, nil
	}
	if word, lurd, _ := strings.Cut(string(move), " "); games.Move(word) == movePath {
		return false, s.paste(lurd)
	}
	return false, games.ErrUnknownMove
}

func (s *state) step(d level.Dir) error {
	step, ok := s.now.Move(d)
	if !ok {
		return errBlocked
	}
	// Retracing undone steps by hand keeps the rest of them.
	if s.undone.length > 0 && s.undone.top().Dir() == d {
		s.undone.pop()
	} else {
		s.undone = trail{}
	}
	s.trail.push(step)
	if step.Pushed() {
		s.snapshot = nil
		s.adviser.pushed(level.Push{Ball: s.now.Player, Dir: d})
	}
	return nil
}

func (s *state) undo() {
	step := s.trail.pop()
	s.now.Undo(step)
	s.undone.push(step)
	if step.Pushed() {
		s.snapshot = nil
		s.adviser.forget()
	}
}

// restart undoes everything, so that redo can bring it all back.
func (s *state) restart() {
	for s.trail.length > 0 {
		s.undo()
	}
}

// paste plays LURD from where the player stands, all or nothing. A whole solution is played from the
// start instead, if it solves only from there. Steps after the one that solves are dropped.
func (s *state) paste(lurd string) error {
	path, err := level.ParsePath(lurd)
	if err != nil {
		return err
	}
	if s.pasted+len(path) > mostPasted {
		return errPasted
	}
	onward, afresh := s.now.Clone(), s.start.Clone()
	steps, whole := onward.Follow(path), afresh.Follow(path)
	switch {
	case onward.Solved():
	case afresh.Solved():
		s.restart()
		steps = whole
	case len(steps) < len(path):
		return say.No("Step %d of the solution is blocked, so none of it was played.",
			"풀이의 %d번째 걸음이 막혀 있어 하나도 두지 않았습니다.").F(len(steps) + 1)
	}
	s.pasted, s.justPasted, s.assisted = s.pasted+len(path), len(steps), true
	for _, step := range steps {
		_ = s.step(step.Dir()) // just tried on a copy
	}
	return nil
}

func (s *state) over() bool { return s.resigned || s.now.Solved() }

func (s *state) Moves(seat games.Seat) []games.Move {
	if seat != 0 || s.over() {
		return nil
	}
	moves := make([]games.Move, 0, 9)
	for d := range level.Dirs {
		if s.now.CanMove(d) {
			moves = append(moves, stepMove(d))
		}
	}
	steps := len(moves)
	if s.trail.length > 0 {
		moves = append(moves, moveUndo, moveRestart)
	}
	if s.undone.length > 0 {
		moves = append(moves, moveRedo)
	}
	if s.adviser.status != hintThinking {
		moves = append(moves, moveHint)
	}
	if steps > 0 && s.pasted < mostPasted {
		moves = append(moves, movePath+" "+moves[0])
	}
	return moves
}

func (s *state) Due() (games.Due, bool) { return s.adviser.due() }

func (s *state) Result() (games.Result, bool) {
	if !s.now.Solved() {
		if s.resigned {
			return games.Result{Seats: []games.Standing{{Outcome: games.Done}}}, true
		}
		return games.Result{}, false
	}
	moves, pushes := int64(s.trail.length), int64(s.now.Pushed())
	result := games.Result{Seats: []games.Standing{{Outcome: games.Win, Score: moves}}}
	switch {
	case s.assisted:
	case s.setup.Mode == modeDaily:
		result.Entries = []games.Entry{{Board: boardDaily, Score: moves, Tie: pushes}}
	default:
		result.Entries = []games.Entry{{Board: boardMoves, Score: moves, Tie: pushes}, {Board: boardPushes, Score: pushes, Tie: moves}}
		if s.setup.Source == games.BuiltIn || s.setup.Source == games.Published {
			result.Entries = append(result.Entries, games.Entry{Board: boardSolved, Score: 1})
		}
	}
	return result, true
}
