package inbetween

import (
	"strings"
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

var testSeed = games.Seed{3, 1, 4}

func sitDown(t *testing.T, mode string) *gametest.Table {
	t.Helper()
	return gametest.NewTable(t, Game, gametest.NewSetup(t, Game, mode, nil, testSeed), testSeed, 0)
}

func lastStake(tb *gametest.Table) int64 {
	if last := tb.State.View(0).(classicView).Last; last != nil {
		return last.Stake
	}
	return -1
}

func TestStakesOnTheScreen(t *testing.T) {
	for _, text := range goodStakes {
		tb := sitDown(t, classicMode)
		tb.Type(text)
		if tb.Press(ui.Enter); lastStake(tb) != 2500 {
			t.Errorf("%q staked %d: %s", text, lastStake(tb), tb.Notice.EN)
		}
	}
	for text, want := range badStakes {
		tb := sitDown(t, classicMode)
		tb.Type(text)
		if tb.Press(ui.Enter); lastStake(tb) != -1 || !strings.Contains(tb.Notice.EN, want) {
			t.Errorf("%q staked %d, with %q; want %q", text, lastStake(tb), tb.Notice.EN, want)
		}
		tb.Type("1500")
		if tb.Press(ui.Enter); lastStake(tb) != 1500 {
			t.Errorf("after %q, the next try staked %d", text, lastStake(tb))
		}
	}
}

func TestStakeKeys(t *testing.T) {
	for _, c := range []struct {
		keys []ui.Key
		want int64
	}{
		{[]ui.Key{ui.Enter}, 1000},
		{[]ui.Key{"f"}, 0},
		{[]ui.Key{"2", "f"}, 0},
		{[]ui.Key{"a"}, -1},
		{[]ui.Key{"a", ui.Enter}, 10_000},
		{[]ui.Key{"a", ui.ArrowUp, ui.ArrowDown, ui.Enter}, 9000},
		{[]ui.Key{"a", "3", "0", "0", "0", ui.Enter}, 3000},
		{[]ui.Key{ui.ArrowDown, ui.ArrowUp, ui.WheelUp, ui.Enter}, 3000},
	} {
		tb := sitDown(t, classicMode)
		if tb.Press(c.keys...); lastStake(tb) != c.want {
			t.Errorf("%v staked %d, want %d", c.keys, lastStake(tb), c.want)
		}
	}
	for _, key := range []ui.Key{"q", "x", "n", ui.Esc} {
		if sitDown(t, classicMode).Press(key) {
			t.Errorf("the field took %s from the frame", key)
		}
	}
}

func TestTheOutcomeWaitsForTheThirdCard(t *testing.T) {
	for mode, money := range map[string]string{classicMode: "₩10,000", potMode: "mina  ₩9,500"} {
		tb := sitDown(t, mode)
		tb.Type("1000")
		tb.Press(ui.Enter)
		tb.Wait(thirdWaits - time.Millisecond)
		if text := tb.Text(); !tb.Frame(80, 21, ui.Look{}).Suspense || !strings.Contains(text, money) {
			t.Errorf("%s gives the outcome away:\n%s", mode, text)
		}
		if frame := tb.Frame(80, 21, ui.Look{Still: true}); frame.Suspense || !frame.Next.IsZero() {
			t.Errorf("%s animates with animation off", mode)
		}
		if tb.Wait(time.Minute); !tb.Frame(80, 21, ui.Look{}).Next.IsZero() {
			t.Errorf("%s does not come to rest", mode)
		}
	}
}

func TestAKeySkipsTheShowButNeverBetsOnUnseenCards(t *testing.T) {
	tb := sitDown(t, versusMode)
	tb.Press("f")
	if err := tb.Apply(1, "bet 1000"); err != nil {
		t.Fatal(err)
	}
	seq := tb.Scene(0).Seq
	if tb.Press("f"); tb.Scene(0).Seq != seq || !strings.Contains(tb.Text(), "Your turn") {
		t.Fatalf("the first key should only show the cards:\n%s", tb.Text())
	}
	if tb.Press("f"); tb.Scene(0).Seq != seq+1 {
		t.Error("the second key should fold")
	}
}

func TestTheHashAndTheSeedStandBehindAKey(t *testing.T) {
	for _, mode := range Game.Modes {
		tb := sitDown(t, mode.ID)
		for _, over := range []bool{false, true} {
			if text := tb.Text(); strings.Contains(text, testSeed.Hash()[:16]) || strings.Contains(text, testSeed.Hex()[:16]) {
				t.Errorf("%s, over %v: %s", mode.ID, over, text)
			}
			if tb.Press(seedKey); !strings.Contains(tb.Exported, testSeed.Hash()) || strings.Contains(tb.Exported, testSeed.Hex()) != over {
				t.Errorf("%s, over %v, exports %q", mode.ID, over, tb.Exported)
			}
			_ = tb.Play(games.Resign)
			tb.Wait(5 * time.Second)
		}
	}
}

// hold presses a key as a keyboard repeats it: once, and after a delay thirty times a second.
func hold(tb *gametest.Table, key ui.Key, delay time.Duration) {
	tb.Press(key)
	tb.Wait(delay)
	for range 300 {
		tb.Press(key)
		tb.Wait(33 * time.Millisecond)
	}
}

func TestAHeldEnterStakesOnce(t *testing.T) {
	for _, delay := range []time.Duration{0, 250 * time.Millisecond, 660 * time.Millisecond} {
		tb := sitDown(t, classicMode)
		played := func() int { return tb.State.View(0).(classicView).played() }
		if hold(tb, ui.Enter, delay); played() != 1 {
			t.Errorf("with a delay of %v, %d rounds were bet", delay, played())
		}
		tb.Wait(time.Second)
		if tb.Press(ui.Enter); played() != 2 {
			t.Error("a new press did not bet")
		}
	}
}

func TestTheHeaderNamesTheRoundWhoseCardsTurn(t *testing.T) {
	tb := sitDown(t, classicMode)
	tb.Press(ui.Enter)
	for _, want := range []string{"round 1 of 17", "round 2 of 17"} {
		if tb.Text(); tb.Screen.Status().EN != want {
			t.Errorf("got %q, want %q", tb.Screen.Status().EN, want)
		}
		tb.Wait(2 * time.Second)
	}
}

// Frame fails the test if anything is cut off.
func TestEveryMomentFitsWithAnyMoney(t *testing.T) {
	for i, mode := range []string{classicMode, classicMode, potMode, potMode, versusMode} {
		setup := gametest.NewSetup(t, Game, mode, games.Options{"seats": "6", "cpus": "4"}, testSeed)
		setup.Bankroll = []int64{9_999_999, ceiling}[i%2]
		tb := gametest.NewTable(t, Game, setup, testSeed, 0)
		for step := 0; !tb.Scene(0).Over(); step++ {
			if step%3 == 0 {
				tb.Press("a", ui.Enter)
			}
			tb.Wait(700 * time.Millisecond)
			for _, lang := range []say.Lang{say.English, say.Korean} {
				tb.Frame(80, 20, ui.Look{Lang: lang})
				tb.Frame(40, 17, ui.Look{Lang: lang})
			}
		}
	}
}

func TestBrief(t *testing.T) {
	for amount, want := range map[int64]say.Text{
		-9_999_999:     say.Raw("-₩9,999,999"),
		12_345_678:     say.T("₩12M", "₩1,234만"),
		12_345_678_901: say.T("₩12B", "₩123억"),
		ceiling:        say.T("₩999T", "₩999조"),
	} {
		if got := brief(amount); got != want {
			t.Errorf("%d: got %v, want %v", amount, got, want)
		}
	}
}

func TestASeatThatIsOutIsToldWhy(t *testing.T) {
	tb := gametest.NewTable(t, Game, gametest.NewSetup(t, Game, versusMode, games.Options{"seats": "3"}, testSeed), testSeed, 0)
	for range maxTimeouts {
		tb.Wait(turnTime)
		for _, seat := range []games.Seat{1, 2} {
			if err := tb.Apply(seat, fold); err != nil {
				t.Fatal(err)
			}
		}
	}
	for _, lang := range []say.Lang{say.English, say.Korean} {
		tb.Frame(40, 17, ui.Look{Lang: lang})
	}
	if text, keys := tb.Text(), tb.Screen.Keys(); !strings.Contains(text, "You missed three turns.") || len(keys) != 2 || keys[0].Keys != "esc" {
		t.Errorf("keys %v on\n%s", keys, text)
	}
}
