package store

import (
	"slices"
	"time"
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
func (t *Tx) pay(id AccountID, p payment) error {
	// No RETURNING: in SQLite it costs more than both statements.
	if err := require(t, ErrNotFound, `UPDATE accounts SET bankroll = bankroll + $1, bot_money = bot_money OR $2 WHERE id = $3`, p.amount, p.byBot, id); err != nil {
		return err
	}
	t.announce(id.MoneyTopic())
	return run(t, `INSERT INTO ledger (account_id, amount, balance, reason, match_id, at)
		VALUES ($1, $2, (SELECT bankroll FROM accounts WHERE id = $1), $3, $4, $5)`, id, p.amount, p.reason, orNull(p.match), t.millis())
}

// Winnings is a bankroll after a payment, with what its line on a board needs.
type Winnings struct {
	Bankroll        int64
	BotMoney, Guest bool
}

// PayForPlay locks an account, and changes its bankroll by what a match won or lost, if anything.
func (t *Tx) PayForPlay(id AccountID, amount int64, match string, byBot bool) (Winnings, error) {
	if amount == 0 {
		a, err := t.LockAccount(id)
		return Winnings{a.Bankroll, a.BotMoney, a.Guest}, err
	}
	if err := t.pay(id, payment{amount, "play", match, byBot}); err != nil {
		return Winnings{}, err
	}
	return one(t, func(w *Winnings) []any { return []any{&w.Bankroll, &w.BotMoney, &w.Guest} },
		`SELECT bankroll, bot_money, guest FROM accounts WHERE id = $1`, id)
}

// FreshStart gives a locked account the opening bankroll again. It returns ErrConflict while the bankroll is in a match.
func (t *Tx) FreshStart(a Account) error {
	if err := require(t, ErrConflict, `UPDATE accounts SET fresh_starts = fresh_starts + 1, bot_money = FALSE
		WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM seats WHERE account_id = $1 AND slot = $2)`, a.ID, BankrollSlot); err != nil {
		return err
	}
	return t.pay(a.ID, payment{amount: OpeningBankroll - a.Bankroll, reason: "fresh start"})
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
