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
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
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
		player, err := c.Visitor.Account()
		if err != nil {
			return err
		}
		var scene atomic.Pointer[games.Scene]
		playing := func() (games.Scene, bool) {
			if now := scene.Load(); now != nil {
				return *now, true
			}
			return games.Scene{}, false
		}

		// The follower has a goroutine of its own, so that a slow database makes no gap in the stream.
		ctx, stop := context.WithCancelCause(ctx)
		var followed sync.WaitGroup
		followed.Go(func() { stop(s.follow(ctx, g, player.ID, &scene, c.Idle)) })
		defer followed.Wait()
		defer stop(nil)
		if err := g.Stream.Run(ctx, c.Out, playing); err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		return context.Cause(ctx)
	}
}

// follow keeps scene at the match of a game that a player has open. It gives up after idle with
// no match to follow, since not every client tells us when its pipe has closed.
func (s *Set) follow(ctx context.Context, g *games.Game, player store.AccountID, scene *atomic.Pointer[games.Scene], idle time.Duration) error {
	woken := make(chan struct{}, 1)
	follower := s.Host.Follow(match.Caller{Account: player, Program: true, Wake: func() { nudge(woken) }}, player,
		func(other *games.Game) bool { return other == g })
	defer follower.Close()
	var giveUp <-chan time.Time
	for {
		if snapshot, err := follower.Snapshot(); err == nil {
			scene.Store(&snapshot.Scene)
			giveUp = nil
		} else if scene.Store(nil); giveUp == nil && idle > 0 {
			giveUp = time.After(idle)
		}
		select {
		case <-woken:
		case <-giveUp:
			return say.No("You have not played %s for a while, so the stream has ended.", "한동안 %s을(를) 하지 않아 스트림을 끝냅니다.").F(g.Name)
		case <-ctx.Done():
			return nil
		}
	}
}
