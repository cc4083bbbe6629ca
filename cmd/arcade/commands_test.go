package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/internal/testing/sshtest"
	"arcade.host/arcade/keys"
)

// wantRefusal runs a command that must fail, with a reason on stderr and nothing on stdout.
func wantRefusal(t testing.TB, client *sshtest.Client, command, saying string) {
	t.Helper()
	if r := client.Run(command, ""); r.Code <= 0 || r.Out != "" || !strings.Contains(r.Err, saying) {
		t.Errorf("%s: %+v, want a refusal with %q", command, r, saying)
	}
}

func TestReadingAndRefusalsMakeNoAccount(t *testing.T) {
	t.Parallel()
	client := start(t).dial(sshtest.NewKey(t))
	for command, want := range map[string]string{
		"": "ssh -t", "help": "packs add", "help packs add": "GAME NAME", "play --help": "--cpu", "help --json": `"playable":false`,
		"whoami": "no account", "scores": "Hero Chess", "scores dance --json": "[]\n", "scores pushpush moves --json": "[]\n",
		"help packs": "packs remove", "packs --help": "packs add", "help join": "join CODE", "scores --period week": "Dance Dance",
		"packs list": "starter", "packs show pushpush starter": "#####", "packs list inbetween --json": "[]\n",
	} {
		if r := client.Run(command, ""); r.Code != 0 || r.Err != "" || !strings.Contains(r.Out, want) {
			t.Errorf("%q: %+v, want %q", command, r, want)
		}
	}
	for command, want := range map[string]string{
		"uname -a": "not a shell", "scp -t /tmp": "not a shell", "\x1b[2Jboo": `"[2Jboo"`,
		"dance": "ssh -t", "join abc": "ssh -t", "replay abc": "--cast", "replay abc --json --cast": "Usage", "replay abc --json": "no such match",
		"whoami now": "Usage", "whoami --jsno": "jsno", "name": "Usage", "name admin": "reserved", "packs": "packs add", "export": "no account",
		"scores chess2": "inbetween", "scores dance best": "classic, beat, daily", "scores dance --limit 0": "--limit", "scores dance --limit x": "--limit",
		"scores dance --period": "needs a value", "scores dance --period year": "week", "scores dance daily --day 31/1": "--day",
		"scores herochess --cpu best": "easy", "scores bingo --cpu easy": "takes no --cpu", "scores pushpush --level starter/99": "starter/1 to starter/20",
		"play": "Usage", "play dance beat": "real time", "play dance tango": "classic", "play dance --size 3": "takes no --size",
		"play bingo --size 9": "3, 4, 5", "play pushpush --level 3": "PACK/N", "play --join a --new": "--join",
		"play herochess versus --join=": "needs a value", "scores --day 2030-01-31 --cpu easy": "takes no",
		"play pushpush --level starter/1 --pack classic": "different packs", "scores pushpush --level starter/1 --pack classic": "different packs",
		"packs remove bingo fruit": "no pack of your own", "signin 1234": "opens no account", "admin who": "admin",
	} {
		wantRefusal(t, client, command, want)
	}
	if r := client.Run("music", "", sshtest.Size(80, 24)); r.Code == 0 || !strings.Contains(r.Err, "| aplay") {
		t.Errorf("music on a terminal: %+v", r)
	}
	if r := client.Run("uname", "", sshtest.Env("LANG", "ko_KR.UTF-8")); !strings.Contains(r.Err, "오락실") {
		t.Errorf("in Korean: %+v", r)
	}
	if got := client.Run("whoami --json", "").Out; got != `{"name":"","guest":false,"bankroll":10000}`+"\n" {
		t.Errorf("whoami = %s", got)
	}
}

func TestEachLineGetsOneAnswer(t *testing.T) {
	t.Parallel()
	mina, _ := start(t).player("mina")
	script := []struct {
		line, refusal string
		seq           int
	}{
		{"\ufefffold\r\n", "", 1}, {"\n", "no move", 1}, {"@0 fold\n", "moved on", 1}, {"@7 fold\n", "moved on", 1}, {"@-1 fold\n", "@SEQ", 1},
		{"@1\n", "no move", 1}, {"fo\x1bld\n", "control", 1}, {"\xff\n", "UTF-8", 1}, {strings.Repeat("x", 1<<20) + "\n", "65,536 bytes", 1},
		{"dance\n", "move", 1}, {" @1\tfold \n", "", 2}, {"fold", "", 3},
	}
	var input strings.Builder
	for _, step := range script {
		input.WriteString(step.line)
	}
	r := mina.Run("play inbetween --json", input.String())
	answers := slices.Collect(strings.Lines(r.Out))
	if r.Code != 0 || len(answers) != 1+len(script) {
		t.Fatalf("%+v", r)
	}
	for i, step := range script {
		if got := decode[playObject](t, answers[1+i]); got.Seq != step.seq || !strings.Contains(got.Error, step.refusal) || (got.Error == "") != (step.refusal == "") {
			t.Errorf("%.20q got %s", step.line, answers[1+i])
		}
	}

	// Another terminal coming and going is no change of the match. Its move is.
	p := startPlay(t, mina, "inbetween")
	mina.Run("play inbetween", "")
	mina.Run("play inbetween", "fold\n")
	if got := p.Next(); got.Seq != 4 {
		t.Errorf("after another's move came %+v", got)
	}
	wantRefusal(t, mina, "play inbetween pot", "--new")
	if fresh := startPlay(t, mina, "inbetween pot --new").Last; fresh.Mode != "pot" || !p.Next().Over || p.Wait() != 0 {
		t.Errorf("--new gave %+v, and left the old match at %+v", fresh, p.Last)
	}
}

