package main

import (
	"archive/zip"
	"fmt"
	"strings"
	"testing"
)

func TestAZipOfLevelFilesIsOnePack(t *testing.T) {
	t.Parallel()
	var file strings.Builder
	archive := zip.NewWriter(&file)
	for name, content := range map[string]string{
		"set/10.xsb":    "; Third\n#######\n#@$  .#\n#######\n",
		"set/2.sok":     "; First\r\n#####\r\n#@$.#\r\n#####\r\n\r\n; Second\r\n######\r\n#@$ .#\r\n######\r\n",
		"set/cover.png": "\x89PNG\x00",
		"set/notes.txt": "Have fun.",
	} {
		fmt.Fprint(must(archive.Create(name)), content)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	mina, _ := start(t).player("mina")
	added := decode[struct {
		Count    int
		Warnings []string
	}](t, mina.Run("packs add pushpush set --json", file.String()).Out)
	if added.Count != 3 || len(added.Warnings) != 1 || !strings.Contains(added.Warnings[0], "set/notes.txt") {
		t.Errorf("got %+v", added)
	}
	if shown := mina.Run("packs show pushpush set", "").Out; strings.Index(shown, "Third") <= strings.Index(shown, "Second") {
		t.Errorf("the levels are out of order:\n%s", shown)
	}
}
