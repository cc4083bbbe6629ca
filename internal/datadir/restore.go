package datadir

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/keys"
)

// Restored is what a restore did besides its main work.
type Restored struct {
	Aside string   // the folder that the old data was moved to, if there was any
	Lists []string // the names of the key lists that the backup held: see RestoredList
}

// Restore puts a backup into a folder that no server is using. Data that is there already is
// refused, or with force is moved to a new folder inside it.
func Restore(dir, file string, force bool) (r Restored, err error) {
	backup, err := os.Open(file)
	if err != nil {
		return r, fmt.Errorf("cannot read %s: %w", file, cause(err))
	}
	defer backup.Close()
	body, line, err := readTrailer(backup)
	if err != nil {
		return r, fmt.Errorf("cannot restore %s: %w", file, err)
	}
	release, err := claim(dir)
	if err != nil {
		return r, err
	}
	defer release()
	old := presentFiles(dir)
	if len(old) > 0 && !force {
		return r, fmt.Errorf("%s already holds an arcade: add --force to move it aside, or name another folder with --data", dir)
	}

	database, err := newDraft(filepath.Join(dir, databaseFile))
	if err != nil {
		return r, err
	}
	defer database.discard()
	key, lists, err := unpack(body, line, database.path)
	if err != nil {
		return r, fmt.Errorf("cannot restore %s: %w", file, cause(err))
	}
	if r.Aside, err = moveAside(dir, old); err != nil {
		return r, err
	}
	// The key goes first: a database without it would be given a new one.
	if err := writeFile(filepath.Join(dir, hostKeyFile), key); err != nil {
		return r, err
	}
	if err := database.publish(); err != nil {
		return r, err
	}
	if r.Lists, err = restoreLists(dir, lists); err != nil {
		return r, err
	}
	return r, giveToOwner(dir, presentFiles(dir)...)
}

func presentFiles(dir string) (names []string) {
	// A write-ahead log that stayed would be played over the restored file.
	for _, name := range []string{databaseFile, databaseFile + "-wal", databaseFile + "-shm", hostKeyFile, RestoredList("", Admins), RestoredList("", Members)} {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			names = append(names, name)
		}
	}
	return names
}

func unpack(body io.Reader, line, into string) (hostKey []byte, lists string, err error) {
	out, err := os.OpenFile(into, os.O_WRONLY, 0)
	if err != nil {
		return nil, "", err
	}
	found, err := trailerOf(io.TeeReader(body, out))
	if err = errors.Join(err, out.Close()); err != nil {
		return nil, "", err
	}
	if found != line {
		return nil, "", errors.New("it is damaged: its checksum does not match")
	}
	if hostKey, lists, err = store.Revive(into); err == nil {
		_, err = keys.ParseHostKey(hostKey)
	}
	return hostKey, lists, err
}

func moveAside(dir string, names []string) (aside string, err error) {
	if len(names) == 0 {
		return "", nil
	}
	if aside, err = os.MkdirTemp(dir, "replaced-"+time.Now().UTC().Format(stampLayout)+"-"); err != nil {
		return "", err
	}
	for _, name := range names {
		if err := os.Rename(filepath.Join(dir, name), filepath.Join(aside, name)); err != nil {
			return aside, err
		}
	}
	return aside, giveToOwner(dir, filepath.Base(aside))
}
