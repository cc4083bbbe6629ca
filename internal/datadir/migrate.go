package datadir

import (
	"context"
	"errors"

	"arcade.host/arcade/internal/store"
)

// Migrate copies the folder's arcade, host key included, into the empty PostgreSQL database.
// It refuses while a server runs in the folder, whose later moves would be left behind.
func Migrate(ctx context.Context, cfg Config, progress store.Progress) error {
	if err := cfg.requireDatabase(); err != nil {
		return err
	}
	release, err := claim(cfg.Dir)
	if err != nil {
		return err
	}
	defer release()
	key, err := readHostKey(cfg.Dir)
	if err != nil {
		return err
	}
	target, err := store.Open(cfg.store())
	if err != nil {
		return err
	}
	return errors.Join(target.Transfer(ctx, cfg.database(), key, progress), target.Close())
}
