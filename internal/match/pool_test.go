package match

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestPoolServesTheGamesInTurnAndWithinTheirBudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, began := newPool(t.Context(), 1), time.Now()
		var order []string
		ask := func(ctx context.Context, game string) {
			go func() {
				_ = p.run(ctx, game, time.Second, func(ctx context.Context) error { // the order tells all
					order = append(order, game)
					<-ctx.Done()
					return nil
				})
			}()
			synctest.Wait()
		}
		withdrawn, withdraw := context.WithCancel(t.Context())
		for range 4 {
			ask(t.Context(), "hints")
		}
		ask(withdrawn, "chess")
		ask(t.Context(), "cards")
		withdraw()

		for p.busy() > 0 {
			time.Sleep(time.Second)
			synctest.Wait()
		}
		if want := []string{"hints", "hints", "cards", "hints", "hints"}; !slices.Equal(order, want) {
			t.Errorf("served %v, want %v", order, want)
		}
		if took := time.Since(began); took != 5*time.Second {
			t.Errorf("five thoughts of one second, one at a time, took %v", took)
		}
	})
}

func TestPoolOutlivesAPanic(t *testing.T) {
	p := newPool(t.Context(), 1)
	err := p.run(t.Context(), "chess", time.Minute, func(context.Context) error { panic("a fault") })
	if _, panicked := errors.AsType[panicError](err); !panicked || p.busy() != 0 {
		t.Errorf("got %v with %d still thinking, want the panic as an error and a free pool", err, p.busy())
	}
}
