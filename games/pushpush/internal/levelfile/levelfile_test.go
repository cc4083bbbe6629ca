package levelfile

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/pushpush/internal/level"
	"arcade.host/arcade/games/pushpush/internal/leveltest"
)

const (
	tiny      = "#####\n#@$.#\n#####"
	tinyStage = "5\n3\n▩▩▩▩▩\n▩★●◆▩\n▩▩▩▩▩"
	tinySLC   = `<Level Id="a &amp; b" Copyright="Kim"><L>#####</L><L>#@$.#</L><L>#####</L></Level>`
)

func mustParse(t testing.TB, text string) (games.Pack, games.Report) {
	t.Helper()
	pack, report, err := Parse(text)
	if err != nil {
		t.Fatalf("%v, reading %.200q", err, text)
	}
	return pack, report
}

func boards(pack games.Pack) (all []string) {
	for _, item := range pack.Items {
		all = append(all, item.Data)
	}
	return all
}

func TestPublicFiles(t *testing.T) {
	for name, want := range map[string][2]int{
		"microban.txt": {155, 0}, "microban.slc": {155, 0}, "microban.xsb.gz": {155, 0}, "microban2.txt": {135, 0},
		"sokevo.sok": {107, 0}, "parsing.sok": {11, 1}, "empty-rows.sok": {8, 0},
		"stage-a.txt": {1, 0}, "stage-b.txt": {1, 0}, "stage-c.txt": {1, 0}, "stage-d.txt": {1, 0},
	} {
		text := leveltest.Text(t, name)
		pack, report := mustParse(t, text)
		if got := [2]int{len(pack.Items), len(report.Skipped)}; got != want || len(report.Warnings) > 0 {
			t.Errorf("%s: got %v levels and skips, want %v; %v", name, got, want, report)
		}
		checkRoundTrip(t, pack)
		for _, above := range []string{"\n\n", "My levels\n", "내 스테이지 1\n\n", "# saved in 2026\n"} {
			if again, _ := mustParse(t, above+text+"\n\n"); !slices.Equal(boards(again), boards(pack)) {
				t.Errorf("%s has other boards under %q", name, above)
			}
		}
	}
}

func TestMicrobanIsTheSameInEveryForm(t *testing.T) {
	want, _ := mustParse(t, leveltest.Text(t, "microban.txt"))
	for _, name := range []string{"microban.txt", "microban.slc", "microban.xsb.gz"} {
		pack, _ := mustParse(t, leveltest.Text(t, name))
		if !slices.Equal(boards(pack), boards(want)) || pack.Title.EN != "Microban" {
			t.Errorf("%s differs, or has the title %q", name, pack.Title.EN)
		}
		for i, item := range pack.Items {
			if number, _, _ := strings.Cut(item.Title.EN, " "); number != strconv.Itoa(i+1) || !strings.HasSuffix(item.Author, "Skinner") {
				t.Errorf("%s, level %d: %q by %q", name, i+1, item.Title.EN, item.Author)
			}
		}
	}
}

func TestSpellingsOfOneBoard(t *testing.T) {
	for _, text := range []string{
		tiny, "  #####  \n  #pb.#\n  #####\n", "\t#####\n        #@$.#\n\t#####", "5#|#@$.#|5#", "2(##)#|\n#@$.#|\n5#|",
		"-_#####\n\u00a0\u00a0#@$.#--\n--##### ; top\n----", "########\n# Pack name #\n########\n\n" + tiny + "\nR\n\n#1",
		tinyStage, "제목\n7\n\n5\u3164\n\n3 \n\n▩▩▩▩▩\u3164\u3164\n\n▩★●◇▩\u3000\n▩▩▩▩▩\n\n끝",
		"5\n5\n\u3164\u3164\n▩▩▩▩▩\n▩★●◆▩\n▩▩▩▩▩\n\u3164", "<?xml version='1.0' encoding='UTF-16'?><SokobanLevels>" + tinySLC + "</SokobanLevels>",
	} {
		if pack, report := mustParse(t, text); !slices.Equal(boards(pack), []string{tiny}) || !reflect.DeepEqual(report, games.Report{}) {
			t.Errorf("%q: got %q, %v", text, boards(pack), report)
		}
	}
}

