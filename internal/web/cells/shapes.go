package cells

// A cell is this many units wide and high, in a Shape and in an SVG.
const cellWidth, cellHeight = 10, 20

// Shape stands in for a block or a line, because no font is sure to fill its cell.
type Shape struct {
	Boxes   []Box   `json:"boxes"`
	Opacity float64 `json:"opacity"`
}

// Box is a rectangle within a cell: left, top, right, bottom.
type Box [4]float64

// underline is drawn in each cell of an underlined run.
var underline = Box{0, 18, cellWidth, 19.8}

// Shapes holds the characters that are drawn as boxes. The script is sent this table, so that all three pictures agree.
var Shapes = func() map[string]Shape {
	shapes := map[string]Shape{}
	add := func(r rune, opacity float64, boxes ...Box) { shapes[string(r)] = Shape{boxes, opacity} }
	for i, r := range []rune("▁▂▃▄▅▆▇█") {
		add(r, 1, Box{0, cellHeight * float64(7-i) / 8, cellWidth, cellHeight})
	}
	for i, r := range []rune("▏▎▍▌▋▊▉") {
		add(r, 1, Box{0, 0, cellWidth * float64(i+1) / 8, cellHeight})
	}
	for i, r := range []rune("░▒▓") {
		add(r, float64(i+1)/4, Box{0, 0, cellWidth, cellHeight})
	}
	add('▔', 1, Box{0, 0, cellWidth, cellHeight / 8.0})
	add('▕', 1, Box{cellWidth * 7 / 8.0, 0, cellWidth, cellHeight})

	// Each character's place in the list, from 1, has a bit for each quarter that it fills.
	quarters := [...]Box{{0, 0, 5, 10}, {5, 0, 10, 10}, {0, 10, 5, 20}, {5, 10, 10, 20}}
	for i, r := range []rune("▘▝▀▖▌▞▛▗▚▐▜▄▙▟") {
		if _, done := shapes[string(r)]; !done {
			add(r, 1, pick(quarters, i+1)...)
		}
	}

	// Here the bits are the arms of a line: left, right, up and down.
	for thickness, lines := range map[float64]string{1.2: "╴╶─╵┘└┴╷┐┌┬│┤├┼", 3: "╸╺━╹┛┗┻╻┓┏┳┃┫┣╋", 4: "  ═ ╝╚╩ ╗╔╦║╣╠╬"} {
		left, top, right, bottom := 5-thickness/2, 10-thickness/2, 5+thickness/2, 10+thickness/2
		arms := [...]Box{{0, top, right, bottom}, {left, top, cellWidth, bottom}, {left, 0, right, bottom}, {left, top, right, cellHeight}}
		for i, r := range []rune(lines) {
			if r != ' ' {
				add(r, 1, pick(arms, i+1)...)
			}
		}
	}
	add('╭', 1, Box{7, 9.4, 10, 10.6}, Box{5.6, 10.6, 7, 12}, Box{4.4, 12, 5.6, 20})
	add('╮', 1, Box{0, 9.4, 3, 10.6}, Box{3, 10.6, 4.4, 12}, Box{4.4, 12, 5.6, 20})
	add('╰', 1, Box{7, 9.4, 10, 10.6}, Box{5.6, 8, 7, 9.4}, Box{4.4, 0, 5.6, 8})
	add('╯', 1, Box{0, 9.4, 3, 10.6}, Box{3, 8, 4.4, 9.4}, Box{4.4, 0, 5.6, 8})
	return shapes
}()

func pick(all [4]Box, bits int) (picked []Box) {
	for i, box := range all {
		if bits&(1<<i) != 0 {
			picked = append(picked, box)
		}
	}
	return picked
}

// painter is what a Grid is drawn on. Places are in cells.
type painter interface {
	box(x, y int, b Box, color string, opacity float64)
	letter(x, y, width int, character string, style Style)
}

// paint draws every ground before anything that stands on one.
func (g Grid) paint(p painter) {
	for y, row := range g {
		for _, run := range row {
			for x := range run.characters {
				if run.Ground != "" {
					p.box(x, y, Box{0, 0, float64(run.Width * cellWidth), cellHeight}, run.Ground, 1)
				}
			}
		}
	}
	for y, row := range g {
		for _, run := range row {
			for x, character := range run.characters {
				shape, isShape := Shapes[character]
				for _, b := range shape.Boxes {
					p.box(x, y, b, run.Ink, shape.Opacity)
				}
				if !isShape && character != " " {
					p.letter(x, y, run.Width, character, run.Style)
				}
				for i := 0; run.Underline && i < run.Width; i++ {
					p.box(x+i, y, underline, run.Ink, 1)
				}
			}
		}
	}
}
