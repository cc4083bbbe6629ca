package lobby

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

// gamePage is a game's menu, with the chosen mode's board beside it.
type gamePage struct {
	basePage
	menu
	game  *games.Game
	modes []*choices   // in the order of the menu
	rows  []*choices   // for each of the menu's first rows, the mode that it belongs to
	goals []stars.Goal // the next few of each mode
}

func (a *app) showGame(g *games.Game) *gamePage {
	p := &gamePage{basePage: basePage{a}, game: g}
	for i := range g.Modes {
		p.modes = append(p.modes, a.newChoices(g, g.MenuMode(i)))
	}
	p.id = a.me.Settings.Prefs[lastMode(g)]
	a.push(p)
	return p
}

func lastMode(g *games.Game) string { return "menu/" + g.ID }

func (p *gamePage) enter() {
	for _, c := range p.modes {
		p.loadChoices(p, c)
	}
	load(p.app, p, p.readGoals, func(goals []stars.Goal) { p.goals = nextGoals(goals, p.game) })
}

func (p *gamePage) layout() layout {
	return layout{title: p.game.Name, status: p.progress.byGame[p.game].text()}
}

// goStraightTo skips the menu: into a mode, or with none, into the latest running match if there is one.
func (p *gamePage) goStraightTo(modeID string) {
	if modeID != "" {
		if request, err := p.Host.NewRequest(p.game.ID, modeID); !p.fail(err) {
			p.id = request.Mode.ID
			p.playAsked(request)
		}
		return
	}
	running := slices.DeleteFunc(slices.Clone(p.openMatches), func(m store.Match) bool {
		mode := p.game.Mode(m.Setup.Mode) // a real-time clock must not start unasked
		return m.Game != p.game.ID || m.Status != store.Running || mode == nil || mode.RealTime() || m.Setup.Practice
	})
	if len(running) == 0 {
		return
	}
	await(p.app, func(me store.AccountID) (int, error) {
		return slices.IndexFunc(running, func(m store.Match) bool { return !p.Host.PlaysOnWithout(&m, me) }), nil
	}, func(i int) {
		if i >= 0 {
			p.openOwnMatch(&running[i])
		}
	})
}

func (p *gamePage) items() (items []item) {
	p.rows = p.rows[:0]
	for _, c := range p.modes {
		mode := c.mode
		it := item{id: mode.ID, label: say.T("Start · %s", "시작 · %s").F(mode.Name), about: mode.About, verb: playHint.Does}
		it.do = func() { p.whenLoaded(c.loaded, func() { p.choose(c) }) }
		if p.unfinished(c.request()) != nil {
			it.label = say.T("Resume · %s", "계속 · %s").F(mode.Name)
		}
		if mode.ID == "classic" && c != p.modes[0] && mode == &p.game.Modes[0] {
			it.note = say.T("original rules", "원래 규칙")
		}
		if p.doneToday(mode) {
			it.note, it.urgent = say.T("✓ done", "✓ 완료"), true
		}
		if mode.Race != nil && !mode.Daily {
			it.race = func() { p.whenLoaded(c.loaded, func() { p.withLevel(c.request(), p.openRace) }) }
		}
		items = append(items, it)
		if !mode.Table {
			items = append(items, p.choiceItems(c, "  ", mode.About)...)
		} else if againstCPUs(match.Request{Game: p.game, Mode: mode}) {
			items = append(append(items, p.choiceItems(c, "  ", mode.About)...), item{
				label: say.T("  With people", "  사람들과 함께"), do: func() { p.showTables(p.game, p.newChoices(p.game, mode)) },
				about: say.T("Open a table, or sit down at one.", "테이블을 열거나 열린 테이블에 앉습니다."),
			})
		}
		for i := len(p.rows) + 1; i < len(items); i++ {
			items[i].minor = true
		}
		for len(p.rows) < len(items) {
			p.rows = append(p.rows, c)
		}
	}
	items = append(items, item{})
	for _, extra := range p.game.Pages {
		items = append(items, item{label: extra.Name, about: extra.About, do: func() { p.showPanel(p.game, extra) }})
	}
	if count := p.progress.byGame[p.game]; count.of > 0 {
		items = append(items, item{label: goalsTitle, note: count.text(), about: say.T("What earns stars in this game.", "이 게임에서 별을 받는 방법입니다."), do: func() { p.showGoals(p.game) }})
	}
	return append(items,
		item{label: scoresTitle, about: p.game.Tagline, do: func() { p.showScores(p.game, nil, "") }},
		item{label: infoTitle, about: say.T("How to play, and where the game comes from.", "게임 방법과 유래를 봅니다."), do: p.showInfo})
}

func (p *gamePage) chosen() *choices {
	if p.cursor < len(p.rows) {
		return p.rows[p.cursor]
	}
	return p.modes[0]
}

