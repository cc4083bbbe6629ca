package lobby

import (
	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

// raceGhost opens a race against a finished match, by way of its level if the player has yet to solve that.
func (a *app) raceGhost(id string) {
	await(a, func(me store.AccountID) (*solveFirstPage, error) {
		if level, unsolved := a.Host.LevelToSolve(me, id); unsolved {
			return &solveFirstPage{basePage: basePage{a}, ghost: id, level: level}, nil
		}
		return nil, nil
	}, func(first *solveFirstPage) {
		if first != nil {
			a.push(first)
		} else {
			a.showRace(func(me store.AccountID) (string, error) { return a.Races.OpenGhost(me, id) })
		}
	})
}

// solveFirstPage stands before a ghost that the player may not see yet. It is the first screen of someone
// who was sent a level's share card, so it says what the game is.
type solveFirstPage struct {
	basePage
	ghost  string
	level  match.Request
	solved bool
}

func (p *solveFirstPage) leadsOn(ended match.Snapshot) say.Text {
	if p.solved = p.solved || ended.Result[0].Outcome == games.Win; !p.solved {
		return say.Text{}
	}
	return say.T("race the ghost", "고스트와 경주")
}

func (p *solveFirstPage) enter() {
	if p.solved {
		p.back()
		p.raceGhost(p.ghost)
	}
}

func (p *solveFirstPage) layout() layout { return layout{title: raceTitle(p.level.Game), noSide: true} }

func (p *solveFirstPage) keys() []ui.Hint { return []ui.Hint{playHint} }

func (p *solveFirstPage) help() []say.Text { return p.level.Mode.Help }

func (p *solveFirstPage) handle(in ui.Input) bool {
	if in.Chooses() {
		p.play(p.level)
	}
	return in.Chooses()
}

func (p *solveFirstPage) draw(c ui.Canvas) {
	c = c.Middle(c.W-2*margin, posterRows+10)
	p.level.Game.Poster(c.Sub(ui.Rect{W: c.W, H: posterRows}).Middle(40, posterRows))
	y := posterRows + 1
	c.Center(y, c.In(say.T("First solve the level yourself", "먼저 이 레벨을 직접 풀어 보세요")), ui.Gold.Bold())
	c.Center(y+1, c.In(say.T("Then you can race the ghost.", "풀고 나면 고스트와 경주합니다.")), ui.Plain)
	drawButton(c, y+3, say.T("Play", "시작"), ui.Enter)
	drawAbout(below(c, y+5), p.level.Game.Tagline)
}
