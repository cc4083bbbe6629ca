package inbetween

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games/kit/ui"
)

// A card table looks the same in every theme.
var (
	feltGreen = ui.NewFixedColor(0x065e24, ansi.Green)
	cardWhite = ui.NewFixedColor(0xfaf8f2, ansi.BrightWhite)
	cardBlack = ui.NewFixedColor(0x1c1c24, ansi.Black)
	cardRed   = ui.NewFixedColor(0xd70f1e, ansi.Red)
	backBlue  = ui.NewFixedColor(0x1c2c90, ansi.Blue)
	backLines = ui.NewFixedColor(0x7f9be0, ansi.BrightBlue)
)

// inks are the colours for writing on the table.
type inks struct{ text, dim, gold, good, bad ui.Color }

var (
	onFelt = inks{
		text: cardWhite, dim: ui.NewFixedColor(0x6fae8c, ansi.Green), gold: ui.NewFixedColor(0xffd75f, ansi.Yellow),
		good: ui.NewFixedColor(0xa8ffc0, ansi.BrightGreen), bad: ui.NewFixedColor(0xffb0a0, ansi.BrightRed),
	}
	onGround = inks{dim: ui.Muted, gold: ui.Gold, good: ui.Green, bad: ui.Red}
)

// drawFelt draws the table, and returns its inside and the inks to use there.
func drawFelt(c ui.Canvas, r ui.Rect) (ui.Canvas, inks) {
	if !c.Painted() {
		return c.Box(r, "", ui.Green.Ink()), onGround
	}
	c.Fill(ui.Rect{X: r.X + 1, Y: r.Y, W: r.W - 2, H: 1}, '▄', feltGreen.Ink())
	c.Fill(ui.Rect{X: r.X, Y: r.Y + 1, W: r.W, H: r.H - 2}, ' ', ui.Plain.On(feltGreen))
	c.Fill(ui.Rect{X: r.X + 1, Y: r.Y + r.H - 1, W: r.W - 2, H: 1}, '▀', feltGreen.Ink())
	return c.Sub(ui.Rect{X: r.X + 1, Y: r.Y + 1, W: r.W - 2, H: r.H - 2}), onFelt
}

// pose is how a card lies, in the order of a deal and a turn.
type pose int

const (
	undealt pose = iota
	faceDown
	tiltedDown
	onEdge
	tiltedUp
	faceUp
)

// spread is three places on the table: the low card, the third card and the high card.
type spread struct {
	cards [handSize]card
	poses [handSize]pose
}

func newSpread(hand []card, low, third, high pose) spread {
	s := spread{poses: [...]pose{low, third, high}}
	if len(hand) > 0 {
		s.cards[0], s.cards[2] = ends(hand)
	}
	if len(hand) == handSize {
		s.cards[1] = hand[2]
	}
	return s
}

// draw centres the spread from row y, with cards of a size and a space between them.
func (s spread) draw(c ui.Canvas, ink inks, y int, size ui.Point, space int) {
	x := (c.W - handSize*size.X - 2*space) / 2
	for i, p := range s.poses {
		drawCard(c, ink, ui.Rect{X: x, Y: y, W: size.X, H: size.Y}, s.cards[i], p)
		if x += size.X + space; i < 2 {
			sign, style := s.sign(i, ink)
			c.Set(x-space/2-1, y+size.Y/2, sign, style)
		}
	}
}

// sign stands between place i and the next: "<" unless the cards have proved it false.
func (s spread) sign(i int, ink inks) (rune, ui.Style) {
	switch {
	case s.poses[1] != faceUp:
		return '<', ink.dim.Ink()
	case s.cards[i].rank() < s.cards[i+1].rank():
		return '<', ink.good.Bold()
	}
	return '×', ink.bad.Bold()
}

func drawCard(c ui.Canvas, ink inks, r ui.Rect, face card, p pose) {
	switch p {
	case undealt:
		c.Box(r, "", ink.dim.Ink()).Center(r.H/2-1, "?", ink.dim.Ink())
	case onEdge:
		c.Fill(ui.Rect{X: r.X + r.W/2, Y: r.Y + 1, W: 1, H: r.H - 2}, '┃', ink.text.Ink())
	case tiltedDown, tiltedUp:
		r.X, r.W = r.X+r.W/4, r.W-r.W/4*2
		if inside := drawBlank(c, r); p == tiltedDown {
			drawBack(inside)
		}
	case faceDown:
		drawBack(drawBlank(c, r))
	case faceUp:
		drawFace(drawBlank(c, r), face)
	}
}

// drawBlank draws a card with nothing on it, and returns its inside.
func drawBlank(c ui.Canvas, r ui.Rect) ui.Canvas {
	if !c.Painted() {
		return c.Box(r, "", ui.Plain)
	}
	c.Fill(ui.Rect{X: r.X, Y: r.Y, W: r.W, H: 1}, '▄', cardWhite.Ink())
	c.Fill(ui.Rect{X: r.X, Y: r.Y + 1, W: r.W, H: r.H - 2}, ' ', ui.Plain.On(cardWhite))
	c.Fill(ui.Rect{X: r.X, Y: r.Y + r.H - 1, W: r.W, H: 1}, '▀', cardWhite.Ink())
	return c.Sub(ui.Rect{X: r.X + 1, Y: r.Y + 1, W: r.W - 2, H: r.H - 2})
}

