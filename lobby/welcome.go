package lobby

import (
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/account"
)

// nameField takes more than fits a name, so that a long one is refused with the reason rather than cut.
const nameField = 2 * account.NameWidth

// welcomePage asks a first visitor with a key for one thing, a name.
type welcomePage struct {
	plainPage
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
		p := &welcomePage{plainPage: plainPage{a}, name: ui.Field{Limit: nameField}, then: step}
		p.name.Suggest(a.visitor.SuggestName())
		a.push(p)
	}
}

// refresh lets in a player who has taken a name in another terminal.
func (p *welcomePage) refresh() {
	if p.me.Named {
		p.become(p.me)
		p.then()
	}
}

func (p *welcomePage) trim() trim {
	return trim{ownHeader: true, typing: true, back: say.T("leave", "나가기")}
}

func (p *welcomePage) keys() []ui.Hint {
	return []ui.Hint{hint("enter", say.T("go in", "입장")), hint("tab", say.T("I have a code", "코드가 있어요"))}
}

func (p *welcomePage) handle(in ui.Input) bool {
	switch {
	case p.name.Handle(in):
	case in.Key == ui.Enter:
		if me, err := p.visitor.SetName(p.name.Value()); !p.fail(err) {
			p.become(me)
			p.then()
		}
	case in.Key == ui.Tab:
		p.askForCode()
	case in.Key == ui.Esc:
		p.leave()
	}
	return true
}

func (p *welcomePage) draw(c ui.Canvas) {
	c = c.Middle(48, 15)
	drawMarquee(c.Middle(marqueeWidth, c.H))
	c.Center(4, c.In(say.T("Welcome! What shall we call you?", "어서 오세요! 어떻게 불러 드릴까요?")), ui.Plain.Bold())
	const width = account.NameWidth + 8
	inside := c.Box(ui.Rect{X: (c.W - width) / 2, Y: 6, W: width, H: 3}, "", ui.Accent.Ink())
	p.name.Draw(inside, 1, 0, inside.W-2, ui.Plain.Bold())
	c.CenterParagraph(10, c.In(say.T(
		"Your SSH key is your account: there is no password, and your money and scores will be here when you come back.",
		"SSH 키가 곧 계정입니다. 비밀번호는 없고, 다시 오면 돈과 점수가 그대로 남아 있습니다.")), ui.Muted.Ink())
}

const marqueeWidth = 23

var marqueeLetters = [...]struct {
	top, bottom string
	color       ui.Color
}{
	{"▄▀█", "█▀█", ui.Accent}, {"█▀█", "█▀▄", ui.Orange}, {"█▀▀", "█▄▄", ui.Gold},
	{"▄▀█", "█▀█", ui.Green}, {"█▀▄", "█▄▀", ui.Cyan}, {"█▀▀", "██▄", ui.Purple},
}

// drawMarquee takes two rows.
func drawMarquee(c ui.Canvas) {
	for i, letter := range marqueeLetters {
		if c.ASCII {
			c.Put(4*i, 0, " "+"ARCADE"[i:i+1], letter.color.Bold())
			c.Put(4*i, 1, "===", letter.color.Ink())
			continue
		}
		c.Put(4*i, 0, letter.top, letter.color.Ink())
		c.Put(4*i, 1, letter.bottom, letter.color.Ink())
	}
}
