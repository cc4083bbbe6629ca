package pushpush

import (
	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
	"arcade.host/arcade/games/pushpush/internal/level"
)

// theme is how the walls, the floor, the balls and the player look. Houses and marks keep their colours,
// because those carry meaning.
type theme struct {
	wall, mortar ui.Color
	bond         [4]rune     // the wall's pattern, which every other row shifts by half
	floor        [2]ui.Color // of even and odd squares
	ball, shadow ui.Color
	lettering    ui.Color // of a ball that is drawn as text
	cap, shirt   ui.Color
}

func shade(dark, light uint32, basic ansi.BasicColor) ui.Color {
	return ui.NewColor(ui.Shades{Dark: dark, Light: light, Basic: basic})
}

var bricks = theme{
	wall:   ui.NewColor(ui.Shades{Dark: 0x875f5f, Light: 0xd7875f, ColorBlind: 0x6c6c6c, Basic: ansi.BrightBlack}),
	mortar: ui.NewColor(ui.Shades{Dark: 0x4a3236, Light: 0xffd7af, ColorBlind: 0x3a3a3a, Basic: ansi.Black}),
	bond:   [...]rune{'─', '┬', '─', '┴'},
	floor:  [...]ui.Color{shade(0x202020, 0xf0f0f0, 0), shade(0x2c2c2c, 0xe4e4e4, 0)},
	ball:   ui.NewColor(ui.Shades{Dark: 0xffc53d, Light: 0xf0a500, ColorBlind: 0xf0e442, Basic: ansi.Yellow}),
	shadow: ui.NewColor(ui.Shades{Dark: 0xd98e1f, Light: 0xc47a00, ColorBlind: 0xbfb420, Basic: ansi.Yellow}),

	lettering: ui.Gold, cap: ui.Blue, shirt: ui.Cyan,
}

var themes = map[string]*theme{
	"snow": {
		wall: shade(0x4f7fa8, 0x9cc8ea, ansi.Blue), mortar: shade(0xbfe3ff, 0xffffff, ansi.BrightWhite), bond: [...]rune{'╱', ' ', ' ', '·'},
		floor: [...]ui.Color{shade(0x16202e, 0xf4f9ff, 0), shade(0x1e2b3d, 0xe3eefa, 0)},
		ball:  shade(0xeaf4ff, 0x7f9fc4, ansi.White), shadow: ui.Muted, cap: ui.Red, shirt: ui.Orange,
	},
	"jeju": {
		wall: shade(0x4a4a52, 0x77777f, ansi.BrightBlack), mortar: shade(0x24242a, 0x4a4a52, ansi.Black), bond: [...]rune{'◦', ' ', '•', '·'},
		floor: [...]ui.Color{shade(0x18261a, 0xeef7e0, 0), shade(0x203322, 0xe0efcc, 0)},
		ball:  shade(0xff8c1a, 0xf57c00, ansi.Yellow), shadow: bricks.shadow, lettering: ui.Orange, cap: ui.Gold, shirt: ui.Cyan,
	},
	"neon": {
		wall: shade(0x35186b, 0x4b2a8f, ansi.Blue), mortar: shade(0xff4fd8, 0xff8fe8, ansi.BrightMagenta), bond: [...]rune{'═', '╦', '═', '╩'},
		floor: [...]ui.Color{shade(0x100c20, 0xf6f0ff, 0), shade(0x1c1535, 0xeadfff, 0)},
		ball:  shade(0x2ff3ff, 0x00a8c0, ansi.BrightCyan), shadow: ui.Blue, lettering: ui.Cyan, cap: ui.Accent, shirt: ui.Gold,
	},
	"palace": {
		wall: shade(0x9c2a24, 0xc23b30, ansi.Red), mortar: shade(0xf2c14e, 0xffe08a, ansi.BrightYellow), bond: [...]rune{'━', '◆', '━', '━'},
		floor: [...]ui.Color{shade(0x10282a, 0xe9f6f2, 0), shade(0x17363a, 0xd6ece6, 0)},
		ball:  bricks.ball, shadow: bricks.shadow, lettering: ui.Gold, cap: ui.Gold, shirt: ui.Blue,
	},
}

var skins = []games.Skin{
	newSkin("snow", say.T("Snowball yard", "눈덩이 마당"), 12),
	newSkin("jeju", say.T("Jeju tangerine yard", "제주 감귤 마당"), 38),
	newSkin("neon", say.T("Neon yard", "네온 마당"), 75),
	newSkin("palace", say.T("Palace yard", "궁궐 마당"), 140),
}

// showroom has one of everything that a theme changes, and fits a preview in squares of any size.
const showroom = "#####\n#@$.#\n#####"

func newSkin(id string, name say.Text, stars int) games.Skin {
	return games.Skin{ID: id, Name: name, Stars: stars, Preview: func(c ui.Canvas) {
		start, _ := level.Parse(showroom) // a test draws it
		picture{Position: start, theme: themes[id], chosen: noSquare}.drawWhole(c)
	}}
}

// themeOf is the look that a match's player chose.
func themeOf(scene games.Scene) *theme {
	if len(scene.Players) > 0 && themes[scene.Players[0].Skin] != nil {
		return themes[scene.Players[0].Skin]
	}
	return &bricks
}
