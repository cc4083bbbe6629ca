package store

import "time"

// Invite is a one-time code for a members-only arcade. Only its hash is kept.
type Invite struct {
	Number    int64     `json:"number"`
	Note      string    `json:"note"`
	ExpiresAt time.Time `json:"expires_at"`
	Key       string    `json:"key,omitempty"`    // that used it, and is a member
	Player    string    `json:"player,omitempty"` // whom that key signs in
}

// AddInvite stores an invite.
func (s *Store) AddInvite(act Act, codeHash, note string, expires time.Time) error {
	return s.audited(act, func(t *Tx) error {
		return run(t, `INSERT INTO invites (code_hash, note, expires_at) VALUES ($1, $2, $3)`, codeHash, note, expires.UnixMilli())
	})
}

// UseInvite makes a key a member, or returns ErrNotFound for a code that is wrong, expired or another key's.
func (s *Store) UseInvite(codeHash, fingerprint string) error {
	return s.write(func(t *Tx) error {
		t.announce(AccessTopic)
		return require(t, ErrNotFound, `UPDATE invites SET fingerprint = $1
			WHERE code_hash = $2 AND (fingerprint = $1 OR fingerprint IS NULL AND expires_at > $3)`, fingerprint, codeHash, t.millis())
	})
}

// Invites lists the invites, used or not, the oldest first.
func (s *Store) Invites() ([]Invite, error) {
	return readList(s, func(i *Invite) []any { return []any{&i.Number, &i.Note, asTime{&i.ExpiresAt}, &i.Key, &i.Player} },
		`SELECT i.id, i.note, i.expires_at, COALESCE(i.fingerprint, ''), COALESCE(a.name, '') FROM invites i
		LEFT JOIN account_keys k ON k.fingerprint = i.fingerprint LEFT JOIN accounts a ON a.id = k.account_id ORDER BY i.id`)
}

// RemoveInvite withdraws an invite, and with it the membership of the key that used it.
func (s *Store) RemoveInvite(act Act, number int64) error {
	return s.audited(act, func(t *Tx) error {
		t.announce(AccessTopic)
		return require(t, ErrNotFound, `DELETE FROM invites WHERE id = $1`, number)
	})
}
