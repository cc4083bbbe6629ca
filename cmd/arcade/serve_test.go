package main

import (
	"database/sql"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/internal/testing/sshtest"
	"arcade.host/arcade/keys"
)

func TestTheHostKeyAndAccountsLast(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, key := s.player("mina")
	fingerprint := keys.Fingerprint(mina.HostKey)
	_, port, _ := strings.Cut(s.Addr, ":")
	if out := s.Out(); !strings.Contains(out, "ssh -p "+port+" 127.0.0.1\n") || !strings.Contains(out, fingerprint) {
		t.Errorf("the start-up text lacks the command or the fingerprint:\n%s", out)
	}
	match := startPlay(t, mina, "dance classic").Last.Match
	s.Restart()
	mina = sshtest.DialAs(t, s.Addr, "someone-else", key)
	if got := keys.Fingerprint(mina.HostKey); got != fingerprint {
		t.Errorf("the host key changed to %s", got)
	}
	if me := ask[identity](t, mina, "whoami"); me != (identity{Name: "mina", Bankroll: 10_000}) {
		t.Errorf("whoami = %+v", me)
	}
	if got := startPlay(t, mina, "dance classic").Last.Match; got != match {
		t.Errorf("resumed %s, want %s", got, match)
	}
}

// folderContents is every file under a folder, to compare before and after.
func folderContents(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	if err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		var content []byte
		if err == nil && !entry.IsDir() {
			content, err = os.ReadFile(path)
		}
		files[path] = string(content)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return files
}

func TestABadStartIsOneLineAndChangesNothing(t *testing.T) {
	t.Parallel()
	running, newer := start(t), start(t)
	newer.Stop()
	db, err := sql.Open("sqlite", filepath.Join(newer.Data, "arcade.db"))
	if err == nil {
		_, err = db.Exec(`INSERT INTO schema_versions (version_id, is_applied) VALUES (9999, 1)`)
	}
	dir := filepath.Dir(newer.Data)
	file := filepath.Join(dir, "file")
	if err := errors.Join(err, db.Close(), os.WriteFile(file, []byte("no key\n"), 0o600)); err != nil {
		t.Fatal(err)
	}
	before := folderContents(t, dir)

	for _, c := range []struct{ arg, variable, want string }{
		{arg: "--listen=" + running.Addr, want: "address already in use"},
		{arg: "--data=" + filepath.Join(file, "data"), want: "data folder"},
		{arg: "--data=" + newer.Data, want: "newer"},
		{arg: "--data=" + running.Data, want: "a server is running"},
		{arg: "--members=" + file, want: "--members"},
		{arg: "--max-per-pi=3", want: "--max-per-pi"},
		{arg: "--max-connections=-1", want: "--max-connections"},
		{arg: "--idle=-1s", want: "--idle"},
		{arg: "--proxy-protocol=everyone", want: "everyone"},
		{arg: "--public-address=ssh://arcade.example", want: "--public-address"},
		{arg: "--public-address=arcade.example:", want: "--public-address"},
		{arg: "--public-address=arcade.example:222222", want: "--public-address"},
		{arg: "--public-address=[::1]", want: "--public-address"},
		{arg: "sevre", want: "sevre"},
		{variable: "ARCADE_MEMBRES=keys", want: "ARCADE_MEMBRES"},
		{variable: "ARCADE_NO_CHAT=yes", want: "ARCADE_NO_CHAT: write true or false"},
		{variable: "ARCADE_IDLE=soon", want: "ARCADE_IDLE"},
		{variable: "ARCADE_ADMINS=" + filepath.Join(dir, "missing"), want: "--admins"},
	} {
		cmd := arcadeCommand(t, append([]string{"--listen=127.0.0.1:0", "--data=" + filepath.Join(dir, "new")}, strings.Fields(c.arg)...)...)
		cmd.Env = append(cmd.Env, strings.Fields(c.variable)...)
		if r := runToEnd(t, cmd); r.Code != 1 || r.Out != "" || strings.Count(r.Err, "\n") != 1 || !strings.Contains(r.Err, c.want) {
			t.Errorf("%s%s: %+v, want one line with %q", c.arg, c.variable, r, c.want)
		}
		if !maps.Equal(before, folderContents(t, dir)) {
			t.Fatalf("%s%s changed the data", c.arg, c.variable)
		}
	}
}

// unsigned shows a public key and cannot sign with it.
type unsigned struct{ gossh.Signer }

func (unsigned) Sign(io.Reader, []byte) (*gossh.Signature, error) { return nil, errors.New("locked") }

