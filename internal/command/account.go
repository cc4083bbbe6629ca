package command

import (
	"context"

	"arcade.host/arcade/internal/say"
	"arcade.host/arcade/internal/store"
)

type playerJSON struct {
	Name     string `json:"name"` // empty while there is no account
	Guest    bool   `json:"guest"`
	Bankroll int64  `json:"bankroll"`
}

func (s *Set) whoami(_ context.Context, c *Call) error {
	if _, err := c.parse(0, 0); err != nil {
		return err
	}
	return c.introduce()
}

func (c *Call) introduce() error {
	a, err := c.Visitor.Account()
	if err != nil {
		return err
	}
	line := say.T("You are %s, with %s.", "%s님, 소지금은 %s입니다.").F(a.Name, say.Won(a.Bankroll))
	switch {
	case a.Guest && c.Visitor.KeyOffered:
		line = say.T("You are a guest, with %s: your client showed a key but did not sign with it.",
			"손님이고 소지금은 %s입니다. 클라이언트가 키를 보여 주기만 하고 서명하지 않았습니다.").F(say.Won(a.Bankroll))
	case a.Guest:
		line = say.T("You are a guest, with %s. Connect with an SSH key to keep your progress.",
			"손님이고 소지금은 %s입니다. SSH 키로 접속하면 진행 상황이 보관됩니다.").F(say.Won(a.Bankroll))
	case a.ID == 0:
		line = say.T("Your key has no account yet. `name NAME` opens one, with %s.",
			"이 키에는 아직 계정이 없습니다. `name NAME`으로 만들면 %s을 받습니다.").F(say.Won(store.OpeningBankroll))
	}
	return c.answer(playerJSON{a.Name, a.Guest, a.Bankroll}, line)
}

func (s *Set) name(_ context.Context, c *Call) error {
	words, err := c.parse(1, 1)
	if err != nil {
		return err
	}
	if _, err := c.Visitor.SetName(words[0]); err != nil {
		return err
	}
	return c.introduce()
}

func (s *Set) freshStart(_ context.Context, c *Call) error {
	if _, err := c.parse(0, 0); err != nil {
		return err
	}
	a, err := c.Visitor.Ensure()
	if err != nil {
		return err
	}
	if err := s.Store.FreshStart(a.ID); err != nil {
		return err
	}
	return c.introduce()
}
