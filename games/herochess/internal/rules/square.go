package rules

import "strconv"

// The size of the board.
const (
	Files   = 7
	Ranks   = 10
	Squares = Files * Ranks
)

// Square is a place on the board, counted from a1 along each rank.
type Square uint8

// Nowhere is off the board. It is also a choice that was not made.
const Nowhere Square = Squares

// SquareAt finds a square by its file and rank, both from 0.
func SquareAt(file, rank int) Square {
	if file < 0 || file >= Files || rank < 0 || rank >= Ranks {
		return Nowhere
	}
	return Square(rank*Files + file)
}

// File is 0 for the a file.
func (s Square) File() int { return int(s) % Files }

// Rank is 0 for the first rank.
func (s Square) Rank() int { return int(s) / Files }

// Shift is the square that lies so many files and ranks away.
func (s Square) Shift(files, ranks int) Square { return SquareAt(s.File()+files, s.Rank()+ranks) }

// Distance counts the steps between two squares on an empty board.
func (s Square) Distance(o Square) int {
	files, ranks := s.File()-o.File(), s.Rank()-o.Rank()
	return max(files, -files) + max(ranks, -ranks)
}

var squareNames = func() (names [Squares + 1]string) {
	for s := range Nowhere {
		names[s] = string(rune('a'+s.File())) + strconv.Itoa(s.Rank()+1)
	}
	return names
}()

// String is the square's name, such as "d10".
func (s Square) String() string { return squareNames[s] }

// cutSquare reads the name at the start of text. It returns Nowhere if there is none.
func cutSquare(text string) (s Square, rest string) {
	switch {
	case len(text) < 2:
		return Nowhere, text
	case len(text) > 2 && text[1:3] == "10":
		return SquareAt(int(text[0])-'a', Ranks-1), text[3:]
	case text[1] > '9':
		return Nowhere, text
	}
	return SquareAt(int(text[0])-'a', int(text[1])-'1'), text[2:]
}

// beside holds each square's neighbour in the four directions, and around its eight neighbours.
var beside, around = func() (beside [Squares][4]Square, around [Squares][]Square) {
	for s := range Nowhere {
		beside[s] = [4]Square{s.Shift(0, 1), s.Shift(0, -1), s.Shift(-1, 0), s.Shift(1, 0)}
		for i := range 9 {
			if near := s.Shift(i%3-1, i/3-1); near != Nowhere && near != s {
				around[s] = append(around[s], near)
			}
		}
	}
	return beside, around
}()
