// Package example is Guess, the smallest whole game: find a number from 1 to 9 in few tries.
// It is not in the lobby. docs/adding-a-game.md walks through it.
package example

import (
	"slices"
	"strconv"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

const highest = 9

// Game declares Guess.
var Game = &games.Game{
	ID:      "guess",
	Name:    say.T("Guess", "숫자 맞히기"),
	Tagline: say.T("Find the number in as few tries as you can.", "되도록 적은 횟수로 숫자를 맞히세요."),
	Credit:  say.T("A traditional game.", "오래된 놀이입니다."),
	Rules:   1,
	Modes: []games.Mode{{
		ID: "classic", Name: say.T("Classic", "클래식"), Board: "tries",
		About: say.T("One number, from 1 to 9.", "1부터 9까지의 숫자 하나입니다."),
		Help:  []say.Text{say.T("Press a digit. Those it rules out go away.", "숫자를 누르세요. 답이 아닌 숫자는 사라집니다.")},
	}},
	Boards: []games.Board{{ID: "tries", Name: say.T("Fewest tries", "최소 횟수"), Lowest: true}},
	New: func(_ games.Setup, seed games.Seed) (games.State, error) {
		return &state{secret: 1 + seed.Rand().IntN(highest), view: view{Low: 1, High: highest}}, nil
	},
	NewScreen: func(console games.Console) games.Screen { return &screen{console: console} },
	Poster:    func(c ui.Canvas) { c.Center(2, "1 2 3 ? 7 8 9", ui.Gold.Bold()) },
}

// view is all that anyone may know. The secret is not in it.
type view struct {
	Low   int  `json:"low"`
	High  int  `json:"high"`
	Tries int  `json:"tries"`
	Found bool `json:"found"`
}

type state struct {
	view
	secret   int
	resigned bool
}

func (s *state) Apply(seat games.Seat, move games.Move, _ time.Duration) (games.Effect, error) {
	if move == games.Resign {
		s.resigned = true
		return games.Effect{}, nil
	}
	if !slices.Contains(s.Moves(seat), move) {
		return games.Effect{}, say.No("Guess from %d to %d.", "%d부터 %d 사이에서 고르세요.").F(s.Low, s.High)
	}
	s.Tries++
	switch guess := int(move[0] - '0'); {
	case guess < s.secret:
		s.Low = guess + 1
	case guess > s.secret:
		s.High = guess - 1
	default:
		s.Low, s.High, s.Found = guess, guess, true
	}
	return games.Effect{}, nil
}

func (s *state) Moves(games.Seat) (moves []games.Move) {
	for n := s.Low; n <= s.High; n++ {
		moves = append(moves, games.Move(strconv.Itoa(n)))
	}
	return moves
}

func (s *state) View(games.Seat) any { return s.view }

func (s *state) Due() (games.Due, bool) { return games.Due{}, false }

func (s *state) Result() (games.Result, bool) {
	if !s.Found {
		return games.Result{Seats: []games.Standing{{Outcome: games.Done}}}, s.resigned
	}
	tries := int64(s.Tries)
	return games.Result{
		Seats:   []games.Standing{{Outcome: games.Win, Score: tries}},
		Entries: []games.Entry{{Board: "tries", Score: tries}},
	}, true
}
