package simfile

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"arcade.host/arcade/games/dance/internal/chart"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
)

const publicFiles = "../../../../../shared/data/dance"

func TestPublicFilesAgreeWithTheirReferences(t *testing.T) {
	references, _ := filepath.Glob(publicFiles + "/*.json")
	if references == nil {
		t.Skip("the public simfiles are not in", publicFiles)
	}
	for _, path := range references {
		var want []struct {
			Difficulty string
			Meter      int
			Notes      [][2]int
		}
		reference, _ := os.ReadFile(path)
		text, _ := os.ReadFile(strings.TrimSuffix(path, ".json"))
		if err := json.Unmarshal(reference, &want); err != nil {
			t.Fatal(err)
		}
		levels, report, err := Read(string(text))
		if err != nil || len(levels) != len(want) || report.Skipped != nil {
			t.Fatalf("%s: %d charts, want %d: %v, %v", path, len(levels), len(want), report, err)
		}
		for i, l := range levels {
			agrees := slices.EqualFunc(l.Notes(), want[i].Notes, func(n chart.Note, w [2]int) bool {
				return n.Lane == w[1] && n.At >= w[0]-1 && n.At <= w[0]+1
			})
			if !agrees || l.Difficulty != want[i].Difficulty || l.Meter != want[i].Meter {
				t.Errorf("%s, chart %d: %s %d with %d notes differs from its reference", path, i+1, l.Difficulty, l.Meter, len(l.Notes()))
			}
		}
		checkRoundTrips(t, levels)
	}
}

// checkRoundTrips checks that levels come back the same from a pack's items and from Write.
func checkRoundTrips(t *testing.T, levels []chart.Level) {
	t.Helper()
	written, _, err := Read(Write(levels))
	if err != nil || len(written) != len(levels) {
		t.Fatalf("%d of %d charts were read back: %v", len(written), len(levels), err)
	}
	for i, l := range levels {
		stored, err := chart.FromItem(l.Item())
		if err != nil || stored.Item() != l.Item() || !slices.Equal(stored.Notes(), l.Notes()) {
			t.Fatalf("chart %d is not stored as it was: %v", i+1, err)
		}
		if !slices.Equal(written[i].Notes(), l.Notes()) || written[i].Title != l.Title {
			t.Fatalf("chart %d, %q, is not written as it was", i+1, l.Title)
		}
	}
}

const fourBeats = "1000\n0100\n0010\n0001\n"

func sm(header, data string) string {
	return header + "\n#NOTES:dance-single::Hard:9::\n" + data + ";"
}

func ssc(song, own string) string {
	return song + "\n#NOTEDATA:;#STEPSTYPE:dance-single;" + own + "#NOTES:\n" + fourBeats + ";"
}

// readable maps a file to its notes as "milliseconds/lane".
var readable = map[string]string{
	sm("", fourBeats): "0/0 1000/1 2000/2 3000/3",
	sm("#offset:0.25;#bpms:0=120,1=0,\n2=60,;", fourBeats):                               "-250/0 250/1 750/2 1750/3",
	sm("#TITLE:no end\n  #BPMS:0=120 // 60;\n;", "1001 // 1,1\n\n0000\n,\n1[3]010"):      "0/0 0/3 2000/0 2000/2",
	"\ufeff" + strings.ReplaceAll(sm("// old Mac\n#BPMS:0=120;", fourBeats), "\n", "\r"): "0/0 500/1 1000/2 1500/3",
	sm("#FREEZES:1=0.5;#DELAYS:2=0.25;", fourBeats):                                      "0/0 1000/1 2750/2 3750/3",
	sm("", "2400\n3000\nMLFK\n0001"):                                                     "0/0 3000/3",
	sm("#BPMS:0=60,1=-60,1.5=60;", fourBeats):                                            "0/0 1000/2 2000/3",
	sm("#BPMS:0=60,1=-120,2=60;", fourBeats):                                             "0/0 1500/3",
	sm("#STOPS:1=-0.999;", fourBeats):                                                    "0/0 1001/2 2001/3",
	sm("#STOPS:1=-1.002;", fourBeats):                                                    "0/0 1000/2 1998/3",
	sm("#BPMS:0=60,1=99999999,3=60;", fourBeats):                                         "0/0 1000/3",
	ssc("#BPMS:0=60,1=-60;#STOPS:1=-1;", ""):                                             "0/0 1000/1 2000/2 3000/3",
	ssc("#WARPS:1=2;#STOPS:2=0.5;", ""):                                                  "0/0 1000/2 1500/3",
	ssc("#VERSION:0.6;#WARPS:1=2;", "#BPMS:0=999;"):                                      "0/0 1000/2 2000/3",
	ssc("#BPMS:0=120;", "#OFFSET:9;#STOPS:;"):                                            "0/0 500/1 1000/2 1500/3",
	sm("#STOPS:;#FAKES:0.000=0.000;", "1Y00\n010000\n001\n0001"):                         "0/0 1000/1 2000/2 3000/3",
	ssc("#FAKES:1=2;", ""):                                                               "0/0 3000/3",
	ssc("#OFFSET:-1;#BPMS:0=60;#STOPS:1=5;", "#BPMS:0=120;"):                             "1000/0 1500/1 2000/2 2500/3",
}

