package packs

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

// toy reads a file of "ours", a title and up to five items, with spaces between.
var toy = &games.Game{Packs: &games.Packs{
	BuiltIn: func() []games.Pack { return nil },
	Parse: func(text string) (pack games.Pack, report games.Report, err error) {
		words := strings.Fields(text)
		if words[0] != "ours" || len(words) > 7 {
			return pack, report, say.No("Not ours.", "")
		}
		pack.Title = say.Raw(words[1])
		for i, word := range words[2:] {
			if word == "bad" {
				report.Skipped = append(report.Skipped, games.Skipped{Number: i + 1, Reason: say.Raw("Bad.")})
			} else {
				pack.Items = append(pack.Items, games.Item{Data: word})
			}
		}
		return pack, report, nil
	},
	Format: func(pack games.Pack) string { return "ours title " + items(pack) },
}}

func items(pack games.Pack) string {
	var all []string
	for _, item := range pack.Items {
		all = append(all, item.Data)
	}
	return strings.Join(all, " ")
}

// zipOf takes names and contents in turn, and stores them uncompressed.
func zipOf(files ...string) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for file := range slices.Chunk(files, 2) {
		w, _ := archive.CreateHeader(&zip.FileHeader{Name: file[0]})
		_, _ = io.WriteString(w, file[1])
	}
	_ = archive.Close()
	return out.Bytes()
}

// zipClaiming is a ZIP of empty files whose index says what the header does.
func zipClaiming(header zip.FileHeader, files int) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for range files {
		own := header
		_, _ = archive.CreateRaw(&own)
	}
	_ = archive.Close()
	return out.Bytes()
}

func TestAZipIsOnePack(t *testing.T) {
	spool := t.TempDir()
	t.Setenv("TMPDIR", spool)
	for name, c := range map[string]struct {
		files         []string
		want, remarks string
	}{
		"in name order":   {files: []string{"set/L10.xsb", "ours t c", "set/l2.xsb", "ours t b", "set/", "", "a.xsb", "ours t a"}, want: "a b c"},
		"each item once":  {files: []string{"a.txt", "ours t a b", "a.slc", "ours t a b c"}, want: "a b c"},
		"in any encoding": {files: []string{"a", "ours t caf\xe9", "b", "ours t 사과"}, want: "café 사과"},
		"what is not ours": {
			files: []string{"./a", "ours t a bad", "b.dwi", "other", "ReadMe.txt", "ours t x", "__MACOSX/a", "ours t x", "d/._a", "ours t x", "a.sm.old", "ours t x"},
			want:  "a", remarks: "./a: Bad.|Passed over b.dwi: Not ours.",
		},
		"a song in both forms": {
			files: []string{`A\a.sm`, "ours A old", `A\A.SSC`, "ours a new", "B/x.sm", "ours B old", "B/y.ssc", "ours B newer", "B/z.sm", "ours Z other"},
			want:  "new newer other",
		},
		"a song whose newer form is broken": {files: []string{"a.sm", "ours A old", "a.ssc", "?"}, want: "old", remarks: "Passed over a.ssc: Not ours."},
		"with more audio than memory takes": {files: []string{"a/a.ogg", "ours t" + strings.Repeat(" x", maxFile/2), "a/a.sm", "ours t a"}, want: "a"},
	} {
		pack, report, err := New(nil).Read(toy, "Mine", bytes.NewReader(zipOf(c.files...)))
		var remarks []string
		for _, skipped := range report.Skipped {
			remarks = append(remarks, skipped.Reason.EN)
		}
		for _, warning := range report.Warnings {
			remarks = append(remarks, warning.EN)
		}
		if err != nil || pack.Name != "mine" || items(pack) != c.want || strings.Join(remarks, "|") != c.remarks {
			t.Errorf("%s: got %q with %q, %v", name, items(pack), remarks, err)
		}
	}
	if left, _ := os.ReadDir(spool); len(left) > 0 {
		t.Errorf("%v is left behind", left)
	}
}

func TestARefusedZipNamesTheCause(t *testing.T) {
	good := zipOf("a", "ours t a")
	for i, c := range []struct {
		file []byte
		want any
	}{
		{zipOf(), errNothingInZip},
		{zipOf("a.ogg", "ours t a"), errNothingInZip},
		{zipOf("a", "other"), "can read. Passed over a: Not ours."},
		{zipOf("a", "ours t a b c", "b", "ours t d e f"), "Not ours."}, // more than the game takes in one file
		{zipOf("[Content_Types].xml", "ours t a"), errZipDocument},
		{good[:len(good)-10], errZipDamaged},
		{bytes.Replace(good, []byte("ours"), []byte("hers"), 1), errZipDamaged},
		{zipClaiming(zip.FileHeader{Name: "a", Flags: 1}, 1), errZipLocked},
		{zipClaiming(zip.FileHeader{Name: "a", Method: 14}, 1), errZipMethod},
		{zipClaiming(zip.FileHeader{Name: "a"}, maxMembers+1), errZipCount},
		{zipClaiming(zip.FileHeader{Name: strings.Repeat("a", 1000) + ".ogg"}, 1100), errZipCount},
		{zipClaiming(zip.FileHeader{Name: "a", UncompressedSize64: maxFile}, 5), errUnzipped},
		{zipClaiming(zip.FileHeader{Name: "a", UncompressedSize64: maxFile + 1}, 1), errMemberSize},
	} {
		if _, _, err := New(nil).Read(toy, "mine", bytes.NewReader(c.file)); !say.IsRefusal(err) || !strings.Contains(err.Error(), fmt.Sprint(c.want)) {
			t.Errorf("case %d: got %v, want %v", i, err, c.want)
		}
	}
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) { clear(p); return len(p), nil }

func TestLargeZipsAreBounded(t *testing.T) {
	library := New(nil)
	for _, want := range []say.Refusal{errZipSize, errZipBusy} {
		if _, _, err := library.Read(toy, "mine", io.MultiReader(strings.NewReader(zipMagic), zeros{})); say.Reason(err) != want.Text {
			t.Fatalf("got %v, want %v", err, want)
		}
		for len(library.spooling) < maxSpooled {
			library.spooling <- struct{}{}
		}
	}
}
