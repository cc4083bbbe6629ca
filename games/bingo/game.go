// Package bingo is word bingo: two boards, words called in turn, and a race for lines.
package bingo

import (
	"strconv"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

const (
	classicMode = "classic"
	versusMode  = "versus"

	winsBoard   = "wins"
	streakBoard = "streak"
)

// Game is Bingo.
var Game = &games.Game{
	ID:      "bingo",
	Aliases: []string{"빙고"},
	Name:    say.T("Bingo", "빙고"),
	Tagline: say.T("Fill a board with words and call your way to three lines.", "낱말로 판을 채우고 먼저 세 줄을 만드세요."),
	Credit:  say.T("The pencil-and-paper game of Korean classrooms, with word lists of our own.", "교실에서 종이에 하던 그 빙고입니다. 낱말 목록은 새로 만들었습니다."),
	Rules:   1,
	Modes: []games.Mode{
		{
			ID: classicMode, Name: say.T("Classic", "클래식"), Board: winsBoard, Uses: games.WholePack,
			About: say.T("Against a CPU, which calls first.", "CPU와 겨룹니다. CPU가 먼저 부릅니다."),
			Help: []say.Text{
				helpFill, helpCall,
				say.T("The CPU calls first, and has only words of the pool. Classic always builds the same lines; Sharp takes its shortest way. Wins on the built-in lists count for the boards.",
					"CPU가 먼저 부르며, 후보에 있는 낱말만 씁니다. ‘클래식’은 늘 같은 줄을 노리고 ‘고수’는 가장 빠른 길을 찾습니다. 기본 목록에서 이기면 순위에 오릅니다."),
			},
			Options: []games.Option{
				{ID: "cpu", Name: say.T("CPU", "CPU 실력"), Default: classicCPU, Choices: cpuChoices},
				sizeOption,
			},
			Lineup:  func(o games.Options) ([]string, error) { return []string{games.Person, o["cpu"]}, nil },
			Prepare: choosePool,
		},
		{
			ID: versusMode, Name: say.T("Versus", "대전"), Table: true, Uses: games.WholePack,
			About: say.T("Two people, each with a hidden board.", "둘이서 서로 판을 가리고 겨룹니다."),
			Help: []say.Text{
				helpFill, helpCall,
				say.T("A lot decides who calls first. You have five minutes to fill and one for each call; then the clock plays for you. Three misses in a row resign.",
					"먼저 부를 사람은 제비로 정합니다. 채우기는 5분, 부르기는 1분이 지나면 자동으로 진행되고, 세 번 연속 놓치면 기권입니다."),
			},
			Options: []games.Option{sizeOption},
			Lineup:  func(games.Options) ([]string, error) { return []string{games.Person, games.Person}, nil },
			Prepare: choosePool,
		},
	},
	Boards: []games.Board{
		{ID: winsBoard, Name: say.T("Wins", "승수"), Keep: games.KeepTotal},
		{ID: streakBoard, Name: say.T("Streak", "연승"), Keep: games.KeepStreak},
	},
	New:       newMatch,
	Think:     think,
	NewScreen: func(console games.Console) games.Screen { return &screen{console: console} },
	Poster:    drawPoster,
	Progress:  progress,
	Packs:     &games.Packs{BuiltIn: builtIn, Parse: parseList, Format: formatList},
}

var (
	cpuChoices = []games.Choice{
		{ID: classicCPU, Name: say.T("Classic", "클래식")},
		{ID: sharpCPU, Name: say.T("Sharp", "고수")},
	}
	sizeOption = games.Option{
		ID: "size", Name: say.T("Board", "판 크기"), Default: "3",
		Choices: []games.Choice{{ID: "3", Name: say.Raw("3×3")}, {ID: "4", Name: say.Raw("4×4")}, {ID: "5", Name: say.Raw("5×5")}},
	}
	helpFill = say.T("Fill your board with different words. Type a few letters and Enter takes the word from the pool; Tab fills the rest at random. English and Korean words match each other.",
		"서로 다른 낱말로 판을 채웁니다. 앞 글자를 치고 Enter를 누르면 후보에서 완성되고, Tab은 나머지를 무작위로 채웁니다. 한글과 영어는 같은 낱말로 칩니다.")
	helpCall = say.T("Take turns to call a word of your own board. It is marked on both boards. Rows, columns and diagonals are lines: the first to three wins, or to four or five on a larger board.",
		"번갈아 자기 판의 낱말을 부르면 양쪽 판에서 지워집니다. 가로, 세로, 대각선으로 세 줄(큰 판은 네 줄, 다섯 줄)을 먼저 만들면 이깁니다.")
)

func boardSize(options games.Options) int {
	size, _ := strconv.Atoi(options[sizeOption.ID]) // newMatch refuses 0
	return size
}

func progress(shown any) say.Text {
	v := shown.(view)
	if v.Turn == nobody {
		return say.T("filling in", "판 채우는 중")
	}
	return say.T("lines %d:%d", "%d줄 대 %d줄").F(v.Lines[0], v.Lines[1])
}
