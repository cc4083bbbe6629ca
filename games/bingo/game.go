// Package bingo is word bingo: hidden boards, words called in turn, and a race for lines.
package bingo

import (
	"strconv"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

const (
	classicMode = "classic"
	versusMode  = "versus"
	partyMode   = "party"
	dailyMode   = "daily"

	winsBoard   = "wins"
	streakBoard = "streak"
	dailyBoard  = "daily"

	// rulesWithMarks is the version from which words keep the marks of scripts such as Thai.
	rulesWithMarks = 2
)

// Game is Bingo.
var Game = &games.Game{
	ID:      "bingo",
	Aliases: []string{"빙고"},
	Name:    say.T("Bingo", "빙고"),
	Tagline: say.T("Write what the others will call, and race for lines.", "남이 부를 낱말을 적고 먼저 줄을 만드세요."),
	Credit:  say.T("The pencil-and-paper game of Korean classrooms, with word lists of our own.", "교실에서 종이에 하던 그 빙고입니다. 낱말 목록은 새로 만들었습니다."),
	Rules:   rulesWithMarks,
	Modes: []games.Mode{
		{
			ID: classicMode, Name: say.T("Classic", "클래식"), Board: winsBoard, Uses: games.WholePack,
			About: say.T("The original rules: a pool of words, and one CPU.", "원래 규칙 그대로, 후보 낱말로 CPU와 겨룹니다."),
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
			Prepare: choosePool, NewStandIn: newStandIn,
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
		{
			ID: partyMode, Name: say.T("Party", "파티"), Table: true,
			About: say.T("A topic, words from your own head, and two to eight players.", "주제 하나, 떠오르는 낱말로 2~8명이 겨룹니다."),
			Help: []say.Text{
				helpTopic, helpParty,
				say.T("With two people or more, you have 12 seconds a cell to fill and 30 for a call. Three misses in a row resign.",
					"사람이 둘 이상이면 채우기는 칸마다 12초, 부르기는 30초입니다. 세 번 연속 놓치면 기권입니다."),
			},
			Options: []games.Option{
				{ID: "seats", Name: say.T("Seats", "자리"), Default: "4", Choices: games.NumberChoices(2, maxSeats)},
				{
					ID: "cpus", Name: say.T("CPUs", "CPU 수"), Default: allCPUs,
					Choices: append(games.NumberChoices(0, maxSeats-1), games.Choice{ID: allCPUs, Name: say.T("The rest", "나머지 모두")}),
				},
				{ID: sizeOption.ID, Name: sizeOption.Name, Default: "4", Choices: sizeOption.Choices},
			},
			Lineup: partyLineup, Prepare: prepareParty,
		},
		{
			ID: dailyMode, Name: say.T("Daily", "오늘의 빙고"), Daily: true, Board: dailyBoard,
			About: say.T("One topic and the same three CPUs for everyone. One try.", "모두가 같은 주제로 같은 CPU 셋과 겨룹니다. 기회는 한 번."),
			Help: []say.Text{
				helpTopic, helpParty,
				say.T("A line scores %d, a word of yours that another calls %d, and a bingo %d. Only your first match of the day counts.",
					"한 줄에 %d점, 남이 불러 준 내 낱말에 %d점, 빙고에 %d점입니다. 그날의 첫 게임만 순위에 오릅니다.").F(linePoints, giftPoints, bingoPoints),
			},
			Lineup: func(games.Options) ([]string, error) {
				return partyLineup(games.Options{"seats": "4", "cpus": allCPUs})
			},
			Prepare: prepareParty, NewStandIn: newStandIn,
		},
	},
	Menu: []string{partyMode, dailyMode, classicMode, versusMode},
	Boards: []games.Board{
		{ID: winsBoard, Name: say.T("Wins", "승수"), Keep: games.KeepTotal, Unit: say.T("wins", "승")},
		{ID: streakBoard, Name: say.T("Streak", "연승"), Keep: games.KeepStreak, Unit: say.T("in a row", "연승")},
		{
			ID: dailyBoard, Name: say.T("Daily", "오늘의 빙고"), Keep: games.KeepFirst, PerDay: true,
			Unit: say.T("points", "점"), TieUnit: say.T("calls", "번"),
		},
	},
	New:        newMatch,
	Think:      think,
	NewScreen:  func(console games.Console) games.Screen { return &screen{console: console} },
	Poster:     drawPoster,
	Sprawls:    true,
	Progress:   progress,
	Goals:      func() []games.Goal { return declaredGoals },
	Collection: topicsWon,
	Packs:      &games.Packs{BuiltIn: builtIn, Parse: parseList, Format: formatList},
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
	helpTopic = say.T("Fill your board with words on the topic, in English or Korean. Two letters bring up completions, Tab gives ideas, and Space moves a word.",
		"주제에 맞는 낱말로 판을 채웁니다. 한글도 영어도 됩니다. 앞 글자를 치면 완성되고, Tab은 힌트, Space는 자리 바꾸기입니다.")
	helpParty = say.T("Call your words in turn. Everyone who has the word marks it. On 4×4, four lines win. Write what the others will call, and keep rare words for the diagonals, to call yourself.",
		"돌아가며 낱말을 부르면 그 낱말을 쓴 사람은 모두 지웁니다. 4×4는 네 줄이면 이깁니다. 남이 부를 낱말을 쓰되, 대각선에는 내가 부를 드문 낱말을 두세요.")
)

func boardSize(options games.Options) int {
	size, _ := strconv.Atoi(options[sizeOption.ID]) // newMatch refuses 0
	return size
}

func progress(shown any) say.Text {
	switch v := shown.(view); {
	case v.Turn == nobody:
		return say.T("filling in", "판 채우는 중")
	case v.party() || v.Lines == [2]int{}:
		return say.T("call %d", "%d번째 낱말").F(len(v.Calls) + 1)
	default:
		return say.T("lines %d:%d", "%d줄 대 %d줄").F(v.Lines[0], v.Lines[1])
	}
}
