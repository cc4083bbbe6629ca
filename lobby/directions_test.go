package lobby

import (
	"testing"

	"arcade.host/arcade/games/kit/ui"
)

func TestTheDirectionOfAKey(t *testing.T) {
	for _, c := range []struct {
		own  directions
		key  ui.Key
		want ui.Dir
	}{
		{"", "w", ui.Up}, {"", "j", ui.Down}, {"", "h", ui.Left}, {"", "d", ui.Right}, {"", "x", 0}, {"", "", 0},
		{"ikjl", "k", ui.Down}, {"ikjl", "w", 0}, {"ikjl", ui.ArrowLeft, ui.Left}, {"home", ui.Home, 0},
	} {
		if got := c.own.of(c.key); got != c.want {
			t.Errorf("with %q, %q is direction %d, want %d", c.own, c.key, got, c.want)
		}
	}
}
