package lobby

import (
	"maps"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/packs"
	"arcade.host/arcade/internal/store"
)

// gamePage is a game's menu, with the chosen mode's board beside it.
type gamePage struct {
	plainPage
	menu
	game    *games.Game
	choices map[*games.Mode]*choices
	modeOf  []*games.Mode // for each row
}

func (a *app) showGame(g *games.Game) *gamePage {
	p := &gamePage{plainPage: plainPage{a}, game: g, choices: map[*games.Mode]*choices{}}
	for i := range g.Modes {
		p.choices[&g.Modes[i]] = a.newChoices(g, &g.Modes[i])
	}
	p.id = a.me.Settings.Prefs[lastMode(g)]
	a.push(p)
	return p
}

func lastMode(g *games.Game) string { return "menu/" + g.ID }

func (p *gamePage) enter() { p.reloadWaiting() }

func (p *gamePage) trim() trim { return trim{title: p.game.Name} }

// unfinished finds the solo match that choosing a mode would resume, unless nothing has happened in it.
func (p *gamePage) unfinished(mode *games.Mode) *store.Match {
	request, today := p.choices[mode].request(), store.Day(p.Store.Now())
	for i := range p.waiting {
		if m := &p.waiting[i]; !mode.Table && m.Seq > 0 && request.Fits(m, today) {
			return m
		}
	}
	return nil
}

// resumable is the game's latest running match, unless that would start a real-time clock unasked.
func (p *gamePage) resumable() *store.Match {
	for i, m := range p.waiting {
		if mode := p.game.Mode(m.Setup.Mode); m.Game == p.game.ID && m.Status == store.Running && mode != nil && !mode.RealTime() && !p.Host.PlaysOnWithout(&m, p.me.ID) {
			return &p.waiting[i]
		}
	}
	return nil
}

// goStraightTo skips the menu: into a mode, or with none, into the resumable match.
func (p *gamePage) goStraightTo(modeID string) {
	if modeID == "" {
		p.attend(p.resumable())
		return
	}
	if request, err := p.Host.NewRequest(p.game.ID, modeID); !p.fail(err) {
		p.id = request.Mode.ID
		p.play(request)
	}
}

func (p *gamePage) items() (items []item) {
	p.modeOf = p.modeOf[:0]
	for _, mode := range menuModes(p.game) {
		it := item{id: mode.ID, label: say.T("Start · %s", "시작 · %s").F(mode.Name), about: mode.About, verb: say.T("play", "시작"), do: func() { p.choose(mode) }}
		if p.unfinished(mode) != nil {
			it.label = say.T("Resume · %s", "계속 · %s").F(mode.Name)
		}
		items = append(items, it)
		if !mode.Table {
			items = append(items, p.choices[mode].items("  ", mode.About)...)
		}
		for len(p.modeOf) < len(items) {
			p.modeOf = append(p.modeOf, mode)
		}
	}
	if p.height > ui.LeastHeight { // in the least window, the poster needs this row
		items = append(items, item{})
	}
	for _, extra := range p.game.Pages {
		items = append(items, item{label: extra.Name, about: extra.About, do: func() { p.showPanel(p.game, extra) }})
	}
	return append(items,
		item{label: scoresTitle, about: p.game.Tagline, do: func() { p.showScores(p.game, nil, "") }},
		item{label: infoTitle, about: say.T("How to play, and where the game comes from.", "게임 방법과 유래를 봅니다."), do: p.showInfo},
		item{label: say.T("Back", "뒤로"), about: p.game.Tagline, verb: say.T("back", "뒤로"), do: p.back})
}

func (p *gamePage) mode() *games.Mode {
	if p.cursor < len(p.modeOf) {
		return p.modeOf[p.cursor]
	}
	return menuModes(p.game)[0]
}

// menuModes lists a game's modes in the order of its menu.
func menuModes(g *games.Game) []*games.Mode {
	modes := make([]*games.Mode, len(g.Modes))
	for i := range modes {
		if modes[i] = &g.Modes[i]; g.Menu != nil {
			modes[i] = g.Mode(g.Menu[i])
		}
	}
	return modes
}

func (p *gamePage) choose(mode *games.Mode) {
	switch {
	case mode.Table:
		p.showTables(p.game, p.choices[mode])
	case mode.Uses == games.OneLevel && !mode.Daily:
		p.showLevels(p.choices[mode].request())
	default:
		p.play(p.choices[mode].request())
	}
}

func (p *gamePage) handle(in ui.Input) bool { return p.menu.handle(p.items(), in) }

func (p *gamePage) keys() []ui.Hint { return menuKeys(p.current(p.items()), say.Text{}) }

func (p *gamePage) help() []say.Text { return p.mode().Help }

