package datadir

import (
	"bytes"
	"crypto/sha256"
	"database/sql"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/testing/pgtest"
	"arcade.host/arcade/keys"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantLine(t *testing.T, err error, saying string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), saying) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %q, want one line with %q", err, saying)
	}
}

// visit opens an arcade, adds players, and returns its host key's fingerprint and its count of players.
func visit(t *testing.T, cfg Config, players ...string) string {
	t.Helper()
	s, key, err := Open(cfg)
	check(t, err)
	for _, name := range players {
		_, err := s.CreateAccount(store.NewAccount{Name: store.Name{Shown: name, Key: name}, Fingerprint: name})
		check(t, err)
	}
	census, err := s.Census()
	check(t, err)
	check(t, s.Close())
	return fmt.Sprint(keys.Fingerprint(key.PublicKey()), " ", census.Accounts)
}

func open(cfg Config) error {
	s, _, err := Open(cfg)
	if err != nil {
		return err
	}
	return s.Close()
}

// contents sums up every file under a folder.
func contents(t *testing.T, dir string) (all string) {
	t.Helper()
	check(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		all += fmt.Sprintf("%s %x\n", entry.Name(), sha256.Sum256(data))
		return err
	}))
	return all
}

func wantUnchanged(t *testing.T, dir string, during func()) {
	t.Helper()
	before := contents(t, dir)
	during()
	if after := contents(t, dir); after != before {
		t.Errorf("the folder changed from\n%sto\n%s", before, after)
	}
}

func wantPrivate(t *testing.T, paths ...string) {
	t.Helper()
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s is not private: %v, %v", path, info, err)
		}
	}
}

func makeNewer(t *testing.T, file string) {
	db, err := sql.Open("sqlite", file)
	check(t, err)
	_, err = db.Exec(`INSERT INTO schema_versions (version_id, is_applied) VALUES (999, TRUE)`)
	check(t, err)
	check(t, db.Close())
}

