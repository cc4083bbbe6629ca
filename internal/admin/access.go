package admin

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/session"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/keys"
)

func invite(c *call) error {
	note, err := cleanText(c.args)
	if err != nil {
		return err
	}
	code, expires := keys.NewCode(), c.Now().Add(c.period("for")).UTC()
	act := store.Act{Admin: c.admin, Action: strings.TrimSpace("invite " + note)}
	if err := c.Store.AddInvite(act, keys.HashCode(code), note, expires); err != nil {
		return err
	}
	command := c.SSHAs(session.InvitePrefix + code)
	return c.answer(struct {
		Code      string    `json:"code"`
		Command   string    `json:"command"`
		ExpiresAt time.Time `json:"expires_at"`
	}{code, command, expires}, fmt.Sprintf("The first key to run this before %s UTC becomes a member:\n\n    %s", expires.Format(timeLayout), command))
}

func invites(c *call) error {
	all, err := c.Store.Invites()
	if err != nil {
		return err
	}
	return table(c, all, "There are no invites.", "NUMBER STATE NOTE", func(i store.Invite) []string {
		state := "open until " + i.ExpiresAt.Format(timeLayout)
		if i.Key != "" {
			state = "used by " + cmp.Or(i.Player, i.Key)
		} else if i.ExpiresAt.Before(c.Now()) {
			state = "expired"
		}
		return []string{strconv.FormatInt(i.Number, 10), state, i.Note}
	})
}

func uninvite(c *call) error {
	numbers, err := c.numbers()
	if err != nil {
		return err
	}
	return ifMissing(c.act("uninvite "+c.args[0], func(act store.Act) error { return c.Store.RemoveInvite(act, numbers[0]) }), errNotListed("invites"))
}

var switches = map[string]store.Property{"chat": store.ChatClosed, "signups": store.SignUpsClosed}

func setClosed(value string) func(*call) error {
	return func(c *call) error {
		word := strings.ToLower(strings.ReplaceAll(c.args[0], "-", ""))
		property, known := switches[word]
		if !known {
			return cli.Usage(c.cmd.UseLine())
		}
		return c.act(c.cmd.Name()+" "+word, func(act store.Act) error { return c.Store.SetProperty(act, property, value) })
	}
}

func status(c *call) error {
	online, onlineErr := c.Store.Online()
	reports, reportsErr := c.Store.OpenReports()
	chat, chatErr := c.Store.Property(store.ChatClosed)
	signUps, signUpsErr := c.Store.Property(store.SignUpsClosed)
	if err := errors.Join(onlineErr, reportsErr, chatErr, signUpsErr); err != nil {
		return err
	}
	chat, signUps = cmp.Or(chat, "open"), cmp.Or(signUps, "open")
	return c.answer(struct {
		Online  int    `json:"online"`
		Reports int    `json:"reports"`
		Chat    string `json:"chat"`
		SignUps string `json:"signups"`
	}{online, reports, chat, signUps},
		cli.Columns([][]string{{"online", say.Number(online)}, {"reports", say.Number(reports)}, {"chat", chat}, {"signups", signUps}}).EN)
}

func forgetLists(c *call) error {
	return c.act("forget-lists", func(act store.Act) error { return c.Store.SetProperty(act, store.KeyLists, "") })
}
