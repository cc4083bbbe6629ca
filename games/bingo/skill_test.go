package bingo

import (
	"strconv"
	"testing"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/gametest"
)

// A manner is a way to fill a party's board and to call from it.
type manner struct {
	name   string
	fill   func(v *view, r *games.Rand) []string
	choose chooser
}

func fillAtRandom(v *view, r *games.Rand) []string {
	return standIns[games.Beginner].fill(v.topic(), v.Size, r)
}

func fillAsMostDo(v *view, r *games.Rand) []string {
	return standIns[games.Regular].fill(v.topic(), v.Size, r)
}

func fillWithCommonest(v *view, r *games.Rand) []string {
	return temperamentOf("copycat").fill(v.topic(), v.Size, r)
}

func fillWell(v *view, r *games.Rand) []string {
	return placeWell(fillWithCommonest(v, r), v.Size, v.topic())
}

func fillWithNonsense(v *view, _ *games.Rand) (board []string) {
	for cell := range v.Board {
		board = append(board, "w"+strconv.Itoa(cell))
	}
	return board
}

var (
	randomFiller = manner{"random", fillAtRandom, shortestWayCell}
	goodFiller   = manner{"common-placed", fillWell, shortestWayCell}
	manners      = []manner{
		{"nonsense", fillWithNonsense, shortestWayCell},
		randomFiller,
		{"casual", fillAsMostDo, fullestLineCell},
		{"common", fillWithCommonest, shortestWayCell},
		goodFiller,
		{"random-rare-calls", fillAtRandom, loneliestCell},
		{"common-placed-rare-calls", fillWell, loneliestCell},
	}
)

// playParty plays one match in seat 0 against three CPUs.
func playParty(t testing.TB, size string, how manner, number int) *match {
	seed, r := games.Seed{byte(number), byte(number >> 8), 1}, games.Seed{byte(number), byte(number >> 8), 2}.Rand()
	setup := gametest.NewSetup(t, Game, partyMode, games.Options{"size": size}, seed)
	state, err := newMatch(setup, seed)
	m := state.(*match)
	for err == nil && !m.over() {
		seat := max(m.turn, 0)
		var move games.Move
		switch v := m.View(seat).(view); {
		case m.turn == nobody:
			move = fillMove(how.fill(&v, r))
		case seat == 0:
			move = callMove(how.choose(&v, r))
		default:
			move = think(t.Context(), games.Question{Seat: seat, Level: setup.Seats[seat], View: v})
		}
		_, err = m.Apply(seat, move, 0)
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestFillingWellWinsTwiceAsOftenAsFillingAtRandom(t *testing.T) {
	t.Parallel()
	wins := func(how manner) (count int) {
		for i := range 100 {
			count += star(playParty(t, "4", how, i).hasBingo(0))
		}
		return count
	}
	if good, random := wins(goodFiller), wins(randomFiller); good < 2*random || random == 0 {
		t.Errorf("of 100 matches, filling well won %d and filling at random %d", good, random)
	}
}

// BenchmarkPartySkill reports how each manner fares at a table of four. A shared win counts as its share.
func BenchmarkPartySkill(b *testing.B) {
	for _, size := range sizeOption.Choices {
		for _, how := range manners {
			b.Run(size.ID+"/"+how.name, func(b *testing.B) {
				var won, calls, given float64
				for i := 0; b.Loop(); i++ {
					m := playParty(b, size.ID, how, i)
					won += float64(star(m.hasBingo(0))) / float64(m.bingos())
					calls, given = calls+float64(len(m.calls)), given+float64(gifts(m.calls, 0))
				}
				b.ReportMetric(100*won/float64(b.N), "%won")
				b.ReportMetric(calls/float64(b.N), "calls")
				b.ReportMetric(given/float64(b.N), "gifts")
			})
		}
	}
}
