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
type repeatGuard struct {
	key   ui.Key
	until time.Time
}

// repeats reports whether an input is the repeat of a held key. It must see every input.
func (g *repeatGuard) repeats(in ui.Input) bool {
	if in.Key != g.key || !in.At.Before(g.until) {
		g.key, g.until = in.Key, in.At.Add(repeatDelay)
		return false
	}
	if next := in.At.Add(repeatInterval); next.After(g.until) {
		g.until = next
	}
	return true
}
