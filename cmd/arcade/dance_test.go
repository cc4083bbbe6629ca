package main

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/testing/sshtest"
)

var (
	danceRowNumber = regexp.MustCompile(`row (\d+)`)
	danceGlyphLine = regexp.MustCompile(`(?m)^(?: +\[?[←↑↓→]\]?)+ *$`)
	danceKeys      = map[string]ui.Key{
		"←": ui.ArrowLeft, "↑": ui.ArrowUp, "↓": ui.ArrowDown, "→": ui.ArrowRight,
		"[→]": ui.ArrowLeft, "[↓]": ui.ArrowUp, "[↑]": ui.ArrowDown, "[←]": ui.ArrowRight,
	}
)

// danceRow reads the row's number from a screen: 0 if there is none.
func danceRow(text string) (n int) {
	if found := danceRowNumber.FindStringSubmatch(text); found != nil {
		n, _ = strconv.Atoi(found[1])
	}
	return n
}

// danceAnswer reads the small arrows on a screen, and returns the keys that they want.
func danceAnswer(text string) (keys []ui.Key) {
	for glyph := range strings.FieldsSeq(danceGlyphLine.FindString(text)) {
		keys = append(keys, danceKeys[glyph])
	}
	return keys
}

// danceClassic clears the first rows of a run, reading each from the screen.
func danceClassic(s *sshtest.Screen, rows int) {
	for row := range rows {
		text := s.WaitUntil(fmt.Sprint("row ", row+1), func(text string) bool {
			return danceRow(text) == row+1 && strings.Contains(text, "▔▔▔")
		})
		s.Press(danceAnswer(text)...)
		s.WaitFor("SPACE")
		s.Press(ui.Space)
		s.WaitGone("SPACE")
	}
}

// loseClassic gives three answers that are too long for any of the first rows.
func loseClassic(s *sshtest.Screen) { s.Type(strings.Repeat("wwwwww ", 3)) }

func TestTwoDancersSeeEachOtherOnTheBoard(t *testing.T) {
	t.Parallel()
	a := start(t)
	var screens []*sshtest.Screen
	for name, rows := range map[string]int{"mina": 7, "juno": 4} {
		client, _ := a.player(name)
		s := client.Open("dance classic")
		danceClassic(s, rows)
		loseClassic(s)
		s.WaitFor(fmt.Sprintf("%d points in", 10*rows-15))
		s.Press(ui.Esc)
		screens = append(screens, s)
	}
	board := regexp.MustCompile(`1 +mina +55 .*\n(?:.* CPU .*\n)*.* 2 +juno +25 `)
	for _, s := range screens {
		s.WaitUntil("both on the board", board.MatchString)
	}
}

func TestLeavingClassicToStudyARowWinsNoTime(t *testing.T) {
	t.Parallel()
	mina, _ := start(t).player("mina")
	s := mina.Open("dance classic")
	danceClassic(s, 6)
	s.WaitFor("row 7")
	s.Press("q")
	s.WaitGone("row 7")
	s.Close()
	s = mina.Open("dance classic")
	s.Press(danceAnswer(s.WaitFor("this row adds 3 s"))...)
	s.WaitFor("SPACE")
	s.Press(ui.Space)
	loseClassic(s)
	s.WaitFor("55 points in")
	board := ask[[]struct {
		Time int `json:"time_ms"`
	}](t, mina, "scores dance classic")
	if len(board) != 1 || board[0].Time < 3000 {
		t.Errorf("got %+v, want a second for each of the three arrows", board)
	}
}

func TestOnlyTheFirstDailyDanceCounts(t *testing.T) {
	t.Parallel()
	a := start(t)
	var firstRows [][]ui.Key
	var first scoreLine
	mina, _ := a.player("mina")
	juno, _ := a.player("juno")
	for i, client := range []*sshtest.Client{mina, mina, juno} {
		s := client.Open("dance daily")
		if practice := i == 1; practice {
			s.WaitFor("Practice: nothing counts")
		} else {
			takeTheTry(s)
			firstRows = append(firstRows, danceAnswer(s.WaitFor("▔▔▔")))
		}
		s.Press("x")
		s.WaitFor("Resign this match?")
		s.Press("y")
		s.WaitFor("GAME OVER")
		s.Close()
		board := ask[[]scoreLine](t, client, "scores dance daily")
		if i == 0 && len(board) == 1 {
			first = board[0]
		}
		kept := slices.ContainsFunc(board, func(line scoreLine) bool { return line.Match == first.Match })
		if !kept || len(board) != 1+i/2 || !slices.Equal(firstRows[i/2], firstRows[0]) {
			t.Fatalf("after run %d: board %+v, first entry %+v, first rows %v", i+1, board, first, firstRows)
		}
	}
}

func TestMusicFollowsTheCallersRun(t *testing.T) {
	t.Parallel()
	a := start(t)
	mina, _ := a.player("mina")
	music := mina.Start("music")
	read := func(n int) []byte {
		data := make([]byte, n)
		if _, err := io.ReadFull(music, data); err != nil {
			t.Fatal(err)
		}
		return data
	}
	if header := read(44); !bytes.HasPrefix(header, []byte("RIFF")) {
		t.Fatalf("the stream starts with %q", header)
	}
	const tenthOfASecond = 4410
	sounds := func() bool { return slices.Max(read(tenthOfASecond)) > 0 }
	await := func(sound bool) {
		for tenths := 0; sounds() != sound; tenths++ {
			if tenths > 10*int(sshtest.Patience.Seconds()) {
				t.Fatalf("sound never became %v", sound)
			}
		}
	}
	if sounds() {
		t.Error("there is music before any run")
	}
	s := mina.Open("dance classic")
	await(true)
	s.WaitFor("row 1")
	loseClassic(s)
	await(false)

	if text := mina.Open("music").WaitFor("aplay"); strings.Contains(text, "RIFF") {
		t.Errorf("a terminal got the stream:\n%s", text)
	}
}
