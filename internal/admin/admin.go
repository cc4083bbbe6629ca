// Package admin is `arcade admin` and `ssh host admin`. It reads the command line, calls a service and prints the answer.
// The services announce each change through the database, so it needs no connection to the servers, however many there are.
package admin

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/store"
)

const (
	// echoLength is the most of an admin's own words that a refusal repeats.
	echoLength = 48
	// textLength is the most characters in a reason, a note or a message.
	textLength = 200
	timeLayout = "2006-01-02 15:04:05"
)

// WithArcade runs use on an open arcade. It is not called for help, nor for a wrong command line.
type WithArcade func(use func(*arcade.Arcade) error) error

// call is one run of a command.
type call struct {
	*arcade.Arcade
	cmd   *cobra.Command
	args  []string
	admin string
}

type verb struct {
	use, short  string
	least, most int // words after the command's name
	run         func(*call) error
	flags       func(*cobra.Command)
}

const anyNumber = 1000

var forFlag = periodFlag("for", "", "end it by itself after this long, such as 30m or 7d")

// verbs are grouped as the help shows them.
var verbs = []struct {
	title string
	verbs []verb
}{
	{"Looking", []verb{
		{"status", "Count the players and the reports, and say what is closed", 0, 0, status, nil},
		{"who", "List the connections", 0, 0, who, limitFlag(1000)},
		{"player PLAYER", "Show a player's keys, addresses, standing and chat", 1, 1, showPlayer, nil},
		{"chat [PLAYER]", "Read the chat, hidden lines too", 0, 1, chat, limitFlag(50)},
		{"reports", "List what players have reported, the newest first", 0, 0, listReports, limitFlag(50)},
		{"bans", "List the bans", 0, 0, bans, nil},
		{"sanctions", "List the bans, mutes and name locks", 0, 0, sanctions, nil},
		{"scores PLAYER", "List a player's scores, with the boards' names", 1, 1, scores, nil},
		{"audit", "List what admins have done, the newest first", 0, 0, audit, limitFlag(50)},
	}},
	{"Moderating", []verb{
		{"kick PLAYER", "End a player's or a guest's connections", 1, 1, kick, nil},
		{"ban PLAYER|NETWORK [REASON]", "Keep a player, an address or a network out", 1, anyNumber, impose(store.Ban), forFlag},
		{"unban PLAYER|NETWORK", "Lift a ban", 1, 1, lift(store.Ban), nil},
		{"mute PLAYER [REASON]", "Stop a player's chat, and hide what they have said", 1, anyNumber, impose(store.Mute), forFlag},
		{"unmute PLAYER", "Let a player chat again", 1, 1, lift(store.Mute), nil},
		{"rename PLAYER NAME", "Give a player another name, and lock it", 2, 2, rename, nil},
		{"lock-name PLAYER [REASON]", "Stop a player from changing their name", 1, anyNumber, impose(store.NameLock), forFlag},
		{"unlock-name PLAYER", "Let a player change their name again", 1, 1, lift(store.NameLock), nil},
		{"delete-chat NUMBER...", "Delete lines of chat for good", 0, anyNumber, deleteChat, deleteChatFlags},
		{"remove-score PLAYER BOARD", "Take a player's line off a board, and out of the news", 2, 2, removeScore, nil},
		{"delete PLAYER --yes", "Delete an account for good", 1, 1, deletePlayer, deleteFlags},
		{"dismiss NUMBER...", "Take reports off the list", 1, anyNumber, dismiss, nil},
	}},
	{"Running the arcade", []verb{
		{"motd [TEXT]", "Show or set the message of the day", 0, anyNumber, motd, motdFlags},
		{"announce TEXT", "Show a line on every screen for a minute", 1, anyNumber, announce, nil},
		{"drain", "Count down to a restart, and start no new matches", 0, 0, drain, drainFlags},
		{"close chat|signups", "Stop the chat, or new accounts", 1, 1, setClosed(true), nil},
		{"open chat|signups", "Undo close", 1, 1, setClosed(false), nil},
		{"invite [NOTE]", "Make a one-time code for a members-only arcade", 0, anyNumber, invite, periodFlag("for", "7d", "how long the code can wait to be used")},
		{"invites", "List the invites, and who used them", 0, 0, invites, nil},
		{"uninvite NUMBER", "Withdraw an invite, and the membership that it gave", 1, 1, uninvite, nil},
		{"forget-lists", "Forget the saved key lists, to run without them on purpose", 0, 0, forgetLists, nil},
		{"publish GAME PACK", "Offer a pack to everyone: a player's, or one from standard input", 2, 2, publish, publishFlags},
		{"unpublish GAME PACK", "Withdraw a published pack", 2, 2, unpublish, nil},
	}},
}

