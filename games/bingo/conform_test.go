package bingo

import (
	"testing"

	"arcade.host/arcade/internal/gametest"
)

func TestConform(t *testing.T) { gametest.Conform(t, Game, ".") }
