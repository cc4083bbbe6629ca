package herochess

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
)

const (
	moveDraw     games.Move = "draw"
	moveTakeback games.Move = "takeback"
	moveTimeout  games.Move = "timeout" // the Clock's

	cpuPause      = 500 * time.Millisecond // lets the player see their own turn land
	offerGap      = 10                     // turns before a side may offer a draw again
	cpuDrawsFrom  = 40                     // turns before the CPU settles for a draw in a level game
	mostTakebacks = 50
)

// The endings that are not on the board.
const (
	resigned  rules.Ending = "resignation"
	agreed    rules.Ending = "agreement"
	timedOut  rules.Ending = "timeout"
	abandoned rules.Ending = "abandoned" // a side never made its first turn
)

// match is a game with its players, clock and draw offers.
type match struct {
	record
	clock *clock // nil unless two accounts play

	offering  [2]bool
	nextOffer [2]int // how many turns must be played before a side's next offer
	takebacks int
	outcomes  [2]games.Outcome // by side
}

func newMatch(setup games.Setup, seed games.Seed) (games.State, error) {
	if !playable(setup) {
		return nil, fmt.Errorf("herochess: cannot seat %q", setup.Seats)
	}
	opening, err := rules.ParseOpening(setup.From)
	if err != nil {
		return nil, fmt.Errorf("herochess: where to begin: %w", err)
	}
	m := &match{record: newRecord(setup, seed, opening)}
	if setup.Options[optionSide] == sideOption.Choices[rules.Black].ID {
		m.side = rules.Black
	}
	if setup.Mode == modeVersus {
		m.clock = newClock(setup.Options[optionPace])
	}
	return m, nil
}

func playable(setup games.Setup) bool {
	return len(setup.Seats) == 2 && !slices.ContainsFunc(setup.Seats, func(level string) bool {
		_, known := levels[level]
		return level != games.Person && !known
	})
}

func (m *match) isCPU(side rules.Side) bool { return m.setup.Seats[m.seatOf(side)] != games.Person }

func (m *match) Apply(seat games.Seat, move games.Move, at time.Duration) (games.Effect, error) {
	late := m.clock != nil && at >= m.deadline()
	var err error
	switch side := m.sideOf(seat); {
	case seat == games.Clock && move == moveTimeout && late:
		m.timeOut()
	case seat == games.Clock:
		err = m.giveHint(strings.TrimPrefix(string(move), hintPrefix))
	case seat < 0:
		err = games.ErrUnknownMove
	case move == games.Resign:
		m.lose(side, resigned)
	case late:
		err = say.No("The time for this turn has run out.", "이번 수의 제한 시간이 끝났습니다.")
	case move == moveDraw:
		err = m.offerDraw(side)
	case (move == moveHint || move == moveTakeback) && !m.isCPU(side.Other()):
		err = say.No("Hints and takebacks are only for a match against a CPU.", "힌트와 무르기는 CPU와 둘 때만 쓸 수 있습니다.")
	case move == moveHint:
		err = m.askHint(side)
	case move == moveTakeback:
		err = m.takeBack(side, at)
	default:
		err = m.play(side, string(move), at)
	}
	if err == nil && m.ending != "" {
		m.ended = at
	}
	return games.Effect{}, err
}

// takeBack undoes the side's last turn, and the CPU's answer if it has come.
func (m *match) takeBack(side rules.Side, at time.Duration) error {
	kept := len(m.turns) - 1
	if m.game.Mover == side {
		kept--
	}
	switch {
	case kept < m.given:
		return say.No("You have made no turn to take back.", "아직 무를 수가 없습니다.")
	case m.takebacks == mostTakebacks:
		return say.No("A match allows %d takebacks.", "한 대국에서 %d번까지만 무를 수 있습니다.").F(mostTakebacks)
	}
	m.rewind(kept)
	m.takebacks, m.helped, m.turned = m.takebacks+1, true, at
	return nil
}

func (m *match) play(side rules.Side, text string, at time.Duration) error {
	turn, err := m.legal(side, text)
	if err != nil {
		return err
	}
	if m.clock != nil {
		m.clock.punch(side, at-m.turned)
	}
	m.add(turn)
	m.turned = at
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
	case m.isCPU(side.Other()):
		if !m.cpuTakesDraw(side.Other()) {
			return say.No("The CPU declines the draw and plays on.", "CPU가 무승부를 거절했습니다.")
		}
		m.share(games.Draw, agreed)
	case m.offering[side]:
		return say.No("Your offer of a draw already stands.", "이미 무승부를 제안했습니다.")
	case len(m.turns) < m.nextOffer[side]:
		return say.No("You can offer a draw again on turn %d.", "무승부는 %d수째에 다시 제안할 수 있습니다.").F(turnNumber(m.nextOffer[side]))
	default:
		// Rounded up to White's turn, so that the refusal can name the turn exactly.
		m.offering[side], m.nextOffer[side] = true, len(m.turns)+len(m.turns)%2+offerGap
	}
	return nil
}

// cpuTakesDraw only counts heroes and lives. The search may be tuned, and old matches must still replay.
func (m *match) cpuTakesDraw(side rules.Side) bool {
	g, other := m.game, side.Other()
	lead := g.Count(side) - g.Count(other) + 2*(int(g.Lives[side])-int(g.Lives[other]))
	return lead < 0 || lead == 0 && len(m.turns) >= cpuDrawsFrom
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

func (m *match) Due() (games.Due, bool) {
	switch {
	case m.ending != "":
	case m.hintAsked:
		return games.Due{Seat: games.Clock, At: m.turned}, true
	case m.isCPU(m.game.Mover):
		return games.Due{Seat: m.seatOf(m.game.Mover), At: m.turned + cpuPause}, true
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
	for seat := range games.Seat(2) {
		side := m.sideOf(seat)
		outcome, turns := m.outcomes[side], int64(m.turnsBy(side))
		result.Seats = append(result.Seats, games.Standing{Outcome: outcome, Score: turns})
		switch {
		case m.setup.Mode == modeVersus && outcome != games.Done:
			result.Entries = append(result.Entries, games.Entry{Seat: seat, Board: boardRating})
		case outcome != games.Win || m.isCPU(side) || m.helped:
		case m.setup.Mode == modeCPU:
			result.Entries = append(result.Entries, games.Entry{Seat: seat, Board: boardCPU, Score: turns})
		case m.setup.Mode == modeRivals:
			result.Entries = append(result.Entries, games.Entry{Seat: seat, Board: boardLadder, Score: int64(rungOf(m.setup.Seats[1]) + 1), Tie: turns})
		}
	}
	return result, true
}
