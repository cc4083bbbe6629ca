package pushpush

import (
	"context"
	"fmt"
	"sync"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/pushpush/internal/generator"
	"arcade.host/arcade/games/pushpush/internal/level"
	"arcade.host/arcade/games/pushpush/internal/levelfile"
	"arcade.host/arcade/games/pushpush/internal/solver"
)

func prepareDaily(ctx context.Context, setup *games.Setup, seed games.Seed) error {
	day, err := time.Parse(time.DateOnly, setup.Day)
	if err != nil {
		return fmt.Errorf("pushpush: the daily's date: %w", err)
	}
	// The same seed must give the same level on a busy server too, so no deadline may cut the work short.
	ctx, chance := context.WithoutCancel(ctx), seed.Rand()
	start, _, err := generator.Proven(ctx, generator.Daily(day.Weekday(), chance), chance)
	if err != nil {
		return err
	}
	setup.Items = []games.Item{{Title: say.Raw(setup.Day), Data: start.String(), Notes: searchPar(ctx, start).String()}}
	return nil
}

func searchPar(ctx context.Context, start *level.Position) levelfile.Par {
	answer := solver.Best(ctx, start, hintMemory)
	return levelfile.Par{Moves: len(answer.Steps), Proven: answer.Fewest}
}

// searchedPars maps a level's Data to a func() levelfile.Par, so that each is searched once. Only the dailies
// stored before dailies had pars come here, so it cannot grow past their number.
var searchedPars sync.Map

// dailyPar is the par that was stored with a daily, or else the one that it would have been given.
func dailyPar(item games.Item, start *level.Position) levelfile.Par {
	if item.Notes != "" {
		return levelfile.ParsePar(item.Notes)
	}
	par, _ := searchedPars.LoadOrStore(item.Data, sync.OnceValue(func() levelfile.Par { return searchPar(context.Background(), start) }))
	return par.(func() levelfile.Par)()
}

// dayNames tell the player what to expect of the daily.
var dayNames = [...]say.Text{
	time.Monday:    say.T("Monday: gentle", "월요일: 아주 쉬움"),
	time.Tuesday:   say.T("Tuesday: easy", "화요일: 쉬움"),
	time.Wednesday: say.T("Wednesday: fair", "수요일: 보통"),
	time.Thursday:  say.T("Thursday: tricky", "목요일: 까다로움"),
	time.Friday:    say.T("Friday: tough", "금요일: 만만찮음"),
	time.Saturday:  say.T("Saturday: hard", "토요일: 어려움"),
	time.Sunday:    say.T("Sunday: hardest", "일요일: 가장 어려움"),
}

// dayName is empty for a daily that was stored without a par, because those did not follow the week.
func dayName(setup games.Setup) say.Text {
	day, err := time.Parse(time.DateOnly, setup.Day)
	if err != nil || setup.Items[0].Notes == "" {
		return say.Text{}
	}
	return dayNames[day.Weekday()]
}
