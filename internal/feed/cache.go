package feed

import (
	"maps"
	"slices"
	"sync"
	"time"

	"arcade.host/arcade/internal/store"
)

// A change is read at once, and its watchers are then woken one at a time, so that no player's key waits behind a crowd.
// One change reaches all watchers within wakeAllWithin. However many changes follow, watchers are woken no faster than one for each pause.
const (
	statePause = 5 * time.Millisecond
	boardPause = 20 * time.Millisecond // each one woken asks for their own rank

	wakeAllWithin = 800 * time.Millisecond
	wakeCredit    = 30 * time.Second // of pauses that a quiet cache may skip

	leastRest  = 100 * time.Millisecond
	restFactor = 50 // times as long as the reading took
	mostRest   = time.Second
)

// Cache is one reading of the database that all who look at it share. It is read again after
// a change, and only while someone looks.
type Cache[T any] struct {
	store *store.Store
	topic store.Topic
	load  func() (T, error)
	pause time.Duration // after waking each watcher

	loading sync.Mutex

	mu              sync.Mutex
	value           T
	version         int // 0 until the value has been read
	watchers        map[*func()]bool
	unsubscribe     func()
	dirty           bool
	rereading       bool
	unwoken, waking bool // the watchers are owed a wake-up; wakeWatchers is running

	paidUntil time.Time // when the pauses owed for the wake-ups so far are over; only wakeWatchers uses it
}

// Watch keeps the value fresh, and calls wake after it is read anew. Wake must not block.
func (s *Cache[T]) Watch(wake func()) (cancel func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.watchers) == 0 {
		s.watchers, s.version = map[*func()]bool{}, 0
		s.dirty = s.rereading // a reading under way may have missed what changed while nobody looked
		s.unsubscribe = s.store.Subscribe(s.topic, s.changed)
	}
	s.watchers[&wake] = true
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if delete(s.watchers, &wake); len(s.watchers) == 0 {
			s.unsubscribe()
		}
	}
}

// Get returns the latest value, which must not be changed, and a number that changes with it.
func (s *Cache[T]) Get() (value T, version int) {
	s.mu.Lock()
	value, version = s.value, s.version
	s.mu.Unlock()
	if version == 0 {
		return s.Refresh()
	}
	return value, version
}

// Refresh reads the value now, for someone who must see their own change. If that fails the old one stands for now.
func (s *Cache[T]) Refresh() (value T, version int) {
	s.read()
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.value, s.version
}

func (s *Cache[T]) read() (ok bool) {
	s.loading.Lock()
	defer s.loading.Unlock()
	value, err := s.load()
	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil {
		s.version = max(s.version, 1) // trying again is left to reread, not to each frame
		s.markDirty()
		return false
	}
	s.value = value
	s.version++
	return true
}

func (s *Cache[T]) changed() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.markDirty()
}

func (s *Cache[T]) markDirty() {
	if s.dirty = true; !s.rereading {
		s.rereading = true
		go s.reread()
	}
}

func (s *Cache[T]) reread() {
	for {
		s.mu.Lock()
		if !s.dirty || len(s.watchers) == 0 {
			s.rereading = false
			s.mu.Unlock()
			return
		}
		s.dirty = false
		s.mu.Unlock()

		began := time.Now()
		if !s.read() {
			time.Sleep(mostRest)
			continue
		}
		rested := time.Now().Add(min(max(leastRest, restFactor*time.Since(began)), mostRest))
		s.mu.Lock()
		if s.unwoken = true; !s.waking {
			s.waking = true
			go s.wakeWatchers()
		}
		s.mu.Unlock()
		time.Sleep(time.Until(rested))
	}
}

func (s *Cache[T]) wakeWatchers() {
	for {
		s.mu.Lock()
		if s.waking = s.unwoken; !s.waking {
			s.mu.Unlock()
			return
		}
		s.unwoken = false
		watchers := slices.Collect(maps.Keys(s.watchers))
		s.mu.Unlock()

		began := time.Now()
		for i, wake := range watchers {
			(*wake)()
			if s.paidUntil = s.paidUntil.Add(s.pause); s.paidUntil.Before(began.Add(-wakeCredit)) {
				s.paidUntil = began.Add(-wakeCredit)
			}
			soonest := began.Add(time.Duration(i+1) * min(s.pause, wakeAllWithin/time.Duration(len(watchers))))
			time.Sleep(max(time.Until(soonest), time.Until(s.paidUntil)))
		}
	}
}

func (s *Cache[T]) watched() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.watchers) > 0
}
