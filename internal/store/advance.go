package store

import (
	"database/sql"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

// bigWin is the least that one move must win to be news.
const bigWin = 20_000

// Advance is all that one write adds to a running match.
type Advance struct {
	Game  *games.Game
	Match *Match // as it is stored

	Moves    []Move
	Money    int64 // what the last move won or lost for seat 0
	Elapsed  time.Duration
	Due      sql.Null[int64] // a table's next deadline, in arcade milliseconds
	Progress say.Text
	Seats    []Seat // with each seat's new Bot and ToMove
	Result   *games.Result
}

// Advance appends moves with their money and, at the end, their scores, all in one transaction.
// It returns the match as now stored, or ErrConflict if the match had moved on.
func (s *Store) Advance(a Advance) (Match, error) {
	return written(s, func(t *tx) (Match, error) {
		m := *a.Match
		m.Seq, m.Elapsed, m.Progress, m.UpdatedAt = m.Seq+len(a.Moves), a.Elapsed, a.Progress, t.now
		m.Seats = append([]Seat(nil), a.Seats...)
		if err := require(t, ErrConflict, `UPDATE matches SET seq = $1, elapsed = $2, due = $3, progress = $4, updated_at = $5
			WHERE id = $6 AND seq = $7 AND status = 'running'`,
			m.Seq, m.Elapsed.Milliseconds(), a.Due, asJSON{m.Progress}, t.millis(), m.ID, a.Match.Seq); err != nil {
			return m, err
		}
		t.announceAbroad(MatchTopic(m.ID))
		for _, move := range a.Moves {
			if err := run(t, `INSERT INTO moves VALUES ($1, $2, $3, $4, $5)`, m.ID, move.Seq, move.Seat, move.Move, move.At.Milliseconds()); err != nil {
				return m, err
			}
		}
		if err := updateSeats(t, a.Match, &m); err != nil {
			return m, err
		}
		if a.Game.Mode(m.Setup.Mode).Bankroll && (a.Money != 0 || a.Result != nil) {
			if err := settleMoney(t, &m, a); err != nil {
				return m, err
			}
		}
		if a.Result != nil {
			return m, finish(t, a.Game, &m, a.Result)
		}
		return m, nil
	})
}

func updateSeats(t *tx, before, after *Match) error {
	for i, seat := range after.Seats {
		if was := before.Seats[i]; seat.Account == 0 || was.Bot == seat.Bot && was.ToMove == seat.ToMove {
			continue
		}
		if after.IsTable() {
			t.announce(seat.Account.TablesTopic())
		}
		if err := run(t, `UPDATE seats SET bot = $1, to_move = $2 WHERE match_id = $3 AND seat = $4`, seat.Bot, seat.ToMove, after.ID, i); err != nil {
			return err
		}
	}
	return nil
}

func settleMoney(t *tx, m *Match, a Advance) error {
	seat := m.Seats[0]
	owner, err := payOwner(t, seat.Account, payment{a.Money, "play", m.ID, seat.Bot})
	if err != nil {
		return err
	}
	if seat.Bot && !owner.BotMoney {
		return nil
	}
	who := scorer{account: seat.Account, bot: owner.BotMoney, listed: !owner.Guest}
	// The line's replay stays with the last match in which a round was played.
	if a.Result != nil && (m.Seq > 1 || a.Money != 0) {
		who.match = m.ID
	}
	if err := showBankroll(t, who, owner.Bankroll); err != nil {
		return err
	}
	// News is a win that is large in itself and for the player.
	if who.isPublic() && a.Money >= bigWin && a.Money >= owner.Bankroll/3 {
		return post(t, Post{Account: seat.Account, Kind: BigWinPost, Game: m.Game, Score: a.Money})
	}
	return nil
}

// payOwner locks an account, and returns what its bankroll's line needs.
// A program's match that moved no money leaves the bankroll a person's.
func payOwner(t *tx, id AccountID, p payment) (Account, error) {
	if p.amount == 0 {
		return lockAccount(t, id)
	}
	if err := pay(t, id, p); err != nil {
		return Account{}, err
	}
	return one(t, func(a *Account) []any { return []any{&a.Bankroll, &a.BotMoney, &a.Guest} },
		`SELECT bankroll, bot_money, guest FROM accounts WHERE id = $1`, id)
}

// finish ends a match: its slot is freed, and its entries go on the boards.
func finish(t *tx, g *games.Game, m *Match, result *games.Result) error {
	m.Status, m.Result = Over, result.Seats
	if err := run(t, `UPDATE matches SET status = 'over', due = NULL, result = $1 WHERE id = $2`, asJSON{m.Result}, m.ID); err != nil {
		return err
	}
	if err := enterScores(t, g, m, result); err != nil {
		return err
	}
	for i := range m.Seats {
		seat := &m.Seats[i]
		if m.Setup.Seats[i] != games.Person {
			continue
		}
		if seat.State, seat.ToMove = Done, false; m.IsTable() {
			seat.State = Unseen
		}
		if err := run(t, `UPDATE seats SET state = $1, slot = NULL, to_move = FALSE, earned = $2, at = $3 WHERE match_id = $4 AND seat = $5`,
			seat.State, asJSON{seat.Earned}, t.millis(), m.ID, i); err != nil {
			return err
		}
	}
	t.announce(FeedTopic)
	announceSeats(t, m)
	return recordProgress(t, g.Mode(m.Setup.Mode), m, result)
}

// recordProgress marks a level solved, and keeps the streak of dailies going.
func recordProgress(t *tx, mode *games.Mode, m *Match, result *games.Result) error {
	player, won := m.Seats[0].Account, result.Seats[0].Outcome == games.Win
	if mode.Uses == games.OneLevel && won {
		if _, err := markLevel(t, player, m, solvedMark); err != nil {
			return err
		}
	}
	if !mode.Daily || !won && len(result.Entries) == 0 {
		return nil
	}
	day, err := time.Parse(time.DateOnly, m.Setup.Day)
	if err != nil {
		return err
	}
	t.announce(player.Topic())
	return run(t, `UPDATE accounts SET streak = CASE WHEN streak_day = $1 THEN streak + 1 ELSE 1 END, streak_day = $2
		WHERE id = $3 AND streak_day < $2`, Day(day.AddDate(0, 0, -1)), m.Setup.Day, player)
}
