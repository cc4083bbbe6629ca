// Package gametest holds the conformance test that every game passes, and a table in
// memory on which a game's own tests can drive its screen with a clock that they control.
package gametest

import (
	"context"
	"maps"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// NewSetup makes a mode's setup as the host would: default options but for those given,
// the first built-in pack or level, and 10,000 won, or a million where an option may cost more.
func NewSetup(t testing.TB, g *games.Game, modeID string, options games.Options, seed games.Seed) games.Setup {
	t.Helper()
	mode := g.Mode(modeID)
	setup := games.Setup{Rules: g.Rules, Mode: modeID, Options: games.Options{}, Seats: []string{games.Person}}
	for _, option := range mode.Options {
		setup.Options[option.ID] = option.Default
	}
	maps.Copy(setup.Options, options)
	if mode.Bankroll {
		if setup.Bankroll = 10_000; len(mode.Options) > 0 {
			setup.Bankroll = 1_000_000
		}
	}
	if mode.Daily {
		setup.Day = "2026-01-31"
	}
	if mode.Uses != games.NoPack {
		pack := g.Packs.BuiltIn()[0]
		setup.Pack, setup.Source, setup.Items = pack.Name, games.BuiltIn, pack.Items
		if mode.Uses == games.OneLevel {
			setup.Number, setup.Items = 1, pack.Items[:1]
		}
	}
	var err error
	if mode.Lineup != nil {
		setup.Seats, err = mode.Lineup(setup.Options)
	}
	if err == nil && mode.Prepare != nil {
		err = mode.Prepare(t.Context(), &setup, seed)
	}
	if err != nil {
		t.Fatalf("setting up %s %s: %v", g.ID, modeID, err)
	}
	return setup
}

// Table is one match and one screen, with no server. It is the screen's Console.
type Table struct {
	State  games.State
	Screen games.Screen
	Now    time.Time

	Lag        time.Duration // what RoundTrip answers
	RecordView any           // what Record answers
	BestView   any           // what Best answers
	Skin       string        // that every person has chosen
	Practiced  *games.Setup  // the Mode, Options and From that Practice was last asked for
	Notice     say.Text      // the last refusal or notice
	Exported   string
	Question   say.Text // that Confirm asked; the next key answers it

	t       testing.TB
	game    *games.Game
	setup   games.Setup
	seed    games.Seed
	seat    games.Seat
	began   time.Time
	log     []loggedMove
	onYes   games.Move
	jobs    []func() // asked of Work, and not yet run
	prefs   map[string]string
	chance  *games.Rand
	thought time.Duration // how long Think may take
}

type loggedMove struct {
	Seat  games.Seat `json:"seat"`
	Move  games.Move `json:"move"`
	At    int64      `json:"at"`
	Money int64      `json:"money,omitempty"`
}

// NewTable starts a match and shows it to one seat.
func NewTable(t testing.TB, g *games.Game, setup games.Setup, seed games.Seed, seat games.Seat) *Table {
	t.Helper()
	state, err := g.New(setup, seed)
	if err != nil {
		t.Fatalf("starting %s %s: %v", g.ID, setup.Mode, err)
	}
	began := time.Date(2026, 1, 31, 12, 0, 0, 0, time.UTC)
	tb := &Table{
		State: state, Now: began, t: t, game: g, setup: setup, seed: seed, seat: seat, began: began,
		prefs: map[string]string{}, chance: games.Seed{1}.Rand(), thought: 5 * time.Second,
	}
	tb.Screen = g.NewScreen(tb)
	if resume := g.Mode(setup.Mode).Resume; resume != "" {
		tb.must(games.Clock, resume)
	}
	tb.Wait(0)
	return tb
}

func (tb *Table) elapsed() time.Duration { return tb.Now.Sub(tb.began).Truncate(time.Millisecond) }

// Scene is the match as a seat sees it now.
func (tb *Table) Scene(seat games.Seat) games.Scene {
	if tb.game.Mode(tb.setup.Mode).Hotseat && seat != games.Watcher {
		for s := range games.Seat(len(tb.setup.Seats)) {
			if len(tb.State.Moves(s)) > 0 {
				seat = s
			}
		}
	}
	scene := games.Scene{
		Mode: tb.setup.Mode, Options: tb.setup.Options, Seat: seat, Seq: len(tb.log), View: tb.State.View(seat),
		SeedHash: tb.seed.Hash(), At: tb.Now, Elapsed: tb.elapsed(), Rate: 1, Practice: tb.setup.Practice,
	}
	for i, level := range tb.setup.Seats {
		player := games.Player{CPU: level}
		if level == games.Person {
			player.Skin = tb.Skin
			player.Name = [...]string{"mina", "가장긴이름입니다", "juno"}[i%3] // the second is as wide as a name can be
		}
		scene.Players = append(scene.Players, player)
	}
	if result, over := tb.State.Result(); over {
		scene.Result, scene.Seed, scene.Rate = result.Seats, tb.seed.Hex(), 0
	} else if seat != games.Watcher {
		scene.Moves = tb.State.Moves(seat)
	}
	return scene
}

// Apply makes a move for any seat, now, and shows the screen the result.
func (tb *Table) Apply(seat games.Seat, move games.Move) error {
	if _, over := tb.State.Result(); over {
		return say.No("The match is over.", "이미 끝난 게임입니다.")
	}
	effect, err := tb.State.Apply(seat, move, tb.elapsed())
	if err != nil {
		return err
	}
	tb.log = append(tb.log, loggedMove{seat, move, tb.elapsed().Milliseconds(), effect.Money})
	tb.Screen.Show(tb.Scene(tb.seat))
	return nil
}

func (tb *Table) must(seat games.Seat, move games.Move) {
	tb.t.Helper()
	if err := tb.Apply(seat, move); err != nil {
		tb.t.Fatalf("move %d, %q by seat %d: %v", len(tb.log)+1, move, seat, err)
	}
}

// Wait lets time pass, and makes the moves that fall due in it.
func (tb *Table) Wait(d time.Duration) {
	tb.t.Helper()
	until := tb.Now.Add(d)
	for {
		due, ok := tb.State.Due()
		if _, over := tb.State.Result(); over || !ok || tb.began.Add(due.At).After(until) {
			break
		}
		tb.makeDue(due)
	}
	tb.Now = until
	tb.Screen.Show(tb.Scene(tb.seat))
}

func (tb *Table) makeDue(due games.Due) {
	tb.t.Helper()
	if due.At > tb.elapsed() {
		tb.Now = tb.began.Add(due.At + time.Millisecond - 1).Truncate(time.Millisecond)
	}
	if due.Move == "" {
		question := games.Question{Seat: due.Seat, View: tb.State.View(due.Seat), Rand: tb.chance}
		if due.Seat >= 0 {
			question.Level, question.Moves = tb.setup.Seats[due.Seat], tb.State.Moves(due.Seat)
		}
		ctx, cancel := context.WithTimeout(tb.t.Context(), tb.thought)
		defer cancel()
		due.Move = tb.game.Think(ctx, question)
	}
	tb.must(due.Seat, due.Move)
}

// Press sends keys to the screen, and reports whether it took the last.
func (tb *Table) Press(keys ...ui.Key) (taken bool) {
	for _, key := range keys {
		in := ui.Input{Key: key}
		switch {
		case key == ui.Space:
			in.Text = " "
		case utf8.RuneCountInString(string(key)) == 1:
			in.Text = string(key)
		}
		taken = tb.Send(in)
	}
	return taken
}

// Type sends each character of text to the screen.
func (tb *Table) Type(text string) {
	for _, r := range text {
		for _, in := range ui.Typed(r, tb.Now) {
			tb.Send(in)
		}
	}
}

// Send gives the screen one input, stamped with the table's time.
func (tb *Table) Send(in ui.Input) bool {
	in.At, in.Dir = tb.Now, in.Key.Dir()
	if tb.Question.IsZero() {
		return tb.Screen.Handle(in)
	}
	if tb.Question = (say.Text{}); in.Key == "y" {
		_ = tb.Play(tb.onYes) // a refusal is in Notice
	}
	return true
}

// Frame draws the screen on w by h cells, and fails the test if anything is cut off.
func (tb *Table) Frame(w, h int, look ui.Look) ui.Frame {
	tb.t.Helper()
	frame := ui.Draw(w, h, look, tb.Now, tb.Screen.Draw)
	if len(frame.Faults) > 0 {
		tb.t.Fatalf("at %dx%d, %+v: %q\n%s", w, h, look, frame.Faults, Text(frame))
	}
	return frame
}

// Text is the screen at full size, in English, without styles.
func (tb *Table) Text() string {
	tb.t.Helper()
	return Text(tb.Frame(80, 21, ui.Look{}))
}

// Text is a frame without its styles.
func Text(frame ui.Frame) string {
	var text strings.Builder
	parser := ansi.NewParser()
	for rest := frame.String(); rest != ""; {
		sequence, _, n, _ := ansi.DecodeSequence(rest, ansi.NormalState, parser)
		if !ansi.HasCsiPrefix(sequence) {
			text.WriteString(sequence)
		} else if cells, _ := parser.Param(0, 1); strings.HasSuffix(sequence, "C") {
			text.WriteString(strings.Repeat(" ", cells))
		}
		rest = rest[n:]
	}
	return text.String()
}

// Play makes a move for the screen's seat.
func (tb *Table) Play(move games.Move) error {
	tb.Wait(0)
	err := tb.Apply(tb.Scene(tb.seat).Seat, move)
	if err != nil {
		tb.Notice = say.Reason(err)
	}
	return err
}

// Confirm keeps the question in Question.
func (tb *Table) Confirm(question say.Text, move games.Move) { tb.Question, tb.onYes = question, move }

// Notify keeps the text in Notice.
func (tb *Table) Notify(text say.Text) { tb.Notice = text }

// Export keeps the text in Exported.
func (tb *Table) Export(_ say.Text, text string) { tb.Exported = text }

// RoundTrip returns Lag.
func (tb *Table) RoundTrip() time.Duration { return tb.Lag }

// Pref reads a preference.
func (tb *Table) Pref(name string) string { return tb.prefs[name] }

// SetPref keeps a preference.
func (tb *Table) SetPref(name, value string) { tb.prefs[name] = value }

// Record returns RecordView.
func (tb *Table) Record() (any, bool) { return tb.RecordView, tb.RecordView != nil }

// Best returns BestView.
func (tb *Table) Best() (any, bool) { return tb.BestView, tb.BestView != nil }

// Practice keeps the request in Practiced.
func (tb *Table) Practice(mode string, options games.Options, from string) {
	tb.Practiced = &games.Setup{Mode: mode, Options: options, From: from}
}

// Work keeps a job until RunJob.
func (tb *Table) Work(work func(context.Context), done func()) {
	tb.jobs = append(tb.jobs, func() {
		ctx, cancel := context.WithTimeout(tb.t.Context(), tb.thought)
		defer cancel()
		work(ctx)
		done()
	})
}

// RunJob runs the oldest job that the screen gave to Work, and reports whether there was one.
func (tb *Table) RunJob() bool {
	if len(tb.jobs) == 0 {
		return false
	}
	job := tb.jobs[0]
	tb.jobs = tb.jobs[1:]
	job()
	return true
}
