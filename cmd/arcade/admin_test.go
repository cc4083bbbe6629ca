package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/testing/sshtest"
	"arcade.host/arcade/keys"
)

// startWithAdmin runs a server, and connects with a key that is in its --admins.
func startWithAdmin(t *testing.T, flags ...string) (s *testServer, admin *sshtest.Client, fingerprint string) {
	key, file := sshtest.NewKey(t), filepath.Join(t.TempDir(), "admins")
	if err := os.WriteFile(file, gossh.MarshalAuthorizedKey(key.PublicKey()), 0o600); err != nil {
		t.Fatal(err)
	}
	s = start(t, append(flags, "--admins", file)...)
	return s, s.dial(key), keys.Fingerprint(key.PublicKey())
}

func wantSuccess(t testing.TB, r sshtest.Result, saying string) {
	t.Helper()
	if r.Code != 0 || !strings.Contains(r.Out, saying) {
		t.Fatalf("got %+v, want success with %q", r, saying)
	}
}

func wantFailureLine(t testing.TB, r sshtest.Result, saying string) {
	t.Helper()
	if r.Code == 0 || !strings.Contains(r.Err, saying) || strings.Count(r.Err, "\n") != 1 {
		t.Errorf("got %+v, want a failure in one line with %q", r, saying)
	}
}

func wantThrownOut(t *testing.T, p *playClient, saying string) {
	t.Helper()
	if told := p.Err(); !strings.Contains(told, saying) || p.Wait() == 0 {
		t.Errorf("was told %q, want %q", told, saying)
	}
}

type whoLine struct {
	Name, Address, Game string
	Guest               bool
}

func waitForVisitor(t *testing.T, admin *sshtest.Client, wanted func(whoLine) bool) whoLine {
	t.Helper()
	var who []whoLine
	eventually(t, "a visitor to be listed", func() bool {
		who = ask[[]whoLine](t, admin, "admin who")
		return slices.ContainsFunc(who, wanted)
	})
	return who[slices.IndexFunc(who, wanted)]
}

func TestAdminsThrowPeopleOut(t *testing.T) {
	t.Parallel()
	s, admin, fingerprint := startWithAdmin(t)
	mina, key := s.player("mina")
	wantFailureLine(t, mina.Run("admin who", ""), "admins")
	wantFailureLine(t, s.dial(nil).Run("admin who", ""), "admins")

	playing := startPlay(t, mina, "inbetween")
	waitForVisitor(t, admin, func(w whoLine) bool { return w == whoLine{Name: "mina", Address: "127.0.0.1", Game: "inbetween"} })
	wantSuccess(t, admin.Run("admin kick MINA", ""), "kick mina")
	wantThrownOut(t, playing, "disconnected")

	guest := startPlay(t, s.dial(nil), "inbetween")
	name := waitForVisitor(t, admin, func(w whoLine) bool { return w.Guest && w.Game != "" }).Name
	wantFailureLine(t, admin.Run("admin ban "+name, ""), "is a guest")
	wantFailureLine(t, admin.Run("admin rename "+name+" somebody", ""), "is a guest")
	wantSuccess(t, admin.Run("admin kick "+name, ""), name)
	wantThrownOut(t, guest, "disconnected")

	playing = startPlay(t, s.dial(key), "inbetween")
	wantSuccess(t, cli(t, "admin", "--data", s.Data, "ban", "mina", "rude", "words"), "rude words")
	wantThrownOut(t, playing, "banned")
	wantFailureLine(t, s.dial(key).Run("whoami", ""), "banned")
	if bans := ask[[]store.Sanction](t, admin, "admin bans"); len(bans) != 1 || bans[0].Player != "mina" || bans[0].Reason != "rude words" {
		t.Errorf("the bans are %+v", bans)
	}
	wantSuccess(t, admin.Run("admin unban mina", ""), "unban")

	playing = startPlay(t, s.dial(key), "inbetween")
	admin.Run("admin ban 127.0.0.9/24", "") // the admin is thrown out too, perhaps before the answer
	wantThrownOut(t, playing, "address is banned")
	wantFailureLine(t, s.dial(nil).Run("whoami", ""), "address is banned")
	wantSuccess(t, cli(t, "admin", "unban", "127.0.0.0/24", "--data", s.Data), "unban")
	eventually(t, "the ban to be lifted", func() bool { return s.dial(key).Run("whoami", "").Code == 0 })

	trail := ask[[]store.Act](t, admin, "admin audit")
	if len(trail) != 6 || !strings.HasPrefix(trail[0].Admin, "shell:") || trail[1].Admin != fingerprint || trail[1].Action != "ban 127.0.0.0/24" {
		t.Errorf("the audit trail is %+v", trail)
	}
}

