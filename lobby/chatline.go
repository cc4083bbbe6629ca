package lobby

import (
	"slices"
	"strings"

	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/feed"
	"arcade.host/arcade/internal/moderation"
	"arcade.host/arcade/internal/store"
)

const mostIgnored = 200

// chatLine is where chat is typed, in the lobby and in a room. It runs the commands, and completes names.
type chatLine struct {
	ui.Field
	// post runs off the event loop.
	post   func(from store.Account, text string) error
	inRoom bool
}

func newChatLine(post func(store.Account, string) error, inRoom bool) chatLine {
	// The field takes more than a line may have, so that a long one is refused with the reason rather than cut.
	return chatLine{ui.Field{Limit: 2 * feed.ChatLength}, post, inRoom}
}

// chatCommand is a line that begins with a slash, which nobody else sees.
type chatCommand struct {
	name, usage string
	about       say.Text
	leaves      bool // it opens other pages, so a room does not offer it
	// run gets the player whom the usage's NAME names, and the words after that.
	run func(a *app, who store.Account, rest string)
}

func chatCommands(inRoom bool) []chatCommand {
	all := []chatCommand{
		{"/help", "", say.T("lists these commands", "명령 목록을 봅니다"), false, func(a *app, _ store.Account, _ string) { a.showChatHelp(inRoom) }},
		{"/who", "", say.T("lists who is in", "접속 중인 사람을 봅니다"), true, func(a *app, _ store.Account, _ string) { a.showPeople() }},
		{"/challenge", "NAME", say.T("opens a table for the two of you", "둘이 할 테이블을 엽니다"), true, func(a *app, who store.Account, _ string) { a.pickChallenge(who.ID, who.Name) }},
		{"/race", "NAME", say.T("invites them to a race", "경주에 초대합니다"), true, func(a *app, who store.Account, _ string) { a.pickRaceWith(who.ID, who.Name) }},
		{"/watch", "NAME", say.T("watches their match", "그 사람의 게임을 관전합니다"), true, func(a *app, who store.Account, _ string) { a.watchPlayer(who.ID, who.Name) }},
		{"/profile", "NAME", say.T("shows their bests and replays", "최고 기록과 다시 보기를 봅니다"), true, func(a *app, who store.Account, _ string) { a.showPlayer(who.ID) }},
		{"/mute", "NAME", say.T("hides their chat and invitations from you, or shows them again", "그 사람의 말과 초대를 가리거나 다시 봅니다"), false, func(a *app, who store.Account, _ string) {
			a.setMuted(who.ID, who.Name, !a.ignores(who.ID))
		}},
		{"/unmute", "NAME", say.T("shows them again", "다시 봅니다"), false, func(a *app, who store.Account, _ string) { a.setMuted(who.ID, who.Name, false) }},
		{"/report", "NAME [REASON]", say.T("tells the admins", "관리자에게 신고합니다"), false, func(a *app, who store.Account, why string) {
			a.awaitChange(func(store.AccountID) error { return a.Moderation.Report(a.visitor, who.Name, why) }, func() { a.notify(moderation.Thanks) })
		}},
	}
	return slices.DeleteFunc(all, func(c chatCommand) bool { return c.leaves && inRoom })
}

func (a *app) showChatHelp(inRoom bool) {
	var paragraphs []paragraph
	for _, c := range chatCommands(inRoom) {
		paragraphs = append(paragraphs, paragraph{text: say.Join(" · ", say.Raw(strings.TrimSpace(c.name+" "+c.usage)), c.about), tight: true})
	}
	a.showText(say.T("Chat commands", "채팅 명령"), append(paragraphs, paragraph{tight: true},
		paragraph{text: say.T("Only you see a command. Tab completes a name.", "명령은 나에게만 보입니다. Tab은 이름을 완성합니다."), style: ui.Muted.Ink()})...)
}

// handle reports whether the input was the line's. A line that is refused stays in the field.
func (l *chatLine) handle(a *app, in ui.Input, sent func()) bool {
	text := plain.Line(l.Value())
	switch {
	case l.Handle(in):
	case in.Key == ui.Tab && strings.HasPrefix(text, "/") && !strings.Contains(l.Value(), " "):
		var names []string
		for _, c := range chatCommands(l.inRoom) {
			names = append(names, c.name)
		}
		a.complete(&l.Field, names, " ")
	case in.Key == ui.Tab && text != "":
		a.completeName(&l.Field, " ")
	case in.Key == ui.Enter && strings.HasPrefix(text, "/"):
		l.runCommand(a, text)
	case in.Key == ui.Enter && l.Value() != "":
		from := a.me
		a.awaitChange(func(store.AccountID) error { return l.post(from, text) }, func() {
			l.Set("")
			sent()
		})
	default:
		return false
	}
	return true
}

