package match

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/budget"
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
	fault    error       // why the match cannot go on
	unloaded bool

	stale    bool // the database must be read before anything else is done
	outdated bool // the database may know more, which is read in the background
	reading  bool // that is under way
	cutOff   bool // the last read failed
	writing  *write
	changes  int       // counts the reads and writes, so that a read that was overtaken is dropped
	failing  bool      // the last write failed, so nothing is shown until it is saved
	retryAt  time.Time // when to try again after a failure
	doubted  store.Move
	fate     Fate // of that move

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
	l.collectWrite()
	err := l.contain(f)
	_ = l.contain(l.startClock) // a failure stops the clock again
	if l.contain(l.plan) != nil || l.isIdle() {
		l.stopPlans()
		// While the server closes, the match stays until its last moves are saved.
		if len(l.handles) == 0 && (l.fault != nil || l.saved == len(l.log)) {
			l.unload()
		}
	}
	return err
}

// update runs a change that nobody waits for. What fails is logged where it happens, and plan tries it again.
func (l *live) update(change func()) {
	_ = l.do(func() error {
		change()
		return nil
	})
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
	return l.saveNow()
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
	_ = l.do(func() error { return l.retrying(l.saveNow) }) // a failure is logged where it happens
}

func (l *live) seq() int { return l.stored.Seq + len(l.log) - l.saved }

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
	return max(now, l.lastMoveAt()).Truncate(time.Millisecond)
}

func (l *live) lastMoveAt() time.Duration {
	if len(l.log) == 0 {
		return 0
	}
	return l.log[len(l.log)-1].At
}

// What a match is reckoned to take in memory, unless its state knows better.
const (
	matchBytes   = 8 << 10
	moveBytes    = 64
	bytesPerItem = 8 // for each byte of a level's data
)

func setupSize(setup games.Setup) (bytes int) {
	for _, item := range setup.Items {
		bytes += len(item.Data) + len(item.Notes)
	}
	return bytes + len(setup.From)
}

// stateSize estimates a state's memory. The state may be nil.
func stateSize(setup games.Setup, state games.State) int {
	if sizer, ok := state.(games.Sizer); ok {
		return matchBytes + setupSize(setup) + sizer.Size()
	}
	return matchBytes + bytesPerItem*setupSize(setup)
}

func (l *live) size() int {
	return stateSize(l.stored.Setup, l.state) + moveBytes*len(l.log) + l.logBytes
}

// payer is who is charged for a seat's move or thought: its player, or else the match's first.
func (l *live) payer(seat games.Seat) budget.Payer {
	if seat >= 0 && l.stored.Seats[seat].Account != 0 {
		return l.host.Budgets.Of(l.stored.Seats[seat].Account)
	}
	for _, other := range l.stored.Seats {
		if other.Account != 0 {
			return l.host.Budgets.Of(other.Account)
		}
	}
	return budget.Payer{}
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
