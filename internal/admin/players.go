package admin

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/store"
)

// idPrefix cannot begin a name. An ID tells apart guests who share a name, and a player whose name looks like an address.
const idPrefix = "id:"

func formatID(id store.AccountID) string { return idPrefix + strconv.FormatInt(int64(id), 10) }

// describe names an account in the audit trail, where it must stay findable after a change of name.
func describe(a store.Account) string { return fmt.Sprintf("%s (%s)", a.Name, formatID(a.ID)) }

// player finds the account that the first word names.
func (c *call) player() (store.Account, error) {
	typed := c.args[0]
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
		return []string{formatID(v.ID), v.Name, v.Address, max(c.Store.Now().Sub(v.Since), 0).Round(time.Second).String(), v.Game}
	})
}

func kick(c *call) error {
	a, err := c.player()
	if err != nil {
		return err
	}
	return c.act("kick "+describe(a), func(act store.Act) error { return c.Store.Kick(act, a.ID) })
}

func muting(word string, muted bool) func(*call) error {
	return func(c *call) error {
		a, err := c.member()
		if err != nil {
			return err
		}
		return c.act(word+" "+describe(a), func(act store.Act) error { return c.Store.SetMuted(act, a.ID, muted) })
	}
}

func rename(c *call) error {
	a, err := c.member()
	if err != nil {
		return err
	}
	name, err := account.ParseName(c.args[1])
	if err != nil {
		return err
	}
	return c.act("rename "+describe(a)+" to "+name.Shown, func(act store.Act) error { return c.Store.ForceName(act, a.ID, name) })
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
