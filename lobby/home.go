package lobby

import (
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/feed"
	"arcade.host/arcade/internal/store"
)

const (
	// roomy is the width from which a menu has a panel beside it.
	roomy     = 72
	menuWidth = 35
	// A game's poster is drawn on at least this much.
	posterRows, leastPoster = 5, 22

	lastGame = "menu/game"
	// dailyZone is the first daily's zone, beyond those of the menu's rows.
	dailyZone = 1000
)

// homePage is the first screen.
type homePage struct {
	plainPage
	menu
	day     string
	bests   map[*games.Game]say.Text
	dailies []daily
}

type daily struct {
	game *games.Game
	mode string
	done bool
}

func newHome(a *app) *homePage {
	return &homePage{plainPage: plainPage{a}, menu: menu{id: a.me.Settings.Prefs[lastGame]}}
}

func (p *homePage) enter() {
	p.reloadWaiting()
	p.day, p.bests, p.dailies = store.Day(p.Store.Now()), map[*games.Game]say.Text{}, nil
	for _, g := range p.Host.Games() {
		if len(g.Boards) > 0 && g.Boards[0].Keep != games.KeepBankroll {
			if own, err := p.Store.BestLine(p.mainBoard(g, &g.Boards[0], nil), false, p.me.ID); err == nil {
				p.bests[g] = best(&g.Boards[0], own.Score)
			}
		}
		for _, mode := range g.Modes {
			if board := g.Board(mode.Board); mode.Daily && board != nil {
				_, err := p.Store.BestLine(p.mainBoard(g, board, nil), true, p.me.ID)
				p.dailies = append(p.dailies, daily{g, mode.ID, err == nil})
			}
		}
	}
}

func best(board *games.Board, score int64) say.Text {
	switch board.Keep {
	case games.KeepLevels:
		return say.T("%d solved", "%d개 해결").F(score)
	case games.KeepBest, games.KeepFirst:
		return say.T("best %s", "최고 %s").F(board.Format(score))
	}
	return say.Join(" ", board.Name, say.Raw(board.Format(score)))
}

func (p *homePage) refresh() {
	if !p.me.Named && !p.me.Guest {
		p.onceNamed(func() {})()
	} else if p.day != store.Day(p.Store.Now()) {
		p.enter()
	}
}

func (p *homePage) trim() trim {
	return trim{title: say.T("Arcade", "오락실"), ownHeader: true, back: say.T("leave", "나가기")}
}

func (p *homePage) items(scene feed.State) []item {
	items := make([]item, 0, len(p.Host.Games())+7)
	for _, g := range p.Host.Games() {
		it := item{id: g.ID, label: g.Name, about: g.Tagline, do: func() { p.openGame(g) }}
		it.note, it.urgent = p.gameNote(g)
		items = append(items, it)
	}
	tables := item{id: "tables", label: tablesTitle, do: func() { p.showTables(nil, nil) }}
	if calling := p.calling(nil); len(calling) > 0 {
		tables.note, tables.urgent = say.T("%d for you", "내 차례 %d").F(len(calling)), true
	} else if len(scene.Tables) > 0 {
		tables.note = say.T("%d open", "%d개 열림").F(len(scene.Tables))
	}
	watch := item{id: "watch", label: watchTitle, do: p.showLive}
	if live := p.liveMatches(scene); len(live) > 0 {
		watch.note = say.T("%d live", "%d개 진행 중").F(len(live))
	}
	profile := item{id: "profile", label: profileTitle, do: p.showProfile}
	if p.me.Guest {
		profile.note = say.T("guest", "손님")
	}
	return append(items, item{}, tables, watch,
		item{id: "scores", label: scoresTitle, do: func() { p.showScores(nil, nil, "") }},
		item{id: "chat", label: p.chatTitle(), do: p.showChat},
		profile,
		item{id: "settings", label: settingsTitle, do: p.showSettings})
}

func (p *homePage) gameNote(g *games.Game) (note say.Text, urgent bool) {
	if calling := p.calling(g); len(calling) > 0 {
		return tableNews(&calling[0], p.me.ID), true
	}
	for _, m := range p.waiting {
		if m.Game == g.ID && !m.IsTable() && m.Seq > 0 && !m.Progress.IsZero() && m.Setup.Number == 0 {
			return m.Progress, false
		}
	}
	return p.bests[g], false
}

