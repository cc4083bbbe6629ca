package art

import "arcade.host/arcade/games/kit/ui"

// Arrows is the four arrows in one size, by direction.
type Arrows [ui.Right + 1]Sprite

// Height is that of the tallest of the four, in cells.
func (a Arrows) Height() int { return max(len(a[ui.Up]), len(a[ui.Left])) }

// The up arrows that rows and lanes share.
const (
	arrow13 = `
		......#......
		.....###.....
		....#####....
		...#######...
		..#########..
		.###########.
		#############
		....#####....
		....#####....
		....#####....
		....#####....
		....#####....
		....#####....`
	arrow9 = `
		....#....
		...###...
		..#####..
		.#######.
		#########
		...###...
		...###...
		...###...
		...###...`
)

// Blocks holds the arrows in each size, largest first.
var Blocks = []Arrows{
	turns(arrow13),
	turns(arrow9),
	turns(`
		...##...
		..####..
		.######.
		########
		...##...
		...##...
		...##...
		...##...`),
	// With a shaft, an arrow this small would look like a cross.
	turns(`..##.. .####. ###### ###### ##..## #....#`),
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
