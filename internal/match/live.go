package match

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/store"
)

var errUnloaded = errors.New("the match has left memory")

// live is the copy of a match that all of a process's terminals share. Everything below mu is
// guarded by it, and changes only inside do.
type live struct {
	host        *Host
	id          string
	unsubscribe func()
	hinted      atomic.Bool

	mu       sync.Mutex
	game     *games.Game
	mode     *games.Mode
	stored   store.Match // as the database has it
	log      []store.Move
	saved    int // how much of the log the database has
	logBytes int
	state    games.State // after the whole log
	stale    bool        // the database may know more
	failing  bool        // the last write failed, so nothing is shown until it is saved
	cutOff   bool        // the last read failed
	fault    error       // why the match cannot go on
	unloaded bool

	handles   map[*Handle]struct{}
	players   []*Handle
	watchers  int
	elsewhere store.Elsewhere
	version   int                     // rises whenever there is something new to show
	shared    map[any]any             // see Share
	views     map[games.Seat]seatView // of the present state, made when first asked for

	watchersDue bool // wakeWatchers is about to run

	clock    soloClock
	schedule schedule
}

// do is the one way into a live match. Afterwards it sets the next wake-up, or lets the match leave memory.
func (l *live) do(f func() error) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.unloaded {
		return errUnloaded
	}
	err := l.contain(f)
	_ = l.contain(l.startClock) // a failure stops the clock again
	if l.contain(l.plan) != nil || l.isIdle() {
		l.stopPlans()
		if len(l.handles) == 0 {
			l.unload()
		}
	}
	return err
}

// contain stops this one match if its game panics.
func (l *live) contain(f func() error) error {
	err := guard(f)
	if _, panicked := errors.AsType[panicError](err); panicked {
		l.breakDown(err)
		return errFault
	}
	return err
}

// salvage saves the light moves that were shown before a fault left the state in doubt.
func (l *live) salvage() (err error) {
	if l.saved == len(l.log) {
		return nil
	}
	if l.state, err = rebuild(l.game, &l.stored, l.log); err != nil {
		return err
	}
	return l.saveBehind()
}

func (l *live) breakDown(err error) {
	_ = guard(l.salvage) // the match stops either way
	l.host.log.Error("a match stopped", "match", l.id, "error", err)
	l.fault = errFault
	l.host.rest(l.id)
	l.wakeAll()
}

func (l *live) unload() {
	l.unloaded = true
	l.unsubscribe()
	l.host.mu.Lock()
	defer l.host.mu.Unlock()
	delete(l.host.lives, l.id)
}

func (l *live) shutDown() {
	_ = l.do(l.saveBehind) // a failure is logged where it happens
}

// hint is called when someone else may have written to the match.
func (l *live) hint() {
	if l.hinted.Swap(true) {
		return
	}
	go func() {
		_ = l.do(func() error { // a failed reload is tried again by plan
			l.hinted.Store(false)
			l.stale = true
			return l.freshen()
		})
	}()
}

func (l *live) seq() int { return l.stored.Seq + len(l.log) - l.saved }

// freshen catches up with the database, if it may know more.
func (l *live) freshen() error {
	if l.fault != nil || !l.stale {
		return l.fault
	}
	err := l.reload()
	if err != nil {
		l.clock.stop()
	}
	if err == nil || !l.cutOff {
		l.cutOff = err != nil
		l.wakeAll()
	}
	return err
}

func (l *live) reload() error {
	m, err := l.host.store.Match(l.id)
	if errors.Is(err, store.ErrNotFound) {
		if l.fault = errNoSuchMatch; l.stored.IsTable() {
			l.fault = ErrTableClosed
		}
		l.wakeAll()
		return l.fault
	}
	if err != nil {
		return err
	}
	if l.elsewhere, err = l.host.store.Elsewhere(l.id); err != nil {
		return err
	}
	if l.state == nil || m.Seq != l.stored.Seq || m.SetAside {
		if err := l.catchUp(&m); err != nil {
			return err
		}
	}
	if m.Elapsed > l.clock.read() { // the player may have only thought, on another server
		l.clock.set(m.Elapsed)
	}
	l.stored, l.stale = m, false
	return nil
}

// catchUp applies the moves that others made. Unsaved moves of our own have lost the race, and go.
func (l *live) catchUp(m *store.Match) (err error) {
	if l.game, l.mode, err = l.host.GameOf(m); err != nil || m.SetAside {
		return l.giveUpLoading(err)
	}
	news, err := l.host.store.Moves(l.id, l.stored.Seq, m.Seq)
	if err != nil {
		return err
	}
	if err := guard(func() (err error) {
		if l.state == nil || len(l.log) > l.saved {
			if l.state, err = rebuild(l.game, m, l.log[:l.saved]); err != nil {
				return err
			}
		}
		return applyAll(l.state, news)
	}); err != nil {
		return l.giveUpLoading(err)
	}
	l.log = append(l.log[:l.saved], news...)
	l.saved, l.views = len(l.log), nil
	l.stopThinking() // the same sequence number may now be another position
	for _, move := range news {
		l.logBytes += len(move.Move)
	}
	l.clock.set(m.Elapsed)
	return nil
}

func rebuild(g *games.Game, m *store.Match, log []store.Move) (games.State, error) {
	state, err := g.New(m.Setup, m.Seed)
	if err != nil {
		return nil, fmt.Errorf("starting: %w", err)
	}
	return state, applyAll(state, log)
}

func applyAll(state games.State, log []store.Move) error {
	for _, move := range log {
		if _, err := state.Apply(move.Seat, move.Move, move.At); err != nil {
			return fmt.Errorf("replaying move %d: %w", move.Seq, err)
		}
	}
	return nil
}

func (l *live) wakeAll() {
	l.version++
	for _, player := range l.players {
		player.changed()
	}
	if len(l.handles) > len(l.players) && !l.watchersDue {
		l.watchersDue = true
		time.AfterFunc(headStart, l.wakeWatchers)
	}
}

// headStart lets the players' frames go out before a crowd of watchers queues for theirs.
const headStart = 2 * time.Millisecond

func (l *live) wakeWatchers() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.watchersDue = false
	for handle := range l.handles {
		if handle.watching {
			handle.changed()
		}
	}
}

// attended reports whether a player has the match open here and has not paused it.
func (l *live) attended() bool {
	return slices.ContainsFunc(l.players, func(h *Handle) bool { return !h.paused })
}

// now is the match time. It never goes back, even if another server's clock is ahead.
func (l *live) now() time.Duration {
	var now time.Duration
	switch {
	case l.stored.Status != store.Running:
		return l.stored.Elapsed
	case l.stored.IsTable():
		now = l.host.store.ArcadeTime() - l.stored.Origin
	default:
		now = l.clock.read()
	}
	if len(l.log) > 0 {
		now = max(now, l.log[len(l.log)-1].At)
	}
	return max(now, 0).Truncate(time.Millisecond)
}

// soloClock runs only while the player is there, and the database works.
type soloClock struct {
	base  time.Duration
	since time.Time // zero while stopped
}

func (c *soloClock) running() bool { return !c.since.IsZero() }

func (c *soloClock) read() time.Duration {
	if !c.running() {
		return c.base
	}
	return c.base + time.Since(c.since)
}

func (c *soloClock) set(elapsed time.Duration) {
	if c.base = elapsed; c.running() {
		c.since = time.Now()
	}
}

func (c *soloClock) start() { c.since = time.Now() }

func (c *soloClock) stop() { c.base, c.since = c.read(), time.Time{} }
