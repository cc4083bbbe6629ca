package store

import (
	"encoding/json"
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

// ForceName is Rename by an admin. It locks the name, or the player could take the old one back.
func (s *Store) ForceName(act Act, id AccountID, name Name) error {
	return s.audited(act, func(t *Tx) error {
		if err := rename(t, id, name); err != nil {
			return err
		}
		return impose(t, Sanction{Kind: NameLock, Account: id})
	})
}

// RemoveScore takes an account's lines off a board, off its boards for today and this
// week, and out of the news. It returns ErrNotFound if there are none.
func (s *Store) RemoveScore(act Act, id AccountID, board BoardKey) error {
	return s.audited(act, func(t *Tx) error {
		if err := t.Lock(id); err != nil {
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
	return s.SetProperty(act, MessageOfTheDay, text)
}

// SetProperty changes a property for an admin.
func (s *Store) SetProperty(act Act, name Property, value string) error {
	return s.audited(act, func(t *Tx) error {
		t.announce(FeedTopic, BroadcastTopic)
		return run(t, setProperty, name, value)
	})
}

// Record adds a line to the audit trail for a change that takes more than one transaction.
func (s *Store) Record(act Act) error { return s.audited(act, func(*Tx) error { return nil }) }

// Busy counts the players who have a running match open, and the guests, on every server.
func (s *Store) Busy() (playing, guests int, err error) {
	counts, err := first(readList(s, func(n *[2]int) []any { return []any{&n[0], &n[1]} }, `SELECT
		(SELECT COUNT(DISTINCT p.account_id) FROM presence p CROSS JOIN matches m WHERE m.id = p.match_id AND m.status = 'running' AND NOT p.watching),
		(SELECT COUNT(DISTINCT p.account_id) FROM presence p CROSS JOIN accounts a WHERE a.id = p.account_id AND a.guest)`))
	return counts[0], counts[1], err
}
