package admin

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/store"
)

func chat(c *call) (err error) {
	var of store.Account
	if len(c.args) > 0 {
		if of, err = c.player(); err != nil {
			return err
		}
	}
	lines, err := firstRows(c, func(limit int) ([]store.ChatLine, error) { return c.Moderation.ChatLines(of.ID, limit) })
	if err != nil {
		return err
	}
	return table(c, lines, "Nothing has been said.", "NUMBER UTC NAME TEXT", func(l store.ChatLine) []string {
		if l.Hidden {
			l.Name += " (hidden)"
		}
		return []string{strconv.FormatInt(l.Number, 10), l.At.Format(timeLayout), l.Name, l.Text}
	})
}

// numbers reads the words as the numbers of rows in a list, each once.
func (c *call) numbers() (numbers []int64, _ error) {
	for _, word := range c.args {
		number, err := strconv.ParseInt(word, 10, 64)
		if err != nil {
			return nil, cli.Misuse(say.No("%q is not a number from the list.", "%q은(는) 목록의 번호가 아닙니다.").F(plain.Clip(word, echoLength)))
		}
		numbers = append(numbers, number)
	}
	slices.Sort(numbers)
	return slices.Compact(numbers), nil
}

func deleteChatFlags(cmd *cobra.Command) {
	cmd.Flags().String("from", "", "delete all the chat of this `player` instead")
}

func deleteChat(c *call) error {
	numbers, err := c.numbers()
	what := strings.Join(c.args, " ")
	switch {
	case err != nil:
		return err
	case c.cmd.Flags().Changed("from") == (len(numbers) > 0):
		return cli.Usage(c.cmd.UseLine())
	case len(numbers) == 0:
		a, err := c.Moderation.Find(c.flag("from"))
		if err != nil {
			return err
		}
		lines, err := c.Moderation.ChatLines(a.ID, math.MaxInt32)
		if err != nil {
			return err
		}
		for _, line := range lines {
			numbers = append(numbers, line.Number)
		}
		what = fmt.Sprintf("from %s (lines: %d)", describe(a), len(lines))
	}
	return c.act("delete-chat "+what, func(act store.Act) error { return c.Moderation.DeleteChat(act, numbers) })
}

func listReports(c *call) error {
	all, err := firstRows(c, c.Moderation.Reports)
	if err != nil {
		return err
	}
	if len(all) == 0 {
		return c.answer([]store.Report{}, "There are no reports.")
	}
	var text []string
	for _, r := range all {
		about := account.Describe(r.Account, r.Name)
		heading := fmt.Sprintf("%d  %s  %s reported %s: %s", r.Number, r.At.Format(timeLayout), cmp.Or(r.By, "someone"), about, r.Reason)
		text = append(text, strings.TrimSuffix(heading, ": "))
		for _, line := range r.Chat {
			text = append(text, "    > "+line)
		}
	}
	return c.answer(all, strings.Join(text, "\n"))
}

func dismiss(c *call) error {
	numbers, err := c.numbers()
	if err != nil {
		return err
	}
	return c.act("dismiss "+strings.Join(c.args, " "), func(act store.Act) error { return c.Moderation.Dismiss(act, numbers) })
}
