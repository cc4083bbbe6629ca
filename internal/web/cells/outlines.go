package cells

import (
	"image"
	"image/draw"
	"math"
	"strings"

	"golang.org/x/image/vector"
)

// The PNG's font has no stars and no Korean, and a font that has would double the size of the program. So those are drawn here.

// outline is a character as polygons, in a square from 0 to 1 in the middle of its cells.
type outline [][]point

type point struct{ x, y float64 }

// lines is a figure on a grid from 0 to 8. Each of its words is one stroke, with two digits, x and y, for each corner.
type lines string

var (
	symbols = map[rune]lines{'◆': "40844804", '▶': "008408", '◀': "800488", '▸': "227426", '◂': "621466", '▴': "164276", '▾': "124672"}
	strokes = map[rune]lines{'✓': "043880", '✗': "0088 8008", '◇': "4084480440", '▽': "00804800", '₩': "0028426880 0484"}

	consonants = map[rune]lines{
		'ㄱ': "008088", 'ㄴ': "000888", 'ㄷ': "80000888", 'ㄹ': "008084040888", 'ㅁ': "0080880800", 'ㅂ': "00088880 0484", 'ㅅ': "404308 4388",
		'ㅇ': "305083855838050330", 'ㅈ': "0080 404308 4388", 'ㅊ': "4042 0282 424408 4488", 'ㅋ': "008088 0484", 'ㅌ': "80000888 0484",
		'ㅍ': "0080 0888 2028 6068", 'ㅎ': "3050 0282 24647668281624",
	}
	// A vowel has a part to the right of the first consonant, a part under it, or both.
	rightOf = map[rune]lines{
		'ㅏ': "3038 3484", 'ㅐ': "2028 7078 2474", 'ㅑ': "3038 3383 3585", 'ㅒ': "2028 7078 2373 2575", 'ㅓ': "6068 0464", 'ㅔ': "4048 8088 0444",
		'ㅕ': "6068 0262 0565", 'ㅖ': "4048 8088 0242 0545", 'ㅣ': "5058",
	}
	under = map[rune]lines{'ㅗ': "0787 4047", 'ㅛ': "0787 2027 6067", 'ㅜ': "0282 4248", 'ㅠ': "0282 2228 6268", 'ㅡ': "0585"}

	// These spell out the parts of a syllable, in Unicode's order.
	initials = strings.Fields("ㄱ ㄱㄱ ㄴ ㄷ ㄷㄷ ㄹ ㅁ ㅂ ㅂㅂ ㅅ ㅅㅅ ㅇ ㅈ ㅈㅈ ㅊ ㅋ ㅌ ㅍ ㅎ")
	vowels   = strings.Fields("ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ")
	finals   = strings.Split(" ㄱ ㄱㄱ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅅㅅ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ", " ")
)

// outlineOf returns nil for a character that is left to the font.
func outlineOf(r rune) outline {
	switch {
	case r == '★':
		return outline{star(5, 0.5)}
	case r == '✦':
		return outline{star(4, 0.5)}
	case r == '☆':
		corners := star(5, 0.46)
		return stroke(append(corners, corners[0]), 0.04)
	case symbols[r] != "":
		return symbols[r].within(Box{0.05, 0.05, 0.95, 0.95})
	case strokes[r] != "":
		return strokes[r].stroked(Box{0.1, 0.1, 0.9, 0.9}, 0.07)
	case r >= '가' && r <= '힣':
		return syllable(int(r - '가'))
	}
	return nil
}

func star(tips int, radius float64) (corners []point) {
	for i := range 2 * tips {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(tips))
		reach := radius * [...]float64{1, 0.42}[i%2]
		corners = append(corners, point{0.5 + reach*sin, 0.5 - reach*cos})
	}
	return corners
}

// syllable lays out the Hangul syllable of a number.
func syllable(n int) (o outline) {
	const left, top, right, bottom, gap, pen = 0.12, 0.1, 0.88, 0.9, 0.12, 0.036
	spell := func(letters string, b Box) {
		all := []rune(letters)
		each := (b[2] - b[0] + gap) / float64(len(all))
		for i, letter := range all {
			o = append(o, consonants[letter].stroked(Box{b[0] + each*float64(i), b[1], b[0] + each*float64(i+1) - gap, b[3]}, pen)...)
		}
	}
	body := Box{left, top, right, bottom}
	if final := finals[n%len(finals)]; final != "" {
		body[3] = 0.54
		spell(final, Box{0.22, body[3] + gap, 0.82, bottom})
	}
	vowel, initial := []rune(vowels[n/len(finals)%len(vowels)]), body
	if part := rightOf[vowel[len(vowel)-1]]; part != "" {
		o = append(o, part.stroked(Box{0.62, top, right, body[3]}, pen)...)
		body[2], initial[2] = 0.58, 0.52
	} else {
		initial[0], initial[2] = 0.22, 0.78
	}
	height := body[3] - body[1]
	if part := under[vowel[0]]; part != "" {
		o = append(o, part.stroked(Box{left, top + 0.65*height, body[2], body[3]}, pen)...)
		initial[3] = top + 0.52*height
	} else {
		initial[1], initial[3] = top+0.12*height, top+0.85*height
	}
	spell(initials[n/len(finals)/len(vowels)], initial)
	return o
}

func (l lines) within(b Box) (o outline) {
	for word := range strings.FieldsSeq(string(l)) {
		var corners []point
		for i := 0; i < len(word); i += 2 {
			corners = append(corners, point{b[0] + float64(word[i]-'0')/8*(b[2]-b[0]), b[1] + float64(word[i+1]-'0')/8*(b[3]-b[1])})
		}
		o = append(o, corners)
	}
	return o
}

func (l lines) stroked(b Box, pen float64) (o outline) {
	for _, corners := range l.within(b) {
		o = append(o, stroke(corners, pen)...)
	}
	return o
}

// stroke covers each step between corners with a bar that reaches pen beyond it on every side.
func stroke(corners []point, pen float64) (o outline) {
	for i, to := range corners[1:] {
		from := corners[i]
		scale := pen / math.Hypot(to.x-from.x, to.y-from.y)
		dx, dy := (to.x-from.x)*scale, (to.y-from.y)*scale
		o = append(o, []point{{from.x - dx - dy, from.y - dy + dx}, {to.x + dx - dy, to.y + dy + dx}, {to.x + dx + dy, to.y + dy - dx}, {from.x - dx + dy, from.y - dy - dx}})
	}
	return o
}

func (o outline) fill(img draw.Image, cells image.Rectangle, ink image.Image) {
	side := cells.Dx()
	raster := vector.NewRasterizer(side, side)
	for _, polygon := range o {
		raster.MoveTo(float32(polygon[0].x)*float32(side), float32(polygon[0].y)*float32(side))
		for _, corner := range polygon[1:] {
			raster.LineTo(float32(corner.x)*float32(side), float32(corner.y)*float32(side))
		}
		raster.ClosePath()
	}
	raster.Draw(img, raster.Bounds().Add(cells.Min).Add(image.Pt(0, (cells.Dy()-side)/2)), ink, image.Point{})
}
