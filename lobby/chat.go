package lobby

import (
	"slices"
	"strings"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/feed"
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
	plainPage
	line     ui.Field
	scrolled int // lines up from the newest
}

func (a *app) showChat() {
	// The field takes more than a line may have, so that a long one is refused with the reason rather than cut.
	a.push(&chatPage{plainPage: plainPage{a}, line: ui.Field{Limit: 2 * feed.ChatLength}})
}

func (p *chatPage) canTalk() bool { return !p.Feed.NoChat && !p.me.Guest && !p.me.Settings.NoChat }

func (p *chatPage) trim() trim { return trim{title: p.chatTitle(), typing: p.canTalk(), engaged: true} }

func (p *chatPage) keys() []ui.Hint {
	scroll := hint("↑↓", say.T("scroll", "스크롤"))
	if !p.canTalk() {
		return []ui.Hint{scroll}
	}
	return []ui.Hint{hint("enter", say.T("send", "보내기")), hint("/mute NAME", say.T("hide or show", "가리기/보이기")), scroll}
}

func (p *chatPage) handle(in ui.Input) bool {
	switch {
	case p.canTalk() && p.line.Handle(in):
	case in.Dir == ui.Up || in.Key == ui.WheelUp:
		p.scrolled++
	case in.Dir == ui.Down || in.Key == ui.WheelDown:
		p.scrolled = max(p.scrolled-1, 0)
	case in.Key == ui.Enter && p.line.Value() != "":
		if !p.fail(p.send(p.line.Value())) {
			p.line.Set("")
			p.scrolled = 0
		}
	default:
		return false
	}
	return true
}

func (p *chatPage) send(text string) error {
	verb, name, _ := strings.Cut(strings.TrimSpace(text), " ")
	if verb != "/mute" && verb != "/unmute" {
		return p.Feed.Chat(p.me, text)
	}
	other, err := p.Accounts.Find(name)
	if name == "" || other.ID == p.me.ID {
		return say.No("Put another player's name after %s.", "%s 뒤에 다른 플레이어의 이름을 쓰세요.").F(verb)
	}
	if err != nil {
		return err
	}
	mute := verb == "/mute" && !slices.Contains(p.me.Settings.Ignored, other.ID)
	p.tell(say.T("You see %s again.", "%s 님의 말이 다시 보입니다.").F(other.Name))
	if mute {
		p.tell(say.T("%s is muted, for you alone. The same again undoes it.", "%s 님의 말을 가렸습니다. 한 번 더 하면 다시 보입니다.").F(other.Name))
	}
	p.changeSettings(func(s *store.Settings) {
		s.Ignored = slices.DeleteFunc(s.Ignored, func(id store.AccountID) bool { return id == other.ID })
		if mute {
			s.Ignored = append(s.Ignored[max(len(s.Ignored)-mostIgnored+1, 0):], other.ID)
		}
	})
	return nil
}

func (a *app) wantsPost(post store.Post) bool {
	return post.Kind != store.ChatPost || !a.me.Settings.NoChat && !slices.Contains(a.me.Settings.Ignored, post.Account)
}

func (a *app) spellPost(post store.Post) (say.Text, ui.Style) {
	switch post.Kind {
	case store.BigWinPost:
		return say.T("★ %s won %s at %s", "★ %[1]s 님이 %[3]s에서 %[2]s 획득").F(post.Name, say.Won(post.Score), a.gameName(post.Game)), ui.Gold.Ink()
	case store.RecordPost:
		g, board, _, ok := post.Board.Split(a.Host.Games())
		if !ok {
			return say.Text{}, ui.Plain
		}
		return say.T("★ %s set the %s record: %s", "★ %s 님 신기록: %s %s").F(post.Name, say.T("%s %s", "%s · %s").F(g.Name, board.Name), board.Format(post.Score)), ui.Gold.Ink()
	}
	return say.Raw(post.Name + ": " + post.Text), ui.Plain
}

func (p *chatPage) draw(c ui.Canvas) {
	const whoWidth = 24
	scene := p.scene()
	area := ui.Rect{X: 1, Y: 1, W: c.W - 2, H: c.H - 2}
	if c.W >= roomy {
		area.W -= whoWidth + 1
		who := c.Box(ui.Rect{X: area.W + 2, Y: 1, W: whoWidth, H: area.H}, c.In(whoTitle), ui.Faint.Ink())
		p.drawVisitors(who.Middle(who.W-2, who.H), scene)
	}
	inside := c.Box(area, "", ui.Faint.Ink())
	p.drawPosts(inside.Middle(inside.W-2, inside.H), scene)
	switch y := c.H - 1; {
	case p.canTalk():
		x := c.Put(2, y, "▸ ", ui.Accent.Bold())
		p.line.Draw(c, x, y, c.W-x-2, ui.Plain)
	case p.Feed.NoChat:
	case p.me.Settings.NoChat:
		c.Center(y, c.In(say.T("Chat is hidden in your settings.", "설정에서 채팅을 꺼 두었습니다.")), ui.Muted.Ink())
	default:
		c.Center(y, c.In(say.T("Guests can read, but not write.", "손님은 읽기만 할 수 있습니다.")), ui.Muted.Ink())
	}
}

func (p *chatPage) drawPosts(c ui.Canvas, scene feed.State) {
	type line struct {
		text, speaker string
		style         ui.Style
	}
	var lines []line // the newest first
	for _, post := range slices.Backward(scene.Posts) {
		if !p.wantsPost(post) || len(lines) >= c.H+p.scrolled {
			continue
		}
		text, style := p.spellPost(post)
		// Later rows are indented, so that a long line cannot pass for someone else's.
		for i, part := range slices.Backward(ui.Wrap(c.In(text), c.W-2)) {
			switch {
			case i > 0:
				lines = append(lines, line{"  " + part, "", style})
			case post.Kind == store.ChatPost:
				lines = append(lines, line{part, post.Name, style})
			default:
				lines = append(lines, line{part, "", style})
			}
		}
	}
	if len(lines) == 0 {
		quiet := say.T("It is quiet. Set a record, and it will be news.", "조용하네요. 기록을 세우면 여기에 소식이 뜹니다.")
		if p.canTalk() {
			quiet = say.T("It is quiet. Say hello, or set a record.", "조용하네요. 인사를 하거나 기록을 세워 보세요.")
		}
		drawEmpty(c, quiet)
	}
	p.scrolled = max(min(p.scrolled, len(lines)-c.H), 0)
	for i, l := range lines[p.scrolled:min(len(lines), p.scrolled+c.H)] {
		c.Put(0, c.H-1-i, l.text, l.style)
		c.Put(0, c.H-1-i, l.speaker, ui.Cyan.Bold())
	}
}

func (a *app) drawVisitors(c ui.Canvas, scene feed.State) {
	shown := scene.Visitors
	if scene.Online > c.H {
		shown = shown[:min(len(shown), c.H-1)]
		c.Say(0, c.H-1, say.T("and %s more", "외 %s명").F(say.Number(scene.Online-len(shown))), ui.Muted.Ink())
	}
	for y, v := range shown[:min(len(shown), c.H)] {
		x := c.Put(c.Put(0, y, "● ", ui.Green.Ink()), y, v.Name, ui.Plain)
		const leastRoom = 4 // less would say nothing
		if room := c.W - x - 1; v.Game != "" && room >= leastRoom {
			c.Right(c.W, y, ui.Fit(c.In(a.gameName(v.Game)), room), ui.Muted.Ink())
		}
	}
}
