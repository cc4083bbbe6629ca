package main

import (
	"fmt"
	"strings"
	"testing"

	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/testing/pgtest"
	"arcade.host/arcade/internal/testing/sshtest"
	"arcade.host/arcade/keys"
)

// onBothDatabases runs a test with the flags for SQLite, and again with those for PostgreSQL.
func onBothDatabases(t *testing.T, test func(t *testing.T, flags ...string)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { test(t) })
	t.Run("postgres", func(t *testing.T) { test(t, "--database", pgtest.URL(t)) })
}

type playerRecord struct {
	ID        int
	Keys      []store.Key
	Addresses []store.Address
	Sanctions []store.Sanction
	Chat      []store.ChatLine
}

func isMuted(t *testing.T, client *sshtest.Client) bool {
	return ask[struct{ Muted bool }](t, client, "export").Muted
}

func TestAbuseIsReportedAndRemoved(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, flags ...string) {
		s, admin, _ := startWithAdmin(t, flags...)
		troll, key := s.player("troll")
		mina, _ := s.player("mina")
		trollsChat, minasChat := openChat(troll), openChat(mina)
		trollsChat.Type("rude one\n")
		minasChat.WaitFor("rude one")
		trollsChat.Type("rude two\n")
		minasChat.WaitFor("rude two")
		table := startPlay(t, troll, "herochess versus").Last
		minasChat.Type("/report TROLL so rude\n")
		minasChat.WaitFor("Thank you")
		wantRefusal(t, mina, "report mina", "your own")

		wantSuccess(t, admin.Run("admin ban troll", ""), "ban troll")
		minasChat.WaitGone("rude")
		wantRefusal(t, mina, "play --json --join "+table.Code, "code")
		p := ask[playerRecord](t, admin, "admin player troll")
		if len(p.Keys) != 1 || p.Keys[0].Fingerprint != keys.Fingerprint(key.PublicKey()) || len(p.Addresses) != 1 || p.Addresses[0].Address != "127.0.0.1" ||
			len(p.Sanctions) != 1 || len(p.Chat) != 2 || !p.Chat[0].Hidden {
			t.Fatalf("the banned player is %+v", p)
		}

		wantFailureLine(t, admin.Run(fmt.Sprint("admin delete-chat 999 ", p.Chat[1].Number), ""), "Nothing was changed")
		wantSuccess(t, admin.Run(fmt.Sprint("admin delete-chat ", p.Chat[0].Number), ""), "delete-chat")
		wantSuccess(t, admin.Run("admin unban troll", ""), "unban")
		if text := minasChat.WaitFor("rude two"); strings.Contains(text, "rude one") {
			t.Errorf("a deleted line is back:\n%s", text)
		}
		wantSuccess(t, admin.Run("admin delete-chat --from troll", ""), "lines: 1")
		minasChat.WaitGone("rude")

		wantSuccess(t, admin.Run("admin delete troll --yes", ""), "delete troll")
		reports := ask[[]store.Report](t, admin, "admin reports")
		if got := fmt.Sprintln(len(reports), reports[0].By, reports[0].Name, reports[0].Chat, reports[0].Reason); got != "1 mina troll [rude one rude two] so rude\n" {
			t.Errorf("the reports are %s", got)
		}
		wantSuccess(t, admin.Run(fmt.Sprint("admin dismiss ", reports[0].Number), ""), "dismiss")
		wantSuccess(t, admin.Run("admin reports", ""), "no reports")

		wantSuccess(t, admin.Run("admin close chat", ""), "close chat")
		minasChat.Type("hello\n")
		minasChat.WaitFor("closed the chat")
	})
}

func TestSanctionsFollowTheKey(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, flags ...string) {
		s, admin, _ := startWithAdmin(t, flags...)
		troll, key := s.player("troll")
		wantSuccess(t, admin.Run("admin mute troll", ""), "mute")
		wantSuccess(t, admin.Run("admin rename troll nice", ""), "nice")
		wantRefusal(t, troll, "name troll", "locked")

		wantFailureLine(t, admin.Run("admin delete nice", ""), "--yes")
		wantSuccess(t, admin.Run("admin delete nice --yes", ""), "delete")
		troll = s.dial(key)
		name := ask[identity](t, troll, "name troll").Name
		if name == "troll" || !isMuted(t, troll) {
			t.Errorf("the key came back as %s, muted: %t", name, isMuted(t, troll))
		}
		wantSuccess(t, admin.Run("admin unlock-name "+name, ""), "unlock-name")
		wantSuccess(t, troll.Run("name reformed", ""), "reformed")

		other, _ := s.player("other")
		wantSuccess(t, troll.Run("signin --yes "+ask[struct{ Code string }](t, other, "code").Code, ""), "other")
		if !isMuted(t, other) {
			t.Error("the key lost its mute by moving to another account")
		}
		wantSuccess(t, admin.Run("admin unmute other", ""), "unmute")
		if isMuted(t, other) {
			t.Error("unmute left the key's mute")
		}

		wantSuccess(t, admin.Run("admin ban other --for 7d", ""), "for 7d")
		wantSuccess(t, admin.Run("admin delete other --yes", ""), "delete")
		wantRefusal(t, s.dial(key), "name again", "The ban ends at")
		wantSuccess(t, admin.Run("admin unban other", ""), "unban other")
		wantSuccess(t, s.dial(key).Run("name again", ""), "again")

		wantFailureLine(t, admin.Run("admin mute again --for soon", ""), "such as 30m")
		for _, command := range []string{"ban 192.0.2.1", "mute again", "ban again"} {
			wantSuccess(t, admin.Run("admin "+command+" --for 50ms", ""), "Done")
		}
		eventually(t, "the sanctions to end", func() bool { return len(ask[[]store.Sanction](t, admin, "admin sanctions")) == 0 })
		wantSuccess(t, s.dial(key).Run("whoami", ""), "again")
	})
}

