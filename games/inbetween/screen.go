package inbetween

import (
	"slices"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

var (
	wentBroke = say.T("You are broke.", "빈털터리가 되었습니다.")
	leftTable = say.T("You left the table.", "자리에서 일어났습니다.")
)

// screen becomes the screen of whichever mode it is first shown.
type screen struct {
	games.Screen
	console games.Console
}

func (s *screen) Show(scene games.Scene) {
	switch {
	case s.Screen != nil:
	case scene.Mode == classicMode:
		s.Screen = &classicScreen{stake: newStakeField(s.console)}
	default:
		s.Screen = &tableScreen{stake: newStakeField(s.console)}
	}
	s.Screen.Show(scene)
}

// stage centres the full or the compact layout. The full one leaves a row spare for a tmux status bar.
func stage(c ui.Canvas) (inner ui.Canvas, full bool) {
	if c.W >= 80 && c.H >= 20 {
		return c.Middle(80, 20), true
	}
	return c.Middle(50, 17), false
}

// drawSeed fills the bottom rows with the seed's hash, and with the seed itself if it is given.
func drawSeed(c ui.Canvas, hash, seed string) {
	const label, digits = 9, 64
	perRow := digits
	if c.W < label+digits {
		perRow /= 2
	}
	x, y := (c.W-label-perRow)/2, c.H
	line := func(name say.Text, hex string) {
		y -= digits / perRow
		c.Say(x, y, name, ui.Muted.Ink())
		for at := 0; at < len(hex); at += perRow {
			c.Put(x+label, y+at/perRow, hex[at:min(at+perRow, len(hex))], ui.Muted.Ink())
		}
	}
	line(say.Raw("SHA-256"), hash)
	if seed != "" {
		line(say.T("seed", "시드"), seed)
	}
}

// brief is an amount in at most 11 cells: exact below ten million, and rounded towards zero above.
func brief(amount int64) say.Text {
	type unit struct {
		worth int64
		name  string
	}
	size := max(amount, -amount)
	if size < 1e7 {
		return say.Raw(say.Won(amount))
	}
	in := func(units ...unit) string {
		u := units[slices.IndexFunc(units, func(u unit) bool { return size/u.worth < 10_000 })]
		return say.Won(amount/u.worth) + u.name
	}
	return say.Text{
		EN: in(unit{1e6, "M"}, unit{1e9, "B"}, unit{1e12, "T"}),
		KO: in(unit{1e4, "만"}, unit{1e8, "억"}, unit{1e12, "조"}),
	}
}

func briefGain(amount int64) say.Text {
	if amount > 0 {
		return say.Join("", say.Raw("+"), brief(amount))
	}
	return brief(amount)
}
