package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// layers lists the packages from the bottom up. Each may import only from the rows above its own.
var layers = [][]string{
	{"internal/say"},
	{"internal/plain"},
	{"internal/ui", "keys"},
	{"games", "internal/term", "internal/cli"},
	{aGame, "internal/store"},
	{"internal/packs", "internal/datadir"},
	{"internal/match"},
	{"internal/account"},
	{"internal/plaza"},
	{"internal/arcade"},
	{"lobby", "internal/web", "internal/admin"},
	{"internal/command"},
	{"internal/server"},
	{"internal/metrics", "internal/bench"},
	{"cmd/arcade", "cmd/arcade-bench"},
}

const aGame = "any one game"

// onlyForTests may import anything, and nothing but a test may import them.
var onlyForTests = []string{"internal/gametest", "internal/sshtest", "internal/pgtest"}

// gameOf returns the folder of the game that a package is part of, or "".
func gameOf(pkg string) string {
	if parts := strings.Split(pkg, "/"); len(parts) > 1 && (parts[0] == "games" || parts[0] == "docs") {
		return path.Join(parts[:2]...)
	}
	return ""
}

func layerOf(pkg string) int {
	if gameOf(pkg) != "" {
		pkg = aGame
	}
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, pkg) })
}

func TestImportsRunOneWay(t *testing.T) {
	t.Parallel()
	root := os.DirFS("../..")
	err := fs.WalkDir(root, ".", func(file string, _ fs.DirEntry, err error) error {
		from := path.Dir(file)
		if err != nil || path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") || slices.Contains(onlyForTests, from) {
			return err
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), path.Join("../..", file), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		if layerOf(from) < 0 {
			t.Errorf("%s has no place among the layers", from)
		}
		for _, spec := range parsed.Imports {
			to, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "arcade.host/arcade/")
			switch {
			case !ours, gameOf(to) != "" && gameOf(to) == gameOf(from):
			case gameOf(to) != "" && file != "cmd/arcade/games.go":
				t.Errorf("%s imports %s, but only the list of games may name a game", file, to)
			case layerOf(to) < 0 || layerOf(to) >= layerOf(from), gameOf(from) != "" && to == "internal/term":
				t.Errorf("%s imports %s, against the direction of the layers", file, to)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
