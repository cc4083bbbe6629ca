package example

import (
	"testing"

	"arcade.host/arcade/internal/gametest"
)

// A game in the list of games needs no such test: the list's own covers it.
func TestConformance(t *testing.T) { gametest.Conform(t, Game, ".") }
