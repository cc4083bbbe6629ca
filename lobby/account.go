package lobby

import (
	"strings"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/store"
)

// The profile's rows for the account itself: its name, keys, sign-in code, export and deletion.

var codeTitle = say.T("Sign-in code", "로그인 코드")

func (a *app) accountItems() []item {
	signIn := item{
		label: say.T("Sign in with a code", "코드로 로그인"), do: a.askForCode,
		about: say.T("Bring your account here from another machine.", "다른 컴퓨터에서 쓰던 계정을 가져옵니다."),
	}
	if a.me.Guest {
		return []item{{
			label: say.T("Keep my progress", "진행 상황 보관"), do: a.askToKeep,
			about: say.T("Take a name and get a code. Only a daily or a rated match from this visit stays unranked.", "이름을 정하고 코드를 받습니다. 이번에 한 오늘의 도전과 레이팅 대전만 순위에 오르지 않습니다."),
		}, signIn}
	}
	return []item{
		{label: say.T("Rename", "이름 바꾸기"), do: a.askForName, about: say.T("Your scores follow your name.", "기록은 새 이름을 따라갑니다.")},
		{label: say.T("Keys", "키"), do: a.showKeys, about: say.T("The SSH keys that open this account.", "이 계정을 여는 SSH 키입니다.")},
		{label: say.T("Make a sign-in code", "로그인 코드 만들기"), do: a.makeCode, about: say.T("Take this account to another machine.", "이 계정을 다른 컴퓨터로 가져갑니다.")},
		signIn,
		{label: say.T("Export my data", "내 데이터 내보내기"), do: a.showExport, about: say.T("All that the arcade keeps of you, as JSON.", "오락실에 있는 내 모든 데이터를 JSON으로 받습니다.")},
		{label: say.T("Delete my account", "계정 삭제"), do: a.askToDelete, about: say.T("For good. You will be asked first.", "되돌릴 수 없습니다. 먼저 확인을 받습니다.")},
	}
}

func (a *app) askForName() {
	a.ask(say.T("What is your new name?", "새 이름을 입력하세요."), nameField, func(name string) error {
		awaitWrite(a, func(store.AccountID) (store.Account, error) { return a.visitor.SetName(name) }, a.useAccount)
		return nil
	}).Suggest(a.me.Name)
}

func (a *app) askToKeep() {
	await(a, a.suggestName, func(suggestion string) {
		a.ask(say.T("What shall we call you?", "어떻게 불러 드릴까요?"), nameField, func(name string) error {
			awaitWrite(a, func(store.AccountID) (string, error) { return a.visitor.Keep(name) }, a.showCode)
			return nil
		}).Suggest(suggestion)
	})
}

func (a *app) suggestName(store.AccountID) (string, error) { return a.visitor.SuggestName(), nil }

func (a *app) makeCode() {
	create := func() {
		awaitWrite(a, func(store.AccountID) (string, error) { return a.visitor.NewCode() }, a.showCode)
	}
	if !a.me.HasCode {
		create()
		return
	}
	a.confirm(say.T("A new code makes your last one useless. Make it?", "새 코드를 만들면 이전 코드는 쓸 수 없습니다. 만들까요?"), create)
}

func (a *app) showCode(code string) {
	a.showToCopy(codeTitle, say.Raw(code), say.T(
		"Write this code down: it is shown only now. On any machine, choose \"Sign in with a code\" in the profile and type it. Whoever has it has your account.",
		"이 코드는 지금만 보여 드리니 적어 두세요. 어느 컴퓨터에서든 프로필의 \"코드로 로그인\"에 입력하면 됩니다. 코드를 가진 사람은 누구나 이 계정을 쓸 수 있습니다."))
}

func (a *app) askForCode() {
	a.ask(say.T("Type or paste your sign-in code.", "로그인 코드를 입력하거나 붙여 넣으세요."), 64, func(code string) error {
		await(a, func(store.AccountID) (account.SignIn, error) { return a.visitor.CheckCode(code) }, a.offerSignIn)
		return nil
	})
}

// offerSignIn signs in, after asking if that leaves anything behind.
func (a *app) offerSignIn(in account.SignIn) {
	signIn := func() {
		awaitWrite(a, func(store.AccountID) (store.Account, error) {
			if err := a.visitor.SignIn(in); err != nil {
				return store.Account{}, err
			}
			return a.visitor.Account()
		}, func(me store.Account) {
			a.useAccount(me)
			a.notify(say.T("Welcome back, %s.", "%s 님, 다시 오셨군요.").F(me.Name))
		})
	}
	if !in.Leaves.Anything {
		signIn()
		return
	}
	a.confirm(say.T("Signing in as %s leaves %s behind, with %s, %d scores, %d matches and %d packs. Go on?",
		"%s 계정으로 로그인하면 %s 계정의 %s, 기록 %d개, 게임 %d판, 팩 %d개를 두고 갑니다. 계속할까요?").
		F(in.To.Name, in.From.Name, say.Won(in.From.Bankroll), in.Leaves.Scores, in.Leaves.Matches, in.Leaves.Packs), signIn)
}

func (a *app) showKeys() { await(a, a.Accounts.Keys, a.listKeys) }

func (a *app) listKeys(keys []store.Key) {
	p := &listPage{
		basePage: basePage{a}, title: say.T("Keys", "키"),
		empty: say.T("No keys yet. Connect with one, and sign in with your code to add it.", "아직 키가 없습니다. 키로 접속해 코드로 로그인하면 추가됩니다."),
	}
	p.items = func() (items []item) {
		for _, key := range keys {
			remove := func() {
				a.confirm(say.T("Remove this key? It will no longer open your account.", "이 키를 지울까요? 이 키로는 더 이상 계정을 열 수 없습니다."), func() {
					awaitWrite(a, func(me store.AccountID) ([]store.Key, error) {
						if err := a.Accounts.RemoveKey(me, key.Fingerprint); err != nil {
							return nil, err
						}
						return a.Accounts.Keys(me)
					}, func(left []store.Key) { keys = left })
				})
			}
			it := item{label: say.Raw(key.Fingerprint), note: say.Raw(key.AddedAt.Format(time.DateOnly)), about: say.Raw(key.Fingerprint), verb: say.T("remove", "지우기"), do: remove}
			if key.Fingerprint == a.visitor.Key {
				it.note = say.T("in use", "사용 중")
			}
			items = append(items, it)
		}
		return items
	}
	a.push(p)
}

func (a *app) showExport() {
	a.showToCopy(say.T("Export", "내보내기"), say.Raw(a.SSH("export > arcade.json")),
		say.T("Run this with your key to get your account, ledger, scores, matches and packs as JSON.", "내 키로 이 명령을 실행하면 계정, 장부, 기록, 게임, 팩을 JSON으로 받습니다."))
}

func (a *app) askToDelete() {
	question := say.T("This deletes your money, scores, matches and packs for good. Type your name, %s, to go on.",
		"돈, 기록, 게임, 팩이 모두 영구히 삭제됩니다. 계속하려면 이름(%s)을 입력하세요.").F(a.me.Name)
	a.ask(question, nameField, func(typed string) error {
		if strings.TrimSpace(typed) != a.me.Name {
			return say.No("That is not your name, so nothing was deleted.", "이름이 달라 아무것도 삭제하지 않았습니다.")
		}
		a.awaitChange(func(store.AccountID) error { return a.visitor.Delete() }, func() { a.useAccount(store.Account{}) })
		return nil
	})
}
