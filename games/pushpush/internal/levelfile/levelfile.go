// Package levelfile reads the files that levels come in: Push Push stage files, the XSB, SOK and
// TXT collections of Sokoban programs, and SLC. It writes XSB.
package levelfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/pushpush/internal/level"
)

// The limits of a pack. Sizes count what run lengths stand for, in levels that are skipped too.
const (
	maxLevels   = 5000
	maxBytes    = 4 << 20
	maxWarnings = 10
	maxTitle    = 60
	maxAuthor   = 40
)

var (
	errNoLevels = say.No("No level was found. The file should be XSB, SOK, SLC or a Push Push stage file.",
		"레벨을 찾지 못했습니다. XSB, SOK, SLC 또는 푸시푸시 스테이지 파일이어야 합니다.")
	errTooMany  = say.No("A pack may have at most 5,000 levels.", "팩 하나에는 레벨을 5,000개까지 담을 수 있습니다.")
	errTooLarge = say.No("Written out in full, the levels are over the limit of 4 MiB.", "레벨을 모두 펼친 크기가 4 MiB 제한을 넘습니다.")
)

// Parse reads a file of any of the formats, which it tells apart by their content.
func Parse(text string) (games.Pack, games.Report, error) {
	var c collection
	text = repairStage(text)
	switch {
	case isSLC(text):
		c.readSLC(text)
	case isStage(text):
		c.readStages(text)
	default:
		c.readXSB(text)
	}
	return c.finish()
}

// collection is a file being read.
type collection struct {
	title, author string
	entries       []entry
	warnings      []say.Text
	bytes         int
	solutions     solutions // of the last entry
	checked       int       // see maxChecking
	err           error     // ends the reading
}

// entry is one level of a file: its canonical form, or why it has none.
type entry struct {
	title, author string
	data          string
	par           Par
	line          int
	reason        say.Text
}

// add returns the level's start, or nil if it is skipped.
func (c *collection) add(d *drawing) *level.Position {
	if len(c.entries) == maxLevels {
		c.err = errTooMany
		return nil
	}
	start, e := d.check()
	if start != nil {
		e.data = start.String()
	}
	c.entries = append(c.entries, e)
	return start
}

func (c *collection) spend(bytes int) {
	if c.bytes += bytes; c.bytes > maxBytes {
		c.err = errTooLarge
	}
}

func (c *collection) warn(line int, what say.Text) {
	if len(c.warnings) < maxWarnings {
		c.warnings = append(c.warnings, say.T("Line %d: %s.", "%d번째 줄: %s.").F(line, what))
	}
}

func (c *collection) finish() (games.Pack, games.Report, error) {
	pack := games.Pack{Title: say.Raw(clean(c.title, maxTitle)), Author: clean(c.author, maxAuthor)}
	report := games.Report{Warnings: c.warnings}
	for i, e := range c.entries {
		if e.data == "" {
			report.Skipped = append(report.Skipped, games.Skipped{Number: i + 1, Line: e.line, Reason: e.reason})
			continue
		}
		title := clean(e.title, maxTitle)
		if len(c.entries) == 1 {
			title = cmp.Or(title, pack.Title.EN)
		}
		c.spend(len(title))
		pack.Items = append(pack.Items, games.Item{
			Title: say.Raw(cmp.Or(title, strconv.Itoa(i+1))), Author: cmp.Or(clean(e.author, maxAuthor), pack.Author),
			Data: e.data, Notes: e.par.String(),
		})
	}
	switch {
	case c.err != nil:
		return games.Pack{}, games.Report{}, c.err
	case len(c.entries) == 0:
		return games.Pack{}, games.Report{}, errNoLevels
	case len(pack.Items) == 0:
		first := report.Skipped[0]
		return games.Pack{}, report, say.No("No level can be played. Level 1, line %d: %s.",
			"플레이할 수 있는 레벨이 없습니다. 1번 레벨, %d번째 줄: %s.").F(first.Line, first.Reason)
	}
	return pack, report, nil
}

// clean cuts before it cleans, because one line may be the whole file.
func clean(text string, limit int) string { return plain.Clip(text[:min(len(text), 16*limit)], limit) }

// Format writes a pack as XSB with SOK's notes, which Parse and other programs read.
func Format(pack games.Pack) string {
	var out strings.Builder
	note := func(key, value string) {
		if value != "" {
			out.WriteString(key + ": " + value + "\n")
		}
	}
	note("Title", pack.Title.EN)
	note("Author", pack.Author)
	for _, item := range pack.Items {
		if out.Len() > 0 {
			out.WriteByte('\n')
		}
		for row := range strings.SplitSeq(item.Data, "\n") {
			out.WriteString(cmp.Or(row, "-") + "\n") // an empty line would end the board
		}
		note("Title", item.Title.EN)
		if item.Author != pack.Author {
			note("Author", item.Author)
		}
		note("Par", Par{Moves: ParsePar(item.Notes).Moves}.String())
	}
	return out.String()
}

// drawing is a board as its file has it, before it is known to be a level.
type drawing struct {
	rows  []string
	lines []int // in the file, of each row

	faultLine int
	fault     say.Text
}

// fail keeps the first fault, which is usually the cause of the others.
func (d *drawing) fail(line int, reason say.Text) {
	if d.fault.IsZero() {
		d.faultLine, d.fault = line, reason
	}
}

func (d *drawing) addRow(line int, row string) {
	if len(d.rows) < level.MaxSide {
		d.rows, d.lines = append(d.rows, row), append(d.lines, line)
	} else if row != "" {
		d.fail(d.lines[0], level.TooLarge)
	}
}

// check returns the level's start, or an entry that says why it cannot be played.
func (d *drawing) check() (*level.Position, entry) {
	if !d.fault.IsZero() {
		return nil, entry{line: d.faultLine, reason: d.fault}
	}
	start, fault := level.FromRows(d.rows)
	if fault != nil {
		return nil, entry{line: d.lines[fault.Row], reason: fault.Reason}
	}
	return start, entry{}
}

func (d *drawing) playable() bool {
	start, _ := d.check()
	return start != nil
}

func (d *drawing) has(glyphs string) bool {
	return slices.ContainsFunc(d.rows, func(row string) bool { return strings.ContainsAny(row, glyphs) })
}
