package levelfile

import (
	"cmp"
	"strconv"
	"strings"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/pushpush/internal/level"
)

// Par is the fewest moves known to solve a level. The zero Par stands for none.
type Par struct {
	Moves  int
	Proven bool // a search has shown that there is no shorter solution
}

// String is the par as an item's Notes hold it: "74", "74 proven", or nothing.
func (p Par) String() string {
	switch {
	case p.Moves == 0:
		return ""
	case p.Proven:
		return strconv.Itoa(p.Moves) + " proven"
	}
	return strconv.Itoa(p.Moves)
}

// ParsePar reads what String wrote. Anything else is no par.
func ParsePar(notes string) Par {
	number, proven := strings.CutSuffix(notes, " proven")
	moves, err := strconv.Atoi(number)
	if err != nil || moves < 1 || moves > level.MaxPath {
		return Par{}
	}
	return Par{moves, proven}
}

// maxChecking bounds the steps and squares that checking one file's solutions may go through,
// because a few bytes of run lengths stand for thousands of steps.
const maxChecking = 16 << 20

// solutions follows the notes under one board, and finds the par that they give it.
type solutions struct {
	start    *level.Position // nil if the board is no level
	detached bool            // a blank line has come since the board
	line     int             // the last that was read
	header   int             // the line that last announced a solution
	lurd     strings.Builder // of the solution being read, which may take many lines
	claimed  int             // by a "Par:" note, which is how Format keeps a par without giving the solution away
	best     int
}

// readSolutions takes every run of lines in LURD for a solution, whatever stands above it:
// programs differ in their headers, and the rules decide in the end.
func (c *collection) readSolutions(number int, line string) {
	s := &c.solutions
	if s.start == nil {
		return
	}
	s.line, line = number, strings.Trim(line, "; \t")
	if isLURD(line) {
		s.lurd.WriteString(line)
		return
	}
	c.checkSolution()
	_, value, _ := strings.Cut(line, ":")
	switch key := noteKey(line); {
	case line == "":
		s.detached = true
	case key == "par" && !s.detached:
		s.claimed = ParsePar(strings.TrimSpace(value)).Moves
	case isSolutionHeader(line):
		if s.header = number; isLURD(value) {
			s.lurd.WriteString(value)
		}
	}
}

func isLURD(line string) bool {
	return line != "" && strings.Trim(line, "lurdLURD0123456789() \t") == ""
}

// isSolutionHeader tells "Solution/Moves 40/10" and "Solution name: mine" from a title such as "Solution to everything".
func isSolutionHeader(line string) bool {
	rest, found := strings.CutPrefix(strings.TrimPrefix(strings.ToLower(line), "best "), "solution")
	return found && (rest == "" || strings.ContainsAny(rest, ":/"))
}

func (c *collection) checkSolution() {
	s := &c.solutions
	lurd := s.lurd.String()
	if s.lurd.Reset(); lurd == "" || c.checked > maxChecking {
		return
	}
	path, err := level.ParsePath(lurd)
	if err != nil && strings.ContainsAny(lurd, "lurdLURD") {
		c.checked += level.MaxPath // it may have been written out that far
	}
	if err == nil {
		p := s.start.Clone()
		if moves := len(p.Follow(path)); p.Solved() && (s.best == 0 || moves < s.best) {
			s.best = moves
		}
	}
	if c.checked += len(path) + len(s.start.Ball); c.checked > maxChecking {
		c.warn(s.line, say.T("there are too many saved solutions, so those after it were not checked", "저장된 풀이가 너무 많아 그 뒤의 풀이는 확인하지 않았습니다"))
	}
}

// endSolutions gives the last level its par.
func (c *collection) endSolutions() {
	s := &c.solutions
	if s.start == nil {
		return
	}
	c.checkSolution()
	if s.best == 0 && s.header > 0 && c.checked <= maxChecking {
		c.warn(s.header, say.T("no saved solution solves the level above it", "저장된 풀이로는 그 위의 레벨이 풀리지 않습니다"))
	}
	c.entries[len(c.entries)-1].par = Par{Moves: cmp.Or(s.best, s.claimed)}
	*s = solutions{}
}