// Command makes the admin command. The audit trail knows whoever runs it as admin.
func Command(admin string, with WithArcade) *cobra.Command {
	root := &cobra.Command{
		Use: "admin", Short: "Look after the players of a running arcade", Args: cobra.ArbitraryArgs,
		Long: "Look after the players of a running arcade.\n\nA PLAYER is a name, or id:NUMBER as `who` shows it.",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 || args[0] == "help" {
				topic, _, _ := cmd.Find(args[min(1, len(args)):]) // cmd itself, if the words name nothing
				return topic.Help()
			}
			return cli.Misuse(say.No("There is no admin command %q. See `admin --help`.",
				"%q(이)라는 관리 명령은 없습니다. `admin --help`를 보세요.").F(plain.Clip(args[0], echoLength)))
		},
	}
	root.PersistentFlags().Bool("json", false, "answer in JSON")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return cli.Misuse(say.No("%s. See `%s --help`.", "%s. `%s --help`를 보세요.").F(plain.Clip(err.Error(), 2*echoLength), cmd.CommandPath()))
	})
	for _, group := range verbs {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title + ":"})
		for _, v := range group.verbs {
			cmd := v.command(admin, with)
			cmd.GroupID = group.title
			root.AddCommand(cmd)
		}
	}
	return root
}

func (v verb) command(admin string, with WithArcade) *cobra.Command {
	cmd := &cobra.Command{Use: v.use, Short: v.short, RunE: func(cmd *cobra.Command, args []string) error {
		if len(args) < v.least || len(args) > v.most {
			return cli.Usage(cmd.UseLine())
		}
		return with(func(a *arcade.Arcade) error { return v.run(&call{a, cmd, args, admin}) })
	}}
	if v.flags != nil {
		v.flags(cmd)
	}
	return cmd
}

func limitFlag(rows uint16) func(*cobra.Command) {
	return func(cmd *cobra.Command) { cmd.Flags().Uint16("limit", rows, "most `rows` to list") }
}

// firstRows reads as many rows as --limit asks for.
func firstRows[T any](c *call, read func(limit int) ([]T, error)) ([]T, error) {
	rows, _ := c.cmd.Flags().GetUint16("limit") // fails only for a flag that is not declared
	if rows == 0 {
		return nil, cli.Misuse(say.No("--limit is a number from 1 to %d.", "--limit 값은 1부터 %d까지입니다.").F(math.MaxUint16))
	}
	return read(int(rows))
}

func (c *call) flag(name string) string { return c.cmd.Flag(name).Value.String() }

func (c *call) isSet(name string) bool { return c.flag(name) == "true" }

// act makes a change under a line of the audit trail, and answers with that line.
func (c *call) act(action string, change func(store.Act) error) error {
	act := store.Act{Admin: c.admin, Action: action}
	if err := change(act); err != nil {
		return err
	}
	return c.answer(struct {
		Done string `json:"done"`
	}{action}, "Done: "+action)
}

func (c *call) answer(data any, text string) error {
	if c.isSet("json") {
		return json.NewEncoder(c.cmd.OutOrStdout()).Encode(data)
	}
	_, err := fmt.Fprintln(c.cmd.OutOrStdout(), text)
	return err
}

// table answers with a list: in columns under a heading, or as a JSON array.
func table[T any](c *call, items []T, none, heading string, cells func(T) []string) error {
	if len(items) == 0 {
		return c.answer([]T{}, none)
	}
	rows := [][]string{strings.Fields(heading)}
	for _, item := range items {
		rows = append(rows, cells(item))
	}
	return c.answer(items, cli.Columns(rows).EN)
}

// cleanText joins words into one clean line, and refuses one that is too long.
func cleanText(words []string) (string, error) {
	text := plain.Line(strings.Join(words, " "))
	if n := len([]rune(text)); n > textLength {
		return "", say.No("That text has %d characters, and the most is %d.", "글이 %d자입니다. %d자까지만 쓸 수 있습니다.").F(n, textLength)
	}
	return text, nil
}

func audit(c *call) error {
	acts, err := firstRows(c, c.Moderation.Audit)
	if err != nil {
		return err
	}
	return table(c, acts, "No admin has done anything yet.", "UTC ADMIN ACTION", func(a store.Act) []string {
		return []string{a.At.Format(timeLayout), a.Admin, a.Action}
	})
}
