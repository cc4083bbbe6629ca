package pushpush

import (
	"slices"
	"strings"

	"arcade.host/arcade/games/pushpush/internal/level"
)

// A step takes three bits, and a block with its link 128 bytes.
const (
	stepLetters  = "lurdLURD"
	stepBits     = 3
	stepMask     = 1<<stepBits - 1
	stepsPerWord = 64 / stepBits
	blockWords   = 15
	blockSteps   = blockWords * stepsPerWord
)

// trail is a stack of steps that takes less than half a byte for each. A full block never changes,
// so a copy of a trail shares all but its last steps, and keeps its own whatever the original does.
type trail struct {
	last   block
	length int
}

type block struct {
	before *block
	words  [blockWords]uint64
}

// place is where the i-th step of a trail stands in its block.
func place(i int) (word, shift int) {
	return i % blockSteps / stepsPerWord, i % stepsPerWord * stepBits
}

func (t *trail) push(step level.Letter) {
	if t.length > 0 && t.length%blockSteps == 0 {
		t.last = block{before: new(t.last)}
	}
	word, shift := place(t.length)
	t.last.words[word] = t.last.words[word]&^(stepMask<<shift) | uint64(strings.IndexByte(stepLetters, byte(step)))<<shift
	t.length++
}

// top is the last step of a trail that has one.
func (t *trail) top() level.Letter {
	word, shift := place(t.length - 1)
	return level.Letter(stepLetters[t.last.words[word]>>shift&stepMask])
}

func (t *trail) pop() level.Letter {
	step := t.top()
	if t.length--; t.length > 0 && t.length%blockSteps == 0 {
		t.last = *t.last.before
	}
	return step
}

// MarshalText writes the steps in LURD.
func (t trail) MarshalText() ([]byte, error) {
	lurd := make([]byte, t.length)
	for i := range slices.Backward(lurd) {
		lurd[i] = byte(t.pop())
	}
	return lurd, nil
}

func (t trail) String() string {
	lurd, _ := t.MarshalText() // never fails
	return string(lurd)
}

// Size implements games.Sizer, since one move may paste thousands of steps.
func (s *state) Size() int {
	const squareBytes = 9
	return squareBytes*len(s.start.Ball) + (s.trail.length+s.undone.length)/2
}
