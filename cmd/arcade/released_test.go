package main

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/testing/sshtest"
	"arcade.host/arcade/internal/today"
	"arcade.host/arcade/keys"
)

var writeRelease = flag.String("write-release", "", "keep an arcade made by this version in testdata, under this name")

// release is what an earlier version answered about the backup that lies beside it.
// Neither file is ever rewritten. The host key in the backup has served no other purpose.
type release struct {
	HostKey string                     `json:"host_key"`
	Answers map[string]json.RawMessage `json:"answers"` // to mina, by command
}

func TestReleasedDataStillOpens(t *testing.T) {
	t.Parallel()
	if *writeRelease != "" {
		keepRelease(t, filepath.Join("testdata", *writeRelease))
	}
	backups, _ := filepath.Glob("testdata/*.backup")
	if len(backups) == 0 {
		t.Fatal("there is no released backup to open")
	}
	for _, backup := range backups {
		recorded, err := os.ReadFile(strings.TrimSuffix(backup, ".backup") + ".json")
		if err != nil {
			t.Fatal(err)
		}
		want, data := decode[release](t, recorded), filepath.Join(t.TempDir(), "data")
		mustSucceed(t, cli(t, "restore", backup, "--data", data))
		mina := start(t, "--data", data).dial(lastingKey(t, "mina"))
		if got := keys.Fingerprint(mina.HostKey); got != want.HostKey {
			t.Errorf("%s: the host key is %s, want %s", backup, got, want.HostKey)
		}
		for command, was := range want.Answers {
			is := ask[any](t, mina, command)
			if command == "packs list" {
				is = withoutNewBuiltInPacks(is.([]any), decode[[]any](t, was))
			}
			if !stillHolds(decode[any](t, was), is) {
				t.Errorf("%s: %s answers\n%v\nbut answered\n%s", backup, command, is, was)
			}
		}
		mustSucceed(t, cli(t, "check", "--data", data))
	}
}

// withoutNewBuiltInPacks leaves out the packs that came with a later program, and so are no part of the data.
func withoutNewBuiltInPacks(is, was []any) []any {
	field := func(pack any, name string) any { return pack.(map[string]any)[name] }
	return slices.DeleteFunc(is, func(pack any) bool {
		return field(pack, "source") == "built-in" && !slices.ContainsFunc(was, func(old any) bool {
			return field(old, "game") == field(pack, "game") && field(old, "name") == field(pack, "name")
		})
	})
}

// stillHolds reports whether new JSON says all that the old did. Objects may gain fields.
func stillHolds(was, is any) bool {
	switch was := was.(type) {
	case map[string]any:
		now, _ := is.(map[string]any)
		for name, value := range was {
			if !stillHolds(value, now[name]) {
				return false
			}
		}
		return now != nil
	case []any:
		now, _ := is.([]any)
		for i := range min(len(was), len(now)) {
			if !stillHolds(was[i], now[i]) {
				return false
			}
		}
		return len(now) == len(was)
	}
	return reflect.DeepEqual(was, is)
}

func mustSucceed(t *testing.T, r sshtest.Result) {
	t.Helper()
	if r.Code != 0 {
		t.Fatalf("%+v", r)
	}
}

func lastingKey(t *testing.T, name string) gossh.Signer {
	seed := sha256.Sum256([]byte("test key of " + name))
	key, err := gossh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:]))
	if err != nil {
		t.Fatal(err)
	}
	return key
}

// keepRelease plays a match of every mode, leaves one unfinished, and stores a pack.
func keepRelease(t *testing.T, path string) {
	s := start(t)
	mina, juno := s.dial(lastingKey(t, "mina")), s.dial(lastingKey(t, "juno"))
	mustSucceed(t, mina.Run("name mina", ""))
	mustSucceed(t, juno.Run("name 준호", ""))
	mustSucceed(t, mina.Run("packs add pushpush tiny", "#####\n#@$.#\n#####\n"))
	commands := []string{"whoami", "packs list", "play pushpush --level starter/2"}
	for _, g := range allGames {
		commands = append(commands, "scores "+g.ID+" --bots")
		for _, mode := range g.Modes {
			commands = append(commands, "replay "+playBriefly(t, mina, juno, g, mode))
		}
	}
	solver := startPlay(t, mina, "pushpush --level starter/1")
	for !solver.Last.Over {
		solver.Move("r")
	}
	unfinished := startPlay(t, mina, "pushpush --level starter/2")
	unfinished.Move(unfinished.Last.Moves[0])
	unfinished.CloseInput()
	unfinished.Wait()

	kept := release{HostKey: keys.Fingerprint(mina.HostKey), Answers: map[string]json.RawMessage{}}
	for _, command := range commands {
		kept.Answers[command] = ask[json.RawMessage](t, mina, command)
	}
	text, err := json.MarshalIndent(kept, "", " ")
	if err == nil {
		err = os.WriteFile(path+".json", append(text, '\n'), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	mustSucceed(t, cli(t, "backup", path+".backup", "--data", s.Data))
}

// playBriefly makes a few moves in a mode, resigns, and returns the match's ID.
func playBriefly(t *testing.T, mina, juno *sshtest.Client, g *games.Game, mode games.Mode) string {
	words := g.ID + " " + mode.ID
	if mode.RealTime() {
		screen := mina.Open(words)
		if today.OneTry(g, &mode) {
			screen.WaitFor("one try")
			screen.Press("g")
		}
		screen.WaitFor("resign")
		screen.Press("x", "y")
		screen.WaitFor("replay")
		screen.Close()
		type played struct{ Match, Game, Mode string }
		all := ask[struct{ Matches []played }](t, mina, "export").Matches
		return all[slices.IndexFunc(all, func(m played) bool { return m.Game == g.ID && m.Mode == mode.ID })].Match
	}
	mina.Run("fresh-start", "") // refused unless an earlier match has left too little
	first := startPlay(t, mina, words)
	first.Close()
	seats := []*sshtest.Client{mina}
	if first.Last.Waiting {
		startPlay(t, juno, words+" --join "+first.Last.Code).Close()
		seats = append(seats, juno)
	}
	// One short session for each move keeps the other seat's news out of the way.
	for turn := range 6 {
		p := startPlay(t, seats[turn%len(seats)], words+" --match "+first.Last.Match)
		if len(p.Last.Moves) > 0 {
			p.Move(p.Last.Moves[0])
		}
		p.Close()
	}
	for _, seat := range seats {
		seat.Run("play "+words+" --json --match "+first.Last.Match, "resign\n")
	}
	return first.Last.Match
}
