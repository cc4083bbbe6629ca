package keys

import (
	"bytes"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// newKey returns a key's line, without its ending, and its fingerprint.
func newKey() (line, fingerprint string) {
	key := must(ParseHostKey(must(NewHostKey()))).PublicKey()
	return strings.TrimSpace(string(gossh.MarshalAuthorizedKey(key))), Fingerprint(key)
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestHostKeys(t *testing.T) {
	pem := must(NewHostKey())
	if kind := must(ParseHostKey(pem)).PublicKey().Type(); kind != gossh.KeyAlgoED25519 {
		t.Errorf("the key is %s", kind)
	}
	if _, err := ParseHostKey(pem[:len(pem)/2]); err == nil {
		t.Error("half a key was read")
	}
}

func TestCodes(t *testing.T) {
	seen, form := map[string]bool{}, regexp.MustCompile(`^([^-0OQ1IL2Z5S8BUVa-z]{4}-){5}$`)
	for range 1000 {
		code := NewCode()
		if seen[HashCode(code)] || !form.MatchString(code+"-") {
			t.Fatalf("%s is a repeat, or badly formed", code)
		}
		seen[HashCode(code)] = true
	}
	// Stored hashes must match for ever. This one is sha256sum of AC34.
	const want = "e3c636883390ffd0453c887a80591b97c43baf3396e2dc47ec6eaa5679d78fd0"
	for _, typed := range []string{"AC-34", "ac34", " a c\t3 4\n", "AC–34", "ＡＣ－３４"} {
		if got := HashCode(typed); got != want {
			t.Errorf("%q hashes to %s", typed, got)
		}
	}
}

func TestListsAsPeopleSaveThem(t *testing.T) {
	a, printA := newKey()
	b, printB := newKey()
	_, stranger := newKey()
	utf16 := func(order unicode.Endianness) string {
		return must(unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(a + " 미나\r\n" + b + "\r\n"))
	}
	for name, text := range map[string]string{
		"comments":           "# friends\n\n  " + a + " mina@laptop\n\t# more\n" + b,
		"options":            `no-pty,command="echo a b" ` + a + "\nrestrict " + b + "\n",
		"CRLF and BOM":       "\ufeff" + a + "\r\n\ufeff" + b + "\r\n",
		"CR":                 a + "\r" + b + "\r",
		"UTF-16LE":           utf16(unicode.LittleEndian),
		"UTF-16BE":           utf16(unicode.BigEndian),
		"Latin-1 comment":    a + " Jos\xe9\n" + b,
		"copied from a page": strings.ReplaceAll(a+"\n"+b, " ", "\u00a0"),
	} {
		list, err := OpenList(write(t, filepath.Join(t.TempDir(), "keys"), text), nil)
		if err != nil || !list.Has(printA) || !list.Has(printB) || list.Has(stranger) || list.Has("") {
			t.Errorf("%s: misread (%v)", name, err)
		}
	}
	if (*List)(nil).Has(printA) {
		t.Error("a nil list has a key")
	}
}

func TestABadListIsNamed(t *testing.T) {
	a, _ := newKey()
	b, _ := newKey()
	for text, want := range map[string]string{
		a + "\r\n\r\n" + a[:40]:             "keys:3: not a public key",
		"cert-authority " + a:               "keys:1: certificate authorities",
		a + " mina@laptop" + b:              "keys:1: two keys",
		string(must(NewHostKey())):          "keys:1: this is a private key",
		"---- BEGIN SSH2 PUBLIC KEY ----":   "ssh-keygen -i",
		strings.Repeat("x\n", 100):          "and 95 more",
		strings.Repeat("#", maxListBytes+1): "larger than 4 MiB",
	} {
		if _, err := OpenList(write(t, filepath.Join(t.TempDir(), "keys"), text), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for _, path := range []string{t.TempDir(), filepath.Join(t.TempDir(), "missing")} {
		if _, err := OpenList(path, nil); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestAListFollowsItsFile(t *testing.T) {
	a, printA := newKey()
	b, printB := newKey()
	var log bytes.Buffer
	path := write(t, filepath.Join(t.TempDir(), "keys"), a)
	list := must(OpenList(path, slog.New(slog.NewTextHandler(&log, nil))))

	write(t, path, "oops\n"+b)
	if list.Has(printA) || !list.Has(printB) || strings.Count(log.String(), "keys:1:") != 1 {
		t.Errorf("the good line should apply, and the bad one be logged once: %s", &log)
	}
	if err := os.Remove(path); err != nil || list.Has(printB) {
		t.Errorf("a file that is gone still has a key (%v)", err)
	}
	if write(t, path, a); !list.Has(printA) {
		t.Error("the file came back unnoticed")
	}
}