func TestTitlesAndAuthors(t *testing.T) {
	for text, want := range map[string]string{
		"Set\nAuthor: Lee\n\nOne\n\nB\n\nTwo\n\nB\nAuthor: Kim":             "Set by Lee: One by Lee; Two by Kim",
		"; Set\n\nB\n; One\n\nB\n; Two":                                     "Set by : One by ; Two by ",
		"; One\nB\n; Two\nB":                                                " by : One by ; Two by ",
		"B\n; One\nB\n; Two":                                                " by : One by ; Two by ",
		"Title: Set\n\nB\nID: 7\nTitle: One\n\nB\nTITLE: Two":               "Set by : One by ; Two by ",
		"Set\n\nTitle: One\nAuthor: Lee\nB\n\nTitle: Two\nAuthor: Kim\nB":   "Set by : One by Lee; Two by Kim",
		"Set\n\nOne\nAuthor: Lee\nB\n\nTwo\nAuthor: Kim\nB":                 "Set by : One by Lee; Two by Kim",
		"Title: Set\nAuthor: Lee\n\nB\nAuthor: Kim\n\nB":                    "Set by Lee: 1 by Kim; 2 by Lee",
		"Level 1\n'Easy'\nB\n\nSolution\nR\n\nB\n\nPart two: the return\nB": " by : Level 1 'Easy' by ; 2 by ; Part two: the return by ",
		"B\nTitle: \x1b[2Jred\u202e " + strings.Repeat("x", 99):             " by : [2Jred " + strings.Repeat("x", 52) + "… by ",
		"첫 판\n" + tinyStage + "\n둘째 판\n" + tinyStage:                        " by : 첫 판 by ; 둘째 판 by ",
		"<SokobanLevels><Title>Set</Title>" + tinySLC + "</SokobanLevels>":  "Set by : a & b by Kim",
	} {
		pack, _ := mustParse(t, strings.ReplaceAll(text, "B", tiny))
		var levels []string
		for _, item := range pack.Items {
			levels = append(levels, item.Title.EN+" by "+item.Author)
		}
		if got := pack.Title.EN + " by " + pack.Author + ": " + strings.Join(levels, "; "); got != want {
			t.Errorf("%q:\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestABrokenLevelIsSkippedByNumberLineAndReason(t *testing.T) {
	for _, c := range []struct {
		text   string
		line   int
		reason string
	}{
		{"#####\n# $.#\n#####", 1, "no player"},
		{"#####\n#@$.#\n#@  #\n#####", 3, "more than one player"},
		{"#####\n#@$$#\n#####", 1, "balls (2) and houses (0)"},
		{"#####\n#@  #\n#####", 1, "no balls"},
		{"#####\n#@ *#\n#####", 1, "none can be moved"},
		{"#####\n#@$.#\n## ##", 3, "open"},
		{"######\n#@$x.#\n######", 2, "'x' (U+0078)"},
		{"101#|#@$.97-#|101#", 1, "larger than 100×100"},
		{"5#|#@$.#|98(#3-#|)5#", 1, "larger than 100×100"},
		{"1000000000#", 1, "larger than 100×100"},
		{"5#|2(#@$.#", 1, "incomplete"},
		{"5\n4\n▩▩▩▩▩\n▩★●◆▩\n▩▩▩▩▩", 2, "fewer rows (3) than declared (4)"},
		{"5\n3\n▩▩▩▩▩\n▩★●◆▩\n\n", 2, "fewer rows (2) than declared (3)"},
		{"4\n3\n▩▩▩▩▩\n▩★●◆▩\n▩▩▩▩▩", 3, "beyond the declared 4×3"},
		{"99999999999999999999\n3\n▩▩▩▩▩", 2, "from 1 to 100"},
	} {
		good, gap := tiny, "\n\n"
		if strings.Contains(c.text, stageWall) {
			good, gap = tinyStage, "\n"
		}
		pack, report := mustParse(t, good+"\n\n"+c.text+gap+good)
		line := c.line + strings.Count(good, "\n") + 2
		if len(pack.Items) != 2 || len(report.Skipped) != 1 {
			t.Fatalf("%q: %d levels, %v", c.text, len(pack.Items), report)
		}
		if skip := report.Skipped[0]; skip.Number != 2 || skip.Line != line || !strings.Contains(skip.Reason.EN, c.reason) {
			t.Errorf("%q: got %+v, want line %d and %q", c.text, skip, line, c.reason)
		}
		if _, _, err := Parse(c.text); !say.IsRefusal(err) || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("%q alone: got %v", c.text, err)
		}
	}
}

func TestAStrangeStageGlyphIsFloorWithOneWarning(t *testing.T) {
	pack, report := mustParse(t, "7\n3\n▩▩▩▩▩▩▩\n▩★□□●◆▩\n▩▩▩▩▩▩▩")
	if !strings.Contains(pack.Items[0].Data, "#@  $.#") || len(report.Warnings) != 1 || !strings.HasPrefix(report.Warnings[0].EN, "Line 4: '□'") {
		t.Errorf("got %q, %v", boards(pack), report)
	}
}

func TestRefusals(t *testing.T) {
	const hall = "100#|#@$.95-#|97(#98-#|)100#\n\n"
	for text, want := range map[string]string{
		"Dear Mina,\n# Notes\n- one\n":                           "No level was found",
		"▩▩▩▩▩\n▩★●◆▩\n▩▩▩▩▩":                                    "width and height",
		"<SokobanLevels>\n" + tinySLC + "\n<Level><L>##":         "broken or cut short at line 3",
		"<SokobanLevels>\n" + tinySLC + "\n":                     "broken or cut short at line 3",
		strings.Repeat(tiny+"\n\n", maxLevels+1):                 "at most 5,000",
		strings.Repeat("#@\n\n", maxLevels+1):                    "at most 5,000",
		strings.Repeat("100(100#|)\n\n", 500):                    "4 MiB",
		"<SokobanLevels><Level" + strings.Repeat(` a=""`, 1e5+1): "attributes",
	} {
		if _, _, err := Parse(text); !say.IsRefusal(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
	if pack, _ := mustParse(t, hall+strings.Repeat(tiny+"\n\n", maxLevels-1)); len(pack.Items) != maxLevels {
		t.Errorf("a pack just at the limits has %d levels", len(pack.Items))
	}
}

type fataler interface{ Fatalf(string, ...any) }

func checkRoundTrip(t fataler, pack games.Pack) {
	again, report, err := Parse(Format(pack))
	if err != nil || len(report.Skipped) > 0 || !reflect.DeepEqual(again, pack) {
		t.Fatalf("got %+v, %v, %v\nwant %+v\nfrom\n%s", again, report, err, pack, Format(pack))
	}
}

func TestRoundTrip(t *testing.T) {
	name := rapid.Map(rapid.OneOf(rapid.StringN(0, 30, -1), rapid.StringMatching(`[#@$.;:<▩ 0-9]{0,8}`)), plain.Line)
	rapid.Check(t, func(t *rapid.T) {
		pack := games.Pack{Title: say.Raw(name.Draw(t, "title")), Author: name.Draw(t, "author")}
		for range rapid.IntRange(1, 4).Draw(t, "levels") {
			w, h := rapid.IntRange(3, 9).Draw(t, "w"), rapid.IntRange(1, 6).Draw(t, "h")
			inside := []byte("@$.")
			for len(inside) < w*h {
				inside = append(inside, rapid.SampledFrom([]byte("  #*")).Draw(t, "square"))
			}
			rows := rapid.SliceOfN(rapid.SampledFrom([]string{"", " #", "* *", "###"}), 0, 3).Draw(t, "ornament")
			rows = append(rows, strings.Repeat("#", w+2))
			for row := range slices.Chunk(rapid.Permutation(inside).Draw(t, "order"), w) {
				rows = append(rows, "#"+string(row)+"#")
			}
			start, fault := level.FromRows(append(rows, strings.Repeat("#", w+2)))
			if fault != nil {
				t.Fatal(fault)
			}
			pack.Items = append(pack.Items, games.Item{
				Title: say.Raw("L" + name.Draw(t, "level")), Author: "A" + name.Draw(t, "by"), Data: start.String(),
			})
		}
		checkRoundTrip(t, pack)
	})
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{tiny + "\nTitle: a\n\n; 2\n" + tiny, "5#|#2(p)b.#|5#", tinyStage,
		"; © Kim\n#1 (2)\nBBB\n" + tiny + "\nPar: 3\nSolution\nR\n5#|#@$.#|5#\n5#|#@$.#|5#", "<SokobanLevels>" + tinySLC + "</SokobanLevels>"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		pack, _, err := Parse(text)
		if err != nil {
			if !say.IsRefusal(err) || strings.Contains(err.Error(), "\x1b") {
				t.Fatalf("%q is no clean refusal", err)
			}
			return
		}
		for _, item := range pack.Items {
			if start, err := level.Parse(item.Data); err != nil || start.String() != item.Data {
				t.Fatalf("%q is not canonical: %v", item.Data, err)
			}
		}
		checkRoundTrip(t, pack)
	})
}

// BenchmarkParse shows that reading is linear: both sizes should read as many bytes a second.
func BenchmarkParse(b *testing.B) {
	for _, name := range []string{"microban.txt", "microban.slc"} {
		for _, times := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/x%d", name, times), func(b *testing.B) {
				text := strings.Repeat(leveltest.Text(b, name)+"\n", times)
				b.SetBytes(int64(len(text)))
				b.ReportAllocs()
				for b.Loop() {
					mustParse(b, text)
				}
			})
		}
	}
}
