package herochess

import (
	"slices"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// drawEverywhere fails if anything is cut off in the tightest form of each layout.
func drawEverywhere(t *testing.T, tb *gametest.Table) {
	t.Helper()
	for _, size := range []ui.Point{{X: 40, Y: 17}, {X: 58, Y: 17}, {X: 78, Y: 21}, {X: 90, Y: 31}} {
		tb.Frame(size.X, size.Y, ui.Look{Lang: say.English, ASCII: true})
		tb.Frame(size.X, size.Y, ui.Look{Lang: say.Korean, Depth: ui.Colors256})
	}
}

func wantText(t *testing.T, tb *gametest.Table, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(tb.Text(), text) {
			t.Fatalf("no %q in\n%s", text, tb.Text())
		}
	}
	drawEverywhere(t, tb)
}

func wantLastTurn(t *testing.T, tb *gametest.Table, want string) {
	t.Helper()
	if turns := notations(viewOf(tb).turns); len(turns) == 0 || turns[len(turns)-1] != want {
		t.Fatalf("the turns are %v, want %s last (notice: %q)\n%s", turns, want, tb.Notice.EN, tb.Text())
	}
}

// clicksFor are the squares to click for a turn. The last is the hero again, if it skips an ability that it could use.
func clicksFor(g *rules.Game, turn rules.Turn) []rules.Square {
	clicks := slices.DeleteFunc([]rules.Square{turn.From, turn.To, turn.Copy, turn.Target}, func(s rules.Square) bool { return s == rules.Nowhere })
	if len(clicks) == 2 && slices.ContainsFunc(g.Legal, func(o rules.Turn) bool { return o != turn && o.From == turn.From && o.To == turn.To }) {
		after := g.Position
		clicks = append(clicks, after.Step(turn.From, turn.To))
	}
	return clicks
}

func TestATurnByKeyboardWithTakeBacks(t *testing.T) {
	tb := newTable(t, modeVersus, nil, 0)
	playTurns(t, tb, "f2f3 a9a8")
	arrange(tb, "Ni e2 Re f3", "Kn d4 Ma a8")
	tb.Press(ui.ArrowRight)
	wantText(t, tb, "▸1 Select", "White Ninja", "‹ RE ›")
	tb.Press(ui.Enter)
	wantText(t, tb, "▸2 Step", "()")
	tb.Press(ui.ArrowUp, ui.Enter)
	wantText(t, tb, "▸3 Ability", "Pick a hero to copy", "? RE ?")
	tb.Press(ui.ArrowRight, ui.Enter)
	wantText(t, tb, "Pick an enemy to remove", "◆ kn ◆")

	if !tb.Press(ui.Esc) || !tb.Press(ui.Backspace) || !tb.Press("q") || tb.Press(ui.Esc) || viewOf(tb).Played != 2 {
		t.Fatal("want three choices taken back, and then Esc left to the frame")
	}
	tb.Press(ui.Enter, "w", ui.Space, ui.Tab, ui.Enter, ui.Tab, ui.Enter)
	wantLastTurn(t, tb, "e2e3:f3:d4")
	wantText(t, tb, "The Ninja copied the Reaper and", "is thinking")
	tb.Press("m")
	wantText(t, tb, "2 NI e2e3:f3:d4")
}

func TestBlackPlaysFromTheBottom(t *testing.T) {
	tb := newTable(t, modeVersus, nil, 1)
	if tb.Press(ui.Enter); tb.Notice != games.ErrNotYourTurn.Text {
		t.Errorf("Enter out of turn says %q", tb.Notice.EN)
	}
	playTurns(t, tb, "a2a3")
	tb.Wait(2 * phaseTime)
	wantText(t, tb, "↓↓", "g     f     e")
	tb.Press(ui.ArrowLeft, ui.Enter, ui.ArrowUp, ui.Enter)
	wantLastTurn(t, tb, "e9e8")
}

func TestClicksLandOnTheirSquares(t *testing.T) {
	for _, tc := range []struct{ w, h, x, from, to int }{{80, 21, 23, 18, 15}, {40, 17, 16, 9, 8}, {200, 47, 76, 36, 35}} {
		tb := newTable(t, modeVersus, nil, 0)
		for _, y := range []int{tc.from, tc.to} {
			click, _ := tb.Frame(tc.w, tc.h, ui.Look{}).Aim(ui.Input{X: tc.x, Y: y})
			tb.Send(click)
		}
		wantLastTurn(t, tb, "d2d3")
	}
}

// Whole random matches are clicked through the screen, which is drawn in every phase of every kind of hero.
func TestAnyTurnCanBePicked(t *testing.T) {
	chance, drawn := games.Seed{9}.Rand(), map[[2]int]bool{}
	for range 6 {
		tb := newTable(t, modeHotseat, nil, 0)
		s := tb.Screen.(*screen)
		for !s.scene.Over() {
			turn := s.game.Legal[chance.IntN(len(s.game.Legal))]
			kind := s.game.Ability(turn)
			for _, square := range clicksFor(s.game, turn) {
				if state := [2]int{int(kind), int(s.phase())}; !drawn[state] {
					drawn[state] = true
					drawEverywhere(t, tb)
				}
				if s.phase() > stepping && !arrowsReach(s.picker, square) {
					t.Fatalf("the arrows cannot reach %v from %v among %v", square, s.cursor, s.stops())
				}
				tb.Send(ui.Input{Key: ui.Click, Zone: int(square)})
			}
			wantLastTurn(t, tb, turn.String())
		}
	}
}

