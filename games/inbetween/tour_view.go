package inbetween

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/card"
	"arcade.host/arcade/games/inbetween/internal/tour"
)

// tourView is the same for the player and for watchers.
type tourView struct {
	Venue   string `json:"venue"`
	Table   int    `json:"table"`
	Tables  int    `json:"tables"`
	Cleared int    `json:"cleared"`
	Score   int64  `json:"score"`
	BuyIn   int64  `json:"buy_in"`
	Prize   int64  `json:"prize"`

	Host      hostView `json:"host"`
	Target    int64    `json:"target"`
	Chips     int64    `json:"chips"`
	HandsLeft int      `json:"hands_left"`
	FoldsLeft int      `json:"folds_left"`

	Cards  []card.Card `json:"cards"`
	Gap    int         `json:"gap"`
	Pay    int         `json:"pay"`
	Outs   int         `json:"outs"`
	Left   int         `json:"left"`
	MinBet int64       `json:"min_bet"`
	MaxBet int64       `json:"max_bet"`
	Gone   []card.Card `json:"gone"`
	Next   glimpse     `json:"next,omitzero"`

	Charms   []charmView `json:"charms"`
	Offer    []charmView `json:"offer"`
	NextHost *hostView   `json:"next_host,omitempty"`
	Played   int         `json:"played"`
	Last     *lastView   `json:"last"`

	// The screen and the stand-ins read the same facts in the form that the rules use.
	known tour.Progress
	last  *tourHand
}

type hostView struct {
	ID   string `json:"id"`
	Rule string `json:"rule"`
}

type charmView struct {
	ID     string `json:"id"`
	About  string `json:"about"`
	Rare   bool   `json:"rare,omitempty"`
	Asleep bool   `json:"asleep,omitempty"`
	Uses   *int   `json:"uses_left,omitempty"`
}

// glimpse is what all the cards that may come next have in common.
type glimpse struct {
	Card   *card.Card `json:"card,omitempty"`
	Suit   string     `json:"suit,omitempty"`
	Above7 *bool      `json:"above_7,omitempty"`
}

type lastView struct {
	Cards   []card.Card `json:"cards"`
	Stake   int64       `json:"stake"`
	Outside bool        `json:"outside,omitempty"`
	Won     bool        `json:"won"`
	Gain    int64       `json:"gain"`
	Steps   []stepView  `json:"steps,omitempty"`
}

type stepView struct {
	By    string  `json:"by"`
	Plus  int     `json:"plus,omitempty"`
	Times float64 `json:"times,omitempty"`
	Total int64   `json:"total"`
}

func (m *tourMatch) View(games.Seat) any {
	p := m.tour.Progress()
	v := tourView{
		Venue: p.Venue.ID, Table: p.Number, Tables: tour.Tables, Cleared: len(p.Results), Score: p.Score(),
		Host: hostView{p.Host.ID, p.Host.Rule.EN}, Target: p.Target, Chips: p.Chips, HandsLeft: p.Hands, FoldsLeft: p.Folds,
		Cards: []card.Card{}, Gone: slices.AppendSeq([]card.Card{}, (p.Host.Deck() &^ p.Deck).Cards()),
		Charms: []charmView{}, Offer: []charmView{}, Played: m.hands, Last: m.last.view(), known: p, last: m.last,
	}
	if forMoney(m.setup) {
		v.BuyIn, v.Prize = p.Venue.BuyIn, p.Venue.Prize(v.Cleared)
	}
	for _, held := range p.Charms[:p.Charms.Len()] {
		charm := charmView{ID: held.ID, About: held.About.EN, Rare: held.Rare, Asleep: held.Asleep}
		if held.Limited() {
			charm.Uses = new(held.Uses)
		}
		v.Charms = append(v.Charms, charm)
	}
	switch {
	case m.over():
	case p.Offer != nil:
		v.NextHost = &hostView{p.NextHost.ID, p.NextHost.Rule.EN}
		for _, charm := range p.Offer {
			v.Offer = append(v.Offer, charmView{ID: charm.ID, About: charm.About.EN, Rare: charm.Rare})
		}
	default:
		v.Cards, v.Gap, v.Next = []card.Card{p.Low, p.High}, p.Gap(tour.Inside), glimpseOf(&p.Position)
		v.Pay, v.Outs, v.Left = p.BasePay(v.Gap), p.Outs(tour.Inside).Len(), p.Next.Len()
		v.MinBet, v.MaxBet = p.Limits()
	}
	return v
}

var aboveSeven = card.OfRanks(7, card.King)

func glimpseOf(p *tour.Position) (g glimpse) {
	if p.Next == p.Deck {
		return g
	}
	first := p.Next.First()
	if p.Next.Len() == 1 {
		g.Card = &first
	}
	if p.Next&^card.OfSuit(first.Suit()) == 0 {
		g.Suit = "SHDC"[first.Suit():][:1]
	}
	if high := p.Next & aboveSeven; high == 0 || high == p.Next {
		g.Above7 = new(high != 0)
	}
	return g
}

func (h *tourHand) view() *lastView {
	if h == nil {
		return nil
	}
	v := &lastView{Cards: []card.Card{h.Low, h.High}, Stake: h.Stake, Outside: h.Side == tour.Outside, Won: h.Won, Gain: h.Gain}
	if h.Stake > 0 {
		v.Cards = append(v.Cards, h.Third)
	}
	for _, step := range h.steps {
		by := h.before.Host.ID
		if step.Slot != tour.HostSlot {
			by = h.before.Charms[step.Slot].ID
		}
		v.Steps = append(v.Steps, stepView{by, step.Plus, float64(step.Tenths) / 10, step.Total})
	}
	return v
}
