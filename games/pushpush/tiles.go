package pushpush

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games/kit/ui"
)

var (
	shine = shade(0xfff6d5, 0xffe9a8, ansi.BrightWhite)
	face  = shade(0xffd7af, 0xf2b088, ansi.White)
	eye   = shade(0x14141c, 0x14141c, ansi.Black)
)

// piece is what stands on a square of floor.
type piece uint8

const (
	nothing piece = iota
	house
	ball
	housedBall
	deadBall
	chosenBall
	player
	playerAtHouse
	winner
	pieces
)

// A square of size n is n rows by 2n columns. Half blocks make that 2n by 2n pixels.
const largestText, largestSprite = 2, 4

// inks colours the letters of the sprites that are alike in every theme.
var inks = [128]ui.Color{'*': shine, 'h': ui.Purple, 'g': ui.Green, 'x': ui.Red, 'm': ui.Muted, 'f': face, 'e': eye, 'a': ui.Accent}

func (t *theme) ink(letter byte) ui.Color {
	switch letter {
	case 'o':
		return t.ball
	case 's':
		return t.shadow
	case 'c':
		return t.cap
	case 'b':
		return t.shirt
	}
	return inks[letter]
}

// sprites holds each size's pixel rows, with the pieces side by side in their order.
var sprites = [largestSprite + 1][]string{
	2: strings.Split(`
.... .hh. .oo. .gg. x..x .aa. .cc. .hh. fccf
.... hhhh o*oo gggg .xx. a*aa .ff. hffh bffb
.... h..h ooos goog .xx. aaaa bbbb bbbb .bb.
.... h..h .ss. goog x..x .aa. .bb. hbbh b..b`, "\n")[1:],
	3: strings.Split(`
...... ..hh.. ...... ..gg.. ...... ...... .cccc. hcccch .cccc.
...... .hhhh. .ooo.. .gggg. xmmmx. .aaa.. feffef feffef feffef
...... hhhhhh o*ooo. gggggg mxmxm. a*aaa. .ffff. hffffh bffffb
...... .h..h. ooooo. .g*og. mmxmm. aaaaa. bbbbbb bbbbbb .bbbb.
...... .h..h. oooos. .gosg. mxmxm. aaaaa. fbbbbf fbbbbf .bbbb.
...... ...... .sss.. .gggg. xmmmx. .aaa.. .b..b. hb..bh b....b`, "\n")[1:],
	4: strings.Split(`
........ ...hh... ........ ...gg... ........ ........ ..cccc.. .hcccch. ..cccc..
........ ..hhhh.. ..oooo.. ..gggg.. .xmmmmx. ..aaaa.. .cccccc. hcccccch fccccccf
........ .hhhhhh. .o**ooo. .gggggg. .mxmmxm. .a**aaa. .feffef. hfeffefh bfeffefb
........ hhhhhhhh .o*oooo. gggggggg .mmxxmm. .a*aaaa. .ffffff. hffffffh bffxxffb
........ .h....h. .ooooos. .g.oo.g. .mmxxmm. .aaaaaa. .bbbbbb. hbbbbbbh .bbbbbb.
........ .h....h. .ooooss. .go*oog. .mxmmxm. .aaaaaa. fbbbbbbf fbbbbbbf ..bbbb..
........ .h....h. ..ssss.. .gooosg. .xmmmmx. ..aaaa.. ..bbbb.. h.bbbb.h .bb..bb.
........ ........ ........ .g.ss.g. ........ ........ .bb..bb. hbb..bbh bb....bb`, "\n")[1:],
}

// letterings stand in for sprites in the least size, and on terminals without colour or blocks.
var letterings = [pieces]struct {
	rows  [largestText + 1][]string
	style ui.Style
}{
	house:         {[...][]string{1: {`/\`}, {` /\ `, ` || `}}, ui.Purple.Bold()},
	ball:          {[...][]string{1: {`()`}, {`/""\`, `\__/`}}, ui.Plain}, // the theme has its colour
	housedBall:    {[...][]string{1: {`[]`}, {` /\ `, `[()]`}}, ui.Green.Bold().Reverse()},
	deadBall:      {[...][]string{1: {`><`}, {`(\/)`, `(/\)`}}, ui.Red.Bold()},
	chosenBall:    {[...][]string{1: {`()`}, {`/""\`, `\__/`}}, ui.Accent.Bold().Reverse()},
	player:        {[...][]string{1: {`oo`}, {`(oo)`, `/||\`}}, ui.Cyan.Bold().Reverse()},
	playerAtHouse: {[...][]string{1: {`^^`}, {`(^^)`, `/||\`}}, ui.Cyan.Bold().Reverse()},
	winner:        {[...][]string{1: {`\/`}, {`\^^/`, ` || `}}, ui.Cyan.Bold().Reverse()},
}

func hasPixels(look ui.Look) bool { return look.Depth != ui.NoColor && !look.ASCII }

func largestSize(look ui.Look) int {
	if hasPixels(look) {
		return largestSprite
	}
	return largestText
}

// drawPiece draws on whatever ground is there, from the cell (x, y).
func (t *theme) drawPiece(c ui.Canvas, x, y, size int, p piece) {
	switch {
	case p == nothing:
	case size == 1 || !hasPixels(c.Look):
		style := letterings[p].style
		if p == ball {
			style = t.lettering.Bold()
		}
		for i, row := range letterings[p].rows[size] {
			c.Put(x, y+i, row, style)
		}
	default:
		left := int(p) * (2*size + 1)
		for row := range size {
			upper, lower := sprites[size][2*row][left:], sprites[size][2*row+1][left:]
			for column := range 2 * size {
				drawPixels(c, x+column, y+row, t.ink(upper[column]), t.ink(lower[column]))
			}
		}
	}
}

// drawPixels fills the halves of a cell. The zero colour lets the ground show.
func drawPixels(c ui.Canvas, x, y int, upper, lower ui.Color) {
	switch {
	case upper == 0 && lower == 0:
	case upper == lower:
		c.Set(x, y, ' ', ui.Plain.On(upper))
	case upper == 0:
		c.Set(x, y, '▄', lower.Ink())
	default:
		c.Set(x, y, '▀', upper.Ink().On(lower))
	}
}

// drawWall lays bricks in one style, so that a row of them costs the line a single escape sequence.
func (t *theme) drawWall(c ui.Canvas, r ui.Rect, color ui.Color) {
	if !hasPixels(c.Look) {
		c.Fill(r, '▓', color.Ink())
		return
	}
	for y := r.Y; y < r.Y+r.H; y++ {
		for x := r.X; x < r.X+r.W; x++ {
			c.Set(x, y, t.bond[(x+2*y)%len(t.bond)], t.mortar.Ink().On(color))
		}
	}
}

// floorColor chequers the floor, which helps to count squares, where there are shades to spare.
func (t *theme) floorColor(look ui.Look, x, y int) ui.Color {
	if look.Depth < ui.Colors256 {
		return 0
	}
	return t.floor[(x+y)%2]
}
