package lobby

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/bingo"
	"arcade.host/arcade/games/dance"
	"arcade.host/arcade/games/herochess"
	"arcade.host/arcade/games/inbetween"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/games/pushpush"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/arcade"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/results"
	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/internal/term"
)

const patience = 3 * time.Second

var allGames = []*games.Game{inbetween.Game, dance.Game, bingo.Game, herochess.Game, pushpush.Game}

// newArcade is a whole arcade on a real database, without SSH.
func newArcade(t *testing.T) *arcade.Arcade { return newArcadeOf(t, allGames) }

func newArcadeOf(t *testing.T, all []*games.Game) *arcade.Arcade {
	t.Helper()
	log := slog.New(slog.NewTextHandler(failingWriter{t}, &slog.HandlerOptions{Level: slog.LevelError}))
	db, err := store.Open(store.Config{File: filepath.Join(t.TempDir(), "arcade.db"), Log: log})
	check(t, err)
	in := arcade.New(db, arcade.Config{Games: all, Address: "arcade.example.org:23234", Log: log})
	t.Cleanup(func() { check(t, in.Close()) })
	check(t, db.Serve())
	in.Host.Start()
	return in
}

type failingWriter struct{ t *testing.T }

func (w failingWriter) Write(line []byte) (int, error) {
	w.t.Errorf("logged: %s", line)
	return len(line), nil
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// rig is one terminal's app, which the test feeds and draws itself. It runs each command at once, so every step ends with nothing under way.
type rig struct {
	*app
	t     *testing.T
	woken chan struct{}
}

func (r *rig) Wake() {
	select {
	case r.woken <- struct{}{}:
	default:
	}
}

func (r *rig) RoundTrip() time.Duration { return 0 }
func (r *rig) SkipFrames() int          { return 0 }
func (r *rig) Slow() bool               { return false }

// arrive connects with a key, or as a guest if it is empty.
func arrive(t *testing.T, in *arcade.Arcade, key string) *account.Visitor {
	visitor := in.Accounts.Arrive(account.Origin{Key: key})
	t.Cleanup(func() { check(t, visitor.Leave()) })
	return visitor
}

// enter opens the lobby as a named player, with animation off.
func enter(t *testing.T, in *arcade.Arcade, name string, words ...string) *rig {
	t.Helper()
	visitor := arrive(t, in, keyOf(name))
	me, err := visitor.SetName(name)
	check(t, err)
	check(t, in.Store.ChangeSettings(me.ID, func(s *store.Settings) { s.Still = true }))
	return openRig(t, in, visitor, words...)
}

// keyOf is as long as a real fingerprint.
func keyOf(name string) string { return fmt.Sprintf("SHA256:%043x", name)[:50] }

func openRig(t *testing.T, in *arcade.Arcade, visitor *account.Visitor, words ...string) *rig {
	t.Helper()
	a, err := newApp(in, visitor, ui.Look{Depth: ui.TrueColor}, words)
	check(t, err)
	r := &rig{app: a, t: t, woken: make(chan struct{}, 1)}
	a.shared.readingHouse = true // which keeps the house from playing, since that takes a while
	a.open(r)
	t.Cleanup(a.close)
	r.resize(ui.FullWidth, ui.FullHeight)
	return r
}

func (r *rig) resize(w, h int) { r.send(tea.WindowSizeMsg{Width: w, Height: h}) }

// send delivers a message and all that follows from it, and draws.
func (r *rig) send(msg tea.Msg) {
	for queue := []tea.Msg{msg}; len(queue) > 0; {
		msg, queue = queue[0], queue[1:]
		var commands tea.BatchMsg
		switch msg := msg.(type) {
		case tea.QuitMsg:
		case tea.BatchMsg:
			commands = msg
		default:
			if _, command := r.Update(msg); command != nil {
				commands = append(commands, command)
			}
		}
		for _, command := range commands {
			queue = append(queue, command())
		}
		if len(queue) == 0 {
			if r.frame = r.Output(nil).Frame; !r.quitting() && (r.tasks.canStart() || len(r.commands) > 0) {
				queue = append(queue, term.WakeMsg{})
			}
		}
	}
}

// packet sends inputs that arrive together, so that nothing is drawn between them.
func (r *rig) packet(inputs ...ui.Input) {
	for i := range inputs {
		inputs[i].At = time.Now()
	}
	r.send(term.InputMsg(inputs))
}

// press sends keys in one packet.
func (r *rig) press(keys ...ui.Key) {
	var inputs []ui.Input
	for _, key := range keys {
		in := ui.Input{Key: key}
		if len(key) == 1 {
			in.Text = string(key)
		}
		inputs = append(inputs, in)
	}
	r.packet(inputs...)
}

// submit pastes a text and presses Enter.
func (r *rig) submit(text string) {
	r.packet(ui.Input{Key: ui.Paste, Text: text}, ui.Input{Key: ui.Enter})
}

// choose goes down a menu to a row, and presses Enter.
func (r *rig) choose(label string) {
	r.t.Helper()
	for range 40 {
		if strings.Contains(r.text(), "▸ "+label) {
			r.press(ui.Enter)
			return
		}
		r.press(ui.ArrowDown)
	}
	r.t.Fatalf("no row %q in\n%s", label, r.text())
}

// begin opens a match without the menus.
func (r *rig) begin(request match.Request) {
	r.play(request)
	r.press()
}

func (r *rig) home() {
	r.startOver()
	r.press()
}

// text is the last frame, as a terminal shows it.
func (r *rig) text() string { return textOf(r.frame) }

var cursorForward = regexp.MustCompile(`\x1b\[\d+C`)

func textOf(frame ui.Frame) string {
	return ansi.Strip(cursorForward.ReplaceAllStringFunc(frame.String(), func(step string) string {
		cells, _ := strconv.Atoi(step[2 : len(step)-1])
		return strings.Repeat(" ", cells)
	}))
}

// until follows wakes and animations, as a terminal does, until a condition holds.
func (r *rig) until(what string, met func() bool) {
	r.t.Helper()
	deadline := time.After(patience)
	for r.press(); !met(); r.press() {
		var next <-chan time.Time
		if !r.frame.Next.IsZero() {
			next = time.After(time.Until(r.frame.Next))
		}
		select {
		case <-r.woken:
		case <-next:
		case <-deadline:
			r.t.Fatalf("gave up waiting for %s on\n%s", what, r.text())
		}
	}
}

func (r *rig) waitFor(text string) {
	r.t.Helper()
	r.until(strconv.Quote(text), func() bool { return strings.Contains(r.text(), text) })
}

func (r *rig) playing() *playPage {
	r.t.Helper()
	p, ok := r.top().(*playPage)
	if !ok {
		r.t.Fatalf("not in a match:\n%s", r.text())
	}
	return p
}

// setBankroll wins or loses the difference in a match that is written straight to the store.
func (r *rig) setBankroll(won int64) {
	r.t.Helper()
	cards := r.Host.Games()[0]
	r.settle(cards, &cards.Modes[0], won-r.me.Bankroll, nil)
	r.until("the money", func() bool { return r.me.Bankroll == won })
}

// settle stores a finished solo match with any money and scores. It cannot be replayed.
func (r *rig) settle(g *games.Game, mode *games.Mode, money int64, entries []games.Entry) {
	r.t.Helper()
	handle, err := r.Host.Open(match.Caller{Account: r.me.ID}, match.Request{Game: g, Mode: mode}, false)
	check(r.t, err)
	snapshot, err := handle.Snapshot()
	check(r.t, err)
	handle.Close()
	m := store.Match{Seq: -1}
	// The move that starts a real-time clock is saved in the background.
	for deadline := time.Now().Add(patience); m.Seq < snapshot.Seq && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		m, err = r.Store.Match(snapshot.ID)
		check(r.t, err)
	}
	_, err = r.Store.Advance(store.Advance{
		Match: &m, Moves: []store.Move{{Seq: m.Seq + 1, Move: games.Resign}}, Seats: m.Seats,
		Result: []games.Standing{{Outcome: games.Win, Score: money}, {Outcome: games.Loss}}[:len(m.Seats)],
		Then:   results.Step{Game: g, Money: money, Played: true, Entries: entries}.Write,
	})
	check(r.t, err)
}
