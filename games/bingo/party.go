package bingo

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

const (
	maxSeats  = 8
	dailySize = 4

	allCPUs = "all" // the choice that gives every other seat to a CPU

	// These clocks run only when two people or more are at the table.
	partyTimePerCell = 12 * time.Second
	partyCallTime    = 30 * time.Second
)

func partyLineup(options games.Options) ([]string, error) {
	// The host lets through only the declared choices.
	seats, _ := strconv.Atoi(options["seats"])
	cpus, _ := strconv.Atoi(options["cpus"])
	if options["cpus"] == allCPUs {
		cpus = seats - 1
	}
	if cpus >= seats {
		return nil, say.No("With %d seats, the CPUs can take at most %d.", "%d자리에는 CPU가 %d명까지 앉을 수 있습니다.").F(seats, seats-1)
	}
	lineup := slices.Repeat([]string{games.Person}, seats-cpus)
	for _, t := range temperaments[:cpus] {
		lineup = append(lineup, t.id)
	}
	return lineup, nil
}

// prepareParty draws the topic and the CPUs. Dailies take the topics in turn, so that none comes twice in a month.
func prepareParty(_ context.Context, setup *games.Setup, seed games.Seed) error {
	chance := publicRand(seed)
	t := topics[chance.IntN(len(topics))]
	if day, err := time.Parse(time.DateOnly, setup.Day); err == nil {
		t = topics[int(day.Unix()/(24*60*60))%len(topics)]
	}
	setup.Items = []games.Item{{Title: t.name, Data: editionName(t.id, t.edition)}}

	company := slices.Clone(temperaments)
	games.Shuffle(chance, company)
	for seat, level := range setup.Seats {
		if level != games.Person {
			setup.Seats[seat], company = company[0].id, company[1:]
		}
	}
	return nil
}

func (m *match) setUpParty(seed games.Seed) error {
	m.size = boardSize(m.setup.Options)
	if m.setup.Mode == dailyMode {
		m.size = dailySize
	}
	if len(m.setup.Items) == 1 {
		m.topic = editions[m.setup.Items[0].Data]
	}
	if m.topic == nil || m.size < minSize || m.size > maxSize {
		return fmt.Errorf("bingo: a party on %v with boards of size %d", m.setup.Items, m.size)
	}
	m.pool, m.lexicon = m.topic.words, m.topic.lexicon
	m.example = m.completed(nil, publicRand(seed))

	people := 0
	for seat, level := range m.setup.Seats {
		if level == games.Person {
			people++
		} else if t := temperamentOf(level); t != nil {
			m.sides[seat].words = t.fill(m.topic, m.size, m.chance)
		} else {
			return fmt.Errorf("bingo: no CPU is called %q", level)
		}
	}
	if people > 1 {
		m.fillTime, m.callTime = time.Duration(m.area())*partyTimePerCell, partyCallTime
	}
	return nil
}
