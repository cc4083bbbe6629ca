package store

import "time"

// noticesKept is how many notices wait for one account at most.
const noticesKept = 20

// NoticeKind is what another player did.
type NoticeKind string

// The kinds of notice.
const (
	RecordLost  NoticeKind = "record" // another player took first place on a board
	GhostBeaten NoticeKind = "ghost"  // another player beat a replay in a race; the Board is only the game's ID
)

// Notice tells a player of something that another did.
type Notice struct {
	ID     int64
	Kind   NoticeKind
	By     AccountID // 0 for a guest
	ByName string
	Board  BoardKey
	Score  int64
	Match  string // the other player's, or the ghost's if that was a guest
	At     time.Time
}

// Notify leaves a notice for an account, in place of any of its kind about the same board.
func (t *Tx) Notify(id AccountID, n Notice) error {
	t.announce(id.TablesTopic())
	if err := run(t, `DELETE FROM notices WHERE account_id = $1 AND (kind = $2 AND board = $3
		OR id <= (SELECT id FROM notices WHERE account_id = $1 ORDER BY id DESC LIMIT 1 OFFSET $4))`, id, n.Kind, n.Board, noticesKept-1); err != nil {
		return err
	}
	return run(t, `INSERT INTO notices (account_id, kind, by_id, board, score, match_id, at) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		id, n.Kind, orNull(n.By), n.Board, n.Score, n.Match, t.millis())
}

// Notices lists what waits for an account, the newest first.
func (s *Store) Notices(id AccountID) ([]Notice, error) {
	return readList(s, func(n *Notice) []any {
		return []any{&n.ID, &n.Kind, &n.By, &n.ByName, &n.Board, &n.Score, &n.Match, asTime{&n.At}}
	}, `SELECT n.id, n.kind, COALESCE(n.by_id, 0), COALESCE(a.name, ''), n.board, n.score, n.match_id, n.at
		FROM notices n LEFT JOIN accounts a ON a.id = n.by_id WHERE n.account_id = $1 ORDER BY n.id DESC`, id)
}

// DismissNotices removes an account's notices up to one that it has seen.
func (s *Store) DismissNotices(id AccountID, upTo int64) error {
	return s.write(func(t *Tx) error { return run(t, `DELETE FROM notices WHERE account_id = $1 AND id <= $2`, id, upTo) })
}