func TestAdminsChangeWhatOthersSee(t *testing.T) {
	t.Parallel()
	s, admin, _ := startWithAdmin(t)
	mina, _ := s.player("mina")
	jun, _ := s.player("jun")
	lobby := mina.Open("")
	lobby.WaitFor("online")
	wantSuccess(t, admin.Run("admin motd \"Closing\x1b at  noon\"", ""), "Closing at noon")
	lobby.WaitFor("Closing at noon")
	wantSuccess(t, admin.Run("admin motd --clear", ""), "motd")
	lobby.WaitGone("Closing at noon")

	lobby.Type("t")
	lobby.WaitFor("send")
	lobby.Type("buy gold\n")
	lobby.WaitFor("mina: buy gold")
	wantSuccess(t, admin.Run("admin rename mina 미나", ""), "미나")
	lobby.WaitFor("미나: buy gold")
	wantSuccess(t, admin.Run("admin mute 미나", ""), "mute")
	lobby.WaitGone("buy gold")
	wantSuccess(t, admin.Run("admin unmute 미나", ""), "unmute")
	lobby.WaitFor("buy gold")

	betting := startPlay(t, jun, "inbetween")
	betting.Move(betting.Last.Moves[0])
	wantSuccess(t, admin.Run("admin scores jun", ""), "bankroll")
	wantSuccess(t, admin.Run("admin remove-score jun bankroll", ""), "bankroll")
	if lines := ask[[]scoreLine](t, jun, "scores inbetween --bots"); len(lines) != 0 {
		t.Errorf("the board still has %+v", lines)
	}

	const level = "#####\n#@$.#\n#####\n"
	wantSuccess(t, jun.Run("packs add pushpush juns", level), "")
	wantFailureLine(t, mina.Run("packs show pushpush juns", ""), "no pack")
	wantSuccess(t, admin.Run("admin publish pushpush juns --from jun", ""), "from jun")
	wantSuccess(t, admin.Run("admin publish pushpush piped", level), "piped")
	wantSuccess(t, mina.Run("packs show pushpush juns", ""), "#@$.#")
	wantSuccess(t, mina.Run("packs show pushpush piped", ""), "#@$.#")
	wantSuccess(t, admin.Run("admin unpublish pushpush JUNS", ""), "juns")
	wantFailureLine(t, mina.Run("packs show pushpush juns", ""), "no pack")

	before := len(ask[[]store.Act](t, admin, "admin audit"))
	for command, saying := range map[string]string{
		"frobnicate":                         "no admin command",
		"kick":                               "Usage",
		"kick nobody":                        "no player",
		"kick id:999":                        "No player",
		"who --data /tmp":                    "unknown flag",
		"audit --limit -1":                   "--limit",
		"who --limit 0":                      "--limit",
		"ban 10.0.0.0/99":                    "not a network",
		"ban 0.0.0.0/0":                      "not a network",
		"unban jun":                          "not in the list",
		"unban 2001:db8::1":                  "2001:db8::/64 is not",
		"rename jun 미나":                      "taken",
		"remove-score jun bankroll":          "no line",
		"publish pushpush piped --from jun":  "no pack of their own",
		"publish inbetween x":                "no packs",
		"publish herochess x":                "no uploads",
		"unpublish pushpush juns":            "No pack",
		"motd " + strings.Repeat("long", 51): "the most is 200",
	} {
		wantFailureLine(t, admin.Run("admin "+command, ""), saying)
	}
	if after := len(ask[[]store.Act](t, admin, "admin audit")); after != before {
		t.Errorf("refusals left %d lines in the audit trail", after-before)
	}
}

func TestOnlyAdminsAreToldOfAdmin(t *testing.T) {
	t.Parallel()
	s, admin, _ := startWithAdmin(t)
	wantSuccess(t, admin.Run("help", ""), "admin COMMAND")
	wantSuccess(t, admin.Run("help admin", ""), "remove-score")
	wantSuccess(t, admin.Run("help admin ban", ""), "PLAYER|NETWORK")
	wantSuccess(t, cli(t, "admin", "help", "ban"), "PLAYER|NETWORK")
	wantSuccess(t, cli(t, "admin", "help", "nothing"), "remove-score")
	if r := admin.Run("admin kick", ""); r.Code != 2 {
		t.Errorf("a malformed command line: %+v", r)
	}
	mina, _ := s.player("mina")
	if r := mina.Run("help", ""); r.Code != 0 || strings.Contains(r.Out, "admin") {
		t.Errorf("a player's help: %+v", r)
	}
	wantRefusal(t, mina, "help admin", "admins")
}
