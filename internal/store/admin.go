package store

import (
	"encoding/json"
	"net/netip"
	"time"

	"arcade.host/arcade/games"
)

// Act is a line of the audit trail. Each admin's write takes one, and commits it with the change.
type Act struct {
	Admin  string    `json:"admin"`
	Action string    `json:"action"`
	At     time.Time `json:"at"` // set by the store
}

func (s *Store) audited(act Act, change func(*Tx) error) error {
	return s.write(func(t *Tx) error {
		if err := change(t); err != nil {
			return err
		}
		return run(t, `INSERT INTO audit (admin, action, at) VALUES ($1, $2, $3)`, act.Admin, act.Action, t.millis())
	})
}

// Audit returns the latest acts, the newest first.
func (s *Store) Audit(limit int) ([]Act, error) {
	return readList(s, func(a *Act) []any { return []any{&a.Admin, &a.Action, asTime{&a.At}} },
		`SELECT admin, action, at FROM audit ORDER BY id DESC LIMIT $1`, limit)
}

// GuestsNamed finds the connected guests who are shown under a name. Guests' names are not unique.
func (s *Store) GuestsNamed(name string) ([]AccountID, error) {
	return readColumn[AccountID](s, `SELECT DISTINCT a.id FROM presence p CROSS JOIN accounts a
		WHERE a.id = p.account_id AND a.guest AND a.name = $1 ORDER BY a.id`, name)
}

// Kick marks the moment before which an account's connections are to end.
func (s *Store) Kick(act Act, id AccountID) error {
	return s.audited(act, func(t *Tx) error {
		t.announce(id.Topic())
		return require(t, ErrNotFound, `UPDATE accounts SET kicked_at = $1 WHERE id = $2`, t.millis(), id)
	})
}

// BanAccount keeps an account out. Banning it again replaces the reason.
func (s *Store) BanAccount(act Act, id AccountID, reason string) error {
	return s.audited(act, func(t *Tx) error {
		t.announce(BansTopic, id.Topic())
		return run(t, `INSERT INTO bans (account_id, reason, at) VALUES ($1, $2, $3)
			ON CONFLICT (account_id) DO UPDATE SET reason = $2`, id, reason, t.millis())
	})
}

// UnbanAccount lifts an account's ban, or returns ErrNotFound.
func (s *Store) UnbanAccount(act Act, id AccountID) error {
	return s.audited(act, func(t *Tx) error {
		t.announce(BansTopic, id.Topic())
		return require(t, ErrNotFound, `DELETE FROM bans WHERE account_id = $1`, id)
	})
}

// BanNetwork keeps a range of addresses out. Banning it again replaces the reason.
func (s *Store) BanNetwork(act Act, network netip.Prefix, reason string) error {
	return s.audited(act, func(t *Tx) error {
		t.announce(BansTopic)
		return run(t, `INSERT INTO bans (network, reason, at) VALUES ($1, $2, $3)
			ON CONFLICT (network) DO UPDATE SET reason = $2`, network.String(), reason, t.millis())
	})
}

// UnbanNetwork lifts the ban of exactly this network, or returns ErrNotFound.
func (s *Store) UnbanNetwork(act Act, network netip.Prefix) error {
	return s.audited(act, func(t *Tx) error {
		t.announce(BansTopic)
		return require(t, ErrNotFound, `DELETE FROM bans WHERE network = $1`, network.String())
	})
}

// Ban is of a player or of a network.
type Ban struct {
	Player  string    `json:"player,omitempty"`
	Network string    `json:"network,omitempty"`
	Reason  string    `json:"reason"`
	At      time.Time `json:"at"`
}

// Bans lists every ban, the oldest first.
func (s *Store) Bans() ([]Ban, error) {
	return readList(s, func(b *Ban) []any { return []any{&b.Player, &b.Network, &b.Reason, asTime{&b.At}} },
		`SELECT COALESCE(a.name, ''), COALESCE(b.network, ''), b.reason, b.at FROM bans b LEFT JOIN accounts a ON a.id = b.account_id ORDER BY b.id`)
}

// SetMuted stops an account's chat and hides what it has said, or undoes both.
func (s *Store) SetMuted(act Act, id AccountID, muted bool) error {
	return s.audited(act, func(t *Tx) error {
		t.announce(id.Topic(), FeedTopic)
		return require(t, ErrNotFound, `UPDATE accounts SET muted = $1 WHERE id = $2`, muted, id)
	})
}

// ForceName is Rename by an admin.
func (s *Store) ForceName(act Act, id AccountID, name Name) error {
	return s.audited(act, func(t *Tx) error { return rename(t, id, name) })
}

// RemoveScore takes an account's lines off a board, off its boards for today and this
// week, and out of the news. It returns ErrNotFound if there are none.
func (s *Store) RemoveScore(act Act, id AccountID, board BoardKey) error {
	return s.audited(act, func(t *Tx) error {
		if _, err := t.LockAccount(id); err != nil {
			return err
		}
		removed, err := column[BoardKey](t, `DELETE FROM scores WHERE account_id = $1
			AND (board = $2 OR expires_at IS NOT NULL AND SUBSTR(board, 1, $3) = $4) RETURNING board`, id, board, len(board)+1, board+"/")
		if _, err := first(removed, err); err != nil {
			return err
		}
		for _, key := range removed {
			t.announce(key.Topic())
		}
		t.announce(FeedTopic)
		return run(t, `DELETE FROM posts WHERE account_id = $1 AND (board = $2 OR kind = $3 AND $4)`, id, board, BigWinPost, board == BankrollBoard)
	})
}

// PublishPack offers a pack to everyone, in place of any published under its name.
func (s *Store) PublishPack(act Act, game string, pack games.Pack) error {
	data, err := json.Marshal(pack)
	if err != nil {
		return err
	}
	return s.audited(act, func(t *Tx) error {
		if err := run(t, deletePublished, game, pack.Name); err != nil {
			return err
		}
		return run(t, `INSERT INTO packs (game, name, items, bytes, data) VALUES ($1, $2, $3, $4, $5)`,
			game, pack.Name, len(pack.Items), len(data), string(data))
	})
}

const deletePublished = `DELETE FROM packs WHERE owner_id IS NULL AND game = $1 AND name = $2`

// UnpublishPack withdraws a published pack, or returns ErrNotFound.
func (s *Store) UnpublishPack(act Act, game, name string) error {
	return s.audited(act, func(t *Tx) error {
		return require(t, ErrNotFound, deletePublished, game, name)
	})
}

// SetMessage replaces the message of the day with text that has been cleaned already.
func (s *Store) SetMessage(act Act, text string) error {
	return s.audited(act, func(t *Tx) error {
		t.announce(FeedTopic)
		return run(t, setFact, MessageOfTheDay, text)
	})
}
