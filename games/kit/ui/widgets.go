package ui

import (
	"slices"

	"arcade.host/arcade/games/kit/say"
)

// Hint names a key that works now.
type Hint struct {
	Keys string // as shown: "enter", "f", "↑↓". A click on the hint presses it, if it names one key
	Does say.Text
}

// Hints draws as many hints as fit on row y. It drops from the end, but keeps the last keep of them.
// It draws none if the look is ViewOnly.
func (c Canvas) Hints(y int, hints []Hint, keep int) {
	if c.ViewOnly {
		return
	}
	var room [12]Hint // on the stack
	hints = append(room[:0], hints...)
	width := func(gap int) int {
		total := -gap
		for _, h := range hints {
			total += Width(h.Keys) + 1 + Width(c.In(h.Does)) + gap
		}
		return total
	}
	gap := 3
	if width(gap) > c.W {
		gap = 2
	}
	for width(gap) > c.W && len(hints) > keep {
		hints = slices.Delete(hints, len(hints)-keep-1, len(hints)-keep)
	}
	x := 0
	for _, h := range hints {
		end := c.Say(c.Put(x, y, h.Keys, Cyan.Bold())+1, y, h.Does, Muted.Ink())
		c.Button(Rect{x, y, end - x, 1}, Key(h.Keys))
		x = end + gap
	}
}

// Chart draws the latest of some amounts of money as bars, coloured against the first of them all.
func (c Canvas) Chart(amounts []int64) {
	c.Fill(Rect{Y: c.H - 1, W: c.W, H: 1}, '▁', Faint.Ink())
	shown := amounts[max(len(amounts)-c.W, 0):]
	if len(shown) == 0 {
		return
	}
	bars := []rune(" ▁▂▃▄▅▆▇█")
	low, high := float64(slices.Min(shown)), float64(slices.Max(shown))
	low = max(low-(high-low), 0)
	for x, amount := range shown {
		eighths := c.H * 4
		if high > low {
			eighths = 1 + int((float64(amount)-low)*float64(c.H*8-1)/(high-low))
		}
		for row := 0; row*8 < eighths; row++ {
			c.Set(x, c.H-1-row, bars[min(eighths-row*8, 8)], GainColor(amount-amounts[0]).Ink())
		}
	}
}
