package store

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
)

// sqliteAddress spells a file for the driver, whatever characters its path holds.
func sqliteAddress(file, options string) (string, error) {
	path, err := filepath.Abs(file)
	return (&url.URL{Scheme: "file", Path: path, RawQuery: options}).String(), err
}

// withFile works on a SQLite file as it is, whatever its schema's version. The file must exist.
func withFile(file string, use func(*sql.DB, querier) error) error {
	address, err := sqliteAddress(file, "mode=rw&_pragma=busy_timeout(5000)")
	if err != nil {
		return err
	}
	db, err := sql.Open("sqlite", address)
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1)
	q := &statements{on: db}
	return errors.Join(use(db, q), q.close(), db.Close())
}

// Snapshot copies a SQLite database, as it is at one moment, into an empty file, and puts the
// host key and the refreshed key lists in the copy. It holds up no writer.
func Snapshot(file, into string, hostKey []byte, refreshLists func(stored string) string) error {
	into, err := filepath.Abs(into) // a relative name could pass for a file: address
	if err != nil {
		return err
	}
	if err := withFile(file, func(_ *sql.DB, q querier) error { return run(q, `VACUUM INTO $1`, into) }); err != nil {
		return err
	}
	return withFile(into, func(_ *sql.DB, q querier) error {
		if err := run(q, setProperty, HostKey, string(hostKey)); err != nil {
			return err
		}
		lists, err := savedLists(q)
		if err == nil && lists != "" {
			err = run(q, setProperty, KeyLists, refreshLists(lists))
		}
		if err != nil {
			return err
		}
		return requireWhole(q)
	})
}

func savedLists(q querier) (string, error) {
	return value[string](q, `SELECT COALESCE(MAX(value), '') FROM facts WHERE name = $1`, KeyLists)
}

// Revive makes a snapshot a database again, and takes its host key out. It refuses a damaged or newer one.
func Revive(snapshot string) (hostKey []byte, lists string, err error) {
	err = withFile(snapshot, func(db *sql.DB, q querier) error {
		if _, err := knownVersion(db, sqliteDialect); err != nil {
			return err
		}
		if err := requireWhole(q); err != nil {
			return err
		}
		if lists, err = savedLists(q); err != nil {
			return err
		}
		hostKey, err = value[[]byte](q, `DELETE FROM facts WHERE name = $1 RETURNING value`, HostKey)
		return err
	})
	return hostKey, lists, err
}

func requireWhole(q querier) error {
	faults, err := damage(q)
	if err == nil && len(faults) > 0 {
		return fmt.Errorf("the database is damaged: %s", faults[0])
	}
	return err
}
