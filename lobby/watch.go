package lobby

import (
	"slices"
	"sync"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/feed"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

var watchTitle = say.T("Watch", "관전")

// liveMatches are the ones to list. Whether a level or a daily is open to this player is told when they choose it.
func (a *app) liveMatches(scene feed.State) (live []*store.Match) {
	for i := range scene.Live {
		m := &scene.Live[i]
		_, mine := m.SeatOf(a.me.ID)
		closed := slices.ContainsFunc(m.Seats, func(s store.Seat) bool { return s.Account != 0 && !s.Watchable })
		if !mine && !closed && m.Setup.Source != games.Private && m.Setup.Day == "" {
			live = append(live, m)
		}
	}
	return live
}

func (a *app) showLive() {
	a.push(&listPage{
		plainPage: plainPage{a}, title: watchTitle,
		empty: say.T("Nobody else is playing just now. The high scores have replays to watch meanwhile.",
			"지금은 다른 사람이 게임 중이 아닙니다. 그동안 순위에서 다시 보기를 즐겨 보세요."),
		items: func() (items []item) {
			for _, m := range a.liveMatches(a.scene()) {
				items = append(items, item{id: m.ID, label: a.spellTable(m), note: m.Progress, about: a.spellSetup(m), verb: say.T("watch", "관전"), do: func() { a.watch(m.ID) }})
			}
			return items
		},
	})
}

// findLive finds the match that a player has open, if this one may watch it.
func (a *app) findLive(name string) (string, error) {
	player, err := a.Accounts.Find(name)
	if err != nil {
		return "", err
	}
	open, err := a.Store.Playing(player.ID)
	if err != nil {
		return "", err
	}
	if len(open) == 0 {
		return "", say.No("%s is not playing just now.", "%s 님은 지금 게임 중이 아닙니다.").F(player.Name)
	}
	m, err := a.Store.Match(open[0])
	if err != nil {
		return "", err
	}
	return m.ID, a.Host.MaySee(a.me.ID, &m)
}

// watchPage is someone else's match, live.
type watchPage struct {
	plainPage
	match *match.Handle
	now   match.Snapshot
}

func (a *app) watch(id string) {
	handle, err := a.Host.Watch(a.caller(), id)
	if a.fail(err) {
		return
	}
	snapshot, err := handle.Snapshot()
	if a.fail(err) {
		handle.Close()
		return
	}
	a.crowd.leave()
	a.push(&watchPage{plainPage{a}, handle, snapshot})
}

func (p *watchPage) close() { p.match.Close() }

func (p *watchPage) refresh() {
	if !p.match.Changed() {
		return
	}
	snapshot, err := p.match.Snapshot()
	if err != nil {
		p.back()
		p.fail(err)
		return
	}
	p.now = snapshot
}

func (p *watchPage) handle(in ui.Input) bool {
	if in.Key != ui.Enter || !p.now.Over() {
		return false
	}
	// Follow the player into their next match.
	for _, seat := range p.now.Seats {
		if open, _ := p.Store.Playing(seat.Account); len(open) > 0 && open[0] != p.now.ID {
			p.back()
			p.watch(open[0])
			return true
		}
	}
	p.tell(say.T("They have not begun another match yet.", "아직 다음 게임을 시작하지 않았습니다."))
	return true
}

func (p *watchPage) keys() []ui.Hint {
	if p.now.Over() {
		return []ui.Hint{hint("enter", say.T("their next match", "다음 게임 보기"))}
	}
	return nil
}

func (p *watchPage) help() []say.Text { return p.now.GameMode.Help }

func (p *watchPage) trim() trim {
	return trim{title: matchTitle(p.now), sprawls: p.now.Game.Sprawls, engaged: true}
}

func (p *watchPage) drawStatus(c ui.Canvas) {
	c.Center(0, ui.Fit(c.In(say.T("● watching %s", "● %s 관전 중").F(p.now.People())), c.W), ui.Red.Ink())
}

// broadcast is the screen and the frame that all watchers with the same kind of terminal share.
type broadcast struct {
	mu      sync.Mutex
	screen  games.Screen
	version int
	frame   ui.Frame
	drawn   bool
}

type terminalKind struct {
	look          ui.Look
	width, height int
}

// tuneIn runs f on the broadcast for this terminal, once that has seen the newest snapshot.
func (p *watchPage) tuneIn(look ui.Look, f func(*broadcast)) {
	b := match.Share[terminalKind, broadcast](p.match, terminalKind{look, p.width, p.height})
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.screen == nil {
		b.screen, b.version = p.now.Game.NewScreen(match.Spectator{}), -1
	}
	if p.now.Version > b.version {
		b.screen.Show(p.now.Scene)
		b.version, b.drawn = p.now.Version, false
	}
	f(b)
}

// draw is for the rare frame that has something of this watcher's own on it.
func (p *watchPage) draw(c ui.Canvas) { p.tuneIn(c.Look, func(b *broadcast) { b.screen.Draw(c) }) }

func (p *watchPage) sharedFrame(look ui.Look) (frame ui.Frame) {
	p.tuneIn(look, func(b *broadcast) {
		if now := time.Now(); !b.drawn || !b.frame.Next.IsZero() && !now.Before(b.frame.Next) {
			b.frame, b.drawn = ui.Draw(p.width, p.height, look, now, func(c ui.Canvas) {
				t := p.trim()
				stage := stageFor(c, t)
				b.screen.Draw(bodyOf(stage, t))
				t.status = b.screen.Status()
				drawHeader(stage, t, signature{})
				p.drawStatus(row(stage, stage.H-2))
				drawKeys(stage, p.keys(), t)
			}), true
		}
		frame = b.frame
	})
	return frame
}
