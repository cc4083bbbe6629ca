package games

import (
	"context"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// Panel is what stands inside the arcade's frame.
type Panel interface {
	// Handle reports whether the input was the panel's. The frame keeps ? and Ctrl+X, and gets what is
	// left: Esc and q go back, x resigns, n starts anew, and Enter plays again once a match is over.
	Handle(ui.Input) bool
	// Draw paints the panel on 40×17 cells at least, and on 80×21 in a full-size terminal.
	Draw(ui.Canvas)
	// Keys lists the panel's own keys that work now, the most needed first. The frame adds x for
	// resigning, unless the panel shows a text cursor or lists a use of its own for Esc.
	Keys() []ui.Hint
}

// Screen turns keys into moves and views into text. It never sees the State. The cursor, animation
// and half-typed input are its own. Watchers and replays use it too, and send it no input.
type Screen interface {
	Panel
	// Show comes before the first Draw and after every change. Scenes may be skipped or repeated.
	Show(Scene)
	// Status is a few words for the top of the frame: "round 9 of 17".
	Status() say.Text
}

// Console is what a screen may ask of the arcade.
type Console interface {
	// Play makes a move. When it returns nil, Show has had the new scene. The frame shows a refusal.
	Play(Move) error
	// Confirm asks a question, and makes the move on a yes. The question goes if the match moves on first.
	Confirm(question say.Text, move Move)
	// Notify shows a line under the panel until the next key.
	Notify(say.Text)
	// Export shows a text on a page of its own, ready to copy.
	Export(title say.Text, text string)
	// RoundTrip is the recent least time from the server to the player and back.
	RoundTrip() time.Duration
	// Pref reads what SetPref kept for this player and game, or "".
	Pref(name string) string
	SetPref(name, value string)
	// Record returns the last view of the match that tops the mode's board, if there is one.
	// For a real-time mode it was read with the match. In any other, the first call waits for the database.
	Record() (view any, ok bool)
}

// The Console of a seated player is also a BestKeeper. Every Console is also a Worker and a Practicer.

// BestKeeper is a Console that knows the player's own best.
type BestKeeper interface {
	// Best returns the last view of the player's best match on the mode's board, if there is one.
	Best() (view any, ok bool)
}

// Worker is a Console that can think without holding up the screen.
type Worker interface {
	// Work runs work in the shared thinking pool, where it must return soon after its context ends, within
	// a second or so. Then done runs as Handle does, unless the screen has closed. A long job asks for one piece at a time.
	Work(work func(context.Context), done func())
}

// Practicer is a Console that can leave for a practice match of the same game.
type Practicer interface {
	// Practice starts a match whose Setup has Practice and From set. Empty options are the defaults.
	// In a mode that uses a pack, the match plays the same pack and level as the one on screen.
	Practice(mode string, options Options, from string)
}

// Scene is a match as one seat sees it. Screens share its contents and must not change them.
type Scene struct {
	Mode    string
	Options Options
	Seat    Seat // in hotseat, the seat to move
	Seq     int  // rises with every move
	View    any
	Moves   []Move
	Players []Player
	Result  []Standing // by seat; nil until the match is over

	Practice bool // see Setup.Practice

	SeedHash string
	Seed     string // empty until the match is over

	At      time.Time     // when the scene was taken
	Elapsed time.Duration // the match time at that moment
	Rate    float64       // how fast match time runs: 1, 0 while paused or over, more in a fast replay
}

// Player is who sits in a seat.
type Player struct {
	Name string // empty for a CPU
	CPU  string // the CPU's level
	Away bool   // a person who does not have the match open
	Skin string // the ID of the game's Skin that the player chose, or empty
}

// Over reports whether the match has ended.
func (s Scene) Over() bool { return s.Result != nil }

// Clock is the match time at a moment.
func (s Scene) Clock(now time.Time) time.Duration {
	return s.Elapsed + time.Duration(float64(now.Sub(s.At))*s.Rate)
}

// Countdown is the time left to a deadline, rounded up to a second. It asks for a frame when that changes.
func (s Scene) Countdown(c ui.Canvas, deadline time.Duration) time.Duration {
	left := max(deadline-s.Clock(c.Now), 0)
	if left > 0 && s.Rate > 0 {
		c.RedrawIn(time.Duration(float64((left-1)%time.Second+1) / s.Rate))
	}
	return (left + time.Second - 1).Truncate(time.Second)
}
