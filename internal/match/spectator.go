package match

import (
	"context"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

// Spectator is the console of a screen that only shows a match: a watcher's, or a replay's.
type Spectator struct{}

var (
	_ games.Worker    = Spectator{}
	_ games.Practicer = Spectator{}
)

// Play refuses every move.
func (Spectator) Play(games.Move) error { return errNoSeat }

// Confirm does nothing.
func (Spectator) Confirm(say.Text, games.Move) {}

// Notify does nothing.
func (Spectator) Notify(say.Text) {}

// Export does nothing.
func (Spectator) Export(say.Text, string) {}

// RoundTrip is 0.
func (Spectator) RoundTrip() time.Duration { return 0 }

// Pref is always empty.
func (Spectator) Pref(string) string { return "" }

// SetPref does nothing.
func (Spectator) SetPref(string, string) {}

// Record is never there.
func (Spectator) Record() (any, bool) { return nil, false }

// Work does nothing, since only a key could have asked for it.
func (Spectator) Work(func(context.Context), func()) {}

// Practice does nothing.
func (Spectator) Practice(string, games.Options, string) {}
