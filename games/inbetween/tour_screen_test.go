package inbetween

import (
	"slices"
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/inbetween/internal/tour"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

func tourOf(tb *gametest.Table) tourView { return tb.State.View(0).(tourView) }

// startTour opens a tour on a seed of the test's choice.
func startTour(t *testing.T, mode, venue string, n int) *gametest.Table {
	t.Helper()
	seed := games.Seed{byte(n), byte(n >> 8)}
	return gametest.NewTable(t, Game, gametest.NewSetup(t, Game, mode, games.Options{venueOption: venue}, seed), seed, 0)
}

// expertMove is what the best stand-in would do.
func expertMove(t *testing.T, tb *gametest.Table, standIn games.StandIn, r *games.Rand) games.Move {
	move, _ := standIn(t.Context(), games.Question{View: tb.State.View(0), Moves: tb.State.Moves(0), Rand: r}, 0)
	return move
}

// playUntil has the best stand-in play tours until one comes to a position, and returns that tour at rest.
func playUntil(t *testing.T, reached func(tourView) bool) *gametest.Table {
	t.Helper()
	for n := range 100 {
		tb, standIn, r := startTour(t, tourMode, "back-room", n), newStandIn(games.Setup{}, games.Expert), testSeed.Rand()
		for !reached(tourOf(tb)) && !tb.Scene(0).Over() {
			if err := tb.Play(expertMove(t, tb, standIn, r)); err != nil {
				t.Fatal(err)
			}
		}
		if reached(tourOf(tb)) {
			tb.Wait(time.Minute)
			tb.Text()
			return tb
		}
	}
	t.Fatal("no tour came to the position")
	return nil
}

// click presses the mouse on a text of the screen at phone size. The text must have only narrow characters before it.
func click(t *testing.T, tb *gametest.Table, text string) {
	t.Helper()
	frame := tb.Frame(40, 17, ui.Look{})
	for y, row := range slices.Backward(strings.Split(gametest.Text(frame), "\n")) {
		if before, _, found := strings.Cut(row, text); found {
			if in, hit := frame.Aim(ui.Input{X: ui.Width(before), Y: y}); hit {
				tb.Send(in)
				tb.Wait(10 * time.Second)
				return
			}
		}
	}
	t.Fatalf("%q cannot be clicked on\n%s", text, gametest.Text(frame))
}

func can(verb tour.Verb) func(tourView) bool {
	return func(v tourView) bool { return len(v.Cards) > 0 && v.known.Can(verb) }
}

func TestTourStakes(t *testing.T) {
	for _, c := range []struct {
		keys []ui.Key
		want int64
	}{
		{[]ui.Key{"3", "7", ui.Enter}, 37},
		{[]ui.Key{"2", "1", "9", ui.Backspace, ui.Space}, 21},
		{[]ui.Key{"9", "9", ui.Enter, "1", "2", ui.Enter}, 12},
		{append(slices.Repeat([]ui.Key{ui.ArrowLeft}, 6), ui.Enter), 10},
		{append(slices.Repeat([]ui.Key{ui.ArrowUp}, 6), ui.Enter), 50},
		{[]ui.Key{"f"}, 0},
	} {
		tb := sitDown(t, tourMode)
		if tb.Press(c.keys...); tourOf(tb).Played != 1 || tourOf(tb).Last.Stake != c.want {
			t.Errorf("%v played %+v, want a stake of %d", c.keys, tourOf(tb).Last, c.want)
		}
	}
}

func TestAStakeThatCanEndTheTourSaysSo(t *testing.T) {
	tb := playUntil(t, func(v tourView) bool { return v.Table == 2 && len(v.Charms) == 1 && !v.Charms[0].Rare })
	warned := func(key ui.Key) bool {
		tb.Press(slices.Repeat([]ui.Key{key}, 6)...)
		return strings.Contains(tb.Text(), "or go bust")
	}
	if warned(ui.ArrowLeft) || !warned(ui.ArrowRight) {
		t.Error(tb.Text())
	}
}

func TestThePayOnShowCountsTheCharms(t *testing.T) {
	tb := playUntil(t, func(v tourView) bool {
		least, _ := v.known.PayRange(100, tour.Inside)
		return len(v.Cards) > 0 && v.Pay == 4 && least == 1600 && v.Charms[0].ID == "bowl"
	})
	if text := tb.Text(); !strings.Contains(text, "Gap 5 pays ×16 ") {
		t.Error(text)
	}
}

func TestTheEndOfATourShowsTheLostTableAndLeavesRoomForTheStars(t *testing.T) {
	tb := sitDown(t, tourMode)
	for !tb.Scene(0).Over() {
		tb.Press(foldKey)
		tb.Wait(time.Minute)
	}
	rows := strings.Split(gametest.Text(tb.Frame(80, 21, ui.Look{})), "\n")
	text := strings.Join(strings.Fields(strings.Join(rows[:15], " ")), " ")
	if !strings.Contains(text, "1 × 150 100 ") || !strings.Contains(text, "◇") || strings.TrimSpace(strings.Join(rows[15:], "")) != "" {
		t.Error(strings.Join(rows, "\n"))
	}
}

func TestAHeldKeyPlaysOneHandOfATour(t *testing.T) {
	for _, key := range []ui.Key{ui.Enter, ui.Space, foldKey} {
		tb := sitDown(t, tourMode)
		if hold(tb, key, 500*time.Millisecond); tourOf(tb).Played != 1 || tourOf(tb).Table != 1 {
			t.Errorf("%s played %d hands", key, tourOf(tb).Played)
		}
	}
}

func TestAWinIsCountedCharmByCharm(t *testing.T) {
	tb := playUntil(t, func(v tourView) bool { return v.Last != nil && len(v.Last.Steps) >= 3 })
	h, screen := tourOf(tb).last, tb.Screen.(*screen).Screen.(*tourScreen)
	screen.show, screen.shown = newShow(tb.Scene(0)), h
	if text := tb.Text(); strings.Contains(text, say.Number(h.Gain)) || !tb.Frame(80, 21, ui.Look{}).Suspense {
		t.Errorf("the outcome is given away:\n%s", text)
	}
	tb.Wait(countBegins + countStep - time.Millisecond)
	for _, step := range h.steps {
		tb.Wait(countStep)
		name := h.before.Charms[step.Slot].Name.EN + " " + stepLabel(step)
		if text := tb.Text(); !strings.Contains(text, name) || !strings.Contains(text, "+"+say.Number(step.Total)) {
			t.Errorf("want %s and %d on\n%s", name, step.Total, text)
		}
	}
	played := tourOf(tb).Played
	if tb.Press(ui.Enter); tourOf(tb).Played != played || tb.Frame(80, 21, ui.Look{}).Suspense {
		t.Error("Enter should only cut the count short")
	}
}

func TestWithoutAnimationEveryHandIsTold(t *testing.T) {
	for tb := sitDown(t, tourMode); !tb.Scene(0).Over(); {
		played := tourOf(tb).Played
		tb.Press(ui.Enter)
		tb.Wait(time.Minute)
		text := gametest.Text(tb.Frame(80, 21, ui.Look{Still: true}))
		if v := tourOf(tb); v.Played > played && v.Cleared < tour.Tables && !strings.Contains(text, v.last.tell().EN) {
			t.Fatalf("want %q on\n%s", v.last.tell().EN, text)
		}
	}
}

func TestATourByMouseAlone(t *testing.T) {
	tb := sitDown(t, tourMode)
	click(t, tb, "Fold")
	click(t, tb, "10 ")
	if click(t, tb, "Bet"); tourOf(tb).Played != 2 || tourOf(tb).Last.Stake != 10 {
		t.Errorf("played %+v", tourOf(tb).Last)
	}

	tb = playUntil(t, func(v tourView) bool { return len(v.Charms) == tour.Slots && len(v.Offer) > 0 })
	before := tourOf(tb).known
	for _, charm := range []*tour.Charm{before.Offer[1], before.Offer[1], before.Charms[2].Charm, before.Charms[2].Charm} {
		click(t, tb, charm.Name.EN)
	}
	if after := tourOf(tb).known.Charms; after[4].Charm != before.Offer[1] || after[2].Charm != before.Charms[3].Charm {
		t.Errorf("the charms are %+v", tourOf(tb).Charms)
	}

	tb = playUntil(t, can(tour.Redraw))
	low := tourOf(tb).Cards[0]
	click(t, tb, "Fan")
	if click(t, tb, cardName(low)); slices.Contains(tourOf(tb).Cards, low) {
		t.Errorf("%v was not redrawn", low)
	}
}

func TestTheKeysOfTheCharms(t *testing.T) {
	tb := playUntil(t, can(tour.Burn))
	left := tourOf(tb).known.Deck.Len()
	if tb.Press("b", ui.Esc, "b", ui.ArrowRight, ui.Enter); tourOf(tb).known.Deck.Len() >= left {
		t.Error("nothing was burnt")
	}
	tb = playUntil(t, can(tour.Peek))
	tb.Press("p")
	seen := *tourOf(tb).Next.Card
	if tb.Press(ui.Enter); tourOf(tb).Last.Cards[2] != seen {
		t.Errorf("peeked at %v, and got %v", seen, tourOf(tb).Last.Cards)
	}
	tb = playUntil(t, can(tour.BetOutside))
	if tb.Press("o", ui.Enter); !tourOf(tb).Last.Outside {
		t.Error("the bet was inside")
	}
}

// Frame fails the test if anything is cut off.
func TestEveryPageOfATourFits(t *testing.T) {
	step := 0
	look := func(tb *gametest.Table) {
		step++
		stage := tourLayouts[step%len(tourLayouts)].stage
		for _, lang := range []say.Lang{say.English, say.Korean} {
			tb.Frame(stage.X, stage.Y, ui.Look{Lang: lang, Depth: ui.TrueColor, ASCII: step%5 == 0})
		}
	}
	tours := 4
	if *thorough {
		tours = 300
	}
	for n := range tours {
		tb, standIn, r := startTour(t, tourMode, tour.Venues[n%len(tour.Venues)].ID, n), newStandIn(games.Setup{}, games.Expert), testSeed.Rand()
		for !tb.Scene(0).Over() {
			for _, keys := range [][]ui.Key{{sheetKey}, {sheetKey, "b"}, {ui.Esc, "r"}, {ui.Esc, "o"}} {
				tb.Press(keys...)
				look(tb)
			}
			if err := tb.Play(expertMove(t, tb, standIn, r)); err != nil {
				t.Fatal(err)
			}
			for range 4 {
				tb.Wait(time.Duration(r.IntN(1500)) * time.Millisecond)
				look(tb)
			}
			tb.Wait(time.Minute)
		}
		for range tourLayouts {
			look(tb)
		}
	}
}

func TestTheTargetsStayWholeBesideTheTable(t *testing.T) {
	tb := startTour(t, tourMode, "penthouse", 0)
	for _, layout := range tourLayouts[:3] {
		if text := gametest.Text(tb.Frame(layout.stage.X, layout.stage.Y, ui.Look{})); !strings.Contains(text, " 50,000,000 ") {
			t.Error(text)
		}
	}
}

func TestEveryHostAndCharmHasAPictureAndFits(t *testing.T) {
	widest := func(text say.Text) int { return max(ui.Width(text.EN), ui.Width(text.KO)) }
	check := func(id string, width int) {
		if p := pictures()[id]; len(p) != width || slices.ContainsFunc(p, func(row string) bool { return len(row) != width }) {
			t.Errorf("%s has the picture %q", id, p)
		}
	}
	for _, host := range tour.Hosts {
		check(host.ID, portraitWidth)
		for _, text := range []say.Text{host.Rule, host.Hello, host.Groan, host.Gloat, host.Farewell} {
			if text.IsZero() || widest(text) > 38 {
				t.Errorf("%s says %+v", host.ID, text)
			}
		}
	}
	for _, charm := range tour.AllCharms {
		check(charm.ID, iconWidth)
		for _, about := range []string{charm.About.EN, charm.About.KO} {
			if widest(charm.Name) > 7 || len(ui.Wrap(about, 31)) > 2 || len(ui.Wrap(about, 18)) > 3 {
				t.Errorf("%s does not fit: %s", charm.ID, about)
			}
		}
	}
}

func TestShort(t *testing.T) {
	for n, want := range map[int64]string{0: "0", 9_999: "9999", 10_000: "10K", 999_999: "999K", 1_250_000: "1.2M", 77e9: "77B"} {
		if got := short(n); got != want {
			t.Errorf("%d: got %s, want %s", n, got, want)
		}
	}
}

func TestEveryModeDrawsTheChosenBack(t *testing.T) {
	for _, mode := range Game.Modes {
		tb := sitDown(t, mode.ID)
		tb.Skin = "waves"
		tb.Type("1000")
		if mode.ID == tourMode || mode.ID == dailyMode {
			tb.Press(ui.Backspace, ui.Backspace)
		}
		if tb.Press(ui.Enter); !strings.Contains(tb.Text(), "≈≈~") {
			t.Errorf("%s:\n%s", mode.ID, tb.Text())
		}
	}
}
