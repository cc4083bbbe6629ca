package lobby

import (
	"iter"
	"math/rand/v2"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/feed"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

var watchTitle = say.T("Watch", "관전")

// liveMatches are the ones to list. A level that is not open to this player yet says so when they choose it.
func (a *app) liveMatches(state feed.State) iter.Seq[*store.Match] {
	return func(yield func(*store.Match) bool) {
		for i := range state.Live {
			m := &state.Live[i]
			if _, mine := m.SeatOf(a.me.ID); !mine && a.Host.MayList(m) == nil && !yield(m) {
				return
			}
		}
	}
}

func (a *app) countLive(state feed.State) (n int) {
	for range a.liveMatches(state) {
		n++
	}
	return n
}

// showLive lists the matches to watch. With nobody playing, it goes on to an exhibition.
func (a *app) showLive() {
	a.feedState() // asks for the first reading, if that is still to come
	a.whenLoaded(a.shared.feed.loaded, func() {
		if a.listLive(); a.countLive(a.feedState()) == 0 {
			a.showExhibition(rand.IntN(exhibitionStarts))
		}
	})
}

// exhibitionStarts is how many of the first exhibitions a visit may begin with.
const exhibitionStarts = 3

func (a *app) listLive() {
	a.push(&listPage{basePage: basePage{a}, title: watchTitle, items: func() (items []item) {
		watch := say.T("watch", "관전")
		for m := range a.liveMatches(a.feedState()) {
			note := m.Progress
			if m.Race != "" {
				note = say.Join(" · ", raceHint.Does, note)
			}
			items = append(items, item{id: m.ID, label: a.describeTable(m), note: note, about: a.describeSetup(m), verb: watch, do: func() { a.watch(m.ID) }})
		}
		if len(items) == 0 {
			items = append(items, item{label: say.T("Nobody else is playing just now", "지금은 게임 중인 사람이 없습니다")})
		}
		return append(items, item{}, item{
			label: exhibitionTitle, verb: watch, do: func() { a.showExhibition(0) },
			about: say.T("The best replays, one after another.", "최고 기록의 다시 보기를 차례로 틉니다."),
		})
	}})
}

// findLive finds the match that a player has open, if this one may watch it.
func (a *app) findLive(me store.AccountID, name string) (string, error) {
	player, err := a.Accounts.Find(name)
	if err != nil {
		return "", err
	}
	return a.findPlaying(me, player.ID, player.Name)
}

func (a *app) findPlaying(me, player store.AccountID, name string) (string, error) {
	open, err := a.Host.Playing(me, player)
	if err != nil {
		return "", err
	}
	if len(open) == 0 {
		return "", say.No("%s is not playing just now.", "%s 님은 지금 게임 중이 아닙니다.").F(name)
	}
	return open[0].ID, nil
}

// watchPage is someone else's match, live.
type watchPage struct {
	basePage
	match   *match.Handle
	now     match.Snapshot
	console *console
	own     games.Screen // once the match is over, each watcher has a screen that takes keys
	talk    *talk
	race    *raceView // that the match is a run of
}

func (a *app) watch(id string) {
	a.awaitMatch(func(caller match.Caller) (opened, error) { return withSnapshot(a.Host.Watch(caller, id)) }, func(o opened) {
		if _, watching := a.top().(*watchPage); watching {
			a.drop()
		}
		a.shared.unfollow()
		p := &watchPage{basePage: basePage{a}, match: o.handle, talk: a.tableTalk(o.snapshot)}
		p.console = a.newConsole(o.snapshot.Game, &p.now)
		a.push(p)
		p.show(o.snapshot)
		if id := o.snapshot.Race; id != "" && !o.snapshot.Over() {
			a.followRace(func(store.AccountID) (string, error) { return id, nil }, false, func(view *raceView) { p.race, p.talk = view, view.talk })
		}
	})
}

func (p *watchPage) close() {
	p.talk.close()
	p.race.close()
	p.console.close()
	p.save(func(store.AccountID) error { p.match.Close(); return nil })
}

func (p *watchPage) show(s match.Snapshot) {
	if s.Over() && p.own == nil {
		if p.own = s.Game.NewScreen(p.console); p.now.Game != nil {
			p.own.Show(p.now.Scene) // so that the last move is animated
		}
	}
	if p.now = s; p.own != nil {
		p.own.Show(s.Scene)
	}
}

func (p *watchPage) refresh() {
	p.talk.refresh()
	p.race.refresh()
	if !p.match.Changed() {
		return
	}
	snapshot, err := p.match.Snapshot()
	if err != nil {
		p.back()
		p.fail(err)
		return
	}
	p.show(snapshot)
}

func (p *watchPage) handle(in ui.Input) bool {
	switch {
	case p.talk.handleOpen(in):
	case in.Key == "?":
		return false
	case p.own != nil && in.Key != "ctrl+t" && p.own.Handle(in):
	case p.talk.handleClosed(in, true):
	case p.own != nil && in.Key == ui.Enter:
		p.watchNextMatch()
	default:
		return false
	}
	return true
}

func (p *watchPage) watchNextMatch() {
	ended := p.now
	await(p.app, func(me store.AccountID) (string, error) {
		for _, seat := range ended.Seats {
			if open, _ := p.Host.Playing(me, seat.Account); len(open) > 0 && open[0].ID != ended.ID {
				return open[0].ID, nil
			}
		}
		return "", say.No("They have not begun another match yet.", "아직 다음 게임을 시작하지 않았습니다.")
	}, p.watch)
}

func (p *watchPage) keys() []ui.Hint {
	if p.own == nil {
		return p.talk.withKeys(nil, false)
	}
	return p.talk.withKeys(mergeHints([]ui.Hint{hint("enter", say.T("their next match", "다음 게임 보기"))}, p.own.Keys()), true)
}

func (p *watchPage) help() []say.Text { return p.now.GameMode.Help }

func (p *watchPage) layout() layout {
	l := layout{title: matchTitle(p.now), limit: limitOf(p.now.Game), noSide: p.race == nil, engaged: true, typing: p.talk.isOpen()}
	if p.own != nil {
		l.status = p.own.Status()
	}
	return l
}

func (p *watchPage) draw(c ui.Canvas) {
	if p.own != nil {
		p.own.Draw(c)
	} else {
		p.withSharedScreen(c.Look, func(s *sharedScreen) { s.draw(c) })
	}
	if p.talk.drawOver(c); p.race != nil {
		p.race.follow(c, p.now)
	}
}

func (p *watchPage) drawSide(c ui.Canvas) { p.race.drawColumn(c) }

func (p *watchPage) drawStatus(c ui.Canvas) {
	if p.talk.drawNews(c) {
		return
	}
	if p.race != nil {
		p.race.drawStrip(c)
		return
	}
	c.Center(0, ui.Fit(c.In(say.T("● watching %s", "● %s 관전 중").F(p.now.People())), c.W), ui.Red.Ink())
}
