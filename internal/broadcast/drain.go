package broadcast

import (
	"context"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/store"
)

const drainPoll = 250 * time.Millisecond

// Holdouts is who a drain still waits for.
type Holdouts struct {
	Playing, Guests int
	Left            time.Duration
}

// BeginDrain starts the countdown to a restart on every server.
func (b *Service) BeginDrain(act store.Act, length time.Duration) (Drain, error) {
	now := b.store.Now().UTC()
	d := Drain{Began: now, ClosesAt: now.Add(length)}
	return d, b.write(act, store.Drain, d)
}

// AwaitDrain waits until the time is up, or until nobody is in a match and no guest has progress to keep.
// It calls waiting a few times a second meanwhile.
func (b *Service) AwaitDrain(ctx context.Context, d Drain, waiting func(Holdouts)) error {
	for {
		select {
		case <-time.After(drainPoll):
		case <-ctx.Done():
			return say.No("The drain goes on. `admin drain --cancel` calls it off.", "재시작 준비는 계속됩니다. `admin drain --cancel`로 취소할 수 있습니다.")
		}
		latest, err := b.lastDrain()
		if err != nil {
			return err
		}
		if !latest.Began.Equal(d.Began) {
			return say.No("The drain was called off, or another took its place.", "재시작 준비가 취소되었거나 다른 것으로 바뀌었습니다.")
		}
		playing, guests, err := b.store.Busy()
		left := d.ClosesAt.Sub(b.store.Now())
		if err != nil || left <= 0 || playing+guests == 0 {
			return err
		}
		waiting(Holdouts{playing, guests, left})
	}
}

// FinishDrain ends the countdown now, which closes the servers to all but admins.
func (b *Service) FinishDrain(act store.Act, d Drain) error {
	d.ClosesAt = b.store.Now().UTC()
	return b.write(act, store.Drain, d)
}

// CancelDrain lets players in again.
func (b *Service) CancelDrain(act store.Act) error { return b.write(act, store.Drain, Drain{}) }

// lastDrain reads the latest drain from the database, whether or not any server still obeys it.
func (b *Service) lastDrain() (drain Drain, err error) {
	err = b.read(store.Drain, &drain)
	return drain, err
}
