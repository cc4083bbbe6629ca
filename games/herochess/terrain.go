package herochess

import (
	"bytes"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
)

// terrain is scenery, and changes no rule: a string for each rank from the first, a letter for each file.
type terrain [rules.Ranks]string

const (
	grass = 'g'
	earth = 'e'
	river = 'r'
)

// drawTerrain lays a few patches of earth, and a river that winds across the middle ranks.
func drawTerrain(chance *games.Rand) terrain {
	const patches, lowBank, highBank = 4, 3, 6
	land := bytes.Repeat([]byte{grass}, rules.Squares+1) // the last byte takes what falls off the board
	for range patches {
		s := rules.Square(chance.IntN(rules.Squares))
		land[s], land[s.Shift(1, 0)], land[s.Shift(chance.IntN(2), 1)] = earth, earth, earth
	}
	rank := lowBank + 1 + chance.IntN(2)
	for file := range rules.Files {
		land[rules.SquareAt(file, rank)] = river
		if file%2 == 1 { // bends side by side would make a lake
			rank = min(max(rank+chance.IntN(3)-1, lowBank), highBank)
			land[rules.SquareAt(file, rank)] = river
		}
	}
	var t terrain
	for rank := range t {
		t[rank] = string(land[rank*rules.Files:][:rules.Files])
	}
	return t
}
