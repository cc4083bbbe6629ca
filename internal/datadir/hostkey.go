package datadir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/keys"
)

// readHostKey returns the folder's key, or nil if it has none. A damaged key is never
// replaced: every player's ssh would warn of an impostor.
func readHostKey(dir string) ([]byte, error) {
	if dir == "" {
		return nil, nil
	}
	path := filepath.Join(dir, hostKeyFile)
	key, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the host key %s: %w", path, cause(err))
	}
	if _, err := keys.ParseHostKey(key); err != nil {
		return nil, fmt.Errorf("the host key %s is damaged (%w): restore a backup, or remove it to get a new key", path, err)
	}
	return key, nil
}

// saveHostKey gives the folder a key if it had none.
func saveHostKey(cfg Config, _ *store.Store, key []byte) (_ gossh.Signer, err error) {
	if key == nil {
		if key, err = keys.NewHostKey(); err != nil {
			return nil, err
		}
		if err := writeFile(filepath.Join(cfg.Dir, hostKeyFile), key); err != nil {
			return nil, err
		}
	}
	return keys.ParseHostKey(key)
}

// shareHostKey returns the key that the first server on the database proposed.
func shareHostKey(cfg Config, s *store.Store, own []byte) (_ gossh.Signer, err error) {
	proposed := own
	if own == nil {
		if proposed, err = keys.NewHostKey(); err != nil {
			return nil, err
		}
	}
	shared, err := s.ProposeProperty(store.HostKey, string(proposed))
	if err != nil {
		return nil, fmt.Errorf("cannot keep the host key in the database: %w", err)
	}
	if own != nil && shared != string(own) {
		cfg.store().Log.Warn("using the database's host key, not the folder's", "folder", cfg.Dir)
	}
	signer, err := keys.ParseHostKey([]byte(shared))
	if err != nil {
		return nil, fmt.Errorf("the host key in the database is damaged: %w", err)
	}
	return signer, nil
}
