package account

import (
	"errors"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/store"
)

// ErrNameTaken refuses a name that compares equal to another player's.
var ErrNameTaken = say.No("That name is taken.", "이미 쓰이고 있는 이름입니다.")

// Explain turns what the store refuses a change of an account for into words for the player.
func Explain(err error) error {
	switch {
	case errors.Is(err, store.ErrNameTaken):
		return ErrNameTaken
	case errors.Is(err, store.ErrTooManyKeys):
		return say.No("That account has %d keys already. Remove one first.", "그 계정에는 이미 키가 %d개 있습니다. 먼저 하나를 지우세요.").F(store.MaxKeys)
	case errors.Is(err, store.ErrLastWayIn):
		return say.No("That is your only way in. Make a sign-in code first.", "이 키가 유일한 접속 수단입니다. 먼저 로그인 코드를 만드세요.")
	}
	return err
}

// Account finds an account by its ID.
func (s *Service) Account(id store.AccountID) (store.Account, error) { return s.store.Account(id) }

// Keys lists an account's keys, the oldest first.
func (s *Service) Keys(id store.AccountID) ([]store.Key, error) { return s.store.Keys(id) }

// RemoveKey takes a key off an account, unless that would leave no way in.
func (s *Service) RemoveKey(id store.AccountID, fingerprint string) error {
	return Explain(s.store.RemoveKey(id, fingerprint))
}

// ChangeSettings edits the stored settings, so that two terminals do not undo each other's changes.
func (s *Service) ChangeSettings(id store.AccountID, change func(*store.Settings)) error {
	return s.store.ChangeSettings(id, change)
}

// SetWatchable lets others watch the account's matches, or not.
func (s *Service) SetWatchable(id store.AccountID, watchable bool) error {
	return s.store.SetWatchable(id, watchable)
}

// Holdings counts what an account has.
func (s *Service) Holdings(id store.AccountID) (store.Holdings, error) { return s.store.Holdings(id) }

// Ledger returns an account's latest changes of money, the oldest first.
func (s *Service) Ledger(id store.AccountID, limit int) ([]store.LedgerLine, error) {
	return s.store.Ledger(id, limit)
}

// WatchMoney calls wake when an account's bankroll may have changed. Wake must not block.
func (s *Service) WatchMoney(id store.AccountID, wake func()) (cancel func()) {
	return s.store.Subscribe(id.MoneyTopic(), wake)
}

// Notices lists what others did to an account's records while it was away, the newest first.
func (s *Service) Notices(id store.AccountID) ([]store.Notice, error) { return s.store.Notices(id) }

// DismissNotices removes an account's notices up to one that it has seen.
func (s *Service) DismissNotices(id store.AccountID, upTo int64) error {
	return s.store.DismissNotices(id, upTo)
}
