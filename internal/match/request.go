package match

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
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

// draft is the setup of a new match, before the game has prepared it.
func (h *Host) draft(account store.AccountID, r Request) (setup games.Setup, err error) {
	setup = games.Setup{Rules: r.Game.Rules, Mode: r.Mode.ID, Options: games.Options{}, Seats: []string{games.Person}, Practice: r.Practice, From: r.From}
	for _, option := range r.Mode.Options {
		setup.Options[option.ID] = option.Default
	}
	maps.Copy(setup.Options, r.Options)
	if r.Mode.Lineup != nil {
		if setup.Seats, err = r.Mode.Lineup(setup.Options); err != nil {
			return setup, err
		}
	}
	switch {
	case r.Mode.Daily:
		setup.Day = store.Day(h.store.Now())
	case r.Mode.Uses != games.NoPack:
		err = h.choosePack(account, r, &setup)
	}
	return setup, err
}

// checkNeeds refuses a choice whose goal the account has not reached. A program's reaching it counts.
func (h *Host) checkNeeds(account store.AccountID, g *games.Game, mode *games.Mode, options games.Options) error {
	for _, option := range mode.Options {
		choice := option.Choice(options[option.ID])
		if choice.Needs == "" {
			continue
		}
		if reached, err := h.store.Goal(account, g.ID, choice.Needs); err != nil {
			return err
		} else if len(reached) == 0 {
			return say.No("%s is not open to you yet. To open it: %s", "%s은(는) 아직 열리지 않았습니다. 여는 방법: %s").F(choice.Name, g.Goal(choice.Needs).About)
		}
	}
	return nil
}

func (h *Host) choosePack(account store.AccountID, r Request, setup *games.Setup) (err error) {
	candidates, source := r.Game.Packs.BuiltIn(), games.BuiltIn
	if r.Pack != "" {
		candidates = make([]games.Pack, 1)
		if candidates[0], source, err = h.packs.Find(account, r.Game, r.Pack); err != nil {
			return err
		}
	}
	pack, number := candidates[0], r.Level
	setup.Pack, setup.Source, setup.Items = pack.Name, source, slices.Clone(pack.Items)
	if r.Mode.Uses == games.WholePack {
		return nil
	}
	if number == 0 {
		solved, err := h.Solved(account, r.Game)
		if err != nil {
			return err
		}
		pack, number = firstUnsolved(candidates, solved)
	}
	if number < 1 || number > len(pack.Items) {
		return say.No("Pack %s has levels 1 to %d.", "%s 팩의 레벨은 1부터 %d까지입니다.").F(pack.Name, len(pack.Items))
	}
	setup.Pack, setup.Number, setup.Items = pack.Name, number, []games.Item{pack.Items[number-1]}
	return nil
}

func firstUnsolved(all []games.Pack, solved map[string]bool) (games.Pack, int) {
	for _, pack := range all {
		for i, level := range pack.Items {
			if !solved[level.Key()] {
				return pack, i + 1
			}
		}
	}
	return all[0], 1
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

// prepare gives a draft its seed, and lets the game finish it.
func (h *Host) prepare(payer budget.Payer, r Request, setup games.Setup) (games.Setup, games.Seed, error) {
	if !r.Mode.Daily {
		seed := games.NewSeed()
		if r.Mode.Prepare == nil {
			return setup, seed, nil
		}
		// Only a daily may take long, so this does not queue behind the thinkers.
		err := guard(func() error { return r.Mode.Prepare(h.ctx, &setup, seed) })
		return setup, seed, err
	}
	if setup.Practice {
		seed := games.NewSeed()
		err := h.prepareDaily(payer, r.Mode, &setup, seed)
		return setup, seed, err
	}
	shared, err, _ := h.dailies.Do(slot(r.Game, r.Mode, setup), func() (any, error) {
		daily, err := h.store.Daily(r.Game.ID, r.Mode.ID, setup.Day)
		if !errors.Is(err, store.ErrNotFound) {
			return daily, err
		}
		daily = store.Daily{Seed: games.NewSeed(), Setup: setup}
		if err := h.prepareDaily(budget.Payer{}, r.Mode, &daily.Setup, daily.Seed); err != nil {
			return daily, err
		}
		return h.store.ProposeDaily(r.Game.ID, daily)
	})
	daily := shared.(store.Daily)
	return daily.Setup, daily.Seed, err
}

func (h *Host) prepareDaily(payer budget.Payer, mode *games.Mode, setup *games.Setup, seed games.Seed) error {
	if mode.Prepare == nil {
		return nil
	}
	return h.pool.run(h.ctx, payer, preparingTime, func(ctx context.Context) error { return mode.Prepare(ctx, setup, seed) })
}
