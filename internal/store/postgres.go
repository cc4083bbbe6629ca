package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

const (
	postgresConnections = 16
	postgresTimeout     = 10 * time.Second
	postgresTries       = 4
	deadlockDetected    = "40P01"
	uniqueViolation     = "23505"
	noSuchDatabase      = "3D000"
	wrongLogin          = "28" // a class of codes
)

// postgresEngine gives each write its own transaction; PostgreSQL shares their syncs by itself.
type postgresEngine struct {
	db *sql.DB
	*notifier
}

// ErrUnreachable marks a failure to open PostgreSQL that may pass, unlike a wrong password or a wrong name.
var ErrUnreachable = errors.New("it does not answer")

// sessionSetup is SQL rather than startup parameters, most of which PgBouncer refuses. Our locking counts on each
// statement seeing the latest commits, and a server that vanishes in mid-transaction must not keep its rows locked.
var sessionSetup = fmt.Sprintf(`SET default_transaction_isolation = 'read committed';
	SET idle_in_transaction_session_timeout = %d`, postgresTimeout.Milliseconds())

func parsePostgresURL(url string) (*pgx.ConnConfig, error) {
	const form = "the database URL must look like postgres://USER:PASSWORD@HOST:PORT/NAME"
	if !strings.HasPrefix(url, "postgres://") && !strings.HasPrefix(url, "postgresql://") {
		return nil, errors.New(form)
	}
	config, err := pgx.ParseConfig(url)
	if err == nil && strings.Contains(config.Database, "@") {
		// A slash has cut the password short, and its rest would be shown as the database's name.
		return nil, errors.New("the database URL has an @ after its first slash: in a password, write / as %2F")
	}
	if err == nil {
		return config, nil
	}
	// The parser repeats the URL before its reason, and may quote any part of one that it could not take apart.
	if failure, ok := errors.AsType[*pgconn.ParseConfigError](err); ok {
		failure.ConnString = ""
		if reason := strings.TrimPrefix(failure.Error(), "cannot parse ``: "); !strings.HasPrefix(reason, "failed to parse as") {
			return nil, errors.New("the database URL cannot be used: " + reason)
		}
	}
	return nil, errors.New(form + ", with any @ / ? # or % in the password percent-encoded")
}

func connectPostgres(url string) (*sql.DB, *pgx.ConnConfig, error) {
	config, err := parsePostgresURL(url)
	if err != nil {
		return nil, nil, err
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = postgresTimeout / 2
	}
	config.AfterConnect = func(ctx context.Context, conn *pgconn.PgConn) error { return conn.Exec(ctx, sessionSetup).Close() }
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	ctx, cancel := context.WithTimeout(context.Background(), max(postgresTimeout, 2*config.ConnectTimeout))
	defer cancel()
	if err := db.PingContext(ctx); err != nil {
		_ = db.Close()
		if code := postgresCode(err); !strings.HasPrefix(code, wrongLogin) && code != noSuchDatabase {
			err = fmt.Errorf("%w: %w", ErrUnreachable, err)
		}
		return nil, nil, cannotOpen(config, err)
	}
	return db, config, nil
}

func cannotOpen(config *pgx.ConnConfig, err error) error {
	return fmt.Errorf("cannot open the database %s on %s:%d: %w", config.Database, config.Host, config.Port, err)
}

func openPostgres(cfg Config) (*postgresEngine, error) {
	db, config, err := connectPostgres(cfg.URL)
	if err != nil {
		return nil, err
	}
	oneAtATime, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err == nil {
		err = migrate(db, goose.DialectPostgres, cfg.Existing, goose.WithSessionLocker(oneAtATime))
	}
	if err != nil {
		_ = db.Close()
		return nil, cannotOpen(config, err)
	}
	return &postgresEngine{db, newNotifier(db, config, cfg.Log)}, nil
}

type postgresQuerier struct {
	ctx context.Context
	on  interface {
		ExecContext(context.Context, string, ...any) (sql.Result, error)
		QueryContext(context.Context, string, ...any) (*sql.Rows, error)
	}
}

func (q postgresQuerier) exec(query string, args ...any) (sql.Result, error) {
	return q.on.ExecContext(q.ctx, query, storable(args)...)
}

func (q postgresQuerier) query(query string, args ...any) (*sql.Rows, error) {
	return q.on.QueryContext(q.ctx, query, storable(args)...)
}

// storable replaces the bytes that PostgreSQL refuses in text, so that looking up
// something mistyped finds nothing, as in SQLite, instead of failing.
func storable(args []any) []any {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "\uFFFD")
		}
	}
	return args
}

func (e *postgresEngine) read(run func(querier) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), postgresTimeout)
	defer cancel()
	return run(postgresQuerier{ctx, e.db})
}

func (e *postgresEngine) write(run func(querier) error) error {
	for try := 1; ; try++ {
		err := e.transact(run)
		if postgresCode(err) != deadlockDetected || try == postgresTries {
			return err
		}
		time.Sleep(rand.N(20 * time.Millisecond))
	}
}

func (e *postgresEngine) transact(run func(querier) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), postgresTimeout)
	defer cancel()
	tx, err := e.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := guarded(run, postgresQuerier{ctx, tx}); err != nil {
		_ = tx.Rollback() // the first error is the one that matters
		return err
	}
	// An answer from PostgreSQL is final, but for the one with which it says that it is stopping.
	if err = tx.Commit(); err != nil && (postgresCode(err) == "" || strings.HasPrefix(postgresCode(err), "57")) {
		return errors.Join(ErrUncertain, err)
	}
	return err
}

func (e *postgresEngine) close() error {
	e.stop()
	return e.db.Close()
}

func postgresCode(err error) string {
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		return failure.Code
	}
	return ""
}

// isDuplicate reports whether a statement broke a unique constraint, on either engine.
func isDuplicate(err error) bool {
	return postgresCode(err) == uniqueViolation || err != nil && strings.Contains(err.Error(), "UNIQUE constraint failed")
}
