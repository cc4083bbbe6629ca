package lobby

import (
	"errors"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

// playPage is a match in which the player has a seat.
type playPage struct {
	plainPage
	match   *match.Handle
	now     match.Snapshot
	screen  games.Screen // nil while the table waits
	hidden  bool
	typing  bool // the screen has a text field open
	earned  []say.Text
	ended   bool
	endSeen bool // the outcome has been drawn, so a key can be an answer to it
}

func (a *app) caller() match.Caller { return match.Caller{Account: a.me.ID, Wake: a.terminal.Wake} }

// play resumes or starts a match, after asking about whatever stands in its way.
func (a *app) play(request match.Request) {
	handle, err := a.Host.Open(a.caller(), request, false)
	if busy, ok := errors.AsType[match.BusyError](err); ok && a.untouched(busy.Match) {
		handle, err = a.Host.Open(a.caller(), request, true)
	} else if ok {
		a.sitDown(a.Host.Sit(a.caller(), busy.Match))
		a.tell(say.T("Your bankroll is in this match. Finish it first, or resign with x.", "소지금이 이 게임에 들어 있습니다. 먼저 끝내거나 x로 기권하세요."))
		return
	}
	if errors.Is(err, match.ErrBroke) {
		a.confirm(say.T("You have under ₩1,000. Take a fresh start with ₩10,000? The count of your fresh starts stands beside your name.",
			"소지금이 ₩1,000 미만입니다. ₩10,000으로 새 출발을 할까요? 새 출발 횟수는 이름 옆에 표시됩니다."), func() {
			if !a.fail(a.Store.FreshStart(a.me.ID)) {
				a.play(request)
			}
		})
		return
	}
	a.sitDown(handle, err)
}

// untouched reports whether a match has only been looked at, so that giving it up loses nothing.
func (a *app) untouched(id string) bool {
	m, err := a.Store.Match(id)
	return err == nil && m.Seq == 0
}

// sitDown shows a match that has just been opened, in place of any that was showing.
func (a *app) sitDown(handle *match.Handle, err error) {
	if a.fail(err) {
		return
	}
	snapshot, err := handle.Snapshot()
	if a.fail(err) {
		handle.Close()
		return
	}
	if _, playing := a.top().(*playPage); playing {
		a.drop()
	}
	a.crowd.leave()
	p := &playPage{plainPage: plainPage{a}, match: handle}
	a.push(p)
	p.show(snapshot)
	a.remember(snapshot)
}

func (p *playPage) close() { p.match.Close() }

func (p *playPage) cover(hidden bool) {
	if hidden != p.hidden && p.now.GameMode.RealTime() {
		p.match.Pause(hidden)
		p.refresh()
	}
	p.hidden = hidden
}

func (p *playPage) refresh() {
	if !p.match.Changed() {
		return
	}
	snapshot, err := p.match.Snapshot()
	if err == nil {
		if p.notice.ofMatch && snapshot.Seq != p.now.Seq {
			p.notice = notice{}
		}
		if p.dialog != nil && p.dialog.ofMatch && snapshot.Seq != p.now.Seq {
			p.dialog = nil
		}
		p.show(snapshot)
	} else if p.top() == p {
		p.dialog = nil
		p.back()
		p.fail(err)
	}
}

func (p *playPage) show(s match.Snapshot) {
	p.now = s
	if s.Waiting {
		return
	}
	if p.screen == nil {
		p.dropQuestion()
		p.screen = s.Game.NewScreen(&console{app: p.app, game: s.Game, page: p})
	}
	p.screen.Show(s.Scene)
	if s.Over() && !p.ended {
		p.ended, p.earned = true, p.spellEarned(s)
		p.dropQuestion()
		if s.GameMode.Table {
			p.fail(p.Store.MarkSeen(s.ID, p.me.ID))
		}
	}
}

// dropQuestion closes a dialog that the match has made moot by beginning or ending.
func (p *playPage) dropQuestion() {
	if p.top() == p {
		p.dialog = nil
	}
}

// move makes a move in the position that the player is looking at.
func (p *playPage) move(move games.Move) error {
	seq := match.AnySeq
	if p.now.GameMode.Bankroll && move != games.Resign {
		seq = p.now.Seq // a second terminal's bet must not become this one's too
	}
	snapshot, err := p.match.Play(move, seq)
	if snapshot.Game != nil && snapshot.Seat != games.Watcher { // the seat goes with a deleted account
		p.show(snapshot)
	}
	if p.fail(err) {
		p.notice.ofMatch = true
	}
	return err
}

func (p *playPage) handle(in ui.Input) bool {
	switch {
	case p.now.Waiting:
		return p.handleWaiting(in)
	case in.Key == "?":
		return false
	case in.Key != "ctrl+x" && p.screen.Handle(in):
	case p.now.Over():
		return p.handleEnded(in)
	case in.Key == "x" || in.Key == "ctrl+x":
		p.confirm(say.T("Resign this match?", "기권할까요?"), func() { _ = p.move(games.Resign) }) // move shows a refusal
	case in.Key == "n" && !p.now.GameMode.Table:
		p.confirm(say.T("Give this match up and start a new one?", "이 게임을 포기하고 새로 시작할까요?"), func() {
			if p.move(games.Resign) == nil {
				p.play(p.now.Again())
			}
		})
	default:
		return false
	}
	return true
}

func (p *playPage) trim() trim {
	t := trim{title: matchTitle(p.now), realtime: p.now.GameMode.RealTime() && !p.now.Over(), engaged: p.now.Waiting}
	if p.now.Waiting {
		t.noMouse = true
		return t
	}
	t.status, t.sprawls = p.screen.Status(), p.now.Game.Sprawls
	return t
}

func matchTitle(s match.Snapshot) say.Text { return say.Join(" · ", s.Game.Name, s.GameMode.Name) }

func (p *playPage) help() []say.Text {
	keys := say.T("Esc puts the match aside, x or Ctrl+X resigns it, and n starts a new one.", "Esc는 잠시 나가기, x나 Ctrl+X는 기권, n은 새 게임입니다.")
	if p.now.GameMode.Table {
		keys = say.T("Esc puts the match aside, but its clock runs on. x or Ctrl+X resigns.", "Esc로 나가도 시간은 흐릅니다. x나 Ctrl+X는 기권입니다.")
	}
	return append(slices.Clip(p.now.GameMode.Help), keys)
}

func (p *playPage) keys() []ui.Hint {
	switch {
	case p.now.Waiting:
		return p.waitingKeys()
	case p.now.Over() && !p.endSeen:
		return nil
	case p.now.Over():
		return slices.Concat(p.endedKeys(), p.screen.Keys())
	}
	own := p.screen.Keys()
	if p.typing || lists(own, "esc") || lists(own, "x") {
		return own
	}
	return append(slices.Clip(own), hint("x", say.T("resign", "기권")))
}

func (p *playPage) draw(c ui.Canvas) {
	if p.now.Waiting {
		p.drawWaiting(c)
		return
	}
	p.screen.Draw(c)
	p.endSeen, p.typing = p.now.Over() && !c.InSuspense(), c.HasCursor()
}

func (p *playPage) drawStatus(c ui.Canvas) {
	text, style := say.Text{}, ui.Muted.Ink()
	away := slices.IndexFunc(p.now.Players, func(who games.Player) bool { return who.Away })
	elsewhere := slices.DeleteFunc(p.calling(nil), func(m store.Match) bool { return m.ID == p.now.ID })
	switch {
	case p.now.Unsaved:
		text, style = say.T("The server cannot save just now. Trying again…", "서버가 지금 저장할 수 없습니다. 다시 시도하는 중…"), ui.Red.Bold()
	case p.now.Over() && !p.endSeen:
	case p.now.Over():
		if style = ui.Gold.Bold(); p.rematchOffered() {
			text = say.T("Rematch offered!", "재대결 신청!")
		}
		for _, part := range p.earned {
			if more := say.Join(" · ", text, part); text.IsZero() || ui.Width(c.In(more)) <= c.W {
				text = more
			}
		}
	case p.now.GameMode.Table && !p.now.Waiting && away >= 0:
		text, style = say.T("%s is away, and can come back.", "%s 님이 자리를 비웠습니다.").F(p.now.Players[away].Name), ui.Orange.Ink()
	default:
		if p.now.Viewers > 0 {
			text = say.T("%d watching", "%d명 관전 중").F(p.now.Viewers)
		}
		// The notice of a table went with the next key, which in a fast game is at once.
		if len(elsewhere) > 0 {
			m := &elsewhere[0]
			text, style = say.Join(" · ", say.Join(": ", p.gameName(m.Game), tableNews(m, p.me.ID)), text), ui.Gold.Ink()
		}
	}
	c.Center(0, ui.Fit(c.In(text), c.W), style)
}

func (p *playPage) rematchOffered() bool {
	return p.now.GameMode.Table && slices.ContainsFunc(p.calling(p.now.Game), func(m store.Match) bool {
		return m.Status == store.Waiting && slices.ContainsFunc(m.Seats, func(s store.Seat) bool {
			return s.State == store.Taken && slices.ContainsFunc(p.now.Seats, func(t store.Seat) bool { return t.Account == s.Account })
		})
	})
}
