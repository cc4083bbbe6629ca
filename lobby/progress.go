package lobby

import (
	"slices"
	"strconv"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/internal/stars"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/today"
)

// newcomerStars is the total from which a player is no longer shown the first steps.
const newcomerStars = 30

// progress is the little that every page may know of a player's stars and dailies. Whole lists of goals stay with their pages.
type progress struct {
	today  today.Day
	byGame map[*games.Game]starCount
	steps  []stars.Goal // each game's quickest goal for a newcomer; nil for anyone else
}

type starCount struct{ earned, of int }

func (n starCount) text() say.Text {
	if n.of == 0 {
		return say.Text{}
	}
	return say.Raw("★ " + strconv.Itoa(n.earned) + "/" + strconv.Itoa(n.of))
}

func (n starCount) plus(goal stars.Goal) starCount {
	return starCount{n.earned + goal.ByHand(), n.of + goal.Stars}
}

// readGoals lists every goal with how far a player has come in it. A visitor with no account has reached none.
func (a *app) readGoals(me store.AccountID) ([]stars.Goal, error) {
	return a.Stars.Goals(store.Account{ID: me})
}

func (a *app) readProgress(me store.AccountID) (p progress, err error) {
	var player store.Account
	if me != 0 {
		if player, err = a.Accounts.Account(me); err != nil {
			return p, err
		}
	}
	if p.today, err = a.Today.For(player); err != nil {
		return p, err
	}
	var intros []stars.Goal
	p.byGame = map[*games.Game]starCount{}
	err = a.Stars.EachGoal(player, func(goal stars.Goal) {
		if !goal.Daily {
			p.byGame[goal.Game] = p.byGame[goal.Game].plus(goal)
		}
		if goal.Intro > 0 && player.Stars < newcomerStars {
			intros = append(intros, goal)
		}
	})
	if steps := firstSteps(intros); slices.ContainsFunc(steps, unreached) {
		p.steps = slices.Clone(steps) // which frees the spare capacity
	}
	return p, err
}

func (a *app) useProgress(p progress) { a.progress = p }

func unreached(goal stars.Goal) bool { return goal.Earned == 0 }
