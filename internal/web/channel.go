package web

import (
	"context"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

const (
	liveFrameGap = 50 * time.Millisecond
	// A channel with no match is woken whenever anyone in the arcade opens one, so it rests longer.
	idleGap = 500 * time.Millisecond

	// A crowd is woken a few at a time, so that no player's key waits behind it. A large one gets fewer frames.
	wokenAtOnce = 2
	wakingPause = time.Millisecond
)

// channelKey is what the browsers that see the same frames have in common.
type channelKey struct {
	player  store.AccountID
	lang    say.Lang
	columns int
}

// channels holds the channels that someone watches.
type channels struct {
	mu   sync.Mutex
	open map[channelKey]*channel
}

// channel follows one player, and draws each frame once for all its viewers.
type channel struct {
	channelKey
	changed signal
	stop    context.CancelFunc

	mu      sync.Mutex
	viewers map[signal]bool
	number  int       // of the latest frame
	picture liveFrame // all of that frame
	whole   event     // the picture, once someone has needed it
	change  event     // from the frame before
}

// liveFrame is a frame of a live match, or the part of one that has changed.
type liveFrame struct {
	Rows changedRows `json:"rows"`
	caption
}

// caption says what a channel shows.
type caption struct {
	Playing bool   `json:"playing"`
	Text    string `json:"text"`             // what is being played, or why nothing is
	Replay  string `json:"replay,omitempty"` // the page of a match that has just ended
}

// join wakes a viewer for each frame of a channel, until leave is called.
func (s *site) join(key channelKey, viewer signal) (c *channel, leave func()) {
	all := &s.channels
	all.mu.Lock()
	defer all.mu.Unlock()
	if c = all.open[key]; c == nil {
		ctx, stop := context.WithCancel(context.Background())
		c = &channel{channelKey: key, changed: newSignal(), stop: stop, viewers: map[signal]bool{}, picture: liveFrame{Rows: changedRows{}}}
		if all.open == nil {
			all.open = map[channelKey]*channel{}
		}
		all.open[key] = c
		go s.broadcast(ctx, c)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.viewers[viewer] = true
	c.changed.wake()
	return c, func() {
		all.mu.Lock()
		defer all.mu.Unlock()
		c.mu.Lock()
		defer c.mu.Unlock()
		c.changed.wake()
		if delete(c.viewers, viewer); len(c.viewers) == 0 {
			delete(all.open, key)
			c.stop()
		}
	}
}

// since returns what takes a viewer from the frame of a number to the latest, and that one's number.
func (c *channel) since(number int) (event, int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch c.number {
	case number:
		return nil, number
	case number + 1:
		return c.change, c.number
	}
	if c.whole == nil {
		c.whole = newEvent("frame", c.picture)
	}
	return c.whole, c.number
}

func (c *channel) audience() []signal {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Collect(maps.Keys(c.viewers))
}

// publish reports whether the frame differs from the last.
func (c *channel) publish(frame liveFrame) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(frame.Rows) == 0 && frame.caption == c.picture.caption {
		return false
	}
	maps.Copy(c.picture.Rows, frame.Rows)
	c.picture.caption, c.whole, c.change = frame.caption, nil, newEvent("frame", frame)
	c.number++
	return true
}

// broadcast runs a channel until its last viewer has left.
func (s *site) broadcast(ctx context.Context, c *channel) {
	follower := s.Host.Follow(match.Caller{Program: true, Wake: c.changed.wake}, c.player, func(*games.Game) bool { return true })
	defer follower.Close()
	view := &liveView{camera: camera{columns: c.columns, lang: c.lang}}
	for ctx.Err() == nil {
		began := time.Now()
		follower.SetAudience(len(c.audience()))
		snapshot, absent := follower.Snapshot()
		var frame liveFrame
		var next time.Time
		var fault error
		switch drawn := s.drawing.spend(ctx, func() { frame, next, fault = view.frame(snapshot, absent) }); {
		case !drawn:
			c.changed.wake()
		case fault != nil:
			s.Log.Error("a screen failed on the web site", "match", snapshot.ID, "error", fault)
		case c.publish(frame):
			wakeInTurn(c.audience())
		}

		gap := idleGap
		if frame.Playing {
			gap = liveFrameGap
		}
		time.Sleep(gap - time.Since(began))
		var redraw <-chan time.Time
		if !next.IsZero() {
			redraw = time.After(time.Until(next))
		}
		select {
		case <-c.changed:
			time.Sleep(wakingPause) // the player's own frame goes first
		case <-redraw:
		case <-ctx.Done():
		}
	}
}

func wakeInTurn(viewers []signal) {
	for few := range slices.Chunk(viewers, wokenAtOnce) {
		for _, viewer := range few {
			viewer.wake()
		}
		time.Sleep(wakingPause)
	}
}

// liveView keeps a screen for whichever match a channel shows.
type liveView struct {
	camera
	screen  *screen
	match   string
	version int
}

// frame draws a snapshot, or the reason why there is none. No request is there to contain a panic in a game's code, so this does.
func (v *liveView) frame(s match.Snapshot, absent error) (frame liveFrame, next time.Time, fault error) {
	defer func() {
		if p := recover(); p != nil {
			v.match, fault = "", fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	if absent != nil {
		v.screen, v.match, frame.Text = nil, "", say.Reason(absent).In(v.lang)
		frame.Rows, _ = v.draw(time.Now(), func(c ui.Canvas) { c.Middle(c.W-4, 4).CenterParagraph(0, frame.Text, ui.Muted.Ink()) })
		return frame, next, nil
	}
	if s.ID != v.match {
		v.screen, v.match, v.version = newScreen(s, v.lang), s.ID, -1
	}
	if s.Version != v.version {
		v.version = s.Version
		v.screen.show(s)
	}
	frame.caption = caption{Playing: true, Text: say.Join(" · ", v.screen.title, say.T("%d watching", "%d명 관전 중").F(s.Viewers)).In(v.lang)}
	if s.Over() {
		frame.Replay = matchPath(s.ID)
	}
	frame.Rows, next = v.draw(time.Now(), v.screen.paint)
	return frame, next, nil
}
