// Package simfile reads and writes StepMania's .sm and .ssc files, as far as four arrows need.
package simfile

import (
	"cmp"
	"maps"
	"strconv"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance/internal/chart"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
)

// The limits. Unless they say otherwise, they are for one chart.
const (
	mostCharts   = 1_000 // in a file
	mostNotes    = 20_000
	mostMeasures = 10_000
	mostMinutes  = 30
	mostChanges  = 5_000 // entries of one timing tag
	// mostChangesInAll is for a whole file. Every chart works out and keeps its own copy of the
	// song's timing, so without it a small file could make a very large pack.
	mostChangesInAll = 100_000

	longestTitle = 60
	highestMeter = 99
)

const singles = "dance-single"

var (
	errNoSimfile = say.No("This is not a StepMania .sm or .ssc file: it has no #NOTES.", "#NOTES가 없어 StepMania의 .sm이나 .ssc 파일이 아닙니다.")
	errNoSingles = say.No("The file has no dance-single chart, which is the kind with four arrows.", "화살표 네 개짜리 채보(dance-single)가 없습니다.")
	errTooMany   = say.No("The file has more than %s dance-single charts.", "dance-single 채보가 %s개를 넘습니다.").F(say.Number(mostCharts))
	errTooBusy   = say.No("The file's charts have more than %s changes of timing in all.", "채보의 타이밍 변화가 모두 %s개를 넘습니다.").F(say.Number(mostChangesInAll))
	errCutShort  = say.No("Its #NOTES has fewer than six parts.", "#NOTES의 항목이 여섯 개보다 적습니다.")
)

// fields maps a tag's name to its text.
type fields map[string]string

// source is one chart as the file has it.
type source struct {
	song, own fields
	line      int
	ssc       bool
}

// Read returns a file's dance-single charts in order. One that cannot be played is in the report,
// and if none can, the error is a say.Refusal that gives the first cause.
func Read(text string) ([]chart.Level, games.Report, error) {
	sources, err := findCharts(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text))
	if err != nil {
		return nil, games.Report{}, err
	}
	var levels []chart.Level
	var report games.Report
	var changed changes
	entries := 0
	for i, s := range sources {
		for _, name := range listTags {
			entries += strings.Count(s.timingFields()[name], ",")
		}
		if entries > mostChangesInAll {
			return nil, games.Report{}, errTooBusy
		}
		level, err := s.level(&changed)
		if err != nil {
			report.Skipped = append(report.Skipped, games.Skipped{Number: i + 1, Line: s.line, Reason: say.Reason(err)})
			continue
		}
		levels = append(levels, level)
	}
	if levels == nil {
		first := report.Skipped[0]
		return nil, games.Report{}, say.No("The chart on line %d cannot be played. %s", "%d번째 줄의 채보는 플레이할 수 없습니다. %s").F(first.Line, first.Reason)
	}
	report.Warnings = changed.warnings()
	return levels, report, nil
}

// findCharts tells the two formats apart by their tags, since an upload has no file name.
func findCharts(text string) (found []source, err error) {
	song, hasNotes := fields{}, false
	var open *source // the .ssc chart that tags now belong to
	keep := func(s *source) {
		if s != nil && strings.EqualFold(s.own["STEPSTYPE"], singles) {
			found = append(found, *s)
		}
	}
	for t := range tags(text) {
		name := cmp.Or(otherNames[t.name], t.name)
		hasNotes = hasNotes || name == "NOTES"
		switch {
		case len(found) > mostCharts:
			return nil, errTooMany
		case name == "NOTEDATA":
			keep(open)
			open = &source{song: song, own: fields{}, line: t.line, ssc: true}
		case name == "NOTES" && (open == nil || len(t.values) >= len(smParts)):
			s := source{song: song, own: fields{}, line: t.line}
			for i, value := range t.values[:min(len(t.values), len(smParts))] {
				s.own[smParts[i]] = strings.TrimSpace(value)
			}
			keep(&s)
		case !wanted[name]:
		case open != nil:
			open.own[name] = t.text()
		default:
			song[name] = t.text()
		}
	}
	switch keep(open); {
	case len(found) > mostCharts:
		return nil, errTooMany
	case found == nil && !hasNotes:
		return nil, errNoSimfile
	case found == nil:
		return nil, errNoSingles
	}
	return found, nil
}

var (
	// smParts names the values of an .sm file's #NOTES by the tags that .ssc has for them.
	smParts    = []string{"STEPSTYPE", "DESCRIPTION", "DIFFICULTY", "METER", "RADARVALUES", "NOTES"}
	otherNames = map[string]string{"NOTES2": "NOTES", "FREEZES": "STOPS"}

	// timingTags are those of which any one gives an .ssc chart a timing of its own. As in StepMania,
	// an empty one does not, and neither does an offset alone.
	timingTags = append(strings.Fields("TIMESIGNATURES TICKCOUNTS COMBOS SPEEDS SCROLLS LABELS"), listTags...)

	wanted = func() map[string]bool {
		set := map[string]bool{}
		for _, name := range append(strings.Fields("VERSION OFFSET TITLE TITLETRANSLIT ARTIST ARTISTTRANSLIT STEPSTYPE DIFFICULTY METER NOTES"), timingTags...) {
			set[name] = true
		}
		return set
	}()

	// difficulties includes the names that older files use.
	difficulties = map[string]string{
		"beginner": "Beginner", "easy": "Easy", "basic": "Easy", "light": "Easy",
		"medium": "Medium", "another": "Medium", "trick": "Medium", "standard": "Medium", "difficult": "Medium",
		"hard": "Hard", "ssr": "Hard", "maniac": "Hard", "heavy": "Hard",
		"challenge": "Challenge", "smaniac": "Challenge", "expert": "Challenge", "oni": "Challenge",
	}
)

func (s source) level(changed *changes) (chart.Level, error) {
	data, whole := s.own["NOTES"]
	if !whole && !s.ssc {
		return chart.Level{}, errCutShort
	}
	t, err := readTiming(s.timingFields(), s.ssc, s.isOld())
	if err != nil {
		return chart.Level{}, err
	}
	rows, own, err := readRows(data)
	if err != nil {
		return chart.Level{}, err
	}
	c, err := t.chart(rows, &own)
	if err != nil {
		return chart.Level{}, err
	}
	changed.add(own)
	meter, _ := strconv.Atoi(s.own["METER"]) // StepMania, too, takes a bad one for 1
	return chart.Level{
		Title:      cmp.Or(s.label("TITLE"), "Untitled"),
		Artist:     s.label("ARTIST"),
		Difficulty: cmp.Or(difficulties[strings.ToLower(s.own["DIFFICULTY"])], "Edit"),
		Meter:      min(max(meter, 1), highestMeter),
		Chart:      c,
	}, nil
}

// label is the song's title or artist. Write names them in each chart, since a pack may hold many songs.
func (s source) label(name string) string {
	return plain.Clip(cmp.Or(s.own[name], s.song[name], s.song[name+"TRANSLIT"]), longestTitle)
}

// isOld reports whether an .ssc file is from before version 0.7.
func (s source) isOld() bool {
	version, err := strconv.ParseFloat(s.song["VERSION"], 64)
	return s.ssc && err == nil && version < 0.7
}

func (s source) timingFields() fields {
	for _, name := range timingTags {
		if s.own[name] != "" && !s.isOld() {
			own := maps.Clone(s.own)
			own["OFFSET"] = cmp.Or(own["OFFSET"], s.song["OFFSET"])
			return own
		}
	}
	return s.song
}
