// Package datadir looks after an arcade's folder: its SQLite file, its host key, and backups of both.
package datadir

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"

	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/internal/store"
)

const (
	databaseFile = "arcade.db"
	hostKeyFile  = "host_key"
)

var errNoFolder = errors.New("there is no home folder to keep the data in: name a folder with --data")

// Config says where an arcade is.
type Config struct {
	Dir         string
	DatabaseURL string // PostgreSQL, in place of the folder's SQLite file
	Log         *slog.Logger
}

func (c Config) database() string { return filepath.Join(c.Dir, databaseFile) }

func (c Config) store() store.Config {
	if c.Log == nil {
		c.Log = slog.Default()
	}
	return store.Config{File: c.database(), URL: c.DatabaseURL, Log: c.Log}
}

// Default is the folder to use when none is named, or "" if the user has no home.
func Default() string {
	if data := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(data) {
		return filepath.Join(data, "arcade")
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return ""
	}
	return filepath.Join(home, ".local", "share", "arcade")
}

// Open opens an arcade for a server, and makes whatever is missing. A SQLite arcade's
// folder is this server's alone until the store is closed.
func Open(cfg Config) (*store.Store, gossh.Signer, error) {
	storeConfig, keepKey := cfg.store(), shareHostKey
	if cfg.DatabaseURL == "" {
		release, err := claim(cfg.Dir)
		if err != nil {
			return nil, nil, err
		}
		storeConfig.Closed, keepKey = release, saveHostKey
	} else {
		storeConfig.Closed = func() {}
	}
	// The key is read first and written last, so that a refusal changes nothing.
	key, err := readHostKey(cfg.Dir)
	if err == nil && cfg.DatabaseURL == "" {
		key, err = backUpBeforeUpgrade(cfg, key)
	}
	var s *store.Store
	if err == nil {
		s, err = store.Open(storeConfig)
	}
	if err != nil {
		storeConfig.Closed()
		return nil, nil, err
	}
	signer, err := keepKey(cfg, s, key)
	if err != nil {
		return nil, nil, errors.Join(err, s.Close())
	}
	if cfg.DatabaseURL == "" {
		makePrivate(cfg.Dir, storeConfig.Log)
	}
	return s, signer, nil
}

// backUpBeforeUpgrade saves a database that is about to be upgraded, in a form that the older version can restore.
// A backup needs a host key, so it returns the one that the folder has by then.
func backUpBeforeUpgrade(cfg Config, key []byte) ([]byte, error) {
	version, behind, err := store.SchemaVersion(cfg.store())
	if err != nil || !behind {
		return key, err
	}
	file := filepath.Join(cfg.Dir, fmt.Sprintf("before-upgrade-from-schema-%d.backup", version))
	if _, err = saveHostKey(cfg, nil, key); err == nil {
		err = Backup(cfg.Dir, file)
	}
	if err != nil {
		return nil, fmt.Errorf("the database is not upgraded without a backup: %w", err)
	}
	cfg.store().Log.Info("upgrading the database", "backup", file)
	return readHostKey(cfg.Dir)
}

// makePrivate closes a folder that someone else made. It leaves alone a shared one, such as /tmp.
func makePrivate(dir string, log *slog.Logger) {
	info, err := os.Stat(dir)
	if err != nil || info.Mode().Perm()&0o077 == 0 {
		return
	}
	if info.Mode()&fs.ModeSticky != 0 || os.Chmod(dir, 0o700) != nil {
		log.Warn("other users can look into the data folder", "folder", dir)
	}
}

// Inspect finds what would keep Open from working, without changing anything and beside
// any server. It reports whether Open would upgrade the database.
func Inspect(cfg Config) (upgrades bool, err error) {
	if cfg.DatabaseURL == "" {
		if cfg.Dir == "" {
			return false, errNoFolder
		}
		nearest := cfg.Dir // of the folders that exist
		for ; nearest != filepath.Dir(nearest); nearest = filepath.Dir(nearest) {
			if _, err := os.Stat(nearest); !errors.Is(err, fs.ErrNotExist) {
				break
			}
		}
		if err := checkWritable(nearest); err != nil {
			return false, fmt.Errorf("cannot write to the data folder %s: %w", cfg.Dir, err)
		}
	}
	if _, err := readHostKey(cfg.Dir); err != nil {
		return false, err
	}
	_, upgrades, err = store.SchemaVersion(cfg.store())
	return upgrades, err
}

// OpenExisting opens an arcade for a command, beside any server. It creates and upgrades nothing.
func OpenExisting(cfg Config) (*store.Store, error) {
	if cfg.DatabaseURL == "" {
		if err := cfg.requireDatabase(); err != nil {
			return nil, err
		}
	}
	storeConfig := cfg.store()
	storeConfig.Existing = true
	return store.Open(storeConfig)
}

func (c Config) requireDatabase() error {
	if c.Dir == "" {
		return errNoFolder
	}
	_, err := os.Stat(c.database())
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no arcade in %s: name its folder with --data", c.Dir)
	}
	if err != nil {
		return fmt.Errorf("cannot read the data folder %s: %w", c.Dir, cause(err))
	}
	return nil
}

// claim makes the folder, and keeps other servers and restores out of it until release.
func claim(dir string) (release func(), err error) {
	if dir == "" {
		return nil, errNoFolder
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder %s: %w", dir, cause(err))
	}
	folder, err := os.Open(dir)
	if err != nil {
		return nil, fmt.Errorf("cannot read the data folder %s: %w", dir, cause(err))
	}
	if err = checkWritable(dir); err != nil {
		err = fmt.Errorf("cannot write to the data folder %s: %w", dir, err)
	} else if heldElsewhere(folder) {
		err = fmt.Errorf("a server is running in %s: stop it first", dir)
	}
	if err != nil {
		return nil, errors.Join(err, folder.Close())
	}
	return func() { _ = folder.Close() }, nil
}

// cause drops the path from a file error, for a message that names the file itself.
func cause(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}
