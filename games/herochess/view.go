package herochess

import (
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
)

// view is the same for every seat, because the game hides nothing.
type view struct {
	Heroes    []heroView   `json:"heroes"`
	Lives     [2]int       `json:"lives"`
	Turn      rules.Side   `json:"turn"`
	Played    int          `json:"played"`
	LastTurns []string     `json:"last_turns"`
	Quiet     int          `json:"quiet"`
	Repeats   int          `json:"repeats"`
	Offering  [2]bool      `json:"offering_draw"`
	Terrain   terrain      `json:"terrain"`
	Clock     *clockView   `json:"clock,omitempty"`
	Ending    rules.Ending `json:"ending,omitempty"`

	// The same facts, and the turns that led to them, as the screen and the CPU work with them.
	game   rules.Game
	recent []playedTurn
}

type heroView struct {
	Kind      string     `json:"kind"`
	Side      rules.Side `json:"side"`
	At        string     `json:"at"`
	Stunned   bool       `json:"stunned"`
	StunnedBy []string   `json:"stunned_by,omitempty"`
}

type clockView struct {
	LeftMS [2]int64 `json:"left_ms"` // as of the last turn, or of the end
	since  time.Duration
}

// playedTurn is a turn with the position that it was made in.
type playedTurn struct {
	rules.Turn
	before rules.Position
}

func (m *match) View(games.Seat) any {
	g := m.game
	v := view{
		Heroes: viewHeroes(&g.Position), Lives: [2]int{int(g.Lives[rules.White]), int(g.Lives[rules.Black])},
		Turn: g.Mover, Played: m.played, LastTurns: []string{}, Quiet: len(g.Past), Repeats: g.Repeats(),
		Offering: m.offering, Terrain: m.terrain, Ending: m.ending,
		game:   rules.Game{Position: g.Position, Legal: slices.Clone(g.Legal), Past: slices.Clone(g.Past)},
		recent: slices.Clone(m.recent),
	}
	for _, turn := range m.recent {
		v.LastTurns = append(v.LastTurns, turn.String())
	}
	if m.clock != nil {
		v.Clock = &clockView{since: m.turned}
		for side := range rules.Side(2) {
			left := m.clock.allowance(side)
			if m.ending != "" && side == g.Mover {
				left = max(m.deadline()-m.ended, 0)
			}
			v.Clock.LeftMS[side] = left.Milliseconds()
		}
	}
	return v
}

func viewHeroes(p *rules.Position) []heroView {
	all := make([]heroView, 0, 2*rules.Kinds)
	for s := range rules.Nowhere {
		h := p.On(s)
		if h == rules.Nobody {
			continue
		}
		hero := heroView{Kind: h.Kind().String(), Side: h.Side(), At: s.String(), Stunned: p.Stunned(h)}
		for _, by := range stunners(p, h) {
			hero.StunnedBy = append(hero.StunnedBy, p.At(by).String())
		}
		all = append(all, hero)
	}
	return all
}

func stunners(p *rules.Position, h rules.Hero) (all []rules.Hero) {
	for kind := range rules.Kinds {
		if by := h.Side().Other().Hero(kind); p.Stuns(by, h) {
			all = append(all, by)
		}
	}
	return all
}

func (v view) progress() say.Text { return say.T("turn %d", "%d수째").F(turnNumber(v.Played)) }
