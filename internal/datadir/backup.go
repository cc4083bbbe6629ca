package datadir

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"arcade.host/arcade/internal/store"
)

// A backup is a SQLite database that also holds the host key and the key lists, and then one line with the
// database's checksum. SQLite's own check does not notice a changed figure or name.
const (
	trailerPrefix = "\narcade backup 1 sha256 "
	trailerLength = len(trailerPrefix) + 2*sha256.Size + 1

	stampLayout = "20060102T150405Z"
)

var datedBackup = regexp.MustCompile(`^arcade-\d{8}T\d{6}Z\.backup$`)

// Backup writes the folder's arcade to one private file, beside any server. The file
// appears whole or not at all, and takes the place of nothing but another backup.
func Backup(dir, file string) error {
	cfg := Config{Dir: dir}
	if err := cfg.requireDatabase(); err != nil {
		return err
	}
	key, err := readHostKey(dir)
	if err != nil {
		return err
	}
	if key == nil {
		return fmt.Errorf("there is no host key in %s: start the server once to make one", dir)
	}
	if !replaceable(file) {
		return fmt.Errorf("%s exists and is not a backup: choose another name", file)
	}
	d, err := newDraft(file)
	if err != nil {
		return err
	}
	defer d.discard()
	if err = store.Snapshot(cfg.database(), d.path, key, refreshLists); err == nil {
		err = appendTrailer(d.path)
	}
	if err != nil {
		return fmt.Errorf("cannot back up %s to %s: %w", dir, file, cause(err))
	}
	return d.publish()
}

// BackupInto writes a dated backup into a folder, and then removes all but the newest
// few of the dated backups there. With keep 0 it removes none.
func BackupInto(dir, folder string, now time.Time, keep int) (file string, err error) {
	name := "arcade-" + now.UTC().Format(stampLayout) + ".backup"
	file = filepath.Join(folder, name)
	if err := Backup(dir, file); err != nil || keep == 0 {
		return file, err
	}
	entries, err := os.ReadDir(folder) // by name, which is by age
	var others []string
	for _, entry := range entries {
		if datedBackup.MatchString(entry.Name()) && entry.Name() != name {
			others = append(others, entry.Name())
		}
	}
	for _, old := range others[:max(len(others)-(keep-1), 0)] {
		err = errors.Join(err, os.Remove(filepath.Join(folder, old)))
	}
	return file, err
}

// replaceable reports whether nothing would be lost by writing a backup to a path.
func replaceable(path string) bool {
	info, err := os.Lstat(path)
	if err != nil {
		return true // if there is more to it than absence, the write says so
	}
	if !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	_, _, err = readTrailer(file)
	return err == nil || info.Size() == 0
}

func trailerOf(body io.Reader) (string, error) {
	sum := sha256.New()
	_, err := io.Copy(sum, body)
	return fmt.Sprintf("%s%x\n", trailerPrefix, sum.Sum(nil)), err
}

func appendTrailer(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	line, err := trailerOf(file)
	if err == nil {
		_, err = file.WriteString(line)
	}
	return errors.Join(err, file.Close())
}

// readTrailer splits a backup into its database and its last line.
func readTrailer(file *os.File) (body io.Reader, line string, err error) {
	info, err := file.Stat()
	if err != nil {
		return nil, "", err
	}
	size, end := info.Size()-int64(trailerLength), make([]byte, trailerLength)
	if _, err := file.ReadAt(end, size); err != nil || string(end[:len(trailerPrefix)]) != trailerPrefix {
		return nil, "", errors.New("it is not an Arcade backup, or it was cut short")
	}
	return io.NewSectionReader(file, 0, size), string(end), nil
}
