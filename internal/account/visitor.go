package account

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
)

// Origin is what the SSH server knows of a connection.
type Origin struct {
	Key        string // the fingerprint of the key that signed; empty for a guest
	KeyOffered bool   // a guest showed a key, but did not sign with it
	User       string // the SSH user name, uncleaned
	Address    netip.Addr
}

// Visitor is one connection, which all its sessions share. It is safe for concurrent use.
type Visitor struct {
	Origin
	service *Service

	mu         sync.Mutex
	id         store.AccountID
	codeHash   string // of the sign-in code that a visitor without a key came in by
	wrongCodes int

	forget func()       // ends the subscriptions and the presence that become began
	unlist func()       // takes the connection off the list of who is in; nil while it is not there
	paying atomic.Int64 // a copy of id that can be read without the lock

	watching sync.Mutex
	watchers map[*func()]bool
}

// Arrive begins a visit. It touches no account. Call Leave when the connection has closed.
func (s *Service) Arrive(origin Origin) *Visitor {
	return &Visitor{Origin: origin, service: s, watchers: map[*func()]bool{}, forget: func() {}}
}

// Leave ends the visit. Nothing of a guest's is kept.
func (v *Visitor) Leave() error {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.become(0)
}

// become switches the connection to another account, or to none.
func (v *Visitor) become(id store.AccountID) error {
	old := v.id
	if id == old {
		return nil
	}
	v.forget()
	v.id, v.codeHash, v.forget = id, "", func() {}
	if v.paying.Store(int64(id)); id != 0 {
		disconnect := v.service.budgets.Connect(id, v.Address)
		v.setListed(true)
		unsubscribe := v.service.store.Subscribe(id.Topic(), v.wakeWatchers)
		v.forget = func() { v.setListed(false); unsubscribe(); disconnect() }
	}
	v.wakeWatchers()
	if old == 0 || v.Key != "" {
		return nil
	}
	if a, err := v.service.store.Account(old); err != nil || !a.Guest {
		return ignoreMissing(err)
	}
	return v.service.host.DeleteAccount(old)
}

// setListed puts the connection on the list of who is in, or takes it off.
func (v *Visitor) setListed(listed bool) {
	switch {
	case listed && v.unlist == nil:
		v.unlist = v.service.store.Arrive(store.Presence{Account: v.id, Address: v.Address.String()})
	case !listed && v.unlist != nil:
		v.unlist()
		v.unlist = nil
	}
}

// Payer is who is charged for what the visitor does now.
func (v *Visitor) Payer() budget.Payer {
	if id := v.paying.Load(); id != 0 {
		return v.service.budgets.Payer(v.Address, store.AccountID(id))
	}
	return v.service.budgets.Payer(v.Address, v)
}

func ignoreMissing(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	return err
}

// Watch calls wake whenever the visitor's account changes, or becomes another. Wake must not block.
func (v *Visitor) Watch(wake func()) (cancel func()) {
	v.watching.Lock()
	defer v.watching.Unlock()
	v.watchers[&wake] = true
	return func() {
		v.watching.Lock()
		defer v.watching.Unlock()
		delete(v.watchers, &wake)
	}
}

func (v *Visitor) wakeWatchers() {
	v.watching.Lock()
	defer v.watching.Unlock()
	for wake := range v.watchers {
		(*wake)()
	}
}

// Account returns the visitor's account. If there is none yet its ID is 0, and it creates none.
func (v *Visitor) Account() (store.Account, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.account()
}

// ErrKeyRemoved ends a visit whose key has been taken off its account.
var ErrKeyRemoved = say.No("This key has been removed from its account.", "이 키는 계정에서 삭제되었습니다.")

func (v *Visitor) account() (a store.Account, err error) {
	switch {
	case v.Key != "": // asked each time, or a stolen key would stay signed in after its removal
		if a, err = v.service.store.AccountByKey(v.Key); errors.Is(err, store.ErrNotFound) && v.id != 0 {
			if _, err = v.service.store.Account(v.id); err == nil {
				err = ErrKeyRemoved
			}
		}
	case v.codeHash != "": // likewise for a stolen code
		if a, err = v.service.store.AccountByCode(v.codeHash); errors.Is(err, store.ErrNotFound) {
			if _, err = v.service.store.Account(v.id); err == nil {
				err = errCodeReplaced
			}
		}
	case v.id != 0:
		a, err = v.service.store.Account(v.id)
	}
	if ignoreMissing(err) != nil {
		return a, err
	}
	if a.ID == 0 {
		a = store.Account{Guest: v.Key == "", Bankroll: store.OpeningBankroll, Watchable: true}
	}
	err = v.become(a.ID)
	v.setListed(a.ID != 0 && !a.Banned) // a ban ends sessions, but a client may keep its connection open
	return a, err
}

