package herochess

import (
	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/internal/ui"
)

// paint is a colour of the board, which is a surface of its own and the same on dark and on light.
func paint(rgb uint32, basic ansi.BasicColor) ui.Color {
	return ui.NewColor(ui.Shades{Dark: rgb, Light: rgb, Basic: basic})
}

// Each kind of land has two tones, which chequer the board.
var grounds = map[byte][2]ui.Color{
	grass: {paint(0x5f8f52, ansi.Green), paint(0x4f8248, ansi.Green)},
	earth: {paint(0x94805a, ansi.Yellow), paint(0x89744f, ansi.Yellow)},
	river: {paint(0x4f8fa8, ansi.Cyan), paint(0x4686a0, ansi.Cyan)},
}

var (
	ivory    = paint(0xfaf3dd, ansi.BrightWhite)
	ebony    = paint(0x16161e, ansi.Black)
	ripple   = paint(0x8cc3d6, ansi.BrightCyan)
	trail    = paint(0xa3ab62, ansi.Green)
	paleGrey = paint(0xb2b2b2, ansi.White)
	darkGrey = paint(0x585858, ansi.BrightBlack)
	ember    = paint(0x8f2410, ansi.Red)
	flames   = [2]ui.Color{paint(0xffd040, ansi.BrightYellow), paint(0xff8a20, ansi.BrightRed)}

	litBlue   = paint(0x6f9fff, ansi.BrightBlue)
	litGreen  = ui.NewColor(ui.Shades{Dark: 0x7df09a, Light: 0x7df09a, ColorBlind: 0xb5ecff, Basic: ansi.BrightGreen})
	litRed    = ui.NewColor(ui.Shades{Dark: 0xf75f5f, Light: 0xf75f5f, ColorBlind: 0xff8a3c, Basic: ansi.BrightRed})
	litYellow = paint(0xf7d94c, ansi.BrightYellow)
	litPurple = paint(0xc490ff, ansi.BrightMagenta)
)

// Each side's plates, and the same when stunned.
var (
	plates     = [2]ui.Style{ebony.Bold().On(ivory), ivory.Bold().On(ebony)}
	greyPlates = [2]ui.Style{darkGrey.Ink().On(paleGrey), paleGrey.Ink().On(darkGrey)}
)
