package inbetween

import (
	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// back is a design for the backs of the cards.
type back struct {
	id           string
	name         say.Text
	stars        int
	tile         [][]rune // repeated over the card
	ground, line ui.Color
	plain        ui.Color // for a terminal that cannot paint the ground
}

func tile(rows ...string) (runes [][]rune) {
	for _, row := range rows {
		runes = append(runes, []rune(row))
	}
	return runes
}

var (
	navy   = ui.NewFixedColor(0x1c2c90, ansi.Blue)
	sky    = ui.NewFixedColor(0x7f9be0, ansi.BrightBlue)
	amber  = ui.NewFixedColor(0xf08a1c, ansi.Yellow)
	pink   = ui.NewFixedColor(0xf59ab5, ansi.BrightMagenta)
	teal   = ui.NewFixedColor(0x0b7f86, ansi.Cyan)
	violet = ui.NewFixedColor(0x5f2a9c, ansi.Magenta)
)

// backs begins with the one that everybody has.
var backs = []back{
	{tile: tile("◆·", "·◆"), ground: navy, line: sky, plain: ui.Blue},
	{"blossom", say.T("Blossom card back", "벚꽃 카드 뒷면"), 3, tile("✦ · ", "· ✦ "), pink, cardRed, ui.Accent},
	{"waves", say.T("Waves card back", "파도 카드 뒷면"), 18, tile("≈≈~ ", "~ ≈≈"), teal, cardWhite, ui.Cyan},
	{"tiger", say.T("Tiger card back", "호랑이 카드 뒷면"), 45, tile("█▄  ▀", " ▀█▄ ", "▄  ▀█", "▀█▄  ", "  ▀█▄"), amber, cardBlack, ui.Orange},
	{"night", say.T("Night sky card back", "밤하늘 카드 뒷면"), 90, tile("★  ·  ", "  ·  ✦", "·  ✦  "), violet, onFelt.gold, ui.Purple},
	{"lacquer", say.T("Gold lacquer card back", "금칠 카드 뒷면"), 160, tile("╔╗╚╝", "╚╝╔╗"), cardBlack, onFelt.gold, ui.Gold},
}

func backOf(skin string) *back {
	for i := range backs {
		if backs[i].id == skin {
			return &backs[i]
		}
	}
	return &backs[0]
}

// skinOf is the viewer's choice of back. A watcher sees that of the first seat.
func skinOf(scene games.Scene) string { return scene.Players[max(scene.Seat, 0)].Skin }

func (b *back) draw(c ui.Canvas) {
	style := b.plain.Ink()
	if c.Painted() {
		style = b.line.Ink().On(b.ground)
	}
	for y := range c.H {
		row := b.tile[y%len(b.tile)]
		for x := range c.W {
			c.Set(x, y, row[x%len(row)], style)
		}
	}
}

func skins() (all []games.Skin) {
	for _, b := range backs[1:] {
		preview := func(c ui.Canvas) {
			c = c.Middle(11, 7)
			b.draw(drawBlank(c, c.Bounds()))
		}
		all = append(all, games.Skin{ID: b.id, Name: b.name, Stars: b.stars, Preview: preview})
	}
	return all
}
