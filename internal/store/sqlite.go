package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

const (
	// The pragmas are in the address so that every connection of the pool gets them. A large deletion
	// needs temporary space, which is in memory because a container may have no folder for it.
	// SQLite's automatic checkpoint waits for twice longLog, so it runs only if the background ones fall behind.
	sqliteOptions = "_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
		"&_pragma=foreign_keys(1)&_pragma=temp_store(MEMORY)&_txlock=immediate" +
		"&_pragma=wal_autocheckpoint(12000)&_pragma=journal_size_limit(33554432)"
	sqliteDialect = goose.DialectSQLite3
	sqliteReaders = 4
	largestBatch  = 256
	// outsideCheck is how soon a server notices a write by another process, such as `arcade admin`.
	outsideCheck = 250 * time.Millisecond
)

var errClosed = errors.New("the database is closed")

// sqliteEngine has one writer, which commits all the writes that are waiting with one sync.
type sqliteEngine struct {
	db      *sql.DB
	readers *statements
	conn    *sql.Conn
	writer  *statements

	// Only the writer uses these.
	log              *slog.Logger
	checkpointedAt   time.Time
	checkpointFailed bool

	jobs    chan job
	heard   atomic.Pointer[func([]Topic)]
	closing chan struct{}
	closed  chan struct{}
}

type job struct {
	run  func(querier) error
	done chan error
}

func openSQLite(cfg Config) (_ *sqliteEngine, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("cannot open the database %s: %w", cfg.File, err)
		}
	}()
	address, err := sqliteAddress(cfg.File, sqliteOptions)
	if err != nil {
		return nil, err
	}
	if err := createPrivately(cfg.File); err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", address)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(sqliteReaders + 1)
	db.SetMaxIdleConns(sqliteReaders + 1)
	if err := migrate(db, sqliteDialect, cfg.Existing); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	conn, err := db.Conn(context.Background())
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	e := &sqliteEngine{
		db: db, readers: &statements{on: db}, conn: conn, writer: &statements{on: conn}, log: cfg.Log,
		jobs: make(chan job), closing: make(chan struct{}), closed: make(chan struct{}),
	}
	go e.serveWrites()
	return e, nil
}

// createPrivately makes a new file its owner's alone, since it will hold running matches' seeds.
// It never opens one that exists: closing it would drop this process's locks on it.
func createPrivately(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, os.ErrExist) {
		return nil
	}
	if err != nil {
		return errors.Unwrap(err)
	}
	return file.Close()
}

func (e *sqliteEngine) read(run func(querier) error) error { return run(e.readers) }

func (e *sqliteEngine) write(run func(querier) error) error {
	j := job{run, make(chan error, 1)}
	select {
	case e.jobs <- j:
		return <-j.done
	case <-e.closing:
		return errClosed
	}
}

func (e *sqliteEngine) serveWrites() {
	defer close(e.closed)
	ticker := time.NewTicker(outsideCheck)
	defer ticker.Stop()
	version, _ := value[int64](e.writer, `PRAGMA data_version`)
	var copied <-chan struct{} // nil unless a checkpoint is under way
	for {
		select {
		case j := <-e.jobs:
			e.commit(e.gather(j))
			runtime.Gosched() // or on a busy server, those just answered would wait on this thread through the next sync
		case <-ticker.C:
			// This number changes only with other connections' commits.
			latest, err := value[int64](e.writer, `PRAGMA data_version`)
			if heard := e.heard.Load(); err == nil && latest != version && heard != nil {
				version = latest
				(*heard)(nil)
			}
			if copied == nil && e.checkpointDue() {
				copied = e.startCheckpoint()
			}
		case <-copied:
			e.finishCheckpoint()
			copied = nil
		case <-e.closing:
			if copied != nil {
				<-copied
			}
			return
		}
	}
}

func (e *sqliteEngine) gather(first job) []job {
	batch := []job{first}
	for len(batch) < largestBatch {
		select {
		case j := <-e.jobs:
			batch = append(batch, j)
		default:
			return batch
		}
	}
	return batch
}

// commit runs the jobs in one transaction. Savepoints, which keep one refusal from
// undoing the others, cost as much as a small write, so they wait until one is needed.
func (e *sqliteEngine) commit(batch []job) {
	outcomes := make([]error, len(batch))
	var refused bool
	err := e.transaction(func() error {
		for _, j := range batch {
			if err := guarded(j.run, e.writer); err != nil {
				refused = true
				return err
			}
		}
		return nil
	})
	if refused && len(batch) > 1 {
		err = e.transaction(func() error { return e.runApart(batch, outcomes) })
	}
	for i, j := range batch {
		j.done <- cmp.Or(err, outcomes[i])
	}
}

func (e *sqliteEngine) transaction(work func() error) error {
	err := run(e.writer, `BEGIN IMMEDIATE`)
	if err == nil {
		err = work()
	}
	if err == nil {
		err = run(e.writer, `COMMIT`)
	}
	if err != nil {
		_ = run(e.writer, `ROLLBACK`) // there may be nothing left to roll back
	}
	return err
}

// runApart gives each job a savepoint. An error is the whole transaction's.
func (e *sqliteEngine) runApart(batch []job, outcomes []error) error {
	for i, j := range batch {
		if err := run(e.writer, `SAVEPOINT job`); err != nil {
			return err
		}
		// Rolling back fails if SQLite gave up the whole transaction, as it may on a full disk.
		if outcomes[i] = guarded(j.run, e.writer); outcomes[i] != nil && run(e.writer, `ROLLBACK TO job`) != nil {
			return outcomes[i]
		}
		if err := run(e.writer, `RELEASE job`); err != nil {
			return err
		}
	}
	return nil
}

// guarded keeps one write's panic from ending the writer, and the server with it.
func guarded(run func(querier) error, q querier) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic in a write: %v\n%s", p, debug.Stack())
		}
	}()
	return run(q)
}

func (e *sqliteEngine) send([]Topic) {} // a listener sees the commit itself

func (e *sqliteEngine) listen(heard func([]Topic)) { e.heard.Store(&heard) }

func (e *sqliteEngine) close() error {
	close(e.closing)
	<-e.closed
	return errors.Join(e.writer.close(), e.readers.close(), e.conn.Close(), e.db.Close())
}

// statements prepares each query once. Parsing is most of what a small query costs in SQLite.
type statements struct {
	on interface {
		PrepareContext(context.Context, string) (*sql.Stmt, error)
	}
	prepared sync.Map // query → *sql.Stmt
}

func (s *statements) prepare(query string) (*sql.Stmt, error) {
	if known, ok := s.prepared.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	stmt, err := s.on.PrepareContext(context.Background(), query)
	if err != nil {
		return nil, err
	}
	if known, raced := s.prepared.LoadOrStore(query, stmt); raced {
		return known.(*sql.Stmt), stmt.Close()
	}
	return stmt, nil
}

func (s *statements) exec(query string, args ...any) (sql.Result, error) {
	stmt, err := s.prepare(query)
	if err != nil {
		return nil, err
	}
	return stmt.Exec(args...)
}

func (s *statements) query(query string, args ...any) (*sql.Rows, error) {
	stmt, err := s.prepare(query)
	if err != nil {
		return nil, err
	}
	return stmt.Query(args...)
}

func (s *statements) close() (err error) {
	for _, stmt := range s.prepared.Range {
		err = errors.Join(err, stmt.(*sql.Stmt).Close())
	}
	return err
}
