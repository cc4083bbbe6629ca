package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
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

// A front end may name the store's types, such as an account, but gets its rows from a service.
func TestFrontEndsCallServices(t *testing.T) {
	t.Parallel()
	for _, pkg := range []string{"lobby", "internal/server", "internal/session", "internal/command", "internal/admin", "internal/web", "internal/metrics"} {
		files := slices.DeleteFunc(must(filepath.Glob(filepath.Join("../..", pkg, "*.go"))), func(f string) bool { return strings.HasSuffix(f, "_test.go") })
		if len(files) == 0 {
			t.Errorf("%s has no code", pkg)
		}
		for _, file := range files {
			positions := token.NewFileSet()
			called := map[ast.Expr]bool{} // atomic values have a method named Store
			for node := range ast.Preorder(must(parser.ParseFile(positions, file, nil, 0))) {
				switch n := node.(type) {
				case *ast.CallExpr:
					called[n.Fun] = true
				case *ast.SelectorExpr:
					if n.Sel.Name == "Store" && !called[n] {
						t.Errorf("%v: a front end reaches the store", positions.Position(n.Pos()))
					}
				}
			}
		}
	}
}
