package lobby

import (
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// console is what a game's screen may ask of the arcade.
type console struct {
	app  *app
	game *games.Game
	page *playPage // nil for a page that plays no match
}

func (c *console) Play(move games.Move) error {
	if c.page == nil {
		return games.ErrUnknownMove
	}
	return c.page.move(move)
}

func (c *console) Confirm(question say.Text, move games.Move) {
	c.app.confirm(question, func() { _ = c.Play(move) }) // Play shows a refusal
	c.app.dialog.ofMatch = true
}

func (c *console) Notify(text say.Text) {
	c.app.tell(text)
	c.app.notice.ofMatch = true
}

func (c *console) Export(title say.Text, text string) { c.app.showToCopy(title, text) }
func (c *console) RoundTrip() time.Duration           { return c.app.terminal.RoundTrip() }
func (c *console) Pref(name string) string            { return c.app.me.Settings.Prefs[c.game.ID+"/"+name] }

func (c *console) SetPref(name, value string) {
	c.app.setPrefs(map[string]string{c.game.ID + "/" + name: value})
}

func (c *console) Record() (any, bool) {
	if c.page == nil {
		return nil, false
	}
	return c.app.Host.Record(c.page.now)
}

// panelPage is one of a game's own pages.
type panelPage struct {
	plainPage
	game  *games.Game
	extra games.Page
	panel games.Panel
}

func (a *app) showPanel(g *games.Game, extra games.Page) {
	a.crowd.leave()
	a.push(&panelPage{plainPage{a}, g, extra, extra.New(&console{app: a, game: g})})
}

func (p *panelPage) trim() trim {
	return trim{title: say.Join(" · ", p.game.Name, p.extra.Name), realtime: true}
}

func (p *panelPage) handle(in ui.Input) bool {
	finished := len(p.panel.Keys()) == 0
	if finished && in.Key == ui.Enter {
		p.back()
		return true
	}
	return in.Key != "?" && p.panel.Handle(in)
}

func (p *panelPage) draw(c ui.Canvas) { p.panel.Draw(c) }
func (p *panelPage) keys() []ui.Hint  { return p.panel.Keys() }
func (p *panelPage) help() []say.Text { return []say.Text{p.extra.About} }
