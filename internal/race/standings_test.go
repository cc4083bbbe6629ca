package race

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/internal/store"
)

func TestStandings(t *testing.T) {
	const second = time.Second
	at := func(score int64, done float64) games.RacePosition {
		return games.RacePosition{Score: score, Done: done}
	}
	running := func(name string, p games.RacePosition) store.Racer {
		return store.Racer{Kind: store.PersonRacer, Account: store.AccountID(name[0]), Name: name, State: store.RacerReady, Position: p}
	}
	finished := func(name string, p games.RacePosition, took time.Duration) store.Racer {
		r := running(name, p)
		r.State, r.Took = store.RacerFinished, took
		return r
	}
	cpu := store.Racer{Kind: store.CPURacer, Name: "cpu", Position: at(9, 1), Took: 20 * second}
	track := store.Track{{}, {At: 10 * second, RacePosition: at(5, .5)}, {At: 20 * second, RacePosition: at(9, 1)}}

	for name, c := range map[string]struct {
		racers []store.Racer // a CPU's lane is the second
		now    time.Duration
		own    *Run
		want   string
	}{
		"the score decides":            {racers: []store.Racer{finished("a", at(1, 1), second), finished("b", at(2, 1), 9*second)}, want: "1b 2a"},
		"then the time":                {racers: []store.Racer{finished("a", at(2, 1), 9*second), finished("b", at(2, 1), second)}, want: "1b 2a"},
		"giving up first wins nothing": {racers: []store.Racer{finished("a", at(0, 0), second), finished("b", at(0, 0), 9*second)}, want: "1a 1b"},
		"an unfinished run may lead":   {racers: []store.Racer{running("a", at(100, .1)), finished("b", at(80, 1), second)}, want: "1a 2b"},
		"but not once time is up":      {racers: []store.Racer{running("a", at(100, .1)), finished("b", at(80, 1), second)}, now: TimeLimit, want: "1b 2a"},
		"the screen knows better":      {racers: []store.Racer{running("a", at(1, 0)), running("b", at(2, 0))}, own: &Run{Account: 'a', Position: at(3, 0)}, want: "1a 2b"},
		"among people a CPU runs on":   {racers: []store.Racer{running("a", at(6, 0)), cpu, running("b", at(4, 0))}, now: 15 * second, want: "1a 2cpu 3b"},
		"for one person it waits":      {racers: []store.Racer{running("a", at(4, 0)), cpu}, now: time.Minute, own: &Run{Account: 'a', Position: at(4, 0), Elapsed: 9 * second}, want: "1a 2cpu"},
		"and at the end it finishes":   {racers: []store.Racer{finished("a", at(6, .6), second), cpu}, now: second, want: "1cpu 2a"},
	} {
		v := View{Race: store.Race{Started: true, ClosesAt: TimeLimit, Racers: c.racers}}
		if c.racers[1].Kind == store.CPURacer {
			v.tracks = map[int]store.Track{1: track}
		}
		var got []string
		for _, s := range v.Standings(c.now, c.own) {
			got = append(got, fmt.Sprint(s.Place, s.Name))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v, want %s", name, got, c.want)
		}
	}
}
