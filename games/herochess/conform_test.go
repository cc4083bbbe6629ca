package herochess

import (
	"testing"

	"arcade.host/arcade/games/kit/gametest"
)

func TestConformance(t *testing.T) {
	t.Parallel()
	gametest.Conform(t, Game, ".")
}
