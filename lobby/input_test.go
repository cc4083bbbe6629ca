package lobby

import (
	"context"
	"encoding/binary"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/dance"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/games/pushpush"
	"arcade.host/arcade/internal/account"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/store"
)

var mashSeeds = flag.Uint64("mash", 2, "how many seeds of random input to try")

// TestRandomInputBreaksNothing has players and a guest mash keys in one arcade.
// The subtest's name seeds the input and the deals, so -run finds a failure again, unless it hangs on a clock or a CPU's choice.
func TestRandomInputBreaksNothing(t *testing.T) {
	t.Parallel()
	for seed := range *mashSeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			chance, in := rand.New(rand.NewPCG(seed, 0)), newArcadeOf(t, dealingFrom(seed))
			mina := enter(t, in, "mina")
			rigs := []*rig{mina, openRig(t, in, mina.visitor), enter(t, in, widestKoreanName), openRig(t, in, arrive(t, in, ""))}
			for range 700 {
				rigs[chance.IntN(len(rigs))].mash(chance)
			}
		})
	}
}

// dealingFrom copies the games so that every match is dealt from one seed, whatever the host draws.
func dealingFrom(number uint64) (copies []*games.Game) {
	var seed games.Seed
	binary.BigEndian.PutUint64(seed[:], number)
	for _, original := range allGames {
		g := *original
		g.New = func(setup games.Setup, _ games.Seed) (games.State, error) { return original.New(setup, seed) }
		g.Modes = slices.Clone(g.Modes)
		for i, mode := range original.Modes {
			if mode.Prepare != nil {
				g.Modes[i].Prepare = func(ctx context.Context, setup *games.Setup, _ games.Seed) error {
					return mode.Prepare(ctx, setup, seed)
				}
			}
		}
		copies = append(copies, &g)
	}
	return copies
}

func pick[T any](chance *rand.Rand, all ...T) T { return all[chance.IntN(len(all))] }

func (r *rig) mash(chance *rand.Rand) {
	r.t.Helper()
	if r.farewell = (say.Text{}); chance.IntN(25) == 0 {
		r.home()
		for range chance.IntN(11) {
			r.press(ui.ArrowDown)
		}
		r.press(ui.Enter)
	}
	if chance.IntN(20) == 0 {
		r.terminalLook = pick(chance, inks...)
		r.terminalLook.Lang = pick(chance, say.English, say.Korean)
		r.resize(pick(chance, 1, 39, 40, 40, 45, 60, 71, 72, 79, 80, 80, 110, 120, 130, 200), pick(chance, 1, 20, 20, 21, 22, 23, 24, 24, 30, 35, 42, 50))
	}
	var inputs []ui.Input
	for range 1 + chance.IntN(5) {
		inputs = append(inputs, randomInput(chance, r.width, r.height)...)
	}
	r.packet(inputs...)
	if len(r.frame.Faults) > 0 {
		r.t.Fatalf("%q at %d×%d:\n%s", r.frame.Faults, r.width, r.height, r.text())
	}
}

func randomInput(chance *rand.Rand, w, h int) []ui.Input {
	switch kind := chance.IntN(20); {
	case kind < 9:
		return []ui.Input{{Key: pick(chance, ui.Enter, ui.Enter, ui.Enter, ui.ArrowDown, ui.ArrowDown, ui.ArrowUp, ui.ArrowLeft, ui.ArrowRight)}}
	case kind < 11:
		return []ui.Input{{Key: pick(chance, ui.Esc, ui.Esc, ui.Tab, ui.BackTab, ui.Backspace, ui.Delete, ui.Home, ui.End,
			ui.PageUp, ui.PageDown, ui.WheelUp, ui.WheelDown, "ctrl+x", "ctrl+u")}}
	case kind < 15:
		return ui.Typed(pick(chance, []rune("yyyxxnvvbcfeurtqgp? 0159똠")...), ui.Input{}.At)
	case kind < 16:
		return []ui.Input{{Key: ui.Paste, Text: pick(chance, "mina", widestKoreanName, "/mute mina", "a\nb\x1b[2J\u202e", strings.Repeat("9", 300))}}
	}
	return []ui.Input{{Key: ui.Click, X: chance.IntN(w), Y: chance.IntN(h)}}
}

// lastRound folds a deck of In-Between down to its last round, and switches animation on.
func lastRound(t *testing.T) *rig {
	r := enter(t, newArcade(t), "mina", "inbetween", "classic")
	for range 16 {
		r.press("f")
	}
	r.waitFor("round 17 of 17")
	r.me.Settings.Still = false
	return r
}

