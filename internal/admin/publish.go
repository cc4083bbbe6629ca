package admin

import (
	"fmt"

	"github.com/spf13/cobra"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/packs"
	"arcade.host/arcade/internal/store"
)

func publishFlags(cmd *cobra.Command) {
	cmd.Flags().String("from", "", "take the pack of this `player` instead of standard input")
}

func publish(c *call) error {
	g, err := c.Host.Game(c.args[0])
	if err != nil {
		return err
	}
	source := c.packFromInput
	if c.cmd.Flags().Changed("from") {
		source = c.packFromPlayer
	}
	pack, note, err := source(g, c.args[1])
	if err != nil {
		return err
	}
	return c.act(fmt.Sprintf("publish %s %s (items: %d%s)", g.ID, pack.Name, len(pack.Items), note),
		func(act store.Act) error { return c.Packs.Publish(act, g, pack) })
}

func (c *call) packFromInput(g *games.Game, name string) (pack games.Pack, note string, err error) {
	pack, report, err := c.Packs.Read(g, name, c.cmd.InOrStdin())
	if len(report.Skipped) > 0 {
		first := report.Skipped[0]
		note = fmt.Sprintf("; %d skipped, the first at line %d: %s", len(report.Skipped), first.Line, first.Reason.In(say.English))
	}
	return pack, note, err
}

func (c *call) packFromPlayer(g *games.Game, name string) (pack games.Pack, note string, err error) {
	owner, err := c.Accounts.Find(c.flag("from"))
	if err != nil {
		return pack, "", err
	}
	pack, err = c.Packs.Own(owner, g, name)
	return pack, ", from " + describe(owner), err
}

func unpublish(c *call) error {
	g, err := c.Host.Game(c.args[0])
	if err != nil {
		return err
	}
	name := packs.Canonical(plain.Clip(c.args[1], echoLength))
	return c.act("unpublish "+g.ID+" "+name, func(act store.Act) error { return c.Packs.Unpublish(act, g, name) })
}
