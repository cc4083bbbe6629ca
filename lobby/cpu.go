package lobby

import (
	"maps"
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/match"
)

// Finding ways to play a table's game with CPUs, and a CPU's game with people.

// lineup counts who would play a request. A lineup that the game refuses has nobody.
func lineup(r match.Request) (people, cpus int) {
	if r.Mode.Lineup == nil {
		return 1, 0
	}
	options := games.Options{}
	for _, option := range r.Mode.Options {
		options[option.ID] = option.Default
	}
	maps.Copy(options, r.Options)
	seats, _ := r.Mode.Lineup(options)
	for _, level := range seats {
		if level == games.Person {
			people++
		}
	}
	return people, len(seats) - people
}

// againstCPUs reports whether a request is for one person and CPUs, so that there is nobody to wait for.
func againstCPUs(r match.Request) bool {
	people, cpus := lineup(r)
	return people == 1 && cpus > 0
}

// cpuRequest finds the match against CPUs that is most like a table's: the same mode, or else the game's first that has
// them, with the choices that both offer. It risks no money that the table would not have.
func cpuRequest(table match.Snapshot) (match.Request, bool) {
	if r := (match.Request{Game: table.Game, Mode: table.GameMode}); againstCPUs(r) {
		return r, true
	}
	for i := range table.Game.Modes {
		mode := &table.Game.Modes[i]
		r := match.Request{Game: table.Game, Mode: mode, Options: games.Options{}, Practice: mode.Bankroll}
		for id, choice := range table.Options {
			if option := mode.Option(id); option != nil && option.Choice(choice) != nil {
				r.Options[id] = choice
			}
		}
		if !mode.Table && !mode.Daily && againstCPUs(r) {
			return r, true
		}
	}
	return match.Request{}, false
}

// makeRoomForPeople changes one option, if it must, so that the table has a seat for a second person.
func (c *choices) makeRoomForPeople() {
	if !againstCPUs(c.request()) {
		return
	}
	for _, option := range c.mode.Options {
		if i := slices.IndexFunc(option.Choices, func(choice games.Choice) bool {
			r := c.request()
			r.Options[option.ID] = choice.ID
			people, _ := lineup(r)
			return people == 2
		}); i >= 0 {
			c.options[option.ID] = option.Choices[i].ID
			return
		}
	}
}
