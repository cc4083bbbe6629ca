package stars

import (
	"maps"
	"slices"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/store"
)

const dailyPrefix = "daily/"

// DailyGoal is the ID under which a finished daily is kept among a player's goals.
func DailyGoal(mode, day string) string { return dailyPrefix + mode + "/" + day }

func splitDailyGoal(id string) (mode, day string, ok bool) {
	rest, isDaily := strings.CutPrefix(id, dailyPrefix)
	mode, day, ok = strings.Cut(rest, "/")
	return mode, day, isDaily && ok
}

// Record gives a finished match's people the stars that they reached, and notes those in each seat.
func Record(t *store.Tx, f store.Finished) error {
	for i, recap := range f.Recaps {
		seat := &f.Match.Seats[i]
		// One person in every seat has nobody to beat, and a private pack can be made as easy as one likes.
		if seat.Account == 0 || f.Mode.Hotseat && i > 0 || f.Match.Setup.Source == games.Private {
			continue
		}
		for _, thing := range recap.Found {
			if _, err := t.PutMark(seat.Account, f.Game.ID, store.Found, thing); err != nil {
				return err
			}
		}
		if seat.Recap.Stars = reachedBy(f, games.Seat(i)); len(seat.Recap.Stars) > 0 {
			if err := award(t, f.Match, seat); err != nil {
				return err
			}
		}
	}
	if finishedDaily(f) {
		return extendStreak(t, f.Match.Seats[0].Account, f.Match.Setup.Day)
	}
	return nil
}

func finishedDaily(f store.Finished) bool {
	return f.Mode.Daily && (f.Match.Result[0].Outcome == games.Win || len(f.Entries) > 0)
}

// reachedBy returns the stars that a seat reached, by goal. A daily that was finished with help or with no score is worth none.
func reachedBy(f store.Finished, seat games.Seat) map[string]int {
	reached := map[string]int{}
	helped := f.Recaps[seat].Helped || f.Match.Seats[seat].Recap.Unranked
	for id, stars := range f.Recaps[seat].Stars {
		if goal := f.Game.Goal(id); goal != nil && stars > 0 && !helped {
			reached[id] = min(stars, goal.Stars)
		}
	}
	if seat == 0 && finishedDaily(f) {
		id := DailyGoal(f.Mode.ID, f.Match.Setup.Day)
		scored := f.Match.Result[0].Outcome == games.Win || slices.ContainsFunc(f.Entries, func(e games.Entry) bool { return e.Score > 0 })
		if reached[id] = 0; scored && !helped {
			reached[id] = 1
		}
	}
	return reached
}

// award stores the goals in a seat's recap, and brings the player's total and their lines up to date.
func award(t *store.Tx, m *store.Match, seat *store.Seat) error {
	for _, id := range slices.Sorted(maps.Keys(seat.Recap.Stars)) {
		added, err := t.PutGoal(seat.Account, store.Reached{Game: m.Game, Goal: id, Stars: seat.Recap.Stars[id], Bot: seat.Bot, Match: m.ID})
		if err != nil {
			return err
		}
		if added > 0 {
			if seat.Recap.NewStars == nil {
				seat.Recap.NewStars = map[string]int{}
			}
			seat.Recap.NewStars[id] = added
		}
	}
	if len(seat.Recap.NewStars) == 0 {
		return nil
	}
	owner, err := t.LockAccount(seat.Account)
	if err != nil {
		return err
	}
	sums, err := t.RecountStars(owner.ID)
	if err != nil {
		return err
	}
	who := store.Scorer{Account: owner.ID, Listed: !owner.Guest}
	if !seat.Bot {
		seat.Recap.Total = int(sums.ByHand)
		if err := t.PutLine(store.StarsBoard, who, store.Tally{Score: sums.ByHand}); err != nil {
			return err
		}
	}
	// The bots' line counts every goal, and stands only while programs have earned stars that the player has not.
	if who.Bot = true; sums.BotOnly == 0 {
		return t.RemoveLine(store.StarsBoard, owner.ID, true)
	}
	return t.PutLine(store.StarsBoard, who, store.Tally{Score: sums.ByHand + sums.BotOnly})
}

func extendStreak(t *store.Tx, id store.AccountID, day string) error {
	a, err := t.LockAccount(id)
	if err != nil || a.StreakDay >= day {
		return err
	}
	at, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return err
	}
	if a.StreakDay != store.Day(at.AddDate(0, 0, -1)) {
		a.StreakLength = 0
	}
	return t.SetStreak(id, a.StreakLength+1, day)
}

// Streak is how many days in a row, up to today or yesterday, a player has finished a daily.
func Streak(a store.Account, now time.Time) int {
	if a.StreakDay < store.Day(now.AddDate(0, 0, -1)) {
		return 0
	}
	return a.StreakLength
}
