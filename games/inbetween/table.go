package inbetween

import (
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/card"
	"arcade.host/arcade/games/kit/say"
)

const (
	ante        = 500
	chips       = 10_000 // what a CPU, or anyone in versus, sits down with
	turnTime    = 20 * time.Second
	maxTimeouts = 3 // in a row

	// A CPU waits until the last hand has been shown and its own two cards have been seen.
	pauseAfterFold = 2200 * time.Millisecond
	pauseAfterBet  = 3800 * time.Millisecond

	// The Clock's moves. Every later ante and deal is part of the move that ends the hand before.
	open    games.Move = "deal"
	timeout games.Move = "timeout"
)

// status is whether a seat is still in the match, and if not, why.
type status string

const (
	playing  status = "playing"
	broke    status = "broke"
	resigned status = "resigned"
)

var errOut = say.No("You are out of this match.", "이미 이 판에서 빠졌습니다.")

type player struct {
	level    string
	status   status
	money    int64
	share    int64   // of the last pot
	history  []int64 // money at the start and after each hand
	last     *hand
	timeouts int

	// These are kept for the goals.
	goodBets, badBets int  // with the odds, and against them
	swept             bool // it won a whole pot of some size
}

// table is the game with a pot, for both the pot and the versus mode.
type table struct {
	bankroll bool // seat 0 plays with its bankroll, and nobody is hurried
	deck     deck
	players  []player
	pot      int64
	turn     games.Seat
	cards    []card.Card // the two that face the seat in turn
	dealtAt  time.Duration
	deals    int
	anted    bool // an ante came before this deal
	last     *hand
	over     bool
}

func newTable(setup games.Setup, seed games.Seed) *table {
	t := &table{bankroll: setup.Mode == potMode, deck: newDeck(seed)}
	for seat, level := range setup.Seats {
		money := int64(chips)
		if t.bankroll && seat == 0 {
			money = setup.Bankroll
		}
		t.players = append(t.players, player{level: level, status: playing, money: money, history: []int64{money}})
	}
	return t
}

func (t *table) Apply(seat games.Seat, move games.Move, at time.Duration) (games.Effect, error) {
	before := t.banked()
	if err := t.apply(seat, move, at); err != nil {
		return games.Effect{}, err
	}
	return games.Effect{Money: t.banked() - before}, nil
}

// banked is the bankroll as the ledger must have it.
func (t *table) banked() int64 {
	if !t.bankroll {
		return 0
	}
	return min(t.players[0].money, ceiling)
}

func (t *table) apply(seat games.Seat, move games.Move, at time.Duration) error {
	switch {
	case seat == games.Clock && move == open && t.deals == 0:
		t.deal(0, at)
	case seat == games.Clock && move == timeout && t.timed():
		t.timeOut(at)
	case seat < 0:
		return games.ErrUnknownMove
	case t.players[seat].status != playing:
		return errOut
	case move == games.Resign:
		t.resign(seat, at)
	case !t.asks(seat):
		return games.ErrNotYourTurn
	default:
		stake, err := parseStake(move, t.players[seat].money, t.pot)
		if err != nil {
			return err
		}
		t.players[seat].timeouts = 0
		t.play(stake, at)
	}
	return nil
}

func (t *table) asks(seat games.Seat) bool { return t.cards != nil && seat == t.turn }

// timed reports whether the hand on the table has a deadline.
func (t *table) timed() bool {
	return !t.bankroll && t.cards != nil && t.players[t.turn].level == games.Person
}

func (t *table) timeOut(at time.Duration) {
	p := &t.players[t.turn]
	if p.timeouts++; p.timeouts == maxTimeouts {
		p.status = resigned
	}
	t.play(0, at)
}

func (t *table) resign(seat games.Seat, at time.Duration) {
	t.players[seat].status = resigned
	switch {
	case t.asks(seat):
		t.play(0, at)
	case t.deserted():
		t.finish(t.seatsIn())
	}
}

// play settles the hand on the table and deals the next.
func (t *table) play(stake int64, at time.Duration) {
	played := &hand{Seat: t.turn, Cards: t.cards, Stake: stake}
	p := &t.players[t.turn]
	if stake > 0 {
		if 2*t.deck.gone.outs(t.cards) > len(t.deck.cards) {
			p.goodBets++
		} else {
			p.badBets++
		}
		played.Cards = append(played.Cards, t.deck.draw())
		played.Won = between(played.Cards)
		p.swept = p.swept || played.Won && stake == t.pot && stake >= sweptPot
	}
	p.money += played.gain()
	t.pot -= played.gain()
	p.last, t.last = played, played
	t.record()
	t.deal(t.turn+1, at)
}

