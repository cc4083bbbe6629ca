package lobby

import (
	"context"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

// console is what a game's screen may ask of the arcade when it has no seat: in a replay, or on a page of its own.
type console struct {
	app   *app
	game  *games.Game
	shown *match.Snapshot // nil for a page that shows no match
	ctx   context.Context // ends when the screen closes
	close context.CancelFunc
}

// seatConsole is the console of a match that the player has a seat in.
type seatConsole struct {
	*console
	page *playPage
}

var (
	_ games.Worker     = (*console)(nil)
	_ games.Practicer  = (*console)(nil)
	_ games.BestKeeper = seatConsole{}
)

func (a *app) newConsole(g *games.Game, shown *match.Snapshot) *console {
	ctx, cancel := context.WithCancel(context.Background())
	return &console{app: a, game: g, shown: shown, ctx: ctx, close: cancel}
}

func (c *console) Play(games.Move) error        { return games.ErrUnknownMove }
func (c *console) Confirm(say.Text, games.Move) {}
func (c *console) Record() (any, bool)          { return nil, false }

func (c *console) Notify(text say.Text) {
	c.app.notify(text)
	c.app.notice.ofMatch = true
}

func (c *console) Export(title say.Text, text string) { c.app.showToCopy(title, say.Raw(text)) }
func (c *console) RoundTrip() time.Duration           { return c.app.terminal.RoundTrip() }
func (c *console) Pref(name string) string            { return c.app.me.Settings.Prefs[c.game.ID+"/"+name] }

func (c *console) SetPref(name, value string) {
	c.app.setPrefs(map[string]string{c.game.ID + "/" + name: value})
}

// callbackMsg is what a command outside the task queue leaves to do on the event loop.
type callbackMsg func()

// Work does not go through the task queue, where the menus would have to wait behind it.
func (c *console) Work(work func(context.Context), done func()) {
	a, me := c.app, c.app.me.ID
	a.commands = append(a.commands, func() tea.Msg {
		err := a.Host.Work(c.ctx, me, work)
		return callbackMsg(func() {
			if c.ctx.Err() == nil && !a.fail(err) {
				done()
			}
		})
	})
}

func (c *console) Practice(mode string, options games.Options, from string) {
	request, err := c.app.Host.NewRequest(c.game.ID, mode)
	if c.app.fail(err) {
		return
	}
	if c.shown != nil && request.Mode.Uses != games.NoPack && !request.Mode.Daily {
		again := c.shown.Again()
		if request.Pack = again.Pack; request.Mode.Uses == games.OneLevel {
			request.Level = again.Level
		}
	}
	request.Options, request.Practice, request.From = options, true, from
	c.app.play(request)
}

func (c seatConsole) Play(move games.Move) error { return c.page.move(move) }
func (c seatConsole) Record() (any, bool)        { return c.page.best.top() }
func (c seatConsole) Best() (any, bool)          { return c.page.best.own() }

func (c seatConsole) Confirm(question say.Text, move games.Move) {
	c.app.confirm(question, func() { _ = c.Play(move) }) // Play shows a refusal
	c.app.dialog.ofMatch = true
}

// bestViews gives the last views of the best matches on a mode's board. Each takes a replay, so it is read at most once.
type bestViews struct{ top, own func() (any, bool) }

// newBestViews reads a real-time mode's at once, since its screen must never wait. Call it off the event loop.
func newBestViews(host *match.Host, me store.AccountID, s match.Snapshot) bestViews {
	r := bestViews{
		top: sync.OnceValues(func() (any, bool) { return host.RecordView(me, s) }),
		own: sync.OnceValues(func() (any, bool) { return host.BestView(me, s) }),
	}
	if s.GameMode.RealTime() {
		r.top()
		r.own()
	}
	return r
}

// panelPage is one of a game's own pages.
type panelPage struct {
	basePage
	console *console
	extra   games.Page
	panel   games.Panel
}

func (a *app) showPanel(g *games.Game, extra games.Page) {
	a.shared.unfollow()
	c := a.newConsole(g, nil)
	a.push(&panelPage{basePage{a}, c, extra, extra.New(c)})
	a.tuneSpeaker(g)
}

func (p *panelPage) close() { p.console.close() }

func (p *panelPage) layout() layout {
	g := p.console.game
	return layout{title: say.Join(" · ", g.Name, p.extra.Name), limit: limitOf(g), realtime: true}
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
