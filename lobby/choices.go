package lobby

import (
	"maps"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/packs"
	"arcade.host/arcade/internal/store"
)

// choices are the options and the pack that a player has picked for a mode. They last between visits.
type choices struct {
	game    *games.Game
	mode    *games.Mode
	options games.Options
	packs   []packs.Entry
	pack    packs.Entry
	locked  map[string]bool // the game's goals that the player lacks
	loaded  bool
}

func choicePref(g *games.Game, mode *games.Mode, option string) string {
	return "menu/" + g.ID + "/" + mode.ID + "/" + option
}

// newChoices knows only the built-in packs and no locks, until loadChoices has run.
func (a *app) newChoices(g *games.Game, mode *games.Mode) *choices {
	c := &choices{game: g, mode: mode, options: games.Options{}}
	for _, option := range mode.Options {
		c.options[option.ID] = option.Default
		if last := a.me.Settings.Prefs[choicePref(g, mode, option.ID)]; option.Choice(last) != nil {
			c.options[option.ID] = last
		}
	}
	if c.choosesPack() {
		first := g.Packs.BuiltIn()[0]
		c.pack = packs.Entry{Name: first.Name, Title: first.Title}
		c.packs = []packs.Entry{c.pack}
	}
	c.loaded = !c.choosesPack() && !c.hasLocks()
	return c
}

func (c *choices) choosesPack() bool { return c.mode.Uses == games.WholePack && !c.mode.Daily }

func (c *choices) hasLocks() bool {
	return slices.ContainsFunc(c.mode.Options, func(o games.Option) bool {
		return slices.ContainsFunc(o.Choices, func(choice games.Choice) bool { return choice.Needs != "" })
	})
}

// loadChoices reads the player's packs and locks, for as long as a page is open.
func (a *app) loadChoices(p page, c *choices) {
	if c.choosesPack() && !c.loaded {
		load(a, p, func(me store.AccountID) ([]packs.Entry, error) { return a.Packs.List(me, c.game) }, func(all []packs.Entry) {
			last := a.me.Settings.Prefs[choicePref(c.game, c.mode, "pack")]
			c.packs, c.pack, c.loaded = all, all[max(slices.IndexFunc(all, func(e packs.Entry) bool { return e.Name == last }), 0)], true
		})
	}
	if c.hasLocks() {
		load(a, p, func(me store.AccountID) (map[string]bool, error) {
			goals, err := a.readGoals(me)
			locked := map[string]bool{}
			for _, goal := range goals {
				if goal.Game == c.game && unreached(goal) {
					locked[goal.ID] = true
				}
			}
			return locked, err
		}, func(locked map[string]bool) { c.locked, c.loaded = locked, true })
	}
}

func (c *choices) request() match.Request {
	return match.Request{Game: c.game, Mode: c.mode, Options: maps.Clone(c.options), Pack: c.pack.Name}
}

// lock says what opens a choice, or nothing if it is open.
func (c *choices) lock(choice games.Choice) say.Text {
	if !c.locked[choice.Needs] {
		return say.Text{}
	}
	return say.T("%s is locked. To open it: %s", "%s: 잠겨 있습니다. 여는 방법: %s").F(choice.Name, c.game.Goal(choice.Needs).About)
}

func (a *app) choiceItems(c *choices, indent string, about say.Text) (items []item) {
	if c.choosesPack() {
		items = append(items, item{
			label: say.Join("", say.Raw(indent), say.T("Words", "낱말")), note: c.pack.Title, about: about,
			change: func(by int) { a.whenLoaded(c.loaded, func() { c.pack = cycle(c.packs, c.pack, by) }) },
		})
	}
	for _, option := range c.mode.Options {
		present := *option.Choice(c.options[option.ID])
		it := item{
			label: say.Join("", say.Raw(indent), option.Name), note: present.Name, about: about,
			change: func(by int) { c.options[option.ID] = cycle(option.Choices, present, by).ID },
		}
		if lock := c.lock(present); !lock.IsZero() {
			it.note, it.about, it.dim = say.T("locked: %s", "잠김: %s").F(present.Name), lock, true
		}
		items = append(items, it)
	}
	return items
}
