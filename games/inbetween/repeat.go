package inbetween

import (
	"time"

	"arcade.host/arcade/games/kit/ui"
)

// A terminal does not say that a key is held. It sends the key once, waits, and then sends it again and again.
const (
	repeatDelay    = 750 * time.Millisecond // longer than that wait by default on any common system
	repeatInterval = 250 * time.Millisecond // longer than the time between repeats, with room for a jittery line
)

// repeatGuard tells a held key from one that is pressed anew.
type repeatGuard struct{ until time.Time }

// repeats must see every input. It reports whether this one is a repeat of the key.
func (g *repeatGuard) repeats(key ui.Key, in ui.Input) bool {
	switch {
	case in.Key != key:
		g.until = time.Time{} // any other key ends a repeat
	case in.At.Before(g.until):
		if next := in.At.Add(repeatInterval); next.After(g.until) {
			g.until = next
		}
		return true
	default:
		g.until = in.At.Add(repeatDelay)
	}
	return false
}
