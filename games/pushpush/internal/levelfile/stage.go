package levelfile

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/korean"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/pushpush/internal/level"
)

const (
	stageWall   = "▩"
	stageFloors = " \t\u3164\u3000\u00a0"
)

var stageGlyphs = map[rune]byte{'▩': '#', '★': '@', '●': '$', '◇': '.', '◆': '.', '♥': '*'}

// misreadWall is a wall in CP949, read as Windows-1252.
const misreadWall = "¢Ì"

// swappedWall is a wall in UTF-16, read in the other byte order. The zero byte of a wide space leads to that.
const swappedWall = "\ua925"

// repairStage reads a stage file again if its encoding was guessed wrongly. That is
// likely, because it has symbols but no Hangul to be recognised by.
func repairStage(text string) string {
	var repaired string
	switch {
	case strings.Contains(text, misreadWall):
		repaired = reread(text, korean.EUCKR)
	case strings.Contains(text, swappedWall):
		repaired = strings.Map(func(r rune) rune { return rune(bits.ReverseBytes16(uint16(r))) }, text)
		repaired = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(repaired)
	}
	if isStage(repaired) {
		return repaired
	}
	return text
}

// isStage weighs lines that start with a wall, because either kind may turn up in a title.
func isStage(text string) bool {
	balance := 0
	for line := range strings.SplitSeq(text, "\n") {
		if line = strings.TrimLeft(line, stageFloors); strings.HasPrefix(line, stageWall) {
			balance++
		} else if strings.HasPrefix(line, "#") && isRow(line, false) {
			balance--
		}
	}
	return balance > 0
}

// stage is a stage being read: its width, its height, then its rows.
type stage struct {
	drawing
	title    string
	size     []int
	line     int // of the height
	blanks   int // lines that may be rows of floor, or only spacing
	overflow int // the first line that goes beyond the declared size
}

func (c *collection) readStages(text string) {
	var s stage
	var strange []rune
	number := 0
	for line := range strings.SplitSeq(text, "\n") {
		if number++; c.err != nil {
			return
		}
		bare := strings.Trim(line, stageFloors)
		size, isSize := parseSize(bare)
		hasWall := strings.Contains(bare, stageWall)
		if len(s.rows) > 0 && (isSize || bare != "" && !hasWall && len(s.rows)+s.blanks >= s.size[1]) {
			c.addStage(&s)
			s = stage{}
		}
		switch {
		case bare == "":
			s.blanks++
		case isSize:
			// Of three numbers in a row, the first was a title.
			s.size, s.line, s.blanks = append(s.size[max(len(s.size)-1, 0):], size), number, 0
		case len(s.size) < 2 && strings.HasPrefix(bare, stageWall+stageWall+stageWall) && strings.Trim(bare, stageWall+stageFloors) == "":
			s.fail(number, say.T("its width and height do not stand above it, each on a line", "맨 위에 너비와 높이가 한 줄씩 적혀 있지 않습니다"))
			s.size = []int{level.MaxSide, level.MaxSide}
			s.addRow(number, "")
		case len(s.size) < 2:
			if s.size = nil; s.title == "" {
				s.title = strings.TrimLeft(bare, ";#/ ")
			}
		default:
			for _, r := range s.readRow(number, line) {
				if len(strange) < maxWarnings && !slices.Contains(strange, r) {
					strange = append(strange, r)
					c.warn(number, say.T("%s is not a stage glyph, and was read as floor", "%s 문자는 스테이지 기호가 아니어서 바닥으로 읽었습니다").F(glyphName(r)))
				}
			}
		}
	}
	if len(s.rows) > 0 {
		c.addStage(&s)
	}
}

// parseSize reads a line of digits. A number too large to hold is as good as any other that is too large.
func parseSize(line string) (int, bool) {
	if line == "" || strings.Trim(line, "0123456789") != "" {
		return 0, false
	}
	size, _ := strconv.Atoi(line)
	return size, true
}

// readRow adds as much of a row as the declared size has room for, and returns the glyphs it does not know.
func (s *stage) readRow(number int, line string) (strange []rune) {
	width, height := s.size[0], s.size[1]
	if width > level.MaxSide || height > level.MaxSide || width == 0 || height == 0 {
		s.fail(s.line, say.T("its width and height must be from 1 to %d", "너비와 높이는 1에서 %d 사이여야 합니다").F(level.MaxSide))
		s.addRow(number, "")
		return nil
	}
	var row []byte
	for _, r := range line {
		glyph, known := stageGlyphs[r]
		switch {
		case len(row) == width || len(s.rows) == height:
			if known && s.overflow == 0 {
				s.overflow = number
			}
			continue
		case !known && !strings.ContainsRune(stageFloors, r):
			strange = append(strange, r)
		}
		row = append(row, max(glyph, ' '))
	}
	if len(s.rows) < height {
		s.addRow(number, string(row))
	}
	return strange
}

func (c *collection) addStage(s *stage) {
	height := s.size[1]
	playable := s.playable()
	beyond := say.T("the rows go beyond the declared %d×%d", "줄이 선언된 크기 %d×%d칸을 벗어납니다").F(s.size[0], height)
	switch {
	case len(s.rows)+s.blanks < height, len(s.rows) < height && !playable:
		s.fail(s.line, say.T("it has fewer rows (%d) than declared (%d)", "줄이 %d개뿐이어서 선언된 %d개보다 적습니다").F(len(s.rows), height))
	case s.overflow > 0 && !playable:
		s.fail(s.overflow, beyond)
	case s.overflow > 0:
		c.warn(s.overflow, beyond)
	}
	if c.add(&s.drawing); c.err == nil {
		e := &c.entries[len(c.entries)-1]
		e.title = s.title
		c.spend(len(e.data))
	}
}

// glyphName shows a character safely, even one that draws nothing.
func glyphName(r rune) string {
	if !plain.Visible(r) {
		return fmt.Sprintf("%U", r)
	}
	return fmt.Sprintf("%q (%U)", r, r)
}
