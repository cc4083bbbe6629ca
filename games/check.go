package games

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"arcade.host/arcade/games/kit/say"
)

// Check looks for mistakes in the declarations of an arcade's games. Its error names the game and the field of the first.
func Check(all ...*Game) error {
	if len(all) == 0 {
		return errors.New("an arcade needs at least one game")
	}
	names := map[string]bool{}
	for i, g := range all {
		if g == nil {
			return fmt.Errorf("game %d of the list is nil", i+1)
		}
		c := checker{Game: g}
		c.id("ID", g.ID, names)
		for _, alias := range g.Aliases {
			c.id("Aliases", alias, names)
		}
		if c.game(); c.err != nil {
			return c.err
		}
	}
	return nil
}

// checker keeps the first mistake that it finds in one game.
type checker struct {
	*Game
	err error
}

func (c *checker) want(ok bool, field, problem string, args ...any) {
	if !ok && c.err == nil {
		c.err = fmt.Errorf("game %q: %s: %s", c.ID, field, fmt.Sprintf(problem, args...))
	}
}

// Commands lower the case of what is typed, and URLs and the keys of boards give a slash a meaning.
var idForm = regexp.MustCompile(`^[\p{Ll}\p{Lo}\d][\p{Ll}\p{Lo}\d._+-]*$`)

// id checks an ID that players type.
func (c *checker) id(field, id string, seen map[string]bool) {
	c.want(idForm.MatchString(id), field, "%q is not a word of lower-case letters, digits and hyphens", id)
	c.unique(field, id, seen)
}

func (c *checker) unique(field, id string, seen map[string]bool) {
	c.want(id != "", field, "it is missing")
	c.want(!seen[id], field, "%q is used twice", id)
	seen[id] = true
}

// text asks only for English, which stands in for any other language.
func (c *checker) text(field string, text say.Text) {
	c.want(text.EN != "", field, "it needs an English text")
}

func (c *checker) set(field string, isSet bool) { c.want(isSet, field, "it is missing") }

func (c *checker) game() {
	c.text("Name", c.Name)
	c.text("Tagline", c.Tagline)
	c.text("Credit", c.Credit)
	c.set("New", c.New != nil)
	c.set("NewScreen", c.NewScreen != nil)
	c.set("Poster", c.Poster != nil)
	c.set("Modes", len(c.Modes) > 0)
	modes, boards := map[string]bool{}, map[string]bool{}
	for _, m := range c.Modes {
		c.id("Modes.ID", m.ID, modes)
		c.mode(fmt.Sprintf("Modes[%s].", m.ID), m)
	}
	for _, b := range c.Boards {
		c.id("Boards.ID", b.ID, boards)
		c.board(fmt.Sprintf("Boards[%s].", b.ID), b)
	}
	ids := slices.Sorted(maps.Keys(modes))
	c.want(c.Menu == nil || slices.Equal(slices.Sorted(slices.Values(c.Menu)), ids), "Menu", "it must list each of %q once", ids)
	if c.Packs != nil {
		c.set("Packs.BuiltIn", c.Packs.BuiltIn != nil)
		c.set("Packs.Format", c.Packs.Format != nil)
	}
	for i, page := range c.Pages {
		c.text(fmt.Sprintf("Pages[%d].Name", i), page.Name)
		c.set(fmt.Sprintf("Pages[%d].New", i), page.New != nil)
	}
	if c.Stream != nil {
		c.id("Stream.Command", c.Stream.Command, map[string]bool{})
		c.set("Stream.Pipes", len(c.Stream.Pipes) > 0 && !slices.Contains(c.Stream.Pipes, ""))
		c.set("Stream.Run", c.Stream.Run != nil)
	}
	c.rewards()
}

