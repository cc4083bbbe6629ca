package lobby

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/race"
	"arcade.host/arcade/internal/store"
)

// playPage is a match in which the player has a seat.
type playPage struct {
	basePage
	match   *match.Handle
	now     match.Snapshot
	console *console
	best    bestViews
	title   say.Text
	screen  games.Screen // nil while the table waits
	paused  bool
	typing  bool      // the screen has a text field open
	end     *ending   // nil until the match is over
	talk    *talk     // of its table, or of its race if that has other people
	race    *raceView // the race page's, if the match is a run of a race
	ownKeys []ui.Hint // reused, since a song has thirty frames a second

	replaced bool // by another match, whose own close will have the inbox read again
}

// findCompany finds the match's race and its chat.
func (p *playPage) findCompany(s match.Snapshot) {
	if under := p.racePage(); under == nil || under.ID != s.Race {
		p.talk = p.tableTalk(s)
	} else if p.race = under.raceView; race.People(&under.Race) > 1 {
		p.talk = under.talk
	}
}

func (p *playPage) close() {
	if p.race == nil {
		p.talk.close()
	}
	p.console.close()
	p.save(func(store.AccountID) error { p.match.Close(); return nil }) // closing saves the last moves
	if !p.replaced {
		p.inboxWatch.stale.Store(true)
	}
}

func (p *playPage) cover(hidden bool) {
	// A dialog stops only a real-time match. A window too small to play in stops any solo clock.
	if paused := hidden && p.now.GameMode.RealTime() || p.tooSmall(); paused != p.paused {
		p.paused = paused
		p.match.Pause(paused)
		p.refresh()
	}
}