// Ensure returns the visitor's account, and creates it if need be.
func (v *Visitor) Ensure() (store.Account, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	a, err := v.account()
	if err != nil || a.ID != 0 {
		return a, err
	}
	if v.Key == "" {
		return v.create(guestName(), false)
	}
	for {
		if a, err := v.create(madeUpName(), false); !errors.Is(err, store.ErrNameTaken) {
			return a, err
		}
	}
}

// ErrCannotWrite tells a newcomer of a full disk or a database that is away. The cause is wrapped with it, for the log.
var ErrCannotWrite = say.No("The arcade cannot take you in: the server cannot write just now. Try again later.",
	"서버가 지금 기록할 수 없어 입장할 수 없습니다. 나중에 다시 시도하세요.")

func (v *Visitor) create(name store.Name, named bool) (store.Account, error) {
	if v.Key != "" {
		if err := v.mayRegister(); err != nil {
			return store.Account{}, err
		}
	}
	a, err := v.service.store.CreateAccount(store.NewAccount{Name: name, Named: named, Fingerprint: v.Key})
	if errors.Is(err, store.ErrNameTaken) {
		return a, err
	} else if err != nil {
		return a, fmt.Errorf("%w: %w", ErrCannotWrite, err)
	}
	return a, v.become(a.ID)
}

func (v *Visitor) mayRegister() error {
	if closed, err := v.service.store.Property(store.SignUpsClosed); err != nil {
		return err
	} else if closed != "" {
		return say.No("This arcade takes no new players just now. Try again later.", "지금은 새 플레이어를 받지 않습니다. 나중에 다시 시도하세요.")
	}
	if v.service.limitAddresses && !v.service.newAccounts.Allow(budget.Network(v.Address)) {
		return say.No("Too many new accounts have come from your address. Try again in a few minutes.",
			"이 주소에서 새 계정을 너무 많이 만들었습니다. 몇 분 뒤에 다시 시도하세요.")
	}
	return nil
}

// ErrGuest refuses what only a player with a lasting account may do.
var ErrGuest = say.No("Guests cannot do that. Connect with an SSH key, or keep your progress in the profile.",
	"손님은 할 수 없습니다. SSH 키로 접속하거나 프로필에서 진행 상황을 보관하세요.")

// SetName names the visitor's account, and creates it if need be.
func (v *Visitor) SetName(typed string) (store.Account, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	a, err := v.account()
	if err != nil {
		return a, err
	}
	if a.Guest {
		return a, ErrGuest
	}
	name, err := ParseName(typed)
	if err != nil {
		return a, err
	}
	sanctions, err := v.service.store.SanctionsOf(a.ID, v.Key)
	if err != nil {
		return a, err
	}
	if slices.ContainsFunc(sanctions, func(s store.Sanction) bool { return s.Kind == store.NameLock }) {
		if a.Named {
			return a, say.No("An admin has locked your name.", "관리자가 이름을 바꿀 수 없게 했습니다.")
		}
		name = madeUpName() // a refusal would leave them at the welcome screen for ever
	}
	if a.ID == 0 {
		if a, err = v.create(name, true); err != nil || a.Named && a.Name == name.Shown {
			return a, Explain(err)
		}
	}
	if err := v.service.store.Rename(a.ID, name); err != nil {
		return a, Explain(err)
	}
	return v.account()
}

// SuggestName offers the SSH user name if it is free and says something of a person, and otherwise makes one up.
func (v *Visitor) SuggestName() string {
	machines := []string{"root", "user", "ubuntu", "debian", "pi", "ec2-user", "administrator", "vagrant", "git"}
	name, err := ParseName(v.User)
	if err != nil || slices.Contains(machines, name.Key) {
		return madeUpName().Shown
	}
	for _, suffix := range []string{"", "2", "3", "4", "5"} {
		if other, err := ParseName(name.Shown + suffix); err == nil {
			if _, err := v.service.store.AccountByName(other.Key); errors.Is(err, store.ErrNotFound) {
				return other.Shown
			}
		}
	}
	return madeUpName().Shown
}

// Delete removes the visitor's account for good.
func (v *Visitor) Delete() error {
	v.mu.Lock()
	defer v.mu.Unlock()
	if err := v.service.host.DeleteAccount(v.id); err != nil {
		return err
	}
	return v.become(0)
}
