// Package pushpush is Push Push, a Sokoban: push every ball into a house.
package pushpush

import (
	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/pushpush/internal/levelfile"
)

const (
	modeClassic, modeDaily                           = "classic", "daily"
	boardSolved, boardMoves, boardPushes, boardDaily = "solved", "moves", "pushes", "daily"
)

var unitMoves, unitPushes = say.T("moves", "걸음"), say.T("pushes", "밀기")

// Game declares Push Push to the arcade.
var Game = &games.Game{
	ID:      "pushpush",
	Aliases: []string{"sokoban"},
	Name:    say.T("Push Push", "푸시푸시"),
	Tagline: say.T("Push every ball home. There is no pulling.", "공을 모두 집으로 밀어 넣으세요. 당길 수는 없습니다."),
	Credit: say.T("After the Korean phone game Push Push, itself after Hiroyuki Imabayashi's Sokoban.",
		"휴대폰 게임 푸시푸시와 그 뿌리인 이마바야시 히로유키의 소코반을 본떴습니다."),
	Rules: 1,
	Modes: []games.Mode{
		{
			ID: modeClassic, Name: say.T("Classic", "클래식"), Board: boardSolved, Uses: games.OneLevel,
			About: say.T("Sixty levels with three stars each, and any pack that you upload.", "별 셋이 걸린 기본 레벨 60개와 직접 올린 팩을 풉니다."),
			Help:  help, NewStandIn: newStandIn, Race: race,
		},
		{
			ID: modeDaily, Name: say.T("Daily", "오늘의 퍼즐"), Board: boardDaily, Daily: true, Prepare: prepareDaily,
			About: say.T("One level a day, gentle on Monday and hard by Sunday. Fewest moves wins.", "하루에 한 레벨, 월요일은 쉽고 주말은 어렵습니다. 적게 움직일수록 높은 순위입니다."),
			Help:  help, NewStandIn: newStandIn, Race: race,
		},
	},
	Boards: []games.Board{
		{ID: boardSolved, Name: say.T("Levels solved", "푼 레벨"), Keep: games.KeepLevels, Unit: say.T("levels", "레벨")},
		{ID: boardMoves, Name: say.T("Fewest moves", "최소 이동"), PerLevel: true, Lowest: true, Unit: unitMoves, TieUnit: unitPushes},
		{ID: boardPushes, Name: say.T("Fewest pushes", "최소 밀기"), PerLevel: true, Lowest: true, Unit: unitPushes, TieUnit: unitMoves},
		{ID: boardDaily, Name: say.T("Daily", "오늘의 퍼즐"), PerDay: true, Lowest: true, Unit: unitMoves, TieUnit: unitPushes},
	},
	Menu:      []string{modeClassic, modeDaily},
	New:       newState,
	Think:     think,
	NewScreen: newScreen,
	Poster:    drawPoster,
	Sprawls:   true,
	Progress:  progress,
	Goals:     goals,
	Skins:     skins,
	Packs:     &games.Packs{BuiltIn: builtIn, Parse: levelfile.Parse, Format: levelfile.Format, Preview: drawPreview},
}

var help = []say.Text{
	say.T("Walk into a ball to push it, one ball at a time, until every ball is in a house. A ball that can never get to one is crossed out.",
		"공 쪽으로 걸으면 공이 밀립니다. 한 번에 하나씩 밀어 모두 집에 넣으세요. 더는 집에 갈 수 없는 공에는 X 표시가 붙습니다."),
	say.T("Par is the fewest moves. Solving earns one star, a fifth over par two, and par three. Undone steps are free.",
		"파는 가장 적은 걸음 수입니다. 풀면 별 하나, 파의 1.2배 안이면 둘, 파로 풀면 셋입니다. 무른 걸음은 세지 않습니다."),
	say.T(`In small squares you are oo (^^ on a house), a ball is (), a house /\ and a ball at home [].`,
		`칸이 작을 때 나는 oo(집 위에서는 ^^), 공은 (), 집은 /\, 집에 든 공은 []입니다.`),
	say.T("u or Backspace undoes, y redoes, r restarts and e shows your moves as LURD.",
		"u나 Backspace로 무르고, y로 다시 두고, r로 처음부터 합니다. e는 풀이를 LURD로 보여 줍니다."),
	say.T("Click a square to walk there, or a ball beside you to push it. Click any other ball, then where it should go.",
		"칸을 클릭하면 걸어가고, 바로 옆의 공을 클릭하면 밉니다. 다른 공은 클릭한 뒤 보낼 곳을 클릭하세요."),
	say.T("i gives a hint and p takes a pasted solution. After either, the run earns no star or rank.",
		"i는 힌트, p는 풀이 붙여넣기입니다. 하나라도 쓴 판은 별과 순위가 없습니다."),
}
