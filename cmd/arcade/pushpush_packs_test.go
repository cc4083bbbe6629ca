package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"arcade.host/arcade/internal/testing/sshtest"
)

const pushStage = "6\n3\n▩▩▩▩▩▩\n▩★\u3164●◆▩\n▩▩▩▩▩▩"

type pushAdded struct {
	Count   int
	Skipped []struct {
		Number, Line int
	}
}

func addPushPack(t *testing.T, client *sshtest.Client, name, file string) (added pushAdded) {
	t.Helper()
	result := client.Run("packs add pushpush "+name+" --json", file)
	if err := json.Unmarshal([]byte(result.Out), &added); err != nil || result.Code != 0 {
		t.Fatalf("adding %s: %+v, %v", name, result, err)
	}
	return added
}

func TestPushPushTakesMicrobanInEveryForm(t *testing.T) {
	t.Parallel()
	client, _ := start(t).player("mina")
	for _, name := range []string{"microban.txt", "microban.slc", "microban.xsb.gz"} {
		file, err := os.ReadFile("../../../shared/data/pushpush/" + name)
		if errors.Is(err, fs.ErrNotExist) {
			t.Skip("the public level files are not in ../shared/data/pushpush")
		}
		if added := addPushPack(t, client, strings.ReplaceAll(name, ".", "-"), string(file)); added.Count != 155 || len(added.Skipped) > 0 {
			t.Errorf("%s: %+v", name, added)
		}
	}
}

func TestPushPushFilesGoodAndBad(t *testing.T) {
	t.Parallel()
	client, _ := start(t).player("mina")
	for name, enc := range map[string]encoding.Encoding{
		"bom": unicode.UTF8BOM, "wide": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "korean": korean.EUCKR,
	} {
		file, _ := enc.NewEncoder().String(strings.ReplaceAll("첫 판\n\n"+pushStage, "\n", "\r\n"))
		addPushPack(t, client, name, file)
		if shown := client.Run("packs show pushpush "+name, "").Out; !strings.Contains(shown, "#@ $.#\n######\nTitle: 첫 판") {
			t.Errorf("%s shows as %q", name, shown)
		}
	}
	added := addPushPack(t, client, "mixed", "5#|#@$.#|5#\n\n5#|#-$.#|5#")
	if added.Count != 1 || len(added.Skipped) != 1 || added.Skipped[0].Number != 2 || added.Skipped[0].Line != 3 {
		t.Errorf("a pack with a broken level: %+v", added)
	}

	var bomb bytes.Buffer
	zipper := gzip.NewWriter(&bomb)
	_, _ = zipper.Write(bytes.Repeat([]byte("#"), 5<<20))
	_ = zipper.Close()
	before := client.Run("packs show pushpush mixed", "").Out
	for file, cause := range map[string]string{bomb.String(): "limit", "1000000000#": "100×100", "Dear Mina,": "No level"} {
		if result := client.Run("packs add pushpush mixed", file); result.Code == 0 || !strings.Contains(result.Err, cause) {
			t.Errorf("want %q, got %+v", cause, result)
		}
	}
	if after := client.Run("packs show pushpush mixed", "").Out; after != before || before == "" {
		t.Errorf("the pack was %q and is %q", before, after)
	}
}

func TestPushPushFilesInOldEncodings(t *testing.T) {
	t.Parallel()
	client, _ := start(t).player("mina")
	stage, _ := korean.EUCKR.NewEncoder().String(pushStage)
	slc, _ := charmap.Windows1251.NewEncoder().String(`<?xml version="1.0" encoding="windows-1251"?>` +
		`<SokobanLevels><Level Id="Склад"><L>#####</L><L>#@$.#</L><L>#####</L></Level></SokobanLevels>`)
	for file, want := range map[string]string{stage: "#@ $.#", slc: "Title: Склад"} {
		addPushPack(t, client, "old", file)
		if shown := client.Run("packs show pushpush old", "").Out; !strings.Contains(shown, want) {
			t.Errorf("no %q in %q", want, shown)
		}
	}
}

func TestPushPushKeepsASavedSolutionAsAParAndNoMore(t *testing.T) {
	t.Parallel()
	client, _ := start(t).player("mina")
	addPushPack(t, client, "solved", "7#|#@--$.#|7#\n\nSolution\nrlrrR\n\nSolution\nrrR")
	if v := decode[pushView](t, startPlay(t, client, "pushpush --level solved/1").Last.View); v.Par != 3 || v.ParProven {
		t.Errorf("the view is %+v", v)
	}
	if shown := client.Run("packs show pushpush solved", "").Out; !strings.Contains(shown, "Par: 3") || strings.Contains(shown, "rrR") {
		t.Errorf("the pack shows as %q", shown)
	}
}