func TestANameIsNeverTakenForAnAddress(t *testing.T) {
	t.Parallel()
	s, admin, _ := startWithAdmin(t)
	_, key := s.player("127.0.0.1")
	id := fmt.Sprint("id:", ask[playerRecord](t, admin, "admin player 127.0.0.1").ID)
	wantFailureLine(t, admin.Run("admin ban 127.0.0.1", ""), "Write "+id+" for the player, or 127.0.0.1/32 for the address")
	wantSuccess(t, admin.Run("admin ban "+id, ""), id)
	wantFailureLine(t, admin.Run("admin unban 127.0.0.1", ""), "both")
	wantRefusal(t, s.dial(key), "whoami", "account is banned")
	wantSuccess(t, s.dial(nil).Run("whoami", ""), "guest")
}

func TestInvitesAndClosedSignUps(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, flags ...string) {
		s, admin, _ := startWithAdmin(t, append(flags, "--members", writeFile(t, ""), "--contact", "jun@arcade.example")...)
		key := sshtest.NewKey(t)
		wantRefusal(t, s.dial(key), "whoami", "Contact: jun@arcade.example")
		invite := ask[struct{ Code, Command string }](t, admin, "admin invite for mina")
		user := "invite-" + strings.ToLower(invite.Code)
		if !strings.Contains(invite.Command, " invite-"+invite.Code+"@127.0.0.1") {
			t.Errorf("the command is %s", invite.Command)
		}
		wantRefusal(t, sshtest.DialAs(t, s.Addr, user, nil), "whoami", "needs an SSH key")
		wantRefusal(t, sshtest.DialAs(t, s.Addr, user, unsigned{key}), "whoami", "needs an SSH key")
		wantRefusal(t, sshtest.DialAs(t, s.Addr, user+"x", key), "whoami", "mistyped")
		stale := ask[struct{ Code string }](t, admin, "admin invite --for 1ns").Code
		wantRefusal(t, sshtest.DialAs(t, s.Addr, "invite-"+stale, key), "whoami", "expired")
		wantSuccess(t, sshtest.DialAs(t, s.Addr, user, key).Run("name mina", ""), "mina")
		wantRefusal(t, sshtest.DialAs(t, s.Addr, user, sshtest.NewKey(t)), "whoami", "used")

		wantSuccess(t, admin.Run("admin close sign-ups", ""), "close signups")
		wantRefusal(t, admin, "name owner", "no new players")
		playing := startPlay(t, s.dial(key), "inbetween")
		wantSuccess(t, admin.Run("admin open signups", ""), "open signups")
		wantSuccess(t, admin.Run("name owner", ""), "owner")

		wantSuccess(t, admin.Run("admin invites", ""), "used by mina")
		wantSuccess(t, admin.Run("admin uninvite 1", ""), "uninvite")
		wantThrownOut(t, playing, "members")
	})
}

func TestAnInviteFromTheShellHasThePublicAddress(t *testing.T) {
	t.Parallel()
	data := start(t).Data
	wantAll(t, cli(t, "admin", "invite", "--data", data).Out, "ssh -p 23234 invite-")
	invite := arcadeCommand(t, "admin", "invite", "--data", data)
	invite.Env = append(invite.Env, "ARCADE_LISTEN=:23234", "ARCADE_PUBLIC_ADDRESS=arcade.example:2222")
	wantAll(t, runToEnd(t, invite).Out, "ssh -p 2222 invite-", "@arcade.example\n")
}

func TestAKickOrABanEndsEverySessionOfTheAccount(t *testing.T) {
	t.Parallel()
	s, admin, _ := startWithAdmin(t)
	mina, _ := s.player("mina")
	byCode := s.dial(nil)
	wantSuccess(t, byCode.Run("signin "+ask[struct{ Code string }](t, mina, "code").Code, ""), "mina")
	for _, c := range [][2]string{{"kick", "disconnected"}, {"ban", "banned"}} {
		first, second := startPlay(t, mina, "inbetween classic"), startPlay(t, byCode, "inbetween classic")
		wantSuccess(t, admin.Run("admin "+c[0]+" mina", ""), "Done")
		wantThrownOut(t, first, c[1])
		wantThrownOut(t, second, c[1])
	}
	wantRefusal(t, byCode, "play inbetween classic --json", "banned")
	isIn := func() bool { return strings.Contains(admin.Run("admin who", "").Out, "mina") }
	eventually(t, "the banned player to be off the list of who is in", func() bool { return !isIn() })
	wantSuccess(t, admin.Run("admin unban mina", ""), "Done")
	wantSuccess(t, mina.Run("whoami", ""), "mina")
	eventually(t, "the player to be back on it", isIn)
}

func TestASessionLosesAnAccountThatItsKeyOrCodeHasLeft(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, key := s.player("mina")
	jun, _ := s.player("jun")
	code := ask[struct{ Code string }](t, jun, "code").Code
	playing := startPlay(t, mina, "inbetween classic")
	wantSuccess(t, s.dial(key).Run("signin --yes "+code, ""), "jun")
	wantThrownOut(t, playing, "left the account")

	thief, owner := s.dial(nil), s.dial(nil)
	wantSuccess(t, thief.Run("signin "+code, ""), "jun")
	wantSuccess(t, owner.Run("signin "+code, ""), "jun")
	playing = startPlay(t, thief, "inbetween classic")
	wantSuccess(t, owner.Run("code", ""), "code")
	wantThrownOut(t, playing, "replaced")
	wantRefusal(t, thief, "whoami", "replaced")
	wantSuccess(t, owner.Run("whoami", ""), "jun")
}
