package gametest

import (
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

var looks = []ui.Look{
	{Lang: say.English, Depth: ui.TrueColor},
	{Lang: say.Korean, Depth: ui.Colors256, Theme: ui.Light},
	{Lang: say.English, Depth: ui.Colors16, ASCII: true},
	{Lang: say.Korean, Depth: ui.NoColor, ASCII: true, Still: true},
}

// checkScreen draws a screen in every look, at the least size, the full size and between.
func checkScreen(tb *Table, screen games.Screen) {
	tb.t.Helper()
	own := tb.Screen
	defer func() { tb.Screen = own }()
	tb.Screen = screen
	sizes := []ui.Point{{X: 40, Y: 17}, {X: 45, Y: 27}, {X: 80, Y: 21}, {X: 40 + tb.chance.IntN(41), Y: 17 + tb.chance.IntN(5)}}
	if tb.game.Sprawls {
		sizes = append(sizes, ui.Point{X: 200, Y: 47}, ui.Point{X: 40 + tb.chance.IntN(161), Y: 17 + tb.chance.IntN(31)})
	}
	for _, size := range sizes {
		for _, look := range looks {
			tb.Frame(size.X, size.Y, look)
		}
	}
	screen.Status()
	screen.Keys()
}

// mash presses keys and clicks at random, which must never break a screen.
func mash(tb *Table) {
	keys := []ui.Key{
		ui.ArrowUp, ui.ArrowDown, ui.ArrowLeft, ui.ArrowRight, ui.Enter, ui.Enter, ui.Space, ui.Esc,
		ui.Tab, ui.Backspace, ui.Delete, ui.PageUp, ui.WheelDown,
	}
	chars := []rune("abcdefghijklmnopqrstuvwxyz0123456789,-한")
	tb.thought = time.Millisecond
	for step := range 150 {
		switch kind := tb.chance.IntN(10); {
		case kind < 5:
			tb.Press(keys[tb.chance.IntN(len(keys))])
		case kind < 8:
			tb.Type(string(chars[tb.chance.IntN(len(chars))]))
		default:
			click := ui.Input{X: tb.chance.IntN(80), Y: tb.chance.IntN(21)}
			if aimed, hit := tb.Frame(80, 21, looks[0]).Aim(click); hit {
				tb.Send(aimed)
			}
		}
		tb.Wait(time.Duration(tb.chance.IntN(300)) * time.Millisecond)
		if step%15 == 0 {
			checkScreen(tb, tb.Screen)
		}
	}
}
