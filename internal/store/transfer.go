package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// lastingTables are all that outlive a server, each after those it refers to.
var lastingTables = []string{
	"accounts", "account_keys", "ledger", "matches", "seats", "moves", "scores",
	"level_marks", "packs", "dailies", "posts", "bans", "audit", "facts", "clock",
	"goals", "notices", "house_scores", "discarded_matches", "sanctions", "addresses", "reports", "invites", "speakers",
	"races", "racers", "race_tracks",
}

// Progress hears how far a stage of long work has come.
type Progress func(stage string, done, total int)

// Transfer copies a SQLite database that no server is using into this PostgreSQL one, which must
// hold no players. It commits only once the counts and the ledgers agree. The host key may be nil.
func (s *Store) Transfer(ctx context.Context, file string, hostKey []byte, progress Progress) error {
	target, ok := s.engine.(*postgresEngine)
	if !ok {
		return errors.New("only a PostgreSQL database can take a transfer")
	}
	conn, err := pgx.ConnectConfig(ctx, target.config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	return withFile(file, func(db *sql.DB, source querier) error {
		if err := migrate(db, sqliteDialect, true); err != nil {
			return fmt.Errorf("cannot read %s: %w", file, err)
		}
		// One reading, even if an admin writes meanwhile.
		if err := run(source, `BEGIN`); err != nil {
			return err
		}
		return pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
			return transfer{ctx, source, tx, progress}.all(hostKey, s.now())
		})
	})
}

type transfer struct {
	ctx      context.Context
	source   querier
	target   pgx.Tx
	progress Progress
}

func (t transfer) all(hostKey []byte, now time.Time) error {
	if err := t.clearTarget(now); err != nil {
		return err
	}
	for _, table := range lastingTables {
		if err := t.copyTable(table); err != nil {
			return fmt.Errorf("copying %s: %w", table, err)
		}
	}
	if err := t.carryCounters(); err != nil {
		return err
	}
	if hostKey != nil {
		if _, err := t.target.Exec(t.ctx, setProperty, HostKey, string(hostKey)); err != nil {
			return err
		}
	}
	// Without statistics the first queries would be planned for empty tables.
	if _, err := t.target.Exec(t.ctx, `ANALYZE `+strings.Join(lastingTables, ", ")); err != nil {
		return err
	}
	return t.verifyMoney()
}

// clearTarget removes what a server leaves by merely starting, and refuses anything more.
func (t transfer) clearTarget(now time.Time) error {
	if _, err := t.target.Exec(t.ctx, `SET LOCAL idle_in_transaction_session_timeout = 0; LOCK servers, `+strings.Join(lastingTables, ", ")); err != nil {
		return err
	}
	var used, served bool
	err := t.target.QueryRow(t.ctx, `SELECT EXISTS (SELECT 1 FROM accounts) OR EXISTS (SELECT 1 FROM matches) OR EXISTS (SELECT 1 FROM audit),
		EXISTS (SELECT 1 FROM servers WHERE seen_at > $1)`, now.Add(-serverGone).UnixMilli()).Scan(&used, &served)
	switch {
	case err != nil:
		return err
	case used:
		return errors.New("the PostgreSQL database already holds an arcade: name an empty one")
	case served:
		return errors.New("a server is running on the PostgreSQL database: stop it first")
	}
	_, err = t.target.Exec(t.ctx, `DELETE FROM facts; DELETE FROM dailies; DELETE FROM clock`)
	return err
}

func (t transfer) copyTable(table string) error {
	total, err := value[int](t.source, `SELECT COUNT(*) FROM `+table)
	if err != nil {
		return err
	}
	rows, err := t.source.query(`SELECT * FROM ` + table)
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if err != nil {
		return err
	}
	names, row, into := make([]string, len(columns)), make([]any, len(columns)), make([]any, len(columns))
	for i, c := range columns {
		names[i], into[i] = c.Name(), &row[i]
	}
	copied := 0
	next := func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		t.progress(table, copied, total)
		copied++
		err := rows.Scan(into...)
		for i, c := range columns {
			if n, ok := row[i].(int64); ok && c.DatabaseTypeName() == "BOOLEAN" {
				row[i] = n != 0
			}
		}
		return row, err
	}
	if _, err := t.target.CopyFrom(t.ctx, pgx.Identifier{table}, names, pgx.CopyFromFunc(next)); err != nil {
		return err
	}
	if err := t.target.QueryRow(t.ctx, `SELECT COUNT(*) FROM `+table).Scan(&copied); err != nil {
		return err
	}
	if copied != total {
		return fmt.Errorf("%d of its %d rows arrived", copied, total)
	}
	t.progress(table, copied, total)
	return nil
}

// carryCounters goes by the last ID given out, not the highest in use, so that none is given twice.
func (t transfer) carryCounters() error {
	for _, table := range lastingTables {
		last, err := value[int64](t.source, `SELECT seq FROM sqlite_sequence WHERE name = $1`, table)
		if err == nil {
			_, err = t.target.Exec(t.ctx, `SELECT setval(pg_get_serial_sequence($1, 'id'), $2)`, table, max(last, 1))
		}
		if err != nil && !errors.Is(err, ErrNotFound) {
			return err
		}
	}
	return nil
}

func (t transfer) verifyMoney() error {
	const allMoney = `SELECT CAST(COALESCE(SUM(bankroll), 0) AS BIGINT) FROM accounts`
	sent, err := value[int64](t.source, allMoney)
	if err != nil {
		return err
	}
	var arrived, unbalanced int64
	err = t.target.QueryRow(t.ctx, `SELECT (`+allMoney+`), (SELECT COUNT(*) FROM accounts WHERE bankroll <> `+ledgerSum+`)`).Scan(&arrived, &unbalanced)
	switch {
	case err != nil:
		return err
	case unbalanced > 0:
		return fmt.Errorf("%d of the bankrolls differ from their ledgers: `arcade check` names them", unbalanced)
	case arrived != sent:
		return fmt.Errorf("the bankrolls add up to %d, but %d arrived", sent, arrived)
	}
	return nil
}
