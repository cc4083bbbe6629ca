package lobby

import "arcade.host/arcade/games/kit/ui"

// An on-screen keyboard lets a player who has only a mouse or a finger fill in the lobby's text fields.

const (
	keyboardKeys    = "abcdefghijklmnopqrstuvwxyz0123456789-_←" // the last two are Space and Backspace
	keyboardColumns = 13
	keyboardRows    = 3
	// keyboardZone is the first key's zone, far from any that a page uses.
	keyboardZone = -1 << 21
)

// drawKeyboard takes keyboardRows rows from y.
func drawKeyboard(c ui.Canvas, y int) {
	keyWidth := min(c.W/keyboardColumns, 3)
	left := (c.W - keyWidth*keyboardColumns) / 2
	c.Clear(ui.Rect{Y: y, W: c.W, H: keyboardRows})
	for i, key := range []rune(keyboardKeys) {
		area := ui.Rect{X: left + i%keyboardColumns*keyWidth, Y: y + i/keyboardColumns, W: keyWidth, H: 1}
		c.Set(area.X+keyWidth/2, area.Y, key, ui.Cyan.Bold())
		c.Zone(area, keyboardZone+i)
	}
}

// readKeyboard turns a click on the on-screen keyboard into its key, and leaves other inputs as they are.
func readKeyboard(in ui.Input) ui.Input {
	if in.Key != ui.Click || in.Zone < keyboardZone || in.Zone >= keyboardZone+keyboardColumns*keyboardRows {
		return in
	}
	switch key := []rune(keyboardKeys)[in.Zone-keyboardZone]; key {
	case '←':
		return ui.Input{Key: ui.Backspace, At: in.At}
	case '_':
		return ui.Typed(' ', in.At)[0]
	default:
		return ui.Typed(key, in.At)[0]
	}
}
