package herochess

import (
	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games/kit/ui"
)

// Each kind of land has two tones, which chequer the board. They are nearly grey, so that any
// colour on the board means something. With fewer colours they are grey, and the land shows in its signs.
var (
	grassTones = [2]ui.Color{ui.NewFixedColor(0x737d70, ansi.BrightBlack), ui.NewFixedColor(0x687266, ansi.BrightBlack)}
	earthTones = [2]ui.Color{ui.NewFixedColor(0x7e7a6e, ansi.BrightBlack), ui.NewFixedColor(0x736f64, ansi.BrightBlack)}
	greyTones  = [2]ui.Color{ui.NewFixedColor(0x7a7c7c, ansi.BrightBlack), ui.NewFixedColor(0x6e7070, ansi.BrightBlack)}
)

// groundOf is the colour of a square that is not lit, in tone 0 or 1.
func groundOf(c ui.Canvas, land byte, tone int) ui.Color {
	switch {
	case c.Depth < ui.TrueColor || land == river:
		return greyTones[tone]
	case land == earth:
		return earthTones[tone]
	}
	return grassTones[tone]
}

var (
	ivory    = ui.NewFixedColor(0xfaf3dd, ansi.BrightWhite)
	ebony    = ui.NewFixedColor(0x262626, ansi.Black)
	ripple   = ui.NewFixedColor(0x969c9c, ansi.White)
	trail    = ui.NewFixedColor(0xa8a878, ansi.Cyan)
	paleGrey = ui.NewFixedColor(0xb2b2b2, ansi.White)
	darkGrey = ui.NewFixedColor(0x585858, ansi.BrightBlack)
	ember    = ui.NewFixedColor(0x8f2410, ansi.Red)
	flames   = [2]ui.Color{ui.NewFixedColor(0xffd040, ansi.BrightYellow), ui.NewFixedColor(0xff8a20, ansi.BrightRed)}

	pointer  = ui.NewFixedColor(0xffafd7, ansi.Magenta)
	heartRed = ui.NewFixedColor(0xff3b30, ansi.BrightRed)

	litBlue   = ui.NewFixedColor(0x6c96e8, ansi.BrightBlue)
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
