package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"time"
)

// querier runs SQL, with $1-style parameters, on either engine.
type querier interface {
	exec(query string, args ...any) (sql.Result, error)
	query(query string, args ...any) (*sql.Rows, error)
}

// run executes a statement whose count of rows does not matter.
func run(q querier, query string, args ...any) error {
	_, err := q.exec(query, args...)
	return err
}

// changed executes a statement and reports whether it touched a row.
func changed(q querier, query string, args ...any) (bool, error) {
	result, err := q.exec(query, args...)
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}

// require executes a statement that must touch a row, and returns otherwise if it touches none.
func require(q querier, otherwise error, query string, args ...any) error {
	ok, err := changed(q, query, args...)
	if err == nil && !ok {
		return otherwise
	}
	return err
}

// list returns every row of a query. fields names where a row's columns go.
func list[T any](q querier, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := q.query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	var row, zero T
	into := fields(&row)
	for rows.Next() {
		row = zero
		if err := rows.Scan(into...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

// one returns the first row of a query, or ErrNotFound.
func one[T any](q querier, fields func(*T) []any, query string, args ...any) (T, error) {
	return first(list(q, fields, query, args...))
}

func first[T any](all []T, err error) (row T, _ error) {
	if err != nil {
		return row, err
	}
	if len(all) == 0 {
		return row, ErrNotFound
	}
	return all[0], nil
}

func column[T any](q querier, query string, args ...any) ([]T, error) {
	return list(q, func(v *T) []any { return []any{v} }, query, args...)
}

func value[T any](q querier, query string, args ...any) (T, error) {
	return first(column[T](q, query, args...))
}

// readList is list in a read of its own.
func readList[T any](s *Store, fields func(*T) []any, query string, args ...any) ([]T, error) {
	return read(s, func(q querier) ([]T, error) { return list(q, fields, query, args...) })
}

// readColumn is column in a read of its own.
func readColumn[T any](s *Store, query string, args ...any) ([]T, error) {
	return read(s, func(q querier) ([]T, error) { return column[T](q, query, args...) })
}

// orNull stores a zero value as NULL.
func orNull[T comparable](v T) any {
	var zero T
	if v == zero {
		return nil
	}
	return v
}

// asJSON keeps a Go value in a text column.
type asJSON struct{ v any }

func (j asJSON) Value() (driver.Value, error) {
	data, err := json.Marshal(j.v)
	return string(data), err
}

func (j asJSON) Scan(src any) error {
	text, ok := src.(string)
	if !ok {
		return fmt.Errorf("a JSON column holds %T", src)
	}
	if text == "null" {
		return nil // most such columns hold this, and rows are scanned into zero values
	}
	return json.Unmarshal([]byte(text), j.v)
}

// asTime reads a column of Unix milliseconds.
type asTime struct{ t *time.Time }

func (a asTime) Scan(src any) error {
	millis, ok := src.(int64)
	if !ok {
		return fmt.Errorf("a time column holds %T", src)
	}
	*a.t = time.UnixMilli(millis).UTC()
	return nil
}

// asDuration reads a column of milliseconds.
type asDuration struct{ d *time.Duration }

func (a asDuration) Scan(src any) error {
	millis, ok := src.(int64)
	if !ok {
		return fmt.Errorf("a duration column holds %T", src)
	}
	*a.d = time.Duration(millis) * time.Millisecond
	return nil
}

// asBytes reads a column into an array of exactly its size.
type asBytes []byte

func (a asBytes) Scan(src any) error {
	data, ok := src.([]byte)
	if !ok || len(data) != len(a) {
		return fmt.Errorf("a column does not hold %d bytes", len(a))
	}
	copy(a, data)
	return nil
}
