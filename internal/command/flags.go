package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/session"
)

// tree builds the commands anew for each call, since a cobra command holds the values of its flags.
func (s *Set) tree(c *Call) *cobra.Command {
	root := &cobra.Command{Args: cobra.ArbitraryArgs}
	for _, cmd := range s.commands {
		parent, leaf := root, cmd.bind(c, s.Host.Games())
		if group, _, isGrouped := strings.Cut(cmd.name, " "); isGrouped {
			if parent, _, _ = root.Find([]string{group}); parent == root {
				parent = &cobra.Command{Use: group}
				root.AddCommand(parent)
			}
		}
		parent.AddCommand(leaf)
		if cmd.name == "help" {
			root.SetHelpCommand(leaf)
		}
	}
	return root
}

// bind makes the cobra command that runs cmd for one call.
func (cmd command) bind(c *Call, all []*games.Game) *cobra.Command {
	leaf := &cobra.Command{Use: cmd.name[strings.LastIndex(cmd.name, " ")+1:], DisableFlagParsing: cmd.name == adminCommand}
	flags := leaf.Flags()
	flags.BoolVar(&c.json, "json", false, say.T("answer in JSON", "JSON으로 답하기").In(c.Lang))
	flags.BoolP("help", "h", false, "")
	flags.Lookup("help").Hidden = true
	if cmd.flags != nil {
		cmd.flags(flags, c.Lang)
	}
	cmd.eachOption(all, func(g *games.Game, _ *games.Mode, option games.Option) { declareOption(flags, g, option) })

	leaf.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return cli.Misuse(flagRefusal(err, cmd.name)) })
	leaf.SetHelpFunc(func(*cobra.Command, []string) {
		fmt.Fprintf(c.Out, "%s\n\n%s", cli.Usage(cmd.synopsis()).In(c.Lang), flags.FlagUsages())
	})
	leaf.RunE = func(_ *cobra.Command, words []string) error {
		if c.words, c.flags, c.usage = words, flags, cmd.synopsis(); len(words) < cmd.least || len(words) > cmd.most {
			return cli.Usage(c.usage)
		}
		return cmd.run(leaf.Context(), c)
	}
	return leaf
}

// word returns a word after the command's name, counting from 0, or "" if there are fewer.
func (c *Call) word(i int) string {
	if i >= len(c.words) {
		return ""
	}
	return c.words[i]
}

func (c *Call) flag(name string) string { return c.flags.Lookup(name).Value.String() }

func (c *Call) isSet(name string) bool { return c.flag(name) == "true" }

// eachOption visits the games' options that are flags of the command.
func (cmd command) eachOption(all []*games.Game, visit func(*games.Game, *games.Mode, games.Option)) {
	for _, g := range all {
		for i := range g.Modes {
			for _, option := range g.Modes[i].Options {
				if cmd.takesOption != nil && cmd.takesOption(g, option.ID) {
					visit(g, &g.Modes[i], option)
				}
			}
		}
	}
}

// gameOption marks, in a flag's annotations, that it stands for an option.
const gameOption = "option"

// declareOption makes a flag of an option, or adds its choices to the flag that another mode has made.
func declareOption(flags *pflag.FlagSet, g *games.Game, option games.Option) {
	if flags.Lookup(option.ID) == nil {
		flags.String(option.ID, "", "")
	}
	flag, choices := flags.Lookup(option.ID), g.ID+": "+strings.Join(choiceIDs(option), "|")
	flag.Annotations = map[string][]string{gameOption: nil}
	if !strings.Contains(flag.Usage, choices) {
		flag.Usage = strings.TrimPrefix(flag.Usage+", "+choices, ", ")
	}
}

// options returns the games' options that were given as flags.
func (c *Call) options() games.Options {
	options := games.Options{}
	c.flags.Visit(func(flag *pflag.Flag) {
		if _, isOption := flag.Annotations[gameOption]; isOption {
			options[flag.Name] = strings.ToLower(flag.Value.String())
		}
	})
	return options
}

// Check refuses a game whose names or options would clash with a command or one of its flags.
func Check(all []*games.Game) (err error) {
	taken := slices.Clone(screenWords)
	for _, cmd := range new(Set).list(nil) {
		taken = append(taken, strings.Fields(cmd.name)[0])
		flags := cmd.bind(&Call{Session: new(session.Session)}, nil).Flags()
		cmd.eachOption(all, func(g *games.Game, mode *games.Mode, option games.Option) {
			if err == nil && flags.Lookup(option.ID) != nil {
				err = fmt.Errorf("game %q: Modes[%s].Options[%s].ID: the command %s has a flag of that name", g.ID, mode.ID, option.ID, cmd.name)
			}
		})
	}
	claim := func(g *games.Game, field string, words ...string) {
		for _, word := range words {
			if err == nil && slices.Contains(taken, word) {
				err = fmt.Errorf("game %q: %s: %q already names a command or a game", g.ID, field, word)
			}
			taken = append(taken, word)
		}
	}
	for _, g := range all {
		claim(g, "ID", g.ID)
		claim(g, "Aliases", g.Aliases...)
		if g.Stream != nil {
			claim(g, "Stream.Command", g.Stream.Command)
		}
	}
	return err
}

func errNoValue(flag string) say.Refusal {
	return say.No("--%s needs a value.", "--%s 옵션에는 값이 필요합니다.").F(flag)
}

func flagRefusal(err error, name string) say.Refusal {
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return errNoValue(missing.GetFlag().Name)
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return say.No("--%s cannot be %q.", "--%s 값으로 %q은(는) 쓸 수 없습니다.").F(invalid.GetFlag().Name, plain.Clip(invalid.GetValue(), echoLength))
	}
	flag := "-"
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		flag = plain.Clip(unknown.GetSpecifiedName(), echoLength)
	}
	return say.No("%[1]s has no flag %[2]q. `%[1]s --help` lists its flags.", "%[1]s에는 %[2]q 옵션이 없습니다. `%[1]s --help`로 옵션을 볼 수 있습니다.").F(name, flag)
}
