package lobby

import (
	"sync/atomic"

	"arcade.host/arcade/internal/feed"
	"arcade.host/arcade/internal/store"
)

// boardsFollowed is how many boards a terminal keeps fresh, which is enough for the first screen's.
const boardsFollowed = 8

// crowd is a terminal's view of what everyone shares. A page follows what it draws, and a match follows nothing.
type crowd struct {
	stopScene func()
	boards    []*standing
	shown     atomic.Pointer[standing] // only its changes wake the terminal
}

// standing is the head of a board, and the player's own place on it.
type standing struct {
	key  store.BoardKey
	bots bool

	top []store.Line
	own store.Line // Account is 0 if the player has none

	shared  *feed.Cache[[]store.Line]
	version int
	stop    func()
}

func (c *crowd) leave() {
	if c.stopScene != nil {
		c.stopScene()
	}
	for _, s := range c.boards {
		s.stop()
	}
	c.stopScene, c.boards = nil, nil
	c.shown.Store(nil)
}

func (a *app) scene() feed.State {
	if a.crowd.stopScene == nil {
		a.crowd.stopScene = a.Feed.State.Watch(a.terminal.Wake)
	}
	scene, _ := a.Feed.State.Get()
	return scene
}

func (a *app) standing(key store.BoardKey, bots bool) *standing {
	s := a.follow(key, bots)
	a.crowd.shown.Store(s)
	top, version := s.shared.Get()
	if version == s.version {
		return s
	}
	firstLook := s.version == 0
	s.top, s.version, s.own = top, version, store.Line{}
	for _, line := range top {
		if line.Account == a.me.ID {
			s.own = line
			break
		}
	}
	// The shared copy may be a moment behind a score that the player has only just set.
	if s.own.Account == 0 || firstLook {
		if own, err := a.Store.OwnLine(key, bots, a.me.ID); err == nil && own != s.own {
			if s.own = own; own.Rank > 0 && own.Rank <= feed.BoardLength {
				s.top, s.version = s.shared.Refresh()
			}
		}
	}
	return s
}

func (a *app) follow(key store.BoardKey, bots bool) *standing {
	c := &a.crowd
	for _, s := range c.boards {
		if s.key == key && s.bots == bots {
			return s
		}
	}
	if len(c.boards) == boardsFollowed {
		c.boards[0].stop()
		c.boards = c.boards[1:]
	}
	s := &standing{key: key, bots: bots}
	s.shared, s.stop = a.Feed.WatchBoard(key, bots, func() {
		if c.shown.Load() == s {
			a.terminal.Wake()
		}
	})
	c.boards = append(c.boards, s)
	return s
}
