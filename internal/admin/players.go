package admin

import (
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/moderation"
	"arcade.host/arcade/internal/store"
)

func describe(a store.Account) string { return account.Describe(a.ID, a.Name) }

// player finds the account that the first word names.
func (c *call) player() (store.Account, error) { return c.Moderation.Find(c.args[0]) }

type visitorJSON struct {
	ID      store.AccountID `json:"id"`
	Name    string          `json:"name"`
	Guest   bool            `json:"guest"`
	Address string          `json:"address"`
	Since   time.Time       `json:"since"`
	Game    string          `json:"game"`
}

func who(c *call) error {
	visitors, err := firstRows(c, c.Moderation.Connections)
	if err != nil {
		return err
	}
	rows := make([]visitorJSON, len(visitors))
	for i, v := range visitors {
		rows[i] = visitorJSON{v.Account, v.Name, v.Guest, v.Address, v.Since, v.Game}
	}
	return table(c, rows, "Nobody is in.", "ID NAME ADDRESS FOR PLAYING", func(v visitorJSON) []string {
		return []string{account.FormatID(v.ID), v.Name, v.Address, max(c.Now().Sub(v.Since), 0).Round(time.Second).String(), v.Game}
	})
}

func kick(c *call) error {
	a, err := c.player()
	if err != nil {
		return err
	}
	return c.act("kick "+describe(a), func(act store.Act) error { return c.Moderation.Kick(act, a.ID) })
}

func deleteFlags(cmd *cobra.Command) { cmd.Flags().Bool("yes", false, "go ahead: it cannot be undone") }

func deletePlayer(c *call) error {
	a, err := c.Moderation.FindLasting(c.args[0])
	if err != nil {
		return err
	}
	if !c.isSet("yes") {
		return say.No("This would delete %s, with %s, for good. Add --yes to go ahead.",
			"%s 계정과 소지금 %s이 영영 지워집니다. 진행하려면 --yes를 붙이세요.").F(describe(a), say.Won(a.Bankroll))
	}
	return c.act("delete "+describe(a), func(act store.Act) error { return c.Moderation.Delete(act, a.ID) })
}

type playerJSON struct {
	ID        store.AccountID `json:"id"`
	Name      string          `json:"name"`
	Guest     bool            `json:"guest"`
	CreatedAt time.Time       `json:"created_at"`
	Bankroll  int64           `json:"bankroll"`
	moderation.Standing
}

func showPlayer(c *call) error {
	a, err := c.player()
	if err != nil {
		return err
	}
	p := playerJSON{ID: a.ID, Name: a.Name, Guest: a.Guest, CreatedAt: a.CreatedAt, Bankroll: a.Bankroll}
	if p.Standing, err = c.Moderation.Standing(a.ID); err != nil {
		return err
	}
	rows := [][]string{{"player", a.CreatedAt.Format(timeLayout), describe(a) + ", with " + say.Won(a.Bankroll)}}
	if len(p.Sanctions) == 0 {
		rows = append(rows, []string{"standing", "", "good"})
	}
	for _, s := range p.Sanctions {
		rows = append(rows, []string{string(s.Kind), s.At.Format(timeLayout), terms(s)})
	}
	for _, key := range p.Keys {
		rows = append(rows, []string{"key", key.AddedAt.Format(timeLayout), key.Fingerprint})
	}
	for _, address := range p.Addresses {
		rows = append(rows, []string{"address", address.SeenAt.Format(timeLayout), address.Address})
	}
	for _, line := range p.Chat {
		rows = append(rows, []string{fmt.Sprint("chat ", line.Number), line.At.Format(timeLayout), line.Text})
	}
	return c.answer(p, cli.Columns(rows).EN)
}

func rename(c *call) error {
	a, err := c.Moderation.FindLasting(c.args[0])
	if err != nil {
		return err
	}
	name, err := account.ParseName(c.args[1])
	if err != nil {
		return err
	}
	return c.act("rename "+describe(a)+" to "+name.Shown, func(act store.Act) error { return c.Moderation.Rename(act, a.ID, name) })
}

type scoreJSON struct {
	Board store.BoardKey `json:"board"`
	Score int64          `json:"score"`
	Bot   bool           `json:"bot"`
	Match string         `json:"match"`
}

func scores(c *call) error {
	a, err := c.Moderation.FindLasting(c.args[0])
	if err != nil {
		return err
	}
	lines, err := c.Moderation.Scores(a.ID)
	if err != nil {
		return err
	}
	var rows []scoreJSON
	for _, l := range lines {
		rows = append(rows, scoreJSON{l.Board, l.Score, l.Bot, l.Match})
	}
	return table(c, rows, a.Name+" is on no board.", "BOARD SCORE BOT MATCH", func(s scoreJSON) []string {
		return []string{string(s.Board), say.Number(s.Score), strconv.FormatBool(s.Bot), s.Match}
	})
}

func removeScore(c *call) error {
	a, err := c.Moderation.FindLasting(c.args[0])
	if err != nil {
		return err
	}
	board := plain.Clip(c.args[1], 4*echoLength)
	return c.act("remove-score "+describe(a)+" from "+board, func(act store.Act) error {
		return c.Moderation.RemoveScore(act, a, store.BoardKey(board))
	})
}
