package bingo

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

const cleanList = "tiger = 호랑이\ncafé\n곰\nsea lion\nfox\nowl\ncat\ndog\npig\n"

func mustParse(t testing.TB, text string) (games.Pack, games.Report) {
	t.Helper()
	pack, report, err := parseList(text)
	if err != nil {
		t.Fatal(err)
	}
	return pack, report
}

func numbered(n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "w%d\n", i+1)
	}
	return text.String()
}

func TestBuiltInListsHaveFortyWordsInBothLanguages(t *testing.T) {
	for _, pack := range builtIn() {
		text, _ := wordFiles.ReadFile("words/" + pack.Name + ".txt")
		if formatList(pack) != string(text) || len(pack.Items) < 40 {
			t.Errorf("%s has %d words, or lines that were dropped", pack.Name, len(pack.Items))
		}
		for _, item := range pack.Items {
			if w := word(strings.Split(item.Data, spellingMark)); hasHangul(w.in(say.English)) || !hasHangul(w.in(say.Korean)) {
				t.Errorf("%q lacks a language", item.Data)
			}
		}
	}
}

func TestUntidyListsReadLikeTheCleanOne(t *testing.T) {
	for name, text := range map[string]string{
		"BOM":                "\ufeff" + cleanList,
		"CRLF":               strings.ReplaceAll(cleanList, "\n", "\r\n"),
		"CR":                 strings.ReplaceAll(cleanList, "\n", "\r"),
		"blank lines":        strings.ReplaceAll(cleanList, "\n", "\n \t\n\n"),
		"no last newline":    strings.TrimSpace(cleanList),
		"decomposed":         norm.NFD.String(cleanList),
		"repeats":            cleanList + "FOX\n호랑이\nTiger=호랑이\nｃａｔ\n",
		"later spelling":     "tiger\n" + cleanList,
		"spaces":             strings.ReplaceAll(cleanList, " ", " \u00a0 "),
		"two columns":        strings.ReplaceAll(cleanList, " = ", "\t"),
		"semicolons":         strings.ReplaceAll(cleanList, " = ", ";"),
		"quoted columns":     `"` + strings.NewReplacer(" = ", `";"`, "\n", "\"\n\"").Replace(cleanList) + `"`,
		"commas":             strings.ReplaceAll(strings.ReplaceAll(cleanList, "\n", ",\n"), " = 호랑이,", ",호랑이"),
		"trailing commas":    strings.ReplaceAll(cleanList, "\n", ",\n"),
		"one trailing comma": strings.ReplaceAll(cleanList, "fox", "fox,"),
		"a grid":             "tiger = 호랑이,café,곰\nsea lion,fox,owl\ncat,dog,pig\n",
		"a titled grid":      "sep=;\nMy card;;\n;;\ntiger = 호랑이;café;곰\nsea lion;fox;owl\ncat;dog;pig\n",
		"a card":             "B\tI\tN\tG\tO\ntiger = 호랑이\tcafé\t곰\tsea lion\tfox\nowl\tcat\tdog\tpig\n",
		"all on one line":    strings.ReplaceAll(cleanList, "\n", ", "),
		"a break in a cell":  "tiger = 호랑이,café,곰\r\n\"sea\nlion\",fox,owl\r\ncat,dog,pig\r\n",
		"under comments":     "# Exported today\n# by me\n" + cleanList,
		"in a code fence":    "```text\n" + cleanList + "```\n",
		"invisible filler":   strings.ReplaceAll(cleanList, "fox", "f\u200bo\u202ex"),
	} {
		if pack, report := mustParse(t, text); formatList(pack) != cleanList || len(report.Skipped) > 0 {
			t.Errorf("%s: got %q, skipped %v", name, formatList(pack), report.Skipped)
		}
	}
}

