package store

import "fmt"

// Census counts what a check goes through.
type Census struct{ Accounts, Matches int }

// Census counts the accounts and the matches.
func (s *Store) Census() (Census, error) {
	return first(readList(s, func(c *Census) []any { return []any{&c.Accounts, &c.Matches} },
		`SELECT (SELECT COUNT(*) FROM accounts), (SELECT COUNT(*) FROM matches) - (SELECT COUNT(*) FROM discarded_matches)`))
}

// Balance sets a bankroll beside the sum of its ledger, and a total of stars beside the goals reached by hand.
type Balance struct {
	Account          AccountID
	Name             string
	Bankroll, Ledger int64
	Stars, GoalStars int
}

const ledgerSum = `(SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM ledger WHERE account_id = accounts.id)`

const goalsSum = `(SELECT CAST(COALESCE(SUM(goals.stars), 0) AS BIGINT) FROM goals WHERE account_id = accounts.id AND NOT bot)`

// BalancesAfter walks every account in order of ID, a page at a time. One statement
// reads all the figures, so play in the meantime cannot make them differ.
func (s *Store) BalancesAfter(id AccountID, limit int) ([]Balance, error) {
	return readList(s, func(b *Balance) []any {
		return []any{&b.Account, &b.Name, &b.Bankroll, &b.Ledger, &b.Stars, &b.GoalStars}
	},
		`SELECT id, name, bankroll, `+ledgerSum+`, stars, `+goalsSum+` FROM accounts WHERE id > $1 ORDER BY id LIMIT $2`, id, limit)
}

// Damage lists what SQLite finds wrong with its own file. PostgreSQL has its own tools for that.
func (s *Store) Damage() ([]string, error) {
	if _, ok := s.engine.(*sqliteEngine); !ok {
		return nil, nil
	}
	return read(s, damage)
}

func damage(q querier) ([]string, error) {
	faults, err := column[string](q, `SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'`)
	if err != nil {
		return nil, err
	}
	orphaned, err := column[string](q, `SELECT DISTINCT "table" FROM pragma_foreign_key_check`)
	for _, table := range orphaned {
		faults = append(faults, fmt.Sprintf("the table %s refers to rows that are gone", table))
	}
	return faults, err
}
