package admin

import (
	"cmp"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/broadcast"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/store"
)

const longestDrain = time.Hour

func announce(c *call) error {
	text, err := cleanText(c.args)
	if err != nil {
		return err
	}
	if text == "" {
		return cli.Usage(c.cmd.UseLine())
	}
	return c.act("announce "+text, func(act store.Act) error { return c.Broadcast.Announce(act, text) })
}

func drainFlags(cmd *cobra.Command) {
	periodFlag("in", "3m", "the most time to give the players")(cmd)
	cmd.Flags().Bool("cancel", false, "call the drain off, and let players in again")
}

// drain returns once the servers can be restarted, so that a script can do that next.
func drain(c *call) error {
	if c.isSet("cancel") {
		return c.act("drain --cancel", c.Broadcast.CancelDrain)
	}
	if c.period("in") > longestDrain {
		return cli.Misuse(say.No("--in is at most 1h.", "--in 값은 1h까지입니다."))
	}
	d, err := c.Broadcast.BeginDrain(store.Act{Admin: c.admin, Action: "drain in " + c.flag("in")}, c.period("in"))
	if err != nil {
		return err
	}
	var told time.Time
	if err := c.Broadcast.AwaitDrain(c.cmd.Context(), d, func(h broadcast.Holdouts) {
		if time.Since(told) >= 10*time.Second && !c.isSet("json") {
			told = time.Now()
			fmt.Fprintf(c.cmd.OutOrStdout(), "%v left (playing: %d, guests: %d)\n", h.Left.Round(time.Second), h.Playing, h.Guests)
		}
	}); err != nil {
		return err
	}
	return c.act("drained: restart the servers now", func(act store.Act) error { return c.Broadcast.FinishDrain(act, d) })
}

func motdFlags(cmd *cobra.Command) { cmd.Flags().Bool("clear", false, "remove the message") }

func motd(c *call) error {
	if len(c.args) == 0 && !c.isSet("clear") {
		text, err := c.Broadcast.Message()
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
	return c.act("motd "+cmp.Or(text, "--clear"), func(act store.Act) error { return c.Broadcast.SetMessage(act, text) })
}
