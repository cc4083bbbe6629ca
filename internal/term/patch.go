package term

import (
	"bytes"
	"math"
	"strconv"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games/kit/ui"
)

// patcher sends only the cells that changed. A game in real time moves a few cells of most rows in
// every frame, and whole rows would take twice the bytes.
type patcher struct {
	out   *bytes.Buffer
	style []byte   // the sequence that set the terminal's; nil for plain
	at    ui.Point // the cursor
}

// patch turns row y from one text into another. It reports false if it met a glyph that terminals
// measure differently, and then the row must be sent whole.
func (p *patcher) patch(y int, shown, row []byte) bool {
	was, is := glyphs{rest: shown}, glyphs{rest: row}
	was.next()
	is.next()
	p.at.Y = -1
	blankFrom := 0 // the row is to be blank from here to its next glyph
	for was.x != pastEnd || is.x != pastEnd {
		switch {
		case was.width == 0 || is.width == 0:
			return false
		case was.x < is.x:
			for x := max(was.x, blankFrom); x < min(was.x+was.width, is.x); x++ {
				p.moveTo(x, y, blankFrom)
				if !isInk(p.style) {
					p.setStyle(nil)
				}
				p.out.WriteByte(' ')
				p.at.X++
			}
			was.next()
			continue
		case was.x == is.x && was.glyph == is.glyph && bytes.Equal(was.style, is.style):
			if bytes.Equal(was.rest, is.rest) {
				return true // the rest of the row has not changed
			}
			was.next()
		default:
			p.moveTo(is.x, y, blankFrom)
			p.setStyle(is.style)
			p.out.WriteRune(is.glyph)
			p.at.X += is.width
		}
		blankFrom = is.x + is.width
		is.next()
	}
	return true
}

// moveTo takes the shortest way to a cell that is not to the left of the cursor.
func (p *patcher) moveTo(x, y, blankFrom int) {
	const spaces = "   "
	switch gap := x - p.at.X; {
	case y != p.at.Y:
		moveTo(p.out, ui.Point{X: x, Y: y})
	case gap == 0:
	case gap <= len(spaces) && p.at.X >= blankFrom && isInk(p.style):
		p.out.WriteString(spaces[:gap])
	case gap == 1:
		p.out.WriteString(ansi.CUF1)
	default:
		p.out.Write(append(strconv.AppendInt(append(p.out.AvailableBuffer(), "\x1b["...), int64(gap), 10), 'C'))
	}
	p.at = ui.Point{X: x, Y: y}
}

func (p *patcher) setStyle(style []byte) {
	switch {
	case bytes.Equal(style, p.style):
	case style == nil:
		p.out.WriteString(ansi.ResetStyle)
	case p.style == nil || bytes.HasPrefix(style, []byte("\x1b[0;3")) && bytes.HasPrefix(p.style, []byte("\x1b[0;3")) && isInk(p.style):
		p.out.WriteString("\x1b[") // there is nothing to reset first
		p.out.Write(style[len("\x1b[0;"):])
	default:
		p.out.Write(style)
	}
	p.style = style
}

// isInk reports whether a style has at most bold and a text colour, so that a space in it shows nothing.
func isInk(style []byte) bool {
	rest := bytes.TrimPrefix(bytes.TrimPrefix(style, []byte("\x1b[0")), []byte(";1"))
	switch bytes.Count(rest, []byte(";")) {
	case 0:
		return len(rest) <= len("m")
	case 1:
		return bytes.HasPrefix(rest, []byte(";3")) || bytes.HasPrefix(rest, []byte(";9"))
	case 3:
		return bytes.HasPrefix(rest, []byte(";38;5;"))
	case 5:
		return bytes.HasPrefix(rest, []byte(";38;2;"))
	}
	return false
}

const pastEnd = math.MaxInt32

// glyphs steps through what shows of a ui.Row's text.
type glyphs struct {
	rest     []byte
	glyph    rune
	style    []byte
	x, width int
}

func (g *glyphs) next() {
	for g.x += g.width; len(g.rest) > 0; {
		switch first := g.rest[0]; {
		case first == ' ' && isInk(g.style):
			g.x, g.rest = g.x+1, g.rest[1:]
		case first == ansi.ESC:
			g.readSequence()
		default:
			glyph, size := utf8.DecodeRune(g.rest)
			g.glyph, g.width, g.rest = glyph, sureWidth(glyph), g.rest[size:]
			return
		}
	}
	g.x, g.width = pastEnd, 1
}

// sureWidth is 0 for a mark, and for the scripts of South and South-East Asia.
func sureWidth(glyph rune) int {
	switch {
	case glyph < utf8.RuneSelf, glyph >= '─' && glyph <= '▟':
		return 1
	case glyph >= '\u0900' && glyph < '\u1d00':
		return 0
	}
	return ui.Width(string(glyph))
}

// readSequence takes in a style or a step to the right. A row has no other before a glyph of unsure width.
func (g *glyphs) readSequence() {
	end, number := len("\x1b["), 0
	for ; g.rest[end] <= ';'; end++ {
		number = number*10 + int(g.rest[end]-'0')
	}
	sequence := g.rest[:end+1]
	switch g.rest = g.rest[end+1:]; {
	case sequence[end] == 'C':
		g.x += number
	case len(sequence) <= len("\x1b[0m"):
		g.style = nil
	default:
		g.style = sequence
	}
}
