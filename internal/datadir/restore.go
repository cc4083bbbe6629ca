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

// Restore puts a backup into a folder that no server is using. Data that is there already is
// refused, or with force is moved to a new folder inside it, whose path is returned.
func Restore(dir, file string, force bool) (aside string, err error) {
	backup, err := os.Open(file)
	if err != nil {
		return "", fmt.Errorf("cannot read %s: %w", file, cause(err))
	}
	defer backup.Close()
	body, line, err := readSeal(backup)
	if err != nil {
		return "", fmt.Errorf("cannot restore %s: %w", file, err)
	}
	release, err := claim(dir)
	if err != nil {
		return "", err
	}
	defer release()
	old := presentFiles(dir)
	if len(old) > 0 && !force {
		return "", fmt.Errorf("%s already holds an arcade: add --force to move it aside, or name another folder with --data", dir)
	}

	database, err := newDraft(filepath.Join(dir, databaseFile))
	if err != nil {
		return "", err
	}
	defer database.discard()
	key, err := unpack(body, line, database.path)
	if err != nil {
		return "", fmt.Errorf("cannot restore %s: %w", file, cause(err))
	}
	if aside, err = moveAside(dir, old); err != nil {
		return aside, err
	}
	// The key goes first: a database without it would be given a new one.
	if err := writeFile(filepath.Join(dir, hostKeyFile), key); err != nil {
		return aside, err
	}
	if err := database.publish(); err != nil {
		return aside, err
	}
	return aside, giveToOwner(dir, databaseFile, hostKeyFile)
}

func presentFiles(dir string) (names []string) {
	// A write-ahead log that stayed would be played over the restored file.
	for _, name := range []string{databaseFile, databaseFile + "-wal", databaseFile + "-shm", hostKeyFile} {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			names = append(names, name)
		}
	}
	return names
}

func unpack(body io.Reader, line, into string) (hostKey []byte, err error) {
	out, err := os.OpenFile(into, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	found, err := sealOf(io.TeeReader(body, out))
	if err = errors.Join(err, out.Close()); err != nil {
		return nil, err
	}
	if found != line {
		return nil, errors.New("it is damaged: its checksum does not match")
	}
	if hostKey, err = store.Revive(into); err == nil {
		_, err = keys.ParseHostKey(hostKey)
	}
	return hostKey, err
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
