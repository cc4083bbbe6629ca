package lobby

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade.host/arcade/internal/store"
)

// A task is work that may wait for the database. It runs as a tea.Cmd, and comes back through Update as
// its own message. One terminal's tasks run one at a time and in order, so each sees what the last wrote.
type task struct {
	// work runs off the event loop, so it must not touch the app.
	work func() error
	done func(error)
	// wanted reports whether anyone still needs the result. A task without it is a write, and always runs.
	wanted func() bool
	// discard frees a result that nobody took.
	discard func()
	// shown says that the player is looking at a gap until the task is done.
	shown bool

	queuedAt time.Time
	once     sync.Once
	err      error
}

func (t *task) run()           { t.once.Do(func() { t.err = t.work() }) }
func (t *task) unwanted() bool { return t.wanted != nil && !t.wanted() }

// taskQueue holds the tasks whose results have not come yet.
type taskQueue struct {
	running *task
	queued  []*task
}

func (q *taskQueue) add(t *task) {
	t.queuedAt = time.Now()
	q.queued = append(slices.DeleteFunc(q.queued, (*task).unwanted), t)
}

// canStart reports whether there is a task for start to return.
func (q *taskQueue) canStart() bool { return q.running == nil && len(q.queued) > 0 }

// start returns the command for the next task, or nil.
func (q *taskQueue) start() tea.Cmd {
	if q.queued = slices.DeleteFunc(q.queued, (*task).unwanted); !q.canStart() {
		return nil
	}
	t := q.queued[0]
	q.running, q.queued = t, slices.Delete(q.queued, 0, 1)
	return func() tea.Msg {
		t.run()
		return t
	}
}

func (q *taskQueue) finish(t *task) {
	q.running = nil
	if !t.unwanted() {
		t.done(t.err)
	} else if t.discard != nil {
		t.discard()
	}
}

// shownSince returns when the oldest task that the player is waiting for was queued.
func (q *taskQueue) shownSince() (since time.Time, waiting bool) {
	if t := q.running; t != nil && t.shown && !t.unwanted() {
		return t.queuedAt, true
	}
	if i := slices.IndexFunc(q.queued, func(t *task) bool { return t.shown && !t.unwanted() }); i >= 0 {
		return q.queued[i].queuedAt, true
	}
	return time.Time{}, false
}

// drain ends the queue once the event loop has stopped. It makes the writes, and skips the reads.
func (q *taskQueue) drain() {
	if q.running != nil {
		q.queued = slices.Insert(q.queued, 0, q.running)
	}
	for _, t := range q.queued {
		if t.wanted == nil {
			t.run()
		}
		t.once.Do(func() {}) // waits for a command that is under way, and stops one that has not begun
		if t.discard != nil {
			t.discard()
		}
	}
}

// save makes a write that the player need not wait for.
func (a *app) save(write func(me store.AccountID) error) {
	me := a.me.ID
	a.tasks.add(&task{work: func() error { return write(me) }, done: func(err error) { a.fail(err) }})
}

// load reads something for a page, which goes on taking keys. The result is dropped if the page has closed.
func load[T any](a *app, p page, read func(me store.AccountID) (T, error), use func(T)) {
	var value T
	me := a.me.ID
	a.tasks.add(&task{
		shown:  true,
		wanted: func() bool { return slices.Contains(a.pages, p) },
		work:   func() (err error) { value, err = read(me); return err },
		done: func(err error) {
			if !a.fail(err) {
				use(value)
			}
		},
	})
}

// awaited is a task whose result decides what the next key means. Keys are held until it is done.
type awaited struct {
	*task
	interrupt func()  // ends the work early, if it can be
	dialog    *dialog // that it came from, which stays open to show a refusal
}

// await reads what the next page needs. The player may give up waiting.
func await[T any](a *app, read func(me store.AccountID) (T, error), then func(T)) *task {
	t := awaitWrite(a, read, then)
	t.wanted = func() bool { return a.awaited.task == t }
	return t
}

// awaitWrite is await for a change, which is made even if the player leaves.
func awaitWrite[T any](a *app, write func(me store.AccountID) (T, error), then func(T)) *task {
	var value T
	me := a.me.ID
	t := &task{shown: true, work: func() (err error) { value, err = write(me); return err }}
	t.done = func(err error) {
		if a.awaited.task != t {
			return
		}
		from := a.awaited.dialog
		a.awaited = awaited{}
		if from != nil && err != nil {
			from.problem = a.explain(err)
			return
		}
		if from != nil {
			a.dialog = nil
		}
		if !a.fail(err) {
			then(value)
		}
	}
	a.awaited = awaited{task: t}
	a.tasks.add(t)
	return t
}

// awaitChange is awaitWrite for a change that returns nothing.
func (a *app) awaitChange(write func(me store.AccountID) error, then func()) {
	awaitWrite(a, func(me store.AccountID) (struct{}, error) { return struct{}{}, write(me) }, func(struct{}) { then() })
}

// afterTasks takes a step once all that is queued now has been done, and holds keys meanwhile.
func (a *app) afterTasks(step func()) {
	if a.tasks.running == nil && len(a.tasks.queued) == 0 {
		step()
		return
	}
	await(a, func(store.AccountID) (struct{}, error) { return struct{}{}, nil }, func(struct{}) { step() })
}

// whenLoaded takes a step at once if what it needs has been read, and otherwise after the tasks that read it.
func (a *app) whenLoaded(loaded bool, step func()) {
	if loaded {
		step()
	} else {
		a.afterTasks(step)
	}
}

// A watched value is one that is read again, in the background, each time it is marked stale.
type watched struct {
	stale   atomic.Bool
	reading bool
}

// reread reads a watched value if it is stale. After a failure the old value stands until the next change.
// It takes methods apart from their app, since binding them would make garbage for every frame.
func reread[T any](a *app, w *watched, read func(*app, store.AccountID) (T, error), use func(*app, T)) {
	if w.reading || !w.stale.Swap(false) {
		return
	}
	var value T
	me := a.me.ID
	w.reading = true
	a.tasks.add(&task{
		wanted: func() bool { return true },
		work:   func() (err error) { value, err = read(a, me); return err },
		done: func(err error) {
			if w.reading = false; err == nil && me == a.me.ID {
				use(a, value)
			}
		},
	})
}
