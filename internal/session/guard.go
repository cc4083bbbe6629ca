package session

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/store"
)

var (
	errBanned    = say.No("Your account is banned from this arcade.", "이 계정은 오락실에서 차단되었습니다.")
	errSignedOut = say.No("You have left the account that this command was for.", "이 명령을 실행하던 계정에서 나갔습니다.")
	errKicked    = say.No("An admin has disconnected you. You may connect again.", "관리자가 접속을 끊었습니다. 다시 접속할 수 있습니다.")
)

// guard ends one session, with the reason, when its visitor loses the right to it: they are
// banned or kicked, their key, code or invite is removed, or a drain runs out.
type guard struct {
	router  *Router
	visitor *account.Visitor
	began   time.Time
	// A command acts for the first account that it has, whereas the lobby follows its visitor to the next.
	isCommand bool
	end       context.CancelCauseFunc
	release   func()

	queued   atomic.Bool
	checking sync.Mutex
	over     bool
	account  store.AccountID
}

// guard returns the session's context, which the guard may end. Call its release when the session is over.
func (r *Router) guard(ctx context.Context, s *Session, isCommand bool) (context.Context, *guard) {
	ctx, end := context.WithCancelCause(ctx)
	g := &guard{router: r, visitor: s.Visitor, began: r.arcade.Now(), isCommand: isCommand, end: end}
	closeIfDrained := func() {
		if r.arcade.Broadcast.Current().Closed && !s.Admin {
			end(ErrClosing)
		}
	}
	unwatchAccount, unwatchDrain := s.Visitor.Watch(g.wake), r.arcade.Broadcast.Watch(closeIfDrained)
	closeIfDrained()
	r.mu.Lock()
	defer r.mu.Unlock()
	r.sessions[g] = struct{}{}
	g.release = func() {
		unwatchAccount()
		unwatchDrain()
		end(nil)
		g.checking.Lock()
		g.over = true // or a late check could bring back a visitor who has left
		g.checking.Unlock()
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.sessions, g)
	}
	return ctx, g
}

// checkBan refuses a player who is banned, and a banned key whose account has gone.
func (r *Router) checkBan(player store.Account, key string) error {
	if !player.Banned && (player.ID != 0 || key == "") {
		return nil
	}
	sanctions, err := r.arcade.Moderation.SanctionsOf(player.ID, key)
	for _, sanction := range sanctions {
		if sanction.Kind == store.Ban {
			return r.explainBan(errBanned, sanction)
		}
	}
	if err != nil && player.Banned {
		return errBanned
	}
	return err
}

func (g *guard) wake() {
	if !g.queued.Swap(true) {
		go g.check()
	}
}

func (g *guard) check() {
	g.queued.Store(false)
	// A database that cannot be read throws nobody out.
	if _, err := g.admit(); say.IsRefusal(err) {
		g.end(err)
	}
}

// admit returns the visitor's account, and a refusal if the session has no right to it.
func (g *guard) admit() (player store.Account, err error) {
	g.checking.Lock()
	defer g.checking.Unlock()
	if g.over {
		return player, nil
	}
	if player, err = g.visitor.Account(); err != nil {
		return player, err
	}
	g.account = cmp.Or(g.account, player.ID)
	switch {
	case g.isCommand && player.ID != g.account:
		return player, errSignedOut
	case player.KickedAt.After(g.began):
		return player, errKicked
	}
	if err := g.router.checkAddress(g.visitor.Address); err != nil {
		return player, err
	}
	return player, g.router.checkBan(player, g.visitor.Key)
}
