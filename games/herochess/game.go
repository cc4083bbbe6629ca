// Package herochess is Hero Chess: seven heroes a side, each with an ability, and a castle to bring down.
package herochess

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

const (
	modeCPU     = "cpu"
	modeHotseat = "hotseat"
	modeVersus  = "versus"
	modeRivals  = "rivals"
	modePuzzle  = "puzzle"
	modeDaily   = "daily"

	optionCPU   = "cpu"
	optionPace  = "pace"
	optionRival = "rival"
	optionSide  = "side"

	paceLive           = "live"
	paceCorrespondence = "correspondence"

	boardRating  = "rating"
	boardCPU     = "cpu"
	boardLadder  = "ladder"
	boardPuzzles = "puzzles"
	boardDaily   = "daily"
)

var levelOption = games.Option{
	ID: optionCPU, Name: say.T("CPU", "CPU 실력"), Default: "easy",
	Choices: []games.Choice{
		{ID: "easy", Name: say.T("Easy", "쉬움")},
		{ID: "normal", Name: say.T("Normal", "보통")},
		{ID: "hard", Name: say.T("Hard", "어려움")},
	},
}

var paceOption = games.Option{
	ID: optionPace, Name: say.T("Pace", "속도"), Default: paceLive,
	Choices: []games.Choice{
		{ID: paceLive, Name: say.T("Live", "실시간")},
		{ID: paceCorrespondence, Name: say.T("3 days a turn", "한 수에 3일")},
	},
}

// Game is Hero Chess.
var Game = &games.Game{
	ID:      "herochess",
	Aliases: []string{"chess", "hero-chess"},
	Name:    say.T("Hero Chess", "히어로 체스"),
	Tagline: say.T("Seven heroes, seven powers. Burn the castle.", "일곱 영웅의 능력으로 적의 성을 무너뜨리세요."),
	Credit:  say.T("After WIGWAG's Hero Chess.", "원작: WIGWAG의 히어로 체스."),
	Rules:   1,
	Modes: []games.Mode{
		{
			ID: modeCPU, Name: say.T("Against the CPU", "CPU와 대결"), Board: boardCPU, NewStandIn: newStandIn,
			About:   say.T("Win in as few turns as you can.", "되도록 적은 수로 이겨 보세요."),
			Help:    help(say.Join(" ", say.T("You are White.", "내가 백입니다."), aidsHelp)),
			Options: []games.Option{levelOption},
			Lineup:  func(o games.Options) ([]string, error) { return []string{games.Person, o[optionCPU]}, nil },
		},
		{
			ID: modeHotseat, Name: say.T("Two at one keyboard", "둘이서 한 키보드로"), Hotseat: true,
			About:  say.T("Take turns with a friend beside you.", "옆에 앉은 친구와 번갈아 둡니다."),
			Help:   help(say.T("The board turns to face the side to move; f holds it still.", "판은 둘 차례인 쪽으로 돌아갑니다. f로 고정합니다.")),
			Lineup: twoPeople,
		},
		{
			ID: modeVersus, Name: say.T("Versus", "대전"), Board: boardRating, Table: true,
			About:   say.T("A rated match, live or over days.", "레이팅을 걸고 실시간으로, 또는 며칠에 걸쳐 둡니다."),
			Help:    help(say.T("Live, you have 10 minutes and 5 seconds more a turn. Out of time is a loss.", "실시간은 각자 10분에 한 수마다 5초가 더해집니다. 시간을 다 쓰면 집니다.")),
			Options: []games.Option{paceOption},
			Lineup:  twoPeople,
		},
		{
			ID: modeRivals, Name: say.T("Rivals", "라이벌"), Board: boardLadder, NewStandIn: newStandIn,
			About:   say.T("Climb a ladder of eight opponents, from a squire to an archmage.", "종자부터 대마법사까지, 여덟 상대를 차례로 꺾어 보세요."),
			Help:    help(aidsHelp),
			Options: []games.Option{rivalOption, sideOption},
			Lineup:  func(o games.Options) ([]string, error) { return []string{games.Person, o[optionRival]}, nil },
		},
		{
			ID: modePuzzle, Name: say.T("Puzzles", "퍼즐"), Board: boardPuzzles, Uses: games.OneLevel, NewStandIn: newPuzzleStandIn,
			About: say.T("Find the one turn that forces a win in one, two or three.", "한 수, 두 수, 세 수 만에 이기는 단 하나의 수를 찾으세요."),
			Help:  puzzleHelp(say.T("Each turn of the win is worth a star, and each miss costs one, down to one.", "이기는 데 드는 수만큼 별을 받고, 틀릴 때마다 하나씩 줄어 최소 하나입니다.")),
		},
		{
			ID: modeDaily, Name: say.T("Daily puzzle", "오늘의 퍼즐"), Board: boardDaily, Daily: true, Prepare: prepareDaily, NewStandIn: newPuzzleStandIn,
			About: say.T("One new puzzle a day for everyone. Fewest tries wins, then time.", "모두가 같은 퍼즐을 하루에 하나씩. 시도 횟수, 그다음 시간으로 겨룹니다."),
			Help:  puzzleHelp(say.T("It is a win in two on weekdays, and in three at the weekend. Only your first match ranks.", "평일은 두 수, 주말은 세 수 문제입니다. 첫 판만 순위에 오릅니다.")),
		},
	},
	Menu: []string{modePuzzle, modeRivals, modeDaily, modeVersus, modeCPU, modeHotseat},
	Boards: []games.Board{
		{ID: boardRating, Name: say.T("Rating", "레이팅"), Keep: games.KeepRating},
		{ID: boardCPU, Name: say.T("Fewest turns", "최소 수"), Lowest: true, PerOption: optionCPU, Unit: turnsUnit},
		{ID: boardLadder, Name: say.T("Highest rival", "꺾은 라이벌"), Unit: say.T("of 8", "단계"), TieUnit: turnsUnit},
		{ID: boardPuzzles, Name: say.T("Puzzles solved", "푼 퍼즐"), Keep: games.KeepLevels, Unit: say.T("puzzles", "문제")},
		{
			ID: boardDaily, Name: say.T("Daily puzzle", "오늘의 퍼즐"), Keep: games.KeepFirst, PerDay: true, Lowest: true, Timed: true,
			Unit: say.T("tries", "번"),
		},
	},
	New:       newState,
	Think:     think,
	NewScreen: newScreen,
	Poster:    drawPoster,
	Sprawls:   true,
	Goals:     goals,
	Packs:     &games.Packs{BuiltIn: builtIn, Format: formatPack, Preview: drawPreview},
	Progress:  func(v any) say.Text { return v.(view).progress() },
	Pages: []games.Page{{
		Name:  guideName,
		About: say.T("Meet the seven heroes in three minutes.", "3분 만에 일곱 영웅을 익힙니다."),
		New:   func(console games.Console) games.Panel { return newGuide(console) },
	}},
}

