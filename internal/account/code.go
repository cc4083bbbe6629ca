package account

import (
	"errors"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/keys"
)

// wrongCodesPerVisit holds even where nothing is limited by address.
const wrongCodesPerVisit = 10

var errTooManyGuesses = say.No("Too many wrong codes. Connect again in a few minutes.", "틀린 코드를 너무 많이 입력했습니다. 몇 분 뒤에 다시 접속하세요.")

var errCodeReplaced = say.No("The sign-in code that you came in by has been replaced.", "로그인에 쓴 코드가 새 코드로 바뀌었습니다.")

// NewCode makes the account's sign-in code, which replaces the last. Only its hash is kept.
func (v *Visitor) NewCode() (string, error) {
	a, err := v.Ensure()
	if err != nil {
		return "", err
	}
	if a.Guest {
		return "", ErrGuest
	}
	return v.issueCode(func(hash string) error { return v.service.store.SetCode(a.ID, hash) })
}

// issueCode makes a code and has it stored. The visitor who made it stays signed in.
func (v *Visitor) issueCode(save func(hash string) error) (string, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	code := keys.NewCode()
	if err := save(keys.HashCode(code)); err != nil {
		return "", Explain(err)
	}
	v.codeHash = keys.HashCode(code)
	return code, nil
}

// Keep turns a guest into a player with all they did on this visit, and returns their sign-in code.
func (v *Visitor) Keep(typedName string) (string, error) {
	name, err := ParseName(typedName)
	if err != nil {
		return "", err
	}
	a, err := v.Ensure()
	if err != nil {
		return "", err
	}
	if err := v.mayRegister(); err != nil {
		return "", err
	}
	return v.issueCode(func(hash string) error { return v.service.store.KeepGuest(a.ID, name, hash) })
}

// Guess runs a check of a secret code, and refuses once there have been too many wrong ones.
func (v *Visitor) Guess(check func() (right bool)) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.wrongCodes >= wrongCodesPerVisit || v.service.limitAddresses && v.service.wrongCodes.Spent(budget.Network(v.Address)) {
		return errTooManyGuesses
	}
	if !check() {
		v.wrongCodes++
		v.service.wrongCodes.Allow(budget.Network(v.Address))
	}
	return nil
}

// SignIn is a code that was right, and what using it would leave behind.
type SignIn struct {
	To     store.Account
	From   store.Account
	Leaves store.Holdings // ask first if it has Anything

	codeHash string
}

// CheckCode finds the account that a code opens. It changes nothing.
func (v *Visitor) CheckCode(typed string) (in SignIn, err error) {
	in.codeHash = keys.HashCode(typed)
	if refused := v.Guess(func() bool {
		in.To, err = v.service.store.AccountByCode(in.codeHash)
		return !errors.Is(err, store.ErrNotFound)
	}); refused != nil {
		return in, refused
	}
	switch {
	case errors.Is(err, store.ErrNotFound):
		return in, say.No("That code opens no account. Only the newest one works.", "그 코드로 열리는 계정이 없습니다. 가장 최근 코드만 쓸 수 있습니다.")
	case err != nil:
		return in, err
	case in.To.Banned:
		return in, say.No("That account is banned.", "그 계정은 차단되었습니다.")
	}
	if in.From, err = v.Account(); err == nil && in.From.ID != 0 && in.From.ID != in.To.ID {
		in.Leaves, err = v.service.store.Holdings(in.From.ID)
	}
	return in, err
}

// SignIn signs the connection in, and adds its key to the account if it has one.
func (v *Visitor) SignIn(in SignIn) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.Key != "" {
		if err := v.service.store.MoveKey(v.Key, in.To.ID); err != nil {
			return Explain(err)
		}
	}
	err := v.become(in.To.ID)
	if v.codeHash = in.codeHash; err != nil {
		return err
	}
	// An empty account that nothing opens any more would only hold on to its name.
	if v.Key != "" && in.Leaves.Keys == 1 && !in.Leaves.Anything && !in.From.HasCode {
		return v.service.host.DeleteAccount(in.From.ID)
	}
	return nil
}
