package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/internal/testing/sshtest"
)

func writeFile(t *testing.T, text string) (path string) {
	path = filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func keyLine(key gossh.Signer) string { return string(gossh.MarshalAuthorizedKey(key.PublicKey())) }

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("there is no %q in\n%s", part, text)
		}
	}
}

func TestAnArcadeCarriesItsOwnersName(t *testing.T) {
	t.Parallel()
	rules := writeFile(t, "\ufeff1. Be <kind>.\r\n2. 도배 금지\x07\r\n\r\n\r\n\r\nHave fun.\r\n")
	s, admin, _ := startWithAdmin(t, "--name", "Jun & Co", "--rules", rules, "--contact", "jun@arcade.example", "--http", "127.0.0.1:0")
	mina, key := s.player("mina")
	if r := mina.Run("rules", ""); r.Out != "1. Be <kind>.\n2. 도배 금지\n\nHave fun.\n\njun@arcade.example\n" {
		t.Errorf("the rules are %+v", r)
	}
	site := "http://" + webLine.FindStringSubmatch(s.Log())[1]
	wantAll(t, webGet(t, site), "· Jun &amp; Co</title>", ">Jun &amp; Co</h1>", `href="/rules"`)
	wantAll(t, webGet(t, site+"/rules"), "Be &lt;kind&gt;.", "jun@arcade.example")
	wantSuccess(t, mina.Run("share "+solveFirstLevel(t, mina, "starter/1").Match, ""), "Jun & Co")

	message := strings.Repeat("so ", 65) + "there"
	wantSuccess(t, admin.Run("admin motd "+message, ""), "Done")
	lobby := mina.Open("")
	wantAll(t, lobby.WaitFor("so there"), "Jun & Co")
	lobby.Press("up", "up") // around the end of the menu
	lobby.ClickOn("House rules")
	lobby.WaitUntil("the rules", func(text string) bool {
		return strings.Contains(text, "도배 금지") && strings.Contains(text, "jun@")
	})

	wantSuccess(t, admin.Run("admin ban mina", ""), "ban")
	wantRefusal(t, s.dial(key), "whoami", "Contact: jun@arcade.example")
}

func TestGamesThatAreLeftOutKeepTheirData(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, key := s.player("mina")
	solveFirstLevel(t, mina, "starter/1")
	left := placeLeastBet(t, mina)

	s.flags = []string{"--games", "Bingo, dance"}
	s.Restart()
	mina = s.dial(key)
	if offered := ask[struct{ Games []struct{ ID string } }](t, mina, "help").Games; len(offered) != 2 || offered[0].ID != "bingo" || offered[1].ID != "dance" {
		t.Errorf("the games are %v", offered)
	}
	wantRefusal(t, mina, "play inbetween --json", "no game named inbetween")
	if text := mina.Open("").WaitFor("Bingo"); strings.Contains(text, "In-Between") {
		t.Errorf("the lobby shows a game that is left out:\n%s", text)
	}

	s.flags = nil
	s.Restart()
	mina = s.dial(key)
	if back := startPlay(t, mina, "inbetween").Last; back.Match != left.Match || len(ask[[]scoreLine](t, mina, "scores pushpush --level starter/1 --bots")) != 1 {
		t.Errorf("came back to %+v, or to no score", back)
	}
}

func TestARestoredPrivateArcadeSaysThatItIsOpen(t *testing.T) {
	t.Parallel()
	first, late := sshtest.NewKey(t), sshtest.NewKey(t)
	members := writeFile(t, keyLine(first))
	s, _, _ := startWithAdmin(t, "--members", members)
	if err := os.WriteFile(members, []byte(keyLine(first)+keyLine(late)), 0o600); err != nil {
		t.Fatal(err)
	}
	backup, data := filepath.Join(t.TempDir(), "backup"), t.TempDir()
	mustSucceed(t, cli(t, "backup", backup, "--data", s.Data))
	s.Stop()
	if err := os.Chmod(data, 0o755); err != nil {
		t.Fatal(err)
	}
	restored := filepath.Join(data, "members.restored")
	wantAll(t, cli(t, "restore", backup, "--data", data).Out, "--members "+restored, "--admins ")

	s = start(t, "--data", data, "--admins", writeFile(t, "# as a new package has it\n"))
	wantAll(t, s.Log(), "level=ERROR", "OPEN TO EVERYONE", "had admins")
	wantAll(t, s.Out(), "OPEN TO EVERYONE")
	if mode := must(os.Stat(data)).Mode().Perm(); mode != 0o700 {
		t.Errorf("the data folder's mode is %o", mode)
	}
	for _, flags := range [][]string{{"--members", restored}, nil} {
		logged := len(s.Log())
		s.flags = append([]string{"--data", data}, flags...)
		s.Restart()
		if strings.Contains(s.Log()[logged:], "OPEN") {
			t.Errorf("with %v there is still a warning", flags)
		}
		wantSuccess(t, s.dial(late).Run("whoami", ""), "no account")
		mustSucceed(t, cli(t, "admin", "forget-lists", "--data", data))
	}
}

func TestSettingsAreCheckedBesideARunningServer(t *testing.T) {
	t.Parallel()
	s := start(t, "--metrics", "127.0.0.1:0")
	wantSuccess(t, cli(t, "check-config", "--data", s.Data, "--listen", s.Addr), "good")
	for flag, saying := range map[string]string{
		"--games=bingo,tetris":                    `no game "tetris"`,
		"--name=" + strings.Repeat("가", 17):       "34 cells wide",
		"--rules=" + s.Data + "/missing":          "--rules",
		"--log-level=loud":                        "debug, info",
		"--log-format=xml":                        "text or json",
		"--http=8080":                             "--http",
		"--data=" + writeFile(t, "") + "/too/far": "data folder",
	} {
		wantFailureLine(t, cli(t, "check-config", flag), saying)
	}
	wantSuccess(t, cli(t, "--version"), cli(t, "version").Out)
	wantSuccess(t, cli(t, "health", "--listen", s.Addr, "--metrics", metricsLine.FindStringSubmatch(s.Log())[1]), "ok")
	s.Stop()
	wantFailureLine(t, cli(t, "health", "--listen", s.Addr), "refused")
}
