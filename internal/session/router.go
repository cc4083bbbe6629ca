package session

import (
	"context"
	"errors"
	"fmt"
	"io"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/locale"
	"arcade.host/arcade/keys"
)

// ErrClosing is what players are told when the server stops.
var ErrClosing = say.No("The arcade is closing for now. Unfinished matches wait for you, but nothing of a guest's is kept.",
	"오락실이 잠시 문을 닫습니다. 하던 게임은 나중에 이어서 할 수 있지만, 손님의 기록은 남지 않습니다.")

var errMembersOnly = say.No("This arcade is for its members. Send its owner your public SSH key.",
	"회원 전용 오락실입니다. 운영자에게 SSH 공개 키를 보내세요.")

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
	bans   *bans
}

// NewRouter makes a router, which follows the arcade's bans from then on.
func NewRouter(a *arcade.Arcade, config Config) (*Router, error) {
	bans, err := watchBans(a.Store, a.Log)
	if err != nil {
		return nil, fmt.Errorf("reading the bans: %w", err)
	}
	return &Router{config: config, arcade: a, bans: bans}, nil
}

// AcceptKey reports whether the key with this fingerprint may come in.
func (r *Router) AcceptKey(fingerprint string) bool {
	return r.config.Members == nil || r.config.Members.Has(fingerprint) || r.config.Admins.Has(fingerprint)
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
	if !say.IsRefusal(err) && !errors.Is(err, io.EOF) && ctx.Err() == nil {
		r.arcade.Log.Error("a session failed", "address", s.Visitor.Address, "key", s.Visitor.Key, "error", err)
	}
	if !errors.As(err, new(toldError)) {
		fmt.Fprintln(s.Err, say.Reason(err).In(s.Lang))
	}
	if errors.As(err, new(cli.UsageError)) {
		return ExitUsage
	}
	return ExitFailure
}

// toldError is an error that the player has been told of already.
type toldError struct{ error }

func (r *Router) route(ctx context.Context, s *Session) error {
	if !r.AcceptKey(s.Visitor.Key) {
		return errMembersOnly
	}
	s.Admin = r.config.Admins.Has(s.Visitor.Key)
	ctx, player, release, err := r.bans.guard(ctx, s.Visitor)
	defer release()
	if chosen := player.Settings.Language; chosen != "" {
		s.Lang = locale.Match(chosen)
	}
	if err != nil {
		return err
	}

	if s.Terminal != nil && (len(s.Args) == 0 || r.config.Commands.IsScreen(s.Args)) {
		err := r.config.Lobby(ctx, r.arcade, s.Visitor, s.Terminal, s.Args)
		if err != nil && !say.IsRefusal(err) {
			return toldError{err}
		}
		return err
	}
	err = r.config.Commands.Run(ctx, s)
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}
