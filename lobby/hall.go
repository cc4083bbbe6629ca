package lobby

import (
	"slices"
	"strconv"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/feed"
)

// How the first screen is drawn: a menu alone, a menu beside a panel, or in a large window a hall of cabinets.

const (
	// twoPanelWidth is the width from which a menu has a panel beside it.
	twoPanelWidth = 72
	menuWidth     = 36
	// A game's poster is drawn on at least this much.
	posterRows, leastPoster = 5, 22

	cabinetRows = 11
	// hallRows is the least height that has room for the cabinets.
	hallRows = 33
)

var hallLimit = ui.Point{X: 162, Y: 46}

func (p *homePage) draw(c ui.Canvas) {
	state := p.feedState()
	items, release := p.items(state)
	defer release()
	p.current(items)
	if c.W >= largeWidth && c.H >= hallRows {
		p.drawHall(c, items, state)
		return
	}
	c = c.Middle(110, 30)
	p.drawTop(c, state)
	newsRows := 3
	if c.W >= twoPanelWidth {
		newsRows = min(max(c.H-len(items)-4, 2), newsRows)
	}
	news := p.news(c, state, newsRows)
	if c.W < twoPanelWidth {
		p.drawNarrow(below(c, 2), items, news)
		return
	}
	// The panels give up their padding to the news, and the blank row under the sign goes before that.
	height := max(min(len(items)+4, c.H-2-max(len(news), 2)), min(len(items)+2, c.H-4))
	y := min(max(c.H-height-max(len(news), 2), 2), 3)
	p.drawMenu(c.Sub(ui.Rect{X: 1, Y: y, W: menuWidth, H: height}), items)
	p.drawPanel(c.Sub(ui.Rect{X: menuWidth + 2, Y: y, W: c.W - menuWidth - 3, H: height}), items, state, true)
	drawNews(c.Sub(ui.Rect{X: 2, Y: y + height, W: c.W - 4, H: c.H - y - height}), news)
}

// drawTop takes two rows.
func (p *homePage) drawTop(c ui.Canvas, state feed.State) {
	indent := min(c.W/twoPanelWidth+1, 2)
	width := max(smallSignWidth, min(ui.Width(p.Name), c.W/2))
	drawSmallSign(c.Sub(ui.Rect{X: indent, W: width, H: 2}), p.Name)
	p.drawWho(c, c.W-indent, c.W-width-2*indent-1, state)
}

func (p *homePage) drawWho(c ui.Canvas, end, room int, state feed.State) {
	p.purse.show(&p.me)
	p.badge().draw(c, end, 0, room)
	c.Right(end, 1, ui.Fit(c.In(say.T("%s online", "%s명 접속 중").F(say.Number(max(state.Online, 1)))), room), ui.Muted.Ink())
}

func (p *homePage) drawMenu(c ui.Canvas, items []item) {
	inside := c.Box(c.Bounds(), c.In(say.T("Play", "게임")), ui.Faint.Ink())
	p.menu.draw(inside.Middle(inside.W, len(items)), items)
}

// drawNarrow stacks the menu, the chosen game's poster if there is room, and the news.
func (p *homePage) drawNarrow(c ui.Canvas, items []item, news []newsLine) {
	c = c.Middle(48, c.H)
	y := min(max(c.H-len(items)-2, 0), 1)
	height := min(len(items), c.H-y-1)
	p.menu.draw(c.Sub(ui.Rect{Y: y, W: c.W, H: height}), items)
	y += height
	g := p.chosenGame()
	if i := slices.IndexFunc(p.progress.steps, unreached); p.id == stepsRow && i >= 0 {
		g = p.progress.steps[i].Game
	}
	if spare := c.H - y - posterRows - 1 - min(len(news), 2); g != nil && spare >= 0 {
		g.Poster(c.Sub(ui.Rect{Y: y + 1, W: c.W, H: posterRows}).Middle(40, posterRows))
		y += posterRows + 1
	}
	rows := min(len(news), c.H-y)
	drawNews(c.Sub(ui.Rect{X: margin, Y: c.H - rows, W: c.W - 2*margin, H: rows}), news)
}

// drawStatus has the sentence about the chosen row that a narrow window has no panel for.
func (p *homePage) drawStatus(c ui.Canvas) {
	if p.width < twoPanelWidth {
		items, release := p.items(p.feedState())
		defer release()
		c.Center(0, ui.Fit(c.In(p.current(items).about), c.W), ui.Muted.Ink())
	}
}

