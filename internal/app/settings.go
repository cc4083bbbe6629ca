package app

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/datadir"
	"arcade.host/arcade/internal/textfile"
	"arcade.host/arcade/keys"
)

const (
	nameWidth    = 32
	contactWidth = 120
	rulesBytes   = 16 << 10
)

// settings are the server's flags once they have been checked, with the files that they name.
type settings struct {
	*serveFlags
	arcade                arcade.Config
	adminKeys, memberKeys *keys.List
	log                   *slog.Logger
}

// load changes nothing, and opens neither a port nor the data.
func (f *serveFlags) load(all []*games.Game, logTo io.Writer) (s settings, err error) {
	if err := f.validate(); err != nil {
		return s, err
	}
	options := &slog.HandlerOptions{Level: slog.Level(f.logLevel)}
	s = settings{serveFlags: f, log: slog.New(slog.NewTextHandler(logTo, options))}
	if strings.EqualFold(f.logFormat, "json") {
		s.log = slog.New(slog.NewJSONHandler(logTo, options))
	}
	s.arcade = arcade.Config{Address: f.publicAddress, LimitAddresses: f.maxPerIP > 0, NoChat: f.noChat, Log: s.log}
	problem := func(flag string, failure error) {
		if err == nil && failure != nil {
			err = fmt.Errorf("%s: %w", flag, failure)
		}
	}
	var failure error
	s.arcade.Name, failure = cleanLine(f.name, nameWidth)
	problem("--name", failure)
	s.arcade.Contact, failure = cleanLine(f.contact, contactWidth)
	problem("--contact", failure)
	s.arcade.HouseRules, failure = readRules(f.rules)
	problem("--rules", failure)
	s.arcade.Games, s.arcade.Hidden, failure = chooseGames(all, f.games)
	problem("--games", failure)
	s.adminKeys, failure = openKeyList(f.admins, s.log)
	problem("--admins", failure)
	s.memberKeys, failure = openKeyList(f.members, s.log)
	problem("--members", failure)
	return s, err
}

func cleanLine(typed string, most int) (string, error) {
	text := plain.Line(typed)
	if width := ui.Width(text); width > most {
		return "", fmt.Errorf("it is %d cells wide, and the most is %d", width, most)
	}
	return text, nil
}

var blankLines = regexp.MustCompile(`\n{3,}`)

func readRules(path string) (string, error) {
	if path == "" {
		return "", nil
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := textfile.Decode(file, rulesBytes)
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = plain.Line(line)
	}
	return blankLines.ReplaceAllString(strings.TrimSpace(strings.Join(lines, "\n")), "\n\n"), err
}

// chooseGames picks and orders the games that a list names. An empty list is all of them.
func chooseGames(all []*games.Game, list string) (chosen, others []*games.Game, _ error) {
	for name := range strings.FieldsFuncSeq(strings.ToLower(list), isSeparator) {
		i := slices.IndexFunc(all, func(g *games.Game) bool { return g.ID == name || slices.Contains(g.Aliases, name) })
		if i < 0 {
			var ids []string
			for _, g := range all {
				ids = append(ids, g.ID)
			}
			return nil, nil, fmt.Errorf("there is no game %q: the games are %s", name, strings.Join(ids, ", "))
		}
		if slices.Contains(chosen, all[i]) {
			return nil, nil, errors.New(all[i].ID + " is named twice")
		}
		chosen = append(chosen, all[i])
	}
	if chosen == nil {
		return all, nil, nil
	}
	return chosen, slices.DeleteFunc(slices.Clone(all), func(g *games.Game) bool { return slices.Contains(chosen, g) }), nil
}

func openKeyList(path string, log *slog.Logger) (*keys.List, error) {
	if path == "" {
		return nil, nil
	}
	return keys.OpenList(path, log)
}

func (p program) checkConfigCommand() *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use: "check-config", Short: "Check the server's settings, beside a running server, and change nothing", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			s, err := flags.load(p.games, cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			upgrades, err := datadir.Inspect(s.data.config(s.log))
			if err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), "The settings are good.")
			if upgrades {
				fmt.Fprintln(cmd.OutOrStdout(), "The next start will upgrade the database.")
			}
			return nil
		},
	}
	flags.declare(cmd.Flags())
	return cmd
}
