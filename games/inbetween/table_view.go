package inbetween

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/card"
)

// tableView is the same for all, but for History: nothing at the table is private.
type tableView struct {
	Pot   int64       `json:"pot"`
	Money []int64     `json:"money"`
	Turn  games.Seat  `json:"turn"`
	Cards []card.Card `json:"cards"`
	Last  *hand       `json:"last"`

	Deal     int        `json:"deal"`
	Anted    bool       `json:"anted"`
	MaxBet   int64      `json:"max_bet"`
	Left     int        `json:"left"`
	Outs     int        `json:"outs"`
	Gone     tally      `json:"gone"`
	Deadline int64      `json:"deadline_ms,omitempty"`
	Seats    []seatView `json:"seats"`
	History  []int64    `json:"history"` // of the viewer's money; a watcher gets seat 0's
}

type seatView struct {
	Status   status `json:"status"`
	Timeouts int    `json:"timeouts"`
	Last     *hand  `json:"last"`
	Share    int64  `json:"share"`
}

func (t *table) View(seat games.Seat) any {
	v := tableView{
		Pot: t.pot, Turn: t.turn, Cards: append([]card.Card{}, t.cards...), Last: t.last.clone(),
		Deal: t.deals, Anted: t.anted, MaxBet: t.maxBet(), Left: len(t.deck.cards), Gone: t.deck.gone,
		History: slices.Clone(t.players[max(seat, 0)].history),
	}
	if t.cards != nil {
		v.Outs = v.Gone.outs(t.cards)
	}
	if t.timed() {
		v.Deadline = (t.dealtAt + turnTime).Milliseconds()
	}
	for _, p := range t.players {
		v.Money = append(v.Money, p.money)
		v.Seats = append(v.Seats, seatView{p.status, p.timeouts, p.last.clone(), p.share})
	}
	return v
}

// settled is the table just after a hand, before the ante and the deal that the same move brought.
func (v tableView) settled(h *hand) tableView {
	v.Money, v.Seats = slices.Clone(v.Money), slices.Clone(v.Seats)
	v.Money[h.Seat] += h.gain()
	v.Pot -= h.gain()
	v.Seats[h.Seat].Last = h
	if h.Stake > 0 {
		v.Gone[h.Cards[2].Rank()]++
	}
	return v
}
