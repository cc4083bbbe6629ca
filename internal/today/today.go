// Package today says how a player stands in the day's dailies.
package today

import (
	"errors"
	"slices"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/boards"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
)

// Day is one UTC day's dailies for one player.
type Day struct {
	Date    string
	Number  int
	Ends    time.Time
	Streak  int
	Dailies []Daily // for each game, the first in its menu
	Extras  []Daily // the rest, which earn a star and keep a streak too
}

// Finished reports whether the player has finished a mode's daily.
func (d Day) Finished(mode *games.Mode) bool {
	done := func(daily Daily) bool { return daily.Mode == mode && daily.Done }
	return slices.ContainsFunc(d.Dailies, done) || slices.ContainsFunc(d.Extras, done)
}

// Done counts the dailies that the player has finished.
func (d Day) Done() (n int) {
	for _, daily := range d.Dailies {
		if daily.Done {
			n++
		}
	}
	return n
}

// Daily is one game's daily.
type Daily struct {
	Game   *games.Game
	Mode   *games.Mode
	OneTry bool // only the first match counts

	// These are set once the player has finished it.
	Done  bool
	Star  bool     // it earned its star
	Match string   // the one that counts
	Line  say.Text // its result: "74 moves, par"
	Rank  int      // 0 if it is not ranked
}

// Service reads the days.
type Service struct {
	store *store.Store
	stars *stars.Service
	games []*games.Game
}

// New makes the service for a list of games.
func New(s *store.Store, progress *stars.Service, all []*games.Game) *Service {
	return &Service{s, progress, all}
}

// OneTry reports whether only a player's first match of a daily counts.
func OneTry(g *games.Game, mode *games.Mode) bool {
	board := g.Board(mode.Board)
	return mode.Daily && board != nil && board.Keep == games.KeepFirst
}

// For returns today as it stands for an account, whose ID may be 0. It makes no daily.
func (s *Service) For(a store.Account) (Day, error) {
	now := s.store.Now()
	day := Day{Date: store.Day(now), Ends: now.UTC().Truncate(24 * time.Hour).Add(24 * time.Hour), Streak: stars.Streak(a, now)}
	day.Dailies = make([]Daily, 0, len(s.games)) // most games have one, and everyone in the lobby holds this list
	err := s.stars.CatchUp(a)
	if err == nil {
		day.Number, err = s.stars.DailyNumber(day.Date)
	}
	for _, g := range s.games {
		list := &day.Dailies
		for i := range g.Modes {
			if mode := g.MenuMode(i); mode.Daily && err == nil {
				daily := Daily{Game: g, Mode: mode, OneTry: OneTry(g, mode)}
				err = s.readResult(&daily, a.ID, day.Date)
				*list, list = append(*list, daily), &day.Extras
			}
		}
	}
	return day, err
}

func (s *Service) readResult(d *Daily, id store.AccountID, date string) error {
	reached, err := s.store.Goal(id, d.Game.ID, stars.DailyGoal(d.Mode.ID, date))
	if err != nil || len(reached) == 0 {
		return err
	}
	counts := reached[0]
	d.Done, d.Star, d.Match = true, counts.Stars > 0 && !counts.Bot, counts.Match
	if board := d.Game.Board(d.Mode.Board); board != nil && board.PerDay {
		line, err := s.store.OwnLine(boards.Key(d.Game, board, date), counts.Bot, id)
		if err == nil {
			d.Match, d.Rank, d.Line = line.Match, line.Rank, boards.Score(board, line.Score)
		} else if !errors.Is(err, store.ErrNotFound) {
			return err
		}
	}
	m, err := s.store.Match(d.Match)
	if err == nil && !m.Seats[0].Recap.Line.IsZero() {
		d.Line = m.Seats[0].Recap.Line
	}
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	return err
}
