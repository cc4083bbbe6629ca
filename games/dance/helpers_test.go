package dance

import (
	"testing"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/gametest"
	"arcade.host/arcade/games/kit/ui"
)

// table is a run on a fake clock, with a player who uses its screen.
type table struct{ *gametest.Table }

func newTable(t testing.TB, mode string) table {
	seed := games.Seed{42}
	return table{gametest.NewTable(t, Game, gametest.NewSetup(t, Game, mode, nil, seed), seed, 0)}
}

func (tb table) view() view { return tb.State.View(0).(view) }

func (tb table) clock() millis { return toMillis(tb.Scene(0).Elapsed) }

func (tb table) waitUntil(at millis) { tb.Wait(max(at-tb.clock(), 0).duration()) }

// awaitRow waits until a row in time has reached the player.
func (tb table) awaitRow() {
	if t := tb.view().Beat; t != nil && t.CountIn {
		tb.waitUntil(t.dealtAt() + toMillis(tb.Lag))
	}
}

func (tb table) typeRow() {
	tb.awaitRow()
	v := tb.view()
	for i := len(v.Typed); i < len(v.Arrows); i++ {
		tb.Press(ui.Key(v.wants(i)))
	}
}

// play answers a row. In time, the Space arrives that long after the target.
func (tb table) play(late millis) {
	tb.typeRow()
	if v := tb.view(); v.Beat != nil {
		tb.waitUntil(v.target() + late)
	} else {
		tb.Wait(time.Second)
	}
	tb.Press(ui.Space)
}

func (tb table) clear(rows int) {
	for range rows {
		tb.play(toMillis(tb.Lag))
	}
}

func (tb table) stumble() {
	tb.awaitRow()
	v := tb.view()
	tb.Press(ui.Key(v.wants(len(v.Typed)).opposite()))
}
