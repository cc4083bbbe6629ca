package lobby

import (
	"cmp"
	"slices"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/feed"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

// peopleKey is what a click on who is in presses.
const peopleKey ui.Key = "people"

var whoTitle = say.T("Who is in", "접속 중")

func (a *app) chatTitle() say.Text {
	if a.Feed.NoChat {
		return say.T("News", "소식")
	}
	return say.T("Chat", "채팅")
}

// chatPage is the chat and the news, beside who is in.
type chatPage struct {
	basePage
	line     chatLine
	scrolled int // lines up from the newest
}

func (a *app) showChat() {
	a.push(&chatPage{basePage: basePage{a}, line: newChatLine(a.Feed.Chat, false)})
}

func (a *app) canTalk() bool {
	return !a.Feed.NoChat && !a.me.Guest && !a.me.Settings.NoChat && !a.feedState().ChatClosed
}

func (p *chatPage) layout() layout {
	return layout{title: p.chatTitle(), noSide: true, typing: p.canTalk(), engaged: true}
}

func (p *chatPage) keys() []ui.Hint {
	scroll := hint("↑↓", say.T("scroll", "스크롤"))
	tab := hint("tab", say.T("people", "사람들"))
	if !p.canTalk() {
		return []ui.Hint{tab, scroll}
	}
	if p.line.Value() != "" {
		tab.Does = say.T("complete", "완성")
	}
	return []ui.Hint{hint("enter", say.T("send", "보내기")), tab, hint("/help", say.T("commands", "명령")), scroll}
}

func (p *chatPage) handle(in ui.Input) bool {
	switch {
	case p.canTalk() && p.line.handle(p.app, in, func() { p.scrolled = 0 }):
	case in.Key == ui.Tab || in.Key == peopleKey:
		p.showPeople()
	case in.Dir == ui.Up || in.Key == ui.WheelUp:
		p.scrolled++
	case in.Dir == ui.Down || in.Key == ui.WheelDown:
		p.scrolled = max(p.scrolled-1, 0)
	default:
		return false
	}
	return true
}

func (a *app) wantsPost(post store.Post) bool {
	return post.Kind != store.ChatPost || !a.me.Settings.NoChat && !a.ignores(post.Account)
}

func (a *app) describePost(post store.Post) (say.Text, ui.Style) {
	switch post.Kind {
	case store.BigWinPost:
		return say.T("★ %s won %s at %s", "★ %[1]s 님이 %[3]s에서 %[2]s 획득").F(post.Name, say.Won(post.Score), a.gameName(post.Game)), ui.Gold.Ink()
	case store.RecordPost:
		g, board, _, ok := boards.Split(post.Board, a.Host.Games())
		if !ok {
			return say.Text{}, ui.Plain
		}
		return say.T("★ %s set the %s record: %s", "★ %s 님 신기록: %s %s").F(post.Name, say.T("%s %s", "%s · %s").F(g.Name, board.Name), boards.Score(board, post.Score)), ui.Gold.Ink()
	}
	return say.Raw(post.Name + ": " + post.Text), ui.Plain
}

func (p *chatPage) draw(c ui.Canvas) {
	const whoWidth = 24
	state := p.feedState()
	if p.canTalk() && p.input.clicked {
		drawKeyboard(c, c.H-keyboardRows)
		c = c.Sub(ui.Rect{W: c.W, H: c.H - keyboardRows})
	}
	area := ui.Rect{X: 1, Y: 1, W: c.W - 2, H: c.H - 2}
	if c.W >= twoPanelWidth {
		area.W -= whoWidth + 1
		who := c.Box(ui.Rect{X: area.W + 2, Y: 1, W: whoWidth, H: area.H}, c.In(whoTitle), ui.Faint.Ink())
		p.drawVisitors(who.Middle(who.W-2, who.H), state)
	}
	inside := c.Box(area, "", ui.Faint.Ink())
	p.scrolled = p.drawPosts(inside.Middle(inside.W-2, inside.H), state, p.scrolled)
	switch y := c.H - 1; {
	case p.canTalk():
		p.line.draw(c.Sub(ui.Rect{X: 2, Y: y, W: c.W - 4, H: 1}))
	case p.Feed.NoChat:
	case state.ChatClosed:
		c.Center(y, c.In(feed.ErrChatClosed.Text), ui.Muted.Ink())
	case p.me.Settings.NoChat:
		c.Center(y, c.In(say.T("Chat is hidden in your settings.", "설정에서 채팅을 꺼 두었습니다.")), ui.Muted.Ink())
	default:
		c.Center(y, c.In(say.T("Guests can read, but not write.", "손님은 읽기만 할 수 있습니다.")), ui.Muted.Ink())
	}
}

// drawPosts shows the chat from some lines above the newest, and returns how many that could be.
func (a *app) drawPosts(c ui.Canvas, state feed.State, scrolled int) int {
	var sayings []saying
	for _, post := range slices.Backward(state.Posts) {
		if !a.wantsPost(post) || len(sayings) >= c.H+scrolled {
			continue
		}
		text, style := a.describePost(post)
		said := saying{text: c.In(text), style: style}
		if post.Kind == store.ChatPost {
			said.speaker, said.ink = post.Name, cmp.Or(stars.Ink(post.Badge), ui.Cyan)
		}
		sayings = append(sayings, said)
	}
	if slices.Reverse(sayings); len(sayings) == 0 {
		quiet := say.T("It is quiet. Set a record, and it will be news.", "조용하네요. 기록을 세우면 여기에 소식이 뜹니다.")
		if a.canTalk() {
			quiet = say.T("It is quiet. Say hello, or set a record.", "조용하네요. 인사를 하거나 기록을 세워 보세요.")
		}
		drawEmpty(c, quiet)
	}
	return drawSayings(c, sayings, scrolled)
}

// saying is a line of chat or news in the reader's language.
type saying struct {
	text    string
	style   ui.Style
	speaker string // that the text begins with
	ink     ui.Color
}

// drawSayings fills a canvas from the foot, from some rows above the newest, and returns how many that could be.
func drawSayings(c ui.Canvas, sayings []saying, scrolled int) int {
	var rows []saying // the newest first
	for i := len(sayings) - 1; i >= 0 && len(rows) < c.H+scrolled; i-- {
		said := sayings[i]
		for n, part := range slices.Backward(ui.Wrap(said.text, c.W-2)) {
			if n > 0 { // indented, so that a long line cannot pass for someone else's
				rows = append(rows, saying{text: "  " + part, style: said.style})
			} else {
				rows = append(rows, saying{part, said.style, ui.Fit(said.speaker, c.W-2), said.ink})
			}
		}
	}
	scrolled = max(min(scrolled, len(rows)-c.H), 0)
	for i, row := range rows[scrolled:min(len(rows), scrolled+c.H)] {
		c.Put(0, c.H-1-i, row.text, row.style)
		c.Put(0, c.H-1-i, row.speaker, row.ink.Bold())
	}
	return scrolled
}

func (a *app) drawVisitors(c ui.Canvas, state feed.State) {
	switch a.top().(type) {
	case *homePage, *chatPage:
		c.Button(c.Bounds(), peopleKey)
	}
	shown := state.Visitors
	if state.Online > c.H {
		shown = shown[:min(len(shown), c.H-1)]
		c.Say(0, c.H-1, say.T("and %s more", "외 %s명").F(say.Number(state.Online-len(shown))), ui.Muted.Ink())
	}
	for y, v := range shown[:min(len(shown), c.H)] {
		x := c.Put(c.Put(0, y, "● ", ui.Green.Ink()), y, fitName(c, v.Name, v.Badge, c.W-2), stars.Ink(v.Badge).Ink())
		const leastRoom = 4 // a shorter piece could not be read
		if room := c.W - x - 1; v.Game != "" && room >= leastRoom {
			c.Right(c.W, y, ui.Fit(c.In(a.gameName(v.Game)), room), ui.Muted.Ink())
		}
	}
}
