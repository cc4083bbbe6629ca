package admin

import (
	"context"
	"fmt"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/store"
)

const checkPage = 200

// Check looks for damage in the database's file, sets every bankroll against its ledger and
// replays every match. It only reads, so servers may run meanwhile. It returns how much it checked.
func Check(ctx context.Context, a *arcade.Arcade, progress store.Progress, fault func(string)) (checked store.Census, err error) {
	damage, err := a.Store.Damage()
	if err != nil {
		return checked, err
	}
	for _, line := range damage {
		fault("the file: " + line)
	}
	total, err := a.Store.Census()
	if err != nil {
		return checked, err
	}
	balancesAfter := func(b store.Balance) ([]store.Balance, error) { return a.Store.BalancesAfter(b.Account, checkPage) }
	if err := walk(ctx, balancesAfter, func(b store.Balance) {
		if b.Bankroll != b.Ledger {
			fault(fmt.Sprintf("%s (%s): the bankroll is %s, but its ledger adds up to %s", b.Name, formatID(b.Account), say.Won(b.Bankroll), say.Won(b.Ledger)))
		}
		if b.Stars != b.GoalStars {
			fault(fmt.Sprintf("%s (%s): the total of stars is %d, but its goals add up to %d", b.Name, formatID(b.Account), b.Stars, b.GoalStars))
		}
		checked.Accounts++
		progress("accounts", checked.Accounts, total.Accounts)
	}); err != nil {
		return checked, err
	}
	matchesAfter := func(id string) ([]string, error) { return a.Store.MatchesAfter(id, checkPage) }
	err = walk(ctx, matchesAfter, func(id string) {
		// A match that is removed between the reading of its row and of its log is gone at the second look.
		if a.Host.Verify(id) != nil {
			if err := a.Host.Verify(id); err != nil {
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
