package bingo

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

// temperament is how a party's CPU plays. Its board is made from the seed, so stored matches
// depend on the odds and on plans: a change to either needs a new version of the rules.
type temperament struct {
	id          string
	name, about say.Text
	odds        [maxWeight]int // of thinking of a word, by its weight
	plans       bool           // it places its words well, and not at random
	choose      chooser
}

var usualOdds = [maxWeight]int{1, 2, 5, 12, 30}

var temperaments = []temperament{
	{
		"copycat", say.T("Copycat", "따라쟁이"), say.T("writes the obvious", "뻔한 낱말만 씀"),
		[maxWeight]int{1, 3, 12, 60, 300}, false, fullestLineCell,
	},
	{
		"oddball", say.T("Oddball", "괴짜"), say.T("likes rare words", "드문 낱말을 좋아함"),
		[maxWeight]int{3, 3, 3, 3, 4}, false, shortestWayCell,
	},
	{"planner", say.T("Planner", "계획파"), say.T("places with care", "자리를 따져서 씀"), usualOdds, true, shortestWayCell},
	{"sly", say.T("Sly", "깍쟁이"), say.T("calls what you lack", "남에게 없는 것만 부름"), usualOdds, false, loneliestCell},
	{"dreamer", say.T("Dreamer", "몽상가"), say.T("calls on a whim", "내키는 대로 부름"), usualOdds, false, anyCell},
	{"hasty", say.T("Hasty", "덜렁이"), say.T("grabs the next line", "눈앞의 줄만 노림"), usualOdds, false, fullestLineCell},
	{
		"scholar", say.T("Scholar", "모범생"), say.T("knows many words", "아는 낱말이 많음"),
		[maxWeight]int{2, 3, 5, 8, 12}, false, fullestLineCell,
	},
}

func temperamentOf(level string) *temperament {
	if i := slices.IndexFunc(temperaments, func(t temperament) bool { return t.id == level }); i >= 0 {
		return &temperaments[i]
	}
	return nil
}

// fill thinks of words one at a time, each by its odds among those that are left.
func (t *temperament) fill(about *topic, size int, chance *games.Rand) []string {
	left, board := names(about.words), make([]string, size*size)
	odds := func(name string) int { return t.odds[about.weights[name]-1] }
	total := 0
	for _, name := range left {
		total += odds(name)
	}
	for cell := range board {
		i := 0
		for lot := chance.IntN(total); lot >= odds(left[i]); i++ {
			lot -= odds(left[i])
		}
		board[cell], total = left[i], total-odds(left[i])
		left = slices.Delete(left, i, i+1)
	}
	if t.plans {
		return placeWell(board, size, about)
	}
	games.Shuffle(chance, board)
	return board
}

// placeWell puts the rarest words on the diagonals. Those cells are on the most lines, so they are the
// ones to call oneself, and a rare word gives the others nothing. The others will call the common words.
func placeWell(words []string, size int, about *topic) []string {
	slices.SortStableFunc(words, func(a, b string) int { return about.weights[a] - about.weights[b] })
	wanted, board := diagonals(size), make([]string, len(words))
	rare, common := words[:wanted.count()], words[wanted.count():]
	for cell := range board {
		if wanted.has(cell) {
			board[cell], rare = rare[0], rare[1:]
		} else {
			board[cell], common = common[0], common[1:]
		}
	}
	return board
}
