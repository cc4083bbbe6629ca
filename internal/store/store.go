// Package store keeps everything that lasts, in SQLite or PostgreSQL. Its SQL is written once
// for both. A method of Store is one transaction, and a service composes its own from the methods of Tx.
//
// Methods take no context: a write that has begun must not be dropped because its player hung
// up. Each engine bounds its own waits instead.
package store

import (
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"
)

// ErrNotFound is returned when the one thing asked for is not there.
var ErrNotFound = errors.New("not found")

// ErrUncertain marks the failure of a write that may have been committed all the same.
var ErrUncertain = errors.New("the commit gave no answer")

// Config says where the data is.
type Config struct {
	File string // the SQLite file
	URL  string // a postgres:// URL, which takes the place of File
	Log  *slog.Logger
	Now  func() time.Time // time.Now if nil

	Existing bool   // refuse a database whose schema would have to be made or upgraded
	Closed   func() // if set, is called when an open store has closed
}

// engine is what differs between the two databases.
type engine interface {
	read(func(querier) error) error
	// write commits what run did, or none of it. It may call run more than once.
	write(run func(querier) error) error
	// send hints to other processes that topics changed.
	send(topics []Topic)
	// listen passes on other processes' hints until close. Nil topics mean that anything may have changed.
	listen(heard func(topics []Topic))
	close() error
}

// Store is an open database. It is safe for concurrent use.
type Store struct {
	engine engine
	log    *slog.Logger
	now    func() time.Time
	closed func()

	bus       bus
	heartbeat heartbeat
	presence  presences
	purging   sync.Mutex
	purgeDue  atomic.Bool
	ranks     deepRanks

	timed   atomic.Pointer[func(time.Duration)]
	closing chan struct{}
	workers sync.WaitGroup
}

// Open opens the database and brings its schema up to date.
func Open(cfg Config) (*Store, error) {
	s := &Store{log: cfg.Log, now: cfg.Now, closed: cfg.Closed, closing: make(chan struct{})}
	if s.now == nil {
		s.now = time.Now
	}
	s.presence.changed = make(chan struct{}, 1)
	var err error
	if cfg.URL != "" {
		s.engine, err = openPostgres(cfg)
	} else {
		s.engine, err = openSQLite(cfg)
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// Serve makes this process one of the arcade's servers until Close: it keeps arcade time
// running, records who is present, and hears of what other processes change.
func (s *Store) Serve() error {
	if err := s.startHeartbeat(); err != nil {
		return err
	}
	s.engine.listen(s.bus.deliver)
	s.workers.Go(s.runHeartbeat)
	s.workers.Go(s.runPresence)
	return nil
}

// Close signs this server off and closes the database.
func (s *Store) Close() error {
	if s.closed != nil {
		defer s.closed()
	}
	close(s.closing)
	s.workers.Wait()
	s.purging.Lock() // a purge stops at its next pause
	defer s.purging.Unlock()
	return errors.Join(s.stopHeartbeat(), s.engine.close())
}

// Now is the wall clock that the store was given.
func (s *Store) Now() time.Time { return s.now() }

// Writable asks whether the database would take a write, with one that changes nothing.
func (s *Store) Writable() error {
	return s.engine.write(func(q querier) error { return run(q, `UPDATE clock SET lease = lease WHERE id = 0`) })
}

// TimeCommits reports from now on how long each write took to be durable, its wait included.
func (s *Store) TimeCommits(took func(time.Duration)) { s.timed.Store(&took) }

// Tx is one write under way.
type Tx struct {
	querier
	now             time.Time
	topics          []Topic
	forOtherServers []Topic
}

// announce names what the write changes. Subscribers hear of it after the commit.
func (t *Tx) announce(topics ...Topic) { t.topics = append(t.topics, topics...) }

// announceToOtherServers is announce for what this process knows already.
func (t *Tx) announceToOtherServers(topic Topic) {
	t.forOtherServers = append(t.forOtherServers, topic)
}

// Now is the moment of the write.
func (t *Tx) Now() time.Time { return t.now }

func (t *Tx) millis() int64 { return t.now.UnixMilli() }

// Write commits all that run did, or none of it. It may call run more than once.
func (s *Store) Write(run func(*Tx) error) error { return s.write(run) }

func (s *Store) write(run func(*Tx) error) error {
	var t *Tx
	began := time.Now()
	var ran bool
	err := s.engine.write(func(q querier) error {
		t = &Tx{querier: q, now: s.now()}
		err := run(t)
		ran = err == nil
		return err
	})
	// A commit that seems to fail may have only lost its answer, so it is announced either way.
	if ran {
		s.engine.send(append(t.forOtherServers, t.topics...))
		if len(t.topics) > 0 {
			s.bus.deliver(t.topics)
		}
	}
	if err != nil {
		return err
	}
	if timed := s.timed.Load(); timed != nil {
		(*timed)(time.Since(began))
	}
	return nil
}

// written is write for a transaction that has an answer.
func written[T any](s *Store, run func(*Tx) (T, error)) (answer T, err error) {
	err = s.write(func(t *Tx) (err error) {
		answer, err = run(t)
		return err
	})
	return answer, err
}

func read[T any](s *Store, run func(querier) (T, error)) (answer T, err error) {
	err = s.engine.read(func(q querier) (err error) {
		answer, err = run(q)
		return err
	})
	return answer, err
}
