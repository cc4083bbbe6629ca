package admin

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/moderation"
	"arcade.host/arcade/internal/session"
	"arcade.host/arcade/internal/store"
)

func invite(c *call) error {
	note, err := cleanText(c.args)
	if err != nil {
		return err
	}
	code, expires, err := c.Moderation.Invite(store.Act{Admin: c.admin, Action: strings.TrimSpace("invite " + note)}, note, c.period("for"))
	if err != nil {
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
	all, err := c.Moderation.Invites()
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
	return c.act("uninvite "+c.args[0], func(act store.Act) error { return c.Moderation.Uninvite(act, numbers[0]) })
}

var features = map[string]moderation.Feature{"chat": moderation.Chat, "signups": moderation.SignUps}

func setClosed(closed bool) func(*call) error {
	return func(c *call) error {
		word := strings.ToLower(strings.ReplaceAll(c.args[0], "-", ""))
		feature, known := features[word]
		if !known {
			return cli.Usage(c.cmd.UseLine())
		}
		return c.act(c.cmd.Name()+" "+word, func(act store.Act) error { return c.Moderation.SetClosed(act, feature, closed) })
	}
}

func status(c *call) error {
	s, err := c.Moderation.Status()
	if err != nil {
		return err
	}
	state := map[bool]string{false: "open", true: "closed"}
	online, reports, chat, signUps := s.Online, s.Reports, state[s.ChatClosed], state[s.SignUpsClosed]
	return c.answer(struct {
		Online  int    `json:"online"`
		Reports int    `json:"reports"`
		Chat    string `json:"chat"`
		SignUps string `json:"signups"`
	}{online, reports, chat, signUps},
		cli.Columns([][]string{{"online", say.Number(online)}, {"reports", say.Number(reports)}, {"chat", chat}, {"signups", signUps}}).EN)
}

func forgetLists(c *call) error { return c.act("forget-lists", c.Moderation.ForgetKeyLists) }
