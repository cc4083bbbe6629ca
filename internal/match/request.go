package match

import (
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/packs"
	"arcade.host/arcade/internal/store"
)

// Request names a match to play. What it leaves out is the default for a new match, and fits any unfinished one.
type Request struct {
	Game    *games.Game
	Mode    *games.Mode
	Options games.Options
	Pack    string
	Level   int // in Pack, from 1

	Practice bool   // see games.Setup; a daily then gets a seed of its own
	From     string // likewise
}

// maxFrom bounds where a practice match begins, in bytes.
const maxFrom = 16 << 10

// NewRequest finds a game and one of its modes by name. An empty mode is the game's first.
func (h *Host) NewRequest(game, mode string) (Request, error) {
	g, err := h.Game(game)
	if err != nil {
		return Request{}, err
	}
	if mode == "" {
		return Request{Game: g, Mode: &g.Modes[0]}, nil
	}
	if found := g.Mode(strings.ToLower(mode)); found != nil {
		return Request{Game: g, Mode: found}, nil
	}
	return Request{}, say.No("%s has no mode %s. Its modes are %s.", "%s에는 %s 모드가 없습니다. 모드: %s").
		F(g.Name, plain.Clip(mode, 20), listIDs(g.Modes, func(m games.Mode) string { return m.ID }))
}

// Again asks for a new match like this one.
func (s Snapshot) Again() Request {
	r := Request{Game: s.Game, Mode: s.GameMode, Options: s.Setup.Options, Practice: s.Setup.Practice, From: s.Setup.From}
	if s.GameMode.Uses != games.NoPack && !s.GameMode.Daily {
		r.Pack, r.Level = s.Setup.Pack, s.Setup.Number
	}
	return r
}

func listIDs[T any](all []T, id func(T) string) string {
	ids := make([]string, len(all))
	for i, item := range all {
		ids[i] = id(item)
	}
	return strings.Join(ids, ", ")
}

func errRealTime(mode *games.Mode) error {
	return say.No("Mode %s is played in real time, so the play protocol does not offer it.",
		"%s 모드는 실시간으로 하는 모드라 플레이 프로토콜로는 할 수 없습니다.").F(mode.ID)
}

// Check refuses what the mode does not offer.
func (r Request) Check(program bool) error {
	unused := func(flag string) error {
		return say.No("%s %s takes no --%s.", "%s %s에는 --%s 옵션이 없습니다.").F(r.Game.ID, r.Mode.ID, flag)
	}
	switch {
	case program && r.Mode.RealTime():
		return errRealTime(r.Mode)
	case r.Practice && r.Mode.Table, len(r.From) > maxFrom:
		return say.No("That cannot be practised.", "그것은 연습할 수 없습니다.")
	case r.Level != 0 && (r.Mode.Uses != games.OneLevel || r.Mode.Daily):
		return unused("level")
	case r.Pack != "" && (r.Mode.Uses == games.NoPack || r.Mode.Daily):
		return unused("pack")
	}
	for id, choice := range r.Options {
		option := r.Mode.Option(id)
		if option == nil {
			return unused(id)
		}
		if option.Choice(choice) == nil {
			return say.No("--%s must be one of %s.", "--%s 값은 다음 중 하나여야 합니다: %s").
				F(id, listIDs(option.Choices, func(c games.Choice) string { return c.ID }))
		}
	}
	return nil
}

// Fits reports whether an unfinished match is one that the request asks for, going by names alone.
func (r Request) Fits(m *store.Match, today string) bool {
	for id, choice := range r.Options {
		if m.Setup.Options[id] != choice {
			return false
		}
	}
	return m.Game == r.Game.ID && m.Setup.Mode == r.Mode.ID && m.Status != store.Over && m.Setup.Practice == r.Practice && m.Race == "" &&
		(r.Pack == "" || m.Setup.Pack == packs.Canonical(r.Pack)) && (r.Level == 0 || m.Setup.Number == r.Level) &&
		(!r.Mode.Daily || m.Setup.Day == today)
}

// slot names what a player may have only one unfinished match of. A level is known by its content.
func slot(g *games.Game, mode *games.Mode, setup games.Setup) string {
	parts := []string{g.ID, mode.ID}
	switch {
	case mode.Table:
		return ""
	case setup.Practice:
		return g.ID + "/practice"
	case mode.Bankroll:
		return store.BankrollSlot
	case mode.Daily:
		parts = append(parts, setup.Day)
	case mode.Uses == games.OneLevel:
		parts = append(parts, setup.Items[0].Key())
		if setup.Source == games.Private {
			parts = append(parts, string(setup.Source))
		}
	default:
		parts = append(parts, setup.Pack)
	}
	for _, option := range mode.Options {
		parts = append(parts, setup.Options[option.ID])
	}
	return strings.Join(parts, "/")
}
