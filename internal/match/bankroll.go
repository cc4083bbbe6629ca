package match

import (
	"errors"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/store"
)

// ErrBroke matches the refusal of a match for money to a player who needs a fresh start.
var ErrBroke = errors.New("the player is broke")

type brokeError struct{ say.Refusal }

func (e brokeError) Unwrap() []error { return []error{e.Refusal, ErrBroke} }

func leastBankroll(mode *games.Mode) int64 { return max(mode.LeastBankroll, store.BrokeBelow) }

// bringBankroll puts an account's money in a setup, and reports whether that money is a program's.
func (h *Host) bringBankroll(account store.AccountID, mode *games.Mode, setup *games.Setup) (botMoney bool, err error) {
	if setup.Practice {
		setup.Bankroll = store.OpeningBankroll
		return false, nil
	}
	a, err := h.store.Account(account)
	if err == nil && a.Bankroll < leastBankroll(mode) {
		err = brokeError{say.No("You have under %s. Take a fresh start to play again.", "소지금이 %s 미만입니다. 새 출발을 하면 다시 할 수 있습니다.").
			F(say.Won(leastBankroll(mode)))}
	}
	setup.Bankroll = a.Bankroll
	return a.BotMoney, err
}

// FreshStart gives the opening bankroll again to a player who has too little for some mode, and is in no match for money.
func (h *Host) FreshStart(account store.AccountID) error {
	var least int64 = store.BrokeBelow
	for _, g := range h.games {
		for i := range g.Modes {
			least = min(max(least, g.Modes[i].LeastBankroll), store.OpeningBankroll)
		}
	}
	// A match that cannot be loaded could never be finished, so opening it sets it aside.
	if open, err := h.store.OpenMatches(account); err == nil {
		for _, m := range open {
			if holdsBankroll(&m) {
				_ = h.setAsideIfUnloadable(account, m.ID, h.withLive(m.ID, func(*live) error { return nil })) // the write below reports what still stands in the way
			}
		}
	}
	err := h.store.Write(func(t *store.Tx) error {
		a, err := t.LockAccount(account)
		if err != nil {
			return err
		}
		if a.Bankroll >= least {
			return say.No("A fresh start is for players with under %s.", "새 출발은 소지금이 %s 미만일 때만 할 수 있습니다.").F(say.Won(least))
		}
		if err := t.FreshStart(a); err != nil {
			return err
		}
		return boards.RecordBankroll(t, store.Scorer{Account: account, Listed: !a.Guest}, store.OpeningBankroll, false)
	})
	if errors.Is(err, store.ErrConflict) {
		return say.No("Finish your match first.", "진행 중인 게임을 먼저 끝내세요.")
	}
	return err
}

// holdsBankroll goes by the setup alone, so it also knows a match whose game is gone.
func holdsBankroll(m *store.Match) bool {
	return m.Setup.Bankroll > 0 && !m.Setup.Practice && m.Status != store.Over
}
