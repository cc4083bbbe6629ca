package inbetween

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games/inbetween/internal/tour"
	"arcade.host/arcade/games/kit/ui"
)

// The sizes of the pictures in cells, at scale 1.
const (
	portraitWidth, portraitRows = 12, 6
	iconWidth, iconRows         = 8, 4
)

//go:embed pictures.txt
var picturesFile string

// pictures holds the hosts' portraits and the charms' icons by ID. In the file, each block
// is a line of IDs, with their sprites side by side below it.
var pictures = sync.OnceValue(func() map[string]sprite {
	all := map[string]sprite{}
	for block := range strings.SplitSeq(picturesFile, "\n\n") {
		heading, rows, _ := strings.Cut(block, "\n")
		ids := strings.Fields(heading)
		for i, row := range strings.Fields(rows) {
			all[ids[i%len(ids)]] = append(all[ids[i%len(ids)]], row)
		}
	}
	return all
})

// paints gives the colour of each letter in the pictures.
var paints = [128]ui.Color{
	'k': cardBlack, 'w': cardWhite, 'r': cardRed, 'n': navy, 'b': sky, 'o': amber, 'p': pink, 't': teal, 'v': violet, 'y': onFelt.gold,
	's': ui.NewFixedColor(0xf2c29b, ansi.Yellow), 'd': ui.NewFixedColor(0x8a5a34, ansi.Red),
	'e': ui.NewFixedColor(0xa4a8b4, ansi.White), 'g': ui.NewFixedColor(0x4cb050, ansi.Green),
}

// backdrop stands behind every picture, so that black and white both show in every theme.
var backdrop = ui.NewFixedColor(0x4a5068, ansi.BrightBlack)

// mood is how a host takes a hand.
type mood int

const (
	calm mood = iota
	pleased
	shocked
)

// drawPortrait centres a host's face. In a portrait, m is the mouth, c its corners and j the dropped jaw.
func drawPortrait(c ui.Canvas, host *tour.Host, face mood, scale int) {
	c = c.Middle(portraitWidth*scale, portraitRows*scale)
	if !c.Painted() {
		inside := c.Middle(portraitWidth-2, portraitRows-1)
		inside = inside.Box(inside.Bounds(), "", ui.Muted.Ink())
		inside.Center(1, [...]string{calm: "o  o", pleased: "^  ^", shocked: "O  O"}[face], ui.Plain.Bold())
		inside.Center(2, [...]string{calm: "--", pleased: `\__/`, shocked: "()"}[face], ui.Plain)
		return
	}
	c.Fill(c.Bounds(), ' ', ui.Plain.On(backdrop))
	pictures()[host.ID].draw(c, 0, 0, scale, func(pixel byte) ui.Color {
		switch {
		case face == shocked && (pixel == 'm' || pixel == 'j'):
			return cardBlack
		case pixel == 'm' || pixel == 'c' && face == pleased:
			return cardRed
		case pixel == 'c' || pixel == 'j':
			return paints['s']
		}
		return paints[pixel]
	})
}

// drawPortraitBeside draws a face at the left of a canvas, and returns the rest.
func drawPortraitBeside(c ui.Canvas, host *tour.Host, face mood) ui.Canvas {
	drawPortrait(c.Sub(ui.Rect{W: portraitWidth, H: portraitRows}), host, face, 1)
	return c.Sub(ui.Rect{X: portraitWidth + 2, W: c.W - portraitWidth - 2, H: c.H})
}

func drawIcon(c ui.Canvas, charm *tour.Charm, x, scale int) {
	c.Fill(ui.Rect{X: x, W: iconWidth * scale, H: iconRows * scale}, ' ', ui.Plain.On(backdrop))
	pictures()[charm.ID].draw(c, x, 0, scale, func(pixel byte) ui.Color { return paints[pixel] })
}
