package lobby

import (
	"slices"
	"strings"

	"arcade.host/arcade/games/kit/say"
	"arcade.host/arcade/games/kit/ui"
)

// moreHintsKey is what a click on » presses. It turns a row that is too narrow for all the keys to the next few.
const moreHintsKey ui.Key = "more hints"

var arrowKeys = map[rune]ui.Key{'↑': ui.ArrowUp, '↓': ui.ArrowDown, '←': ui.ArrowLeft, '→': ui.ArrowRight}

// hintRow is the bottom row, which lists the keys that work now.
type hintRow struct {
	lead       ui.Hint // the page's first key, as last drawn
	from, next int     // the first key shown, and the first that did not fit
}

// draw goes back to the first keys when the page has new ones to offer, as at the end of a match.
func (r *hintRow) draw(stage ui.Canvas, keys []ui.Hint, l layout) {
	if len(keys) > 0 && keys[0] != r.lead {
		r.lead, r.from = keys[0], 0
	}
	r.next = drawKeys(stage, keys, l, r.from)
}

// drawKeys draws a page's keys, from one of them on, and then help and Esc. It returns the first that did not fit, or 0.
func drawKeys(stage ui.Canvas, keys []ui.Hint, l layout, from int) (next int) {
	c := row(stage, stage.H-1)
	esc := hint("esc", say.T("back", "뒤로"))
	if l.first {
		esc.Does = say.T("leave", "나가기")
	}
	own, last := make([]ui.Hint, 0, 12), make([]ui.Hint, 0, 2) // constant sizes stay on the stack
	for _, h := range keys {
		if h.Keys == esc.Keys {
			esc = h
		} else {
			own = append(own, h)
		}
	}
	if !l.typing {
		last = append(last, hint("?", say.T("help", "도움말")))
	}
	last = append(last, esc)

	for _, gap := range [...]int{3, 2} {
		if hintsWidth(c, own, gap)+hintsWidth(c, last, gap)-gap <= c.W {
			drawHints(c, drawHints(c, 0, own, gap), last, gap)
			return 0
		}
	}
	const gap, moreWidth = 2, 3
	if c.W < twoPanelWidth { // everybody knows what these two do
		for i := range last {
			last[i].Does = say.Text{}
		}
	}
	room := c.W - moreWidth - hintsWidth(c, last, gap) + gap
	if from >= len(own) {
		from = 0
	}
	next = min(from+1, len(own))
	for next < len(own) && hintsWidth(c, own[from:next+1], gap) <= room {
		next++
	}
	x := min(drawHints(c.Sub(ui.Rect{W: room - gap, H: 1}), 0, own[from:next], gap), room)
	if next-from < len(own) {
		c.Put(x, 0, "»", ui.Cyan.Bold())
		c.Button(ui.Rect{X: x - 1, W: moreWidth, H: 1}, moreHintsKey)
		x += moreWidth
	}
	drawHints(c, x, last, gap)
	return next % max(len(own), 1)
}

// hintsWidth counts a gap after each hint.
func hintsWidth(c ui.Canvas, hints []ui.Hint, gap int) (width int) {
	for _, h := range hints {
		if width += ui.Width(h.Keys) + gap; !h.Does.IsZero() {
			width += 1 + ui.Width(c.In(h.Does))
		}
	}
	return width
}

// drawHints makes each hint a button, and each arrow in it one of its own. It returns where the next would begin.
func drawHints(c ui.Canvas, x int, hints []ui.Hint, gap int) int {
	for _, h := range hints {
		end := c.Put(x, 0, h.Keys, ui.Cyan.Bold())
		if !h.Does.IsZero() {
			end = c.Put(end+1, 0, ui.Fit(c.In(h.Does), c.W-end-1), ui.Muted.Ink())
		}
		if strings.ContainsAny(h.Keys, "↑↓←→") {
			for _, r := range h.Keys {
				if key, isArrow := arrowKeys[r]; isArrow {
					c.Button(ui.Rect{X: x, W: end - x, H: 1}, key)
				}
				x++
			}
		} else {
			c.Button(ui.Rect{X: x, W: end - x, H: 1}, ui.Key(h.Keys))
		}
		x = end + gap
	}
	return x
}

// mergeHints lists a screen's keys after the frame's. A key that both name is the screen's, which gets it first.
func mergeHints(frame, screen []ui.Hint) []ui.Hint {
	if hasHint(screen, "esc") { // it has opened something of its own, which takes every key
		return screen
	}
	return append(slices.DeleteFunc(frame, func(h ui.Hint) bool { return hasHint(screen, h.Keys) }), screen...)
}
