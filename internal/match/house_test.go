package match

import (
	"reflect"
	"testing"

	"arcade.host/arcade/games"
)

func TestTheHouseClimbsTheChoicesThatGoalsName(t *testing.T) {
	low, high := games.Options{"rival": "low"}, games.Options{"rival": "high"}
	g := &games.Game{Goals: func() []games.Goal {
		return []games.Goal{{Mode: "rivals", Options: low}, {Mode: "rivals"}, {Mode: "other", Options: low}, {Mode: "rivals", Options: high}}
	}}
	for name, test := range map[string]struct {
		request Request
		want    []games.Options
	}{
		"a ladder":      {Request{Game: g, Mode: &games.Mode{ID: "rivals"}}, []games.Options{low, high}},
		"a choice made": {Request{Game: g, Mode: &games.Mode{ID: "rivals"}, Options: low}, nil},
		"for money":     {Request{Game: g, Mode: &games.Mode{ID: "rivals", Bankroll: true}}, nil},
		"no goals":      {Request{Game: &games.Game{}, Mode: &games.Mode{ID: "rivals"}}, nil},
	} {
		if got := ladder(test.request); !reflect.DeepEqual(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}