func solveFirstLevel(t *testing.T, client *sshtest.Client, level string) playObject {
	t.Helper()
	p := startPlay(t, client, "pushpush --level "+level)
	defer p.Close()
	for !p.Last.Over {
		p.Move("r")
	}
	return p.Last
}

func TestScoresOfSplitBoards(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, _ := s.player("mina")
	juno, _ := s.player("juno")
	mina.Run("packs add pushpush mine", oneLevel)
	public, private := solveFirstLevel(t, mina, "starter/1").Match, solveFirstLevel(t, mina, "mine/1").Match
	for _, c := range []struct {
		client        *sshtest.Client
		command, want string
	}{
		{juno, "--level starter/1", "[]"},
		{juno, "--level starter/1 --bots", `[{"rank":1,"name":"mina","score":3,"bot":true,"match":"` + public + `"}]`},
		{juno, "pushes --bots", `[{"rank":1,"name":"mina","score":2,"bot":true,"match":"` + public + `","part":"starter/1"}]`},
		{juno, "moves --pack classic --bots", "[]"},
		{mina, "--level mine/1 --bots", `[{"rank":1,"name":"mina","score":1,"bot":true,"match":"` + private + `"}]`},
		{mina, "--day 2020-01-01 --bots", "[]"},
	} {
		if r := c.client.Run("scores pushpush --json "+c.command, ""); r.Out != c.want+"\n" {
			t.Errorf("%s: %+v, want %s", c.command, r, c.want)
		}
	}
	wantRefusal(t, juno, "scores pushpush --level mine/1", "no pack named")
}

func TestWhoMaySeeAReplay(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, _ := s.player("mina")
	juno, _ := s.player("juno")
	for _, client := range []*sshtest.Client{mina, juno} {
		client.Run("packs add pushpush mine", oneLevel)
	}
	solveFirstLevel(t, juno, "mine/1")
	level := solveFirstLevel(t, mina, "starter/1").Match
	daily := startPlay(t, mina, "pushpush daily").Move("resign")
	running := startPlay(t, mina, "inbetween").Move("fold")
	for id, want := range map[string]string{
		level: "Solve that level", solveFirstLevel(t, mina, "mine/1").Match: "private", daily.Match: "day ends", running.Match: "not finished",
	} {
		wantRefusal(t, juno, "replay --json "+id, want)
		wantRefusal(t, juno, "replay --cast "+id, want)
		juno.Open("replay " + id).WaitFor(want)
	}
	wantRefusal(t, mina, "replay --json "+running.Match, "not finished")
	type replay struct{ Seed string }
	if own := ask[replay](t, mina, "replay "+daily.Match); own.Seed != "" || daily.Seed != "" || running.Seed != "" {
		t.Error("a seed showed while it could still help someone")
	}
	if export := mina.Run("export", "").Out; strings.Contains(export, "seed") || !strings.Contains(export, running.Match) {
		t.Errorf("export = %s", export)
	}
	solveFirstLevel(t, juno, "starter/1")
	if ask[replay](t, juno, "replay "+level).Seed == "" {
		t.Error("a finished match should show its seed")
	}
}

func TestEveryGameCanBeCast(t *testing.T) {
	t.Parallel()
	mina, _ := start(t).player("mina")
	for _, g := range allGames {
		p := startPlay(t, mina, g.ID)
		p.Move(p.Turn().Moves[0])
		p.Send("resign")
		r := mina.Run("replay --cast "+p.Until(func(o playObject) bool { return o.Over }).Match, "")
		lines := slices.Collect(strings.Lines(r.Out))
		if r.Code != 0 || len(lines) < 4 || decode[struct{ Version, Width int }](t, lines[0]) != struct{ Version, Width int }{2, 80} {
			t.Fatalf("%s: %+v", g.ID, r)
		}
		var shown strings.Builder
		last := 0.0
		for _, line := range lines[1:] {
			event := decode[[3]any](t, line)
			if event[0].(float64) < last || event[1] != "o" {
				t.Errorf("%s has the event %s after %v", g.ID, line, last)
			}
			last = event[0].(float64)
			shown.WriteString(ansi.Strip(event[2].(string)))
		}
		if text := shown.String(); !strings.Contains(text, g.Name.EN) || !strings.Contains(text, "mina") || len(text) < 200 {
			t.Errorf("%s shows %s", g.ID, text)
		}
	}
}

