package games_test

import (
	"slices"
	"strings"
	"testing"

	"arcade.host/arcade/docs/example"
	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

func TestAWrongDeclarationIsNamed(t *testing.T) {
	name := say.Text{EN: "English alone"}
	option := func(def, needs string) []games.Option {
		return []games.Option{{ID: "size", Name: name, Default: def, Choices: []games.Choice{{ID: "3", Name: name}, {ID: "5", Name: name, Needs: needs}}}}
	}
	goals := func(all ...games.Goal) func() []games.Goal { return func() []games.Goal { return all } }
	win := games.Goal{ID: "win", Name: name, About: name, Stars: 1, Mode: "classic"}
	for want, change := range map[string]func(*games.Game){
		"": func(g *games.Game) { g.Name, g.Goals, g.Modes[0].Options = name, goals(win), option("3", "win") },

		`Aliases: "guess" is used twice`:                func(g *games.Game) { g.Aliases = []string{"guess"} },
		`Aliases: "Hi/Lo" is not a word`:                func(g *games.Game) { g.Aliases = []string{"Hi/Lo"} },
		"Name: it needs an English text":                func(g *games.Game) { g.Name.EN = "" },
		"NewScreen: it is missing":                      func(g *games.Game) { g.NewScreen = nil },
		"Modes: it is missing":                          func(g *games.Game) { g.Modes = nil },
		`Modes.ID: "classic" is used twice`:             func(g *games.Game) { g.Modes = append(g.Modes, g.Modes[0]) },
		"Menu: it must list":                            func(g *games.Game) { g.Menu = []string{"classic", "classic"} },
		"Modes[classic].Board: there is no board":       func(g *games.Game) { g.Boards = nil },
		"Modes[classic].Board: a PerDay board":          func(g *games.Game) { g.Boards[0].PerDay = true },
		"Modes[classic].Uses":                           func(g *games.Game) { g.Modes[0].Uses = games.WholePack },
		"Modes[classic].Lineup":                         func(g *games.Game) { g.Modes[0].Table = true },
		"Modes[classic].LeastBankroll":                  func(g *games.Game) { g.Modes[0].LeastBankroll = 5000 },
		"Modes[classic].Options[size].Default":          func(g *games.Game) { g.Modes[0].Options = option("4", "") },
		"Modes[classic].Options[size].Choices[5].Needs": func(g *games.Game) { g.Modes[0].Options = option("3", "win") },
		"Boards[tries].SumOf":                           func(g *games.Game) { g.Boards[0].Keep, g.Boards[0].SumOf = games.KeepSum, "tries" },
		`Goals.ID: "win" is used twice`:                 func(g *games.Game) { g.Goals = goals(win, win) },
		"Goals[far].Mode":                               func(g *games.Game) { g.Goals = goals(games.Goal{ID: "far", Name: name, About: name, Stars: 1}) },
		"Skins[red].Preview":                            func(g *games.Game) { g.Skins = []games.Skin{{ID: "red", Name: name}} },
		"Stream.Pipes":                                  func(g *games.Game) { g.Stream = &games.Stream{Command: "noise"} },
		"Modes[classic].Race": func(g *games.Game) {
			g.Modes[0].Hotseat, g.Modes[0].Race = true, func(any) games.RacePosition { return games.RacePosition{} }
		},
	} {
		g := *example.Game
		g.Modes, g.Boards = slices.Clone(g.Modes), slices.Clone(g.Boards)
		change(&g)
		if err := games.Check(&g); (err == nil) != (want == "") || err != nil && !strings.HasPrefix(err.Error(), `game "guess": `+want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for _, all := range [][]*games.Game{nil, {nil}, {example.Game, example.Game}} {
		if games.Check(all...) == nil {
			t.Errorf("the list %v passed", all)
		}
	}
}
