// Package leveltest gives tests the public level files, which are kept beside the repository.
package leveltest

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"arcade.host/arcade/internal/textfile"
)

// Text returns a file of ../shared/data/pushpush as an upload would be decoded, or skips the test.
func Text(t testing.TB, name string) string {
	t.Helper()
	root := "."
	for range 8 {
		if _, err := os.Stat(filepath.Join(root, "go.mod")); err == nil {
			break
		}
		root = filepath.Join(root, "..")
	}
	data, err := os.ReadFile(filepath.Join(root, "../shared/data/pushpush", name))
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("the public level file %s is not in ../shared/data/pushpush", name)
	}
	if err != nil {
		t.Fatal(err)
	}
	text, err := textfile.Decode(bytes.NewReader(data), 4<<20)
	if err != nil {
		t.Fatal(err)
	}
	return text
}
