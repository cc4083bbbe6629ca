package lobby

import (
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// listPage is a page that is one menu in a box, with a line about the chosen row under it.
type listPage struct {
	basePage
	menu
	title    say.Text
	items    func() []item
	empty    say.Text
	removes  say.Text // what x does
	helpText []say.Text
}

func (p *listPage) layout() layout          { return layout{title: p.title} }
func (p *listPage) help() []say.Text        { return p.helpText }
func (p *listPage) handle(in ui.Input) bool { return p.menu.handle(p.items(), in) }

func (p *listPage) keys() []ui.Hint { return menuKeys(p.current(p.items()), p.removes) }

func menuKeys(it item, removes say.Text) []ui.Hint {
	var hints []ui.Hint
	switch {
	case it.change != nil:
		hints = append(hints, changeHint)
	case !it.verb.IsZero():
		hints = append(hints, hint("enter", it.verb))
	case it.do != nil:
		hints = append(hints, openHint)
	}
	if it.race != nil {
		hints = append(hints, raceHint)
	}
	if it.remove != nil {
		hints = append(hints, hint("x", removes))
	}
	if it.selectable() {
		hints = append(hints, chooseHint)
	}
	return hints
}

func (p *listPage) draw(c ui.Canvas) {
	items, aboutRows := p.items(), aboutRowsFor(c)
	c = c.Middle(min(70, c.W-2*margin), min(max(len(items), 5)+4+aboutRows, c.H))
	inside := c.Box(ui.Rect{W: c.W, H: c.H - aboutRows}, "", ui.Faint.Ink())
	if len(items) == 0 {
		drawEmpty(inside, p.empty)
		return
	}
	p.menu.draw(inside.Middle(inside.W, max(len(items), inside.H-2)), items)
	drawAbout(below(c, c.H-aboutRows), p.current(items).about)
}