func (c *checker) mode(at string, m Mode) {
	c.text(at+"Name", m.Name)
	c.text(at+"About", m.About)
	c.set(at+"Help", len(m.Help) > 0)
	c.want(m.Board == "" || c.Board(m.Board) != nil, at+"Board", "there is no board %q", m.Board)
	c.want(m.Uses == NoPack || c.Packs != nil, at+"Uses", "the game has no Packs")
	c.want(m.Uses != OneLevel || c.Packs == nil || c.Packs.Preview != nil, at+"Uses", "a choice of levels needs Packs.Preview")
	c.want(!m.Table || m.Lineup != nil, at+"Lineup", "a Table needs one")
	c.want(!m.Table || !m.Hotseat && !m.Bankroll && !m.Daily && !m.RealTime(), at+"Table", "it goes with none of Hotseat, Bankroll, Daily and Resume")
	c.want(!m.Bankroll || !m.Daily, at+"Bankroll", "a Daily is the same for everyone, so it cannot use a player's money")
	c.want(m.LeastBankroll == 0 || m.Bankroll && m.LeastBankroll > 0, at+"LeastBankroll", "it is an amount of money for a mode with Bankroll")
	c.want(m.Race == nil || !m.Table && !m.Hotseat, at+"Race", "only a solo mode can be raced")
	options := map[string]bool{}
	for _, o := range m.Options {
		c.id(at+"Options.ID", o.ID, options)
		at, choices := fmt.Sprintf("%sOptions[%s].", at, o.ID), map[string]bool{}
		c.text(at+"Name", o.Name)
		for _, choice := range o.Choices {
			c.id(at+"Choices.ID", choice.ID, choices)
			at := fmt.Sprintf("%sChoices[%s].", at, choice.ID)
			c.text(at+"Name", choice.Name)
			c.want(choice.Needs == "" || c.Goal(choice.Needs) != nil, at+"Needs", "there is no goal %q", choice.Needs)
			c.want(choice.Needs == "" || choice.ID != o.Default, at+"Needs", "the default must be open to everyone")
		}
		c.want(choices[o.Default], at+"Default", "there is no choice %q", o.Default)
	}
	if b := c.Board(m.Board); b != nil {
		c.want(!b.PerDay || m.Daily, at+"Board", "a PerDay board needs a Daily")
		c.want(!b.PerLevel || m.Uses == OneLevel, at+"Board", "a PerLevel board needs a mode that Uses OneLevel")
		c.want(b.PerOption == "" || options[b.PerOption], at+"Board", "it is split by %q, which is no option of this mode", b.PerOption)
	}
}

func (c *checker) board(at string, b Board) {
	c.text(at+"Name", b.Name)
	c.want(b.Keep <= KeepSum, at+"Keep", "%d is no way of keeping scores", b.Keep)
	c.want(!b.Money || !b.Percent, at+"Percent", "a score cannot also be Money")
	splits := slices.DeleteFunc([]bool{b.PerDay, b.PerLevel, b.PerOption != "", b.Periods}, func(set bool) bool { return !set })
	c.want(len(splits) <= 1, at+"PerDay, PerLevel, PerOption and Periods", "at most one may be set")
	c.want(len(splits) == 0 || b.Keep != KeepBankroll && b.Keep != KeepSum, at+"Keep", "a board that takes no entries cannot be split")
	c.want(!b.PerLevel || c.Packs != nil, at+"PerLevel", "the game has no Packs")
	c.want(b.PerOption == "" || slices.ContainsFunc(c.Modes, func(m Mode) bool { return m.Option(b.PerOption) != nil }),
		at+"PerOption", "no mode has an option %q", b.PerOption)
	if summed := c.Board(b.SumOf); b.Keep == KeepSum {
		c.want(summed != nil && summed.PerLevel, at+"SumOf", "there is no PerLevel board %q", b.SumOf)
	} else {
		c.want(b.SumOf == "", at+"SumOf", "it needs KeepSum")
	}
}

// rewards checks the goals, the skins and the collection. Their IDs are stored but never typed.
func (c *checker) rewards() {
	goals, skins, things := map[string]bool{}, map[string]bool{}, map[string]bool{}
	if c.Goals != nil {
		for _, goal := range c.Goals() {
			c.unique("Goals.ID", goal.ID, goals)
			c.goal(fmt.Sprintf("Goals[%s].", goal.ID), goal)
		}
	}
	for _, skin := range c.Skins {
		c.unique("Skins.ID", skin.ID, skins)
		at := fmt.Sprintf("Skins[%s].", skin.ID)
		c.text(at+"Name", skin.Name)
		c.want(skin.Stars >= 0, at+"Stars", "it cannot be negative")
		c.set(at+"Preview", skin.Preview != nil)
	}
	if c.Collection != nil {
		c.text("Collection.Name", c.Collection.Name)
		for _, thing := range c.Collection.Things {
			c.unique("Collection.Things.ID", thing.ID, things)
			c.text(fmt.Sprintf("Collection.Things[%s].Name", thing.ID), thing.Name)
		}
	}
}

func (c *checker) goal(at string, goal Goal) {
	c.text(at+"Name", goal.Name)
	c.text(at+"About", goal.About)
	c.want(goal.Stars >= 1 && goal.Stars <= 3, at+"Stars", "it must be from 1 to 3")
	mode := c.Mode(goal.Mode)
	if c.want(mode != nil, at+"Mode", "there is no mode %q", goal.Mode); mode == nil {
		return
	}
	for id, choice := range goal.Options {
		c.want(mode.Option(id) != nil && mode.Option(id).Choice(choice) != nil, at+"Options", "mode %s has no choice %s=%s", mode.ID, id, choice)
	}
	c.want(goal.Pack == "" || mode.Uses != NoPack, at+"Pack", "mode %s uses no pack", mode.ID)
	c.want(goal.Level == 0 || goal.Level > 0 && mode.Uses == OneLevel, at+"Level", "mode %s has no level %d", mode.ID, goal.Level)
}
