package datadir

import (
	"context"
	"fmt"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/store"
)

const checkPage = 200

// Check looks for damage in the database's file, sets every bankroll against its ledger and
// replays every match. It only reads, so servers may run meanwhile. It returns how much it checked.
func Check(ctx context.Context, s *store.Store, replay func(match string) error, progress store.Progress, fault func(string)) (checked store.Census, err error) {
	damage, err := s.Damage()
	if err != nil {
		return checked, err
	}
	for _, line := range damage {
		fault("the file: " + line)
	}
	total, err := s.Census()
	if err != nil {
		return checked, err
	}
	balancesAfter := func(b store.Balance) ([]store.Balance, error) { return s.BalancesAfter(b.Account, checkPage) }
	if err := walk(ctx, balancesAfter, func(b store.Balance) {
		who := account.Describe(b.Account, b.Name)
		if b.Bankroll != b.Ledger {
			fault(fmt.Sprintf("%s: the bankroll is %s, but its ledger adds up to %s", who, say.Won(b.Bankroll), say.Won(b.Ledger)))
		}
		if b.Stars != b.GoalStars {
			fault(fmt.Sprintf("%s: the total of stars is %d, but its goals add up to %d", who, b.Stars, b.GoalStars))
		}
		checked.Accounts++
		progress("accounts", checked.Accounts, total.Accounts)
	}); err != nil {
		return checked, err
	}
	matchesAfter := func(id string) ([]string, error) { return s.MatchesAfter(id, checkPage) }
	err = walk(ctx, matchesAfter, func(id string) {
		// A match that is removed between the reading of its row and of its log is gone at the second look.
		if replay(id) != nil {
			if err := replay(id); err != nil {
				fault(fmt.Sprintf("match %s: %v", id, err))
			}
		}
		checked.Matches++
		progress("matches", checked.Matches, total.Matches)
	})
	return checked, err
}

// walk visits the items of page after page, beginning after the zero item.
func walk[T any](ctx context.Context, pageAfter func(T) ([]T, error), visit func(T)) error {
	var last T
	for {
		page, err := pageAfter(last)
		if err != nil || len(page) == 0 {
			return err
		}
		for _, last = range page {
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			visit(last)
		}
	}
}
