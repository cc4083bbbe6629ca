package example

import (
	"testing"

	"arcade.host/arcade/games/kit/gametest"
)

func TestConformance(t *testing.T) { gametest.Conform(t, Game, ".") }
