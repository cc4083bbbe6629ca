// Package results writes what a move means outside its match, in the move's own transaction:
// the money, and at the end the boards, the stars and the news.
package results

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/news"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

// Step is what the last move of a write did.
type Step struct {
	Game   *games.Game
	Money  int64 // won or lost for seat 0
	Played bool  // seat 0 has made a move in the match, other than resigning

	// These are set once the match has ended.
	Entries []games.Entry
	Recaps  []games.Recap // by seat, if the game gives any
}

// Write is for store.Advance.Then.
func (s Step) Write(t *store.Tx, m *store.Match) error {
	mode, over := s.Game.Mode(m.Setup.Mode), m.Status == store.Over
	if mode.Bankroll && !m.Setup.Practice && (s.Money != 0 || over) {
		if err := s.pay(t, m); err != nil {
			return err
		}
	}
	if !over {
		return nil
	}
	f := store.Finished{Game: s.Game, Mode: mode, Match: m, Entries: s.Entries, Recaps: make([]games.Recap, len(m.Seats))}
	copy(f.Recaps, s.Recaps)
	for i, recap := range f.Recaps {
		m.Seats[i].Earned, m.Seats[i].Recap = nil, store.Recap{Line: recap.Line, Picture: recap.Picture}
	}
	if m.Setup.Practice {
		return nil
	}
	for _, record := range []func(*store.Tx, store.Finished) error{lockPlayers, mark, boards.Record, stars.Record, news.Record} {
		if err := record(t, f); err != nil {
			return err
		}
	}
	return nil
}

func (s Step) pay(t *store.Tx, m *store.Match) error {
	seat := m.Seats[0]
	owner, err := t.PayForPlay(seat.Account, s.Money, m.ID, seat.Bot)
	// A program's match that moved no money leaves the bankroll a person's.
	if err != nil || seat.Bot && !owner.BotMoney {
		return err
	}
	who := store.Scorer{Account: seat.Account, Bot: owner.BotMoney, Listed: !owner.Guest}
	// The line's replay stays with the last match in which a round was played.
	if m.Status == store.Over && s.Played {
		who.Match = m.ID
	}
	if err := boards.RecordBankroll(t, who, owner.Bankroll, s.Played); err != nil {
		return err
	}
	return news.RecordWin(t, who, m.Game, s.Money, owner.Bankroll)
}

// lockPlayers locks accounts in order of ID, which keeps two matches that end together from waiting on each other.
func lockPlayers(t *store.Tx, f store.Finished) error {
	var ids []store.AccountID
	for _, seat := range f.Match.Seats {
		if seat.Account != 0 {
			ids = append(ids, seat.Account)
		}
	}
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		if err := t.Lock(id); err != nil {
			return err
		}
	}
	return nil
}

// mark notes a level that was solved, and a daily in which help was taken. The help
// may have shown the whole solution, so none of that day's later matches ranks.
func mark(t *store.Tx, f store.Finished) error {
	m := f.Match
	seat := &m.Seats[0]
	if f.Mode.Uses == games.OneLevel && m.Result[0].Outcome == games.Win {
		if _, err := t.PutMark(seat.Account, m.Game, store.Solved, m.Setup.Items[0].Key()); err != nil {
			return err
		}
	}
	if !f.Mode.Daily {
		return nil
	}
	daily := m.Setup.Mode + "/" + m.Setup.Day
	if f.Recaps[0].Helped {
		if _, err := t.PutMark(seat.Account, m.Game, store.Helped, daily); err != nil {
			return err
		}
	}
	var err error
	seat.Recap.Unranked, err = t.HasMark(seat.Account, m.Game, store.Helped, daily)
	return err
}
