package lobby

import (
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

func (a *app) quitting() bool { return !a.farewell.IsZero() }

// askToLeave makes leaving take a second key, so that one Esc too many does not hang up.
func (a *app) askToLeave() {
	askAgain := func() {
		a.input.leaving = true
		a.notify(say.T("Press Esc again to leave.", "나가려면 Esc를 한 번 더 누르세요."))
	}
	if !a.me.Guest {
		askAgain()
		return
	}
	await(a, a.Accounts.Holdings, func(holdings store.Holdings) {
		if !holdings.Anything {
			askAgain()
			return
		}
		a.confirm(say.T("A guest's stars, money and scores go when the guest does. \"Keep my progress\" in the profile saves them. Leave anyway?",
			"손님의 별, 돈, 점수는 나가면 사라집니다. 프로필의 \"진행 상황 보관\"으로 저장할 수 있습니다. 그래도 나갈까요?"), a.leave)
	})
}

// leave says goodbye from what is known already, so that it never waits.
func (a *app) leave() {
	thanks, now := say.T("Thanks for playing.", "즐거웠어요."), a.Now()
	var tomorrow, comeBack say.Text
	if len(a.progress.today.Dailies) > 0 {
		tomorrow = say.T("Daily No. %d opens in %s.", "오늘의 도전 %d호는 %s 뒤에 열립니다.").F(a.progress.today.Number+1, roughly(max(a.progress.today.Ends.Sub(now), time.Minute)))
	}
	switch streak := stars.Streak(a.me, now); {
	case a.me.Guest:
		comeBack = say.T("Come back with an SSH key, and the arcade will remember you.", "SSH 키로 접속하면 오락실이 기록을 기억합니다.")
	case tomorrow.IsZero():
		comeBack = say.T("See you soon!", "또 오세요!")
	case streak == 0:
		comeBack = say.T("Finish one to start a streak.", "하나만 끝내면 연속 기록이 시작됩니다.")
	case a.me.StreakDay == store.Day(now):
		comeBack = say.T("Your streak is %s: see you tomorrow!", "%s 연속입니다. 내일 또 만나요!").F(countDays(streak))
	default:
		comeBack = say.T("Your streak of %s ends then, unless you finish one of today's.", "그 전에 오늘 것을 하나 끝내야 %s 연속 기록이 이어집니다.").F(countDays(streak))
	}
	a.farewell = say.Join(" ", thanks, tomorrow, comeBack)
}

func countDays(n int) say.Text { return say.Count(n, "day", "days", "일") }

// roughUnit is the step in which roughly counts a duration.
func roughUnit(d time.Duration) time.Duration {
	if d > time.Hour {
		return time.Hour
	}
	return time.Minute
}

// roughly rounds up to hours, or in the last hour to minutes.
func roughly(d time.Duration) say.Text {
	unit := roughUnit(d)
	n := (d + unit - 1) / unit
	if unit == time.Hour {
		return say.T("%d h", "%d시간").F(n)
	}
	return say.T("%d min", "%d분").F(n)
}
