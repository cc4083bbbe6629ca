// Package leveltest gives tests the public level files, which are kept beside the repository.
package leveltest

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Text returns a file of ../shared/data/pushpush in UTF-8 with LF line ends, or skips the test.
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
	if err == nil && filepath.Ext(name) == ".gz" {
		data, err = gunzip(data)
	}
	if err == nil && !utf8.Valid(data) { // the others are in Latin-1
		data, err = charmap.ISO8859_1.NewDecoder().Bytes(data)
	}
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReplacer("\r\n", "\n", "\uFEFF", "").Replace(string(data))
}

func gunzip(data []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}
