package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

const repository = "../.."

// filesLike lists the repository's files whose names end in a suffix.
func filesLike(t *testing.T, suffix string) (paths []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(repository), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == "node_modules" || path == "dist" || path != "." && path[0] == '.') {
			return fs.SkipDir
		}
		if strings.HasSuffix(path, suffix) {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

func readSource(path string) string {
	return string(must(os.ReadFile(filepath.Join(repository, path))))
}

// captures lists what a pattern's first group matches in a text.
func captures(pattern, text string) (found []string) {
	for _, groups := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, groups[1])
	}
	return found
}

var (
	codeBlock   = regexp.MustCompile("(?s)```.*?```")
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

// anchorsOf names a page's headings as GitHub does.
func anchorsOf(page string) (anchors []string) {
	for _, heading := range captures(`(?m)^#+ (.*)`, codeBlock.ReplaceAllString(readSource(page), "")) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading), ""), " ", "-"))
	}
	return anchors
}

func TestDocsLinksLeadSomewhereAndLinesAreShort(t *testing.T) {
	t.Parallel()
	const widest = 240
	for _, page := range filesLike(t, ".md") {
		text := readSource(page)
		for i, line := range strings.Split(text, "\n") {
			if utf8.RuneCountInString(line) > widest {
				t.Errorf("%s:%d is over %d characters wide", page, i+1, widest)
			}
		}
		for _, link := range captures(`\]\(([^):]+)\)`, codeBlock.ReplaceAllString(text, "")) {
			file, anchor, _ := strings.Cut(link, "#")
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			if _, err := os.Stat(filepath.Join(repository, target)); err != nil || anchor != "" && !slices.Contains(anchorsOf(target), anchor) {
				t.Errorf("%s links to %s, which is not there", page, link)
			}
		}
	}
}

func TestDocsNameOnlyTestsThatExist(t *testing.T) {
	t.Parallel()
	var tests []string
	for _, file := range filesLike(t, "_test.go") {
		tests = append(tests, captures(`\nfunc (\w+)\(`, readSource(file))...)
	}
	for _, page := range filesLike(t, ".md") {
		for _, name := range captures("`((?:Test|Fuzz)[A-Z]\\w+)`", readSource(page)) {
			if !slices.Contains(tests, name) {
				t.Errorf("%s names %s, which does not exist", page, name)
			}
		}
	}
}

func TestDocsListEveryFlagCommandAndPackage(t *testing.T) {
	t.Parallel()
	var packages []string
	for _, folder := range must(os.ReadDir(filepath.Join(repository, "internal"))) {
		packages = append(packages, folder.Name())
	}
	_, admin, _ := startWithAdmin(t)
	const listed = `(?m)^  ([a-z][a-z-]+) `
	for page, names := range map[string][]string{
		"hosting.md":      captures(`(?m)^ {6}(--[a-z-]+)`, cli(t, "serve", "--help").Out),
		"commands.md":     captures(listed, admin.Run("help", "").Out),
		"operations.md":   captures(listed, admin.Run("admin --help", "").Out),
		"architecture.md": packages,
	} {
		if len(names) < 10 {
			t.Errorf("found only %v to look for in %s", names, page)
		}
		known := captures("[` ]([a-z-]+)", strings.Join(captures("(`[^`\n]+)`", readSource("docs/"+page)), ""))
		for _, name := range names {
			if name != "help" && !slices.Contains(known, name) {
				t.Errorf("docs/%s does not have %s", page, name)
			}
		}
	}
}