func (l *chatLine) runCommand(a *app, text string) {
	verb, rest, _ := strings.Cut(text, " ")
	name, rest, _ := strings.Cut(rest, " ")
	commands := chatCommands(l.inRoom)
	i := slices.IndexFunc(commands, func(c chatCommand) bool { return strings.EqualFold(c.name, verb) })
	if i < 0 {
		a.fail(say.No("There is no command %s here, and nobody saw that. /help lists the commands.", "여기에는 %s 명령이 없습니다. 아무도 보지 못했습니다. /help로 목록을 보세요.").F(plain.Clip(verb, 20)))
		return
	}
	c := commands[i]
	await(a, func(me store.AccountID) (store.Account, error) {
		if c.usage == "" {
			return store.Account{}, nil
		}
		other, err := a.Accounts.Find(name)
		if name == "" || other.ID == me {
			err = say.No("Put another player's name after %s.", "%s 뒤에 다른 플레이어의 이름을 쓰세요.").F(c.name)
		}
		return other, err
	}, func(other store.Account) {
		l.Set("")
		c.run(a, other, rest)
	})
}

// draw takes one row.
func (l *chatLine) draw(c ui.Canvas) {
	x := c.Put(0, 0, "▸ ", ui.Accent.Bold())
	l.Draw(c, x, 0, c.W-x, ui.Plain)
	c.Zone(c.Bounds(), 0) // a click brings the keyboard up
}

// completeName completes the last word of a field: from those who are in, or else from all players.
func (a *app) completeName(field *ui.Field, suffix string) {
	const mostNames = 20
	_, word := splitLastWord(field.Value())
	a.feedState() // asks for the first reading, if that is still to come
	a.whenLoaded(a.shared.feed.loaded, func() {
		var names []string
		for _, v := range a.feedState().Visitors {
			if !v.Guest && v.Account != a.me.ID && hasPrefixFold(v.Name, word) {
				names = append(names, v.Name)
			}
		}
		if len(names) > 0 {
			a.complete(field, names, suffix)
			return
		}
		await(a, func(store.AccountID) ([]store.Listed, error) { return a.Accounts.Search(word, mostNames) }, func(found []store.Listed) {
			for _, player := range found {
				names = append(names, player.Name)
			}
			a.complete(field, names, suffix)
		})
	})
}

// complete takes a field's last word as far as the candidates that begin with it agree, and lists them if there are several.
func (a *app) complete(field *ui.Field, candidates []string, suffix string) {
	const mostShown = 6
	before, word := splitLastWord(field.Value())
	candidates = slices.DeleteFunc(candidates, func(c string) bool { return !hasPrefixFold(c, word) })
	switch len(candidates) {
	case 0:
		a.notify(say.T("Nothing begins like that.", "그렇게 시작하는 이름이 없습니다."))
	case 1:
		field.Set(before + candidates[0] + suffix)
	default:
		common := []rune(candidates[0])
		for slices.ContainsFunc(candidates, func(c string) bool { return !hasPrefixFold(c, string(common)) }) {
			common = common[:len(common)-1]
		}
		field.Set(before + string(common))
		a.notify(say.Raw(strings.Join(candidates[:min(len(candidates), mostShown)], "  ")))
	}
}

func splitLastWord(text string) (before, word string) {
	i := strings.LastIndexAny(text, " @") + 1
	return text[:i], text[i:]
}

func hasPrefixFold(s, prefix string) bool {
	return strings.HasPrefix(strings.ToLower(s), strings.ToLower(prefix))
}

// askForPlayer asks for a name, which Tab completes.
func (a *app) askForPlayer(question say.Text, submit func(name string)) {
	field := a.ask(question, nameField, func(name string) error { submit(name); return nil })
	a.dialog.complete = func() { a.completeName(field, "") }
}

func (a *app) ignores(other store.AccountID) bool {
	return slices.Contains(a.me.Settings.Ignored, other)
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
