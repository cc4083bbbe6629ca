// Package ui is what every screen draws with: a canvas of cells, colours that suit
// any terminal, input after key bindings, and a few shared widgets.
package ui

import "arcade.host/arcade/games/kit/say"

// The arcade is designed for the full size and playable down to the least.
const (
	FullWidth   = 80
	FullHeight  = 24
	LeastWidth  = 40
	LeastHeight = 20
)

// Theme picks one shade of every colour.
type Theme uint8

// The themes.
const (
	Dark Theme = iota
	Light
	ColorBlind
	themes
)

// Depth is how many colours a terminal has.
type Depth uint8

// The depths.
const (
	NoColor Depth = iota
	Colors16
	Colors256
	TrueColor
	depths
)

// Look is everything but size that makes one terminal's frame differ from another's.
type Look struct {
	Lang  say.Lang
	Theme Theme
	Depth Depth
	ASCII bool // symbols are drawn in plain ASCII
	Still bool // animation is off
	Slow  bool // the connection carries only a few KiB a second, so a game in real time should move little

	// SkipFrames is how many frames a game in real time should leave out after each one that it draws.
	// It is 0 unless the server is short of CPU.
	SkipFrames int

	ViewOnly bool // nobody can press a key, as in a browser or a recording
}

// Painted reports whether the terminal can show surfaces in blocks of colour. Others get outlines.
func (l Look) Painted() bool { return l.Depth >= Colors256 && !l.ASCII }
