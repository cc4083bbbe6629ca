package match

import (
	"errors"
	"fmt"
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