// deal gives two cards to the first seat still in, counting from next, or ends the match.
func (t *table) deal(next games.Seat, at time.Duration) {
	in := t.seatsIn()
	if t.deck.spent() || t.deserted() {
		t.finish(in)
		return
	}
	newLap := t.deals == 0 || next > in[len(in)-1]
	if t.anted = newLap || t.pot < minStake; t.anted {
		if !t.collectAntes() {
			return
		}
		in = t.seatsIn() // if the rest of the lap just went broke, this ante opens the next lap
	}
	place, _ := slices.BinarySearch(in, next)
	t.turn = in[place%len(in)]
	t.cards, t.dealtAt = []card.Card{t.deck.draw(), t.deck.draw()}, at
	t.deals++
}

// collectAntes puts out the seats that are too poor, and reports whether the match goes on.
func (t *table) collectAntes() bool {
	asked := t.seatsIn()
	for _, seat := range asked {
		if t.players[seat].money < minStake {
			t.players[seat].status = broke
		}
	}
	in := t.seatsIn()
	switch {
	case len(in) == 0:
		// The pot must go to somebody, so seats that all go broke together all stay in for it.
		for _, seat := range asked {
			t.players[seat].status = playing
		}
		t.finish(asked)
	case t.deserted():
		t.finish(in)
	default:
		for _, seat := range in {
			t.players[seat].money -= ante
			t.pot += ante
		}
	}
	return !t.over
}

func (t *table) seatsIn() []games.Seat {
	var in []games.Seat
	for seat, p := range t.players {
		if p.status == playing {
			in = append(in, games.Seat(seat))
		}
	}
	return in
}

// deserted reports whether one seat is left, or only CPUs, whose game nobody would wait for.
func (t *table) deserted() bool {
	in := t.seatsIn()
	return len(in) < 2 || !slices.ContainsFunc(in, func(s games.Seat) bool { return t.players[s].level == games.Person })
}

// finish shares the pot out. Odd won go to the earliest seats.
func (t *table) finish(sharers []games.Seat) {
	each, odd := t.pot/int64(len(sharers)), int(t.pot%int64(len(sharers)))
	for i, seat := range sharers {
		p := &t.players[seat]
		if p.share = each; i < odd {
			p.share++
		}
		p.money += p.share
	}
	t.pot, t.cards, t.anted, t.over = 0, nil, false, true
	t.record()
}

func (t *table) record() {
	for i := range t.players {
		p := &t.players[i]
		p.history = append(p.history, p.money)
	}
}

func (t *table) maxBet() int64 {
	if most := min(t.pot, t.players[t.turn].money); t.cards != nil && most >= minStake {
		return most
	}
	return 0
}

func (t *table) Moves(seat games.Seat) []games.Move {
	if !t.asks(seat) {
		return nil
	}
	return stakeMoves(t.maxBet())
}

func (t *table) Due() (games.Due, bool) {
	switch {
	case t.over:
		return games.Due{}, false
	case t.deals == 0:
		return games.Due{Seat: games.Clock, Move: open}, true
	case t.timed():
		return games.Due{Seat: games.Clock, Move: timeout, At: t.dealtAt + turnTime}, true
	case t.players[t.turn].level == games.Person:
		return games.Due{}, false
	case t.last != nil && t.last.Stake > 0:
		return games.Due{Seat: t.turn, At: t.dealtAt + pauseAfterBet}, true
	}
	return games.Due{Seat: t.turn, At: t.dealtAt + pauseAfterFold}, true
}

// Result gives the win to the greatest gain among the seats still in.
func (t *table) Result() (games.Result, bool) {
	if !t.over {
		return games.Result{}, false
	}
	var result games.Result
	for _, p := range t.players {
		result.Seats = append(result.Seats, games.Standing{Outcome: games.Loss, Score: p.money - p.history[0]})
	}
	var leaders []*games.Standing
	for _, seat := range t.seatsIn() {
		switch standing := &result.Seats[seat]; {
		case leaders == nil || standing.Score > leaders[0].Score:
			leaders = []*games.Standing{standing}
		case standing.Score == leaders[0].Score:
			leaders = append(leaders, standing)
		}
	}
	for _, leader := range leaders {
		if leader.Outcome = games.Win; len(leaders) > 1 {
			leader.Outcome = games.Draw
		}
	}
	if t.bankroll {
		result.Entries = bestDeck(t.banked() - t.players[0].history[0])
	}
	return result, true
}