// openGame goes to a table that is calling the player, or else to the game's menu.
func (p *homePage) openGame(g *games.Game) {
	p.showGame(g)
	if calling := p.calling(g); len(calling) > 0 {
		p.attend(&calling[0])
	}
}

func (p *homePage) handle(in ui.Input) bool {
	switch {
	case in.Key == ui.Click && in.Zone >= dailyZone:
		d := p.dailies[in.Zone-dailyZone]
		p.showGame(d.game).id = d.mode // only the first run counts, so a click does not start it
	case p.menu.handle(p.items(p.scene()), in):
	case in.Key == "t":
		p.showChat()
	case in.Backs() && p.me.Guest:
		if holdings, err := p.Store.Holdings(p.me.ID); err != nil || !holdings.Anything {
			return false
		}
		p.confirm(say.T("A guest's money and scores go when the guest does. \"Keep my progress\" in the profile saves them. Leave anyway?",
			"손님의 돈과 점수는 나가면 사라집니다. 프로필의 \"진행 상황 보관\"으로 저장할 수 있습니다. 그래도 나갈까요?"), p.leave)
	default:
		return false
	}
	return true
}

func (p *homePage) keys() []ui.Hint {
	enter := openHint
	if p.cursor < len(p.Host.Games()) {
		enter.Does = say.T("play", "시작")
	}
	if p.Feed.NoChat {
		return []ui.Hint{chooseHint, enter}
	}
	return []ui.Hint{chooseHint, enter, hint("t", say.T("chat", "채팅"))}
}

func (p *homePage) help() []say.Text {
	help := []say.Text{
		say.T("Pick a game and press Enter. Every move is saved as you make it, so you can hang up at any moment and go on later.",
			"게임을 고르고 Enter를 누르세요. 모든 수는 바로 저장되므로 언제 끊어도 나중에 이어서 할 수 있습니다."),
		say.T("Tables are where people play each other. Open one and play something else meanwhile: you will be told when it fills.",
			"테이블에서는 사람끼리 겨룹니다. 테이블을 열어 두고 다른 게임을 해도 자리가 차면 알려 드립니다."),
		say.T("There are commands too, for scripts and bots:\n%s", "스크립트와 봇을 위한 명령도 있습니다:\n%s").F(p.SSH("help")),
	}
	if p.me.Guest {
		help = append(help, say.T("You are a guest because no SSH key signed for you. Make one with ssh-keygen, or unlock yours with ssh-add, and connect again. Or choose \"Keep my progress\" in the profile.",
			"SSH 키로 서명하지 않아 손님으로 들어왔습니다. ssh-keygen으로 키를 만들거나 ssh-add로 잠금을 풀고 다시 접속하세요. 프로필에서 \"진행 상황 보관\"을 골라도 됩니다."))
	}
	return help
}

func (p *homePage) draw(c ui.Canvas) {
	scene := p.scene()
	items := p.items(scene)
	drawMarquee(c.Sub(ui.Rect{X: 2, W: marqueeWidth, H: 2}))
	p.shownWon = p.me.Bankroll
	p.signature().draw(c, c.W-2, 0, c.W-marqueeWidth-5)
	c.Right(c.W-2, 1, c.In(say.T("%s online", "%s명 접속 중").F(say.Number(max(scene.Online, 1)))), ui.Muted.Ink())

	y := 2 + len(items)
	if c.W < roomy {
		width := min(c.W-leastPoster, menuWidth)
		p.menu.draw(c.Sub(ui.Rect{Y: 2, W: width, H: len(items)}), items)
		p.drawNarrowPanel(c.Sub(ui.Rect{X: width, Y: 3, W: c.W - width, H: len(items) - 2}), scene, p.current(items))
	} else {
		const newsRows = 3
		height := min(len(items)+4, c.H-2-newsRows)
		y = min(3, c.H-height-newsRows) // a blank row under the marquee, if there is one to spare
		inside := c.Box(ui.Rect{X: 1, Y: y, W: menuWidth, H: height}, c.In(say.T("Play", "게임")), ui.Faint.Ink())
		p.menu.draw(inside.Middle(inside.W, len(items)), items)
		p.drawPanel(c.Sub(ui.Rect{X: menuWidth + 2, Y: y, W: c.W - menuWidth - 3, H: height}), scene, p.current(items))
		y += height
	}
	below := c.Sub(ui.Rect{X: 2, Y: y, W: c.W - 4, H: c.H - y})
	p.drawDailies(below)
	p.drawNews(below.Sub(ui.Rect{Y: 1, W: below.W, H: below.H - 1}), scene)

	now := p.Store.Now().UTC()
	c.RedrawIn(now.Truncate(24 * time.Hour).Add(24 * time.Hour).Sub(now)) // the dailies change at midnight
}

