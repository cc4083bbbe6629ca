package inbetween

import (
	"github.com/charmbracelet/x/ansi"

	"arcade.host/arcade/games/inbetween/internal/card"
	"arcade.host/arcade/games/kit/ui"
)

// A card table looks the same in every theme.
var (
	feltGreen = ui.NewFixedColor(0x065e24, ansi.Green)
	cardWhite = ui.NewFixedColor(0xfaf8f2, ansi.BrightWhite)
	cardBlack = ui.NewFixedColor(0x1c1c24, ansi.Black)
	cardRed   = ui.NewFixedColor(0xd70f1e, ansi.Red)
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
	cards    [handSize]card.Card
	poses    [handSize]pose
	skin     string // of the card backs
	unsigned bool   // no sign stands between the cards, since charms decide what wins
}

func newSpread(hand []card.Card, low, third, high pose) spread {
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
		drawCard(c, ink, ui.Rect{X: x, Y: y, W: size.X, H: size.Y}, s.cards[i], p, s.skin)
		if x += size.X + space; i < 2 && !s.unsigned {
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
	case s.cards[i].Rank() < s.cards[i+1].Rank():
		return '<', ink.good.Bold()
	}
	return '×', ink.bad.Bold()
}

// drawRanks writes A to K, step cells apart, with the open ends in brackets and the third card in parentheses.
func drawRanks(c ui.Canvas, ink inks, x, y, step int, s spread) {
	open := s.poses[0] == faceUp && s.poses[2] == faceUp
	low, third, high := s.cards[0].Rank(), s.cards[1].Rank(), s.cards[2].Rank()
	inside := func(rank int) bool { return open && low < rank && rank < high }
	enclose := func(from, to int, left, right rune, style ui.Style) {
		c.Set(rankColumn(x, step, from)-len(card.RankNames[from]), y, left, style)
		c.Set(rankColumn(x, step, to)+1, y, right, style)
	}
	for rank, name := range card.RankNames {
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
		c.Right(rankColumn(x, step, third)+1, y, card.RankNames[third], style)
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

func ranksWidth(step int) int { return rankColumn(0, step, card.Ranks-1) + 2 }

func drawPoster(c ui.Canvas) {
	three, queen, nine := card.New(2, card.Spades), card.New(card.Queen, card.Diamonds), card.New(8, card.Hearts)
	hand := newSpread([]card.Card{three, queen, nine}, faceUp, faceUp, faceUp)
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
