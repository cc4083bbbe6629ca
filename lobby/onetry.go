package lobby

import (
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
)

// oneTryPage stands before a daily whose first run is the one that counts. Its cursor begins on practice,
// so that one Enter too many cannot use the try up.
type oneTryPage struct {
	basePage
	menu
	request match.Request
}

// playOneTry resumes the day's try, or starts a practice once that is used, or else asks first.
func (a *app) playOneTry(request match.Request) {
	switch {
	case a.unfinished(request) != nil:
		a.play(request)
	case a.doneToday(request.Mode):
		a.practise(request)
	default:
		a.push(&oneTryPage{basePage: basePage{a}, request: request})
	}
}

func (a *app) practise(request match.Request) {
	request.Practice = true
	a.play(request)
}

func (p *oneTryPage) items() []item {
	return []item{
		{label: say.T("Practise first", "먼저 연습하기"), note: say.T("does not count", "기록 안 됨"), verb: practiceVerb, do: func() { p.practise(p.request) }},
		{label: say.T("Go", "시작"), note: say.T("your one try", "단 한 번의 기회"), urgent: true, verb: goHint.Does, do: func() { p.play(p.request) }},
	}
}

var goHint = hint("g", say.T("go", "도전"))

func (p *oneTryPage) leadsOn(match.Snapshot) say.Text {
	p.cursor = 1
	return say.T("to the real one", "실전으로")
}

func (p *oneTryPage) layout() layout {
	return layout{title: say.Join(" · ", p.request.Game.Name, p.request.Mode.Name)}
}

func (p *oneTryPage) handle(in ui.Input) bool {
	if in.Key == "g" {
		p.play(p.request)
		return true
	}
	return p.menu.handle(p.items(), in)
}

func (p *oneTryPage) keys() []ui.Hint {
	return append([]ui.Hint{goHint}, menuKeys(p.current(p.items()), say.Text{})...)
}

func (p *oneTryPage) help() []say.Text { return p.request.Mode.Help }

func (p *oneTryPage) draw(c ui.Canvas) {
	c = c.Middle(min(c.W-2*margin, 52), 17)
	p.request.Game.Poster(c.Sub(ui.Rect{W: c.W, H: posterRows}).Middle(40, posterRows))
	c.Center(posterRows+1, c.In(say.T("Daily No. %d: you have one try", "오늘의 도전 %d호: 기회는 한 번").F(p.progress.today.Number)), ui.Gold.Bold())
	drawCentered(c.Sub(ui.Rect{Y: posterRows + 2, W: c.W, H: 5}), say.T(
		"Your first run is the one that ranks. A practice run is like it, but not the same, and you may have as many as you like.",
		"첫 판만 순위에 오릅니다. 연습은 비슷하지만 다른 판으로, 몇 번이든 할 수 있습니다."), ui.Muted.Ink())
	p.menu.draw(c.Box(ui.Rect{X: (c.W - 38) / 2, Y: c.H - 5, W: 38, H: 4}, "", ui.Faint.Ink()), p.items())
}
