package lobby

import (
	"cmp"
	"slices"
	"strings"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/feed"
	"arcade.host/arcade/internal/reports"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

const mostIgnored = 200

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
	line     ui.Field
	scrolled int // lines up from the newest
}

func (a *app) showChat() {
	// The field takes more than a line may have, so that a long one is refused with the reason rather than cut.
	a.push(&chatPage{basePage: basePage{a}, line: ui.Field{Limit: 2 * feed.ChatLength}})
}

func (a *app) canTalk() bool {
	return !a.Feed.NoChat && !a.me.Guest && !a.me.Settings.NoChat && !a.feedState().ChatClosed
}

func (p *chatPage) layout() layout {
	return layout{title: p.chatTitle(), noSide: true, typing: p.canTalk(), engaged: true}
}

func (p *chatPage) keys() []ui.Hint {
	scroll := hint("↑↓", say.T("scroll", "스크롤"))
	if !p.canTalk() {
		return []ui.Hint{scroll}
	}
	return []ui.Hint{hint("enter", say.T("send", "보내기")), hint("/mute NAME", say.T("hide or show", "가리기/보이기")), hint("/report NAME", say.T("tell the admins", "신고")), scroll}
}

func (p *chatPage) handle(in ui.Input) bool {
	switch {
	case p.canTalk() && p.line.Handle(in):
	case in.Dir == ui.Up || in.Key == ui.WheelUp:
		p.scrolled++
	case in.Dir == ui.Down || in.Key == ui.WheelDown:
		p.scrolled = max(p.scrolled-1, 0)
	case in.Key == ui.Enter && p.line.Value() != "":
		p.send(p.line.Value())
	default:
		return false
	}
	return true
}

// send posts a line or runs a command. A line that is refused stays in the field.
func (p *chatPage) send(text string) {
	sent := func() {
		p.line.Set("")
		p.scrolled = 0
	}
	verb, name, _ := strings.Cut(strings.TrimSpace(text), " ")
	if verb == "/report" {
		name, why, _ := strings.Cut(name, " ")
		p.awaitChange(func(store.AccountID) error { return p.Reports.File(p.visitor, name, why) }, func() {
			sent()
			p.notify(reports.Thanks)
		})
		return
	}
	if verb != "/mute" && verb != "/unmute" {
		from := p.me
		p.awaitChange(func(store.AccountID) error { return p.Feed.Chat(from, text) }, sent)
		return
	}
	await(p.app, func(me store.AccountID) (store.Account, error) {
		other, err := p.Accounts.Find(name)
		if name == "" || other.ID == me {
			err = say.No("Put another player's name after %s.", "%s 뒤에 다른 플레이어의 이름을 쓰세요.").F(verb)
		}
		return other, err
	}, func(other store.Account) {
		sent()
		p.setMuted(other.ID, other.Name, verb == "/mute" && !slices.Contains(p.me.Settings.Ignored, other.ID))
	})
}

func (a *app) setMuted(other store.AccountID, name string, mute bool) {
	a.notify(say.T("You see %s again.", "%s 님의 말이 다시 보입니다.").F(name))
	if mute {
		a.notify(say.T("%s is muted, for you alone. The same again undoes it.", "%s 님의 말을 가렸습니다. 한 번 더 하면 다시 보입니다.").F(name))
	}
	a.changeSettings(func(s *store.Settings) {
		s.Ignored = slices.DeleteFunc(s.Ignored, func(id store.AccountID) bool { return id == other })
		if mute {
			s.Ignored = append(s.Ignored[max(len(s.Ignored)-mostIgnored+1, 0):], other)
		}
	})
}

func (a *app) wantsPost(post store.Post) bool {
	return post.Kind != store.ChatPost || !a.me.Settings.NoChat && !slices.Contains(a.me.Settings.Ignored, post.Account)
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
		x := c.Put(2, y, "▸ ", ui.Accent.Bold())
		p.line.Draw(c, x, y, c.W-x-2, ui.Plain)
		c.Zone(ui.Rect{Y: y, W: c.W, H: 1}, 0) // a click brings the keyboard up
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
	type line struct {
		text, speaker string
		style         ui.Style
		speakerInk    ui.Color
	}
	var lines []line // the newest first
	for _, post := range slices.Backward(state.Posts) {
		if !a.wantsPost(post) || len(lines) >= c.H+scrolled {
			continue
		}
		text, style := a.describePost(post)
		// Later rows are indented, so that a long line cannot pass for someone else's.
		for i, part := range slices.Backward(ui.Wrap(c.In(text), c.W-2)) {
			switch {
			case i > 0:
				lines = append(lines, line{text: "  " + part, style: style})
			case post.Kind == store.ChatPost:
				lines = append(lines, line{part, ui.Fit(post.Name, c.W-2), style, cmp.Or(stars.Ink(post.Badge), ui.Cyan)})
			default:
				lines = append(lines, line{text: part, style: style})
			}
		}
	}
	if len(lines) == 0 {
		quiet := say.T("It is quiet. Set a record, and it will be news.", "조용하네요. 기록을 세우면 여기에 소식이 뜹니다.")
		if a.canTalk() {
			quiet = say.T("It is quiet. Say hello, or set a record.", "조용하네요. 인사를 하거나 기록을 세워 보세요.")
		}
		drawEmpty(c, quiet)
	}
	scrolled = max(min(scrolled, len(lines)-c.H), 0)
	for i, l := range lines[scrolled:min(len(lines), scrolled+c.H)] {
		c.Put(0, c.H-1-i, l.text, l.style)
		c.Put(0, c.H-1-i, l.speaker, l.speakerInk.Bold())
	}
	return scrolled
}

func (a *app) drawVisitors(c ui.Canvas, state feed.State) {
	shown := state.Visitors
	if state.Online > c.H {
		shown = shown[:min(len(shown), c.H-1)]
		c.Say(0, c.H-1, say.T("and %s more", "외 %s명").F(say.Number(state.Online-len(shown))), ui.Muted.Ink())
	}
	for y, v := range shown[:min(len(shown), c.H)] {
		x := c.Put(c.Put(0, y, "● ", ui.Green.Ink()), y, fitName(c, v.Name, v.Badge, c.W-2), stars.Ink(v.Badge).Ink())
		const leastRoom = 4 // less would say nothing
		if room := c.W - x - 1; v.Game != "" && room >= leastRoom {
			c.Right(c.W, y, ui.Fit(c.In(a.gameName(v.Game)), room), ui.Muted.Ink())
		}
	}
}
