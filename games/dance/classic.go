package dance

import (
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

const (
	submitMove games.Move = "submit"
	// backMove is what a screen sends before its first key in a run that was put aside. The clock stood
	// still meanwhile, so each arrow that the player could have learned by heart is charged studyTime.
	backMove  games.Move = "back"
	studyTime millis     = 1000

	classicReward  = 10
	classicPenalty = 5
	pointsPerArrow = 30
)

var errClassicMove = say.No("The moves are up, down, left, right and submit.",
	"up, down, left, right, submit 중 하나를 입력하세요.")

// classic is the game with no clock.
type classic struct {
	run
	studied bool   // the row in play has been charged for
	sprint  millis // when the score first reached sprintScore
}

func newClassic(r run) *classic {
	c := &classic{run: r}
	c.deal()
	return c
}

func (c *classic) deal() {
	c.studied = false
	c.Arrows, c.Typed = make([]arrow, min(c.Score/pointsPerArrow+1, longestRow)), nil
	for i := range c.Arrows {
		c.Arrows[i] = arrows[c.rand.IntN(len(arrows))]
	}
}

func (c *classic) Apply(seat games.Seat, move games.Move, at time.Duration) (games.Effect, error) {
	switch {
	case seat != 0:
		return games.Effect{}, games.ErrNotYourTurn
	case move == games.Resign:
		c.end(toMillis(at))
		return games.Effect{}, nil
	case move == submitMove:
		c.settle(c.judge(), toMillis(at))
		c.deal()
		if c.sprint == 0 && c.Score >= sprintScore {
			c.sprint = max(toMillis(at)+c.charged, 1)
		}
	case move == backMove:
		if !c.studied {
			c.charged += studyTime * millis(max(len(c.Arrows)-len(c.Typed), 0))
		}
		c.studied = true
	case isArrow(move):
		c.press(arrow(move))
	default:
		return games.Effect{}, errClassicMove
	}
	return light, nil
}

func (c *classic) judge() verdict {
	if c.answeredBy(c.Typed) {
		return verdict{Grade: nice, Points: classicReward}
	}
	return verdict{Grade: miss, Points: -min(classicPenalty, c.Score), Fault: wrongRow}
}

func (c *classic) Moves(seat games.Seat) []games.Move {
	if seat != 0 || c.over {
		return nil
	}
	return withArrows(submitMove)
}

func (c *classic) View(games.Seat) any { return c.clone() }

func (c *classic) Due() (games.Due, bool) { return games.Due{}, false }
