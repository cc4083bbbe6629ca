package store

import (
	"net/netip"
	"time"
)

// SanctionKind is what a sanction takes away.
type SanctionKind string

// The kinds of sanction.
const (
	Ban      SanctionKind = "ban"
	Mute     SanctionKind = "mute"
	NameLock SanctionKind = "name-lock"
)

// Sanction is of a player or, if it is a ban, of a network. A player's also binds every key that
// they had at the time, whichever account that key opens later.
type Sanction struct {
	Kind    SanctionKind `json:"kind"`
	Account AccountID    `json:"id,omitempty"`
	Player  string       `json:"player,omitempty"`
	Network string       `json:"network,omitempty"`
	Reason  string       `json:"reason"`
	At      time.Time    `json:"at"`
	Until   time.Time    `json:"until,omitzero"` // zero if it has no end
}

// isSanctioned is SQL that is true if the account with an ID is under a kind of sanction.
func isSanctioned(id string, kind SanctionKind) string {
	return `(EXISTS (SELECT 1 FROM sanctions sn WHERE sn.account_id = ` + id + ` AND sn.kind = '` + string(kind) + `')
		OR EXISTS (SELECT 1 FROM account_keys sk JOIN sanctions sn ON sn.fingerprint = sk.fingerprint
			WHERE sk.account_id = ` + id + ` AND sn.kind = '` + string(kind) + `'))`
}

var (
	accountStanding = isSanctioned("accounts.id", Mute) + `, ` + isSanctioned("accounts.id", Ban)
	postIsHidden    = `(` + isSanctioned("p.account_id", Ban) + ` OR p.kind IN ('chat', 'talk') AND ` + isSanctioned("p.account_id", Mute) + `)`
)

// Impose records a sanction. One of the same kind that stands already gets the new reason and end.
func (s *Store) Impose(act Act, sanction Sanction) error {
	return s.audited(act, func(t *Tx) error { return impose(t, sanction) })
}

func impose(t *Tx, s Sanction) error {
	var until any
	if !s.Until.IsZero() {
		until = s.Until.UnixMilli()
	}
	t.announce(AccessTopic)
	if s.Network != "" {
		return run(t, `INSERT INTO bans (network, reason, at, ends_at) VALUES ($1, $2, $3, $4)
			ON CONFLICT (network) DO UPDATE SET reason = $2, ends_at = $4`, s.Network, s.Reason, t.millis(), until)
	}
	a, err := t.LockAccount(s.Account)
	if err != nil {
		return err
	}
	keys, err := column[string](t, `SELECT fingerprint FROM account_keys WHERE account_id = $1`, a.ID)
	if err != nil {
		return err
	}
	for _, key := range append(keys, "") {
		if err := run(t, `INSERT INTO sanctions VALUES ($1, $2, $3, '', '', $4, NULL) ON CONFLICT DO NOTHING`, a.ID, s.Kind, key, t.millis()); err != nil {
			return err
		}
	}
	t.announce(a.ID.Topic(), FeedTopic)
	return run(t, `UPDATE sanctions SET name = $1, reason = $2, ends_at = $3 WHERE account_id = $4 AND kind = $5`, a.Name, s.Reason, until, a.ID, s.Kind)
}

// bindsAccount is true of the rows that bind the account $1, or one of its keys.
const bindsAccount = `(account_id = $1 OR fingerprint IN (SELECT fingerprint FROM account_keys WHERE account_id = $1))`

// Lift ends the ban of exactly a network, or all sanctions of a kind that bind an account. It returns ErrNotFound if there are none.
func (s *Store) Lift(act Act, sanction Sanction) error {
	return s.audited(act, func(t *Tx) error {
		t.announce(AccessTopic)
		if sanction.Network != "" {
			return require(t, ErrNotFound, `DELETE FROM bans WHERE network = $1`, sanction.Network)
		}
		_, err := first(lift(t, `kind = $2 AND account_id IN (SELECT account_id FROM sanctions WHERE kind = $2 AND `+bindsAccount+`)`, sanction.Account, sanction.Kind))
		return err
	})
}

// lift deletes sanctions, and returns the accounts that they bound.
func lift(t *Tx, where string, args ...any) ([]AccountID, error) {
	freed, err := column[AccountID](t, `DELETE FROM sanctions WHERE `+where+`
		RETURNING COALESCE((SELECT k.account_id FROM account_keys k WHERE k.fingerprint = sanctions.fingerprint), account_id)`, args...)
	for _, id := range freed {
		t.announce(id.Topic(), FeedTopic)
	}
	return freed, err
}

// LiftEnded removes the sanctions whose time is up.
func (s *Store) LiftEnded() error {
	return s.write(func(t *Tx) error {
		t.announce(AccessTopic)
		if _, err := lift(t, `ends_at <= $1`, t.millis()); err != nil {
			return err
		}
		return run(t, `DELETE FROM bans WHERE ends_at <= $1`, t.millis())
	})
}

const selectSanctions = `SELECT kind, account_id, COALESCE((SELECT name FROM accounts WHERE id = account_id), name), '', reason, at, ends_at
	FROM sanctions WHERE fingerprint = ''`

func sanctionFields(s *Sanction) []any {
	return []any{&s.Kind, &s.Account, &s.Player, &s.Network, &s.Reason, asTime{&s.At}, asEnd{&s.Until}}
}

// asEnd reads a time that may be NULL, for never.
type asEnd asTime

func (a asEnd) Scan(src any) error {
	if src == nil {
		return nil
	}
	return asTime(a).Scan(src)
}

// Sanctions lists every sanction, the oldest first.
func (s *Store) Sanctions() ([]Sanction, error) {
	return readList(s, sanctionFields, selectSanctions+` UNION ALL SELECT 'ban', 0, '', network, reason, at, ends_at FROM bans ORDER BY 6`)
}

// SanctionsOf lists the sanctions that bind an account, or a key that may have no account.
func (s *Store) SanctionsOf(id AccountID, fingerprint string) ([]Sanction, error) {
	return readList(s, sanctionFields, selectSanctions+` AND (account_id, kind) IN (
		SELECT account_id, kind FROM sanctions WHERE account_id = $1
		UNION ALL SELECT account_id, kind FROM sanctions WHERE fingerprint IN (
			SELECT fingerprint FROM account_keys WHERE account_id = $1 UNION ALL SELECT NULLIF($2, ''))) ORDER BY at`, id, fingerprint)
}

// Prefix is the banned network. It is not valid for the sanction of a player.
func (s Sanction) Prefix() netip.Prefix {
	network, _ := netip.ParsePrefix(s.Network)
	return network
}
