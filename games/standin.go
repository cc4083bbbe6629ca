package games

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// Skill is how well a StandIn plays.
type Skill uint8

// The skills.
const (
	Beginner Skill = iota // a newcomer beats it within a few tries
	Regular
	Expert // a practised player can still beat it
)

// StandIn plays seat 0 of one match at a person's pace, knowing only what that seat may know.
// It returns its next move and the match time to make it at, or no move to wait for what is Due.
// If something falls due sooner, that happens instead, and the stand-in is asked again.
type StandIn func(ctx context.Context, q Question, now time.Duration) (move Move, at time.Duration)

// TimedMove is one move of a match's log.
type TimedMove struct {
	Seat Seat
	Move Move
	At   time.Duration
}

// longestAutoplay stops a stand-in that never ends its match.
const longestAutoplay = 5000

// Autoplay has the mode's StandIn play a whole match without waiting for its times. It returns the last state and the log.
func (g *Game) Autoplay(ctx context.Context, setup Setup, seed Seed, skill Skill, chance *Rand) (State, []TimedMove, error) {
	state, err := g.New(setup, seed)
	if err != nil {
		return nil, nil, err
	}
	mode := g.Mode(setup.Mode)
	standIn := mode.NewStandIn(setup, skill)
	ask := func(seat Seat) Question {
		q := Question{Seat: seat, View: state.View(seat), Rand: chance}
		if seat >= 0 {
			q.Level, q.Moves = setup.Seats[seat], state.Moves(seat)
		}
		return q
	}
	var log []TimedMove
	var now time.Duration
	for len(log) < longestAutoplay {
		if _, over := state.Result(); over || ctx.Err() != nil {
			return state, log, ctx.Err()
		}
		next := TimedMove{Seat: Clock, Move: mode.Resume}
		if len(log) > 0 || !mode.RealTime() {
			next.Seat = 0
			next.Move, next.At = standIn(ctx, ask(0), now)
			if due, ok := state.Due(); ok && (next.Move == "" || due.At <= next.At) {
				if next = TimedMove(due); next.Move == "" {
					next.Move = g.Think(ctx, ask(due.Seat))
				}
			}
		}
		now = max(now, (next.At + time.Millisecond - 1).Truncate(time.Millisecond))
		if _, err := state.Apply(next.Seat, next.Move, now); err != nil {
			return nil, nil, fmt.Errorf("move %d, %q: %w", len(log)+1, next.Move, err)
		}
		log = append(log, TimedMove{next.Seat, next.Move, now})
	}
	return nil, nil, errors.New("the stand-in does not finish the match")
}
