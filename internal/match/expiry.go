package match

import (
	"errors"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

const expireEvery = time.Hour

func (h *Host) runExpiry() {
	if err := stars.New(h.store, h.games, h.Finished).CatchUpAll(h.ctx); err != nil && h.ctx.Err() == nil {
		h.log.Error("old matches were not all given their stars", "error", err)
	}
	// The first round comes soon, so that a server that is often restarted still gets one.
	timer := time.NewTimer(time.Minute)
	defer timer.Stop()
	for {
		select {
		case <-timer.C:
			if err := h.Expire(); err != nil && h.ctx.Err() == nil {
				h.log.Error("expiry did not finish", "error", err)
			}
			timer.Reset(expireEvery)
		case <-h.ctx.Done():
			return
		}
	}
}

// Expire ends and removes what has expired. An abandoned match is resigned, so its money and score stand.
func (h *Host) Expire() error {
	abandoned, err := h.store.Abandoned()
	for _, id := range abandoned.Matches {
		if h.ctx.Err() != nil {
			return h.ctx.Err()
		}
		failed := h.withLive(id, func(l *live) error {
			if l.attended() || len(l.elsewhere.Players) > 0 {
				return nil
			}
			seat, _ := l.seatOf(l.stored.Seats[0].Account)
			return l.move(seat, games.Resign, nil)
		})
		// The game of such a match may come back, so it waits until its player needs the slot.
		if !errors.Is(failed, errUnloadable) {
			err = errors.Join(err, failed)
		}
	}
	for _, account := range abandoned.Accounts {
		if h.ctx.Err() != nil {
			return h.ctx.Err()
		}
		err = errors.Join(err, h.DeleteAccount(account))
	}
	since := h.store.Now().Add(-2 * expireEvery)
	return errors.Join(err, h.releaseMatches(since), h.store.Sweep(h.ctx, since))
}

func (h *Host) releaseMatches(seenSince time.Time) error {
	active, err := h.store.SeenSince(seenSince)
	for _, account := range active {
		for _, g := range h.games {
			if g.Packs != nil && g.Packs.Parse != nil && err == nil {
				err = h.packs.ReleaseMatches(account, g)
			}
		}
		if err != nil || h.ctx.Err() != nil {
			return err
		}
		time.Sleep(store.AccountPause)
	}
	return err
}

// DeleteAccount removes an account, after giving up its tables so that nobody is left waiting for it.
func (h *Host) DeleteAccount(account store.AccountID) error {
	open, err := h.store.OpenMatches(account)
	if err != nil {
		return err
	}
	for _, m := range open {
		if !m.IsTable() {
			continue
		}
		// A table that has closed or hit a fault does not hold the account back.
		if err := h.GiveUp(account, m.ID); err != nil && (!say.IsRefusal(err) || isUnsaved(err)) {
			return err
		}
	}
	return h.store.DeleteAccount(account)
}
