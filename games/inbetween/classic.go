package inbetween

import (
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/card"
)

const rounds = card.Count / handSize

// hand is a hand that has been played.
type hand struct {
	Seat  games.Seat  `json:"seat"`
	Cards []card.Card `json:"cards"` // in the order drawn; a fold at a table has only two
	Stake int64       `json:"stake"` // 0 for a fold
	Won   bool        `json:"won"`
}

// gain is what the hand did to its player's money.
func (h *hand) gain() int64 {
	if h.Won {
		return h.Stake
	}
	return -h.Stake
}

func (h *hand) clone() *hand {
	if h == nil {
		return nil
	}
	copied := *h
	copied.Cards = slices.Clone(h.Cards)
	return &copied
}

// classic is one player betting blind against the house.
type classic struct {
	deck     deck
	history  []int64 // the bankroll at the start and after each round
	last     *hand
	resigned bool
}

type classicView struct {
	Round    int     `json:"round"`
	Bankroll int64   `json:"bankroll"`
	Last     *hand   `json:"last"`
	History  []int64 `json:"history"`
}

func (v classicView) played() int { return len(v.History) - 1 }

func (c *classic) bankroll() int64 { return c.history[len(c.history)-1] }

func (c *classic) Apply(seat games.Seat, move games.Move, _ time.Duration) (games.Effect, error) {
	if seat != 0 {
		return games.Effect{}, games.ErrNotYourTurn
	}
	if move == games.Resign {
		c.resigned = true
		return games.Effect{}, nil
	}
	before := c.bankroll()
	stake, err := parseStake(move, before, before)
	if err != nil {
		return games.Effect{}, err
	}
	cards := []card.Card{c.deck.draw(), c.deck.draw(), c.deck.draw()}
	c.last = &hand{Cards: cards, Stake: stake, Won: stake > 0 && between(cards)}
	c.history = append(c.history, min(before+c.last.gain(), ceiling))
	return games.Effect{Money: c.bankroll() - before}, nil
}

func (c *classic) Moves(seat games.Seat) []games.Move {
	if seat != 0 || c.over() {
		return nil
	}
	return stakeMoves(c.bankroll())
}

func (c *classic) View(games.Seat) any {
	return classicView{
		Round: min(len(c.history), rounds), Bankroll: c.bankroll(),
		Last: c.last.clone(), History: slices.Clone(c.history),
	}
}

func (c *classic) Due() (games.Due, bool) { return games.Due{}, false }

func (c *classic) over() bool { return c.resigned || c.deck.spent() || c.bankroll() < minStake }

func (c *classic) Result() (games.Result, bool) {
	if !c.over() {
		return games.Result{}, false
	}
	gain := c.bankroll() - c.history[0]
	return games.Result{Seats: []games.Standing{{Outcome: games.Done, Score: gain}}, Entries: bestDeck(gain)}, true
}
