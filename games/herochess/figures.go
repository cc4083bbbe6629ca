package herochess

import (
	"arcade.host/arcade/games/herochess/internal/rules"
	"arcade.host/arcade/games/kit/ui"
)

// figure is a picture in two sizes, with two dots to a cell, one above the other. A # is of the
// side's colour, an o of the other side's, and a + of the figure's own.
type figure struct {
	own   ui.Color
	small [4]string
	large [6]string
}

var figures = [rules.Kinds]figure{
	rules.Magician: {litPurple, [4]string{
		"  +   ",
		" +++ #",
		"+++++#",
		" #o# #",
	}, [6]string{
		"   +   +",
		"  +++  #",
		"+++++++#",
		" #o#o# #",
		" #######",
		"  ###  #",
	}},
	rules.Reaper: {heartRed, [4]string{
		"  ++++",
		"###  +",
		"o#o  +",
		"#####+",
	}, [6]string{
		"    ++++",
		" ###   +",
		"#o#o#  +",
		"#####  +",
		" ######+",
		"#####  +",
	}},
	rules.Ninja: {flames[1], [4]string{
		" ####+",
		"+++++ ",
		"#o#o#+",
		" ###  ",
	}, [6]string{
		"  #### +",
		" ++++++ ",
		" #o##o#+",
		"  ####  ",
		"########",
		"  #  #  ",
	}},
	rules.Ghost: {ripple, [4]string{
		" #### ",
		"#o##o#",
		"######",
		"# ## #",
	}, [6]string{
		"  ####  ",
		" ###### ",
		" #o##o# ",
		"########",
		" ###### ",
		" # ## # ",
	}},
	rules.Warrior: {flames[0], [4]string{
		"+    +",
		"+####+",
		" o##o ",
		" #### ",
	}, [6]string{
		"+      +",
		"++####++",
		"  o##o  ",
		"  ####  ",
		"########",
		"# #### #",
	}},
	rules.Defender: {litGreen, [4]string{
		"##++##",
		"#++++#",
		"##++##",
		" #### ",
	}, [6]string{
		"########",
		"###++###",
		"#++++++#",
		"###++###",
		" ##++## ",
		"   ##   ",
	}},
	rules.Knight: {pointer, [4]string{
		"  ##+ ",
		"#o###+",
		"## ##+",
		"  ####",
	}, [6]string{
		"   ##+  ",
		" #o###+ ",
		"######+ ",
		"## ###+ ",
		"  #####+",
		" ###### ",
	}},
}

var castleFigure = figure{ember, [4]string{
	"# ## #",
	"######",
	"##++##",
	"##++##",
}, [6]string{
	"#  ##  #",
	"########",
	"########",
	"###++###",
	"##++++##",
	"##++++##",
}}

// draw paints the figure above a square's last row, in the colours of its plate.
func (f *figure) draw(square ui.Canvas, plate ui.Style) {
	dots := f.small[:]
	if square.H > len(dots)/2+1 {
		dots = f.large[:]
	}
	colorOf := func(dot byte) ui.Color {
		switch dot {
		case '#':
			return plate.BG
		case 'o':
			return plate.FG
		case '+':
			return f.own
		}
		return 0
	}
	for y := range len(dots) / 2 {
		for x := range len(dots[0]) {
			switch upper, lower := colorOf(dots[2*y][x]), colorOf(dots[2*y+1][x]); upper {
			case lower:
				square.Set(x+1, y, ' ', ui.Plain.On(lower))
			case 0:
				square.Set(x+1, y, '▄', lower.Ink())
			default:
				square.Set(x+1, y, '▀', upper.Ink().On(lower))
			}
		}
	}
}
