package session

import (
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/store"
)

var (
	errBanned        = say.No("Your account is banned from this arcade.", "이 계정은 오락실에서 차단되었습니다.")
	errNetworkBanned = say.No("Your address is banned from this arcade.", "이 주소는 오락실에서 차단되었습니다.")
	errKicked        = say.No("An admin has disconnected you. You may connect again.", "관리자가 접속을 끊었습니다. 다시 접속할 수 있습니다.")
)

// bans keeps out whom an admin has banned, and ends their sessions. It keeps no goroutine: each notice starts one.
type bans struct {
	store *store.Store

	reloading sync.Mutex

	mu       sync.Mutex
	networks []store.NetworkBan
	sessions map[*guarded]struct{}
}

type guarded struct {
	visitor  *account.Visitor
	began    time.Time
	end      context.CancelCauseFunc
	checking sync.Mutex
	queued   atomic.Bool
	over     bool // guarded by checking
}

func watchBans(s *store.Store, log *slog.Logger) (*bans, error) {
	b := &bans{store: s, sessions: map[*guarded]struct{}{}}
	s.Subscribe(store.BansTopic, func() {
		go func() {
			if err := b.reload(); err != nil {
				log.Error("the bans could not be read", "error", err)
			}
		}()
	})
	return b, b.reload()
}

func (b *bans) reload() error {
	b.reloading.Lock()
	defer b.reloading.Unlock()
	networks, err := b.store.NetworkBans()
	if err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.networks = networks
	for session := range b.sessions {
		if err := b.checkAddress(session.visitor.Address); err != nil {
			session.end(err)
		}
	}
	return nil
}

func (b *bans) checkAddress(address netip.Addr) error {
	for _, ban := range b.networks {
		if ban.Network.Contains(address) {
			return errNetworkBanned
		}
	}
	return nil
}

// guard refuses a banned visitor. Otherwise its context ends, with the reason, when they are banned or kicked,
// or their key is removed. Call release in either case.
func (b *bans) guard(ctx context.Context, visitor *account.Visitor) (_ context.Context, _ store.Account, release func(), _ error) {
	ctx, end := context.WithCancelCause(ctx)
	g := &guarded{visitor: visitor, began: b.store.Now(), end: end}
	unwatch := visitor.Watch(g.wake)
	release = func() {
		unwatch()
		end(nil)
		g.checking.Lock()
		g.over = true // or a late check could bring back a visitor who has left
		g.checking.Unlock()
		b.mu.Lock()
		defer b.mu.Unlock()
		delete(b.sessions, g)
	}
	b.mu.Lock()
	b.sessions[g] = struct{}{}
	err := b.checkAddress(visitor.Address)
	b.mu.Unlock()
	if err != nil {
		return ctx, store.Account{}, release, err
	}
	player, err := visitor.Account()
	if err == nil && player.Banned {
		err = errBanned
	}
	return ctx, player, release, err
}

func (g *guarded) wake() {
	if !g.queued.Swap(true) {
		go g.check()
	}
}

func (g *guarded) check() {
	g.checking.Lock()
	defer g.checking.Unlock()
	g.queued.Store(false)
	if g.over {
		return
	}
	switch player, err := g.visitor.Account(); {
	case errors.Is(err, account.ErrKeyRemoved):
		g.end(err)
	case err != nil: // a database that cannot be read throws nobody out
	case player.Banned:
		g.end(errBanned)
	case player.KickedAt.After(g.began):
		g.end(errKicked)
	}
}
