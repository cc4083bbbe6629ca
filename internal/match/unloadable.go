package match

import (
	"errors"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/store"
)

// A match is unloadable if this server lacks its game, or if its log no longer replays.

var (
	errUnloadable = say.No("That match cannot be loaded: its game has changed, or is no longer here.",
		"그 게임을 불러올 수 없습니다. 게임이 바뀌었거나 더 이상 없습니다.")
	errSetAside = say.No("Your unfinished match cannot be loaded: its game has changed, or is no longer here. "+
		"It has been set aside with its moves, and your money is as it was. You can start a new match now.",
		"하던 게임을 불러올 수 없습니다. 게임이 바뀌었거나 더 이상 없습니다. "+
			"그 판은 기록과 함께 따로 보관했고 소지금은 그대로입니다. 이제 새 게임을 시작할 수 있습니다.")
)

func (l *live) giveUpLoading(cause error) error {
	l.host.log.Error("a match cannot be loaded", "match", l.id, "error", cause)
	l.fault = errUnloadable
	l.host.rest(l.id)
	l.wakeAll()
	return l.fault
}

// setAsideIfUnloadable ends a match that one of its players could not open, so that it holds neither a
// slot nor their bankroll. It returns errSetAside if it did, and otherwise the error that it was given.
func (h *Host) setAsideIfUnloadable(account store.AccountID, id string, err error) error {
	if !errors.Is(err, errUnloadable) {
		return err
	}
	if m, ownErr := h.OwnMatch(account, id); ownErr != nil || m.Status == store.Over {
		return err
	}
	if err := h.store.SetAside(id); err != nil {
		return err
	}
	h.log.Warn("a match was set aside", "match", id)
	return errSetAside
}