func (p *homePage) drawHall(c ui.Canvas, items []item, state feed.State) {
	y := 2
	if c.H >= hallRows+signRows {
		y = drawSign(c.Sub(ui.Rect{W: c.W, H: signRows}), p.Name) + 1
		p.drawWho(c, c.W-2, (c.W-signWidth)/2-3, state)
	} else {
		p.drawTop(c, state)
	}
	p.drawCabinets(c.Sub(ui.Rect{Y: y, W: c.W, H: cabinetRows}), items)
	y += cabinetRows
	news := p.news(c, state, 0)
	height := max(min(len(items)+4, c.H-y-len(news)), min(len(items)+2, c.H-y-2))
	width := (c.W - menuWidth - 4) / 2
	p.drawMenu(c.Sub(ui.Rect{X: 1, Y: y, W: menuWidth, H: height}), items)
	p.drawPanel(c.Sub(ui.Rect{X: menuWidth + 2, Y: y, W: width, H: height}), items, state, false)
	p.drawCompany(c.Sub(ui.Rect{X: menuWidth + width + 3, Y: y, W: c.W - menuWidth - width - 4, H: height}))
	drawNews(c.Sub(ui.Rect{X: 2, Y: y + height, W: c.W - 4, H: c.H - y - height}), news)
}

// drawCabinets shows as many games as fit, the chosen one among them.
func (p *homePage) drawCabinets(c ui.Canvas, items []item) {
	all := p.Host.Games()
	count := min(len(all), c.W/(leastPoster+2))
	first := max(slices.Index(all, p.chosenGame())-count+1, 0)
	pitch := min(c.W/count, 32)
	width := max(pitch-2, leastPoster+2)
	for i, g := range all[first : first+count] {
		area := ui.Rect{X: (c.W-pitch*count)/2 + i*pitch + (pitch-width)/2, W: width, H: cabinetRows}
		p.drawCabinet(c.Sub(area), g, signColors[(first+i)%len(signColors)])
		c.Zone(area, slices.IndexFunc(items, func(it item) bool { return it.id == g.ID }))
	}
}

func (p *homePage) drawCabinet(c ui.Canvas, g *games.Game, color ui.Color) {
	border, name := ui.Faint.Ink(), color.Bold()
	if g.ID == p.id {
		border, name = color.Ink(), color.Bold().Reverse()
	}
	inside := c.Box(ui.Rect{W: c.W, H: c.H}, "", border)
	inside.Fill(ui.Rect{W: inside.W, H: 1}, ' ', name)
	inside.Center(0, ui.Fit(c.In(g.Name), inside.W), name)
	for _, y := range [...]int{2, 3 + posterRows} {
		c.Set(0, y, '├', border)
		c.Fill(ui.Rect{X: 1, Y: y, W: c.W - 2, H: 1}, '─', border)
		c.Set(c.W-1, y, '┤', border)
	}
	g.Poster(inside.Sub(ui.Rect{Y: 2, W: inside.W, H: posterRows}))
	controls := inside.H - 1
	inside.Put(1, controls, "◂●▸", color.Ink())
	inside.Right(inside.W-1, controls, "◉ ◉", color.Ink())
	inside.Center(controls, c.In(p.progress.byGame[g].text()), ui.Gold.Ink())
}

// drawPanel shows more of the chosen row. Without whole it leaves out what the hall shows already.
func (p *homePage) drawPanel(c ui.Canvas, items []item, state feed.State, whole bool) {
	rowOf := func(id string) int { return slices.IndexFunc(items, func(it item) bool { return it.id == id }) }
	switch g := p.chosenGame(); {
	case g != nil:
		p.drawGamePanel(panel(c, g.Name), g, whole)
	case p.id == stepsRow:
		p.drawStepsPanel(panel(c, stepsHeading), rowOf(stepsRow), whole)
	case p.id == todayRow || !whole && len(p.progress.today.Dailies) > 0:
		p.drawTodayPanel(panel(c, p.todayHeading()), rowOf(todayRow))
	default:
		inside := panel(c, whoTitle)
		p.drawVisitors(inside.Middle(inside.W, inside.H-2), state)
	}
}

func (p *homePage) drawGamePanel(c ui.Canvas, g *games.Game, withPoster bool) {
	air := min(max(c.H-12, 0), 1)
	y := air
	if withPoster {
		g.Poster(c.Sub(ui.Rect{Y: y, W: c.W, H: posterRows}).Middle(40, posterRows))
		y += posterRows + air
	}
	y += drawCentered(below(c, y), g.Tagline, ui.Plain) + 1
	if board := leadingBoard(g); board != nil && y < c.H {
		p.drawHead(below(c, y), board, p.mainBoard(g, board, nil))
	}
}

// leadingBoard is the board of the mode that leads a game's menu, or else the game's first.
func leadingBoard(g *games.Game) *games.Board {
	if len(g.Menu) > 0 {
		if board := g.Board(g.Mode(g.Menu[0]).Board); board != nil && !board.PerLevel {
			return board
		}
	}
	if board := overallBoard(g); board != nil || len(g.Boards) == 0 {
		return board
	}
	return &g.Boards[0]
}

