// Package lobby is the Bubble Tea app of one connection: the menu, the boards, tables, replays, profile and chat.
//
// It is a stack of pages inside one frame. It names no game: its menus are built from what the games declare.
package lobby

import (
	"context"
	"runtime/debug"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/term"
)

// Run shows the lobby until the player leaves or ctx ends. Words name a screen to go straight to:
// GAME [MODE], join CODE, watch NAME, replay ID or race ID. If they lead nowhere, it returns a say.Refusal before it draws.
func Run(ctx context.Context, in *arcade.Arcade, visitor *account.Visitor, client *term.Client, words []string) error {
	a, err := newApp(in, visitor, client.Look(), words)
	if err != nil {
		return err
	}
	defer a.closeSoon()
	return term.Run(ctx, client, func(terminal *term.Terminal) term.Model {
		a.open(terminal)
		return a
	})
}

// closePatience is how long leaving waits for the last writes. After that they go on without the player.
const closePatience = 250 * time.Millisecond

func (a *app) closeSoon() {
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		defer func() {
			if value := recover(); value != nil {
				a.Log.Error("the lobby could not close", "panic", value, "stack", string(debug.Stack()))
			}
		}()
		a.close()
	}()
	select {
	case <-closed:
	case <-time.After(closePatience):
	}
}

// newApp reads what the first frame shows. A guest gets an account only if the words lead somewhere.
func newApp(in *arcade.Arcade, visitor *account.Visitor, look ui.Look, words []string) (a *app, err error) {
	a = &app{Arcade: in, visitor: visitor, terminalLook: look}
	if a.me, err = visitor.Account(); err == nil {
		a.destination, err = a.route(words)
	}
	if err == nil && a.me.Guest {
		a.me, err = visitor.Ensure()
	}
	if err == nil {
		a.me, err = a.Stars.CaughtUp(a.me)
	}
	if err == nil {
		a.inbox, err = a.readInbox(a.me.ID)
	}
	if err == nil {
		a.progress, err = a.readProgress(a.me.ID)
	}
	return a, err
}

// route checks the words of a command, and returns the step that goes to their screen.
func (a *app) route(words []string) (func(), error) {
	if len(words) == 0 {
		return a.onceNamed(func() {}), nil
	}
	argument := ""
	if len(words) > 1 {
		argument = words[1]
	}
	switch verb := words[0]; {
	case len(words) > 2, argument == "" && (verb == "join" || verb == "replay"):
		return nil, say.No("Say GAME [MODE], join CODE, watch NAME, replay ID or race ID.", "GAME [MODE], join CODE, watch NAME, replay ID, race ID 중 하나로 입력하세요.")
	case verb == "join":
		table, err := a.findTable(a.me.ID, argument)
		return a.onceNamed(func() { a.join(&table) }), err
	case verb == "race" && argument == "":
		return a.onceNamed(a.showRaces), nil
	case verb == "race":
		target, err := a.findRace(a.me.ID, argument)
		return a.onceNamed(func() { a.goToRace(target) }), err
	case verb == "watch" && argument == "":
		return a.showLive, nil
	case verb == "watch":
		id, err := a.findLive(a.me.ID, argument)
		return func() { a.watch(id) }, err
	case verb == "replay":
		replay, err := a.Host.Replay(a.me.ID, argument)
		return func() { a.showReplay(replay) }, err
	}
	request, err := a.Host.NewRequest(words[0], argument)
	return a.onceNamed(func() {
		a.showGame(request.Game).goStraightTo(argument)
	}), err
}
