package session

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/locale"
	"arcade.host/arcade/internal/term"
	"arcade.host/arcade/keys"
)

// ErrClosing is what players are told when the server stops.
var ErrClosing = say.No("The arcade is closing for now. Unfinished matches wait for you, but nothing of a guest's is kept.",
	"오락실이 잠시 문을 닫습니다. 하던 게임은 나중에 이어서 할 수 있지만, 손님의 기록은 남지 않습니다.")

// sessionSteps is the work that beginning a session is charged as.
const sessionSteps = 40

// Config is what a router is made of.
type Config struct {
	Lobby    Lobby
	Commands Commands
	// Either list may be nil. Without Members, everyone may come in.
	Admins, Members *keys.List
}

// Router sends each session to the lobby or to a command.
type Router struct {
	config Config
	arcade *arcade.Arcade

	access    atomic.Pointer[access]
	reloading sync.Mutex
	lifting   *time.Timer // guarded by reloading

	mu       sync.Mutex
	sessions map[*guard]struct{}
}

// NewRouter makes a router, which follows the arcade's bans and invites from then on.
func NewRouter(a *arcade.Arcade, config Config) (*Router, error) {
	r := &Router{config: config, arcade: a, sessions: map[*guard]struct{}{}}
	if err := r.followAccess(); err != nil {
		return nil, fmt.Errorf("reading the bans: %w", err)
	}
	return r, nil
}

// Handle serves a session to its end, and tells the client of any failure.
func (r *Router) Handle(ctx context.Context, s *Session) (exitCode int) {
	err := r.route(ctx, s)
	if err == nil {
		return 0
	}
	if errors.Is(err, ErrHungUp) {
		return ExitFailure
	}
	isFault := !say.IsRefusal(err) || errors.Is(err, account.ErrCannotWrite)
	if isFault && !errors.Is(err, io.EOF) && ctx.Err() == nil {
		r.arcade.Log.Error("a session failed", "address", s.Visitor.Address, "key", s.Visitor.Key, "error", err)
	}
	if !errors.Is(err, term.ErrApologized) {
		fmt.Fprintln(s.Err, say.Reason(err).In(s.Lang))
	}
	if errors.As(err, new(cli.UsageError)) {
		return ExitUsage
	}
	return ExitFailure
}

func (r *Router) route(ctx context.Context, s *Session) error {
	if err := r.checkMember(s.Visitor); err != nil {
		return err
	}
	if err := s.Visitor.Payer().Wait(ctx); err != nil {
		return err
	}
	s.Admin = r.config.Admins.Has(s.Visitor.Key)
	isScreen := s.Terminal != nil && (len(s.Args) == 0 || r.config.Commands.IsScreen(s.Args))
	ctx, guard := r.guard(ctx, s, !isScreen)
	defer guard.release()
	player, err := guard.admit()
	if chosen := player.Settings.Language; chosen != "" {
		s.Lang = locale.Match(chosen)
	}
	if s.Player = player.Name; err != nil || ctx.Err() != nil {
		return cmp.Or(err, context.Cause(ctx))
	}
	defer func() {
		if s.Player == "" && !errors.Is(context.Cause(ctx), ErrClosing) { // the session may have made the account
			player, _ := s.Visitor.Account()
			s.Player = player.Name
		}
	}()

	s.Visitor.Payer().Spend(budget.Work, sessionSteps)
	if isScreen {
		s.Terminal.In = budget.KeyReader(ctx, s.Terminal.In, s.Visitor.Payer)
		s.Terminal.Charge = func(began time.Time) time.Duration {
			payer := s.Visitor.Payer()
			payer.SpendTime(began)
			return payer.Debt()
		}
		return r.config.Lobby(ctx, r.arcade, s.Visitor, s.Terminal, s.Args)
	}
	s.In, s.Out = budget.Reader(ctx, s.In, s.Visitor.Payer), budget.Writer(ctx, s.Out, s.Visitor.Payer)
	err = r.config.Commands.Run(ctx, s)
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}