func TestKeysMeantForTheLastRoundDoNotSkipItsEnd(t *testing.T) {
	t.Parallel()
	r := lastRound(t)
	last := r.playing()
	r.press(ui.Enter, ui.Enter, ui.Enter, "n", "v")
	if r.top() != last || !last.now.Over() {
		t.Fatalf("five keys in a packet led to\n%s", r.text())
	}
	if r.frame.Suspense { // unless the machine was slower than the card
		if strings.Contains(r.text(), "again") {
			t.Errorf("the keys give the end away:\n%s", r.text())
		}
		if r.press(ui.Enter); r.top() != last {
			t.Fatal("Enter skipped the last card")
		}
	}
	r.waitFor("enter again")
	r.press(ui.Enter)
	r.waitFor("round 1 of 17")
}

func TestAClickOnAPageThatHasGoneDoesNothing(t *testing.T) {
	t.Parallel()
	r := enter(t, newArcade(t), "mina", "inbetween", "classic")
	r.press("x", "y")
	r.press(ui.Esc, ui.Esc)
	r.choose("Profile")
	r.choose("History")
	history := r.top()
	r.press(ui.Enter)
	r.waitFor("seek")
	r.packet(ui.Input{Key: ui.Esc}, ui.Input{Key: ui.Click, X: 40, Y: 22}) // where the seek bar was
	if r.top() != history {
		t.Errorf("the click led to\n%s", r.text())
	}
}

func TestNoKeyIsListedTwiceWhileACardTurns(t *testing.T) {
	t.Parallel()
	r := enter(t, newArcade(t), "mina", "inbetween", "classic")
	check(t, r.Store.ChangeSettings(r.me.ID, func(s *store.Settings) { s.Still = false }))
	if r.press(ui.Enter); strings.Count(r.text(), "resign") != 1 {
		t.Errorf("resigning is not listed once in\n%s", r.text())
	}
}

func TestAGamesQuestionIsOfOnePosition(t *testing.T) {
	t.Parallel()
	in := newArcade(t)
	mina := enter(t, in, "mina", "herochess", "versus")
	juno := enter(t, in, "juno", "join", mina.playing().now.Code)
	mina.waitFor("o draw")
	mina.press("o")
	mina.waitFor("Offer a draw?")
	juno.press("o", "y")
	mina.waitFor("A draw is offered") // a yes to the old question would have ended the match
	if mina.dialog != nil {
		t.Fatal("the question stayed")
	}
	mina.press("o")
	mina.waitFor("Accept the draw?")
	mina.press("y")
	juno.waitFor("Both sides agreed")
}

func TestAQuestionGoesWhenTheMatchMakesItMoot(t *testing.T) {
	t.Parallel()
	in := newArcade(t)
	mina := enter(t, in, "mina", "herochess", "versus")
	mina.press("x")
	mina.waitFor("Leave this table?")
	juno := enter(t, in, "juno", "join", mina.playing().now.Code)
	mina.until("the question to go", func() bool { return mina.dialog == nil })

	mina.press("x")
	mina.waitFor("Resign this match?")
	check(t, juno.playing().move(games.Resign))
	mina.waitFor("enter rematch")
}

func TestAnotherTerminalChangesTheAccount(t *testing.T) {
	t.Parallel()
	in := newArcade(t)
	code, err := enter(t, in, "juno").visitor.NewCode()
	check(t, err)
	signIn := func(v *account.Visitor) {
		checked, err := v.CheckCode(code)
		check(t, err)
		check(t, v.SignIn(checked))
	}

	t.Run("a name ends the welcome", func(t *testing.T) {
		visitor := arrive(t, in, keyOf("pat"))
		_, err := visitor.Ensure()
		check(t, err)
		r := openRig(t, in, visitor, "dance", "classic")
		r.waitFor("Welcome!")
		_, err = arrive(t, in, keyOf("pat")).SetName("pat")
		check(t, err)
		r.waitFor("Dance Dance · Classic")
	})
	t.Run("a sign-in on this connection, in a match", func(t *testing.T) {
		r := enter(t, in, "mina", "inbetween", "classic")
		r.press("x")
		signIn(r.visitor)
		r.waitFor("juno · ★ 0 · ₩10,000")
		if r.dialog != nil || len(r.pages) != 1 {
			t.Errorf("the old account's match is still there:\n%s", r.text())
		}
	})
	t.Run("a sign-in that takes an empty account's key", func(t *testing.T) {
		r := enter(t, in, "empty")
		signIn(arrive(t, in, keyOf("empty")))
		r.waitFor("juno · ★ 0 · ₩10,000")
	})
	t.Run("deletion, in a match", func(t *testing.T) {
		r := enter(t, in, "gone", "herochess", "versus")
		enter(t, in, "stays", "join", r.playing().now.Code)
		r.until("the match", func() bool { return !r.playing().now.Waiting })
		check(t, in.Host.DeleteAccount(r.me.ID))
		if r.playing().move(games.Resign) == nil { // a key that was already on its way
			t.Error("a deleted account made a move")
		}
		r.until("the farewell", func() bool { return strings.Contains(r.farewell.EN, "deleted") })
	})
}

