package main

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arcade.host/arcade/internal/testing/pgtest"
	"arcade.host/arcade/internal/testing/sshtest"
	"arcade.host/arcade/keys"
)

// placeLeastBet bets once in a player's match of In-Between, and leaves it unfinished.
func placeLeastBet(t *testing.T, client *sshtest.Client) playObject {
	p := startPlay(t, client, "inbetween")
	defer p.Close()
	return p.Move(p.Last.Moves[0])
}

// wantSameArcade checks that a second connection meets the same host and money, and the match as it was left.
func wantSameArcade(t *testing.T, before, after *sshtest.Client, was identity, left playObject) {
	t.Helper()
	if keys.Fingerprint(before.HostKey) != keys.Fingerprint(after.HostKey) {
		t.Error("the host key differs")
	}
	if is := ask[identity](t, after, "whoami"); is != was {
		t.Errorf("%+v became %+v", was, is)
	}
	if resumed := placeLeastBet(t, after); resumed.Match != left.Match || resumed.Seq != left.Seq+1 {
		t.Errorf("went on to %s at %d, from %s at %d", resumed.Match, resumed.Seq, left.Match, left.Seq)
	}
}

func TestABackupTakenWhileServingComesBack(t *testing.T) {
	t.Parallel()
	s, folder := start(t), t.TempDir()
	mina, key := s.player("mina")
	left := placeLeastBet(t, mina)
	was := ask[identity](t, mina, "whoami")
	saved := cli(t, "backup", folder, "--keep", "7", "--data", s.Data)
	wantSuccess(t, saved, "Saved "+folder)
	file := strings.TrimSpace(strings.TrimPrefix(saved.Out, "Saved "))
	placeLeastBet(t, mina)

	wantFailureLine(t, cli(t, "restore", file, "--force", "--data", s.Data), "a server is running")
	s.Kill() // which leaves a write-ahead log behind
	wantSuccess(t, cli(t, "restore", file, "--force", "--data", s.Data), "The old data is in")
	s.Restart()
	wantSameArcade(t, mina, s.dial(key), was, left)
}

func TestCommandsMakeNoArcadeInAMistypedFolder(t *testing.T) {
	t.Parallel()
	typo := filepath.Join(t.TempDir(), "typo")
	for _, args := range [][]string{{"admin", "who"}, {"check"}, {"backup", typo + ".backup"}} {
		wantFailureLine(t, cli(t, append(args, "--data", typo)...), "no arcade in")
	}
	wantFailureLine(t, cli(t, "restore", typo+".backup", "--data", typo), "cannot read")
	wantFailureLine(t, cli(t, "backup", typo, "--database", "postgres://127.0.0.1/arcade"), "pg_dump")
	if made, _ := os.ReadDir(filepath.Dir(typo)); len(made) > 0 {
		t.Errorf("made %v", made)
	}
}

func TestCheckNamesEachFault(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, _ := s.player("mina")
	match := placeLeastBet(t, mina).Match
	wantSuccess(t, cli(t, "check", "--data", s.Data), "accounts: 1, matches: 1, faults: 0")
	s.Stop()

	db, err := sql.Open("sqlite", filepath.Join(s.Data, "arcade.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Exec(`UPDATE accounts SET bankroll = bankroll + 1; UPDATE moves SET move = 'cheat'; INSERT INTO account_keys VALUES ('stray', 99, 0)`); err != nil {
		t.Fatal(err)
	}
	r := cli(t, "check", "--data", s.Data)
	for _, fault := range []string{"mina (id:1): the bankroll", "match " + match, "account_keys"} {
		if r.Code == 0 || !strings.Contains(r.Out, fault) || !strings.Contains(r.Err, "faults: 3") {
			t.Errorf("got %+v, want a failure with %q", r, fault)
		}
	}
}

func TestMigrateCarriesAnArcadeToPostgres(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	s := start(t)
	mina, key := s.player("mina")
	left := placeLeastBet(t, mina)
	was := ask[identity](t, mina, "whoami")
	wantFailureLine(t, cli(t, "migrate", "--data", s.Data, "--database", url), "a server is running")
	s.Stop()
	wantSuccess(t, cli(t, "migrate", "--data", s.Data, "--database", url), "ledgers agree")

	moved := start(t, "--database", url)
	wantSameArcade(t, mina, moved.dial(key), was, left)
	moved.player("jun")
	wantSuccess(t, cli(t, "check", "--database", url), "accounts: 2, matches: 1, faults: 0")
}
