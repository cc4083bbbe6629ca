// Package match runs every game's matches: seats, watchers, clocks, CPU turns and the log.
//
// The database has the last word. A process keeps one live copy of a match while someone has it
// open; a move is appended at a sequence number, and a copy that finds the number taken reloads.
package match

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/singleflight"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/packs"
	"arcade.host/arcade/internal/store"
)

var (
	errNotSaved = say.No("That was not saved: the server cannot write just now. Try again in a moment.",
		"저장하지 못했습니다. 서버가 지금 기록할 수 없습니다. 잠시 후 다시 시도하세요.")
	errNoSuchMatch = say.No("There is no such match.", "그런 게임이 없습니다.")
	errMatchOver   = say.No("The match is over.", "이미 끝난 게임입니다.")
	errFault       = say.No("The game hit a fault, and this match had to stop. Your earlier moves are saved.",
		"게임에 오류가 생겨 이 판을 멈췄습니다. 이전 수는 저장되어 있습니다.")
)

// Host runs the matches of one process.
type Host struct {
	// Budgets is charged for what players make the host hold, write and compute. Set it before use, or leave it nil.
	Budgets *budget.Budgets

	// Set these before the host is used.
	Hidden   []*games.Game // games that are not offered, but whose stored matches still load
	MayStart func() error  // refuses a new match, such as before a restart
	// RecordRace is told, inside each write of a match that is a run of a race, where the match stands.
	RecordRace func(*store.Tx, *store.Match, games.RacePosition) error

	games []*games.Game
	store *store.Store
	packs *packs.Library
	log   *slog.Logger

	mu    sync.Mutex
	lives map[string]*live

	logs            logCache
	pool            *pool
	dailies, houses singleflight.Group
	resting         sync.Map // the IDs of matches that have just hit a fault, and the boards that the house has just played
	moves           atomic.Uint64
	unsaved         atomic.Uint64

	ctx     context.Context
	cancel  context.CancelFunc
	workers sync.WaitGroup
}

// NewHost makes a host for a list of games. Deadlines and expiry wait for Start.
func NewHost(all []*games.Game, s *store.Store, library *packs.Library, log *slog.Logger) *Host {
	h := &Host{MayStart: func() error { return nil }, games: all, store: s, packs: library, log: log, lives: map[string]*live{}}
	h.ctx, h.cancel = context.WithCancel(context.Background())
	h.pool = newPool(h.ctx, thinkers)
	return h
}

// Start begins waking the tables whose deadlines are due, and ending what has been abandoned.
func (h *Host) Start() {
	h.workers.Go(h.runDeadlines)
	h.workers.Go(h.runExpiry)
}

// Close saves what is unsaved and stops every clock.
func (h *Host) Close() {
	h.cancel()
	h.mu.Lock()
	lives := slices.Collect(maps.Values(h.lives))
	h.mu.Unlock()
	for _, l := range lives {
		h.workers.Go(l.shutDown) // together, so that they share commits
	}
	h.workers.Wait()
}

// Games lists the games, in the lobby's order.
func (h *Host) Games() []*games.Game { return h.games }

// Game finds a game by its ID or an alias.
func (h *Host) Game(name string) (*games.Game, error) {
	lower := strings.ToLower(name)
	if i := slices.IndexFunc(h.games, func(g *games.Game) bool { return g.ID == lower || slices.Contains(g.Aliases, lower) }); i >= 0 {
		return h.games[i], nil
	}
	var ids []string
	for _, g := range h.games {
		ids = append(ids, g.ID)
	}
	return nil, say.No("There is no game named %s. The games are %s.", "%s(이)라는 게임은 없습니다. 게임: %s").
		F(plain.Clip(name, 20), strings.Join(ids, ", "))
}

func (h *Host) hidden(id string) *games.Game {
	if i := slices.IndexFunc(h.Hidden, func(g *games.Game) bool { return g.ID == id }); i >= 0 {
		return h.Hidden[i]
	}
	return nil
}

// GameOf finds the game and the mode that a stored match is of.
func (h *Host) GameOf(m *store.Match) (*games.Game, *games.Mode, error) {
	g, err := h.Game(m.Game)
	if hidden := h.hidden(m.Game); hidden != nil {
		g, err = hidden, nil
	}
	if err != nil {
		return nil, nil, err
	}
	mode := g.Mode(m.Setup.Mode)
	if mode == nil || m.Setup.Rules > g.Rules {
		return nil, nil, say.No("That match needs a newer version of the arcade.", "그 게임을 열려면 더 새로운 버전의 오락실이 필요합니다.")
	}
	return g, mode, nil
}

// Stats is the host's figures at one moment.
type Stats struct {
	Live, Thinking int
	Moves, Unsaved uint64 // moves made, and writes that failed, since the start
}

// Stats returns the current figures.
func (h *Host) Stats() Stats {
	h.mu.Lock()
	defer h.mu.Unlock()
	return Stats{Live: len(h.lives), Thinking: h.pool.busy(), Moves: h.moves.Load(), Unsaved: h.unsaved.Load()}
}

// withLive runs f on the one live copy of a match, locked, loading it if need be.
func (h *Host) withLive(id string, f func(*live) error) error {
	return h.withLiveFor(budget.Payer{}, id, f)
}

// withLiveFor is withLive for a player, who is charged for the loading.
func (h *Host) withLiveFor(payer budget.Payer, id string, f func(*live) error) error {
	for {
		h.mu.Lock()
		l := h.lives[id]
		if l == nil {
			l = &live{host: h, id: id, stale: true}
			l.unsubscribe = h.store.Subscribe(store.MatchTopic(id), l.hint)
			h.lives[id] = l
		}
		h.mu.Unlock()

		err := l.do(func() error {
			if l.state == nil && l.fault == nil {
				// A long log may take longer to read than a player would wait for a move.
				if err := l.takeIn(l.read(payer, 0)); err != nil {
					return err
				}
			}
			l.stale = l.stale || l.outdated || l.reading
			if err := l.freshen(); err != nil {
				return err
			}
			return f(l)
		})
		if !errors.Is(err, errUnloaded) {
			return err
		}
	}
}

// match finds a stored match by an ID that a player typed.
func (h *Host) match(id string) (store.Match, error) {
	m, err := h.store.Match(plain.Clip(strings.ToLower(id), 2*idLength))
	if errors.Is(err, store.ErrNotFound) {
		err = errNoSuchMatch
	}
	return m, err
}

// guard turns a panic in a game's code into an error, so that it ends only that match.
func guard(f func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = panicError{fmt.Sprintf("%v\n%s", p, debug.Stack())}
		}
	}()
	return f()
}

type panicError struct{ trace string }

func (p panicError) Error() string { return "panic: " + p.trace }