func TestACodeOutlastsASecondEnter(t *testing.T) {
	t.Parallel()
	r := enter(t, newArcade(t), "mina")
	r.choose("Profile")
	r.choose("Make a sign-in code")
	r.press(ui.Enter)
	r.waitFor("Write this code down")
}

func TestARefusalGoesWhenTheMatchMovesOn(t *testing.T) {
	t.Parallel()
	in := newArcade(t)
	mina := enter(t, in, "mina", "herochess", "versus")
	juno := enter(t, in, "juno", "join", mina.playing().now.Code)
	mina.until("the match", func() bool { return !mina.playing().now.Waiting })
	move := mina.playing().now.Moves[0]
	_ = juno.playing().move(move)
	juno.waitFor("not your turn")
	check(t, mina.playing().move(move))
	juno.until("the refusal to go", func() bool { return !strings.Contains(juno.text(), "not your turn") })
}

func TestFirstScreen(t *testing.T) {
	t.Parallel()
	r := enter(t, newArcade(t), "mina", "inbetween", "classic")
	if r.press(ui.Esc, ui.Esc); strings.Contains(r.text(), "round 1") {
		t.Errorf("a match with no moves counts as begun:\n%s", r.text())
	}
}

func TestTheEndFitsTheNarrowestRow(t *testing.T) {
	t.Parallel()
	r := enter(t, newArcade(t), widestName, "pushpush", "classic")
	r.resize(ui.LeastWidth, ui.LeastHeight)
	r.press(ui.ArrowRight, ui.ArrowRight, ui.ArrowRight)
	r.waitFor("+3 stars")
	r.inspect("a solved level")
}

func TestAShortcutOnADirectionKeyMovesToItsCapital(t *testing.T) {
	t.Parallel()
	r := enter(t, newArcade(t), "mina")
	r.choose("Settings")
	r.choose("Direction keys")
	r.submit("tbur")
	r.home()
	r.press("b", "b", "b", "t")
	r.waitFor("▸ Dance Dance")
	r.packet(ui.Typed('T', time.Time{})...)
	r.waitFor("/help")

	r.home()
	r.begin(match.Request{Game: pushpush.Game, Mode: &pushpush.Game.Modes[0]})
	r.resize(ui.LeastWidth, ui.LeastHeight)
	r.press("r", "r", "u")
	r.waitFor("moves 3")
	r.packet(ui.Typed('U', time.Time{})...)
	r.waitFor("moves 2")
	r.waitFor("U undo")
	r.packet(ui.Input{Key: ui.Click, X: 1, Y: ui.LeastHeight - 1})
	r.waitFor("moves 1")
}

func TestATextFieldLeavesHelpAndResigningInReach(t *testing.T) {
	t.Parallel()
	in := newArcade(t)
	for game, resign := range map[string]ui.Key{"inbetween": "x", "bingo": "ctrl+x"} {
		r := enter(t, in, game, game, "classic")
		r.waitFor(" " + string(resign) + " resign")
		r.press("1")
		r.waitFor("? help")
		r.press("?")
		r.waitFor("· Help")
		r.press(ui.Esc, resign)
		r.waitFor("Resign this match?")
	}
}

func TestOnlyAMatchThatHasBegunHoldsTheBankroll(t *testing.T) {
	t.Parallel()
	r := enter(t, newArcade(t), "mina", "inbetween", "classic")
	r.press(ui.Esc)
	r.choose("Start · Pot")
	r.waitFor("Your turn")
	r.press(ui.Esc)
	r.choose("Start · Classic")
	r.waitFor("Your bankroll is in this match")
	r.waitFor("In-Between · Pot")
}

func TestARealTimeScreenFindsItsRecordsReadAlready(t *testing.T) {
	g, replays := *dance.Game, 0
	g.New = func(setup games.Setup, seed games.Seed) (games.State, error) {
		replays++
		return dance.Game.New(setup, seed)
	}
	var hasTop, hasOwn bool
	g.NewScreen = func(console games.Console) games.Screen {
		before := replays
		_, hasTop = console.Record()
		if _, hasOwn = console.(games.BestKeeper).Best(); replays != before {
			t.Error("a record was replayed on the event loop")
		}
		return dance.Game.NewScreen(console)
	}
	r, beat := enter(t, newArcadeOf(t, []*games.Game{&g}), "mina"), g.Mode("beat")
	r.settle(&g, beat, 0, []games.Entry{{Board: beat.Board, Score: 100}})
	if r.begin(match.Request{Game: &g, Mode: beat}); !hasTop || !hasOwn {
		t.Errorf("the screen got the record: %v, and its own best: %v", hasTop, hasOwn)
	}
}
