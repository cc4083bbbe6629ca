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

// The top-level folders, from the bottom up. None may import from one that is higher.
var layers = []string{"keys", "games", "docs", "internal", "lobby", ".", "cmd"}

func layerOf(pkg string) int {
	top, _, _ := strings.Cut(pkg, "/")
	return slices.Index(layers, top)
}

func TestImportsRunOneWay(t *testing.T) {
	t.Parallel()
	err := fs.WalkDir(os.DirFS("../.."), ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") || strings.HasPrefix(file, ".") {
			return err
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), path.Join("../..", file), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		from := path.Dir(file)
		for _, spec := range parsed.Imports {
			to, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "arcade.host/arcade/")
			isGame := path.Dir(to) == "games"
			switch {
			case !ours:
			case layerOf(to) > layerOf(from):
				t.Errorf("%s imports %s, which is above it", file, to)
			case isGame && from != "cmd/arcade" && !strings.HasPrefix(from, to):
				t.Errorf("%s names the game %s", file, to)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
