package admin

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/broadcast"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/store"
)

const (
	longestDrain = time.Hour
	drainPoll    = 250 * time.Millisecond
)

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
		return c.act("drain --cancel", func(act store.Act) error { return c.Broadcast.SetDrain(act, broadcast.Drain{}) })
	}
	if c.period("in") > longestDrain {
		return cli.Misuse(say.No("--in is at most 1h.", "--in 값은 1h까지입니다."))
	}
	now := c.Now()
	d := broadcast.Drain{Began: now, ClosesAt: now.Add(c.period("in"))}
	if err := c.Broadcast.SetDrain(store.Act{Admin: c.admin, Action: "drain in " + c.flag("in")}, d); err != nil {
		return err
	}
	if err := c.waitForPlayers(d); err != nil {
		return err
	}
	d.ClosesAt = c.Now()
	return c.act("drained: restart the servers now", func(act store.Act) error { return c.Broadcast.SetDrain(act, d) })
}

// waitForPlayers waits until the time is up, or until nobody is in a match and no guest has progress to keep.
func (c *call) waitForPlayers(d broadcast.Drain) error {
	var told time.Time
	for {
		select {
		case <-time.After(drainPoll):
		case <-c.cmd.Context().Done():
			return say.No("The drain goes on. `admin drain --cancel` calls it off.", "재시작 준비는 계속됩니다. `admin drain --cancel`로 취소할 수 있습니다.")
		}
		latest, err := c.Broadcast.LastDrain()
		if err != nil {
			return err
		}
		if !latest.Began.Equal(d.Began) {
			return say.No("The drain was called off, or another took its place.", "재시작 준비가 취소되었거나 다른 것으로 바뀌었습니다.")
		}
		playing, guests, err := c.Store.Busy()
		left := d.ClosesAt.Sub(c.Now())
		if err != nil || left <= 0 || playing+guests == 0 {
			return err
		}
		if time.Since(told) >= 10*time.Second && !c.isSet("json") {
			told = time.Now()
			fmt.Fprintf(c.cmd.OutOrStdout(), "%v left (playing: %d, guests: %d)\n", left.Round(time.Second), playing, guests)
		}
	}
}
