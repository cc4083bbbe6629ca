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

// dayName tells the player where the daily stands in the week, which climbs from Monday to Sunday.
// It is empty for a daily that was stored without a par, because those did not follow the week.
func dayName(setup games.Setup) say.Text {
	day, err := time.Parse(time.DateOnly, setup.Day)
	if err != nil || setup.Items[0].Notes == "" {
		return say.Text{}
	}
	return say.T("Difficulty %d of 7", "난이도 %d/7").F((int(day.Weekday())+6)%7 + 1)
}
