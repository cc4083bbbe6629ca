package store

import (
	"slices"
	"time"

	"arcade.host/arcade/games/kit/say"
)

// The bankroll's fixed points, in won.
const (
	OpeningBankroll = 10_000
	// BrokeBelow is the least that a player needs to sit down, and under which they may start afresh.
	BrokeBelow = 1_000
)

// BankrollSlot is the slot of every match that plays with the bankroll, so that there is one at a time.
const BankrollSlot = "bankroll"

type payment struct {
	amount int64
	reason string
	match  string
	byBot  bool
}

// pay is the only way that a bankroll changes. The schema refuses to take it below zero.
func pay(t *tx, id AccountID, p payment) error {
	// No RETURNING: in SQLite it costs more than both statements.
	if err := require(t, ErrNotFound, `UPDATE accounts SET bankroll = bankroll + $1, bot_money = bot_money OR $2 WHERE id = $3`, p.amount, p.byBot, id); err != nil {
		return err
	}
	t.announce(id.MoneyTopic())
	return run(t, `INSERT INTO ledger (account_id, amount, balance, reason, match_id, at)
		VALUES ($1, $2, (SELECT bankroll FROM accounts WHERE id = $1), $3, $4, $5)`, id, p.amount, p.reason, orNull(p.match), t.millis())
}

// FreshStart gives a player who is broke, and in no match for money, the opening bankroll again.
func (s *Store) FreshStart(id AccountID) error {
	return s.write(func(t *tx) error {
		a, err := lockAccount(t, id)
		if err != nil {
			return err
		}
		if a.Bankroll >= BrokeBelow {
			return say.No("A fresh start is for players with under %s.", "새 출발은 소지금이 %s 미만일 때만 할 수 있습니다.").F(say.Won(BrokeBelow))
		}
		if err := require(t, say.No("Finish your match first.", "진행 중인 게임을 먼저 끝내세요."), `
			UPDATE accounts SET fresh_starts = fresh_starts + 1, bot_money = FALSE
			WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM seats WHERE account_id = $1 AND slot = $2)`, id, BankrollSlot); err != nil {
			return err
		}
		if err := pay(t, id, payment{amount: OpeningBankroll - a.Bankroll, reason: "fresh start"}); err != nil {
			return err
		}
		return showBankroll(t, scorer{account: id, listed: !a.Guest}, OpeningBankroll)
	})
}

// LedgerLine is one change of a bankroll.
type LedgerLine struct {
	Amount  int64     `json:"amount"`
	Balance int64     `json:"balance"`
	Reason  string    `json:"reason"`
	Match   string    `json:"match,omitempty"`
	At      time.Time `json:"at"`
}

// Ledger returns an account's latest lines, the oldest first.
func (s *Store) Ledger(id AccountID, limit int) ([]LedgerLine, error) {
	lines, err := readList(s, func(l *LedgerLine) []any { return []any{&l.Amount, &l.Balance, &l.Reason, &l.Match, asTime{&l.At}} },
		`SELECT amount, balance, reason, COALESCE(match_id, ''), at FROM ledger WHERE account_id = $1 ORDER BY id DESC LIMIT $2`, id, limit)
	slices.Reverse(lines)
	return lines, err
}