func TestAKeyThatIsOnlyOfferedGivesAGuest(t *testing.T) {
	t.Parallel()
	s := start(t)
	_, key := s.player("mina")
	impostor := sshtest.DialAs(t, s.Addr, "mina", unsigned{key})
	startPlay(t, impostor, "inbetween").Move("bet 1000")
	if me := ask[identity](t, impostor, "whoami"); !me.Guest || me.Name == "mina" || me.Bankroll == 10_000 {
		t.Errorf("the impostor's sessions should share one guest who has bet, but are %+v", me)
	}
	if me := ask[identity](t, s.dial(key), "whoami"); me.Bankroll != 10_000 {
		t.Errorf("mina is now %+v", me)
	}
}

func TestOnlyMembersGetIn(t *testing.T) {
	t.Parallel()
	member, file := sshtest.NewKey(t), filepath.Join(t.TempDir(), "members")
	if err := os.WriteFile(file, gossh.MarshalAuthorizedKey(member.PublicKey()), 0o600); err != nil {
		t.Fatal(err)
	}
	s := start(t, "--members", file, "--http", "127.0.0.1:0")
	if !strings.Contains(s.Log(), "--members does not cover the web site") {
		t.Error("the operator was not warned that the site is public")
	}
	ask[identity](t, s.dial(member), "name mina")
	for _, key := range []gossh.Signer{nil, sshtest.NewKey(t), unsigned{member}} {
		wantRefusal(t, s.dial(key), "whoami", "members")
		s.dial(key).Open("").WaitFor("members")
	}
}

func TestSIGTERMTellsEveryoneAndSaves(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, key := s.player("mina")
	screen := mina.Open("")
	screen.WaitFor("Hero Chess")
	guest := startPlay(t, s.dial(nil), "inbetween")
	music := s.dial(nil).Start("music") // and nobody reads it
	if _, err := music.Read(make([]byte, 1)); err != nil {
		t.Fatal(err)
	}
	walker := startPlay(t, mina, "pushpush --level starter/1")
	walker.Move("u")
	shown := walker.Move("l") // a light move, which is written behind

	began := time.Now()
	s.Stop()
	t.Logf("stopping took %v", time.Since(began))
	screen.WaitFor("closing")
	if screen.Wait(); !screen.Restored() {
		t.Error("the terminal was not restored")
	}
	if told := walker.Err(); !strings.Contains(told, "closing") || walker.Wait() != 1 {
		t.Errorf("the program was told %q", told)
	}

	s.Restart()
	mina = s.dial(key)
	if back := startPlay(t, mina, "pushpush --level starter/1").Last; back.Seq != shown.Seq || string(back.View) != string(shown.View) {
		t.Errorf("came back to %s, want %s", back.View, shown.View)
	}
	wantRefusal(t, mina, "replay --json "+guest.Last.Match, "no such match")
}

func TestLogsHoldNamesButNoCodesAndNothingElseThatClientsWrote(t *testing.T) {
	t.Parallel()
	const typed = "zqzqzq"
	s := start(t)
	mina := sshtest.DialAs(t, s.Addr, typed+"\nlevel=ERROR", sshtest.NewKey(t))
	ask[identity](t, mina, "name mina")
	code := ask[struct{ Code string }](t, mina, "code").Code
	table := startPlay(t, mina, "herochess versus --private")
	for _, command := range []string{typed, "signin " + code, "signin " + typed, "play --join " + table.Last.Code, "scores --" + typed, "packs add bingo " + typed, "'" + typed} {
		s.dial(sshtest.NewKey(t)).Run(command, typed+"\n", sshtest.Env("LANG", typed))
	}
	mina.Open("watch "+typed+"x", sshtest.Term(typed)).Wait()
	s.Stop()
	if !strings.Contains(s.Log(), " player=mina ") {
		t.Error("the log does not name the player")
	}
	for line := range strings.Lines(s.Log()) {
		if !strings.HasPrefix(line, "time=") || strings.Contains(line, "level=ERROR") ||
			strings.Contains(line, typed) || strings.Contains(line, code) || strings.Contains(line, table.Last.Code) {
			t.Errorf("the log has %s", line)
		}
	}
}

func TestIdleProgramsAndStreamsAreSentAway(t *testing.T) {
	t.Parallel()
	mina, _ := start(t, "--idle", "200ms").player("mina")
	if p := startPlay(t, mina, "inbetween"); !strings.Contains(p.Err(), "too long") || p.Wait() != 1 {
		t.Errorf("play said %q", p.Err())
	}
	if r := mina.Run("music", ""); !strings.HasPrefix(r.Out, "RIFF") || !strings.Contains(r.Err, "has ended") {
		t.Errorf("music said %q", r.Err)
	}
}
