package lobby

import (
	"context"
	"sync"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
)

// sharedScreen is the screen and the frame that all watchers of a running match share, if their terminals are alike.
type sharedScreen struct {
	mu      sync.Mutex
	screen  games.Screen
	version int
	frame   ui.Frame
	drawn   bool
	working int // jobs that the screen has in the thinking pool
	// finished holds what those jobs left to do. A watcher runs it, so that a panic there ends only a session.
	finished []func()
}

type terminalKind struct {
	look          ui.Look
	width, height int
}

// sharedConsole is the console of a shared screen, which belongs to no one terminal and gets no input.
type sharedConsole struct {
	match.Spectator
	shared *sharedScreen
	host   *match.Host
}

// Work is called with the shared screen's lock held.
func (c sharedConsole) Work(work func(context.Context), done func()) {
	c.shared.working++
	go func() {
		err := c.host.Work(context.Background(), 0, work)
		c.shared.mu.Lock()
		defer c.shared.mu.Unlock()
		if c.shared.working--; err == nil {
			c.shared.finished = append(c.shared.finished, done)
		}
	}()
}

// withSharedScreen runs f on the shared screen for this terminal, once that has seen the newest snapshot.
func (p *watchPage) withSharedScreen(look ui.Look, f func(*sharedScreen)) {
	s := match.Share[terminalKind, sharedScreen](p.match, terminalKind{look, p.width, p.height})
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.screen == nil {
		s.screen, s.version = p.now.Game.NewScreen(sharedConsole{shared: s, host: p.Host}), -1
	}
	if p.now.Version > s.version {
		s.screen.Show(p.now.Scene)
		s.version, s.drawn = p.now.Version, false
	}
	for _, done := range s.finished {
		done()
		s.drawn = false
	}
	s.finished = nil
	f(s)
}

// draw asks for frames while the screen has work under way, since its end wakes nobody.
func (s *sharedScreen) draw(c ui.Canvas) {
	if s.screen.Draw(c); s.working > 0 {
		c.RedrawIn(250 * time.Millisecond)
	}
}

// sharesFrame reports whether the frame has nothing of this watcher's own on it.
func (p *watchPage) sharesFrame() bool {
	announced, _ := p.broadcastLine(time.Now())
	if p.race != nil || p.talk != nil && (p.me.Settings.NoChat || p.talk.open || p.talk.hasNews(time.Now())) {
		return false
	}
	return announced.IsZero() && p.own == nil && p.dialog == nil && p.notice.text.IsZero() && p.awaited.task == nil && !p.tooSmall()
}

func (p *watchPage) sharedFrame(look ui.Look) (frame ui.Frame) {
	p.withSharedScreen(look, func(s *sharedScreen) {
		if now := time.Now(); !s.drawn || !s.frame.Next.IsZero() && !now.Before(s.frame.Next) {
			s.frame, s.drawn = ui.Draw(p.width, p.height, look, now, func(c ui.Canvas) {
				l := p.layout()
				stage, _ := divide(c, l)
				s.draw(bodyOf(stage, l))
				l.status = s.screen.Status()
				drawHeader(stage, l, badge{})
				p.drawStatus(row(stage, stage.H-2))
				drawKeys(stage, p.keys(), l, 0)
			}), true
		}
		frame = s.frame
	})
	return frame
}
