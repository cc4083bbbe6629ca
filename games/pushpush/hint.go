package pushpush

import (
	"context"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/pushpush/internal/level"
	"arcade.host/arcade/games/pushpush/internal/solver"
)

// hintMemory is the solver's tables. With the garbage of their growth, a hint stays under 64 MiB.
const hintMemory = 32 << 20

// hintStatus is how a hint stands. Each but the first is also the Clock's move that brings it about.
type hintStatus string

const (
	hintThinking   hintStatus = "thinking"
	hintFound      hintStatus = "found" // as a move, with a solution in LURD, or alone to go on with the last
	hintUnsolvable hintStatus = "unsolvable"
	hintTimeout    hintStatus = "timeout"
)

var errThinking = say.No("A hint is on its way.", "힌트를 찾고 있습니다.")

// think is the Clock's answer to a request for a hint.
func think(ctx context.Context, q games.Question) games.Move {
	switch answer := solver.Solve(ctx, q.View.(view).position, hintMemory); answer.Verdict {
	case solver.Solved:
		return games.Move(hintFound) + " " + games.Move(answer.Steps)
	case solver.Unsolvable:
		return games.Move(hintUnsolvable)
	default:
		return games.Move(hintTimeout)
	}
}

// adviser keeps a solution for as long as the player follows it. Solving afresh after each push
// would cost more, and two solutions could send the player back and forth forever.
type adviser struct {
	status hintStatus // empty when there is nothing to show
	plan   []plannedPush
}

// plannedPush is a level.Push in a quarter of the space, because a plan may have thousands.
type plannedPush struct {
	ball uint16
	dir  level.Dir
}

func (a *adviser) ask() error {
	if a.status == hintThinking {
		return errThinking
	}
	a.status = hintThinking
	return nil
}

func (a *adviser) due() (games.Due, bool) {
	due := games.Due{Seat: games.Clock}
	if len(a.plan) > 0 {
		due.Move = games.Move(hintFound)
	}
	return due, a.status == hintThinking
}

func (a *adviser) answer(move games.Move, now *level.Position) error {
	word, lurd, _ := strings.Cut(string(move), " ")
	switch status := hintStatus(word); {
	case a.status != hintThinking:
		return games.ErrNotYourTurn
	case status == hintFound && lurd != "":
		plan, solves := planOf(lurd, now.Clone())
		if !solves {
			return games.ErrUnknownMove
		}
		a.status, a.plan = status, plan
	case status == hintFound && len(a.plan) > 0, status == hintUnsolvable, status == hintTimeout:
		a.status = status
	default:
		return games.ErrUnknownMove
	}
	return nil
}

func planOf(lurd string, p *level.Position) (plan []plannedPush, solves bool) {
	path, err := level.ParsePath(lurd)
	if err != nil {
		return nil, false
	}
	player := p.Player
	for _, step := range p.Follow(path) {
		if player += p.Step[step.Dir()]; step.Pushed() {
			plan = append(plan, plannedPush{uint16(player), step.Dir()})
		}
	}
	return plan, p.Solved()
}

// cancel drops a request that has no answer yet. An answer holds until a ball moves.
func (a *adviser) cancel() {
	if a.status == hintThinking {
		a.status = ""
	}
}

func (a *adviser) forget() { *a = adviser{} }

func (a *adviser) pushed(push level.Push) {
	if len(a.plan) == 0 || a.plan[0] != (plannedPush{uint16(push.Ball), push.Dir}) {
		a.forget()
		return
	}
	a.status, a.plan = "", a.plan[1:]
}

func (a *adviser) view(l *level.Level) *hintView {
	switch a.status {
	case "":
		return nil
	case hintFound:
		return &hintView{a.status, new(pointAt(l, int(a.plan[0].ball))), stepMove(a.plan[0].dir)}
	}
	return &hintView{Status: a.status}
}
