package lobby

import (
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/store"
)

// nameField takes more than fits a name, so that a long one is refused with the reason rather than cut.
const nameField = 2 * account.NameWidth

// welcomePage asks a first visitor with a key for one thing, a name.
type welcomePage struct {
	basePage
	name ui.Field
	then func()
}

// onceNamed puts the welcome before a step, for a player who has not had it.
func (a *app) onceNamed(step func()) func() {
	return func() {
		if a.me.Named || a.me.Guest {
			step()
			return
		}
		p := &welcomePage{basePage: basePage{a}, name: ui.Field{Limit: nameField}, then: step}
		a.push(p)
		await(a, a.suggestName, p.name.Suggest)
	}
}

// refresh lets in a player who has taken a name in another terminal.
func (p *welcomePage) refresh() {
	if p.me.Named {
		p.goIn(p.me)
	}
}

func (p *welcomePage) goIn(me store.Account) {
	p.switchAccount(me)
	p.catchUp()
	p.afterTasks(p.then) // what the next key does depends on what the account has
}

func (p *welcomePage) layout() layout {
	return layout{limit: ui.Point{X: ui.FullWidth, Y: ui.FullHeight}, ownHeader: true, noSide: true, first: true, typing: true}
}

func (p *welcomePage) keys() []ui.Hint {
	return []ui.Hint{hint("enter", say.T("go in", "입장")), hint("tab", say.T("I have a code", "코드가 있어요"))}
}

func (p *welcomePage) handle(in ui.Input) bool {
	switch {
	case p.name.Handle(in):
	case in.Key == ui.Enter:
		name := p.name.Value()
		awaitWrite(p.app, func(store.AccountID) (store.Account, error) { return p.visitor.SetName(name) }, p.goIn)
	case in.Key == ui.Tab:
		p.askForCode()
	default:
		return false
	}
	return true
}

func (p *welcomePage) draw(c ui.Canvas) {
	c = c.Middle(60, 18)
	y := drawSign(c.Sub(ui.Rect{W: c.W, H: signRows}), p.Name) + 1
	c.Center(y, c.In(say.T("Welcome! What shall we call you?", "어서 오세요! 어떻게 불러 드릴까요?")), ui.Plain.Bold())
	const width = account.NameWidth + 8
	box := ui.Rect{X: (c.W - width) / 2, Y: y + 1, W: width, H: 3}
	inside := c.Box(box, "", ui.Accent.Ink())
	p.name.Draw(inside, 1, 0, inside.W-2, ui.Plain.Bold())
	c.Zone(box, 0) // a click brings the keyboard up
	drawButton(c, y+4, say.T("Go in", "입장"), ui.Enter)
	if p.input.clicked {
		drawKeyboard(c, y+6)
		return
	}
	drawAbout(below(c, y+6), say.T(
		"Your SSH key is your account: there is no password, and your stars and scores will be here when you come back.",
		"SSH 키가 곧 계정입니다. 비밀번호는 없고, 다시 오면 별과 점수가 그대로 남아 있습니다."))
}
