package budget

import (
	"context"
	"math/rand/v2"
	"time"
)

// Spend charges for what has been used already. It never waits, and may leave a debt for Wait.
func (p Payer) Spend(r Resource, amount int64) {
	p.with(func(own, address *meter) {
		own.allowance[r] -= float64(amount)
		own.spend(r, amount)
		if address != own {
			address.spend(r, amount)
		}
	})
}

func (m *meter) spend(r Resource, amount int64) {
	m.left[r] -= float64(amount)
	// The debt is capped, so that a long burst does not slow its payer for hours afterwards.
	m.allowance[r] = max(m.allowance[r], -m.rates[r].burst)
	if r == Thought {
		m.left[r] = max(m.left[r], -m.rates[r].burst)
	}
}

// SpendTime charges for the Work done since a moment.
func (p Payer) SpendTime(since time.Time) {
	// The charge is capped, since a long time is more likely a stall of the machine or the database.
	const most = 100 * time.Millisecond
	p.Spend(Work, 1+int64(min(time.Since(since), most)/StepTime))
}

// Debt is how long the payer would have to Wait now.
func (p Payer) Debt() (pause time.Duration) {
	p.with(func(own, address *meter) { pause = p.debt(own, address) })
	return pause
}

// DebtOf is how long the payer needs to pay for what it has used of one resource.
func (p Payer) DebtOf(r Resource) (pause time.Duration) {
	p.with(func(own, address *meter) { pause = max(p.timeToPay(r, own, address), 0) })
	return pause
}

func (p Payer) debt(own, address *meter) time.Duration {
	return max(p.timeToPay(Work, own, address), p.timeToPay(Disk, own, address), 0)
}

// Wait returns once the payer has no debt of Work or Disk. Its only error is the cause of the context's end.
func (p Payer) Wait(ctx context.Context) error {
	for {
		var pause time.Duration
		var queue *meter
		p.with(func(own, address *meter) {
			if pause = p.debt(own, address); pause > 0 {
				// Those who wait together go on one by one, so that each sees what the last has spent.
				queue = address
				queue.waiting++
				pause += rand.N(time.Duration(queue.waiting) * 10 * StepTime)
			}
		})
		if queue == nil {
			return nil
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
		}
		p.with(func(_, _ *meter) { queue.waiting-- })
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
	}
}

func (p Payer) timeToPay(r Resource, own, address *meter) time.Duration {
	seconds := max(-own.left[r]/own.rates[r].perSecond, -address.left[r]/address.rates[r].perSecond)
	if p.own != nil && allowance[r].perSecond > 0 {
		seconds = min(seconds, -own.allowance[r]/allowance[r].perSecond)
	}
	return time.Duration(seconds * float64(time.Second))
}

// Credit orders payers by how little they have used the thinking pool lately: their address first, and then themselves.
type Credit struct {
	Address, Own float64
	Spare        bool // the payer has some Thought left
}

// Credit returns the payer's standing in the thinking pool.
func (p Payer) Credit() Credit {
	c := Credit{addressRates[Thought].burst, accountRates[Thought].burst, true}
	p.with(func(own, address *meter) {
		c = Credit{address.left[Thought], own.left[Thought], p.timeToPay(Thought, own, address) <= 0}
	})
	return c
}