func (p *gamePage) draw(c ui.Canvas) {
	const aboutRows = 2
	items := p.items()
	about, mode := p.current(items).about, p.mode()
	height := min(max(len(items)+2, min(c.H-aboutRows-posterRows, 12)), c.H-aboutRows)
	y := 0
	if spare := c.H - height - aboutRows - posterRows; spare >= 0 {
		p.game.Poster(c.Sub(ui.Rect{X: (c.W - 40) / 2, Y: spare / 2, W: 40, H: posterRows}))
		y = posterRows + spare
	}
	area := ui.Rect{X: 1, Y: y, W: c.W - 2, H: height}
	if c.W >= roomy {
		area.W = menuWidth + 2
		p.drawBoard(c.Sub(ui.Rect{X: area.W + 2, Y: y, W: c.W - area.W - 3, H: height}), mode)
	}
	inside := c.Box(area, "", ui.Faint.Ink())
	p.menu.draw(inside.Middle(inside.W, len(items)), items)
	c.Sub(ui.Rect{X: 1, Y: y + height, W: c.W - 2, H: aboutRows}).CenterParagraph(0, c.In(about), ui.Muted.Ink())
}

func (p *gamePage) drawBoard(c ui.Canvas, mode *games.Mode) {
	board := p.game.Board(mode.Board)
	if board == nil {
		drawEmpty(c.Box(c.Bounds(), c.In(mode.Name), ui.Faint.Ink()), say.T("Just for fun: this mode has no board.", "순위 없이 재미로 하는 모드입니다."))
		return
	}
	inside := c.Box(c.Bounds(), c.In(board.Name), ui.Faint.Ink())
	p.drawHead(inside.Middle(inside.W-2, inside.H-2), board, p.mainBoard(p.game, board, p.choices[mode].options))
}

var infoTitle = say.T("Info", "안내")

func (p *gamePage) showInfo() {
	g := p.game
	paragraphs := []paragraph{{text: g.Credit, style: ui.Muted.Ink()}}
	if s := g.Stream; s != nil {
		paragraphs = append(paragraphs, paragraph{text: s.About, tight: true}, command(p.SSH(s.Command, "|", s.Pipes[0])))
	}
	if g.Packs != nil {
		paragraphs = append(paragraphs, paragraph{text: uploadHelp, tight: true}, command(p.uploadCommand(g)))
	}
	var said []say.Text
	for _, mode := range g.Modes {
		paragraphs = append(paragraphs, heading(mode.Name))
		fresh := slices.DeleteFunc(slices.Clone(mode.Help), func(t say.Text) bool { return slices.Contains(said, t) })
		if len(fresh) == 0 {
			fresh = []say.Text{mode.About}
		}
		paragraphs, said = append(paragraphs, prose(fresh...)...), append(said, fresh...)
	}
	p.showText(say.Join(" · ", g.Name, infoTitle), paragraphs...)
}

var uploadHelp = say.T("Add a pack of your own:", "내 팩을 올리려면:")

func (a *app) uploadCommand(g *games.Game) string { return a.SSH("packs add", g.ID, "NAME < FILE") }

// choices are the options and the pack that a player has picked for a mode. They last between visits.
type choices struct {
	game    *games.Game
	mode    *games.Mode
	options games.Options
	packs   []packs.Entry
	pack    packs.Entry
}

func choicePref(g *games.Game, mode *games.Mode, option string) string {
	return "menu/" + g.ID + "/" + mode.ID + "/" + option
}

func (a *app) newChoices(g *games.Game, mode *games.Mode) *choices {
	c, prefs := &choices{game: g, mode: mode, options: games.Options{}}, a.me.Settings.Prefs
	for _, option := range mode.Options {
		c.options[option.ID] = option.Default
		if last := prefs[choicePref(g, mode, option.ID)]; option.Choice(last) != nil {
			c.options[option.ID] = last
		}
	}
	if mode.Uses == games.WholePack {
		var err error
		c.packs, err = a.Packs.List(a.me.ID, g)
		a.fail(err)
		c.pack = c.packs[max(slices.IndexFunc(c.packs, func(e packs.Entry) bool { return e.Name == prefs[choicePref(g, mode, "pack")] }), 0)]
	}
	return c
}

func (c *choices) request() match.Request {
	return match.Request{Game: c.game, Mode: c.mode, Options: maps.Clone(c.options), Pack: c.pack.Name}
}

func (c *choices) items(indent string, about say.Text) (items []item) {
	if len(c.packs) > 0 {
		items = append(items, item{
			label: say.Join("", say.Raw(indent), say.T("Words", "낱말")), note: c.pack.Title, about: about,
			turn: func(by int) { c.pack = turned(c.packs, c.pack, by) },
		})
	}
	for _, option := range c.mode.Options {
		present := *option.Choice(c.options[option.ID])
		items = append(items, item{
			label: say.Join("", say.Raw(indent), option.Name), note: present.Name, about: about,
			turn: func(by int) { c.options[option.ID] = turned(option.Choices, present, by).ID },
		})
	}
	return items
}

// remember keeps what was last played, so that next time it is one Enter away.
func (a *app) remember(s match.Snapshot) {
	prefs := map[string]string{lastGame: s.Game.ID, lastMode(s.Game): s.Mode}
	for id, choice := range s.Options {
		prefs[choicePref(s.Game, s.GameMode, id)] = choice
	}
	if s.GameMode.Uses != games.NoPack && !s.GameMode.Daily {
		prefs[choicePref(s.Game, s.GameMode, "pack")] = s.Setup.Pack
	}
	a.setPrefs(prefs)
}