func TestDefault(t *testing.T) {
	for _, c := range []struct{ xdg, home, want string }{
		{"/data", "/home/a", "/data/arcade"}, {"relative", "/home/a", "/home/a/.local/share/arcade"}, {"", "", ""},
	} {
		t.Setenv("XDG_DATA_HOME", c.xdg)
		t.Setenv("HOME", c.home)
		if got := Default(); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestAFolderIsMadePrivateAndKept(t *testing.T) {
	cfg := Config{Dir: filepath.Join(t.TempDir(), "new", "오락실 #1?")}
	_, err := OpenExisting(cfg)
	wantLine(t, err, "no arcade in")
	if _, err := os.Stat(cfg.Dir); err == nil {
		t.Error("a command made the folder")
	}
	if first, second := visit(t, cfg, "ann"), visit(t, cfg); first != second {
		t.Errorf("%s became %s", first, second)
	}
	wantPrivate(t, cfg.Dir, cfg.database(), filepath.Join(cfg.Dir, hostKeyFile))

	s, _, err := Open(cfg)
	check(t, err)
	defer s.Close()
	wantLine(t, open(cfg), "a server is running")
}

func TestARefusedStartChangesNothing(t *testing.T) {
	for saying, spoil := range map[string]func(Config){
		"host key":       func(c Config) { check(t, os.WriteFile(filepath.Join(c.Dir, hostKeyFile), []byte("half"), 0o600)) },
		"not a database": func(c Config) { check(t, os.WriteFile(c.database(), bytes.Repeat([]byte("junk"), 2000), 0o600)) },
		"newer version": func(c Config) {
			makeNewer(t, c.database())
			check(t, os.Remove(filepath.Join(c.Dir, hostKeyFile)))
		},
	} {
		cfg := Config{Dir: t.TempDir()}
		visit(t, cfg)
		spoil(cfg)
		wantUnchanged(t, cfg.Dir, func() { wantLine(t, open(cfg), saying) })
	}
	file := filepath.Join(t.TempDir(), "file")
	check(t, os.WriteFile(file, nil, 0o600))
	wantLine(t, open(Config{Dir: filepath.Join(file, "data")}), "cannot make the data folder")
	wantLine(t, open(Config{}), "--data")
	if dir := t.TempDir(); os.Geteuid() != 0 {
		check(t, os.Chmod(dir, 0o500))
		wantLine(t, open(Config{Dir: dir}), "cannot write to the data folder")
	}
}

func TestRestoreRefusesWhatWouldLoseData(t *testing.T) {
	from, to, file := Config{Dir: t.TempDir()}, Config{Dir: t.TempDir()}, filepath.Join(t.TempDir(), "backup")
	saved, replaced := visit(t, from, "ann", "unmistakable"), visit(t, to, "cat")
	check(t, Backup(from.Dir, file))
	check(t, Backup(from.Dir, file))
	wantPrivate(t, file)
	wantUnchanged(t, from.Dir, func() { wantLine(t, Backup(from.Dir, from.database()), "not a backup") })
	good, err := os.ReadFile(file)
	check(t, err)
	makeNewer(t, from.database())
	check(t, Backup(from.Dir, file))
	newer, err := os.ReadFile(file)
	check(t, err)

	restore := func(data []byte, force bool) error {
		check(t, os.WriteFile(file, data, 0o600))
		_, err := Restore(to.Dir, file, force)
		return err
	}
	wantUnchanged(t, to.Dir, func() {
		wantLine(t, restore(nil, true), "not an Arcade backup")
		wantLine(t, restore(good[:len(good)-1], true), "cut short")
		wantLine(t, restore(bytes.ReplaceAll(good, []byte("unmistakable"), []byte("unmistakabla")), true), "damaged")
		wantLine(t, restore(newer, true), "newer version")
		wantLine(t, restore(good, false), "--force")
	})
	restored, err := Restore(to.Dir, file, true)
	check(t, err)
	if got := visit(t, to); got != saved {
		t.Errorf("restored %s, want %s", got, saved)
	}
	if got := visit(t, Config{Dir: restored.Aside}); got != replaced {
		t.Errorf("set aside %s, want %s", got, replaced)
	}
}

func TestDatedBackupsKeepTheNewest(t *testing.T) {
	cfg, folder := Config{Dir: t.TempDir()}, t.TempDir()
	visit(t, cfg)
	check(t, os.WriteFile(filepath.Join(folder, "arcade-before-upgrade.backup"), nil, 0o600))
	for day := 1; day <= 4; day++ {
		_, err := BackupInto(cfg.Dir, folder, time.Date(2026, 1, day, 3, 0, 0, 0, time.UTC), 2)
		check(t, err)
	}
	got, err := fs.Glob(os.DirFS(folder), "*")
	check(t, err)
	if want := []string{"arcade-20260103T030000Z.backup", "arcade-20260104T030000Z.backup", "arcade-before-upgrade.backup"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestServersOnOneDatabaseTakeTheFirstFoldersKey(t *testing.T) {
	url, first, second := pgtest.URL(t), t.TempDir(), t.TempDir()
	want := visit(t, Config{Dir: first})
	visit(t, Config{Dir: second})
	for _, dir := range []string{first, second, ""} {
		if got := visit(t, Config{Dir: dir, DatabaseURL: url}); got != want {
			t.Errorf("%q: got %s, want %s", dir, got, want)
		}
	}
}

func TestMigrateLeavesItsSourceAlone(t *testing.T) {
	cfg := Config{Dir: t.TempDir(), DatabaseURL: pgtest.URL(t)}
	want := visit(t, Config{Dir: cfg.Dir}, "ann")
	visit(t, Config{DatabaseURL: cfg.DatabaseURL}) // a trial start, which made another key
	wantUnchanged(t, cfg.Dir, func() { check(t, Migrate(t.Context(), cfg, func(string, int, int) {})) })
	if got := visit(t, Config{DatabaseURL: cfg.DatabaseURL}); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
