package admin

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/store"
)

// idPrefix cannot begin a name. An ID tells apart guests who share a name, and a player whose name looks like an address.
const idPrefix = "id:"

func formatID(id store.AccountID) string { return idPrefix + strconv.FormatInt(int64(id), 10) }

// describe names an account in the audit trail, where it must stay findable after a change of name.
func describe(a store.Account) string { return fmt.Sprintf("%s (%s)", a.Name, formatID(a.ID)) }

// player finds the account that the first word names.
func (c *call) player() (store.Account, error) { return c.find(c.args[0]) }

func (c *call) find(typed string) (store.Account, error) {
	if digits, isID := strings.CutPrefix(typed, idPrefix); isID {
		id, _ := strconv.ParseInt(digits, 10, 64) // what is no number is nobody's
		a, err := c.Store.Account(store.AccountID(id))
		return a, ifMissing(err, say.No("No player has %s.", "%s인 플레이어가 없습니다.").F(plain.Clip(typed, echoLength)))
	}
	guests, err := c.Store.GuestsNamed(plain.Clip(typed, echoLength))
	switch {
	case err != nil:
		return store.Account{}, err
	case len(guests) == 0:
		return c.Accounts.Find(typed)
	case len(guests) > 1:
		return store.Account{}, say.No("%d guests have that name. Use an ID from `who`, such as %s.",
			"그 이름의 손님이 %d명입니다. `who`에 나오는 ID(예: %s)를 쓰세요.").F(len(guests), formatID(guests[0]))
	}
	return c.Store.Account(guests[0])
}

// member is player for what would not outlast a guest's visit.
func (c *call) member() (store.Account, error) {
	a, err := c.player()
	if err == nil && a.Guest {
		err = say.No("%s is a guest, and has no lasting account. Kick them, or ban their address.",
			"%s은(는) 손님이라 계정이 없습니다. 내보내거나 주소를 차단하세요.").F(a.Name)
	}
	return a, err
}

type visitorJSON struct {
	ID      store.AccountID `json:"id"`
	Name    string          `json:"name"`
	Guest   bool            `json:"guest"`
	Address string          `json:"address"`
	Since   time.Time       `json:"since"`
	Game    string          `json:"game"`
}

func who(c *call) error {
	visitors, err := firstRows(c, c.Store.Connections)
	if err != nil {
		return err
	}
	rows := make([]visitorJSON, len(visitors))
	for i, v := range visitors {
		rows[i] = visitorJSON{v.Account, v.Name, v.Guest, v.Address, v.Since, v.Game}
	}
	return table(c, rows, "Nobody is in.", "ID NAME ADDRESS FOR PLAYING", func(v visitorJSON) []string {
		return []string{formatID(v.ID), v.Name, v.Address, max(c.Now().Sub(v.Since), 0).Round(time.Second).String(), v.Game}
	})
}

func kick(c *call) error {
	a, err := c.player()
	if err != nil {
		return err
	}
	return c.act("kick "+describe(a), func(act store.Act) error { return c.Store.Kick(act, a.ID) })
}

func deleteFlags(cmd *cobra.Command) { cmd.Flags().Bool("yes", false, "go ahead: it cannot be undone") }

func deletePlayer(c *call) error {
	a, err := c.member()
	if err != nil {
		return err
	}
	if !c.isSet("yes") {
		return say.No("This would delete %s, with %s, for good. Add --yes to go ahead.",
			"%s 계정과 소지금 %s이 영영 지워집니다. 진행하려면 --yes를 붙이세요.").F(describe(a), say.Won(a.Bankroll))
	}
	return c.act("delete "+describe(a), func(act store.Act) error {
		if err := c.Host.DeleteAccount(a.ID); err != nil {
			return err
		}
		return c.Store.Record(act)
	})
}

type playerJSON struct {
	ID        store.AccountID  `json:"id"`
	Name      string           `json:"name"`
	Guest     bool             `json:"guest"`
	CreatedAt time.Time        `json:"created_at"`
	Bankroll  int64            `json:"bankroll"`
	Keys      []store.Key      `json:"keys"`
	Addresses []store.Address  `json:"addresses"`
	Sanctions []store.Sanction `json:"sanctions"`
	Chat      []store.ChatLine `json:"chat"`
}

func showPlayer(c *call) error {
	const chatLines = 10
	a, err := c.player()
	if err != nil {
		return err
	}
	p := playerJSON{ID: a.ID, Name: a.Name, Guest: a.Guest, CreatedAt: a.CreatedAt, Bankroll: a.Bankroll}
	var errs [4]error
	p.Keys, errs[0] = orEmpty(c.Store.Keys(a.ID))
	p.Addresses, errs[1] = orEmpty(c.Store.Addresses(a.ID))
	p.Sanctions, errs[2] = orEmpty(c.Store.SanctionsOf(a.ID, ""))
	p.Chat, errs[3] = orEmpty(c.Store.ChatLines(a.ID, chatLines))
	if err := errors.Join(errs[:]...); err != nil {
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

// orEmpty makes no rows [] in JSON, rather than null.
func orEmpty[T any](rows []T, err error) ([]T, error) { return append([]T{}, rows...), err }

func rename(c *call) error {
	a, err := c.member()
	if err != nil {
		return err
	}
	name, err := account.ParseName(c.args[1])
	if err != nil {
		return err
	}
	return c.act("rename "+describe(a)+" to "+name.Shown, func(act store.Act) error { return account.Explain(c.Store.ForceName(act, a.ID, name)) })
}

type scoreJSON struct {
	Board store.BoardKey `json:"board"`
	Score int64          `json:"score"`
	Bot   bool           `json:"bot"`
	Match string         `json:"match"`
}

func scores(c *call) error {
	a, err := c.member()
	if err != nil {
		return err
	}
	lines, err := c.Store.Lines(a.ID)
	if err != nil {
		return err
	}
	var rows []scoreJSON
	for _, l := range lines {
		if l.Listed {
			rows = append(rows, scoreJSON{l.Board, l.Score, l.Bot, l.Match})
		}
	}
	return table(c, rows, a.Name+" is on no board.", "BOARD SCORE BOT MATCH", func(s scoreJSON) []string {
		return []string{string(s.Board), say.Number(s.Score), strconv.FormatBool(s.Bot), s.Match}
	})
}

func removeScore(c *call) error {
	a, err := c.member()
	if err != nil {
		return err
	}
	board := plain.Clip(c.args[1], 4*echoLength)
	err = c.act("remove-score "+describe(a)+" from "+board, func(act store.Act) error {
		return c.Store.RemoveScore(act, a.ID, store.BoardKey(board))
	})
	return ifMissing(err, say.No("%[1]s has no line on %[2]s. `admin scores %[1]s` lists their boards.",
		"%[2]s에 %[1]s 님의 기록이 없습니다. `admin scores %[1]s`로 확인하세요.").F(a.Name, board))
}
