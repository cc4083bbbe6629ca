package say

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// TestEveryTextHasItsKorean reads every call of T and No in the repository, and every literal Text.
func TestEveryTextHasItsKorean(t *testing.T) {
	files, texts := token.NewFileSet(), 0
	err := filepath.WalkDir("../../..", func(path string, _ fs.DirEntry, err error) error {
		if filepath.Base(path) == "docs" {
			return fs.SkipDir // an example may be in English alone
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if text, ok := node.(*ast.CompositeLit); ok && len(text.Elts) == 1 && types.ExprString(text.Type) == "say.Text" {
				t.Errorf("%s: %s", files.Position(text.Pos()), noKorean)
			}
			if call, ok := node.(*ast.CallExpr); ok && makesText(call) {
				texts++
				if fault := faultOf(literal(call.Args[0]), literal(call.Args[1])); fault != "" {
					t.Errorf("%s: %s", files.Position(call.Pos()), fault)
				}
			}
		}
		return nil
	})
	if err != nil || texts == 0 {
		t.Fatalf("found %d texts: %v", texts, err)
	}
}

func TestFaultOf(t *testing.T) {
	for _, c := range [][3]string{
		{"%s won %d", "%[2]d점, %[1]s 승리", ""},
		{"100%% of %*d", "%*d의 전부", ""},
		{"CPU", "CPU", ""},
		{"Go", "", noKorean},
		{"You win", "You win", noKorean},
		{"%s won %d", "%d점, %s 승리", otherVerbs},
		{"%s won", "승리", otherVerbs},
		{"%+d", "%d점", otherVerbs},
	} {
		if got := faultOf(c[0], c[1]); got != c[2] {
			t.Errorf("%q and %q: got %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func makesText(call *ast.CallExpr) bool {
	selector, ok := call.Fun.(*ast.SelectorExpr)
	if !ok || len(call.Args) != 2 {
		return false
	}
	pkg, ok := selector.X.(*ast.Ident)
	return ok && pkg.Name == "say" && (selector.Sel.Name == "T" || selector.Sel.Name == "No")
}

// literal is the written part of a string, which may be a sum.
func literal(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.BasicLit:
		text, _ := strconv.Unquote(expr.Value)
		return text
	case *ast.BinaryExpr:
		return literal(expr.X) + literal(expr.Y)
	}
	return ""
}

const (
	noKorean   = "the Korean is missing"
	otherVerbs = "the two languages have different format verbs"
)

var (
	verb    = regexp.MustCompile(`%([-+#0-9.*]*)(?:\[(\d+)\])?([a-zA-Z%])`)
	hangul  = regexp.MustCompile(`\p{Hangul}`)
	english = regexp.MustCompile(`[a-z]`)
)

func faultOf(en, ko string) string {
	switch {
	case en != "" && ko == "", english.MatchString(verb.ReplaceAllString(ko, "")) && !hangul.MatchString(ko):
		return noKorean
	case !maps.Equal(verbs(en), verbs(ko)):
		return otherVerbs
	}
	return ""
}

// verbs maps each argument's number to the way that it is formatted.
func verbs(format string) map[int]string {
	found, argument := map[int]string{}, 1
	for _, parts := range verb.FindAllStringSubmatch(format, -1) {
		flags, index, letter := parts[1], parts[2], parts[3]
		if letter == "%" {
			continue
		}
		if index != "" {
			argument, _ = strconv.Atoi(index)
		}
		found[argument] = flags + letter
		argument++
	}
	return found
}