func TestPhrasesMarksAndColumns(t *testing.T) {
	for _, want := range []string{
		cleanList + "ปา\nป่า\nป้า\nकिताब\n",
		cleanList + "move the needle on this one\n" + strings.Repeat("z", maxWordLength) + "\n",
	} {
		if pack, report := mustParse(t, want); formatList(pack) != want || len(report.Skipped) > 0 {
			t.Errorf("got %q, skipped %v, want %q", formatList(pack), report.Skipped, want)
		}
	}
	want := formatList(builtIn()[0])
	for _, separator := range []string{",", ";", "\t"} {
		if pack, report := mustParse(t, strings.ReplaceAll(want, spellingMark, separator)); formatList(pack) != want || len(report.Warnings) > 0 {
			t.Errorf("two languages with %q between: got %q, %v", separator, formatList(pack), report.Warnings)
		}
	}
	pack, report := mustParse(t, "My animals\n\nEnglish,Korean\n"+strings.ReplaceAll(want, spellingMark, ","))
	if formatList(pack) != want || !strings.Contains(report.Warnings[0].EN, "above line 4") {
		t.Errorf("under headings: got %q, %v", formatList(pack), report.Warnings)
	}
	_, report = mustParse(t, "a,b,c\nd,\"well, no\",e\nf,g,h,i")
	if len(report.Skipped) != 1 || report.Skipped[0].Line != 2 || !strings.Contains(report.Warnings[0].EN, "Every cell was read as a word") {
		t.Errorf("a grid with a comma in a cell: %+v", report)
	}
}

func TestBadLinesAreSkippedWithTheReason(t *testing.T) {
	for line, want := range map[string]string{
		"red, green":            "comma",
		"red，green":             "comma",
		strings.Repeat("가", 41): "over 40 characters",
		"a = b = c = d = e":     "at most 4 spellings",
		"lion = 호랑이":            "already belongs to “tiger = 호랑이”",
		"fox = owl":             "already belongs to “owl”",
	} {
		pack, report := mustParse(t, cleanList+"\n"+line)
		if len(pack.Items) != 9 || len(report.Skipped) != 1 {
			t.Fatalf("%q: %d words, skipped %v", line, len(pack.Items), report.Skipped)
		}
		if got := report.Skipped[0]; got.Number != 10 || got.Line != 11 || !strings.Contains(got.Reason.EN, want) {
			t.Errorf("%q: got %+v, want %q", line, got, want)
		}
	}
}

func TestListsOutOfBoundsAreRefusedWithCounts(t *testing.T) {
	for text, want := range map[string]string{
		"":                     "has 0 words; 3×3 needs 9",
		numbered(8) + "W8\n":   "has 8 words; 3×3 needs 9",
		"a\nb\nc, d\ne\nf":     "Line 3 was skipped",
		numbered(maxWords + 1): "at most 2,000 words",
	} {
		if _, _, err := parseList(text); !say.IsRefusal(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if pack, _ := mustParse(t, numbered(maxWords)); len(pack.Items) != maxWords {
		t.Errorf("the longest list kept %d words", len(pack.Items))
	}
}

func TestFormatIsReadBack(t *testing.T) {
	line := rapid.StringOfN(rapid.RuneFrom([]rune("aAbß가\u1100\u1161\u0301 =\t,\x1b")), 0, 8, -1)
	rapid.Check(t, func(rt *rapid.T) {
		pack, _ := mustParse(t, numbered(9)+strings.Join(rapid.SliceOf(line).Draw(rt, "lines"), "\n"))
		if again, report := mustParse(t, formatList(pack)); !reflect.DeepEqual(again, pack) || !reflect.DeepEqual(report, games.Report{}) {
			rt.Fatalf("%q came back as %q, %+v", formatList(pack), formatList(again), report)
		}
	})
}

func TestChoosePool(t *testing.T) {
	for _, c := range []struct {
		size        string
		words, pool int
		refusal     string
	}{
		{"3", 100, 25, ""}, {"3", 12, 12, ""}, {"4", 100, 25, ""}, {"5", 100, 36, ""}, {"5", 25, 25, ""},
		{"4", 15, 0, "The list has 15 words; 4×4 needs 16."},
	} {
		pack, _ := mustParse(t, numbered(c.words))
		whole := slices.Clone(pack.Items)
		setup := games.Setup{Options: games.Options{"size": c.size}, Items: pack.Items}
		err := choosePool(t.Context(), &setup, games.Seed{1})
		if err != nil && err.Error() != c.refusal || err == nil && len(setup.Items) != c.pool {
			t.Errorf("%+v: got %d words, %v", c, len(setup.Items), err)
		}
		if !slices.Equal(whole, pack.Items) {
			t.Error("the pack, which other matches share, was changed")
		}
	}
}
