package match

import (
	"cmp"
	"context"
	"errors"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
)

// What package race needs of the host. A racer's match is a solo match whose setup and seed were chosen beforehand.

// trackPoints is about the most positions that a track keeps.
const trackPoints = 120

var errStillRacing = say.No("Finish your own run of that race first.", "그 경주에서 내 차례를 먼저 끝내세요.")

// NewID draws an ID like a match's.
func NewID() string { return randomName(idLength) }

// NewCourse makes the setup and the seed that a request would start a match with.
func (h *Host) NewCourse(account store.AccountID, r Request) (course store.Course, err error) {
	if err := cmp.Or(r.Check(false), h.mayStart(r.Game.ID)); err != nil {
		return course, err
	}
	setup, err := h.draft(account, r)
	if err == nil && r.Mode.Bankroll {
		_, err = h.bringBankroll(account, r.Mode, &setup)
	}
	if err == nil {
		err = h.checkNeeds(account, r.Game, r.Mode, setup.Options)
	}
	if err == nil {
		course.Setup, course.Seed, err = h.prepare(h.Budgets.Of(account), r, setup)
	}
	return course, err
}

// ChargeCourse charges an account for storing a copy of a course.
func (h *Host) ChargeCourse(account store.AccountID, course store.Course) {
	payer := h.Budgets.Of(account)
	payer.Spend(budget.Work, 4*commitSteps)
	payer.Spend(budget.Disk, int64(matchRowBytes+setupSize(course.Setup)))
}

// StartInRace stores an account's match of a race. It returns store.ErrConflict if the account has one already.
func (h *Host) StartInRace(account store.AccountID, race *store.Race, course store.Course) (id string, err error) {
	n := store.NewMatch{Match: store.Match{
		ID: NewID(), Game: race.Game, Setup: course.Setup, Seed: course.Seed, Race: race.ID,
		Seats: make([]store.Seat, len(course.Setup.Seats)),
	}}
	n.Seats[0] = store.Seat{Account: account, State: store.Taken}
	h.ChargeCourse(account, course)
	return n.ID, explain(h.store.CreateMatch(n))
}

// withRace adds a match's position in its race to what a write does, so that racing costs no write of its own.
func (l *live) withRace(then func(*store.Tx, *store.Match) error) func(*store.Tx, *store.Match) error {
	if l.stored.Race == "" || l.mode.Race == nil {
		return then
	}
	at := l.mode.Race(l.view(0).view)
	return func(t *store.Tx, m *store.Match) error {
		if err := then(t, m); err != nil {
			return err
		}
		return l.host.RecordRace(t, m, at)
	}
}

// mayFollowRacer keeps racers from each other's matches, which would show them what the seed holds.
func (h *Host) mayFollowRacer(viewer store.AccountID, m *store.Match) error {
	if m.Race == "" || viewer == 0 {
		return nil
	}
	racing, err := h.store.IsRacing(m.Race, viewer)
	if racing {
		return errStillRacing
	}
	return err
}

// CPUTrack has a stand-in run a course, at an account's expense.
func (h *Host) CPUTrack(account store.AccountID, g *games.Game, course store.Course, skill games.Skill) (track store.Track, err error) {
	err = h.pool.run(h.ctx, h.Budgets.Of(account), houseTime, func(ctx context.Context) error {
		_, log, err := g.Autoplay(ctx, course.Setup, course.Seed, skill, games.NewSeed().Rand())
		if err != nil {
			return err
		}
		moves := make([]store.Move, len(log))
		for i, move := range log {
			moves[i] = store.Move{Seq: i + 1, Seat: move.Seat, Move: move.Move, At: move.At}
		}
		track, err = trace(ctx, g, course, moves)
		return err
	})
	return track, explainSlowTrack(err)
}

// StartingLine is where a run of a course stands before its first move.
func (h *Host) StartingLine(g *games.Game, course store.Course) (at games.RacePosition, err error) {
	err = guard(func() error {
		track, err := trace(h.ctx, g, course, nil)
		if err == nil {
			at = track[0].RacePosition
		}
		return err
	})
	return at, err
}

// GhostTrack follows a finished match that the account may see.
func (h *Host) GhostTrack(account store.AccountID, id string) (track store.Track, err error) {
	replay, err := h.Replay(account, id)
	if err != nil {
		return nil, err
	}
	err = h.pool.run(h.ctx, h.Budgets.Of(account), houseTime, func(ctx context.Context) (err error) {
		track, err = trace(ctx, replay.last.Game, store.Course{Setup: replay.Match.Setup, Seed: replay.Match.Seed}, replay.Moves)
		return err
	})
	return track, explainSlowTrack(err)
}

func explainSlowTrack(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return say.No("That run takes the server too long to work out.", "그 기록은 서버가 계산하는 데 너무 오래 걸립니다.")
	}
	return err
}

// trace replays a log, and notes its position at even steps of time and at its end.
func trace(ctx context.Context, g *games.Game, course store.Course, moves []store.Move) (store.Track, error) {
	state, err := g.New(course.Setup, course.Seed)
	if err != nil {
		return nil, err
	}
	position := func() games.RacePosition { return g.Mode(course.Setup.Mode).Race(state.View(games.Watcher)) }
	track := store.Track{{RacePosition: position()}}
	if len(moves) == 0 {
		return track, nil
	}
	step := max(moves[len(moves)-1].At/trackPoints, 100*time.Millisecond)
	for i, move := range moves {
		if err := cmp.Or(ctx.Err(), applyAll(state, moves[i:i+1])); err != nil {
			return nil, err
		}
		last := i == len(moves)-1
		if !last && moves[i+1].At/step == move.At/step {
			continue
		}
		if at := position(); last || at != track[len(track)-1].RacePosition {
			track = append(track, store.TrackPoint{At: move.At, RacePosition: at})
		}
	}
	return track, nil
}
