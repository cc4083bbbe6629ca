// Package stars is the one measure of progress: the goals that players reach, the dailies that they finish, and what those unlock.
package stars

import (
	"strings"
	"sync/atomic"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/store"
)

// Service reads and spends players' stars.
type Service struct {
	store   *store.Store
	games   []*games.Game
	replay  Replayer
	unlocks []Unlock
	opened  atomic.Pointer[time.Time] // the day of daily number 1, once it has been read
}

// New makes the service for a list of games.
func New(s *store.Store, all []*games.Game, replay Replayer) *Service {
	return &Service{store: s, games: all, replay: replay, unlocks: listUnlocks(all)}
}

// Goal is a goal, with how far one player has come in it.
type Goal struct {
	games.Goal
	Game   *games.Game
	Earned int  // stars, of at most Goal.Stars
	Bot    bool // only a program has reached it, so its stars are not in the total
	Daily  bool // it is a finished daily rather than a declared goal
}

// ByHand is the stars that the goal adds to the player's total.
func (g Goal) ByHand() int {
	if g.Bot {
		return 0
	}
	return g.Earned
}

// Goals lists each game's goals, also those not reached, and after them the game's dailies that have earned a star.
func (s *Service) Goals(a store.Account) (all []Goal, err error) {
	var declared int
	for _, g := range s.games {
		if g.Goals != nil {
			declared += len(g.Goals())
		}
	}
	all = make([]Goal, 0, declared)
	err = s.EachGoal(a, func(goal Goal) { all = append(all, goal) })
	return all, err
}

// EachGoal visits what Goals would list. There are hundreds, which is too many to copy for everyone who signs in.
func (s *Service) EachGoal(a store.Account, visit func(Goal)) error {
	if err := s.CatchUp(a); err != nil {
		return err
	}
	stored, err := s.store.Goals(a.ID)
	if err != nil {
		return err
	}
	for _, g := range s.games {
		reached := map[string]store.Reached{}
		var dailies []Goal
		for _, r := range stored {
			if _, byHand := reached[r.Goal]; r.Game != g.ID || byHand || r.Stars == 0 {
				continue
			}
			reached[r.Goal] = r
			if mode, day, ok := splitDailyGoal(r.Goal); ok && g.Goal(r.Goal) == nil {
				number, err := s.DailyNumber(day)
				if err != nil {
					return err
				}
				goal := games.Goal{ID: r.Goal, Name: say.T("Daily No. %d", "오늘의 도전 %d호").F(number), Stars: 1, Mode: mode}
				dailies = append(dailies, Goal{Goal: goal, Game: g, Earned: r.Stars, Bot: r.Bot, Daily: true})
			}
		}
		if g.Goals != nil {
			for _, goal := range g.Goals() {
				visit(Goal{Goal: goal, Game: g, Earned: reached[goal.ID].Stars, Bot: reached[goal.ID].Bot})
			}
		}
		for _, goal := range dailies {
			visit(goal)
		}
	}
	return nil
}

// DailyNumber numbers a day's dailies. The arcade's first day is number 1.
func (s *Service) DailyNumber(day string) (int, error) {
	if s.opened.Load() == nil {
		stored, err := s.store.OpeningDay()
		if err != nil {
			return 0, err
		}
		opened, err := time.Parse(time.DateOnly, stored)
		if err != nil {
			return 0, err
		}
		s.opened.Store(&opened)
	}
	at, err := time.Parse(time.DateOnly, day)
	return max(int(at.Sub(*s.opened.Load())/(24*time.Hour))+1, 1), err
}

// Found returns the IDs of the things of a game's Collection that an account has come across.
func (s *Service) Found(id store.AccountID, g *games.Game) (map[string]bool, error) {
	return s.store.Marked(id, g.ID, store.Found)
}

// Row draws stars earned out of the most that there are: ★★☆.
func Row(earned, of int) string {
	return strings.Repeat("★", earned) + strings.Repeat("☆", max(of-earned, 0))
}