const oneLevel = "#####\n#@$.#\n#####\n"

func TestARefusedUploadLeavesThePacksAlone(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, key := s.player("mina")
	if r := mina.Run("packs add pushpush Mine --json", oneLevel); r.Out != `{"name":"mine","count":1,"skipped":[]}`+"\n" {
		t.Fatalf("%+v", r)
	}
	packs := func() string { return mina.Run("packs list", "").Out + mina.Run("packs show pushpush mine", "").Out }
	before := packs()

	var bomb bytes.Buffer
	zipper := gzip.NewWriter(&bomb)
	fmt.Fprint(zipper, strings.Repeat("#", 5<<20))
	if err := zipper.Close(); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ name, file, want string }{
		{"mine", "", "empty"}, {"mine", "\x00\x01\x02\x03\x80", "not text"}, {"mine", "Dear diary\n", "level"},
		{"mine", bomb.String(), "4.0 MiB"}, {"mine", strings.Repeat("\n", 4<<20) + oneLevel, "4.0 MiB"}, {"mine", "1000000000#\n#@$.#\n5#\n", "100"},
		{"starter", oneLevel, "built-in"}, {"../mine", oneLevel, "name is"},
	} {
		if r := s.dial(key).Run("packs add pushpush "+c.name, c.file); r.Code != 1 || !strings.Contains(r.Err, c.want) {
			t.Errorf("%s < %.20q: %+v, want %q", c.name, c.file, r, c.want)
		}
	}
	wantRefusal(t, s.dial(nil), "packs add pushpush mine", "Guests")
	wantRefusal(t, mina, "packs add inbetween mine", "has no packs")

	if after := packs(); after != before {
		t.Errorf("the packs were\n%s\nand are\n%s", before, after)
	}
}

func TestADroppedLineIsNotTheEndOfAFile(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, key := s.player("mina")
	mina.Start("packs add pushpush half").Send(oneLevel)
	mina.Close()
	eventually(t, "the upload to end", func() bool { return strings.Count(s.Log(), "session ended") == 2 })
	wantRefusal(t, s.dial(key), "packs show pushpush half", "no pack named")
}

func TestPacksAreLimitedInNumberAndRate(t *testing.T) {
	t.Parallel()
	mina, _ := start(t).player("mina")
	for i := range 50 {
		if r := mina.Run(fmt.Sprint("packs add pushpush p", i), oneLevel); r.Code != 0 {
			t.Fatalf("pack %d: %+v", i, r)
		}
	}
	if r := mina.Run("packs add pushpush more", oneLevel); !strings.Contains(r.Err, "at most 50") {
		t.Errorf("one pack too many: %+v", r)
	}
	ask[struct{ Removed string }](t, mina, "packs remove pushpush p0")
	wantRefusal(t, mina, "packs show pushpush p0", "no pack named")
	eventually(t, "uploads to be slowed", func() bool { return strings.Contains(mina.Run("packs add bingo x", "").Err, "too often") })
}

func TestACodeMovesAnAccountToAnotherKey(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, _ := s.player("mina")
	type code struct{ Code string }
	old, newest := ask[code](t, mina, "code").Code, ask[code](t, mina, "code").Code
	laptop, key := s.player("laptop")
	laptop.Run("play inbetween", "bet 1000\n")
	wantRefusal(t, s.dial(nil), "code", "Guests")
	wantRefusal(t, laptop, "signin "+old, "opens no account")
	wantRefusal(t, laptop, "signin "+newest, "leave laptop behind")
	ask[identity](t, laptop, "signin --yes "+strings.ToLower(strings.ReplaceAll(newest, "-", " ")))
	if me := ask[identity](t, s.dial(key), "whoami"); me.Name != "mina" {
		t.Errorf("the key now opens %+v", me)
	}
}

func TestRemovingAKeyEndsItsConnections(t *testing.T) {
	t.Parallel()
	s := start(t)
	mina, _ := s.player("mina")
	stolen := sshtest.NewKey(t)
	thief := s.dial(stolen)
	ask[identity](t, thief, "signin "+ask[struct{ Code string }](t, mina, "code").Code)
	playing, lobby := startPlay(t, thief, "inbetween"), thief.Open("")
	lobby.WaitFor("online")

	profile := openProfile(mina)
	chooseRow(profile, "Keys")
	profile.WaitFor("in use")
	chooseRow(profile, keys.Fingerprint(stolen.PublicKey()))
	profile.WaitFor("Remove this key?")
	profile.Type("y")
	wantThrownOut(t, playing, "key has been removed")
	lobby.WaitFor("key has been removed")
	wantRefusal(t, thief, "code", "key has been removed")
	if me := ask[identity](t, s.dial(stolen), "whoami"); me.Name != "" {
		t.Errorf("on a new connection the key opens %+v", me)
	}
}
