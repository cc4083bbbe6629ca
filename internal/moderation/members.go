package moderation

import (
	"time"

	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/keys"
)

// Invite makes a one-time code for a members-only arcade. Only its hash is kept, so it cannot be shown again.
func (m *Service) Invite(act store.Act, note string, validFor time.Duration) (code string, expires time.Time, err error) {
	code, expires = keys.NewCode(), m.store.Now().Add(validFor).UTC()
	return code, expires, m.store.AddInvite(act, keys.HashCode(code), note, expires)
}

// Invites lists the invites, used or not, the oldest first.
func (m *Service) Invites() ([]store.Invite, error) { return m.store.Invites() }

// UseInvite makes a key a member. A code that is wrong, used or expired is store.ErrNotFound.
func (m *Service) UseInvite(code, fingerprint string) error {
	return m.store.UseInvite(keys.HashCode(code), fingerprint)
}

// WatchAccess calls changed, which must not block, whenever a sanction or an invite changes on any server.
func (m *Service) WatchAccess(changed func()) { m.store.Subscribe(store.AccessTopic, changed) }

// Uninvite withdraws an invite, and the membership that it gave.
func (m *Service) Uninvite(act store.Act, number int64) error {
	return ifMissing(m.store.RemoveInvite(act, number), errNotListed("invites"))
}

// ForgetKeyLists drops the saved copy of the admins' and the members' keys, so that a server may start without them and not warn.
func (m *Service) ForgetKeyLists(act store.Act) error {
	return m.store.SetProperty(act, store.KeyLists, "")
}
