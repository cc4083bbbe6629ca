// Package games is the contract between a game and the arcade.
//
// A match is a setup, a secret seed and a list of moves. A game is a pure state machine that
// knows nothing of SSH, SQL, goroutines or the wall clock. One host runs every game and logs
// every move, which gives each game resume, watching, replays, boards and the play protocol.
package games

import (
	"time"

	"arcade.host/arcade/games/kit/say"
)

// Seat is a place in a match, from 0, or Watcher or Clock.
type Seat int

const (
	// Watcher knows no secrets and makes no moves.
	Watcher Seat = -1
	// Clock makes the moves that are nobody's: deals, timeouts, a solver's answers.
	Clock Seat = -2
)

// Move is what a player sends and what the log stores.
type Move string

// Resign is allowed to every seat still in the match, at any time, and is never listed in Moves.
const Resign Move = "resign"

// State is a match in progress. The host calls it from one goroutine at a time, and only with
// seats that the match has. Once there is a Result, Apply is not called again.
type State interface {
	// Apply makes a move at a match time: whole milliseconds that never go back.
	// An error changes nothing, and is a say.Refusal that tells the player why.
	Apply(Seat, Move, time.Duration) (Effect, error)
	// Moves lists what a seat may do now. A move that takes free input is listed as legal examples.
	Moves(Seat) []Move
	// View is a fresh value, fit for JSON, that holds only what the seat may know. Later moves must not change it.
	View(Seat) any
	// Due says what happens next if no person moves.
	Due() (Due, bool)
	// Result reports the end of the match.
	Result() (Result, bool)
}

// Effect is what a move means outside the match.
type Effect struct {
	// Money is what seat 0 won or lost. Only a Mode with Bankroll may set it.
	Money int64
	// Light marks a solo key press, such as a step or an arrow, which may be shown at once and saved
	// within a second. Any other move is saved before anyone sees it.
	Light bool
}

// Due is a move that the host makes for Seat at match time At.
//
// With no Move, the host gets one from Game.Think. At is then only a pause for people's eyes,
// and is skipped when only programs are playing.
type Due struct {
	Seat Seat
	Move Move
	At   time.Duration
}

// Outcome is how a match ended for one seat.
type Outcome string

// The outcomes. Done is for a match with no winner, or one given up with nobody to lose to.
const (
	Win  Outcome = "win"
	Loss Outcome = "loss"
	Draw Outcome = "draw"
	Done Outcome = "done"
)

// Standing is one seat's end.
type Standing struct {
	Outcome Outcome `json:"outcome"`
	Score   int64   `json:"score"`
}

// Result is the end of a match. A Win in a mode that plays one level marks that level solved.
type Result struct {
	Seats   []Standing
	Entries []Entry
}

// Setup is all that a match takes from outside, apart from its seed. It is stored with the match.
type Setup struct {
	Rules    int      `json:"rules"` // the Game.Rules that the match began under
	Mode     string   `json:"mode"`
	Options  Options  `json:"options,omitempty"` // every option of the mode, each with one of its choices
	Seats    []string `json:"seats"`             // by seat: Person, or a CPU's level
	Bankroll int64    `json:"bankroll,omitempty"`
	Day      string   `json:"day,omitempty"`  // of a daily: 2026-01-31, in UTC
	Pack     string   `json:"pack,omitempty"` // the pack's name
	Source   Source   `json:"source,omitempty"`
	Number   int      `json:"number,omitempty"` // of the level in its pack, from 1
	Items    []Item   `json:"items,omitempty"`  // the one level, or the whole pack

	// Practice marks a match that earns no board line, star or money. In a Bankroll mode the money is pretend.
	Practice bool `json:"practice,omitempty"`
	// From is where a practice match begins, in the game's own notation. See Practicer.
	From string `json:"from,omitempty"`
}

// Person stands in Setup.Seats for a seat that no CPU takes.
const Person = ""

// Refusals that every game needs.
var (
	ErrNotYourTurn = say.No("It is not your turn.", "지금은 내 차례가 아닙니다.")
	ErrUnknownMove = say.No("That is not a move in this game.", "이 게임에 없는 수입니다.")
)

// Sizer is a State that can grow much faster than its log, as when one short move stands for thousands of steps.
// The arcade charges its memory to the player.
type Sizer interface {
	// Size is about how many bytes the state holds. It is asked often, and must be quick.
	Size() int
}
