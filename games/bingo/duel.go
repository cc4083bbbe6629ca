package bingo

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	"arcade.host/arcade/games"
)

const (
	cpuSeat games.Seat = 1 // in classic

	// The clocks of versus. A table may fill while the one who opened it is playing something else.
	versusFillTime = 5 * time.Minute
	versusCallTime = time.Minute
)

func (m *match) setUpDuel() error {
	m.size = boardSize(m.setup.Options)
	if m.size < minSize || m.size > maxSize || len(m.setup.Items) < m.area() || len(m.sides) != 2 {
		return fmt.Errorf("bingo: %d words for %d boards of size %d", len(m.setup.Items), len(m.sides), m.size)
	}
	for _, item := range m.setup.Items {
		m.pool = append(m.pool, strings.Split(item.Data, spellingMark))
	}
	m.lexicon = newLexicon(m.pool, false)
	switch {
	case m.setup.Mode == versusMode:
		m.fillTime, m.callTime = versusFillTime, versusCallTime
	case len(m.pool) == m.area():
		m.sides[cpuSeat].words = names(m.pool)
		// The pool is shown, and in the list's order it would be the CPU's board.
		slices.SortFunc(m.pool, slices.Compare)
	default:
		m.sides[cpuSeat].words = m.completed(nil, m.chance)
	}
	m.example = names(m.pool[:m.area()])
	return nil
}

// publicRand draws on the seed's hash, which anyone may see. It makes the choices that players
// are shown, since numbers from the seed's own stream would hint at the CPUs' boards.
func publicRand(seed games.Seed) *games.Rand { return games.Seed(sha256.Sum256(seed[:])).Rand() }

// poolSizes is by the size of the board. With only 25 words, two boards of 5×5 would share
// them all, and end in a draw far more often.
var poolSizes = map[int]int{3: 25, 4: 25, 5: 36}

// choosePool keeps only the match's pool, in the list's order.
func choosePool(_ context.Context, setup *games.Setup, seed games.Seed) error {
	size := boardSize(setup.Options)
	if len(setup.Items) < size*size {
		return tooShort(len(setup.Items), size, nil)
	}
	places := make([]int, len(setup.Items))
	for i := range places {
		places[i] = i
	}
	games.Shuffle(publicRand(seed), places)
	places = places[:min(len(places), poolSizes[size])]
	slices.Sort(places)
	pool := make([]games.Item, len(places))
	for i, place := range places {
		pool[i] = setup.Items[place]
	}
	setup.Items = pool
	return nil
}
