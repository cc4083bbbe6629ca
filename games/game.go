package games

import (
	"context"
	"io"
	"slices"
	"strconv"
	"time"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// Game declares a game as data. The lobby, the commands and the web page are built from it.
type Game struct {
	ID      string
	Aliases []string
	Name    say.Text
	Tagline say.Text // one sentence for the lobby
	Credit  say.Text // where the game comes from

	// Rules is the version of the rules for new matches. New must go on playing every older one.
	Rules  int
	Modes  []Mode  // the first is the default of commands and programs
	Boards []Board // the first is the default
	New    func(Setup, Seed) (State, error)

	// Think answers a Due that has no Move. It runs in a small shared pool, and must
	// return a legal move soon after the context ends.
	Think func(context.Context, Question) Move

	// Menu lists every mode's ID in the order of the lobby's menu, the best first. Nil is the order of Modes.
	Menu []string

	NewScreen func(Console) Screen
	// Poster draws the game's picture in the lobby, on a canvas 5 rows high and at least 22 wide.
	Poster func(ui.Canvas)
	// Sprawls gives the screen the whole of a large terminal instead of its middle.
	Sprawls bool
	// Progress sums up a watcher's view of an unfinished match in at most 14 cells: "round 9/17".
	Progress func(view any) say.Text

	// Goals returns what earns stars in this game. It is called often, and must not build the list each time.
	Goals      func() []Goal
	Skins      []Skin      // looks that stars unlock
	Collection *Collection // things to find across matches

	Packs  *Packs  // for a game with levels or word lists
	Pages  []Page  // extra entries in the game's menu
	Stream *Stream // an extra SSH command
}

// Mode is one way to play a game.
type Mode struct {
	ID      string
	Name    say.Text
	About   say.Text   // one sentence for the menu
	Help    []say.Text // paragraphs that fit one screen
	Board   string     // the board shown beside the mode, if any
	Options []Option
	Uses    Use

	// Lineup gives Setup.Seats for the chosen options, or a say.Refusal. Nil is one person.
	Lineup func(Options) ([]string, error)
	// Prepare finishes a setup before it is stored, say by keeping only the Items that the match needs.
	// It must be quick, except for a daily: that runs once a day in the thinking pool, and may generate a level.
	Prepare func(context.Context, *Setup, Seed) error

	Table    bool // people meet at a table, and the clock runs whether they are there or not
	Hotseat  bool // one person plays every seat
	Bankroll bool // seat 0 plays with the account's money; a player is in one such match at a time
	Daily    bool // everyone gets the same seed for one UTC day

	// Resume marks a mode played in real time. The Clock makes this move whenever the player comes
	// to the match, first or after a pause. The play protocol does not offer such a mode.
	Resume Move

	// LeastBankroll is the least money with which a Bankroll mode can be played, if that is over ₩1,000.
	// A player who has less is offered a fresh start.
	LeastBankroll int64

	// NewStandIn makes a CPU that plays the one person's seat of a match. The arcade uses it for
	// the house's scores, for exhibitions and for CPUs in races.
	NewStandIn func(Setup, Skill) StandIn
	// Race says how far a match has come, from a watcher's view or the player's. A solo mode that has it can be raced.
	Race func(view any) RacePosition
}

// RealTime reports whether the mode is played against a running clock.
func (m *Mode) RealTime() bool { return m.Resume != "" }

// RacePosition is where one match of a race stands.
type RacePosition struct {
	Done  float64  // the share of the way that is behind, from 0 to 1
	Score int64    // the higher is ahead, and of equal scores the one that finished sooner
	Label say.Text // the score in at most 12 cells: "95.1%", "table 3"
}

// Option is a choice made before a match: a row in the menu, and a flag of the play command.
type Option struct {
	ID      string
	Name    say.Text
	Choices []Choice
	Default string
}

// Choice is one value of an option.
type Choice struct {
	ID   string
	Name say.Text
	// Needs is the ID of a goal that the player must have reached to make this choice, if any.
	Needs string
}

// NumberChoices offers each whole number from one to another, both included. An ID is the number in digits.
func NumberChoices(from, to int) []Choice {
	var choices []Choice
	for n := from; n <= to; n++ {
		choices = append(choices, Choice{ID: strconv.Itoa(n), Name: say.Raw(strconv.Itoa(n))})
	}
	return choices
}

// Options maps an option's ID to a choice's.
type Options map[string]string

// Question is all that a thinker is told: what its seat may know, like any other player.
type Question struct {
	Seat  Seat
	Level string // the seat's entry in Setup.Seats; empty for the Clock
	View  any
	Moves []Move
	Rand  *Rand // unrelated to the match's seed
}

// Page is a screen of a game's that plays no match, such as a calibration or a lesson.
// Esc leaves it, unless it takes that key itself, and so does Enter once it lists no keys.
type Page struct {
	Name  say.Text
	About say.Text
	New   func(Console) Panel
}

// Stream is an SSH command that writes bytes for a pipe while it follows the caller's play.
type Stream struct {
	Command string
	About   say.Text
	Pipes   []string // commands to pipe it into, the best first
	// Run writes until the context ends or a write fails. Playing is cheap to call, and returns the
	// match of this game that the caller has on a screen now, if any.
	Run func(ctx context.Context, w io.Writer, playing func() (Scene, bool)) error

	// Sound returns the music of an unfinished match, for a browser, which fetches it ahead and plays it by
	// the clock. The scene is a watcher's. It is called after every move, so it leaves all work to Sound.Fill.
	Sound func(Scene) (Sound, bool)
	// Metronome is the beat of the game's calibration page, if that has its beats on the multiples
	// of it in Unix time. A browser can then tick along with the page.
	Metronome time.Duration
}

// Sound is the whole of a match's music. It may change only together with its Start.
type Sound struct {
	Start      time.Duration // the match time of the first sample, which may be before 0
	SampleRate int
	// Fill writes the part that begins at from, counted from Start, as mono signed 16-bit little-endian
	// samples. Past the end it writes silence. Parts are a few seconds long, and are asked for in any order.
	Fill func(pcm []byte, from time.Duration)
}

// Mode finds a mode by its ID, or returns nil.
func (g *Game) Mode(id string) *Mode {
	return find(g.Modes, func(m Mode) bool { return m.ID == id })
}

// MenuMode returns the mode at a place in the menu, from 0 to one less than len(Modes).
func (g *Game) MenuMode(place int) *Mode {
	if g.Menu == nil {
		return &g.Modes[place]
	}
	return g.Mode(g.Menu[place])
}

// Board finds a board by its ID, or returns nil.
func (g *Game) Board(id string) *Board {
	return find(g.Boards, func(b Board) bool { return b.ID == id })
}

// Goal finds a goal by its ID, or returns nil.
func (g *Game) Goal(id string) *Goal {
	if g.Goals == nil {
		return nil
	}
	return find(g.Goals(), func(goal Goal) bool { return goal.ID == id })
}

// Option finds an option by its ID, or returns nil.
func (m *Mode) Option(id string) *Option {
	return find(m.Options, func(o Option) bool { return o.ID == id })
}

// Choice finds a choice by its ID, or returns nil.
func (o *Option) Choice(id string) *Choice {
	return find(o.Choices, func(c Choice) bool { return c.ID == id })
}

func find[T any](all []T, match func(T) bool) *T {
	if i := slices.IndexFunc(all, match); i >= 0 {
		return &all[i]
	}
	return nil
}