func (p *homePage) drawStepsPanel(c ui.Canvas, zone int, withPoster bool) {
	entries, y := p.stepEntries(), 1
	if i := slices.IndexFunc(entries, func(e entry) bool { return !e.done }); withPoster && i >= 0 && c.H >= posterRows+len(entries)+3 {
		air := min(c.H-posterRows-len(entries)-3, 2) / 2
		entries[i].game.Poster(c.Sub(ui.Rect{Y: air, W: c.W, H: posterRows}).Middle(40, posterRows))
		y = air + posterRows + 1
	}
	drawEntries(c.Sub(ui.Rect{Y: y, W: c.W, H: min(len(entries), c.H-y)}), entries, zone)
	drawCentered(below(c, y+len(entries)+1), p.nextUnlock(p.me.Stars), ui.Gold.Ink())
}

func (p *homePage) drawTodayPanel(c ui.Canvas, zone int) {
	entries := p.dailyEntries()
	c = c.Middle(c.W, len(entries)+7)
	drawEntries(c.Sub(ui.Rect{W: c.W, H: min(len(entries), c.H)}), entries, zone)
	y := len(entries) + 1
	y += drawCentered(below(c, y), p.streakLine(c), ui.Cyan.Ink()) + 1
	p.drawNextUnlock(below(c, y))
}

// drawNextUnlock is a bar from the last unlock to the next, over the next one's name.
func (a *app) drawNextUnlock(c ui.Canvas) {
	next, ok := a.Stars.Next(a.me.Stars)
	if !ok || c.H < 2 {
		return
	}
	from := 0
	if had := a.Stars.Unlocked(0, a.me.Stars); len(had) > 0 {
		from = had[len(had)-1].Stars
	}
	bar := c.Sub(ui.Rect{W: c.W, H: 1}).Middle(24, 1)
	bar.Fill(bar.Bounds(), '·', ui.Faint.Ink())
	bar.Fill(ui.Rect{W: bar.W * (a.me.Stars - from) / (next.Stars - from), H: 1}, '━', ui.Gold.Ink())
	drawCentered(below(c, 1), a.nextUnlock(a.me.Stars), ui.Gold.Ink())
}

// newsLine is one row under the menu.
type newsLine struct {
	key   ui.Key // that answers it, if any
	text  string
	style ui.Style
	motd  bool
}

// news lists the rows under the menu, the most pressing first. The newest posts make up the given number of rows.
func (p *homePage) news(c ui.Canvas, state feed.State, rows int) (lines []newsLine) {
	events := p.events()
	for i, e := range events[:min(len(events), mostEvents)] {
		lines = append(lines, newsLine{key: ui.Key(strconv.Itoa(i + 1)), text: c.In(e.text), style: ui.Gold.Ink()})
	}
	if state.Message != "" {
		for _, text := range ui.Wrap("» "+state.Message, min(c.W-4, 200)) {
			lines = append(lines, newsLine{text: text, style: ui.Cyan.Bold(), motd: true})
		}
	}
	if p.me.Guest {
		text := say.T("You are a guest, so nothing is kept. Press ? to see how to use an SSH key.", "손님이라 기록이 남지 않습니다. SSH 키 사용법은 ?를 누르세요.")
		if p.visitor.KeyOffered {
			text = say.T("You are a guest: your key did not sign. If it is locked, run ssh-add.", "키가 서명하지 않아 손님입니다. 잠겨 있다면 ssh-add를 실행하세요.")
		}
		for _, text := range ui.Wrap(c.In(text), c.W-4) {
			lines = append(lines, newsLine{text: text, style: ui.Orange.Ink()})
		}
	}
	before := len(lines)
	for _, post := range slices.Backward(state.Posts) {
		if len(lines) < rows && p.wantsPost(post) {
			text, style := p.describePost(post)
			lines = append(lines, newsLine{text: c.In(text), style: style})
		}
	}
	slices.Reverse(lines[before:])
	return lines
}

// drawNews leaves out the rows that do not fit. If that would cut the message of the day, it turns pages instead.
func drawNews(c ui.Canvas, lines []newsLine) {
	if c.H > 0 && slices.ContainsFunc(lines[min(len(lines), c.H):], func(l newsLine) bool { return l.motd }) {
		pause, now := time.Duration(1+c.H)*time.Second, time.Duration(c.Now.UnixNano())
		lines = lines[int(now/pause)%((len(lines)+c.H-1)/c.H)*c.H:]
		c.RedrawIn(pause - now%pause)
	}
	for y, line := range lines[:min(len(lines), c.H)] {
		x := 0
		if line.key != "" {
			x = c.Put(0, y, string(line.key), ui.Cyan.Bold()) + 1
			c.Button(ui.Rect{Y: y, W: c.W, H: 1}, line.key)
		}
		c.Put(x, y, ui.Fit(line.text, c.W-x), line.style)
	}
}
