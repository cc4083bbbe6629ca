package inbetween

import (
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/tour"
)

// buyIn is the Clock's move that opens a tour for money, since only a move can reach the ledger.
const buyIn games.Move = "buy-in"

// tourMatch is a tour as the arcade runs it, with its money, its board and its goals.
type tourMatch struct {
	tour     *tour.Tour
	setup    games.Setup
	owes     bool // the buy-in is still to be paid
	resigned bool
	hands    int
	last     *tourHand
	feats    feats
}

// tourHand is a played hand with all that it takes to show it again. It never changes once it is made.
type tourHand struct {
	tour.Played
	before tour.Progress
	steps  []tour.Step
}

func newTourMatch(setup games.Setup, seed games.Seed) (games.State, error) {
	if err := checkBuyIn(setup); err != nil {
		return nil, err
	}
	m := &tourMatch{tour: tour.New(setup.Rules, venueOf(setup), seed, setup.Mode == dailyMode), setup: setup, owes: forMoney(setup)}
	if gift := m.tour.Progress().Charms[0]; gift.Charm != nil {
		m.feats.taken = []string{gift.ID}
	}
	return m, nil
}

func (m *tourMatch) Apply(seat games.Seat, move games.Move, _ time.Duration) (games.Effect, error) {
	before := m.gain()
	switch {
	case seat == games.Clock && move == buyIn && m.owes:
		m.owes = false
	case seat != 0:
		return games.Effect{}, games.ErrUnknownMove
	case move == games.Resign:
		m.resigned = true
	case m.owes:
		return games.Effect{}, games.ErrNotYourTurn
	default:
		if err := m.play(move); err != nil {
			return games.Effect{}, err
		}
	}
	return games.Effect{Money: m.gain() - before}, nil
}

func (m *tourMatch) play(text games.Move) error {
	move, err := tour.Parse(text, parseAmount)
	if err != nil {
		return err
	}
	var ended bool
	hand := &tourHand{before: m.tour.Progress()}
	if hand.Played, ended, err = m.tour.Play(move, &hand.steps); err != nil {
		return err
	}
	if ended {
		m.hands, m.last = m.hands+1, hand
		m.feats.noteHand(hand)
	}
	if move.Verb == tour.Take {
		m.feats.taken = append(m.feats.taken, hand.before.Offer[move.N-1].ID)
	}
	return nil
}

func (m *tourMatch) over() bool { return m.resigned || m.tour.Over() }

// gain is what the tour has done to the bankroll so far. The prize is paid at the end, also after resigning.
func (m *tourMatch) gain() int64 {
	if !forMoney(m.setup) || m.owes {
		return 0
	}
	p := m.tour.Progress()
	gain := -p.Venue.BuyIn
	if m.over() {
		gain += p.Venue.Prize(len(p.Results))
	}
	return min(gain, ceiling-m.setup.Bankroll)
}

func (m *tourMatch) Moves(seat games.Seat) (moves []games.Move) {
	if seat != 0 || m.owes || m.over() {
		return nil
	}
	p := m.tour.Progress()
	for _, move := range p.Moves() {
		moves = append(moves, move.Text())
	}
	return moves
}

func (m *tourMatch) Due() (games.Due, bool) {
	return games.Due{Seat: games.Clock, Move: buyIn}, m.owes && !m.resigned
}

// Result gives the gain for the score of a tour, as every mode with a bankroll does, and the chips for that of a daily.
func (m *tourMatch) Result() (games.Result, bool) {
	if !m.over() {
		return games.Result{}, false
	}
	p := m.tour.Progress()
	standing, entries := games.Standing{Outcome: games.Done, Score: m.gain()}, []games.Entry{{Board: tourBoard, Score: p.Score()}}
	if len(p.Results) == tour.Tables {
		standing.Outcome = games.Win
	}
	if m.setup.Mode == dailyMode {
		standing.Score, entries[0].Board = p.Score(), dailyBoard // even a 0 is entered, since it uses up the one try
	} else if p.Score() == 0 {
		entries = nil
	}
	return games.Result{Seats: []games.Standing{standing}, Entries: entries}, true
}
