package datadir

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// draft is a private file that takes its real name only once it is whole and on the disk.
type draft struct{ path, final string }

func newDraft(final string) (draft, error) {
	file, err := os.CreateTemp(filepath.Dir(final), ".draft-*")
	if err != nil {
		return draft{}, fmt.Errorf("cannot write %s: %w", final, cause(err))
	}
	return draft{file.Name(), final}, file.Close()
}

// discard does nothing to a draft that has been published.
func (d draft) discard() { _ = os.Remove(d.path) }

func (d draft) publish() error {
	dir := filepath.Dir(d.final)
	err := syncPath(d.path)
	if err == nil {
		err = os.Rename(d.path, d.final)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", d.final, cause(err))
	}
	_ = syncPath(dir) // not every file system can sync a folder
	return nil
}

func syncPath(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

func writeFile(path string, data []byte) error {
	d, err := newDraft(path)
	if err != nil {
		return err
	}
	defer d.discard()
	if err := os.WriteFile(d.path, data, 0o600); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cause(err))
	}
	return d.publish()
}
