package bingo

import (
	"context"

	"arcade.host/arcade/games"
)

const (
	classicCPU = "classic"
	sharpCPU   = "sharp"
)

func think(_ context.Context, q games.Question) games.Move {
	v := q.View.(view)
	if q.Level == sharpCPU {
		return callMove(sharpCell(v.Size, cellsOf(v.Marked), q.Rand))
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

// sharpCell looks at every set of lines that would win. It picks a cell of those that lack
// the fewest marks, and of such cells the one that serves the most sets.
func sharpCell(size int, marked cells, r *games.Rand) int {
	fewest, votes := size*size, make([]int, size*size)
	eachWin(linesBySize[size], size, 0, func(win cells) {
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
	var best []int
	for cell, n := range votes {
		switch {
		case best == nil || n > votes[best[0]]:
			best = []int{cell}
		case n == votes[best[0]]:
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
