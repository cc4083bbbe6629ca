package art

import "arcade.host/arcade/games/kit/ui"

// LaneDirs is the direction of each of a song's lanes, from the left.
var LaneDirs = [...]ui.Dir{ui.Left, ui.Down, ui.Up, ui.Right}

// Scrolling is the four arrows in one size, for moving by half a cell.
type Scrolling struct {
	Size int       // the height in half cells, which is odd
	At   [2]Arrows // from the top of a cell, and from its middle
}

// Scrollers holds each size, largest first.
var Scrollers = []Scrolling{
	scrolling(pixels(arrow13)),
	scrolling(pixels(arrow9)),
	scrolling(pixels(`...#... ..###.. .#####. ####### ..###.. ..###.. ..###..`)),
	scrolling(pixels(`..#.. .###. ##### ##.## #...#`)),
}

// scrolling makes the arrows from the up arrow.
func scrolling(up bitmap) Scrolling {
	left := up.turned().mirrored()
	s := Scrolling{Size: len(up)}
	for dir, b := range map[ui.Dir]bitmap{ui.Up: up, ui.Down: up.turned().turned(), ui.Left: left, ui.Right: left.mirrored()} {
		s.At[0][dir] = b.sprite()
		s.At[1][dir] = append(bitmap{make([]byte, len(b[0]))}, b...).sprite()
	}
	return s
}
