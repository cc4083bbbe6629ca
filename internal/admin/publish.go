package admin

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/cli"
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
		func(act store.Act) error { return c.Store.PublishPack(act, g.ID, pack) })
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
	pack, source, err := c.Packs.Find(owner.ID, g, name)
	if source != games.Private && (err == nil || say.IsRefusal(err)) {
		err = say.No("%s has no pack of their own named %s.", "%s 님에게는 %s(이)라는 팩이 없습니다.").F(owner.Name, plain.Clip(name, echoLength))
	}
	return pack, ", from " + describe(owner), err
}

func unpublish(c *call) error {
	g, err := c.Host.Game(c.args[0])
	if err != nil {
		return err
	}
	name := packs.Canonical(plain.Clip(c.args[1], echoLength))
	err = c.act("unpublish "+g.ID+" "+name, func(act store.Act) error { return c.Store.UnpublishPack(act, g.ID, name) })
	return ifMissing(err, say.No("No pack named %s is published.", "%s(이)라는 공개 팩이 없습니다.").F(name))
}

func motdFlags(cmd *cobra.Command) { cmd.Flags().Bool("clear", false, "remove the message") }

func motd(c *call) error {
	if len(c.args) == 0 && !c.isSet("clear") {
		text, err := c.Store.Property(store.MessageOfTheDay)
		if err != nil {
			return err
		}
		return c.answer(struct {
			Message string `json:"message"`
		}{text}, cmp.Or(text, "There is no message of the day."))
	}
	if len(c.args) > 0 && c.isSet("clear") {
		return cli.Usage(c.cmd.UseLine())
	}
	text, err := cleanText(c.args)
	if err != nil {
		return err
	}
	return c.act("motd "+cmp.Or(text, "--clear"), func(act store.Act) error { return c.Store.SetMessage(act, text) })
}
