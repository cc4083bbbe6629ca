package server

import (
	"context"
	"errors"
	"fmt"
	"io"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/cli"
	"arcade.host/arcade/internal/command"
	"arcade.host/arcade/keys"
	"arcade.host/arcade/lobby"
)

// ErrClosing is what players are told when the server stops.
var ErrClosing = say.No("The arcade is closing for now. Unfinished matches wait for you, but nothing of a guest's is kept.",
	"오락실이 잠시 문을 닫습니다. 하던 게임은 나중에 이어서 할 수 있지만, 손님의 기록은 남지 않습니다.")

var errMembersOnly = say.No("This arcade is for its members. Send its owner your public SSH key.",
	"회원 전용 오락실입니다. 운영자에게 SSH 공개 키를 보내세요.")

// Router sends each visit to the lobby or to a command.
type Router struct {
	arcade          *arcade.Arcade
	commands        *command.Set
	admins, members *keys.List
	bans            *bans
}

// NewRouter makes a router. Either list may be nil; without members, everyone may come in.
func NewRouter(a *arcade.Arcade, admins, members *keys.List) (*Router, error) {
	bans, err := watchBans(a.Store, a.Log)
	if err != nil {
		return nil, fmt.Errorf("reading the bans: %w", err)
	}
	return &Router{arcade: a, commands: command.New(a), admins: admins, members: members, bans: bans}, nil
}

// AcceptKey is for Config.AcceptKey.
func (r *Router) AcceptKey(fingerprint string) bool {
	return r.members == nil || r.members.Has(fingerprint) || r.admins.Has(fingerprint)
}

// Handle is for Config.Handle.
func (r *Router) Handle(ctx context.Context, v *Visit) (exitCode int) {
	err := r.route(ctx, v)
	if err == nil {
		return 0
	}
	if errors.Is(err, errHungUp) {
		return exitFailure
	}
	if !say.IsRefusal(err) && !errors.Is(err, io.EOF) && ctx.Err() == nil {
		r.arcade.Log.Error("a session failed", "address", v.Address, "key", v.Key, "error", err)
	}
	if !errors.As(err, new(toldError)) {
		fmt.Fprintln(v.Err, say.Reason(err).In(v.Lang))
	}
	if errors.As(err, new(cli.UsageError)) {
		return exitUsage
	}
	return exitFailure
}

// toldError is an error that the player has been told of already.
type toldError struct{ error }

func (r *Router) route(ctx context.Context, v *Visit) error {
	if !r.AcceptKey(v.Key) {
		return errMembersOnly
	}
	visitor := v.line.visitorAt(r.arcade.Accounts, account.Origin{
		Key: v.Key, KeyOffered: v.KeyOffered, User: v.User, Address: v.Address,
	})
	if visitor == nil {
		return context.Cause(ctx)
	}
	ctx, player, release, err := r.bans.guard(ctx, visitor)
	defer release()
	if chosen := player.Settings.Language; chosen != "" {
		v.Lang = say.Match(chosen)
	}
	if err != nil {
		return err
	}

	if v.Terminal != nil && (len(v.Args) == 0 || r.commands.IsScreen(v.Args)) {
		err := lobby.Run(ctx, r.arcade, visitor, v.Terminal, v.Args)
		if err != nil && !say.IsRefusal(err) {
			return toldError{err}
		}
		return err
	}
	err = r.commands.Run(ctx, &command.Call{
		Visitor: visitor, Args: v.Args, Lang: v.Lang, In: v.In, Out: v.Out,
		Terminal: v.Terminal != nil, Admin: r.admins.Has(v.Key), Idle: v.line.server.config.Idle,
	})
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}
