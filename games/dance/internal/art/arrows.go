package art

import "arcade.host/arcade/games/kit/ui"

// Arrows is the four arrows in one size, by direction.
type Arrows [ui.Right + 1]Sprite

// Blocks holds the arrows in each size, largest first.
var Blocks = []Arrows{
	turns(`
		....#....
		...###...
		..#####..
		.#######.
		#########
		...###...
		...###...
		...###...
		...###...`),
	turns(`
		...##...
		..####..
		.######.
		########
		...##...
		...##...
		...##...
		...##...`),
	turns(`
		..##..
		.####.
		######
		..##..
		..##..
		..##..`),
}

// Strokes holds the arrows for terminals with no blocks.
var Strokes = []Arrows{{
	ui.Up:    {` /#\ `, `/ # \`, `  #  `},
	ui.Down:  {`  #  `, `\ # /`, ` \#/ `},
	ui.Left:  {` /   `, `#####`, ` \   `},
	ui.Right: {`   \ `, `#####`, `   / `},
}}

// Caps is the arrows as key caps, three cells wide, for when nothing larger fits.
var Caps = Arrows{
	ui.Up:    {"╭─╮", "│▲│", "╰─╯"},
	ui.Down:  {"╭─╮", "│▼│", "╰─╯"},
	ui.Left:  {"╭─╮", "│◀│", "╰─╯"},
	ui.Right: {"╭─╮", "│▶│", "╰─╯"},
}

func turns(up string) (a Arrows) {
	b := pixels(up)
	for _, dir := range []ui.Dir{ui.Up, ui.Right, ui.Down, ui.Left} {
		a[dir], b = b.sprite(), b.turned()
	}
	return a
}
