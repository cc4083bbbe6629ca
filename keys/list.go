package keys

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxListBytes = 4 << 20
	maxBadLines  = 5 // named in one error
)

// List is the keys of an authorized_keys file. It follows the file as it changes.
// Options before a key are allowed and have no effect.
type List struct {
	path string
	log  *slog.Logger

	mu           sync.Mutex
	loaded       fs.FileInfo // nil while the file is missing
	fingerprints map[string]bool
}

// OpenList reads a list. A line that is not a key is an error that names it.
// Later changes and their faults go to log, or to the default logger if that is nil.
func OpenList(path string, log *slog.Logger) (*List, error) {
	if log == nil {
		log = slog.Default()
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	fingerprints, err := readList(path, info)
	if err != nil {
		return nil, err
	}
	return &List{path: path, log: log, loaded: info, fingerprints: fingerprints}, nil
}

// Has reports whether the file holds the key now. A nil list has no keys, nor has a file that is gone.
func (l *List) Has(fingerprint string) bool {
	if l == nil {
		return false
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.refresh()
	return l.fingerprints[fingerprint]
}

// Len is how many keys the file holds now.
func (l *List) Len() int {
	if l == nil {
		return 0
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.refresh()
	return len(l.fingerprints)
}

func (l *List) refresh() {
	info, err := os.Stat(l.path)
	if err != nil {
		if l.loaded != nil {
			l.log.Error("key list is unreadable", "error", err)
		}
		l.loaded, l.fingerprints = nil, nil
		return
	}
	// A file that could not be read is tried again: the cause may pass with no change that shows here.
	same := l.loaded != nil && unchanged(l.loaded, info)
	if same && l.fingerprints != nil {
		return
	}
	l.loaded = info
	switch l.fingerprints, err = readList(l.path, info); {
	case same && l.fingerprints == nil: // logged the first time
	case err != nil:
		l.log.Error("key list reloaded with faults", "keys", len(l.fingerprints), "error", err)
	default:
		l.log.Info("key list reloaded", "file", l.path, "keys", len(l.fingerprints))
	}
}

func unchanged(a, b fs.FileInfo) bool {
	return os.SameFile(a, b) && a.ModTime().Equal(b.ModTime()) && a.Size() == b.Size() && a.Mode() == b.Mode()
}

// readList returns the good lines' keys even when it reports bad ones, and nil if it could read none.
func readList(path string, info fs.FileInfo) (map[string]bool, error) {
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a file", path)
	}
	if info.Size() > maxListBytes {
		return nil, fmt.Errorf("%s is larger than %d MiB", path, maxListBytes>>20)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// Windows tools write a byte order mark, and PowerShell writes UTF-16.
	decoder := unicode.BOMOverride(unicode.UTF8.NewDecoder())
	text, err := io.ReadAll(transform.NewReader(io.LimitReader(file, maxListBytes), decoder))
	if err != nil {
		return nil, err
	}
	return parseList(path, string(text))
}

// Files that were joined keep their byte order marks, and keys copied from a page bring its spaces.
var normalizer = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u00a0", " ")

func parseList(path, text string) (map[string]bool, error) {
	fingerprints := map[string]bool{}
	var faults []string
	for i, line := range strings.Split(normalizer.Replace(text), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		if key, err := parseLine(line); err != nil {
			faults = append(faults, fmt.Sprintf("%s:%d: %v", path, i+1, err))
		} else {
			fingerprints[Fingerprint(key)] = true
		}
	}
	if more := len(faults) - maxBadLines; more > 0 {
		faults = append(faults[:maxBadLines], fmt.Sprintf("and %d more", more))
	}
	if len(faults) > 0 {
		return fingerprints, errors.New(strings.Join(faults, "; "))
	}
	return fingerprints, nil
}

// keyStart finds a key that was appended to a file with no final newline, and would pass for a comment.
var keyStart = regexp.MustCompile(`\sAAAA[A-Za-z0-9+/]{60}`)

// parseLine never quotes the line, which may be part of a private key.
func parseLine(line string) (gossh.PublicKey, error) {
	key, comment, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
	switch {
	case err == nil && slices.Contains(options, "cert-authority"):
		return nil, errors.New("certificate authorities are not supported: list each person's key")
	case err == nil && keyStart.MatchString(comment):
		return nil, errors.New("two keys on one line")
	case err == nil:
		return key, nil
	case strings.Contains(line, "PRIVATE KEY"), strings.HasPrefix(line, "PuTTY-User-Key-File"):
		return nil, errors.New("this is a private key: use its .pub file")
	case strings.Contains(line, "BEGIN SSH2 PUBLIC KEY"):
		return nil, errors.New("this key is in SSH2 form: convert it with ssh-keygen -i")
	}
	return nil, errors.New(`not a public key such as "ssh-ed25519 AAAA..."`)
}
