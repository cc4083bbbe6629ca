package herochess

import (
	"encoding/json"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/say"
)

// view is the same for every seat, because the game hides nothing.
type view struct {
	Heroes    []heroView   `json:"heroes"` // set by MarshalJSON
	Lives     [2]int       `json:"lives"`
	Turn      rules.Side   `json:"turn"`
	Played    int          `json:"played"`
	LastTurns []string     `json:"last_turns"` // likewise
	Quiet     int          `json:"quiet"`
	Repeats   int          `json:"repeats"`
	Offering  [2]bool      `json:"offering_draw"`
	Terrain   terrain      `json:"terrain"`
	Clock     *clockView   `json:"clock,omitempty"`
	Ending    rules.Ending `json:"ending,omitempty"`
	Side      rules.Side   `json:"side"` // that seat 0 plays
	Hint      string       `json:"hint,omitempty"`
	Helped    bool         `json:"helped,omitempty"`

	*puzzleView // nil in a match

	// The same facts, and the turns that led to them, as the screen and the CPU work with them.
	// The lists are the record's own, which only ever appends to them.
	game   rules.Game
	turns  []rules.Turn
	given  int
	recent []playedTurn
	hint   rules.Turn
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

func (r *record) view() view {
	g := r.game
	v := view{
		Lives: [2]int{int(g.Lives[rules.White]), int(g.Lives[rules.Black])},
		Turn:  g.Mover, Played: len(r.turns),
		Quiet: len(g.Past), Repeats: g.Repeats(), Terrain: r.terrain, Ending: r.ending, Side: r.side, Helped: r.helped,
		game:  rules.Game{Position: g.Position, Legal: slices.Clip(g.Legal), Past: slices.Clip(g.Past)},
		turns: slices.Clip(r.turns), given: r.given, recent: slices.Clip(r.recent), hint: r.hint,
	}
	if r.hint != noTurn {
		v.Hint = r.hint.String()
	}
	return v
}

func (m *match) View(games.Seat) any {
	v := m.view()
	v.Offering = m.offering
	if m.clock != nil {
		v.Clock = &clockView{since: m.turned}
		for side := range rules.Side(2) {
			left := m.clock.allowance(side)
			if m.ending != "" && side == m.game.Mover {
				left = max(m.deadline()-m.ended, 0)
			}
			v.Clock.LeftMS[side] = left.Milliseconds()
		}
	}
	return v
}

// MarshalJSON fills in the fields that only programs read, which would be most of the work of making a view.
func (v view) MarshalJSON() ([]byte, error) {
	v.Heroes, v.LastTurns = viewHeroes(&v.game.Position), notations(v.turns[len(v.turns)-len(v.recent):])
	if v.puzzleView != nil {
		v.puzzleView = new(*v.puzzleView)
		v.Opening = notations(v.turns[:v.given])
	}
	type fields view
	return json.Marshal(fields(v))
}

func notations(turns []rules.Turn) []string {
	texts := make([]string, len(turns))
	for i, t := range turns {
		texts[i] = t.String()
	}
	return texts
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

func (v view) progress() say.Text {
	if v.puzzleView != nil {
		return say.T("win in %d", "%d수 승리").F(v.Turns)
	}
	return say.T("turn %d", "%d수째").F(turnNumber(v.Played))
}