func twoPeople(games.Options) ([]string, error) { return []string{games.Person, games.Person}, nil }

func newState(setup games.Setup, seed games.Seed) (games.State, error) {
	if setup.Mode == modePuzzle || setup.Mode == modeDaily {
		return newPuzzle(setup, seed)
	}
	return newMatch(setup, seed)
}

var (
	turnsUnit = say.T("turns", "수")

	rulesHelp = []say.Text{
		say.T("Hit the enemy castle twice to win. A side that cannot move loses. Grass, earth and the river are only scenery.",
			"적의 성을 두 번 공격하면 이깁니다. 움직일 영웅이 없는 쪽은 집니다. 풀밭과 흙, 강은 배경일 뿐입니다."),
		say.T("Each turn, select a hero, step one square up, down, left or right, then use its ability or skip it. A step onto an enemy removes it.",
			"차례마다 영웅을 골라 상하좌우로 한 칸 움직인 뒤, 능력을 쓰거나 건너뜁니다. 적이 있는 칸으로 가면 그 적을 잡습니다."),
		say.T("Put the cursor on a hero to read its ability. t marks what the enemy could remove or hit, m shows notation, and r reviews a finished match.",
			"영웅에 커서를 올리면 능력이 보입니다. t는 적의 위협 표시, m은 기보, r은 끝난 대국의 복기입니다."),
	}
	aidsHelp = say.T("i gives a hint and u takes a turn back. Either gives up the match's rank and stars.",
		"i는 힌트, u는 무르기입니다. 하나라도 쓰면 순위와 별을 받지 못합니다.")
)

func help(ofMode say.Text) []say.Text {
	draws := say.T("o offers a draw. The same position three times is a draw, as are 100 turns with nothing taken or hit.",
		"o는 무승부 제안입니다. 같은 국면이 세 번 나오거나 100수 동안 잡기도 성 공격도 없으면 비깁니다.")
	return slices.Concat(rulesHelp, []say.Text{draws, ofMode})
}

func puzzleHelp(ofMode say.Text) []say.Text {
	task := say.T("Only one first turn wins in time. A wrong turn is refuted, and you try again. i gives a hint, which gives up the rank and stars.",
		"제때 이기는 첫 수는 하나뿐입니다. 틀리면 상대의 응수를 본 뒤 다시 둡니다. i는 힌트이며, 쓰면 순위와 별을 받지 못합니다.")
	return slices.Concat([]say.Text{task, ofMode}, rulesHelp)
}
