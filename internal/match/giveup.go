package match

import (
	"errors"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/store"
)

// GiveUp resigns an account's match, or leaves or declines its table if that is still waiting.
// A seat that is out already has nothing to give up.
func (h *Host) GiveUp(account store.AccountID, id string) error {
	if err := h.setAsideIfUnloadable(account, id, h.giveUp(account, id)); !errors.Is(err, errSetAside) {
		return err
	}
	return nil
}

func (h *Host) giveUp(account store.AccountID, id string) error {
	return h.withLive(id, func(l *live) error {
		l.stale = true
		return l.retrying(func() error {
			switch seat, seated := l.seatOf(account); {
			case l.stored.Status == store.Waiting:
				return l.leave(account)
			case l.stored.Status == store.Over:
				return nil
			case !seated:
				return errNoSeat
			default:
				return l.resign(seat)
			}
		})
	})
}

func (l *live) leave(account store.AccountID) error {
	err := l.host.store.Leave(l.id, account)
	if errors.Is(err, store.ErrTableFull) { // it began just now
		l.stale = true
		return store.ErrConflict
	}
	return explain(err)
}

func (l *live) resign(seat games.Seat) error {
	err := l.move(seat, games.Resign, nil)
	if say.IsRefusal(err) && !isUnsaved(err) {
		return nil // a game refuses this only to a seat that is out
	}
	return err
}
