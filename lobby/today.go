package lobby

import (
	"slices"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/share"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/today"
)

var todayTitle = say.T("Today", "오늘의 도전")

// todayPage is the day's dailies.
type todayPage struct {
	basePage
	checklist
}

func (a *app) showToday() { a.push(&todayPage{basePage: basePage{a}}) }

func (a *app) dailyEntries() []entry {
	entries := make([]entry, 0, len(a.progress.today.Dailies))
	for _, d := range a.progress.today.Dailies {
		request := match.Request{Game: d.Game, Mode: d.Mode}
		e := entry{game: d.Game, done: d.Done, heading: d.Game.Name, about: d.Mode.About, button: playHint.Does, do: func() { a.start(request) }}
		switch {
		case d.Done:
			e.note, e.brief = ranked(d.Line, d.Rank), ranked(firstClause(d.Line), d.Rank)
			e.heading, e.button = d.Line, say.T("play again", "한 번 더")
			if d.OneTry {
				e.button = practiceVerb
			}
		case a.unfinished(request) != nil:
			e.note, e.button = resumeNote, resumeNote
		case d.OneTry:
			e.note = say.T("one try", "기회 한 번")
		}
		entries = append(entries, e)
	}
	return entries
}

func ranked(result say.Text, rank int) say.Text {
	if rank == 0 {
		return result
	}
	return say.T("%s #%s", "%s %s위").F(result, say.Number(rank))
}

func firstClause(text say.Text) say.Text {
	text.EN, _, _ = strings.Cut(text.EN, ", ")
	text.KO, _, _ = strings.Cut(text.KO, ", ")
	return text
}

var (
	resumeNote   = say.T("resume", "이어 하기")
	practiceVerb = say.T("practise", "연습")
)

func (a *app) doneToday(mode *games.Mode) bool { return a.progress.today.Finished(mode) }

func (a *app) todayHeading() say.Text {
	return say.T("%s · No. %d", "%s %d호").F(todayTitle, a.progress.today.Number)
}

// streakLine says how the streak stands and when the next dailies come. It asks for a frame when that changes.
func (a *app) streakLine(c ui.Canvas) say.Text {
	left := max(a.progress.today.Ends.Sub(a.Now()), time.Second)
	c.RedrawIn((left-1)%roughUnit(left) + 1)
	streak := say.T("No streak yet", "연속 기록 없음")
	if n := a.progress.today.Streak; n > 0 {
		streak = say.T("Streak %s", "%s 연속").F(countDays(n))
	}
	return say.T("%s · new in %s", "%s · %s 뒤 새 도전").F(streak, roughly(left))
}

// leadsOn offers the next daily that is still to be played.
func (p *todayPage) leadsOn(ended match.Snapshot) say.Text {
	dailies := p.progress.today.Dailies
	if ended.Practice || !p.doneToday(ended.GameMode) {
		return say.Text{}
	}
	if i := slices.IndexFunc(dailies, func(d today.Daily) bool { return !d.Done }); i >= 0 {
		return nextUp(dailies[i].Game.Name)
	}
	return say.T("see my day", "오늘의 결과")
}

func (p *todayPage) layout() layout {
	day := p.progress.today
	return layout{title: todayTitle, status: doneOf(day.Done(), len(day.Dailies))}
}

func doneOf(done, all int) say.Text { return say.T("%d of %d", "%d/%d").F(done, all) }

func (p *todayPage) handle(in ui.Input) bool {
	if in.Key == shareKey {
		p.shareDay()
		return true
	}
	return p.checklist.handle(p.dailyEntries(), in)
}

func (p *todayPage) keys() []ui.Hint { return []ui.Hint{playHint, shareDayHint, chooseHint} }

func (p *todayPage) draw(c ui.Canvas) {
	p.checklist.draw(c, p.todayHeading(), p.dailyEntries(), p.streakLine(c))
}

func (p *todayPage) help() []say.Text {
	return []say.Text{say.T("Everyone gets the same dailies, and new ones come at midnight UTC. Each that you finish adds a star, and one a day keeps your streak. c makes a card of your day to send to a friend, which spoils nothing.",
		"오늘의 도전은 모두에게 같고, UTC 자정에 새로 나옵니다. 하나를 끝낼 때마다 별을 받고, 하루에 하나만 끝내도 연속 기록이 이어집니다. c를 누르면 친구에게 보낼 오늘의 카드가 만들어집니다. 답은 드러나지 않습니다.")}
}

const shareKey = "c" // for copy, since s moves down

var shareDayHint = hint(shareKey, say.T("share my day", "오늘 결과 공유"))

func (a *app) shareDay() {
	player := a.me
	await(a, func(store.AccountID) (say.Text, error) { return share.Day(a.Arcade, player) }, a.showCard)
}

func (a *app) shareMatch(id string) {
	await(a, func(me store.AccountID) (say.Text, error) { return share.Match(a.Arcade, me, id) }, a.showCard)
}

func (a *app) showCard(card say.Text) { a.showToCopy(say.T("Share", "공유"), card) }