func (p *homePage) drawPanel(c ui.Canvas, scene feed.State, chosen item) {
	if p.cursor >= len(p.Host.Games()) {
		inside := c.Box(c.Bounds(), c.In(whoTitle), ui.Faint.Ink())
		p.drawVisitors(inside.Middle(inside.W-2, inside.H-2), scene)
		return
	}
	g := p.Host.Games()[p.cursor]
	inside := c.Box(c.Bounds(), c.In(chosen.label), ui.Faint.Ink())
	inside = inside.Middle(inside.W-2, inside.H)
	air := min(max(inside.H-12, 0), 1)
	g.Poster(inside.Sub(ui.Rect{Y: air, W: inside.W, H: posterRows}))
	y := inside.CenterParagraph(posterRows+2*air, c.In(chosen.about), ui.Plain) + 1
	if len(g.Boards) > 0 {
		board := &g.Boards[0]
		p.drawHead(inside.Sub(ui.Rect{Y: y, W: inside.W, H: inside.H - y}), board, p.mainBoard(g, board, nil))
	}
}

func (p *homePage) drawNarrowPanel(c ui.Canvas, scene feed.State, chosen item) {
	if p.cursor >= len(p.Host.Games()) {
		inside := c.Box(ui.Rect{W: c.W - margin, H: c.H}, c.In(whoTitle), ui.Faint.Ink())
		p.drawVisitors(inside, scene)
		return
	}
	p.Host.Games()[p.cursor].Poster(c.Sub(ui.Rect{W: c.W, H: posterRows}))
	c.Sub(ui.Rect{W: c.W - margin, H: c.H}).CenterParagraph(posterRows+1, c.In(chosen.about), ui.Muted.Ink())
}

func (p *homePage) drawDailies(c ui.Canvas) {
	if len(p.dailies) == 0 {
		return
	}
	label := say.T("Today's dailies", "오늘의 도전")
	if c.W < roomy-4 {
		label = say.T("Dailies", "오늘")
	}
	x := c.Say(0, 0, label, ui.Muted.Ink())
	for i, d := range p.dailies {
		mark, style := "○ ", ui.Cyan.Ink()
		if d.done {
			mark, style = "● ", ui.Green.Ink()
		}
		start := x + 2
		x = c.Put(start, 0, ui.Fit(mark+c.In(d.game.Name), c.W-start), style)
		c.Zone(ui.Rect{X: start, W: x - start, H: 1}, dailyZone+i)
	}
	streak := p.me.Streak(p.Store.Now())
	c.Put(x+2, 0, ui.Fit(c.In(say.T("streak %d", "%d일 연속").F(streak)), c.W-x-2), ui.Muted.Ink())
}

func (p *homePage) drawNews(c ui.Canvas, scene feed.State) {
	y := 0
	if p.me.Guest {
		text := say.T("You are a guest, so nothing is kept. Press ? to see how to use an SSH key.", "손님이라 기록이 남지 않습니다. SSH 키 사용법은 ?를 누르세요.")
		if p.visitor.KeyOffered {
			text = say.T("You are a guest: your key did not sign. If it is locked, run ssh-add.", "키가 서명하지 않아 손님입니다. 잠겨 있다면 ssh-add를 실행하세요.")
		}
		y = c.Paragraph(y, c.In(text), ui.Orange.Ink())
	}
	if scene.Message != "" && y < c.H {
		c.Put(0, y, ui.Fit("» "+scene.Message, c.W), ui.Cyan.Bold())
		y++
	}
	var latest []store.Post
	for _, post := range slices.Backward(scene.Posts) {
		if len(latest) < c.H-y && p.wantsPost(post) {
			latest = append(latest, post)
		}
	}
	for _, post := range slices.Backward(latest) {
		text, style := p.spellPost(post)
		c.Put(0, y, ui.Fit(c.In(text), c.W), style)
		y++
	}
}
