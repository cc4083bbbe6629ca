package lobby

import (
	"slices"
	"sync/atomic"

	"arcade.host/arcade/internal/feed"
	"arcade.host/arcade/internal/store"
)

// boardsFollowed is how many boards a terminal keeps fresh, which is enough for the first screen's.
const boardsFollowed = 8

// sharedViews is what a terminal follows of the readings that all players share. Drawing a thing follows it.
type sharedViews struct {
	feed   *feedView
	boards []*boardView
	shown  atomic.Pointer[boardView] // only its changes wake the terminal

	readingHouse bool
}

type feedView struct {
	loaded bool
	stop   func()
}

// boardView is the head of a board, and the player's own place on it.
type boardView struct {
	key  store.BoardKey
	bots bool
	boardLines

	house      []store.HouseScore
	houseAsked bool

	loading bool
	cache   *feed.Cache[[]store.Line]
	stop    func()
}

type boardLines struct {
	top     []store.Line
	own     store.Line // Account is 0 if the player has none
	version int        // of the cache; 0 until the lines have been read
}

func (s *sharedViews) unfollow() {
	if s.feed != nil {
		s.feed.stop()
	}
	for _, b := range s.boards {
		b.stop()
	}
	s.feed, s.boards = nil, nil
	s.shown.Store(nil)
}

// feedState is who is in, the tables and the chat. It is empty until its first reading has come.
func (a *app) feedState() (state feed.State) {
	if a.shared.feed == nil {
		view := &feedView{stop: a.Feed.State.Watch(a.terminal.Wake)}
		a.shared.feed = view
		a.tasks.add(&task{
			wanted: func() bool { return a.shared.feed == view },
			work:   func() error { a.Feed.State.Get(); return nil },
			done:   func(error) { view.loaded = true },
		})
	}
	if a.shared.feed.loaded { // only a cache's first Get waits for the database
		state, _ = a.Feed.State.Get()
	}
	return state
}

// board returns what is known of a board, and keeps it fresh while it is the last one asked for.
func (a *app) board(key store.BoardKey, bots bool) *boardView {
	s := &a.shared
	i := slices.IndexFunc(s.boards, func(b *boardView) bool { return b.key == key && b.bots == bots })
	if i < 0 {
		if len(s.boards) == boardsFollowed {
			s.boards[0].stop()
			s.boards = slices.Delete(s.boards, 0, 1)
		}
		b := &boardView{key: key, bots: bots}
		b.cache, b.stop = a.Feed.WatchBoard(key, bots, func() {
			if s.shown.Load() == b {
				a.terminal.Wake()
			}
		})
		i, s.boards = len(s.boards), append(s.boards, b)
	}
	s.shown.Store(s.boards[i])
	a.refreshBoard()
	return s.boards[i]
}

// refreshBoard reads the board on screen again if it has changed.
func (a *app) refreshBoard() {
	b := a.shared.shown.Load()
	if b == nil || b.loading {
		return
	}
	if a.readHouse(b); b.version != 0 {
		if _, version := b.cache.Get(); version == b.version {
			return
		}
	}
	var lines boardLines
	me, first := a.me.ID, b.version == 0
	b.loading = true
	a.tasks.add(&task{
		shown:  first,
		wanted: func() bool { return slices.Contains(a.shared.boards, b) },
		work:   func() error { lines = a.readBoard(b, me, first); return nil },
		done:   func(error) { b.boardLines, b.loading = lines, false },
	})
}

func (a *app) readBoard(b *boardView, me store.AccountID, first bool) (lines boardLines) {
	lines.top, lines.version = b.cache.Get()
	if i := slices.IndexFunc(lines.top, func(l store.Line) bool { return l.Account == me }); i >= 0 {
		lines.own = lines.top[i]
	}
	// The shared copy may be a moment behind a score that the player has only just set.
	if lines.own.Account == 0 || first {
		if own, err := a.Boards.OwnLine(b.key, b.bots, me); err == nil && own != lines.own {
			if lines.own = own; own.Rank > 0 && own.Rank <= feed.BoardLength {
				lines.top, lines.version = b.cache.Refresh()
			}
		}
	}
	return lines
}
