package inbetween

import (
	"context"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/bot"
	"arcade.host/arcade/games/inbetween/internal/tour"
	"arcade.host/arcade/games/kit/say"
)

const venueOption = "venue"

var chipsUnit = say.T("chips", "칩")

var tourHelp = []say.Text{
	say.T("Reach each table's target before your hands run out. A bet wins if the middle card falls strictly between the two posts, and a narrow gap pays more. A free fold uses up no hand, and every win earns one more.",
		"남은 판이 다하기 전에 목표 칩을 모으세요. 가운데 카드가 두 기둥 사이에 들어오면 이기고, 틈이 좁을수록 많이 받습니다. 공짜 패스는 판 수를 쓰지 않고, 이길 때마다 하나 늘어납니다."),
	say.T("←→ choose the stake, or type one. A win with a stake marked ✓ reaches the target, and with one marked ★ doubles it.",
		"걸 칩은 ←→로 고르거나 숫자로 입력합니다. ✓가 붙은 만큼 걸어 이기면 목표를 채우고, ★는 목표의 두 배가 됩니다."),
	say.T("After a table, take a charm. If you ended with twice the target, one on offer is rare. c shows your charms and the pay.",
		"테이블을 깨면 부적을 하나 고릅니다. 목표의 두 배로 끝내면 희귀 부적이 나옵니다. c를 누르면 내 부적과 배당표가 보입니다."),
}

var tourDeclaration = games.Mode{
	ID: tourMode, Name: say.T("Tour", "투어"), Board: tourBoard, Bankroll: true,
	About: say.T("Beat eight hosts, with charms that bend the odds.", "부적으로 확률을 비틀어 여덟 주인을 꺾으세요."),
	Help: append(slices.Clip(tourHelp), say.T("The buy-in comes from your bankroll, and the prize grows with each table cleared.",
		"참가비는 소지금에서 내고, 상금은 깬 테이블 수에 따라 커집니다.")),
	Options: []games.Option{{ID: venueOption, Name: say.T("Venue", "장소"), Choices: venueChoices(), Default: tour.Venues[0].ID}},
	Prepare: func(_ context.Context, setup *games.Setup, _ games.Seed) error { return checkBuyIn(*setup) },

	NewStandIn: newStandIn, Race: racePosition,
}

var dailyDeclaration = games.Mode{
	ID: dailyMode, Name: say.T("Daily tour", "오늘의 투어"), Board: dailyBoard, Daily: true,
	About: say.T("A free tour with a rare charm. One try, the same for all.", "희귀 부적을 들고 떠나는 무료 투어. 모두 같은 패로 한 번."),
	Help: append(slices.Clip(tourHelp), say.T("The daily is free, and only your first try of the day ranks.",
		"오늘의 투어는 무료이고, 그날 첫 도전만 순위에 오릅니다.")),

	NewStandIn: newStandIn, Race: racePosition,
}

func venueChoices() (choices []games.Choice) {
	needs := ""
	for _, venue := range tour.Venues {
		choices = append(choices, games.Choice{ID: venue.ID, Name: say.Join(" ", venue.Name, say.Raw(say.Won(venue.BuyIn))), Needs: needs})
		needs = venueGoal(venue)
	}
	return choices
}

// venueOf is the venue that a setup names. The daily names none, and has the targets of the first.
func venueOf(setup games.Setup) *tour.Venue {
	i := slices.IndexFunc(tour.Venues, func(v *tour.Venue) bool { return v.ID == setup.Options[venueOption] })
	return tour.Venues[max(i, 0)]
}

func forMoney(setup games.Setup) bool { return setup.Mode == tourMode && !setup.Practice }

func checkBuyIn(setup games.Setup) error {
	if venue := venueOf(setup); forMoney(setup) && setup.Bankroll < venue.BuyIn {
		return say.No("The buy-in at the %s is %s, and you have %s.", "%s 참가비는 %s인데, 소지금은 %s입니다.").
			F(venue.Name, say.Won(venue.BuyIn), say.Won(setup.Bankroll))
	}
	return nil
}

func newStandIn(_ games.Setup, skill games.Skill) games.StandIn {
	player := [...]bot.Player{games.Beginner: bot.Hasty, games.Regular: bot.Newcomer, games.Expert: bot.NewPlanner()}[skill]
	return func(_ context.Context, q games.Question, now time.Duration) (games.Move, time.Duration) {
		if len(q.Moves) == 0 {
			return "", 0
		}
		v := q.View.(tourView)
		pause := time.Duration(2500+q.Rand.IntN(2500)) * time.Millisecond
		if v.last != nil {
			pause += v.last.showTime()
		}
		return player(&v.known, q.Rand).Text(), now + pause
	}
}

func racePosition(view any) games.RacePosition {
	v := view.(tourView)
	done := float64(v.Cleared)
	if v.Cleared < v.Table {
		done += float64(v.Chips) / float64(v.Target)
	}
	label := say.T("table %d", "%d번 테이블").F(v.Cleared + 1)
	if v.Cleared == v.Tables {
		label = say.T("won %s", "완주 %s").F(short(v.Score))
	} else if v.Cleared < v.Table && (v.Chips == 0 || v.HandsLeft == 0) { // the chips part those who fell at one table
		label = say.T("%d/%d, %s", "%d/%d, 칩 %s").F(v.Cleared, v.Tables, short(v.Score))
	}
	// More tables are ahead of more chips.
	const chipBits = 48
	return games.RacePosition{
		Done: done / tour.Tables, Score: int64(v.Cleared)<<chipBits + min(v.Score, 1<<chipBits-1),
		Label: label,
	}
}

func bookOfCharms() *games.Collection {
	book := &games.Collection{Name: say.T("Book of charms", "부적 도감")}
	for _, charm := range tour.AllCharms {
		book.Things = append(book.Things, games.Thing{ID: charm.ID, Name: charm.Name, About: charm.About})
	}
	return book
}
