package store

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
)

// logRestarts reads from the log's header how often it has been started over.
func logRestarts(file string) string {
	log := must(os.Open(file + "-wal"))
	defer log.Close()
	sequence := make([]byte, 4)
	must(log.ReadAt(sequence, 12))
	return string(sequence)
}

func TestTheLogStartsOverWhileWritesGoOn(t *testing.T) {
	t.Parallel()
	f := newFixture(t, sqliteConfig(t))
	f.sql(`PRAGMA wal_autocheckpoint = 0`)
	before, long := logRestarts(f.config.File), strings.Repeat("x", shortLog<<12)
	f.sql(`INSERT INTO facts VALUES ('long', $1)`, long)
	written := 0
	for deadline := time.Now().Add(time.Minute); logRestarts(f.config.File) == before; {
		if time.Now().After(deadline) {
			t.Fatal("the log never started over")
		}
		batch := written
		written += together(t, 4, nil, func(i int) error {
			return f.write(func(t *Tx) error { return run(t, `INSERT INTO facts VALUES ($1, 'short')`, fmt.Sprint(batch+i)) })
		})
	}
	other := f.another()
	want(t, "short rows", must(readColumn[int](other.Store, `SELECT COUNT(*) FROM facts WHERE value = 'short'`)), []int{written})
	want(t, "the long row is whole", must(other.Property("long")) == long, true)
	want(t, "damage", len(must(read(other.Store, damage))), 0)
}

func TestTheLogIsCopiedWhileTheWriterIsBusy(t *testing.T) {
	t.Parallel()
	f := newFixture(t, sqliteConfig(t))
	const size = shortLog << 11 // too little for a checkpoint to fall due
	f.sql(`INSERT INTO facts VALUES ('long', $1)`, strings.Repeat("x", size))
	copied := func() bool { return must(os.Stat(f.config.File)).Size() > size }
	want(t, "copied before", copied(), false)
	check(f.write(func(*Tx) error {
		<-f.engine.(*sqliteEngine).startCheckpoint()
		return nil
	}))
	want(t, "copied", copied(), true)
}
