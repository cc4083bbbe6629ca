package levelfile

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"arcade.host/arcade/games/pushpush/internal/leveltest"
)

const longer = "######\n#@ $.#\n######"

func TestTitlesThatLookLikeSomethingElse(t *testing.T) {
	for text, want := range map[string]string{
		"; Pair\n\n#1 (2)\n%\n\n#2 (5)\n%":                           "Pair by : #1 (2), #2 (5)",
		"#1 (2)\n\n%\n\n#2b\n\n%":                                    " by : #1 (2), #2b",
		"Solution to everything\n%\n\nSolution\nR\n\nSolutions\n\n%": " by : Solution to everything, Solutions",
		"%\n\nSolution/Moves 1/1\n\n%":                               " by : 1, 2",
		"A\n%\n\nB\n%\n\nBBB\n\n%":                                   " by : A, B, BBB",
		"; Copyright (c) 2020 Kim Lee\n\n%\n\n%":                     " by Kim Lee: 1, 2",
		"; © Kim, 1999-2004. All rights reserved.\n%":                " by Kim: 1",
		"; Set\n; (C) 2020 by Kim\n\n%\n\n%":                         "Set by Kim: 1, 2",
		"; Copyright Kim\n; One\n%\n\n; Two\n%":                      " by Kim: One, Two",
	} {
		pack, report := mustParse(t, strings.ReplaceAll(text, "%", tiny))
		var titles []string
		for _, item := range pack.Items {
			titles = append(titles, item.Title.EN)
		}
		if got := pack.Title.EN + " by " + pack.Author + ": " + strings.Join(titles, ", "); got != want || len(report.Skipped) > 0 {
			t.Errorf("%q:\n got %q, %v\nwant %q", text, got, report, want)
		}
	}
}

func TestWhereABoardEnds(t *testing.T) {
	for text, want := range map[string][]string{
		"5#|#@$.#|5#\n6#|#@-$.#|6#":                {tiny, longer},
		"5#|#@$.#|5#|\n5#|#-$.#|5#|\n6#|#@-$.#|6#": {tiny, longer},
		"5#|#@$.#|#3-#\n#-$.#|5#":                  {"#####\n#@$.#\n#   #\n# $.#\n#####"},
		"BBB\n#####\n#pb.#\n#####\n-B":             {"***\n" + tiny + "\n *"},
	} {
		if pack, _ := mustParse(t, text); !slices.Equal(boards(pack), want) || pack.Items[0].Title.EN != "1" {
			t.Errorf("%q: got %+v", text, pack.Items)
		}
	}
}

func TestTheBestSavedSolutionIsThePar(t *testing.T) {
	for notes, want := range map[string]string{
		"": "", "Solution\nrR": "2", "Solution: rlrR": "4", "Solution\n\n2(rl)\nrR\n\nBest Solution 4/1\nr\nlrRRR": "4",
		"Solution/Moves\nR\n\nSolution/Pushes\n1\n0(rl)rr": "22", "savegame\nr": "", "Par: 7 proven": "7", "Par: 7\nSolution\nrR": "2",
		"Par: 0": "", "Par: many": "",
	} {
		pack, report := mustParse(t, longer+"\n"+notes+"\n\n"+tiny)
		if pack.Items[0].Notes != want || pack.Items[1].Notes != "" || len(report.Warnings) > 0 {
			t.Errorf("%q: got %+v, %v", notes, pack.Items, report)
		}
		checkRoundTrip(t, pack)
	}
	for notes, want := range map[string]string{
		"Solution\nl\n": "Line 4: no saved solution", strings.Repeat("Solution\n50000r\n", 400): "too many saved solutions",
	} {
		if _, report := mustParse(t, longer+"\n"+notes); len(report.Warnings) != 1 || !strings.Contains(report.Warnings[0].EN, want) {
			t.Errorf("%.20q: got %v", notes, report)
		}
	}
}

func TestJSokosSolutionsGiveThePars(t *testing.T) {
	pack, _ := mustParse(t, leveltest.Text(t, "parsing.sok"))
	var got []string
	for _, item := range pack.Items {
		got = append(got, item.Notes)
	}
	if want := []string{"1", "5", "40", "", "", "", "230", "96", "", "", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAStageInCP949ThatWasTakenForWestern(t *testing.T) {
	for _, western := range []*charmap.Charmap{charmap.Windows1252, charmap.ISO8859_1} {
		saved, _ := korean.EUCKR.NewEncoder().String("똠방 판\n6\n3\n▩▩▩▩▩▩\n▩★\u3164●◆▩\n▩▩▩▩▩▩")
		misread, _ := western.NewDecoder().String(saved)
		if pack, report := mustParse(t, misread); pack.Items[0].Data != longer || pack.Items[0].Title.EN != "똠방 판" || len(report.Warnings) > 0 {
			t.Errorf("as %v: got %+v, %v", western, pack, report)
		}
	}
}

func TestAStageInUTF16ThatWasReadInTheWrongOrder(t *testing.T) {
	saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String("6\r\n3\r\n▩▩▩▩▩▩\r\n▩★\u3000●◆▩\r\n▩▩▩▩▩▩")
	misread, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().String(saved)
	if pack, _ := mustParse(t, misread); pack.Items[0].Data != longer {
		t.Errorf("got %+v", pack)
	}
}

func TestAnSLCIsReadAsItDeclares(t *testing.T) {
	for _, c := range []struct {
		declared, title string
		saved           *charmap.Charmap // nil if an editor saved it in Unicode, and left the declaration
	}{
		{"koi8-r", "Да", charmap.KOI8R}, {"ISO-8859-2", "Łódź", charmap.ISO8859_2}, {"ISO-8859-1", "René", charmap.ISO8859_1},
		{"windows-1251", "Склад", nil}, {"ISO-8859-1", "첫 판", nil}, {"UTF-16", "René", nil}, {"made-up", "René", nil},
	} {
		text := `<?xml version="1.0" encoding="` + c.declared + `"?><Level Id="` + c.title + `"><L>#####</L><L>#@$.#</L><L>#####</L></Level>`
		if c.saved != nil {
			saved, _ := c.saved.NewEncoder().String(text)
			text, _ = charmap.Windows1252.NewDecoder().String(saved)
		}
		if pack, _ := mustParse(t, text); pack.Items[0].Title.EN != c.title {
			t.Errorf("%+v: got %q", c, pack.Items[0].Title.EN)
		}
	}
}
