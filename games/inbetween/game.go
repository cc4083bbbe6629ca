// Package inbetween is In-Between (월남뽕): will the third card fall between the first two?
package inbetween

import (
	"fmt"
	"strconv"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/tour"
	"arcade.host/arcade/games/kit/say"
)

const (
	classicMode = "classic"
	potMode     = "pot"
	versusMode  = "versus"
	tourMode    = "tour"
	dailyMode   = "daily"

	richestBoard  = "richest"
	bestDeckBoard = "best-deck"
	tourBoard     = "tour"
	dailyBoard    = "daily"

	maxSeats = 6
)

// Game is In-Between.
var Game = &games.Game{
	ID:      "inbetween",
	Aliases: []string{"in-between", "월남뽕"},
	Name:    say.T("In-Between", "월남뽕"),
	Tagline: say.T("Will the third card fall between the first two?", "셋째 카드가 두 카드 사이에 들어올까요?"),
	Credit: say.T("A traditional card game, also known as Acey-Deucey. The money is play money.",
		"예부터 즐겨 온 카드놀이입니다. 돈은 모두 게임 머니입니다."),
	Rules: tour.Rules,
	Modes: []games.Mode{
		{
			ID: classicMode, Name: say.T("Classic", "클래식"), Board: richestBoard, Bankroll: true,
			About: say.T("The original rules: bet blind, for 17 rounds.", "원래 규칙입니다. 카드를 보기 전에 걸며, 17판을 합니다."),
			Help: []say.Text{
				helpCards,
				say.T("Bet from ₩1,000 up to all you have, or fold, before you see any card. A win adds the stake and a loss takes it. The match ends after 17 rounds, or when you have under ₩1,000.",
					"카드를 보기 전에 ₩1,000부터 소지금 전부까지 걸거나 패스합니다. 이기면 건 만큼 따고, 지면 잃습니다. 17판을 마치거나 돈이 ₩1,000 미만이면 끝납니다."),
				say.T("A blind bet wins 352 times in 1,275 (27.6%).", "보지 않고 걸면 1,275번에 352번(27.6%) 이깁니다."),
				helpSeed,
			},
		},
		{
			ID: potMode, Name: say.T("Pot", "판돈"), Board: bestDeckBoard, Bankroll: true,
			LeastBankroll: ante + minStake,
			About:         say.T("See two cards, then bet your bankroll against two CPUs.", "두 장을 보고 겁니다. 소지금으로 CPU 둘과 겨룹니다."),
			Help:          []say.Text{helpCards, helpPot, helpPotEnd, helpSeed},
			Lineup:        func(games.Options) ([]string, error) { return lineup(1, 2), nil },
			Prepare:       varyCompany,
		},
		{
			ID: versusMode, Name: say.T("Versus", "대전"), Table: true,
			About: say.T("A table for two to six, with ₩10,000 in chips each.", "2~6명이 칩 ₩10,000씩으로 겨룹니다."),
			Help: []say.Text{
				helpCards, helpPot, helpPotEnd,
				say.T("The chips are not your bankroll. 20 seconds without an answer is a fold, and three of those in a row resign.",
					"칩은 소지금과 별개입니다. 20초 안에 답하지 않으면 패스로 치고, 세 번 연속이면 기권입니다."),
			},
			Options: []games.Option{
				{ID: "seats", Name: say.T("Seats", "자리"), Choices: games.NumberChoices(2, maxSeats), Default: "2"},
				{ID: "cpus", Name: say.T("CPUs", "CPU 수"), Choices: games.NumberChoices(0, maxSeats-1), Default: "0"},
			},
			Lineup:  versusLineup,
			Prepare: varyCompany,
		},
		tourDeclaration,
		dailyDeclaration,
	},
	Menu: []string{tourMode, dailyMode, potMode, versusMode, classicMode},
	Boards: []games.Board{
		{ID: richestBoard, Name: say.T("Richest", "부자 순위"), Keep: games.KeepBankroll, Money: true},
		{ID: bestDeckBoard, Name: say.T("Best deck", "한 벌 최고 수익"), Keep: games.KeepBest, Money: true},
		{ID: tourBoard, Name: say.T("Best tour", "최고의 투어"), Keep: games.KeepBest, Unit: chipsUnit, PerOption: venueOption},
		{ID: dailyBoard, Name: say.T("Daily tour", "오늘의 투어"), Keep: games.KeepFirst, Unit: chipsUnit, PerDay: true},
	},
	New:        newMatch,
	Think:      think,
	NewScreen:  func(console games.Console) games.Screen { return &screen{console: console} },
	Poster:     drawPoster,
	Sprawls:    true,
	Progress:   progress,
	Goals:      func() []games.Goal { return goals },
	Skins:      skins(),
	Collection: bookOfCharms(),
}

