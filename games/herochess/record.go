package herochess

import (
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
)

const (
	moveHint games.Move = "hint"

	// The Clock's moves are one of these and a turn.
	hintPrefix   = "hint "
	replyPrefix  = "reply "  // a puzzle's defence answers a right turn
	refutePrefix = "refute " // it answers a wrong one

	turnsKept = 8 // for the list of last turns
)

// record is what a match and a puzzle have in common: a game, the turns that led to it, and hints.
type record struct {
	setup   games.Setup
	terrain terrain
	side    rules.Side // that seat 0 plays
	game    *rules.Game
	turns   []rules.Turn // all of them, from the start
	given   int          // how many stood before play began
	recent  []playedTurn
	turned  time.Duration // when the side to move got the turn

	hintAsked bool
	hint      rules.Turn // for the side to move, or noTurn
	helped    bool

	ending rules.Ending
	ended  time.Duration
}

func newRecord(setup games.Setup, seed games.Seed, opening []rules.Turn) record {
	r := record{setup: setup, terrain: drawTerrain(seed.Rand()), turns: opening, given: len(opening)}
	r.rewind(r.given)
	return r
}

func (r *record) sideOf(seat games.Seat) rules.Side { return rules.Side(seat) ^ r.side }

func (r *record) seatOf(side rules.Side) games.Seat { return games.Seat(side ^ r.side) }

// legal reads a side's turn, or says why it cannot be made.
func (r *record) legal(side rules.Side, text string) (rules.Turn, error) {
	turn, ok := r.game.Parse(text)
	switch {
	case !ok:
		return turn, say.No("That is not a turn. Turns look like d2d3 or g2g3:a2.", "수의 형식이 아닙니다. d2d3나 g2g3:a2처럼 적어 주세요.")
	case side != r.game.Mover:
		return turn, games.ErrNotYourTurn
	case !slices.Contains(r.game.Legal, turn):
		return turn, whyIllegal(r.game, turn)
	}
	return turn, nil
}

func (r *record) add(turn rules.Turn) {
	r.recent = append(r.recent[max(len(r.recent)+1-turnsKept, 0):], playedTurn{turn, r.game.Position})
	r.turns, r.hintAsked, r.hint = append(r.turns, turn), false, noTurn
	r.game.Play(turn)
}

// rewind goes back to the position after so many turns.
func (r *record) rewind(played int) {
	kept := r.turns[:played]
	r.game, r.turns, r.hintAsked, r.hint = rules.GameAfter(kept), slices.Clone(kept), false, noTurn
	r.recent = make([]playedTurn, 0, turnsKept+2) // with room for the two that are played next
	position := rules.Start()
	for i, turn := range kept {
		if i >= played-turnsKept {
			r.recent = append(r.recent, playedTurn{turn, position})
		}
		position.Play(turn)
	}
}

func (r *record) askHint(side rules.Side) error {
	switch {
	case side != r.game.Mover:
		return games.ErrNotYourTurn
	case r.hintAsked || r.hint != noTurn:
		return say.No("You already have the hint for this turn.", "이번 수의 힌트는 이미 받았습니다.")
	}
	r.hintAsked, r.helped = true, true
	return nil
}

func (r *record) giveHint(text string) error {
	turn, err := r.legal(r.game.Mover, text)
	if err != nil || !r.hintAsked {
		return games.ErrUnknownMove
	}
	r.hintAsked, r.hint = false, turn
	return nil
}

// Moves lists nothing while a hint is on its way, so that a program knows to wait for it.
func (r *record) Moves(seat games.Seat) []games.Move {
	if r.ending != "" || r.hintAsked || seat != r.seatOf(r.game.Mover) {
		return nil
	}
	moves := make([]games.Move, len(r.game.Legal))
	for i, turn := range r.game.Legal {
		moves[i] = games.Move(turn.String())
	}
	return moves
}

// turnsBy counts the turns that a side has made since the start.
func (r *record) turnsBy(side rules.Side) int { return (len(r.turns) + 1 - int(side)) / 2 }

// turnNumber counts as players do: White's turn and Black's answer share a number, from 1.
func turnNumber(played int) int { return played/2 + 1 }

// playedTurn is a turn with the position that it was made in.
type playedTurn struct {
	rules.Turn
	before rules.Position
}

func (t *playedTurn) hitsCastle() bool { return t.To == t.before.Mover.Other().Castle() }

// fallen lists the heroes that the turn removed.
func (t *playedTurn) fallen() (gone []rules.Hero) {
	after := t.before.After(t.Turn)
	for s := range rules.Nowhere {
		if h := t.before.On(s); h != rules.Nobody && after.At(h) == rules.Nowhere {
			gone = append(gone, h)
		}
	}
	return gone
}