func arrowsReach(p picker, goal rules.Square) bool {
	seen := []rules.Square{p.cursor}
	for i := 0; i < len(seen); i++ {
		for dir := ui.Up; dir <= ui.Right; dir++ {
			p.cursor = seen[i]
			if p.steer(dir); !slices.Contains(seen, p.cursor) {
				seen = append(seen, p.cursor)
			}
		}
	}
	return slices.Contains(seen, goal)
}

func TestHotseatBoardTurnsUnlessHeld(t *testing.T) {
	tb := newTable(t, modeHotseat, nil, 0)
	playTurns(t, tb, "a2a3")
	wantText(t, tb, "g     f     e")
	tb.Press("f")
	wantText(t, tb, "a     b     c")
	if tb.Pref(prefSteady) != yes {
		t.Error("the choice is not kept")
	}
}

func TestADrawIsAskedForTwice(t *testing.T) {
	tb := newTable(t, modeVersus, nil, 1)
	wantQuestion := func(want string) {
		if tb.Press("o"); tb.Question.EN != want {
			t.Fatalf("asked %q, want %q", tb.Question.EN, want)
		}
	}
	wantQuestion("Offer a draw?")
	tb.Press("n")
	playTurns(t, tb, "draw")
	wantText(t, tb, "A draw is offered")
	wantQuestion("Accept the draw?")
	tb.Press("y")
	wantText(t, tb, "Both sides agreed")
}

func TestAHotseatDrawNeedsBothSides(t *testing.T) {
	tb := newTable(t, modeHotseat, nil, 0)
	tb.Press("o", "y")
	wantText(t, tb, "White offers a draw")
	tb.Press("o", "y")
	wantEnd(t, tb, agreed, games.Draw, 0)
}

func TestWarnings(t *testing.T) {
	for _, tc := range []struct{ white, black, turns, want string }{
		{"Kn a2", "Ma d3", "a2a3 d3d2", "An enemy is at your castle"},
		{"Kn a2", "Ma g9", "a2a3 g9g8 a3a2 g8g9", "has come twice"},
		{"Kn d2 Ma a1", "Wa d4 Ni f3", "a1a2 d4d3 a2a3 f3e3:d3", "(Ninja, Warrior)"},
		{"Kn a2", "Ma g9", "a2a3 g9g8 draw", "Your draw offer stands"},
		{"Kn a2", "Ma g9", "draw a2a3", "has been offered"},
	} {
		tb := newTable(t, modeVersus, nil, 0)
		arrange(tb, tc.white, tc.black)
		playTurns(t, tb, tc.turns)
		tb.Wait(4 * phaseTime)
		wantText(t, tb, tc.want)
	}
}

func TestTheGhostWarnsOfAnAllyOnItsSquare(t *testing.T) {
	tb := newTable(t, modeVersus, nil, 0)
	arrange(tb, "Gh a9 Ma d2", "Kn a5")
	tb.Press(ui.Tab, ui.Enter, ui.ArrowUp, ui.Enter)
	wantText(t, tb, "Magician", "is lost too")
}

func TestTheCastleBurnsAndTheScreenComesToRest(t *testing.T) {
	tb := newTable(t, modeHotseat, nil, 0)
	turns := strings.Fields(quickWin)
	playTurns(t, tb, strings.Join(turns[:9], " "))
	wantText(t, tb, "♥♡", "▲▲", "The Magician hit the castle.")
	if tb.Frame(80, 21, ui.Look{}).Next.IsZero() || !tb.Frame(80, 21, ui.Look{Still: true}).Next.IsZero() {
		t.Error("want the fire to flicker, unless animation is off")
	}
	tb.Wait(blazeFrames * frameTime)
	if !tb.Frame(80, 21, ui.Look{}).Next.IsZero() {
		t.Error("the screen asks for frames while nothing moves")
	}
	playTurns(t, tb, strings.Join(turns[9:], " "))
	wantText(t, tb, "White wins!", "Black's castle has fallen")
	if tb.Press(ui.Enter) || tb.Pref(prefLearned) != yes {
		t.Error("want Enter left to the frame, and the winner no longer a newcomer")
	}
}

func TestClocksRedrawOnlyWhenTheyChange(t *testing.T) {
	for pace, want := range map[string]struct {
		text string
		next time.Duration
	}{
		paceLive:           {"first turn within 3:30", 700 * time.Millisecond},
		paceCorrespondence: {"3d 0h", time.Hour - 90300*time.Millisecond},
	} {
		tb := newTable(t, modeVersus, games.Options{optionPace: pace}, 0)
		tb.Wait(90300 * time.Millisecond)
		wantText(t, tb, want.text)
		if got := tb.Frame(80, 21, ui.Look{}).Next.Sub(tb.Now); got != want.next {
			t.Errorf("%s: the next frame is in %v, want %v", pace, got, want.next)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	tb := gametest.NewTable(b, Game, gametest.NewSetup(b, Game, modeCPU, nil, games.Seed{}), games.Seed{}, 0)
	b.ReportAllocs()
	for b.Loop() {
		ui.Draw(80, 21, ui.Look{Depth: ui.TrueColor}, tb.Now, tb.Screen.Draw)
	}
}
