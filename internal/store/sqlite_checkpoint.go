package store

import (
	"errors"
	"fmt"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// A checkpoint copies the write-ahead log into the database file and syncs that. Left to SQLite, it is
// part of some commit, and holds up every write for as long as twenty commits. So most of it is done in the background.

const (
	// Each checkpoint slows the disk for a moment, so a busy server lets the log grow longer. A page is 4 KiB.
	shortLog, longLog = 1000, 6000
	checkpointGap     = 2 * time.Second // at least, unless the log is long
	// copyPasses is several because SQLite syncs the file only after a pass that no commit has overtaken.
	copyPasses = 4
)

// checkpointDue reports false after an error, since SQLite's own checkpoint still bounds the log.
func (e *sqliteEngine) checkpointDue() bool {
	type wal struct{ busy, pages, copied int }
	l, _ := one(e.writer, func(l *wal) []any { return []any{&l.busy, &l.pages, &l.copied} }, `PRAGMA wal_checkpoint(NOOP)`)
	return l.copied < l.pages && (l.pages >= longLog || l.pages >= shortLog && time.Since(e.checkpointedAt) >= checkpointGap)
}

// startCheckpoint copies the log while writes go on, and then closes the channel.
func (e *sqliteEngine) startCheckpoint() <-chan struct{} {
	copied := make(chan struct{})
	go func() {
		defer close(copied)
		for range copyPasses {
			_ = checkpoint(e.readers) // finishCheckpoint reports a failure that lasts
		}
	}()
	return copied
}

// finishCheckpoint copies the last few pages between two commits, so that the next can start the log over.
func (e *sqliteEngine) finishCheckpoint() {
	err := checkpoint(e.writer)
	if err != nil && !e.checkpointFailed {
		e.log.Error("the database's log could not be copied into its file, and will grow until it can", "error", err)
	}
	e.checkpointedAt, e.checkpointFailed = time.Now(), err != nil
}

// checkpoint ends the process if the disk fails a sync. The pages of earlier passes may then be lost, yet SQLite
// counts them as copied and would go on to overwrite them in the log. The next start copies the whole log again.
func checkpoint(q querier) error {
	err := run(q, `PRAGMA wal_checkpoint(PASSIVE)`)
	if failure, ok := errors.AsType[*sqlite.Error](err); ok && failure.Code() == sqlite3.SQLITE_IOERR_FSYNC {
		panic(fmt.Errorf("the disk failed to sync the database, so the server stops to keep its data whole: %w", err))
	}
	return err
}
