package command

import (
	"context"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/match"
)

// stream makes the command for a game's Stream.
func (s *Set) stream(g *games.Game) func(context.Context, *Call) error {
	return func(ctx context.Context, c *Call) error {
		if c.Terminal != nil {
			var pipes string
			for _, pipe := range g.Stream.Pipes {
				pipes += "\n  " + s.SSH(g.Stream.Command, "|", pipe)
			}
			return cli.Misuse(say.No("This is for a pipe, not a terminal. Run one of these, without -t:%s",
				"터미널이 아니라 파이프로 받는 명령입니다. -t 없이 다음 중 하나를 실행하세요:%s").F(pipes))
		}
		f := &follower{Set: s, game: g, visitor: c.Visitor}
		woken := make(chan struct{}, 1)
		f.wake = func() { nudge(woken) }
		defer s.Feed.Watch(func() { f.moved.Store(true); f.wake() })()

		// The follower has a goroutine of its own, so that a slow database makes no gap in the stream.
		ctx, stop := context.WithCancelCause(ctx)
		var followed sync.WaitGroup
		followed.Go(func() { stop(f.run(ctx, woken, c.Idle)) })
		defer followed.Wait()
		defer stop(nil)
		if err := g.Stream.Run(ctx, c.Out, f.playing); err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		return context.Cause(ctx)
	}
}

// follower keeps up with the match of one game that a visitor's account has open, on any connection or server.
type follower struct {
	*Set
	game    *games.Game
	visitor *account.Visitor
	wake    func()

	moved atomic.Bool // somebody has come to a match or left one
	scene atomic.Pointer[games.Scene]

	match  string
	handle *match.Handle
}

func (f *follower) playing() (games.Scene, bool) {
	if scene := f.scene.Load(); scene != nil {
		return *scene, true
	}
	return games.Scene{}, false
}

// run gives up after idle with no match to follow, since not every client tells us when its pipe has closed.
func (f *follower) run(ctx context.Context, woken <-chan struct{}, idle time.Duration) error {
	defer f.drop()
	var giveUp <-chan time.Time
	for f.moved.Store(true); ; {
		if f.moved.Swap(false) {
			f.find()
		}
		if f.handle != nil {
			if snapshot, err := f.handle.Snapshot(); err == nil {
				f.scene.Store(&snapshot.Scene)
			} else {
				f.drop()
			}
		}
		if f.handle != nil {
			giveUp = nil
		} else if giveUp == nil && idle > 0 {
			giveUp = time.After(idle)
		}
		select {
		case <-woken:
		case <-giveUp:
			return say.No("You have not played %s for a while, so the stream has ended.", "한동안 %s을(를) 하지 않아 스트림을 끝냅니다.").F(f.game.Name)
		case <-ctx.Done():
			return nil
		}
	}
}

// find turns to the match that the account opened last. If the database fails, the stream goes on as it was.
func (f *follower) find() {
	player, err := f.visitor.Account()
	if err != nil {
		return
	}
	open, err := f.Host.Playing(player.ID, player.ID)
	if err != nil {
		return
	}
	for _, m := range open {
		if m.ID == f.match {
			return
		}
		if m.Game != f.game.ID {
			continue
		}
		if handle, err := f.Host.Watch(match.Caller{Account: player.ID, Program: true, Wake: f.wake}, m.ID); err == nil {
			f.drop()
			f.match, f.handle = m.ID, handle
			return
		}
	}
	f.drop()
}

func (f *follower) drop() {
	if f.handle != nil {
		f.handle.Close()
	}
	f.match, f.handle = "", nil
	f.scene.Store(nil)
}