func (p *playPage) refresh() {
	p.talk.refresh()
	p.race.refresh()
	if !p.match.Changed() {
		return
	}
	snapshot, err := p.match.Snapshot()
	if err == nil {
		if p.notice.ofMatch && (snapshot.Seq != p.now.Seq || snapshot.Fate != p.now.Fate) {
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
	if p.now.Game == nil {
		p.title = matchTitle(s)
		p.findCompany(s)
	}
	p.now = s
	if s.Waiting {
		return
	}
	if p.screen == nil {
		p.dropQuestion()
		p.screen = s.Game.NewScreen(seatConsole{p.console, p})
	}
	p.screen.Show(s.Scene)
	if s.Over() && p.end == nil {
		p.dropQuestion()
		p.finish()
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
	if p.end != nil && p.end.seen {
		p.end.rewardGone = true
	}
	switch {
	case in.Key == ui.Click && in.Zone == rewardZone:
	case p.talk.handleOpen(in):
	case p.now.Waiting:
		return p.handleWaiting(in) || p.talk.handleClosed(in, true)
	case in.Key == "?":
		return false
	case in.Key == shareKey && p.now.Over(): // it is the same key in every game
		return p.handleEnded(in)
	case in.Key != "ctrl+x" && in.Key != "ctrl+t" && p.screen.Handle(in):
	case !p.inRealTime() && p.talk.handleClosed(in, p.now.Over()):
	case p.now.Over():
		return p.handleEnded(in)
	case in.Key == "x" || in.Key == "ctrl+x":
		p.confirm(say.T("Resign this match?", "기권할까요?"), func() { _ = p.move(games.Resign) }) // move shows a refusal
	case in.Key == "n" && !p.now.GameMode.Table && p.race == nil:
		p.confirm(say.T("Give this match up and start a new one?", "이 게임을 포기하고 새로 시작할까요?"), func() {
			if p.move(games.Resign) == nil {
				p.playAgain()
			}
		})
	default:
		return false
	}
	return true
}

func (p *playPage) layout() layout {
	if p.now.Waiting {
		return layout{title: p.title, engaged: true, selectable: true, typing: p.talk.isOpen()}
	}
	l := layout{title: p.title, status: p.screen.Status(), limit: limitOf(p.now.Game), realtime: p.inRealTime(), typing: p.talk.isOpen()}
	if p.now.Fate != match.Saved || !p.now.Over() { // the end of a match shows that its last move counted
		l.warning = p.now.Fate.Text()
	}
	if p.now.Unsaved && p.now.Fate != match.Unknown {
		l.warning = say.T("The server cannot save just now. Trying again…", "서버가 지금 저장할 수 없습니다. 다시 시도하는 중…")
	}
	return l
}

// inRealTime reports whether every key may be needed at once, so that the chat must take none.
func (p *playPage) inRealTime() bool { return p.now.GameMode.RealTime() && !p.now.Over() }

func matchTitle(s match.Snapshot) say.Text { return say.Join(" · ", s.Game.Name, s.GameMode.Name) }

func (p *playPage) help() []say.Text {
	keys := say.T("Esc puts the match aside, x or Ctrl+X resigns it, and n starts a new one.", "Esc는 잠시 나가기, x나 Ctrl+X는 기권, n은 새 게임입니다.")
	if p.now.GameMode.Table {
		keys = say.T("Esc puts the match aside, but its clock runs on. x or Ctrl+X resigns.", "Esc로 나가도 시간은 흐릅니다. x나 Ctrl+X는 기권입니다.")
	}
	if p.race != nil {
		keys = say.T("Esc shows the standings. x or Ctrl+X gives up the race.", "Esc는 순위 보기, x나 Ctrl+X는 경주 포기입니다.")
	}
	return append(slices.Clip(p.now.GameMode.Help), keys)
}

func (p *playPage) keys() []ui.Hint {
	switch own := p.matchKeys(); {
	case p.inRealTime() || own == nil && !p.talk.isOpen():
		return own
	case p.now.Over():
		return p.talk.withKeys(append(own, p.talk.phraseHint("gg")...), true)
	default:
		return p.talk.withKeys(own, !p.now.Waiting)
	}
}

func (p *playPage) matchKeys() []ui.Hint {
	switch {
	case p.now.Waiting:
		return p.waitingKeys()
	case p.now.Over() && !p.end.seen:
		return nil
	case p.now.Over():
		return mergeHints(p.endedKeys(), p.screen.Keys())
	}
	own := p.screen.Keys()
	if p.typing || hasHint(own, "esc") || hasHint(own, "x") {
		return own
	}
	p.ownKeys = append(append(p.ownKeys[:0], own...), hint("x", say.T("resign", "기권")))
	return p.ownKeys
}

func (p *playPage) draw(c ui.Canvas) {
	defer p.talk.drawOver(c)
	if p.now.Waiting {
		p.drawWaiting(c)
		return
	}
	if p.screen.Draw(c); p.race != nil {
		p.race.follow(c, p.now)
	}
	if p.typing = c.HasCursor(); p.end != nil {
		p.drawEnding(c)
	}
}

func (p *playPage) drawSide(c ui.Canvas) {
	if p.race != nil {
		p.race.drawColumn(c)
	} else if p.talk.on() {
		p.talk.drawPanel(c)
	} else if board := p.now.Game.Board(p.now.GameMode.Board); board != nil {
		p.drawBoardToBeat(c, board, boards.MatchKey(p.now.Game, board, p.now.Setup))
	} else {
		p.drawCompany(c)
	}
}

var practiceLabel = say.T("Practice: nothing counts", "연습: 기록에 남지 않습니다")

func (p *playPage) drawStatus(c ui.Canvas) {
	text, style := say.Text{}, ui.Muted.Ink()
	away := slices.IndexFunc(p.now.Players, func(who games.Player) bool { return who.Away })
	elsewhere := slices.DeleteFunc(p.tablesNeedingPlayer(nil), func(m store.Match) bool { return m.ID == p.now.ID })
	switch {
	case !p.inRealTime() && p.talk.drawNews(c):
		return
	case p.race != nil && (!p.now.Over() || !p.end.seen):
		p.race.drawStrip(c)
		return
	case p.now.Over() && !p.end.seen:
	case p.now.Over():
		if style = ui.Gold.Bold(); p.rematchOffered() {
			text = say.T("Rematch offered!", "재대결 신청!")
		}
		if text = say.Join(" · ", text, p.talk.series(p.now)); p.race != nil {
			text = p.race.verdict()
		}
		parts := p.end.earned
		if added := p.end.reward.added; added > 0 {
			parts = append([]say.Text{starsGained(added)}, parts...)
		}
		for _, part := range parts {
			if more := say.Join(" · ", text, part); text.IsZero() || ui.Width(c.In(more)) <= c.W {
				text = more
			}
		}
	case p.now.GameMode.Table && !p.now.Waiting && away >= 0:
		text, style = say.T("%s is away, and can come back.", "%s 님이 자리를 비웠습니다.").F(p.now.Players[away].Name), ui.Orange.Ink()
	default:
		if text = p.talk.series(p.now); p.now.Practice {
			text = practiceLabel
		}
		if p.now.Viewers > 0 {
			text = say.Join(" · ", text, say.T("%d watching", "%d명 관전 중").F(p.now.Viewers))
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
	return p.now.GameMode.Table && slices.ContainsFunc(p.tablesNeedingPlayer(p.now.Game), func(m store.Match) bool {
		return m.Status == store.Waiting && slices.ContainsFunc(m.Seats, func(s store.Seat) bool {
			return s.State == store.Taken && slices.ContainsFunc(p.now.Seats, func(t store.Seat) bool { return t.Account == s.Account })
		})
	})
}
