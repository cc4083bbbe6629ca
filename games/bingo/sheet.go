package bingo

import (
	"regexp"
	"slices"
	"strings"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
)

const (
	sampleRows   = 50 // from the top, which decide a file's shape
	mostHeadings = 4  // rows above a table

	breakInCell = "\r" // which is free to stand for one, once every line ends in \n
)

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

	// A cell ends at a tab or a semicolon, and in a file of commas at a comma outside quotes.
	plainCell = regexp.MustCompile(`[^\t;]+`)
	commaCell = regexp.MustCompile(`(?: *"[^"]*")+[^\t;,，]*|[^\t;,，]+`)
	// quotedCell matches a cell in quotes, which is how a spreadsheet saves one with a line break in it.
	quotedCell = regexp.MustCompile(`(?m)(?:^|[\t;,])"[^"]{0,40}[^"\n]"`)
	// notWords matches the fence of a list that was copied from a page, and a spreadsheet's note of its separator.
	notWords = regexp.MustCompile("^\ufeff?(?:```|\"?sep=.\"?$)")
)

// sheet is a word list as rows of cells. A row is one word with its spellings, unless the sheet is a grid.
type sheet struct {
	text     string
	commas   bool // commas part the cells; otherwise one inside a line is a mistake
	grid     bool // every cell is a word of its own
	top      int  // the line on which the words begin
	headings int  // rows above that
}

func readSheet(text string) sheet {
	var s sheet
	s.text = quotedCell.ReplaceAllStringFunc(lineEnds.Replace(text), func(cell string) string {
		return strings.ReplaceAll(cell, "\n", breakInCell)
	})
	_, rows := s.sample()
	hasComma := func(row []string) bool { return strings.ContainsAny(strings.Join(row, ""), ",，") }
	if first := slices.IndexFunc(rows, hasComma); first >= 0 && first <= mostHeadings {
		s.commas = most(rows[first:], hasComma)
	}
	lines, rows := s.sample()
	if len(rows) == 0 {
		return s
	}
	// Tabs and semicolons part spellings, except where that could not make a list.
	titles := max(slices.IndexFunc(rows, func(row []string) bool { return len(row) > 1 && !spellsBingo(row) }), 0)
	s.grid = most(rows[titles:], func(row []string) bool {
		return len(row) > 1 && !inTwoLanguages(row) && (s.commas || len(rows)-titles < minWords || len(row) > maxSpellings)
	}) && titles <= mostHeadings
	if !s.grid {
		titles = headingsOfList(rows)
	}
	s.top, s.headings = lines[titles], titles
	return s
}

func spellsBingo(row []string) bool {
	return strings.EqualFold(strings.NewReplacer(" ", "", `"`, "").Replace(strings.Join(row, "")), "bingo")
}

// headingsOfList counts the rows above the first word: comments, or the titles of a table in two languages.
// A title over a plain list cannot be told from a word.
func headingsOfList(rows [][]string) int {
	first := slices.IndexFunc(rows, inTwoLanguages)
	if first > 0 && first <= mostHeadings && len(rows)-first >= minWords &&
		!slices.ContainsFunc(rows[first:], func(row []string) bool { return !inTwoLanguages(row) }) {
		return first
	}
	return max(slices.IndexFunc(rows, func(row []string) bool { return !strings.HasPrefix(row[0], "# ") }), 0)
}

func most(rows [][]string, are func(row []string) bool) bool {
	count := 0
	for _, row := range rows {
		if are(row) {
			count++
		}
	}
	return 2*count > len(rows)
}

// inTwoLanguages reports whether a row could be one word in Korean and in another language.
func inTwoLanguages(row []string) bool {
	return len(row) <= maxSpellings && slices.ContainsFunc(row, func(cell string) bool { return hasHangul(cell) != hasHangul(row[0]) })
}

func (s sheet) sample() (lines []int, rows [][]string) {
	for line, row := range s.rows {
		if lines, rows = append(lines, line), append(rows, row); len(rows) == sampleRows {
			break
		}
	}
	return lines, rows
}

// rows yields each line that is not empty: its number, and its cells that are not.
func (s sheet) rows(yield func(int, []string) bool) {
	cell, line := plainCell, 0
	if s.commas {
		cell = commaCell
	}
	for text := range strings.SplitSeq(s.text, "\n") {
		if line += 1 + strings.Count(text, breakInCell); line < s.top || notWords.MatchString(text) {
			continue
		}
		// One cell more than a list may hold is enough to refuse it.
		row := slices.DeleteFunc(cell.FindAllString(text, maxWords+1), func(cell string) bool { return unquote(cell) == "" })
		if len(row) > 0 && !yield(line, row) {
			return
		}
	}
}

// entries yields the cells of each word, with the number of their line.
func (s sheet) entries(yield func(int, []string) bool) {
	for line, row := range s.rows {
		width := len(row)
		if s.grid {
			width = 1
		}
		for cells := range slices.Chunk(row, width) {
			if !yield(line, cells) {
				return
			}
		}
	}
}

func (s sheet) warnings() (all []say.Text) {
	if s.headings > 0 {
		all = append(all, say.T("What stands above line %d was taken for a heading.", "%d번째 줄 위는 제목으로 보고 건너뛰었습니다.").F(s.top))
	}
	if s.grid {
		all = append(all, say.T("Every cell was read as a word. To give one word several spellings, put = between them.",
			"칸마다 낱말 하나로 읽었습니다. 한 낱말의 여러 표기는 =로 이어 주세요."))
	}
	return all
}

// unquote cleans a cell, and takes off the quotes and stray commas around it.
func unquote(cell string) string {
	cell = strings.Trim(plain.Line(cell), " ,，")
	if len(cell) > 1 && cell[0] == '"' && cell[len(cell)-1] == '"' {
		cell = strings.Trim(strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`), " ,，")
	}
	return cell
}
