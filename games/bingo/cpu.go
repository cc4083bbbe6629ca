package bingo

import (
	"context"

	"arcade.host/arcade/games"
)

const (
	classicCPU = "classic"
	sharpCPU   = "sharp"
)

// chooser picks the cell to call, knowing only its own seat's view.
type chooser func(v *view, r *games.Rand) int

func think(_ context.Context, q games.Question) games.Move {
	v := q.View.(view)
	if t := temperamentOf(q.Level); t != nil {
		// In a daily, the same calls must get the same answers for everyone, so the position is the only chance.
		marked := cellsOf(v.Marked)
		position := games.Seed{byte(q.Seat), byte(len(v.Calls)), byte(marked), byte(marked >> 8)}
		copy(position[4:], v.Board[0])
		return callMove(t.choose(&v, position.Rand()))
	}
	if q.Level == sharpCPU {
		return callMove(shortestWayCell(&v, q.Rand))
	}
	return callMove(staircaseCell(v.Size, cellsOf(v.Marked)))
}

// staircaseCell is the first unmarked cell of the staircase. There is one, or the board would have won.
func staircaseCell(size int, marked cells) int {
	var staircase cells
	for _, line := range linesBySize[size][:size] {
		staircase |= line
	}
	return (staircase &^ marked).first()
}

func anyCell(v *view, r *games.Rand) int {
	return bestCell(v, r, func(int) int { return 0 })
}

// fullestLineCell works on whichever line is nearest to done, with no thought for the lines after it.
func fullestLineCell(v *view, r *games.Rand) int {
	marked := cellsOf(v.Marked)
	return bestCell(v, r, func(cell int) (fullest int) {
		for _, line := range linesBySize[v.Size] {
			if line.has(cell) {
				fullest = max(fullest, (line & marked).count())
			}
		}
		return fullest
	})
}

// shortestWayCell looks at every set of lines that would win. It picks a cell of those that lack
// the fewest marks, and of such cells the one that serves the most sets.
func shortestWayCell(v *view, r *games.Rand) int {
	marked, fewest, votes := cellsOf(v.Marked), len(v.Marked), make([]int, len(v.Marked))
	eachWin(linesBySize[v.Size], v.Size, 0, func(win cells) {
		lacking := win &^ marked
		if lacking.count() < fewest {
			fewest = lacking.count()
			clear(votes)
		}
		for cell := range votes {
			if lacking.count() == fewest && lacking.has(cell) {
				votes[cell]++
			}
		}
	})
	return bestCell(v, r, func(cell int) int { return votes[cell] })
}

// loneliestCell counts on the others to call its common words, and calls the rare one that its best lines need.
// That also helps the others least.
func loneliestCell(v *view, r *games.Rand) int {
	// By a word's weight, a rough chance that its cell is marked in time without calling it now.
	chances := [maxWeight + 1]float64{0.1, 0.12, 0.15, 0.2, 0.3, 0.4}
	weights, marked := v.topic().weights, cellsOf(v.Marked)
	var chance, gain [maxSize * maxSize]float64
	for cell, name := range v.Board {
		chance[cell] = chances[weights[name]]
	}
	eachWin(linesBySize[v.Size], v.Size, 0, func(win cells) {
		all := 1.0
		for lacking := win &^ marked; lacking != 0; lacking &= lacking - 1 {
			all *= chance[lacking.first()]
		}
		for lacking := win &^ marked; lacking != 0; lacking &= lacking - 1 {
			gain[lacking.first()] += all/chance[lacking.first()] - all
		}
	})
	return bestCell(v, r, func(cell int) float64 { return gain[cell] })
}

// bestCell is the unmarked cell of the highest worth, or any one of several.
func bestCell[N int | float64](v *view, r *games.Rand, worth func(cell int) N) int {
	var best []int
	highest := N(-1)
	for cell, marked := range v.Marked {
		switch w := worth(cell); {
		case marked || w < highest:
		case w > highest:
			best, highest = []int{cell}, w
		default:
			best = append(best, cell)
		}
	}
	return best[r.IntN(len(best))]
}

// eachWin visits the cells of every choice of so many more lines.
func eachWin(lines []cells, more int, chosen cells, visit func(cells)) {
	if more == 0 {
		visit(chosen)
		return
	}
	for i, line := range lines {
		eachWin(lines[i+1:], more-1, chosen|line, visit)
	}
}
