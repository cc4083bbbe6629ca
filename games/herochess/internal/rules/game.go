package rules

import (
	"fmt"
	"slices"
	"strings"
)

// QuietLimit is how many turns in a row, with no hero removed and no castle hit, make a draw.
const QuietLimit = 100

// Ending is why a game is over, or "" while it goes on.
type Ending string

// The endings on the board. The first two are a loss for the side to move, the others a draw.
const (
	CastleFell Ending = "castle"
	NoTurn     Ending = "no_turn"
	Repetition Ending = "repetition"
	Quiet      Ending = "quiet"
)

// Game is a position with as much of its past as the draws depend on.
type Game struct {
	Position
	Legal []Turn
	// Past holds the positions since a hero was removed or a castle hit. No earlier one can return.
	Past []Position
}

// NewGame starts a game from a position.
func NewGame(p Position) *Game { return &Game{Position: p, Legal: p.Turns(nil)} }

// ParseOpening reads the Notation of turns from the start. They must be legal, and leave the game unfinished.
func ParseOpening(text string) (turns []Turn, err error) {
	g := NewGame(Start())
	for word := range strings.FieldsSeq(text) {
		t, ok := g.Parse(word)
		if !ok || !slices.Contains(g.Legal, t) {
			return nil, fmt.Errorf("turn %d, %q, is not legal", len(turns)+1, word)
		}
		turns = append(turns, t)
		if g.Play(t); g.Ending() != "" {
			return nil, fmt.Errorf("turn %d, %q, ends the game", len(turns), word)
		}
	}
	return turns, nil
}

// Play makes one of the legal turns.
func (g *Game) Play(t Turn) {
	g.advance(t)
	g.listTurns()
}

func (g *Game) listTurns() {
	g.Legal = slices.Clone(g.Turns(make([]Turn, 0, MostTurns))) // the long list stays on the stack
}

// GameAfter plays legal turns from the start. It is quicker than Play, as it lists only the last position's turns.
func GameAfter(turns []Turn) *Game {
	g := &Game{Position: Start(), Past: make([]Position, 0, len(turns)+2)}
	for _, t := range turns {
		g.advance(t)
	}
	g.listTurns()
	return g
}

func (g *Game) advance(t Turn) {
	before := g.Position
	g.Position.Play(t)
	if g.Lives == before.Lives && g.Count(g.Mover) == before.Count(g.Mover) {
		g.Past = append(g.Past, before)
	} else {
		g.Past = g.Past[len(g.Past):]
	}
}

// Repeats counts how often the position has stood, this time included.
func (g *Game) Repeats() int {
	times := 1
	for i := range g.Past {
		if g.Past[i] == g.Position {
			times++
		}
	}
	return times
}

// Ending says whether and why the game is over.
func (g *Game) Ending() Ending {
	switch {
	case g.Lives[g.Mover] == 0:
		return CastleFell
	case len(g.Legal) == 0:
		return NoTurn
	case g.Repeats() >= 3:
		return Repetition
	case len(g.Past) >= QuietLimit:
		return Quiet
	}
	return ""
}

// Loses reports whether the ending is a loss for the side to move.
func (e Ending) Loses() bool { return e == CastleFell || e == NoTurn }
