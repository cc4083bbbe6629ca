package bot

import (
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/tour"
)

// This guards the order of the players on a small sample. The simulate command gives the figures.
func TestSkillClearsMoreTables(t *testing.T) {
	const tours = 30
	cleared := func(newPlayer func() Player) (tables int) {
		for n := range tours {
			game, player, r := tour.New(tour.Rules, tour.Venues[0], games.Seed{byte(n)}, false), newPlayer(), games.Seed{1, byte(n)}.Rand()
			for !game.Over() {
				if _, _, err := game.Play(player(new(game.Progress()), r), nil); err != nil {
					t.Fatal(err)
				}
			}
			tables += len(game.Progress().Results)
		}
		return tables
	}
	random, plain, planner := cleared(func() Player { return Random }), cleared(func() Player { return Plain }), cleared(NewPlanner)
	if random+tours > plain || plain+tours > planner {
		t.Errorf("in %d tours, random cleared %d tables, plain %d and the planner %d", tours, random, plain, planner)
	}
}
