package ui

import (
	"slices"

	"arcade.host/arcade/internal/say"
)

// Hint names a key that works now.
type Hint struct {
	Keys string // as shown: "enter", "f", "↑↓". A click on the hint presses it, if it names one key
	Does say.Text
}

// Hints draws as many hints as fit on row y. It drops from the end, but keeps the last keep of them.
func (c Canvas) Hints(y int, hints []Hint, keep int) {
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

// Sparkline charts the last width values in one row, lowest to highest.
func Sparkline(values []int64, width int) string {
	values = values[max(len(values)-width, 0):]
	if len(values) == 0 {
		return ""
	}
	bars := []rune("▁▂▃▄▅▆▇█")
	low, high := float64(slices.Min(values)), float64(slices.Max(values))
	line := make([]rune, len(values))
	for i, v := range values {
		height := 0.5
		if high > low {
			height = (float64(v) - low) / (high - low)
		}
		line[i] = bars[int(height*float64(len(bars)-1))]
	}
	return string(line)
}
