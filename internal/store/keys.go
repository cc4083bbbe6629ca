package store

import (
	"errors"
	"time"
)

// MaxKeys is how many keys may open one account.
const MaxKeys = 20

// What a change of keys can be refused for.
var (
	ErrTooManyKeys = errors.New("the account has too many keys")
	ErrLastWayIn   = errors.New("nothing else opens the account")
)

// Key is a public key that opens an account.
type Key struct {
	Fingerprint string    `json:"fingerprint"`
	AddedAt     time.Time `json:"added_at"`
}

// AccountByKey finds the account that a proven key opens.
func (s *Store) AccountByKey(fingerprint string) (Account, error) {
	return s.account(`id = (SELECT account_id FROM account_keys WHERE fingerprint = $1)`, fingerprint)
}

// AccountByCode finds the account that a sign-in code opens.
func (s *Store) AccountByCode(hash string) (Account, error) { return s.account(`code_hash = $1`, hash) }

// SetCode replaces an account's sign-in code.
func (s *Store) SetCode(id AccountID, hash string) error {
	return s.write(func(t *Tx) error { return setCode(t, id, hash) })
}

func setCode(t *Tx, id AccountID, hash string) error {
	t.announce(id.Topic())
	return require(t, ErrNotFound, `UPDATE accounts SET code_hash = $1 WHERE id = $2`, hash, id)
}

// KeepGuest makes a guest a player, with a name and the code that is their only way back.
func (s *Store) KeepGuest(id AccountID, name Name, codeHash string) error {
	return s.write(func(t *Tx) error {
		if err := rename(t, id, name); err != nil {
			return err
		}
		return setCode(t, id, codeHash)
	})
}

// Keys lists an account's keys, the oldest first.
func (s *Store) Keys(id AccountID) ([]Key, error) {
	return readList(s, func(k *Key) []any { return []any{&k.Fingerprint, asTime{&k.AddedAt}} },
		`SELECT fingerprint, added_at FROM account_keys WHERE account_id = $1 ORDER BY added_at, fingerprint`, id)
}

// MoveKey makes a key open this account, whichever it opened before.
func (s *Store) MoveKey(fingerprint string, to AccountID) error {
	return s.write(func(t *Tx) error {
		others, err := value[int](t, `SELECT COUNT(*) FROM account_keys WHERE account_id = $1 AND fingerprint <> $2`, to, fingerprint)
		if err != nil {
			return err
		}
		if others >= MaxKeys {
			return ErrTooManyKeys
		}
		left, err := column[AccountID](t, `SELECT account_id FROM account_keys WHERE fingerprint = $1`, fingerprint)
		if err != nil {
			return err
		}
		for _, id := range append(left, to) {
			t.announce(id.Topic()) // the key's other connections follow it, and so do its sanctions
		}
		return run(t, `INSERT INTO account_keys VALUES ($1, $2, $3)
			ON CONFLICT (fingerprint) DO UPDATE SET account_id = $2, added_at = $3`, fingerprint, to, t.millis())
	})
}

// RemoveKey takes a key off an account, unless that would leave no way in.
func (s *Store) RemoveKey(id AccountID, fingerprint string) error {
	return s.write(func(t *Tx) error {
		a, err := t.LockAccount(id)
		if err != nil {
			return err
		}
		if err := run(t, `DELETE FROM account_keys WHERE account_id = $1 AND fingerprint = $2`, id, fingerprint); err != nil {
			return err
		}
		left, err := value[int](t, `SELECT COUNT(*) FROM account_keys WHERE account_id = $1`, id)
		if err == nil && left == 0 && !a.HasCode {
			return ErrLastWayIn
		}
		t.announce(id.Topic())
		return err
	})
}
