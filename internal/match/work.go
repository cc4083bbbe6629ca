package match

import (
	"context"
	"time"

	"arcade.host/arcade/internal/store"
)

// workTime is how long one piece of a screen's work may take.
const workTime = time.Second

// Work runs a piece of a screen's work in the thinking pool, and returns when it is done.
func (h *Host) Work(ctx context.Context, account store.AccountID, work func(context.Context)) error {
	return h.pool.run(ctx, h.Budgets.Of(account), workTime, func(ctx context.Context) error {
		work(ctx)
		return nil
	})
}
