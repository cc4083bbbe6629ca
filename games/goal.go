package games

import (
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// Goal is something that a player can do within one match, and earns stars for once.
type Goal struct {
	ID    string // stored with the player, so it never changes: "starter/1"
	Name  say.Text
	About say.Text // what to do, in one sentence
	Stars int      // the most that it is worth, from 1 to 3

	// These name the match in which to try for the goal. Only Mode is required.
	Mode    string
	Options Options
	Pack    string
	Level   int

	// Intro marks a goal that suits a newcomer, and is about how long they take to reach it.
	// The lobby leads a newcomer through the quickest of these.
	Intro time.Duration
}

// Recapper is a State that can sum up a finished match. A game with Goals needs one.
type Recapper interface {
	Recap(Seat) Recap
}

// Recap is what a finished match was for one person's seat.
type Recap struct {
	// Line is the result with its unit, in at most 24 cells: "74 moves, par".
	Line say.Text
	// Picture is the result as text for a share card, in at most 6 lines of 24 cells.
	// Like Line, it must not spoil a daily.
	Picture string
	// Stars maps the ID of each goal reached to the stars that this match earns for it.
	Stars map[string]int
	// Found lists the IDs of the Collection's things that the player came across.
	Found []string
	// Helped says that the player took a hint or a move back. The match then earns no stars,
	// and in a daily, no later match of that day ranks.
	Helped bool
}

// Skin is a look for a game that changes no odds, such as a card back. Screens find it in Player.Skin.
type Skin struct {
	ID      string
	Name    say.Text        // says what it is, too: "Tiger card back"
	Stars   int             // how many, from all games together, unlock it
	Preview func(ui.Canvas) // on a canvas 7 rows high and at least 22 wide
}

// Collection is a set of things that a player finds over many matches. The profile shows it.
type Collection struct {
	Name   say.Text // "Book of charms"
	Things []Thing
}

// Thing is one entry of a Collection.
type Thing struct {
	ID    string
	Name  say.Text
	About say.Text
}
