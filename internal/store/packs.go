package store

import (
	"encoding/json"
	"errors"

	"arcade.host/arcade/games"
)

// What one account may keep.
const (
	MaxPacks     = 50
	MaxPackBytes = 16 << 20
)

// ErrTooManyPacks refuses a pack past those limits.
var ErrTooManyPacks = errors.New("the account has no room for the pack")

// PackInfo is a stored pack without its items.
type PackInfo struct {
	ID    int64 // a pack that is replaced gets a new one
	Game  string
	Name  string
	Items int
	Owner AccountID // 0 if published
}

// SavePack stores an account's pack, in place of any of the same name. It returns the pack's size, even if that was refused.
func (s *Store) SavePack(owner AccountID, game string, pack games.Pack) (bytes int, err error) {
	data, err := json.Marshal(pack)
	if err != nil {
		return 0, err
	}
	return len(data), s.write(func(t *Tx) error {
		if err := t.Lock(owner); err != nil {
			return err
		}
		if err := run(t, `DELETE FROM packs WHERE owner_id = $1 AND game = $2 AND name = $3`, owner, game, pack.Name); err != nil {
			return err
		}
		fits, err := value[bool](t, `SELECT COUNT(*) < $1 AND COALESCE(SUM(bytes), 0) <= $2 FROM packs WHERE owner_id = $3`,
			MaxPacks, MaxPackBytes-len(data), owner)
		if err != nil {
			return err
		}
		if !fits {
			return ErrTooManyPacks
		}
		return run(t, `INSERT INTO packs (owner_id, game, name, items, bytes, data) VALUES ($1, $2, $3, $4, $5, $6)`,
			owner, game, pack.Name, len(pack.Items), len(data), string(data))
	})
}

// RemovePack removes one of an account's packs. Matches keep their own copy of what they need.
func (s *Store) RemovePack(owner AccountID, game, name string) error {
	return s.write(func(t *Tx) error {
		return require(t, ErrNotFound, `DELETE FROM packs WHERE owner_id = $1 AND game = $2 AND name = $3`, owner, game, name)
	})
}

// Packs lists the published packs, and then an account's own.
func (s *Store) Packs(owner AccountID) ([]PackInfo, error) {
	return readList(s, func(p *PackInfo) []any { return []any{&p.ID, &p.Game, &p.Name, &p.Items, &p.Owner} },
		`SELECT id, game, name, items, COALESCE(owner_id, 0) AS owner FROM packs WHERE owner_id IS NULL OR owner_id = $1 ORDER BY owner, game, name`, owner)
}

// Pack loads a stored pack.
func (s *Store) Pack(id int64) (games.Pack, error) {
	return first(readList(s, func(p *games.Pack) []any { return []any{asJSON{p}} }, `SELECT data FROM packs WHERE id = $1`, id))
}
