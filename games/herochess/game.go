// Package herochess is Hero Chess: seven heroes a side, each with an ability, and a castle to bring down.
package herochess

import (
	"context"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/cpu"
	"arcade.host/arcade/games/kit/say"
)

const (
	modeCPU     = "cpu"
	modeHotseat = "hotseat"
	modeVersus  = "versus"

	optionCPU  = "cpu"
	optionPace = "pace"

	paceLive           = "live"
	paceCorrespondence = "correspondence"

	boardRating = "rating"
	boardCPU    = "cpu"
)

var levels = map[string]cpu.Level{"easy": cpu.Easy, "normal": cpu.Normal, "hard": cpu.Hard}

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
			ID: modeCPU, Name: say.T("Against the CPU", "CPU와 대결"), Board: boardCPU,
			About:   say.T("Win in as few turns as you can.", "되도록 적은 수로 이겨 보세요."),
			Help:    help(say.T("You are White and move first.", "내가 백이고 먼저 둡니다.")),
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
	},
	Boards: []games.Board{
		{ID: boardRating, Name: say.T("Rating", "레이팅"), Keep: games.KeepRating},
		{ID: boardCPU, Name: say.T("Fewest turns", "최소 수"), Lowest: true, PerOption: optionCPU},
	},
	New:       newMatch,
	Think:     think,
	NewScreen: newScreen,
	Poster:    drawPoster,
	Progress:  func(v any) say.Text { return v.(view).progress() },
	Pages: []games.Page{{
		Name:  guideName,
		About: say.T("Meet the seven heroes in three minutes.", "3분 만에 일곱 영웅을 익힙니다."),
		New:   func(console games.Console) games.Panel { return newGuide(console) },
	}},
}

func twoPeople(games.Options) ([]string, error) { return []string{games.Person, games.Person}, nil }

func help(ofMode say.Text) []say.Text {
	return []say.Text{
		say.T("Hit the enemy castle twice to win. A side that cannot move loses.",
			"적의 성을 두 번 공격하면 이깁니다. 움직일 영웅이 없는 쪽은 집니다."),
		say.T("Each turn, select a hero, step one square up, down, left or right, then use its ability or skip it. A step onto an enemy removes it.",
			"차례마다 영웅을 골라 상하좌우로 한 칸 움직인 뒤, 능력을 쓰거나 건너뜁니다. 적이 있는 칸으로 가면 그 적을 잡습니다."),
		say.T("Put the cursor on any hero to read its ability. Tab visits the lit squares, Esc takes a choice back, and o offers a draw.",
			"영웅에 커서를 올리면 능력이 보입니다. Tab은 밝은 칸을 차례로 돌고, Esc는 선택을 무르고, o는 무승부를 제안합니다."),
		say.T("The same position three times is a draw, as are 100 turns with nothing taken or hit.",
			"같은 국면이 세 번 나오거나 100수 동안 잡기도 성 공격도 없으면 비깁니다."),
		ofMode,
	}
}

func think(ctx context.Context, q games.Question) games.Move {
	ctx, cancel := context.WithTimeout(ctx, cpu.Patience)
	defer cancel()
	v := q.View.(view)
	return games.Move(levels[q.Level].Choose(ctx, &v.game, q.Rand).Turn.String())
}

func playable(setup games.Setup) bool {
	return len(setup.Seats) == 2 && !slices.ContainsFunc(setup.Seats, func(level string) bool {
		_, known := levels[level]
		return level != games.Person && !known
	})
}
