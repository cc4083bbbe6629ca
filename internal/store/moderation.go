package store

import "time"

// What is kept for admins to judge by, and for how long.
const (
	addressKept    = 30 * day
	addressesEach  = 5
	reportKept     = 90 * day
	reportsAtMost  = 5000
	reportedLines  = 5
	expiredInvites = 30 * day // stay in the list for so long
)

func sweepModeration(t *Tx) error {
	for statement, kept := range map[string]time.Duration{
		`DELETE FROM addresses WHERE seen_at < $1`:                          addressKept,
		`DELETE FROM reports WHERE at < $1`:                                 reportKept,
		`DELETE FROM invites WHERE fingerprint IS NULL AND expires_at < $1`: expiredInvites,
	} {
		if err := run(t, statement, t.now.Add(-kept).UnixMilli()); err != nil {
			return err
		}
	}
	return nil
}

// Address is a place that a player has connected from.
type Address struct {
	Address string    `json:"address"`
	SeenAt  time.Time `json:"seen_at"`
}

// noteAddress does nothing for an account that has been deleted meanwhile.
func noteAddress(t *Tx, id AccountID, address string) error {
	if err := run(t, `INSERT INTO addresses SELECT id, $2, seen_at FROM accounts WHERE id = $1
		ON CONFLICT (account_id, address) DO UPDATE SET seen_at = excluded.seen_at`, id, address); err != nil {
		return err
	}
	return run(t, `DELETE FROM addresses WHERE account_id = $1 AND address NOT IN (
		SELECT address FROM addresses WHERE account_id = $1 ORDER BY seen_at DESC LIMIT $2)`, id, addressesEach)
}

// Addresses lists where an account has lately connected from, the latest first.
func (s *Store) Addresses(id AccountID) ([]Address, error) {
	return readList(s, func(a *Address) []any { return []any{&a.Address, asTime{&a.SeenAt}} },
		`SELECT address, seen_at FROM addresses WHERE account_id = $1 ORDER BY seen_at DESC`, id)
}

// ChatLine is a line of chat as admins see it.
type ChatLine struct {
	Number  int64     `json:"number"`
	Account AccountID `json:"id"`
	Name    string    `json:"name"`
	Text    string    `json:"text"`
	Hidden  bool      `json:"hidden"` // by a mute or a ban
	At      time.Time `json:"at"`
}

// ChatLines returns the latest chat of one account, or with 0 of all, the oldest first.
func (s *Store) ChatLines(id AccountID, limit int) ([]ChatLine, error) {
	return read(s, func(q querier) ([]ChatLine, error) { return chatLines(q, id, limit) })
}

func chatLines(q querier, id AccountID, limit int) ([]ChatLine, error) {
	return list(q, func(l *ChatLine) []any {
		return []any{&l.Number, &l.Account, &l.Name, &l.Text, &l.Hidden, asTime{&l.At}}
	},
		`SELECT * FROM (SELECT p.id, p.account_id, a.name, p.text, `+postIsHidden+`, p.at FROM posts p JOIN accounts a ON a.id = p.account_id
		WHERE p.kind IN ('chat', 'talk') AND (p.account_id = $1 OR $1 = 0) ORDER BY p.id DESC LIMIT $2) latest ORDER BY 1`, id, limit)
}

// DeleteChat removes lines of chat by their numbers: all of them, or none with ErrNotFound.
func (s *Store) DeleteChat(act Act, numbers []int64) error {
	return s.deleteEach(act, `DELETE FROM posts WHERE kind IN ('chat', 'talk') AND id = $1`, numbers)
}

func (s *Store) deleteEach(act Act, statement string, numbers []int64) error {
	return s.audited(act, func(t *Tx) error {
		t.announce(FeedTopic, AccessTopic) // which every room follows
		for _, number := range numbers {
			if err := require(t, ErrNotFound, statement, number); err != nil {
				return err
			}
		}
		return nil
	})
}

// Report is a player's complaint about another, with that one's name and latest chat at the time.
type Report struct {
	Number  int64     `json:"number"`
	By      string    `json:"by"` // empty once that account is gone
	Account AccountID `json:"id"`
	Name    string    `json:"name"`
	Chat    []string  `json:"chat"`
	Reason  string    `json:"reason"`
	At      time.Time `json:"at"`
}

// AddReport stores a complaint. Past the most that are kept, the oldest goes.
func (s *Store) AddReport(by AccountID, about Account, reason string) error {
	return s.write(func(t *Tx) error {
		lines, err := chatLines(t, about.ID, reportedLines)
		if err != nil {
			return err
		}
		chat := []string{}
		for _, line := range lines {
			chat = append(chat, line.Text)
		}
		if err := run(t, `INSERT INTO reports (by_id, account_id, name, chat, reason, at) VALUES ($1, $2, $3, $4, $5, $6)`,
			by, about.ID, about.Name, asJSON{chat}, reason, t.millis()); err != nil {
			return err
		}
		return run(t, `DELETE FROM reports WHERE id <= (SELECT id FROM reports ORDER BY id DESC LIMIT 1 OFFSET $1)`, reportsAtMost)
	})
}

// Reports lists the reports that no admin has dismissed, the newest first.
func (s *Store) Reports(limit int) ([]Report, error) {
	return s.reports(`ORDER BY r.id DESC LIMIT $1`, limit)
}

// ReportsBy lists those of them that one player made.
func (s *Store) ReportsBy(id AccountID) ([]Report, error) {
	return s.reports(`WHERE r.by_id = $1 ORDER BY r.id DESC`, id)
}

func (s *Store) reports(which string, args ...any) ([]Report, error) {
	return readList(s, func(r *Report) []any {
		return []any{&r.Number, &r.By, &r.Account, &r.Name, asJSON{&r.Chat}, &r.Reason, asTime{&r.At}}
	}, `SELECT r.id, COALESCE(a.name, ''), r.account_id, r.name, r.chat, r.reason, r.at
		FROM reports r LEFT JOIN accounts a ON a.id = r.by_id `+which, args...)
}

// OpenReports counts the reports that no admin has dismissed.
func (s *Store) OpenReports() (int, error) {
	return first(readColumn[int](s, `SELECT COUNT(*) FROM reports`))
}

// DismissReports removes reports by their numbers: all of them, or none with ErrNotFound.
func (s *Store) DismissReports(act Act, numbers []int64) error {
	return s.deleteEach(act, `DELETE FROM reports WHERE id = $1`, numbers)
}
