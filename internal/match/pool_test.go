package match

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"arcade.host/arcade/internal/budget"
	"arcade.host/arcade/internal/store"
)

func payerAt(b *budget.Budgets, host byte, account store.AccountID) budget.Payer {
	return b.Payer(netip.AddrFrom4([4]byte{192, 0, 2, host}), account)
}

// thinkFor works for so long, or until it is stopped.
func thinkFor(d time.Duration) func(context.Context) error {
	return func(ctx context.Context) error {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
		return nil
	}
}

func TestPoolServesWhoeverHasThoughtLeastAndWithinTheLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, b, began := newPool(t.Context(), 1), budget.New(true), time.Now()
		var order []string
		ask := func(ctx context.Context, name string, payer budget.Payer) {
			go func() {
				_ = p.run(ctx, payer, time.Second, func(ctx context.Context) error { // the order tells all
					order = append(order, name)
					return thinkFor(time.Hour)(ctx)
				})
			}()
			synctest.Wait()
		}
		withdrawn, withdraw := context.WithCancel(t.Context())
		for account := range store.AccountID(4) {
			ask(t.Context(), "greedy", payerAt(b, 1, 1+account))
		}
		ask(withdrawn, "gone", payerAt(b, 2, 8))
		ask(t.Context(), "modest", payerAt(b, 3, 9))
		withdraw()

		for p.busy() > 0 {
			time.Sleep(time.Second)
			synctest.Wait()
		}
		if want := []string{"greedy", "modest", "greedy", "greedy", "greedy"}; !slices.Equal(order, want) {
			t.Errorf("served %v, want %v", order, want)
		}
		if took := time.Since(began); took != 5*time.Second {
			t.Errorf("five thoughts of one second, one at a time, took %v", took)
		}
	})
}

func TestAnEasyQuestionDoesNotWaitBehindHardOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, b := newPool(t.Context(), 1), budget.New(true)
		var hard sync.WaitGroup
		for account := range store.AccountID(16) {
			hard.Go(func() { _ = p.runQuickFirst(t.Context(), payerAt(b, 1, 1+account), thinkFor(time.Hour)) })
		}
		time.Sleep(3 * time.Second)
		hard.Go(func() { _ = p.runQuickFirst(t.Context(), payerAt(b, 1, 50), thinkFor(time.Hour)) }) // it takes the quick lane
		synctest.Wait()
		began := time.Now()
		if err := p.runQuickFirst(t.Context(), payerAt(b, 2, 99), thinkFor(9*time.Millisecond)); err != nil || time.Since(began) != 9*time.Millisecond {
			t.Errorf("a thought of 9 ms took %v: %v", time.Since(began), err)
		}
		hard.Wait()
	})
}

func TestPoolOutlivesAPanic(t *testing.T) {
	p := newPool(t.Context(), 1)
	err := p.run(t.Context(), budget.Payer{}, time.Minute, func(context.Context) error { panic("a fault") })
	if _, panicked := errors.AsType[panicError](err); !panicked || p.busy() != 0 {
		t.Errorf("got %v with %d still thinking, want the panic as an error and a free pool", err, p.busy())
	}
}
