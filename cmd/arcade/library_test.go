package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const outsidersMain = `package main

import (
	"os"

	"arcade.host/arcade"
	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween"
	mine "example.com/mine/guess"
)

func main() {
	if id := os.Getenv("OPTION"); id != "" {
		name := mine.Game.Name
		mine.Game.Modes[0].Options = []games.Option{{ID: id, Name: name, Default: "1", Choices: []games.Choice{{ID: "1", Name: name}}}}
	}
	arcade.Main(inbetween.Game, mine.Game)
}
`

// buildOutside builds docs/example in a module of its own. A workspace joins that to ours,
// so it needs no network and finds all but two packages in the build cache.
func buildOutside(t *testing.T) (program string) {
	root, dir := must(filepath.Abs("../..")), t.TempDir()
	language := string(regexp.MustCompile(`(?m)^go .*\n`).Find(must(os.ReadFile("../../go.mod"))))
	if err := errors.Join(
		os.CopyFS(filepath.Join(dir, "guess"), os.DirFS("../../docs/example")),
		os.WriteFile(filepath.Join(dir, "main.go"), []byte(outsidersMain), 0o600),
		os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module example.com/mine\n"+language), 0o600),
		os.WriteFile(filepath.Join(dir, "go.work"), fmt.Appendf(nil, "%suse .\nuse %q\n", language, root), 0o600),
	); err != nil {
		t.Fatal(err)
	}
	build := exec.Command("go", "build", "-ldflags=-s", "-o", "mine")
	build.Dir = dir
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return filepath.Join(dir, "mine")
}

func TestAnotherModuleMakesAnArcade(t *testing.T) {
	t.Parallel()
	program := buildOutside(t)
	mina, _ := startProgram(t, program).player("mina")
	screen := mina.Open("guess classic")
	screen.WaitFor("x resign")
	screen.Press("x", "y")
	screen.WaitFor("again")

	guess := startPlay(t, mina, "guess")
	for !guess.Last.Over {
		guess.Move(guess.Last.Moves[0])
	}
	if lines := ask[[]scoreLine](t, mina, "scores guess --bots"); len(lines) != 1 || lines[0].Match != guess.Last.Match {
		t.Errorf("the board has %+v", lines)
	}
	startPlay(t, mina, "inbetween").Move("fold")

	clash := arcadeCommand(t, "--listen", "127.0.0.1:0")
	clash.Path, clash.Env = program, append(clash.Env, "OPTION=level")
	if r := runToEnd(t, clash); r.Code != 1 || !strings.Contains(r.Err, `game "guess": Modes[classic].Options[level].ID`) {
		t.Errorf("with an option named like a flag of play: %+v", r)
	}
}
