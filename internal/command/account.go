package command

import (
	"context"
	"strings"

	"github.com/spf13/pflag"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/store"
)

type playerJSON struct {
	Name     string `json:"name"` // empty while there is no account
	Guest    bool   `json:"guest"`
	Bankroll int64  `json:"bankroll"`
}

func (s *Set) whoami(_ context.Context, c *Call) error {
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
	if _, err := c.Visitor.SetName(c.word(0)); err != nil {
		return err
	}
	return c.introduce()
}

func (s *Set) freshStart(_ context.Context, c *Call) error {
	a, err := c.Visitor.Ensure()
	if err != nil {
		return err
	}
	if err := s.Host.FreshStart(a.ID); err != nil {
		return err
	}
	return c.introduce()
}

type codeJSON struct {
	Code string `json:"code"`
}

func (s *Set) code(_ context.Context, c *Call) error {
	if _, err := c.member(); err != nil {
		return err
	}
	code, err := c.Visitor.NewCode()
	if err != nil {
		return err
	}
	return c.answer(codeJSON{code}, say.T("Your sign-in code is %s. Keep it secret; any earlier code no longer works.\nOn the other machine, run: %s",
		"로그인 코드는 %s입니다. 남에게 알리지 마세요. 이전 코드는 더 쓸 수 없습니다.\n다른 컴퓨터에서 실행하세요: %s").F(code, s.SSH("signin", code)))
}

// member returns the caller's lasting account, and creates it if need be.
func (c *Call) member() (store.Account, error) {
	switch a, err := c.Visitor.Account(); {
	case err != nil:
		return a, err
	case a.Guest:
		return a, account.ErrGuest
	}
	return c.Visitor.Ensure()
}

func declareSignInFlags(flags *pflag.FlagSet, lang say.Lang) {
	flags.Bool("yes", false, say.T("go ahead even if this key has an account with something in it", "이 키의 계정에 기록이 있어도 진행하기").In(lang))
}

func (s *Set) signIn(_ context.Context, c *Call) error {
	in, err := c.Visitor.CheckCode(strings.Join(c.words, ""))
	if err != nil {
		return err
	}
	if in.Leaves.Anything && !c.isSet("yes") {
		return say.No("This would leave %s behind, with %s (scores: %d, matches: %d, packs: %d). Add --yes to go ahead.",
			"%s 계정과 소지금 %s, 기록 %d개, 게임 %d개, 팩 %d개를 두고 가게 됩니다. 진행하려면 --yes를 붙이세요.").
			F(in.From.Name, say.Won(in.From.Bankroll), in.Leaves.Scores, in.Leaves.Matches, in.Leaves.Packs)
	}
	if err := c.Visitor.SignIn(in); err != nil {
		return err
	}
	return c.introduce()
}

func (s *Set) export(_ context.Context, c *Call) error {
	a, err := c.Visitor.Account()
	switch {
	case err != nil:
		return err
	case a.ID == 0:
		return say.No("You have no account, so nothing of yours is stored.", "계정이 없어서 저장된 데이터도 없습니다.")
	case !s.exports.Allow(a.ID):
		return errTooOften
	}
	return s.Accounts.Export(c.Out, a)
}

var errTooOften = say.No("You have done that too often. Try again in a minute.", "너무 자주 실행했습니다. 1분 뒤에 다시 시도하세요.")
