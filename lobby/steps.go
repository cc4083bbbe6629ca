package lobby

import (
	"cmp"
	"slices"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/stars"
)

var stepsTitle = say.T("Start here", "여기서 시작")

// firstSteps picks each game's quickest of the goals for newcomers, and puts the quickest of those first.
func firstSteps(goals []stars.Goal) (steps []stars.Goal) {
	for _, goal := range goals {
		i := slices.IndexFunc(steps, func(step stars.Goal) bool { return step.Game == goal.Game })
		switch {
		case i < 0:
			steps = append(steps, goal)
		case goal.Intro < steps[i].Intro:
			steps[i] = goal
		}
	}
	slices.SortStableFunc(steps, func(a, b stars.Goal) int { return cmp.Compare(a.Intro, b.Intro) })
	return steps
}

func stepsDone(steps []stars.Goal) (n int) {
	for _, step := range steps {
		if !unreached(step) {
			n++
		}
	}
	return n
}

// stepsPage leads a newcomer through one quick win in each game.
type stepsPage struct {
	basePage
	checklist
}

func (a *app) showSteps() { a.push(&stepsPage{basePage: basePage{a}}) }

// refresh hands a player who has taken the last step on to the dailies.
func (p *stepsPage) refresh() {
	if p.progress.steps == nil {
		p.drop()
		p.showToday()
		p.notify(say.T("You know your way around now. The dailies are new every day.", "이제 오락실에 익숙해졌네요. 오늘의 도전은 날마다 새로 나옵니다."))
	}
}

func (a *app) stepEntries() []entry {
	entries := make([]entry, 0, len(a.progress.steps))
	for i := range a.progress.steps {
		step := &a.progress.steps[i]
		e := entry{game: step.Game, done: !unreached(*step), heading: step.Name, about: step.About, button: playHint.Does, do: func() { a.tryGoal(*step) }}
		if e.note = roughly(step.Intro); step.Intro < time.Minute {
			e.note = say.T("%d s", "%d초").F(step.Intro / time.Second)
		}
		if e.done {
			e.note = say.Raw(stars.Row(step.Earned, step.Stars))
		}
		entries = append(entries, e)
	}
	return entries
}

// leadsOn offers the next step to a player who has just taken one.
func (p *stepsPage) leadsOn(ended match.Snapshot) say.Text {
	for _, step := range p.progress.steps {
		if step.Game == ended.Game && ended.Seats[ended.Seat].Recap.Stars[step.ID] == 0 {
			return say.Text{}
		}
	}
	for _, step := range p.progress.steps {
		if step.Game != ended.Game && unreached(step) {
			return nextUp(step.Game.Name)
		}
	}
	return nextUp(todayTitle)
}

func nextUp(name say.Text) say.Text { return say.T("next: %s", "다음: %s").F(name) }

func (p *stepsPage) layout() layout          { return layout{title: stepsTitle} }
func (p *stepsPage) handle(in ui.Input) bool { return p.checklist.handle(p.stepEntries(), in) }
func (p *stepsPage) keys() []ui.Hint         { return []ui.Hint{playHint, chooseHint} }

func (p *stepsPage) draw(c ui.Canvas) {
	p.checklist.draw(c, stepsHeading, p.stepEntries(), p.nextUnlock(p.me.Stars))
}

var stepsHeading = say.T("A quick win in each game", "게임마다 첫 승리")

func (p *stepsPage) help() []say.Text { return []say.Text{starsHelp} }

var starsHelp = say.T("Each game has goals worth one to three stars, and each daily that you finish adds one. Stars unlock titles, name colours and looks for the games. Hints and private packs earn none.",
	"게임마다 별 1~3개짜리 목표가 있고, 오늘의 도전을 끝낼 때마다 별을 하나 더 받습니다. 별을 모으면 칭호, 이름 색, 게임 꾸미기가 열립니다. 힌트를 쓰거나 개인 팩으로 하면 별을 받지 못합니다.")
