package inbetween

import (
	"slices"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/tour"
	"arcade.host/arcade/games/kit/say"
)

func venueGoal(venue *tour.Venue) string { return "tour/" + venue.ID }

func venueStars(venue *tour.Venue) int { return min(2+slices.Index(tour.Venues, venue), 3) }

func tourGoals() []games.Goal {
	goal := func(id string, stars int, name, about say.Text) games.Goal {
		return games.Goal{ID: id, Mode: tourMode, Stars: stars, Name: name, About: about}
	}
	all := []games.Goal{
		goal("tour/first", 1, say.T("A Seat at the Table", "첫 테이블"),
			say.T("Finish a tour with a table cleared. The buy-in is %s.", "테이블을 하나 이상 깨고 투어를 마칩니다. 참가비는 %s.").F(say.Won(tour.Venues[0].BuyIn))),
		goal("tour/double", 1, say.T("Twice Over", "곱빼기"), say.T("Clear a table with twice its target.", "목표의 두 배로 테이블을 깹니다.")),
		goal("tour/half", 1, say.T("Halfway", "반환점"), say.T("Clear four tables in one tour.", "한 투어에서 테이블 네 개를 깹니다.")),
		goal("tour/needle", 1, say.T("Eye of the Needle", "바늘구멍"), say.T("Win a bet on a gap of 1.", "틈이 1인 판에 걸어서 이깁니다.")),
		goal("tour/last", 1, say.T("Last Gasp", "막판 뒤집기"), say.T("Clear a table on its last hand.", "마지막 판에서 테이블을 깹니다.")),
		goal("tour/combo", 3, say.T("Chain Reaction", "연쇄 반응"), say.T("Have three, four or five charms pay on one hand.", "한 판에 부적 셋, 넷, 다섯을 터뜨립니다.")),
		goal("tour/payout", 3, say.T("Jackpot", "대박"), say.T("Win 30, 150 or 750 times your stake.", "건 칩의 30배, 150배, 750배를 땁니다.")),
	}
	all[0].Intro = 2 * time.Minute // stars come when the tour ends
	for _, venue := range tour.Venues {
		cleared := goal(venueGoal(venue), venueStars(venue), venue.Name, say.T("Clear all eight tables of the %s.", "%s의 여덟 테이블을 모두 깹니다.").F(venue.Name))
		cleared.Options = games.Options{venueOption: venue.ID}
		all = append(all, cleared)
	}
	return append(all,
		goal("tour/light", 3, say.T("Travel Light", "가벼운 짐"), say.T("Clear a tour, taking three charms at most.", "부적을 세 개까지만 받고 투어를 깹니다.")),
		games.Goal{
			ID: "daily/tables", Mode: dailyMode, Stars: 3, Name: say.T("One Try", "단판 승부"),
			About: say.T("Clear three, six or eight tables of a daily.", "오늘의 투어에서 테이블 셋, 여섯, 여덟 개를 깹니다."),
		})
}

// feats is what a tour's goals need to know of the hands gone by.
type feats struct {
	taken            []string // the IDs of the charms
	combo            int      // the most charms that paid on one hand
	payout           int64    // the most won for each chip staked
	needle, lastGasp bool
}

func (f *feats) noteHand(h *tourHand) {
	if !h.Won {
		return
	}
	charms := len(h.steps)
	if charms > 0 && h.steps[charms-1].Slot == tour.HostSlot {
		charms--
	}
	f.combo, f.payout = max(f.combo, charms), max(f.payout, h.Gain/h.Stake)
	f.needle = f.needle || h.before.Gap(h.Side) == 1
	f.lastGasp = f.lastGasp || h.before.Hands == 1 && h.clears()
}

func (h *tourHand) clears() bool { return h.before.Chips+h.Gain >= h.before.Target }

// awardSteps gives a star for each of the steps that an amount reaches.
func awardSteps[N int | int64](recap *games.Recap, goal string, amount N, steps ...N) {
	for i, step := range steps {
		if amount >= step {
			recap.Stars[goal] = i + 1
		}
	}
}

// Recap gives the goals of the tour in the daily too, but for the venues, which must be paid for.
func (m *tourMatch) Recap(games.Seat) games.Recap {
	p := m.tour.Progress()
	cleared, doubled := len(p.Results), false
	var marks []string
	for number := 1; number <= tour.Tables; number++ {
		mark, _ := tableMark(&p, number, true)
		marks, doubled = append(marks, string(mark)), doubled || p.Doubled(number)
	}
	recap := games.Recap{
		Line:    say.T("%d/%d, %s chips", "%d/%d, 칩 %s").F(cleared, tour.Tables, short(p.Score())),
		Picture: strings.Join(marks, " "), Stars: map[string]int{}, Found: slices.Clone(m.feats.taken),
	}
	award(&recap, "tour/first", cleared >= 1)
	award(&recap, "tour/half", cleared >= tour.Tables/2)
	award(&recap, "tour/double", doubled)
	award(&recap, "tour/needle", m.feats.needle)
	award(&recap, "tour/last", m.feats.lastGasp)
	awardSteps(&recap, "tour/combo", m.feats.combo, 3, 4, 5)
	awardSteps(&recap, "tour/payout", m.feats.payout, 30, 150, 750)
	if m.setup.Mode == dailyMode {
		awardSteps(&recap, "daily/tables", cleared, 3, 6, tour.Tables)
	} else if cleared == tour.Tables {
		recap.Stars[venueGoal(p.Venue)] = venueStars(p.Venue)
		if len(m.feats.taken) <= 3 {
			recap.Stars["tour/light"] = 3
		}
	}
	return recap
}