func (p *gamePage) choose(c *choices) {
	if c.mode.Table && !againstCPUs(c.request()) {
		p.showTables(p.game, c)
	} else {
		p.start(c.request())
	}
}

func (p *gamePage) handle(in ui.Input) bool { return p.menu.handle(p.items(), in) }
func (p *gamePage) keys() []ui.Hint         { return menuKeys(p.current(p.items()), say.Text{}) }
func (p *gamePage) help() []say.Text        { return p.chosen().mode.Help }

func (p *gamePage) draw(c ui.Canvas) {
	items, aboutRows := p.items(), aboutRowsFor(c)
	about := p.current(items).about
	c = c.Middle(min(c.W-2*margin, 100), posterRows+2+max(len(items)+4, 14)+aboutRows)
	// The poster stays as long as the menu keeps most of its rows.
	y := 0
	if room := c.H - aboutRows - posterRows; room >= min(len(items)+2, 13) {
		air := min(max(room-len(items)-2, 0)/2, 1)
		p.game.Poster(c.Sub(ui.Rect{Y: air, W: c.W, H: posterRows}).Middle(40, posterRows))
		y = posterRows + 2*air
	}
	area := ui.Rect{Y: y, W: c.W, H: c.H - aboutRows - y}
	if c.W >= twoPanelWidth-2*margin {
		area.W = c.W/2 + 2
		p.drawBoard(c.Sub(ui.Rect{X: area.W + 1, Y: y, W: c.W - area.W - 1, H: area.H}), p.chosen())
	}
	inside := c.Box(area, "", ui.Faint.Ink())
	p.menu.draw(inside.Middle(inside.W, len(items)), items)
	drawAbout(below(c, c.H-aboutRows), about)
}

// drawBoard shows a mode's board over its next goal.
func (p *gamePage) drawBoard(c ui.Canvas, chosen *choices) {
	board := p.game.Board(chosen.mode.Board)
	if board != nil && board.PerLevel {
		board = overallBoard(p.game)
	}
	goals := slices.DeleteFunc(slices.Clone(p.goals), func(goal stars.Goal) bool { return goal.Mode != chosen.mode.ID })
	switch {
	case board == nil && len(goals) == 0:
		drawEmpty(panel(c, chosen.mode.Name), say.T("Just for fun: this mode has no board.", "순위 없이 재미로 하는 모드입니다."))
		return
	case board == nil:
		drawNextGoals(c, goals)
		return
	case len(goals) > 0:
		drawNextGoals(below(c, c.H-goalRows-2), goals)
		c = c.Sub(ui.Rect{W: c.W, H: c.H - goalRows - 2})
	}
	inside := panel(c, board.Name)
	if inside.H > 8 {
		inside = inside.Middle(inside.W, inside.H-2)
	}
	p.drawHead(inside, board, p.mainBoard(p.game, board, chosen.options))
}

// overallBoard is the board that spans a game's levels, if it has one.
func overallBoard(g *games.Game) *games.Board {
	for i, board := range g.Boards {
		if board.Keep == games.KeepSum || board.Keep == games.KeepLevels {
			return &g.Boards[i]
		}
	}
	return nil
}

// unfinished finds the solo match that a request would resume, unless nothing has happened in it.
func (a *app) unfinished(request match.Request) *store.Match {
	for i := range a.openMatches {
		if m := &a.openMatches[i]; !request.Mode.Table && m.Seq > 0 && request.Fits(m, a.today()) {
			return m
		}
	}
	return nil
}

var infoTitle = say.T("Info", "안내")

func (p *gamePage) showInfo() {
	g := p.game
	paragraphs := []paragraph{{text: g.Credit, style: ui.Muted.Ink()}}
	if s := g.Stream; s != nil {
		paragraphs = append(paragraphs, paragraph{text: s.About, tight: true}, command(p.SSH(s.Command, "|", s.Pipes[0])))
	}
	if takesUploads(g) {
		paragraphs = append(paragraphs, paragraph{text: uploadHelp, tight: true}, command(p.uploadCommand(g)))
	}
	var said []say.Text
	for _, c := range p.modes {
		paragraphs = append(paragraphs, heading(c.mode.Name))
		fresh := slices.DeleteFunc(slices.Clone(c.mode.Help), func(t say.Text) bool { return slices.Contains(said, t) })
		if len(fresh) == 0 {
			fresh = []say.Text{c.mode.About}
		}
		paragraphs, said = append(paragraphs, prose(fresh...)...), append(said, fresh...)
	}
	p.showText(say.Join(" · ", g.Name, infoTitle), paragraphs...)
}

func takesUploads(g *games.Game) bool { return g.Packs != nil && g.Packs.Parse != nil }

var uploadHelp = say.T("Add a pack of your own:", "내 팩을 올리려면:")

func (a *app) uploadCommand(g *games.Game) string { return a.SSH("packs add", g.ID, "NAME < FILE") }