func TestNotes(t *testing.T) {
	for text, want := range readable {
		levels, _, err := Read(text)
		if err != nil {
			t.Errorf("%q: %v", text, err)
			continue
		}
		var got []string
		for _, n := range levels[0].Notes() {
			got = append(got, fmt.Sprintf("%d/%d", n.At, n.Lane))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %v, want %s", text, got, want)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for _, test := range [][2]string{
		{"", "not a StepMania"},
		{"#NOTES:dance-double::Hard:9::10000000;", "no dance-single"},
		{"#NOTES:dance-single:1000;", "six parts"},
		{sm("", "0000\nM000"), "no notes"},
		{ssc("#WARPS:0=9;", ""), "no notes"},
		{sm("#BPMS:0=fast;", fourBeats), `#BPMS has "0=fast"`},
		{sm("#BPMS:0=NaN;", fourBeats), `#BPMS has "0=NaN"`},
		{sm("#BPMS:0=0;", fourBeats), "no tempo"},
		{sm("#OFFSET:\x1b[2J;", fourBeats), `#OFFSET has "[2J"`},
		{sm("#BPMS:0=1e-320;", fourBeats), "30 minutes"},
		{sm("#STOPS:"+strings.Repeat("1=1,", mostChanges+1)+";", fourBeats), "5,000 entries"},
		{sm("", strings.Repeat("1111\n", mostNotes/4+1)), "20,000 notes"},
		{sm("", strings.Repeat("1000,", mostMeasures+1)), "10,000 measures"},
		{"#STOPS:" + strings.Repeat("1=0,", 4000) + ";" + strings.Repeat(sm("", fourBeats), 26), "changes of timing in all"},
		{strings.Repeat(sm("", fourBeats), mostCharts+1), "1,000 dance-single"},
	} {
		if _, _, err := Read(test[0]); !say.IsRefusal(err) || !strings.Contains(err.Error(), test[1]) {
			t.Errorf("%.60q: got %v, want %q", test[0], err, test[1])
		}
	}
}

func TestLabelsAndReport(t *testing.T) {
	levels, report, err := Read(sm(`#TITLE:Re: A\;B`+"\u202e;", "2000\n3M00") + sm("", "0000") + "#NOTES:DANCE-SINGLE::maniac:x::1000;")
	if err != nil || len(levels) != 2 || levels[1].Item().Title.EN != "Re: A;B · Hard 1" {
		t.Fatalf("got %+v, %v", levels, err)
	}
	if len(report.Warnings) != 2 || len(report.Skipped) != 1 || report.Skipped[0].Number != 2 || report.Skipped[0].Line != 5 {
		t.Errorf("got %+v", report)
	}
}

func TestTenMinutesOfTenThousandNotesAreRead(t *testing.T) {
	levels, _, err := Read(sm("#BPMS:0=250;", strings.Repeat(strings.Repeat(fourBeats, 4)+",", 625)))
	if err != nil || len(levels[0].Notes()) != 10_000 || levels[0].Notes()[9_999].At != 599_940 {
		t.Fatal(err)
	}
}

func FuzzRead(f *testing.F) {
	for text := range readable {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		levels, _, err := Read(text)
		if err != nil {
			if !say.IsRefusal(err) || strings.ContainsAny(err.Error(), "\x1b\n") {
				t.Fatalf("%q is no clean refusal", err)
			}
			return
		}
		for _, l := range levels {
			notes := l.Notes()
			if l.Title != plain.Line(l.Title) || notes[len(notes)-1].At > mostMinutes*60_000+1 || !slices.IsSorted(l.Beats()) {
				t.Fatalf("%+v is not fit to play", l)
			}
		}
		checkRoundTrips(t, levels)
	})
}
