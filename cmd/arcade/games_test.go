package main

import (
	"path/filepath"
	"testing"

	"arcade.host/arcade/internal/gametest"
)

func TestEveryGameConforms(t *testing.T) {
	t.Parallel()
	for _, g := range allGames {
		t.Run(g.ID, func(t *testing.T) {
			t.Parallel()
			gametest.Conform(t, g, filepath.Join("..", "..", "games", g.ID))
		})
	}
}
