package store

import (
	"context"
	"database/sql"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/testing/pgtest"
)

// Deleting a long match needs temporary space, and a container may have no folder that the server can write to.
func TestSQLiteKeepsTemporaryDataInMemory(t *testing.T) {
	const memory = 2
	s := must(Open(sqliteConfig(t)))
	defer s.Close()
	want(t, "temp_store", must(written(s, func(tx *Tx) (int, error) { return value[int](tx, `PRAGMA temp_store`) })), memory)
}

func TestANewerSchemaIsRefused(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		f.sql(`INSERT INTO ` + versionTable + ` (version_id, is_applied) VALUES (999, TRUE)`)
		wantFailure(t, failure(Open(f.config)), "newer version")
	})
}

func TestServersStartingTogetherMigrateOnce(t *testing.T) {
	t.Parallel()
	config := Config{URL: pgtest.URL(t), Existing: true}
	wantFailure(t, failure(Open(config)), "holds no arcade")
	config.Existing = false
	want(t, "started", together(t, 4, nil, func(int) error {
		s, err := Open(config)
		if err != nil {
			return err
		}
		return s.Close()
	}), 4)
	want(t, "migrations", must(readColumn[int](newFixture(t, config).Store, `SELECT COUNT(*) FROM `+versionTable+` WHERE version_id = 1`)), []int{1})
}

// explainer asks for the plan of each statement before it runs, and notes those that read a whole table.
type explainer struct {
	engine
	scans *[]string
}

type explained struct {
	querier
	explainer
}

func (e explainer) read(run func(querier) error) error { return e.write(run) }

func (e explainer) write(use func(querier) error) error {
	return e.engine.write(func(q querier) error {
		if _, ok := q.(postgresQuerier); ok {
			// On tables this small, PostgreSQL takes an index only when it is told to.
			check(run(q, `SET LOCAL enable_seqscan = off`))
		}
		return use(explained{q, e})
	})
}

func (e explained) exec(query string, args ...any) (sql.Result, error) {
	e.explain(query, args)
	return e.querier.exec(query, args...)
}

func (e explained) query(query string, args ...any) (*sql.Rows, error) {
	e.explain(query, args)
	return e.querier.query(query, args...)
}

var wholeTable = regexp.MustCompile(`Seq Scan|^SCAN (accounts|account_keys|ledger|matches|seats|moves|scores|level_marks|packs|posts|bans|presence|goals|notices|[amos])\b`)

func (e explained) explain(query string, args []any) {
	var plan []string
	if _, ok := e.querier.(postgresQuerier); ok {
		plan = must(column[string](e.querier, `EXPLAIN `+query, args...))
	} else {
		plan = must(list(e.querier, func(step *string) []any { return []any{new(int), new(int), new(int), step} }, `EXPLAIN QUERY PLAN `+query, args...))
	}
	if slices.ContainsFunc(plan, wholeTable.MatchString) {
		*e.scans = append(*e.scans, query+"\n"+strings.Join(plan, "\n"))
	}
}

