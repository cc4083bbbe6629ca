package bingo

import "math/bits"

const minSize, maxSize = 3, 5

// cells is a set of a board's cells, counted by rows from bit 0.
type cells uint32

func (c cells) has(cell int) bool { return c>>cell&1 == 1 }
func (c cells) count() int        { return bits.OnesCount32(uint32(c)) }
func (c cells) first() int        { return bits.TrailingZeros32(uint32(c)) }

func cellsOf(marked []bool) cells {
	var set cells
	for cell, on := range marked {
		if on {
			set |= 1 << cell
		}
	}
	return set
}

// linesBySize holds every line, starting with the staircase: the top row, the left column,
// the rising diagonal and the next rows.
var linesBySize = func() (all [maxSize + 1][]cells) {
	for size := minSize; size <= maxSize; size++ {
		line := func(start, step int) (set cells) {
			for i := range size {
				set |= 1 << (start + i*step)
			}
			return set
		}
		lines := []cells{line(0, 1), line(0, size), line(size-1, size-1)}
		for row := 1; row < size; row++ {
			lines = append(lines, line(row*size, 1))
		}
		for column := 1; column < size; column++ {
			lines = append(lines, line(column, size))
		}
		all[size] = append(lines, line(0, size+1))
	}
	return all
}()

func diagonals(size int) cells {
	lines := linesBySize[size]
	return lines[2] | lines[len(lines)-1]
}

// fullLines counts the finished lines.
func fullLines(size int, marked cells) (count int) {
	for _, line := range linesBySize[size] {
		if marked&line == line {
			count++
		}
	}
	return count
}

// linesFinishedBy counts the lines that marking one more cell would finish.
func linesFinishedBy(size int, marked cells, cell int) int {
	return fullLines(size, marked|1<<cell) - fullLines(size, marked)
}

// directions is a set of the ways in which lines cross a cell.
type directions uint8

const (
	across directions = 1 << iota
	down
	falling
	rising
)

// linesThrough gives the directions of the finished lines that a cell is on.
func linesThrough(size int, marked cells, cell int) (through directions) {
	for _, line := range linesBySize[size] {
		if marked&line != line || !line.has(cell) {
			continue
		}
		switch step := (line & (line - 1)).first() - line.first(); step {
		case 1:
			through |= across
		case size:
			through |= down
		case size + 1:
			through |= falling
		default:
			through |= rising
		}
	}
	return through
}

// markSign draws a cell in one character: the direction of its line, a star where lines cross, a mark or a dot.
func markSign(size int, marked cells, cell int) rune {
	if through := linesThrough(size, marked, cell); through != 0 {
		return through.sign()
	}
	if marked.has(cell) {
		return '■'
	}
	return '·'
}

func (d directions) sign() rune {
	switch d {
	case across:
		return '━'
	case down:
		return '┃'
	case falling:
		return '╲'
	case rising:
		return '╱'
	}
	return '★'
}
