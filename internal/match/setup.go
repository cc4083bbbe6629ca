package match

import (
	"context"
	"errors"
	"maps"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
)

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
