package herochess

import (
	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games/kit/ui"
)

// Each kind of land has two tones, which chequer the board. With 16 colours the lit squares
// need every hue, so the board is grey and the land shows in its signs.
var grounds = map[byte][2]ui.Color{
	grass: {ui.NewFixedColor(0x5f8f52, ansi.BrightBlack), ui.NewFixedColor(0x4f8248, ansi.BrightBlack)},
	earth: {ui.NewFixedColor(0x94805a, ansi.BrightBlack), ui.NewFixedColor(0x89744f, ansi.BrightBlack)},
	river: {ui.NewFixedColor(0x4f8fa8, ansi.BrightBlack), ui.NewFixedColor(0x4686a0, ansi.BrightBlack)},
}

// coarseGrounds are picked from the 256 colours, where the tones above would round to the same one.
var coarseGrounds = map[byte][2]ui.Color{
	grass: {ui.NewFixedColor(0x5faf5f, ansi.BrightBlack), ui.NewFixedColor(0x5f875f, ansi.BrightBlack)},
	earth: {ui.NewFixedColor(0xaf875f, ansi.BrightBlack), ui.NewFixedColor(0x87875f, ansi.BrightBlack)},
	river: {ui.NewFixedColor(0x5fafaf, ansi.BrightBlack), ui.NewFixedColor(0x5f87af, ansi.BrightBlack)},
}

// groundOf is the colour of a square that is not lit, in tone 0 or 1.
func groundOf(c ui.Canvas, land byte, tone int) ui.Color {
	if c.Depth == ui.Colors256 {
		return coarseGrounds[land][tone]
	}
	return grounds[land][tone]
}

var (
	ivory    = ui.NewFixedColor(0xfaf3dd, ansi.BrightWhite)
	ebony    = ui.NewFixedColor(0x262626, ansi.Black)
	ripple   = ui.NewFixedColor(0xafd7d7, ansi.BrightCyan)
	trail    = ui.NewFixedColor(0xa3ab62, ansi.Cyan)
	paleGrey = ui.NewFixedColor(0xb2b2b2, ansi.White)
	darkGrey = ui.NewFixedColor(0x585858, ansi.BrightBlack)
	ember    = ui.NewFixedColor(0x8f2410, ansi.Red)
	flames   = [2]ui.Color{ui.NewFixedColor(0xffd040, ansi.BrightYellow), ui.NewFixedColor(0xff8a20, ansi.BrightRed)}

	pointer  = ui.NewFixedColor(0xffafd7, ansi.Magenta)
	heartRed = ui.NewFixedColor(0xff3b30, ansi.BrightRed)

	litBlue   = ui.NewFixedColor(0x5f87ff, ansi.BrightBlue)
	litGreen  = ui.NewColor(ui.Shades{Dark: 0x96ffa0, Light: 0x96ffa0, ColorBlind: 0xb5ecff, Basic: ansi.BrightGreen})
	litRed    = ui.NewColor(ui.Shades{Dark: 0xff3b30, Light: 0xff3b30, ColorBlind: 0xff8a3c, Basic: ansi.BrightRed})
	litYellow = ui.NewFixedColor(0xf7d94c, ansi.BrightYellow)
	litPurple = ui.NewFixedColor(0xaf6fff, ansi.BrightMagenta)
)

// Each side's plates, and the same when stunned.
var (
	plates     = [2]ui.Style{ebony.Ink().On(ivory), ivory.Ink().On(ebony)}
	greyPlates = [2]ui.Style{darkGrey.Ink().On(paleGrey), paleGrey.Ink().On(darkGrey)}
)
