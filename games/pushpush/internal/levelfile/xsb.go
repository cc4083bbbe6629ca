package levelfile

import (
	"errors"
	"strings"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/pushpush/internal/level"
)

const (
	floors    = " -_\t\u00a0"
	rowGlyphs = "#@+$*.pPbB" + floors
	runGlyphs = "0123456789()|"
	// widestRow leaves room for a margin around the widest level.
	widestRow = 2 * level.MaxSide
	tabStop   = 8
)

func (c *collection) readXSB(text string) {
	var board drawing
	var lettered string // a line such as "BBB", which is a note unless a board comes with it
	gaps := []notes{{}} // before each level, and after the last
	endBoard := func() {
		if board.isLevel() {
			c.endSolutions()
			c.solutions.start = c.add(&board)
			gaps = append(gaps, notes{})
		} else if lettered != "" {
			gaps[len(gaps)-1].read(lettered)
		}
		board, lettered = drawing{}, ""
	}
	number := 0
	for line := range strings.SplitSeq(text, "\n") {
		if number++; c.err != nil {
			return
		}
		if row, _, _ := strings.Cut(line, ";"); isRow(row, len(board.rows) > 0) {
			if board.endsBefore(row) {
				endBoard()
			}
			if strings.HasPrefix(row, "B") {
				lettered = line
			}
			c.addRows(&board, number, row)
			continue
		}
		endBoard()
		gaps[len(gaps)-1].read(line)
		c.readSolutions(number, line)
	}
	endBoard()
	c.endSolutions()
	c.name(gaps)
}

// isLevel tells a board from a ruler or a small ornament of walls in the notes.
func (d *drawing) isLevel() bool {
	drawn := 0
	for _, row := range d.rows {
		if row != "" {
			drawn++
		}
	}
	return d.has("@+$") || drawn >= 3 && d.has("#") || !d.fault.IsZero()
}

// endsBefore tells a file with one run-length level to a line from a level that goes on over several.
func (d *drawing) endsBefore(line string) bool {
	if len(d.rows) < 3 || d.lines[0] != d.lines[len(d.lines)-1] || !strings.Contains(line, "|") {
		return false
	}
	var next drawing
	new(collection).addRows(&next, 0, line)
	const players, pieces = "@+", "@+$."
	return d.has(pieces) && next.has(pieces) && (d.has(players) && next.has(players) || d.playable() || next.playable())
}

// isRow tells a line of a board from a line of notes. Inside a board it is more willing: it takes
// rows without walls, and a row with a slip of the finger, so that the slip can be named.
func isRow(line string, inBoard bool) bool {
	if line == "B" { // of levels named A, B and C
		return false
	}
	line = strings.Trim(line, " \t\u00a0")
	strays := 0
	for _, r := range line {
		if !strings.ContainsRune(rowGlyphs+runGlyphs, r) {
			if strays++; strays > 2 {
				return false
			}
		}
	}
	switch {
	case line == "", strings.ContainsAny(line[len(line)-1:], "0123456789"):
		return false
	case line[0] == '#' && !strings.ContainsAny(line[1:], "#|") && strings.ContainsAny(line, "0123456789pPbB"):
		return false // a title such as "#1 (2)": a row with anything in it has a second wall
	case strays > 0:
		return inBoard && line[0] == '#' && line[len(line)-1] == '#'
	case strings.Contains(line, "#"):
		return true
	case strings.Trim(line, floors+runGlyphs) == "":
		return inBoard && strings.ContainsAny(line, "-_")
	}
	return strings.Trim(line, floors+"*B") == "" // housed balls may be an ornament outside the walls
}

// addRows adds the rows of one line: just one, unless it is run-length encoded.
func (c *collection) addRows(d *drawing, number int, line string) {
	line = strings.ReplaceAll(strings.TrimRight(line, " \t"), "\u00a0", " ")
	rows, err := level.Expand(line, widestRow*level.MaxSide)
	switch {
	case errors.Is(err, level.ErrTooLong):
		d.fail(number, level.TooLarge)
	case err != nil:
		d.fail(number, say.T("a run length or a bracket is incomplete", "반복 횟수나 괄호가 온전하지 않습니다"))
	}
	if c.spend(len(rows)); err != nil {
		c.spend(level.MaxSide * level.MaxSide) // the work was done all the same
	}
	for row := range strings.SplitSeq(strings.TrimSuffix(rows, "|"), "|") {
		spelt := d.spell(number, row)
		c.spend(max(len(spelt)-len(row), 0))
		d.addRow(number, spelt)
	}
}

// spell writes a row in the glyphs that package level reads.
func (d *drawing) spell(number int, row string) string {
	out := make([]byte, 0, level.MaxSide) // a constant size stays on the stack
	for _, r := range strings.TrimRight(row, floors) {
		switch i := strings.IndexRune("#@+$*. pPbB-_", r); {
		case len(out) >= widestRow:
			d.fail(number, level.TooLarge)
			return ""
		case i >= 0:
			out = append(out, "#@+$*. @+$*  "[i])
		case r == '\t':
			out = append(out, strings.Repeat(" ", tabStop-len(out)%tabStop)...)
		default:
			d.fail(number, say.T("%s is not a square of a board", "%s 문자는 판에 쓸 수 없습니다").F(glyphName(r)))
		}
	}
	return string(out)
}
