package herochess

import (
	"fmt"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
)

const (
	moveDraw    games.Move = "draw"
	moveTimeout games.Move = "timeout" // the Clock's

	cpuPause     = 500 * time.Millisecond // lets the player see their own turn land
	turnsKept    = 8                      // for the list of last turns
	offerGap     = 10                     // turns before a side may offer a draw again
	cpuDrawsFrom = 40                     // turns before the CPU settles for a draw in a level game
)

// The endings that are not on the board.
const (
	resigned  rules.Ending = "resignation"
	agreed    rules.Ending = "agreement"
	timedOut  rules.Ending = "timeout"
	abandoned rules.Ending = "abandoned" // a side never made its first turn
)

// match is a game with its players, clock and draw offers. Seat 0 is White.
type match struct {
	setup   games.Setup
	terrain terrain
	game    *rules.Game
	recent  []playedTurn
	played  int
	turned  time.Duration // when the side to move got the turn
	clock   *clock        // nil unless two accounts play

	offering  [2]bool
	nextOffer [2]int // how many turns must be played before a side's next offer

	ending   rules.Ending
	ended    time.Duration
	outcomes [2]games.Outcome
}

func newMatch(setup games.Setup, seed games.Seed) (games.State, error) {
	if !playable(setup) {
		return nil, fmt.Errorf("herochess: cannot seat %q", setup.Seats)
	}
	m := &match{setup: setup, terrain: drawTerrain(seed.Rand()), game: rules.NewGame(rules.Start())}
	if setup.Mode == modeVersus {
		m.clock = newClock(setup.Options[optionPace])
	}
	return m, nil
}

func (m *match) Apply(seat games.Seat, move games.Move, at time.Duration) (games.Effect, error) {
	late := m.clock != nil && at >= m.deadline()
	var err error
	switch side := rules.Side(seat); {
	case seat == games.Clock && move == moveTimeout && late:
		m.timeOut()
	case seat < 0:
		err = games.ErrUnknownMove
	case move == games.Resign:
		m.lose(side, resigned)
	case late:
		err = say.No("The time for this turn has run out.", "이번 수의 제한 시간이 끝났습니다.")
	case move == moveDraw:
		err = m.offerDraw(side)
	default:
		err = m.play(side, string(move), at)
	}
	if err == nil && m.ending != "" {
		m.ended = at
	}
	return games.Effect{}, err
}

func (m *match) play(side rules.Side, text string, at time.Duration) error {
	turn, ok := m.game.Parse(text)
	switch {
	case !ok:
		return say.No("That is not a turn. Turns look like d2d3 or g2g3:a2.", "수의 형식이 아닙니다. d2d3나 g2g3:a2처럼 적어 주세요.")
	case side != m.game.Mover:
		return games.ErrNotYourTurn
	case !slices.Contains(m.game.Legal, turn):
		return whyIllegal(m.game, turn)
	}
	if m.clock != nil {
		m.clock.punch(side, at-m.turned)
	}
	m.recent = append(m.recent[max(len(m.recent)+1-turnsKept, 0):], playedTurn{turn, m.game.Position})
	m.game.Play(turn)
	m.played, m.turned = m.played+1, at
	m.offering[side.Other()] = false // playing on declines

	if ending := m.game.Ending(); ending.Loses() {
		m.lose(m.game.Mover, ending)
	} else if ending != "" {
		m.share(games.Draw, ending)
	}
	return nil
}

func (m *match) offerDraw(side rules.Side) error {
	switch {
	case m.offering[side.Other()], m.offering[side] && m.setup.Mode == modeHotseat:
		// At one keyboard the other side answers from the same seat.
		m.share(games.Draw, agreed)
	case m.setup.Seats[side.Other()] != games.Person:
		if !m.cpuTakesDraw(side.Other()) {
			return say.No("The CPU declines the draw and plays on.", "CPU가 무승부를 거절했습니다.")
		}
		m.share(games.Draw, agreed)
	case m.offering[side]:
		return say.No("Your offer of a draw already stands.", "이미 무승부를 제안했습니다.")
	case m.played < m.nextOffer[side]:
		return say.No("You can offer a draw again on turn %d.", "무승부는 %d수째에 다시 제안할 수 있습니다.").F(turnNumber(m.nextOffer[side]))
	default:
		// Rounded up to White's turn, so that the refusal can name the turn exactly.
		m.offering[side], m.nextOffer[side] = true, m.played+m.played%2+offerGap
	}
	return nil
}

// cpuTakesDraw only counts heroes and lives. The search may be tuned, and old matches must still replay.
func (m *match) cpuTakesDraw(side rules.Side) bool {
	g, other := m.game, side.Other()
	lead := g.Count(side) - g.Count(other) + 2*(int(g.Lives[side])-int(g.Lives[other]))
	return lead < 0 || lead == 0 && m.played >= cpuDrawsFrom
}

func (m *match) deadline() time.Duration { return m.turned + m.clock.allowance(m.game.Mover) }

// timeOut spares a side that never turned up: its table may have filled long after it was opened.
func (m *match) timeOut() {
	if m.clock.started[m.game.Mover] {
		m.lose(m.game.Mover, timedOut)
	} else {
		m.share(games.Done, abandoned)
	}
}

func (m *match) lose(loser rules.Side, why rules.Ending) {
	m.share(games.Win, why)
	m.outcomes[loser] = games.Loss
}

func (m *match) share(outcome games.Outcome, why rules.Ending) {
	m.ending, m.outcomes, m.offering = why, [2]games.Outcome{outcome, outcome}, [2]bool{}
}

func (m *match) Moves(seat games.Seat) []games.Move {
	if m.ending != "" || seat != games.Seat(m.game.Mover) {
		return nil
	}
	moves := make([]games.Move, len(m.game.Legal))
	for i, turn := range m.game.Legal {
		moves[i] = games.Move(turn.String())
	}
	return moves
}

func (m *match) Due() (games.Due, bool) {
	switch seat := games.Seat(m.game.Mover); {
	case m.ending != "":
	case m.setup.Seats[seat] != games.Person:
		return games.Due{Seat: seat, At: m.turned + cpuPause}, true
	case m.clock != nil:
		return games.Due{Seat: games.Clock, Move: moveTimeout, At: m.deadline()}, true
	}
	return games.Due{}, false
}

// Result scores each side by the number of turns that it made.
func (m *match) Result() (games.Result, bool) {
	var result games.Result
	if m.ending == "" {
		return result, false
	}
	for i, outcome := range m.outcomes {
		seat, turns := games.Seat(i), int64(m.played+1-i)/2
		result.Seats = append(result.Seats, games.Standing{Outcome: outcome, Score: turns})
		switch {
		case m.setup.Mode == modeVersus && outcome != games.Done:
			result.Entries = append(result.Entries, games.Entry{Seat: seat, Board: boardRating})
		case m.setup.Mode == modeCPU && outcome == games.Win && m.setup.Seats[seat] == games.Person:
			result.Entries = append(result.Entries, games.Entry{Seat: seat, Board: boardCPU, Score: turns})
		}
	}
	return result, true
}

// turnNumber counts as players do: White's turn and Black's answer share a number, from 1.
func turnNumber(played int) int { return played/2 + 1 }