func TestWhatPlayersWaitForUsesIndexes(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f *fixture) {
		var scans []string
		f.engine = explainer{f.engine, &scans}
		ann, bob := f.player("ann"), f.player("bob")
		must(f.AccountByKey("key of ann"))
		must(f.AccountByName("ann"))
		f.end(new(must(f.Advance(step(f.start("money", ann), 50_000)))))
		f.score(ann, "periods", 1)
		f.score(ann, "streak", 0)
		table := f.start("table", ann, 0)
		check(f.Join(table.ID, bob, false))
		f.end(new(must(f.TableByCode(table.Code))), games.Entry{Board: "rating"}, games.Entry{Seat: 1, Board: "rating"})
		must(f.Moves(table.ID, 0, 9))
		must(f.OpenMatches(ann))
		must(f.History(ann, 9))
		must(f.ListedTables(9))
		must(f.DueMatches(0))
		must(f.Elsewhere(table.ID))
		must(f.Playing(ann))
		must(f.Top(toyBoard("periods"), true, 9))
		must(f.OwnLine(toyBoard("periods"), true, ann))
		must(f.Lines(ann))
		must(f.Ledger(ann, 9))
		must(f.Packs(ann))
		must(f.Marked(ann, "toy", Solved))
		must(f.Goals(ann))
		must(f.Notices(ann))
		must(f.OwedStars(0, 9))
		f.endWith(f.start("daily", ann), reaching("three", 1))
		f.score(ann, "streak", 1)
		must(f.Holdings(ann))
		must(f.Posts(9, ChatPost))
		must(f.GuestsNamed("guest-1"))
		must(f.LiveMatches(9))
		must(f.Abandoned())
		check(f.Sweep(t.Context(), f.Now()))
		check(f.Rename(ann, Name{"anne", "anne"}))
		check(f.DeleteAccount(ann))
		want(t, "scans", strings.Join(scans, "\n\n"), "")

		must(readColumn[int](f.Store, `SELECT id FROM accounts WHERE name = 'bob'`))
		want(t, "a scan is noticed", len(scans) > 0, true)
	})
}

// dump reads every lasting row in a form that both engines share.
func (f *fixture) dump() (all []string) {
	check(f.engine.read(func(q querier) error {
		for _, table := range lastingTables {
			rows := must(q.query(`SELECT * FROM ` + table))
			row := make([]any, len(must(rows.Columns())))
			for i := range row {
				row[i] = new(sql.NullString)
			}
			for rows.Next() {
				check(rows.Scan(row...))
				text := table
				for _, cell := range row {
					text += fmt.Sprintf(" %v", *cell.(*sql.NullString))
				}
				all = append(all, strings.NewReplacer("{true ", "{1 ", "{false ", "{0 ").Replace(text))
			}
			check(rows.Err())
		}
		return nil
	}))
	slices.Sort(all)
	return all
}

func TestTransferCopiesEveryRowOrNone(t *testing.T) {
	t.Parallel()
	target, source := newFixture(t, Config{URL: pgtest.URL(t)}), newFixture(t, sqliteConfig(t))
	ann := source.player("민아")
	source.end(new(must(source.Advance(step(source.start("money", ann), 50_000)))), games.Entry{Board: "periods", Score: 3})
	source.endWith(source.start("solo", ann), reaching("three", 2))
	level := source.draft("level", ann)
	level.Setup.Items = []games.Item{{Data: "one"}}
	source.end(source.create(level))
	must(source.SavePack(ann, "toy", games.Pack{Name: "mine"}))
	check(source.Impose(Act{}, Sanction{Kind: Ban, Account: ann, Reason: "why"}))
	check(source.SetMessage(Act{}, "hello"))
	must(source.ProposeDaily("toy", Daily{Seed: games.NewSeed()}))
	deleted := source.player("gone")
	check(source.DeleteAccount(deleted))
	transfer := func(ctx context.Context) error {
		return target.Transfer(ctx, source.config.File, nil, func(string, int, int) {})
	}

	empty := target.dump()
	source.sql(`UPDATE accounts SET bankroll = bankroll + 1`)
	wantFailure(t, transfer(t.Context()), "differ from their ledgers")
	want(t, "after a failure", target.dump(), empty)
	source.sql(`UPDATE accounts SET bankroll = bankroll - 1`)

	check(transfer(t.Context()))
	want(t, "the copy", target.dump(), source.dump())
	want(t, "the next ID", target.player("new"), deleted+1)
	wantFailure(t, transfer(t.Context()), "already holds")

	tables := must(readColumn[string](source.Store, `SELECT name FROM sqlite_schema WHERE type = 'table'`))
	want(t, "tables that a transfer leaves", slices.DeleteFunc(tables, func(name string) bool { return slices.Contains(lastingTables, name) }),
		[]string{versionTable, "sqlite_sequence", "servers", "presence"})
}
