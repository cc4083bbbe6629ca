package cells

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"strconv"
	"sync"
	"time"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"arcade.host/arcade/games/kit/ui"
)

// The size that sites which preview links ask for.
const pngWidth, pngHeight = 1200, 630

var typeface = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gomonobold.TTF) })

// PNG draws a heading, and under it a picture, each as large as it fits.
func PNG(heading, picture Grid) ([]byte, error) {
	const margin, split = 24, 120
	img := image.NewRGBA(image.Rect(0, 0, pngWidth, pngHeight))
	draw.Draw(img, img.Rect, uniform(Ground, 1), image.Point{}, draw.Src)
	draw.Draw(img, image.Rect(0, 0, pngWidth, split), uniform("24103f", 1), image.Point{}, draw.Src)
	if err := heading.paintWithin(img, image.Rect(margin, 16, pngWidth-margin, split-16)); err != nil {
		return nil, err
	}
	if err := picture.paintWithin(img, image.Rect(margin, split+12, pngWidth-margin, pngHeight-12)); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, img)
	return out.Bytes(), err
}

func (g Grid) paintWithin(img *image.RGBA, area image.Rectangle) error {
	const widest = 32
	drawn := g.bounds()
	if drawn.Empty() {
		return nil
	}
	p := pngPainter{img: img, cell: min(area.Dx()/drawn.Dx(), area.Dy()/drawn.Dy()/2, widest)}
	middle := drawn.Min.Add(drawn.Max)
	p.origin = area.Min.Add(area.Max).Sub(image.Pt(middle.X*p.cell, middle.Y*p.cell*2)).Div(2)
	parsed, err := typeface()
	if err == nil {
		// The font's letters are 0.6 of its size wide.
		p.face, err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(p.cell) / 0.6, DPI: 72})
	}
	if err == nil {
		g.paint(p)
	}
	return err
}

type pngPainter struct {
	img    *image.RGBA
	origin image.Point
	cell   int // a cell's width in pixels, which is half its height
	face   font.Face
}

func (p pngPainter) corner(x, y int) image.Point { return p.origin.Add(image.Pt(x*p.cell, y*p.cell*2)) }

func (p pngPainter) box(x, y int, b Box, color string, opacity float64) {
	pixels := func(units float64) int { return int(math.Round(units * float64(p.cell) / cellWidth)) }
	left, top := pixels(b[0]), pixels(b[1])
	area := image.Rect(left, top, max(pixels(b[2]), left+1), max(pixels(b[3]), top+1))
	draw.Draw(p.img, area.Add(p.corner(x, y)), uniform(color, opacity), image.Point{}, draw.Over)
}

func (p pngPainter) letter(x, y, width int, character string, style Style) {
	r, at, ink := []rune(character)[0], p.corner(x, y), uniform(style.Ink, 1)
	if outline := outlineOf(r); outline != nil {
		outline.fill(p.img, image.Rectangle{at, p.corner(x+width, y+1)}, ink)
		return
	}
	if _, known := p.face.GlyphAdvance(r); !known {
		r = asciiTwin(r)
	}
	if _, known := p.face.GlyphAdvance(r); !known {
		p.box(x, y, Box{1, 5, float64(width*cellWidth - 1), 15}, style.Ink, 0.4)
		return
	}
	(&font.Drawer{Dst: p.img, Src: ink, Face: p.face, Dot: fixed.P(at.X, at.Y+p.cell*3/2)}).DrawString(string(r))
}

// asciiTwin is what a terminal without symbols shows for one. A letter stays as it is.
func asciiTwin(r rune) rune {
	frame := ui.Draw(2, 1, ui.Look{ASCII: true}, time.Time{}, func(c ui.Canvas) { c.Set(0, 0, r, ui.Plain) })
	return []rune(frame.String() + " ")[0]
}

func uniform(hex string, opacity float64) *image.Uniform {
	rgb, _ := strconv.ParseUint(hex, 16, 24)
	return image.NewUniform(color.NRGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), uint8(255 * opacity)})
}