var (
	helpCards = say.T("You win if the third card falls strictly between the first two. Ace is low, king is high, and suits do not count.",
		"셋째 카드가 앞의 두 카드 사이에 들어오면 이깁니다. 같은 숫자는 집니다. A가 가장 낮고 K가 가장 높으며 무늬는 보지 않습니다.")
	helpPot = say.T("All ante ₩500 before each lap, and when the pot is under ₩1,000. See your two cards, then fold or bet from ₩1,000 up to the pot. Wins come out of the pot and losses go in.",
		"한 바퀴마다, 또 판돈이 ₩1,000 미만일 때마다 모두 ₩500씩 냅니다. 두 장을 보고 패스하거나 ₩1,000부터 판돈까지 겁니다. 이기면 판돈에서 가져오고, 지면 판돈에 넣습니다.")
	helpPotEnd = say.T("With under ₩1,000 at an ante you are out. When the deck ends, those still in share the pot.",
		"기본 판돈을 낼 때 ₩1,000 미만이면 탈락입니다. 카드가 떨어지면 남은 사람끼리 판돈을 나눕니다.")
	helpSeed = say.T("# shows the seed's hash, and at the end the seed, so you can check that the deck never changed.",
		"#을 누르면 시드의 해시가, 끝난 뒤에는 시드도 보입니다. 카드 순서가 바뀌지 않았음을 확인할 수 있습니다.")
)

func versusLineup(options games.Options) ([]string, error) {
	// The host lets through only the declared choices.
	seats, _ := strconv.Atoi(options["seats"])
	cpus, _ := strconv.Atoi(options["cpus"])
	if cpus >= seats {
		return nil, say.No("With %d seats, the CPUs can take at most %d.", "%d자리에는 CPU가 %d명까지 앉을 수 있습니다.").F(seats, seats-1)
	}
	return lineup(seats-cpus, cpus), nil
}

func newMatch(setup games.Setup, seed games.Seed) (games.State, error) {
	switch {
	case setup.Mode == tourMode || setup.Mode == dailyMode:
		return newTourMatch(setup, seed)
	case setup.Mode != versusMode && (setup.Bankroll < minStake || setup.Bankroll > ceiling):
		return nil, say.No("A match needs a bankroll from %s to %s.", "소지금이 %s 이상 %s 이하여야 합니다.").F(say.Won(minStake), say.Won(ceiling))
	case setup.Mode == classicMode:
		return &classic{deck: newDeck(seed), history: []int64{setup.Bankroll}}, nil
	case len(setup.Seats) < 2 || len(setup.Seats) > maxSeats:
		return nil, fmt.Errorf("inbetween: a table of %d seats", len(setup.Seats))
	}
	return newTable(setup, seed), nil
}

func progress(view any) say.Text {
	switch v := view.(type) {
	case classicView:
		return say.T("round %d/%d", "%d/%d판").F(v.Round, rounds)
	case tourView:
		return say.T("table %d/%d", "테이블 %d/%d").F(v.Table, v.Tables)
	}
	return cardsLeft(view.(tableView).Left)
}

func cardsLeft(n int) say.Text { return say.Count(n, "card left", "cards left", "장 남음") }
