package bingo

import (
	"regexp"
	"slices"
	"strings"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
)

// sampleRows is how many rows from the top decide a file's shape.
const sampleRows = 50

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

	// A cell ends at a tab or a semicolon, and in a file of commas at a comma outside quotes.
	plainCell = regexp.MustCompile(`[^\t;]+`)
	commaCell = regexp.MustCompile(`(?: *"[^"]*")+[^\t;,，]*|[^\t;,，]+`)
	// notWords matches the fence of a list that was copied from a page, and a spreadsheet's note of its separator.
	notWords = regexp.MustCompile("^\ufeff?(?:```|\"?sep=.\"?$)")
)

// sheet is a word list as rows of cells. A row is one word with its spellings, unless the sheet is a grid.
type sheet struct {
	text   string
	commas bool // commas part the cells; otherwise one inside a line is a mistake
	grid   bool // every cell is a word of its own
	top    int  // the line on which the words begin, under a grid's headings
}

func readSheet(text string) sheet {
	s := sheet{text: lineEnds.Replace(text)}
	_, rows := s.sample()
	s.commas = most(rows, func(row []string) bool { return strings.ContainsAny(strings.Join(row, ""), ",，") })
	lines, rows := s.sample()
	if len(rows) > 1 && len(rows[0]) == 1 && len(rows[1]) > 2 {
		lines, rows = lines[1:], rows[1:] // a title, if this is a grid
	}
	if len(rows) > 1 && strings.EqualFold(strings.Join(rows[0], ""), "bingo") {
		lines, rows = lines[1:], rows[1:]
	}
	// Tabs and semicolons part spellings, except where that could not make a list.
	s.grid = most(rows, func(row []string) bool {
		return len(row) > 1 && !inTwoLanguages(row) && (s.commas || len(rows) < minWords || len(row) > maxSpellings)
	})
	if s.grid {
		s.top = lines[0]
	}
	return s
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
		if line++; line < s.top || notWords.MatchString(text) {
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

func (s sheet) warnings() []say.Text {
	if !s.grid {
		return nil
	}
	return []say.Text{say.T("From line %d, every cell was read as a word. To give one word several spellings, put = between them.",
		"%d번째 줄부터 칸마다 낱말 하나로 읽었습니다. 한 낱말의 여러 표기는 =로 이어 주세요.").F(s.top)}
}

// unquote cleans a cell, and takes off the quotes and stray commas around it.
func unquote(cell string) string {
	cell = strings.Trim(plain.Line(cell), " ,，")
	if len(cell) > 1 && cell[0] == '"' && cell[len(cell)-1] == '"' {
		cell = strings.Trim(strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`), " ,，")
	}
	return cell
}