func drawBack(c ui.Canvas) {
	style := ui.Blue.Ink()
	if c.Painted() {
		style = backLines.Ink().On(backBlue)
	}
	for y := range c.H {
		for x := range c.W {
			c.Set(x, y, [...]rune{'◆', '·'}[(x+y)%2], style)
		}
	}
}

// pips lays out each rank in five rows of three places: s is the suit, and the rest stand for themselves.
var pips = func() (layouts [ranks][]string) {
	for rank, rows := range [ranks]string{
		"   |   | s |   |   ", " s |   |   |   | s ", " s |   | s |   | s ", "s s|   |   |   |s s",
		"s s|   | s |   |s s", "s s|   |s s|   |s s", "s s| s |s s|   |s s", "s s| s |s s| s |s s",
		"s s|s s| s |s s|s s", "s s|s s|s s|s s|s s",
	} {
		layouts[rank] = strings.Split(rows, "|")
	}
	return layouts
}()

// courts are the pictures of the jack, the queen and the king.
var courts = [...][5]string{
	{" ▄▄▄╱", " ███ ", " •‿• ", "╱ s ╲", "▀▀▀▀▀"},
	{" ▴▴▴ ", " ███ ", "(•‿•)", "╱ s ╲", "▀▀▀▀▀"},
	{"▲ ▲ ▲", "█████", " •‿• ", "╱ s ╲", "▀▀▀▀▀"},
}

func drawFace(c ui.Canvas, face card) {
	suit, red := []rune("♠♥♦♣")[face.suit()], face.suit() == 1 || face.suit() == 2
	var color ui.Color
	switch {
	case c.Painted() && red:
		color = cardRed
	case c.Painted():
		color = cardBlack
	case red:
		color = ui.Red
	}
	name := rankNames[face.rank()]
	c.Put(0, 0, name, color.Bold())
	c.Right(c.W, c.H-1, name, color.Bold())

	const pipRows, jack = 5, 10
	x, top := c.W/2, (c.H-pipRows)/2
	if c.H < pipRows || c.ASCII {
		c.Set(x, c.H/2, suit, color.Ink())
		return
	}
	for y := range pipRows {
		if face.rank() >= jack {
			c.Put(x-2, top+y, strings.ReplaceAll(courts[face.rank()-jack][y], "s", string(suit)), color.Ink())
			continue
		}
		for i, mark := range pips[face.rank()][y] {
			if mark == 's' {
				c.Set(x+(i-1)*2, top+y, suit, color.Ink())
			}
		}
	}
}

// drawRanks writes A to K, step cells apart, with the open ends in brackets and the third card in parentheses.
func drawRanks(c ui.Canvas, ink inks, x, y, step int, s spread) {
	open := s.poses[0] == faceUp && s.poses[2] == faceUp
	low, third, high := s.cards[0].rank(), s.cards[1].rank(), s.cards[2].rank()
	inside := func(rank int) bool { return open && low < rank && rank < high }
	enclose := func(from, to int, left, right rune, style ui.Style) {
		c.Set(rankColumn(x, step, from)-len(rankNames[from]), y, left, style)
		c.Set(rankColumn(x, step, to)+1, y, right, style)
	}
	for rank, name := range rankNames {
		style := ink.dim.Ink()
		if inside(rank) {
			style = ink.gold.Bold()
		} else if open && (rank == low || rank == high) {
			style = ink.text.Bold()
		}
		c.Right(rankColumn(x, step, rank)+1, y, name, style)
	}
	if open {
		enclose(low, high, '[', ']', ink.text.Bold())
	}
	if s.poses[1] == faceUp {
		style := ink.bad.Bold()
		if inside(third) {
			style = ink.good.Bold()
		}
		c.Right(rankColumn(x, step, third)+1, y, rankNames[third], style)
		enclose(third, third, '(', ')', style)
	}
}

// rankColumn is where a rank's last character stands. The ten takes a cell more than the others.
func rankColumn(x, step, rank int) int {
	if rank >= 9 {
		x++
	}
	return x + 1 + rank*step
}

func ranksWidth(step int) int { return rankColumn(0, step, ranks-1) + 2 }

func drawPoster(c ui.Canvas) {
	const threeOfSpades, nineOfHearts, queenOfDiamonds = 2, ranks + 8, 2*ranks + 11
	hand := newSpread([]card{threeOfSpades, queenOfDiamonds, nineOfHearts}, faceUp, faceUp, faceUp)
	size, space := ui.Point{X: 7, Y: 5}, 3
	if c.W < 31 {
		size.X, space = 5, 1
	}
	if c.Painted() {
		c = c.Middle(handSize*size.X+2*space+4, size.Y)
		c.Fill(c.Bounds(), ' ', ui.Plain.On(feltGreen))
		hand.draw(c, onFelt, 0, size, space)
		return
	}
	hand.draw(c, onGround, 0, size, space)
}
