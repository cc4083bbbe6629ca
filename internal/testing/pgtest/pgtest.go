// Package pgtest gives tests PostgreSQL databases. Sourcing .ci/postgres sets the two
// variables that it needs; without them, a test that asks for a database is skipped.
package pgtest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// URL makes an empty database on the server that TEST_POSTGRES_URL names, and drops it after the test.
func URL(t testing.TB) string {
	t.Helper()
	server := variable(t, "TEST_POSTGRES_URL")
	address, err := url.Parse(server)
	if err != nil {
		t.Fatal("TEST_POSTGRES_URL is not a URL")
	}
	name := "arcade_test_" + strings.ToLower(rand.Text())
	Exec(t, server, `CREATE DATABASE `+name)
	t.Cleanup(func() { Exec(t, server, `DROP DATABASE `+name+` WITH (FORCE)`) })
	address.Path = "/" + name
	return address.String()
}

// Exec runs SQL in a database.
func Exec(t testing.TB, url, sql string) {
	t.Helper()
	ctx := context.Background() // the test's own has ended by the time of its cleanup
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, sql); err != nil {
		t.Fatal(err)
	}
}

func variable(t testing.TB, name string) string {
	t.Helper()
	value := os.Getenv(name)
	if value == "" {
		t.Skipf("needs PostgreSQL, and %s is not set: run `. .ci/postgres` first", name)
	}
	return value
}
