package ui

import (
	"fmt"
	"image/color"
	"math"

	"github.com/charmbracelet/x/ansi"
)

// Color stands for one shade in each theme. The zero Color is the terminal's own.
type Color uint16

// Shades defines a colour. The themes' shades are 0xRRGGBB.
type Shades struct {
	Dark, Light uint32
	ColorBlind  uint32          // on a dark ground; 0 means the same as Dark
	Basic       ansi.BasicColor // for terminals with 16 colours
}

// sgr holds each colour's ready-made escape parameters.
type sgr struct{ fg, bg string }

var (
	palette = make([][themes][depths]sgr, 1)
	defined = map[Shades]Color{}
)

// NewColor adds a colour to the palette, which has room for 65,535 different ones. The same shades
// give the same Color. Call it only while the program initialises, as for a package variable.
func NewColor(s Shades) Color {
	if s.ColorBlind == 0 {
		s.ColorBlind = s.Dark
	}
	if known, ok := defined[s]; ok {
		return known
	}
	if len(palette) > math.MaxUint16 {
		panic("ui: the palette is full")
	}
	basic := 30 + int(s.Basic)
	if s.Basic >= ansi.BrightBlack {
		basic = 90 + int(s.Basic-ansi.BrightBlack)
	}
	var codes [themes][depths]sgr
	for theme, hex := range [themes]uint32{Dark: s.Dark, Light: s.Light, ColorBlind: s.ColorBlind} {
		rgb := color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
		indexed := fmt.Sprintf("8;5;%d", nearestOf256(rgb))
		exact := fmt.Sprintf("8;2;%d;%d;%d", rgb.R, rgb.G, rgb.B)
		codes[theme] = [depths]sgr{
			Colors16:  {fmt.Sprintf(";%d", basic), fmt.Sprintf(";%d", basic+10)},
			Colors256: {";3" + indexed, ";4" + indexed},
			TrueColor: {";3" + exact, ";4" + exact},
		}
	}
	defined[s], palette = Color(len(palette)), append(palette, codes)
	return defined[s]
}

// NewFixedColor is NewColor for a surface of its own, such as felt, which looks the same in every theme.
func NewFixedColor(rgb uint32, basic ansi.BasicColor) Color {
	return NewColor(Shades{Dark: rgb, Light: rgb, Basic: basic})
}

// GainColor is green for money won, and red for money lost.
func GainColor(gain int64) Color {
	switch {
	case gain > 0:
		return Green
	case gain < 0:
		return Red
	}
	return Muted
}

// nearestOf256 searches the colour cube and the greys. The library's own conversion turns some reds grey.
func nearestOf256(want color.RGBA) (nearest int) {
	least := math.MaxInt
	for index := 16; index < 256; index++ {
		r, g, b, _ := ansi.IndexedColor(index).RGBA()
		dr, dg, db := int(r>>8)-int(want.R), int(g>>8)-int(want.G), int(b>>8)-int(want.B)
		// The last two terms weigh a change of hue above a change of brightness.
		if distance := dr*dr + dg*dg + db*db + (dr-dg)*(dr-dg) + (dg-db)*(dg-db); distance < least {
			nearest, least = index, distance
		}
	}
	return nearest
}

// The shared inks, each readable on the terminal's own ground.
var (
	Accent = NewColor(Shades{Dark: 0xff6ac1, Light: 0xc2187a, ColorBlind: 0xe6a0d0, Basic: ansi.Magenta})
	Muted  = NewColor(Shades{Dark: 0x949aab, Light: 0x646a78, Basic: ansi.BrightBlack})
	Faint  = NewColor(Shades{Dark: 0x555b6e, Light: 0xb0b5c0, Basic: ansi.BrightBlack})
	Red    = NewColor(Shades{Dark: 0xff5f6d, Light: 0xcc2233, ColorBlind: 0xff8a3c, Basic: ansi.Red})
	Orange = NewColor(Shades{Dark: 0xff9f43, Light: 0xb85c00, ColorBlind: 0xe69f00, Basic: ansi.Yellow})
	Gold   = NewColor(Shades{Dark: 0xffd75f, Light: 0x946c00, ColorBlind: 0xf0e442, Basic: ansi.Yellow})
	Green  = NewColor(Shades{Dark: 0x5af78e, Light: 0x15803d, ColorBlind: 0x56b4e9, Basic: ansi.Green})
	Cyan   = NewColor(Shades{Dark: 0x5fd7ff, Light: 0x007c99, ColorBlind: 0x9fe0e0, Basic: ansi.Cyan})
	Blue   = NewColor(Shades{Dark: 0x6c9bff, Light: 0x1d4ed8, Basic: ansi.BrightBlue})
	Purple = NewColor(Shades{Dark: 0xbd93f9, Light: 0x7030c0, Basic: ansi.Magenta})
)

// Paper is the text colour to use on a ground of one of the shared inks.
var Paper = NewColor(Shades{Dark: 0x14141c, Light: 0xffffff, Basic: ansi.Black})

// Style is how a cell is drawn. A zero BG keeps the ground that is already there.
type Style struct {
	FG, BG Color
	attrs  uint8
}

const (
	bold = 1 << iota
	underline
	reverse
)

// Plain is the terminal's own text.
var Plain Style

// Ink is text in one colour.
func (c Color) Ink() Style { return Style{FG: c} }

// Bold is bold text in one colour.
func (c Color) Bold() Style { return c.Ink().Bold() }

// On puts the style on a ground.
func (s Style) On(bg Color) Style { s.BG = bg; return s }

// Bold shows even with no colour.
func (s Style) Bold() Style { s.attrs |= bold; return s }

// Underline shows even with no colour.
func (s Style) Underline() Style { s.attrs |= underline; return s }

// Reverse swaps ink and ground, and shows even with no colour.
func (s Style) Reverse() Style { s.attrs |= reverse; return s }

func (s Style) appendSGR(out []byte, look Look) []byte {
	if look.Depth == Colors16 && look.Theme == Light && s.FG != 0 && s.BG == 0 {
		s.attrs &^= bold // many terminals brighten a bold colour, and bright yellow on white cannot be read
	}
	out = append(out, "\x1b[0"...)
	for bit, code := range [...]string{";1", ";4", ";7"} {
		if s.attrs&(1<<bit) != 0 {
			out = append(out, code...)
		}
	}
	out = append(out, palette[s.FG][look.Theme][look.Depth].fg...)
	out = append(out, palette[s.BG][look.Theme][look.Depth].bg...)
	return append(out, 'm')
}
