package lobby

import (
	"strings"
	"testing"

	"arcade.host/arcade/games/herochess"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/games/pushpush"
	"arcade.host/arcade/internal/match"
	"arcade.host/arcade/internal/race"
)

func TestScreensOfARaceAreWhole(t *testing.T) {
	t.Parallel()
	in := newArcade(t)
	me, other := enter(t, in, widestName, "race"), enter(t, in, widestKoreanName)
	me.inspect("races")
	me.openRace(match.Request{Game: pushpush.Game, Mode: &pushpush.Game.Modes[0]})
	me.press()
	me.glance("a race alone")
	me.choose("CPUs")
	me.press(ui.ArrowLeft, ui.ArrowLeft) // round to the most
	me.choose("Invite a player")
	me.submit(widestKoreanName)
	if lanes := len(me.racePage().Racers); lanes != race.MostRacers {
		t.Fatalf("the invitation did not take a CPU's lane:\n%s", me.text())
	}
	me.press(ui.Enter)
	me.inspect("a full lineup")

	other.waitFor("come and race!")
	other.press("1", "t")
	other.submit(strings.Repeat("W", 120))
	other.press("t")
	other.waitFor(strings.Repeat("W", 30))
	other.inspect("a race's chat")
	other.press(ui.Esc, ui.Enter)
	other.inspect("the count")
	me.waitFor("Starting in 1")
	me.waitFor("x resign")
	me.inspect("a run")
	me.press(ui.ArrowRight, ui.ArrowRight, ui.ArrowRight)
	me.waitFor("enter results")
	me.glance("the end of a run")
	me.press(ui.Enter)
	me.inspect("the standings")

	other.waitFor("x resign")
	me.waitFor("enter watch")
	me.press(ui.Enter)
	me.inspect("watching a rival")
	other.press("x", "y")
	other.waitFor("enter results")
	other.press(ui.Enter, ui.Enter)
	me.press(ui.Esc)
	me.waitFor("Next: ")
	me.inspect("the results")
}

func TestScreensOfPeopleAreWhole(t *testing.T) {
	t.Parallel()
	in := newArcade(t)
	me, other := enter(t, in, widestName), enter(t, in, widestKoreanName)
	other.begin(match.Request{Game: pushpush.Game, Mode: &pushpush.Game.Modes[0]})
	other.press(ui.ArrowRight, ui.ArrowRight, ui.ArrowRight)
	me.press("p")
	me.glance("people")
	me.choose("Find a player")
	me.submit(widestKoreanName)
	me.inspect("a person")
	me.choose("Profile")
	me.inspect("their profile")
	me.press("r")
	me.waitFor("First solve the level")
	me.inspect("a ghost's unsolved level")
	me.press(ui.Esc)
	level := match.Request{Game: pushpush.Game, Mode: &pushpush.Game.Modes[0]}
	me.begin(level)
	me.press(ui.ArrowRight, ui.ArrowRight, ui.ArrowRight)
	me.press(ui.Esc, "r")
	me.waitFor("Beat " + widestKoreanName + "'s ghost")
	me.inspect("a ghost")
	me.press(ui.Esc, ui.Esc)

	other.home()
	level.Pack = "starter"
	other.showLevels(level)
	other.press(ui.Home, "b", "r")
	other.waitFor("'s ghost")

	me.choose("Challenge")
	me.inspect("a challenge")
	me.choose(herochess.Game.Name.EN)
	me.packet(ui.Input{Key: "t"})
	me.inspect("the chat of a table that waits")
	me.submit("/help")
	me.inspectText("the chat's commands")
	me.press(ui.Esc, ui.Esc)
	me.waitFor("Mute") // and not the list of tables to challenge them to
}
